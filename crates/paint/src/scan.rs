//! Adds up exactly how much of each pixel lies inside some edges.
//!
//! An edge adds its height to every pixel on its right, upward edges cancelling downward ones. Only
//! the differences between neighbours are stored, and a running sum along each row recovers them.
//! It is all whole numbers, so no pixel depends on which others are being measured. General
//! rasterisers give no such promise, and took twice as long on small shapes.

use std::ops::Range;

use super::Area;

/// Corners are measured in 256ths of a pixel.
pub(super) const FRACTION_BITS: u32 = 8;
const ONE: i32 = 1 << FRACTION_BITS;
/// The sum for a wholly covered pixel is 2 to this power.
const WHOLE_BITS: u32 = 2 * FRACTION_BITS + 1;
const SLOPE_BITS: u32 = 24;

/// A place in 256ths of a pixel.
#[derive(Clone, Copy)]
pub(super) struct Corner {
    pub x: i32,
    pub y: i32,
}

/// The differences for some rows of pixels. They are all zero between uses.
#[derive(Default)]
pub(super) struct Band {
    area: Area,
    /// Each row has one more place, for all that falls beyond its end.
    differences: Vec<i32>,
    /// For each row, the first and last place that an edge has touched.
    touched: Vec<(usize, usize)>,
}

impl Band {
    pub fn start(&mut self, area: Area) {
        self.area = area;
        let needed = (area.width() + 1) * area.height();
        self.differences.resize(needed.max(self.differences.len()), 0);
        self.touched.clear();
        self.touched.resize(area.height(), (usize::MAX, 0));
    }

    pub fn add_edge(&mut self, from: Corner, to: Corner) {
        let (top, bottom, sign) = if from.y < to.y { (from, to, 1) } else { (to, from, -1) };
        let (mut y, end) = (top.y.max(self.area.top * ONE), bottom.y.min(self.area.bottom * ONE));
        if y >= end {
            return;
        }
        let (run, rise) = ((bottom.x - top.x) as f32, (bottom.y - top.y) as f32);
        let scale = (1 << SLOPE_BITS) as f32;
        let (across, down) = ((run / rise * scale) as i64, (rise / run.abs().max(1.0) * scale) as i64);
        let along = |distance: i32, slope: i64| ((i64::from(distance) * slope) >> SLOPE_BITS) as i32;

        let (width, origin) = (self.area.width(), self.area.left);
        let place = |column: i32| ((column - origin).max(0) as usize).min(width);
        let mut x = top.x + along(y - top.y, across);
        while y < end {
            let next_y = ((y | (ONE - 1)) + 1).min(end);
            let next_x = top.x + along(next_y - top.y, across);
            let (left, right) = (x.min(next_x), x.max(next_x));
            let number = ((y >> FRACTION_BITS) - self.area.top) as usize;
            let row = &mut self.differences[number * (width + 1)..][..=width];

            // The piece in this row is cut again at each pixel that it crosses.
            let (first, last) = (left >> FRACTION_BITS, right >> FRACTION_BITS);
            let mut add = |column: i32, height: i32, twice_middle: i32| {
                row[place(column)] += sign * height * (2 * ONE - twice_middle);
                row[place(column + 1)] += sign * height * twice_middle;
            };
            let (mut entry, mut risen) = (left & (ONE - 1), 0);
            for column in first..last {
                let risen_at_exit = along((column + 1) * ONE - left, down).min(next_y - y);
                add(column, risen_at_exit - risen, entry + ONE);
                (entry, risen) = (0, risen_at_exit);
            }
            add(last, next_y - y - risen, entry + (right & (ONE - 1)));

            let touched = &mut self.touched[number];
            *touched = (touched.0.min(place(first)), touched.1.max(place(last + 1)));
            (x, y) = (next_x, next_y);
        }
    }

    /// Appends one row's levels, from 0 to 255, and says which columns they are for.
    pub fn take_row<const IS_EVEN_ODD: bool>(&mut self, y: i32, levels: &mut Vec<u8>) -> Range<i32> {
        let (number, width) = ((y - self.area.top) as usize, self.area.width());
        let (first, last) = self.touched[number];
        let Some((final_difference, differences)) =
            self.differences[number * (width + 1)..].get_mut(first..=last).and_then(<[_]>::split_last_mut)
        else {
            return 0..0;
        };
        *final_difference = 0;

        let level = |sum: i32| {
            let level = sum.unsigned_abs() >> (WHOLE_BITS - 8);
            (if IS_EVEN_ODD { 256 - (level % 512).abs_diff(256) } else { level }).min(255) as u8
        };
        let mut sum = 0;
        for group in differences.chunks_mut(32) {
            if group.len() == 32 && group.iter().fold(0, |any, difference| any | difference) == 0 {
                levels.extend([level(sum); 32]);
            } else {
                levels.extend(group.iter_mut().map(|difference| {
                    sum += std::mem::take(difference);
                    level(sum)
                }));
            }
        }
        self.area.left + first as i32..self.area.left + last as i32
    }
}
