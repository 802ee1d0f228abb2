//! Writes pictures to files.

use std::io::Cursor;

use engine::host::{Answer, FileRequest, Request};
use image::codecs::gif::GifEncoder;
use image::{ExtendedColorType, ImageFormat, ImageResult, Rgb, RgbImage, RgbaImage};
use paint::Picture;

use super::colors::unmultiplied;
use crate::errors::fail;
use crate::library::Context;

/// The `gif` crate's advice for a palette that is both quick and good.
const GIF_SPEED: i32 = 10;

/// Writes the format that the path's ending names. An unknown ending writes nothing, and a failure is reported.
pub fn save(cx: &mut Context, path: &str, picture: &Picture) -> Option<()> {
    let (width, height) = (picture.size().width as u32, picture.size().height as u32);
    let pixels = RgbaImage::from_fn(width, height, |x, y| unmultiplied(picture.pixels()[(y * width + x) as usize]));
    save_pixels(cx, path, &pixels)
}

pub fn save_pixels(cx: &mut Context, path: &str, pixels: &RgbaImage) -> Option<()> {
    let format = match path.rsplit_once('.')?.1.to_ascii_lowercase().as_str() {
        "png" => ImageFormat::Png,
        "jpg" | "jpeg" => ImageFormat::Jpeg,
        "bmp" => ImageFormat::Bmp,
        "gif" => ImageFormat::Gif,
        "tiff" => ImageFormat::Tiff,
        "ico" => ImageFormat::Ico,
        _ => return None,
    };
    let Ok(bytes) = encode(pixels, format) else {
        return fail(cx, "The image is too large for this kind of file.");
    };
    match cx.ask(&Request::File(FileRequest::WriteBytes(path, &bytes))) {
        Answer::Done => {
            cx.world.graphics.images.forget_files();
            Some(())
        }
        Answer::Failed(reason) => fail(cx, reason),
        Answer::DiskLimit(_) => None,
        _ => fail(cx, "The file could not be written."),
    }
}

fn encode(pixels: &RgbaImage, format: ImageFormat) -> ImageResult<Vec<u8>> {
    let (width, height) = pixels.dimensions();
    let mut file = Cursor::new(Vec::new());
    match format {
        ImageFormat::Jpeg => {
            let opaque = RgbImage::from_fn(width, height, |x, y| {
                let [red, green, blue, _] = pixels.get_pixel(x, y).0;
                Rgb([red, green, blue])
            });
            opaque.write_to(&mut file, format)?;
        }
        ImageFormat::Gif => {
            let mut encoder = GifEncoder::new_with_speed(&mut file, GIF_SPEED);
            encoder.encode(pixels.as_raw(), width, height, ExtendedColorType::Rgba8)?;
        }
        _ => pixels.write_to(&mut file, format)?,
    }
    Ok(file.into_inner())
}
