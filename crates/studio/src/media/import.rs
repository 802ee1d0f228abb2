//! Makes a file that arrives fit for a program: tested, plainly named, and in a format that Small Basic reads.

use std::io::Cursor;
use std::path::Path;

use engine::limits::{MAX_TEXT_LENGTH, MEGABYTE};
use engine::world::graphics::MAX_IMAGE_PIXELS;
use image::codecs::png::PngEncoder;
use image::metadata::Orientation;
use image::{DynamicImage, RgbImage, RgbaImage, imageops};
use image_webp::WebPDecoder;
use paint::PictureError;
use session::content::MediaKind;
use session::files::{FileSystem, has_ending};
use session::sound::{SoundFile, Unplayable};
use syntax::{Message, message};

use crate::portfolio::plain_name;

/// As much as a program may read.
pub const MAX_FILE_BYTES: usize = MAX_TEXT_LENGTH;
/// The graphics window's size, until a program changes it.
pub const WINDOW: (u32, u32) = (624, 441);
/// The longest side of the copy that is made of a picture that is larger than the window.
const SMALL_COPY_SIDE: u32 = 240;
/// A PNG of a whole photo would be tens of megabytes.
const LONGEST_CONVERTED_SIDE: u32 = 1920;
/// Endings that no program is left with. What has one may still hold a picture that can be read.
pub const RENAMED: [&str; 5] = ["webp", "jfif", "avif", "heic", "svg"];

pub struct Import {
    /// With `\` between any folders.
    pub name: String,
    pub bytes: Vec<u8>,
    /// Empty for a file that is neither a picture nor a sound.
    pub usage: Option<Usage>,
    /// Its pixels, if it is a picture that is larger than the window.
    oversized: Option<RgbaImage>,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Usage {
    /// With its width and height.
    Shape(u32, u32),
    Background,
    Sound,
}

/// Why a file was not added.
#[derive(Debug)]
pub enum Rejection {
    /// With a sentence, as the next has.
    Unusable(Message),
    Failed(Message),
    TooLarge,
}

impl Rejection {
    pub fn about(self, name: &str) -> Message {
        let problem = match self {
            Self::Unusable(problem) | Self::Failed(problem) => problem,
            Self::TooLarge => message!("media-too-large", megabytes = MAX_FILE_BYTES / MEGABYTE),
        };
        message!("media-not-added", name, problem)
    }
}

impl Import {
    pub fn new(name: &str, bytes: &[u8]) -> Result<Self, Rejection> {
        if bytes.len() > MAX_FILE_BYTES {
            return Err(Rejection::TooLarge);
        }
        let import = Self::as_it_is(name, bytes);
        match MediaKind::of(Path::new(name)) {
            Some(MediaKind::Picture) => import.into_picture(),
            Some(MediaKind::Sound) => match SoundFile::new(bytes) {
                Ok(_) => Ok(Self { usage: Some(Usage::Sound), ..import }),
                Err(Unplayable::Format(format)) => Err(Rejection::Unusable(message!("media-sound-format", format))),
                Err(Unplayable::NotASound) => Err(Rejection::Unusable(message!("media-not-a-sound"))),
            },
            None => Ok(import),
        }
    }

    pub fn as_it_is(name: &str, bytes: &[u8]) -> Self {
        // Any kind of quote would end the text that names the file, or be taken for a mistake.
        let name = name.replace(['“', '”', '„'], "");
        let (stem, ending) = name.rsplit_once('.').unwrap_or((&name, ""));
        let path: Vec<_> = stem.split(['/', '\\']).map(plain_name).collect();
        let ending = if ending.is_empty() { String::new() } else { format!(".{}", plain_name(ending)) };
        Self { name: path.join("\\") + &ending, bytes: bytes.to_vec(), usage: None, oversized: None }
    }

    /// Undoes a change of its ending.
    pub fn named(self, name: &str) -> Self {
        Self { name: Self::as_it_is(name, &[]).name, ..self }
    }

    /// A copy that is small enough to move about, if this is too large for the window. `name` is the one that this got.
    pub fn small_copy(&self, name: &str) -> Option<Self> {
        let (small, stem) = (shrunk(self.oversized.as_ref()?, SMALL_COPY_SIDE), name.rsplit_once('.')?.0);
        let usage = Some(Usage::Shape(small.width(), small.height()));
        Some(Self { name: format!("{stem}-small.png"), bytes: to_png(&small), usage, oversized: None })
    }

    fn into_picture(mut self) -> Result<Self, Rejection> {
        // A picture from the web is often a WebP, whatever its name says.
        let is_webp = self.bytes.starts_with(b"RIFF");
        let decoded =
            if is_webp { decode_webp(&self.bytes) } else { paint::codec::decode(&self.bytes, MAX_IMAGE_PIXELS) };
        let mut picture = decoded.map_err(|error| {
            Rejection::Unusable(match error {
                PictureError::TooLarge { width, height } => message!("media-too-many-pixels", width, height),
                PictureError::Unreadable => message!("media-not-a-picture"),
            })
        })?;
        let turn = orientation(&self.bytes).filter(|turn| *turn != Orientation::NoTransforms);
        if let Some(turn) = turn {
            let mut upright = DynamicImage::from(shrunk(&picture, LONGEST_CONVERTED_SIDE));
            upright.apply_orientation(turn);
            picture = upright.into_rgba8();
        }
        let is_converted = is_webp || turn.is_some();
        if is_converted {
            self.bytes = to_png(&picture);
        }
        if is_converted || has_ending(Path::new(&self.name), &RENAMED) {
            let ending = if self.bytes.starts_with(b"\xFF\xD8") { "jpg" } else { "png" };
            self.name = format!("{}.{ending}", self.name.rsplit_once('.').unwrap_or_default().0);
        }
        let (width, height) = picture.dimensions();
        let fills_window = width >= WINDOW.0 || height >= WINDOW.1;
        self.usage = Some(if fills_window { Usage::Background } else { Usage::Shape(width, height) });
        self.oversized = (fills_window && (width, height) != WINDOW).then_some(picture);
        Ok(self)
    }
}

pub fn read(files: &dyn FileSystem, path: &Path) -> Result<Vec<u8>, Rejection> {
    if files.metadata(path)?.length > MAX_FILE_BYTES as u64 {
        return Err(Rejection::TooLarge);
    }
    Ok(files.read(path)?)
}

/// The picture with no side longer than `longest`.
pub fn shrunk(picture: &RgbaImage, longest: u32) -> RgbaImage {
    let own = picture.width().max(picture.height());
    if own <= longest {
        return picture.clone();
    }
    let scaled = |side| (u64::from(side) * u64::from(longest) / u64::from(own)).max(1) as u32;
    imageops::thumbnail(picture, scaled(picture.width()), scaled(picture.height()))
}

/// A very large picture is made smaller.
pub fn to_png(picture: &RgbaImage) -> Vec<u8> {
    let mut png = Vec::new();
    // It fails only for a picture with no pixels, which leaves a file that is refused as damaged.
    let _ = shrunk(picture, LONGEST_CONVERTED_SIDE).write_with_encoder(PngEncoder::new(&mut png));
    png
}

/// Only the studio has this decoder, since no program is left with a WebP.
fn decode_webp(bytes: &[u8]) -> Result<RgbaImage, PictureError> {
    let mut decoder = WebPDecoder::new(Cursor::new(bytes)).map_err(|_| PictureError::Unreadable)?;
    let (width, height) = decoder.dimensions();
    if u64::from(width) * u64::from(height) > MAX_IMAGE_PIXELS {
        return Err(PictureError::TooLarge { width, height });
    }
    let mut pixels = vec![0; decoder.output_buffer_size().unwrap_or_default()];
    decoder.read_image(&mut pixels).map_err(|_| PictureError::Unreadable)?;
    let picture = if decoder.has_alpha() {
        RgbaImage::from_vec(width, height, pixels)
    } else {
        RgbImage::from_vec(width, height, pixels).map(|opaque| DynamicImage::from(opaque).into_rgba8())
    };
    picture.filter(|picture| !picture.is_empty()).ok_or(PictureError::Unreadable)
}

/// A phone saves an upright photo on its side, with a note near the file's start that Small Basic does not read.
fn orientation(file: &[u8]) -> Option<Orientation> {
    const MARK: &[u8] = b"Exif\0\0";
    let start = file.windows(MARK.len()).take(u16::MAX.into()).position(|bytes| bytes == MARK)?;
    Orientation::from_exif_chunk(&file[start + MARK.len()..])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_webp_with_any_byte_damaged_is_converted_or_refused() {
        let whole = include_bytes!("../../../../tests/media/ball-lossy.webp");
        assert_eq!(Import::new("ball.webp", whole).unwrap().usage, Some(Usage::Shape(24, 20)));
        for (place, change) in (0..whole.len()).flat_map(|place| [(place, 0x01), (place, 0x10), (place, 0xFF)]) {
            let mut damaged = whole.to_vec();
            damaged[place] ^= change;
            for file in [&damaged[..], &whole[..place]] {
                assert!(Import::new("ball.webp", file).ok().is_none_or(|import| import.bytes.starts_with(b"\x89PNG")));
            }
        }
    }
}
