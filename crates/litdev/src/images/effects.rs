//! Changes to the colors of a whole image. A cast to `u8` both clamps a level and cuts off its fraction.

use engine::value::Value;
use image::{GrayImage, Luma, Rgba, RgbaImage};
use rand_core::{RngCore, SeedableRng};
use rand_pcg::Pcg32;

use super::colors::CLEAR;
use super::store::{self, Image, edit};
use crate::data::hsl;
use crate::library::Context;

/// Keeps a curve that should leave a level alone from falling just short of it.
const ROUNDING_SLACK: f64 = 1e-9;
/// With this many flakes for each pixel none is likely to be missed, so no more are drawn.
const MAX_FLAKES_PER_PIXEL: f64 = 20.0;
/// The gray of a charcoal drawing where it has no line.
const PAPER: u8 = 160;

/// Snow has its own generator, so that it leaves the program's random numbers alone.
#[derive(Clone, Default)]
struct Snowfalls(u64);

/// An amount of 0 or less stands for the default.
pub fn or_default(amount: f64, default: f64) -> f64 {
    if amount > 0.0 { amount } else { default }
}

pub fn map_colors(cx: &mut Context, name: &Value, change: impl Fn(Rgba<u8>) -> Rgba<u8>) {
    edit(cx, name, |pixels| pixels.pixels_mut().for_each(|color| *color = change(*color)));
}

/// Alpha is kept.
pub fn map_rgb(cx: &mut Context, name: &Value, change: impl Fn([u8; 3]) -> [u8; 3]) {
    map_colors(cx, name, |Rgba([red, green, blue, alpha])| {
        let [red, green, blue] = change([red, green, blue]);
        Rgba([red, green, blue, alpha])
    });
}

/// Puts each channel through a curve that runs from 0 to 1.
pub fn map_levels(cx: &mut Context, name: &Value, curve: impl Fn(f64) -> f64) {
    let table: [u8; 256] = std::array::from_fn(|level| (255.0 * curve(level as f64 / 255.0) + ROUNDING_SLACK) as u8);
    map_rgb(cx, name, |rgb| rgb.map(|level| table[usize::from(level)]));
}

pub fn map_hsl(cx: &mut Context, name: &Value, change: impl Fn([f64; 3]) -> [f64; 3]) {
    map_rgb(cx, name, |rgb| hsl::to_rgb(change(hsl::from_rgb(rgb))));
}

pub fn luma([red, green, blue]: [u8; 3]) -> u8 {
    (0.299 * f64::from(red) + 0.587 * f64::from(green) + 0.114 * f64::from(blue)) as u8
}

/// Sepia and charcoal use rounder weights.
fn rough_luma(Rgba([red, green, blue, _]): Rgba<u8>) -> u8 {
    (0.3 * f64::from(red) + 0.59 * f64::from(green) + 0.11 * f64::from(blue)) as u8
}

pub fn sepia(color: Rgba<u8>, warmth: f64) -> Rgba<u8> {
    let gray = f64::from(rough_luma(color));
    Rgba([(gray + 2.0 * warmth) as u8, (gray + warmth) as u8, gray as u8, 255])
}

pub fn through_matrix(color: Rgba<u8>, matrix: &[[f64; 5]; 5]) -> Rgba<u8> {
    Rgba(std::array::from_fn(|channel| {
        let mixed: f64 = color.0.iter().zip(matrix).map(|(&level, row)| f64::from(level) * row[channel]).sum();
        (mixed + 255.0 * matrix[4][channel] * matrix[4][4]) as u8
    }))
}

/// Images of different sizes have none.
pub fn difference(cx: &mut Context, one: &Image, other: &Image) -> Option<RgbaImage> {
    if (one.width, one.height) != (other.width, other.height) {
        return None;
    }
    let (width, height) = store::checked_size(cx, one.width.into(), one.height.into())?;
    Some(RgbaImage::from_fn(width, height, |x, y| {
        let (one, other) = (one.color_at(x, y).0, other.color_at(x, y).0);
        let [red, green, blue] = [0, 1, 2].map(|channel: usize| one[channel].abs_diff(other[channel]));
        Rgba([red, green, blue, 255])
    }))
}

pub fn snow(cx: &mut Context, name: &Value, pixels_per_flake: f64) {
    if pixels_per_flake * MAX_FLAKES_PER_PIXEL <= 1.0 {
        return map_rgb(cx, name, |_| [255; 3]);
    }
    let seed = cx.world.setup.seed;
    let snowfalls = cx.world.extension.get_mut::<Snowfalls>();
    snowfalls.0 += 1;
    let mut generator = Pcg32::seed_from_u64(seed ^ snowfalls.0.rotate_left(32));
    edit(cx, name, |pixels| {
        let (width, height) = pixels.dimensions();
        let mut below = |bound: u32| ((u64::from(generator.next_u32()) * u64::from(bound)) >> 32) as u32;
        for _ in 0..(f64::from(width) * f64::from(height) / pixels_per_flake).ceil() as u64 {
            let (x, y) = (below(width), below(height));
            pixels.get_pixel_mut(x, y).0[..3].fill(255);
        }
    });
}

pub fn charcoal(pixels: &mut RgbaImage) {
    filter(pixels, median);
    filter(pixels, edge_strength);
    filter(pixels, |[[level]]: [[u8; 1]; 1]| PAPER.saturating_sub(level));
    filter(pixels, median);
}

/// Makes each pixel an opaque gray from the square of grays around it, or clear where that does not fit.
fn filter<const SIDE: usize>(pixels: &mut RgbaImage, gray_of: impl Fn([[u8; SIDE]; SIDE]) -> u8) {
    let ((width, height), reach) = (pixels.dimensions(), SIDE as u32 / 2);
    let grays = GrayImage::from_fn(width, height, |x, y| Luma([rough_luma(*pixels.get_pixel(x, y))]));
    for (x, y, color) in pixels.enumerate_pixels_mut() {
        *color = if x < reach || y < reach || x + reach >= width || y + reach >= height {
            CLEAR
        } else {
            let at =
                |column: usize, row: usize| grays.get_pixel(x - reach + column as u32, y - reach + row as u32).0[0];
            let gray = gray_of(std::array::from_fn(|row| std::array::from_fn(|column| at(column, row))));
            Rgba([gray, gray, gray, 255])
        };
    }
}

fn median(mut square: [[u8; 5]; 5]) -> u8 {
    let levels = square.as_flattened_mut();
    let middle = levels.len() / 2;
    *levels.select_nth_unstable(middle).1
}

/// By the Sobel operator.
fn edge_strength(square: [[u8; 3]; 3]) -> u8 {
    let weighted = |[first, middle, last]: [u8; 3]| i32::from(first) + 2 * i32::from(middle) + i32::from(last);
    let across = weighted(square.map(|row| row[2])) - weighted(square.map(|row| row[0]));
    let down = weighted(square[2]) - weighted(square[0]);
    (across.abs() + down.abs()).min(255) as u8
}
