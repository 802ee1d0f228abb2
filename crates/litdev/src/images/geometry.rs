//! Stretching images, and cutting them up.

use std::task::{Poll, ready};

use engine::library::graphics::find_picture;
use engine::value::Value;
use image::imageops::{self, FilterType};
use image::{Rgba, RgbaImage};
use paint::Pixel;

use super::colors::unmultiplied;
use super::store::{self, Image};
use crate::arrays::numbered;
use crate::errors::fail;
use crate::library::{Context, Fault};

const MAX_PIECES: i64 = 250_000;
/// Roughly what a piece takes besides its pixels.
const BYTES_PER_PIECE: u64 = 300;

pub fn resize(cx: &mut Context, name: &Value, width: i32, height: i32) -> Option<()> {
    let image = Image::find(cx, name)?;
    let (width, height) = store::checked_size(cx, width.into(), height.into())?;
    if (width, height) == (image.width, image.height) {
        return Some(());
    }
    // The filter's first pass keeps four floats a pixel, at the old width and the new height.
    let work = 4 * image.pixel_count() + (16 * u64::from(image.width) + 4 * u64::from(width)) * u64::from(height);
    store::check_room(cx, work)?;
    cx.world.memory.add_traffic(work as usize);

    // Colors are mixed while multiplied by alpha, so that clear pixels leave no fringe.
    let painted = image.picture.pixels();
    let source =
        RgbaImage::from_fn(image.width, image.height, |x, y| Rgba(painted[(y * image.width + x) as usize].channels()));
    let mut resized = imageops::resize(&source, width, height, FilterType::Triangle);
    drop(source);
    resized.pixels_mut().for_each(|color| *color = unmultiplied(Pixel::from_channels(color.0)));
    store::replace(cx, name, Some(resized));
    Some(())
}

pub fn crop(cx: &mut Context, name: &Value, [x, y, width, height]: [i64; 4]) -> Option<()> {
    let image = Image::find(cx, name)?;
    if x < 0 || y < 0 || x + width > i64::from(image.width) || y + height > i64::from(image.height) {
        return fail(cx, "The part to keep must lie inside the image.");
    }
    let size = store::checked_size(cx, width, height)?;
    store::replace(cx, name, Some(part(&image, x as u32, y as u32, size)));
    Some(())
}

/// Gives the names of the pieces, as `[column][row]`.
pub fn split(cx: &mut Context, source: &Value, columns: i32, rows: i32) -> Poll<Result<Value, Fault>> {
    let is_listed = source.with_units(|name| cx.world.graphics.images.named(name).is_some()).unwrap_or(false);
    let name = if is_listed || source.is_empty() {
        source.clone()
    } else {
        let picture = ready!(find_picture(cx, source))?;
        Value::from(cx.world.graphics.images.add(picture, &cx.world.memory))
    };
    let Some(image) = Image::find(cx, &name) else { return Poll::Ready(Ok(Value::EMPTY)) };
    let Some(size) = piece_size(cx, &image, columns.into(), rows.into()) else { return Poll::Ready(Ok(Value::EMPTY)) };

    let mut names = Vec::new();
    for column in 0..columns as u32 {
        let pieces = (0..rows as u32).map(|row| part(&image, column * size.0, row * size.1, size));
        names.push(numbered(pieces.map(|piece| Value::from(store::add_pixels(cx, Some(piece)))))?);
    }
    Poll::Ready(numbered(names).map_err(Fault::from))
}

fn piece_size(cx: &mut Context, image: &Image, columns: i64, rows: i64) -> Option<(u32, u32)> {
    let count = columns * rows;
    if count < 2 && count != 0 {
        return None;
    }
    if !(1..=i64::from(image.width)).contains(&columns) || !(1..=i64::from(image.height)).contains(&rows) {
        return fail(cx, format_args!("This image cannot be cut into {columns} columns and {rows} rows."));
    }
    if count > MAX_PIECES {
        return fail(cx, format_args!("An image can be cut into at most {MAX_PIECES} pieces."));
    }
    store::check_room(cx, 8 * image.pixel_count() + count as u64 * BYTES_PER_PIECE)?;
    Some((image.width / columns as u32, image.height / rows as u32))
}

fn part(image: &Image, left: u32, top: u32, (width, height): (u32, u32)) -> RgbaImage {
    RgbaImage::from_fn(width, height, |x, y| image.color_at(left + x, top + y))
}
