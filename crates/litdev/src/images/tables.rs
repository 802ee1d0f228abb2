//! Images to arrays and back.

use engine::limits::{Limit, MAX_ARRAY_LENGTH};
use engine::value::Value;
use image::RgbaImage;

use super::colors;
use super::store::{self, Image};
use crate::arrays::{self, keyed, numbered, of_doubles};
use crate::errors::fail;
use crate::library::Context;

/// Roughly what one color takes as an element of an array.
const BYTES_PER_COLOR: u64 = 120;

/// Every color, as `[x][y]`.
pub fn of_colors(cx: &mut Context, name: &Value) -> Option<Result<Value, Limit>> {
    let image = Image::find(cx, name)?;
    if image.pixel_count() > MAX_ARRAY_LENGTH as u64 {
        return fail(cx, "This image has too many pixels for an array.");
    }
    store::check_room(cx, image.pixel_count() * BYTES_PER_COLOR)?;
    let column = |x: u32| numbered((0..image.height).map(|y| colors::code(image.color_at(x, y))));
    let columns: Result<Vec<Value>, Limit> = (0..image.width).map(column).collect();
    Some(columns.and_then(numbered).inspect(|table| table.charge_to(&cx.world.memory)))
}

pub fn to_pixels(cx: &mut Context, table: &Value) -> Option<RgbaImage> {
    let length = |array: &Value| array.as_array().map_or(0, |array| array.len() as i64);
    let (width, height) = store::checked_size(cx, length(table), element(table, 0).map_or(0, length))?;
    let mut pixels = RgbaImage::new(width, height);
    for x in 0..width {
        let Some(column) = element(table, x) else { continue };
        for y in 0..height {
            if let Some(color) = element(column, y) {
                pixels.put_pixel(x, y, colors::read(cx, color)?);
            }
        }
    }
    Some(pixels)
}

/// Five rows in stored order, of five columns by their keys.
pub fn to_matrix(cx: &mut Context, matrix: &Value) -> Option<[[f64; 5]; 5]> {
    let read = |row: &Value| [0, 1, 2, 3, 4].map(|column| element(row, column).map_or(0.0, arrays::to_double));
    let rows: Vec<[f64; 5]> = arrays::values(matrix).take(6).map(read).collect();
    <[[f64; 5]; 5]>::try_from(rows).ok().or_else(|| fail(cx, "The matrix must have 5 rows."))
}

/// `place` counts from 0, and keys from 1.
fn element(array: &Value, place: u32) -> Option<&Value> {
    array.element(&Value::int(i64::from(place) + 1), None).ok()
}

pub fn histogram(cx: &Context, image: &Image) -> Result<Value, Limit> {
    let channels = count_levels(cx, image).map(|counts| keyed((0..).map(Value::int).zip(counts.map(Value::int))));
    numbered(channels.into_iter().collect::<Result<Vec<_>, _>>()?)
}

pub fn statistics(cx: &Context, image: &Image) -> Result<Value, Limit> {
    let channels = count_levels(cx, image).map(|counts| {
        let used = || (0..=255u8).map(f64::from).zip(counts).filter(|&(_, count)| count > 0);
        let total = image.pixel_count() as f64;
        let mean = used().map(|(level, count)| level * count as f64).sum::<f64>() / total;
        let mean_square = used().map(|(level, count)| level * level * count as f64).sum::<f64>() / total;
        let (least, greatest) = used().fold((255.0f64, 0.0f64), |(low, high), (at, _)| (low.min(at), high.max(at)));
        [least, greatest, mean, (mean_square - mean * mean).max(0.0).sqrt()]
    });
    let mut entries = Vec::new();
    for (place, key) in ["Min", "Max", "Mean", "STD"].into_iter().enumerate() {
        entries.push((Value::from(key), of_doubles(channels.map(|figures| figures[place]))?));
    }
    keyed(entries)
}

/// How many pixels have each level of red, of green and of blue.
fn count_levels(cx: &Context, image: &Image) -> [[i64; 256]; 3] {
    cx.world.memory.add_traffic(size_of_val(image.picture.pixels()));
    let mut channels = [[0; 256]; 3];
    for color in image.colors() {
        channels.iter_mut().zip(color.0).for_each(|(counts, level)| counts[usize::from(level)] += 1);
    }
    channels
}
