//! Reads a TIFF whose pixels are places in a palette.
//!
//! The `tiff` crate refuses those. So a copy of the file is marked as gray, and its levels are looked up here.

use std::io::Cursor;

use image::{Rgba, RgbaImage};
use tiff::ColorType;
use tiff::decoder::{Decoder, DecodingResult};
use tiff::tags::Tag;

use super::codec::{PictureError, check_size};

/// The directory entry that says "one PhotometricInterpretation: a palette", and where that last number's low byte is.
const LITTLE_ENDIAN_MARK: (&[u8], usize) = (&[6, 1, 3, 0, 1, 0, 0, 0, 3, 0], 8);
const BIG_ENDIAN_MARK: (&[u8], usize) = (&[1, 6, 0, 3, 0, 0, 0, 1, 0, 3], 9);
const BLACK_IS_ZERO: u8 = 1;

pub fn decode(bytes: &[u8], pixel_limit: u64) -> Result<RgbaImage, PictureError> {
    let mut decoder = as_gray(bytes).ok_or(PictureError::Unreadable)?;
    let size = decoder.dimensions().map_err(|_| PictureError::Unreadable)?;
    check_size(size, pixel_limit)?;
    look_up_colors(&mut decoder, size).ok_or(PictureError::Unreadable)
}

fn as_gray(bytes: &[u8]) -> Option<Decoder<Cursor<Vec<u8>>>> {
    let (mark, low_byte) = if bytes.starts_with(b"II") { LITTLE_ENDIAN_MARK } else { BIG_ENDIAN_MARK };
    let mut copy = bytes.to_vec();
    copy[bytes.windows(mark.len()).position(|entry| entry == mark)? + low_byte] = BLACK_IS_ZERO;
    Decoder::new(Cursor::new(copy)).ok()
}

fn look_up_colors(decoder: &mut Decoder<Cursor<Vec<u8>>>, (width, height): (u32, u32)) -> Option<RgbaImage> {
    let ColorType::Gray(bits @ (1 | 2 | 4 | 8)) = decoder.colortype().ok()? else {
        return None;
    };
    // All the reds, then the greens, then the blues.
    let (bits, palette) = (usize::from(bits), decoder.get_tag_u16_vec(Tag::ColorMap).ok()?);
    let (colors, row_bytes) = (1 << bits, (width as usize * bits).div_ceil(8));
    let DecodingResult::U8(packed) = decoder.read_image().ok()? else {
        return None;
    };
    (palette.len() == 3 * colors && packed.len() >= row_bytes * height as usize).then(|| {
        RgbaImage::from_fn(width, height, |x, y| {
            let bit = x as usize * bits;
            let place = usize::from(packed[y as usize * row_bytes + bit / 8] >> (8 - bits - bit % 8)) % colors;
            let [red, green, blue] = [0, 1, 2].map(|channel| (palette[channel * colors + place] >> 8) as u8);
            Rgba([red, green, blue, 255])
        })
    })
}
