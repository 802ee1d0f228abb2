//! Picture files to pixels.
//!
//! In a browser the codecs are a module of their own, which a program with no pictures does without.

use std::io::Cursor;

use image::{DynamicImage, ImageDecoder, ImageReader, RgbaImage};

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
    let reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format();
    let decoder = reader.ok().and_then(|reader| reader.into_decoder().ok());
    let decoder = decoder.ok_or(PictureError::Unreadable)?;
    let (width, height) = decoder.dimensions();
    match u64::from(width) * u64::from(height) {
        0 => Err(PictureError::Unreadable),
        count if count > pixel_limit => Err(PictureError::TooLarge { width, height }),
        _ => Ok(DynamicImage::from_decoder(decoder).map_err(|_| PictureError::Unreadable)?.into_rgba8()),
    }
}
