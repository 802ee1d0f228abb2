//! Works out how much of each pixel an outline covers.

use std::cell::RefCell;

use kurbo::{Affine, Point, Rect};
use zeno::Command;

use super::area::floor;
use super::{Area, Outline};

/// For each pixel of an area, a level from 0 (missed) to 255 (wholly covered).
#[derive(Clone, Default)]
pub(super) struct Coverage {
    pub area: Area,
    levels: Vec<u8>,
}

/// Buffers that are kept so that filling an outline allocates nothing.
#[derive(Default)]
struct Rasterizer {
    coverage: Coverage,
    corners: Vec<Point>,
    commands: Vec<Command>,
    scratch: zeno::Scratch,
}

thread_local! {
    static RASTERIZER: RefCell<Rasterizer> = RefCell::default();
}

/// Corners are rounded to this fraction of a pixel, which is what zeno counts in.
const PRECISION: f64 = 256.0;

impl Coverage {
    /// Measures the pixels of `wanted` and hands them to `take`.
    ///
    /// The outline is first cut down to `sheet`, which keeps huge coordinates from zeno. Cutting
    /// moves edges by a rounding error, so `sheet` must not depend on which part of it is wanted.
    pub fn measure<T>(
        outline: &Outline,
        transform: Affine,
        sheet: Area,
        wanted: Area,
        take: impl FnOnce(&Self) -> T,
    ) -> T {
        RASTERIZER.with_borrow_mut(|rasterizer| {
            rasterizer.run(outline, transform, sheet, wanted);
            take(&rasterizer.coverage)
        })
    }

    /// The levels of `part`, row by row.
    pub fn rows(&self, part: Area) -> impl Iterator<Item = &[u8]> {
        let skipped = (part.left - self.area.left) as usize;
        let width = self.area.width();
        let rows = self.levels[(part.top - self.area.top) as usize * width..].chunks(width);
        rows.take(part.height())
            .map(move |row| &row[skipped..][..part.width()])
    }

    pub fn misses(&self, part: Area) -> bool {
        part.is_empty()
            || self
                .rows(part)
                .all(|row| row.iter().fold(0, |any, level| any | level) == 0)
    }
}

impl Outline {
    /// Whether the transformed outline covers any of one pixel.
    pub fn touches(&self, transform: Affine, x: i32, y: i32) -> bool {
        let pixel = Area::new(x, y, 1, 1);
        Coverage::measure(self, transform, pixel, pixel, |coverage| {
            !coverage.misses(coverage.area)
        })
    }
}

impl Rasterizer {
    fn run(&mut self, outline: &Outline, transform: Affine, sheet: Area, wanted: Area) {
        let bounds = outline.bounds_after(transform);
        let area = Area::around(bounds).intersect(wanted);
        self.coverage.area = area;
        self.coverage.levels.clear();
        if area.is_empty() {
            return;
        }
        self.coverage.levels.resize(area.width() * area.height(), 0);

        let limits = sheet.rect().inflate(64.0, 64.0);
        let place = |value: f64, origin: i32| {
            (floor(value * PRECISION + 0.5) - origin * PRECISION as i32) as f32 / PRECISION as f32
        };
        self.commands.clear();
        for corners in outline.loops() {
            self.corners.clear();
            self.corners
                .extend(corners.iter().map(|&corner| transform * corner));
            if !limits.contains_rect(bounds) {
                cut_to(limits, &mut self.corners);
            }
            let mut corners = (self.corners.iter()).map(|corner| {
                zeno::Point::new(place(corner.x, area.left), place(corner.y, area.top))
            });
            self.commands.extend(corners.next().map(Command::MoveTo));
            self.commands.extend(corners.map(Command::LineTo));
        }
        zeno::Mask::with_scratch(&self.commands, &mut self.scratch)
            .size(area.width() as u32, area.height() as u32)
            .render_into(&mut self.coverage.levels, None);
    }
}

/// Cuts off whatever part of a loop lies outside `limits`, one side at a time.
fn cut_to(limits: Rect, corners: &mut Vec<Point>) {
    // Each side is made the left one, by turning the corners a quarter round after each cut.
    for limit in [limits.x0, limits.y0, -limits.x1, -limits.y1] {
        let whole = std::mem::take(corners);
        for (index, &from) in whole.iter().enumerate() {
            let to = whole[(index + 1) % whole.len()];
            if from.x >= limit {
                corners.push(from);
            }
            if (from.x >= limit) != (to.x >= limit) {
                // Measuring from the nearer end keeps the digits that matter when the other is far.
                let (near, far) = if from.x.abs() < to.x.abs() {
                    (from, to)
                } else {
                    (to, from)
                };
                let slope = (far.y - near.y) / (far.x - near.x);
                corners.push(Point::new(limit, near.y + (limit - near.x) * slope));
            }
        }
        for corner in corners.iter_mut() {
            *corner = Point::new(corner.y, -corner.x);
        }
    }
    // Rounding errors grow with the coordinates, and can leave a corner outside after all.
    for corner in corners {
        *corner = Point::new(
            corner.x.max(limits.x0).min(limits.x1),
            corner.y.max(limits.y0).min(limits.y1),
        );
    }
}
