//! Picture files to pixels.
//!
//! In a browser the codecs are a module of their own, which a program with no pictures does without.

use std::io::Cursor;

use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader, RgbaImage};

use super::palette_tiff;

const PNG_SIGNATURE: &[u8] = b"\x89PNG\r\n\x1A\n";

/// Why a file gave no picture.
#[derive(Debug, PartialEq)]
pub enum PictureError {
    Unreadable,
    TooLarge { width: u32, height: u32 },
}

/// Reads a file of at most this many pixels.
pub type Decoder = fn(&[u8], u64) -> Result<RgbaImage, PictureError>;

/// What a browser's build decodes with, once it has been given one.
#[cfg(target_family = "wasm")]
pub static DECODER: std::sync::OnceLock<Decoder> = std::sync::OnceLock::new();

/// Reads a PNG, JPEG, GIF, BMP, TIFF or ICO file of at most `pixel_limit` pixels.
pub fn decode(bytes: &[u8], pixel_limit: u64) -> Result<RgbaImage, PictureError> {
    #[cfg(target_family = "wasm")]
    return DECODER.get().ok_or(PictureError::Unreadable)?(bytes, pixel_limit);
    #[cfg(not(target_family = "wasm"))]
    decode_here(bytes, pixel_limit)
}

/// Calling this is what puts the codecs into a build.
pub fn decode_here(bytes: &[u8], pixel_limit: u64) -> Result<RgbaImage, PictureError> {
    match (decode_usual(bytes, pixel_limit), image::guess_format(bytes)) {
        (Err(PictureError::Unreadable), Ok(ImageFormat::Tiff)) => palette_tiff::decode(bytes, pixel_limit),
        // The icon decoder insists on a PNG that has an alpha channel.
        (Err(PictureError::Unreadable), Ok(ImageFormat::Ico)) => {
            let start = bytes.windows(PNG_SIGNATURE.len()).position(|start| start == PNG_SIGNATURE);
            decode_usual(&bytes[start.ok_or(PictureError::Unreadable)?..], pixel_limit)
        }
        (decoded, _) => decoded,
    }
}

/// Whether a file that starts so is a picture.
pub fn is_picture(start: &[u8]) -> bool {
    image::guess_format(start).is_ok()
}

pub(super) fn check_size((width, height): (u32, u32), pixel_limit: u64) -> Result<(), PictureError> {
    match u64::from(width) * u64::from(height) {
        0 => Err(PictureError::Unreadable),
        count if count > pixel_limit => Err(PictureError::TooLarge { width, height }),
        _ => Ok(()),
    }
}

fn decode_usual(bytes: &[u8], pixel_limit: u64) -> Result<RgbaImage, PictureError> {
    let reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format();
    let decoder = reader.ok().and_then(|reader| reader.into_decoder().ok());
    let decoder = decoder.ok_or(PictureError::Unreadable)?;
    check_size(decoder.dimensions(), pixel_limit)?;
    Ok(DynamicImage::from_decoder(decoder).map_err(|_| PictureError::Unreadable)?.into_rgba8())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(name: &str, pixel_limit: u64) -> Result<RgbaImage, PictureError> {
        #[allow(clippy::disallowed_methods, reason = "tests read the project's files")]
        let bytes = std::fs::read(format!("{}/../../tests/media/{name}", env!("CARGO_MANIFEST_DIR")));
        decode(&bytes.unwrap(), pixel_limit)
    }

    #[test]
    fn a_palette_tiff_and_an_icon_without_alpha_are_read() {
        let plain = read("flag.png", 100).unwrap();
        for name in ["flag-palette-lzw.tif", "flag-palette-big-endian.tif", "flag-rgb.ico"] {
            assert_eq!(read(name, 100).as_ref(), Ok(&plain), "{name}");
            assert_eq!(read(name, 10), Err(PictureError::TooLarge { width: 7, height: 5 }), "{name}");
        }
    }
}
