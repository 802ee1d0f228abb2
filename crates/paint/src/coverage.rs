//! Works out how much of each pixel an outline covers.

use std::ops::Range;

use kurbo::{Affine, Point, Rect};

use super::area::floor;
use super::scan::{Band, Corner, FRACTION_BITS};
use super::{Area, Outline};

/// Rows are measured this many at a time, which bounds the memory that it takes.
const BAND_HEIGHT: i32 = 64;

/// For each pixel of an area, a level from 0 (missed) to 255 (wholly covered).
#[derive(Clone, Default)]
pub(super) struct Coverage {
    pub area: Area,
    /// For each row, the columns that have a level, and where in `levels` theirs start.
    spans: Vec<(Range<i32>, usize)>,
    levels: Vec<u8>,
}

/// Buffers that are kept so that filling an outline allocates nothing.
#[derive(Default)]
pub(super) struct Rasterizer {
    coverage: Coverage,
    points: Vec<Point>,
    /// The corners of every loop, each ending on its first again, and the index after each loop.
    corners: Vec<Corner>,
    ends: Vec<usize>,
    band: Band,
}

/// The buffers hold nothing between uses, so a copy starts empty.
impl Clone for Rasterizer {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl Coverage {
    /// For each row of `part`, how many of its pixels to skip, and the levels of those that follow.
    pub fn rows(&self, part: Area) -> impl Iterator<Item = (usize, &[u8])> {
        let spans = &self.spans[(part.top - self.area.top) as usize..][..part.height()];
        spans.iter().map(move |(columns, start)| {
            let (left, right) = (columns.start.max(part.left), columns.end.min(part.right));
            if left >= right {
                return (0, &[][..]);
            }
            let levels = &self.levels[start + (left - columns.start) as usize..];
            ((left - part.left) as usize, &levels[..(right - left) as usize])
        })
    }

    pub fn misses(&self, part: Area) -> bool {
        part.is_empty() || self.rows(part).all(|(_, levels)| levels.iter().fold(0, |any, level| any | level) == 0)
    }
}

impl Outline {
    /// Whether the transformed outline covers any of one pixel.
    pub fn touches(&self, transform: Affine, x: i32, y: i32) -> bool {
        let pixel = Area::new(0, 0, 1, 1);
        let transform = transform.then_translate((-f64::from(x), -f64::from(y)).into());
        let mut rasterizer = Rasterizer::default();
        let coverage = rasterizer.measure(self, transform, pixel, pixel);
        !coverage.misses(coverage.area)
    }
}

impl Rasterizer {
    /// Measures the pixels of `wanted`.
    ///
    /// The outline is first cut down to `sheet`, which keeps its coordinates small. Cutting moves
    /// edges by a rounding error, so `sheet` must not depend on which part of it is wanted.
    pub fn measure(&mut self, outline: &Outline, transform: Affine, sheet: Area, wanted: Area) -> &Coverage {
        self.place(outline, transform, sheet);
        self.scan(wanted, outline.is_even_odd);
        &self.coverage
    }

    /// Transforms the outline's corners and rounds them.
    fn place(&mut self, outline: &Outline, transform: Affine, sheet: Area) {
        let limits = sheet.rect().inflate(64.0, 64.0);
        let round = |value: f64| floor(value * f64::from(1 << FRACTION_BITS) + 0.5);
        self.corners.clear();
        self.ends.clear();
        for points in outline.loops() {
            self.points.clear();
            self.points.extend(points.iter().map(|&point| transform * point));
            if !self.points.iter().all(|&point| limits.contains(point)) {
                cut_to(limits, &mut self.points);
            }
            let closed = self.points.iter().chain(self.points.first());
            self.corners.extend(closed.map(|point| Corner { x: round(point.x), y: round(point.y) }));
            self.ends.push(self.corners.len());
        }
    }

    fn scan(&mut self, wanted: Area, is_even_odd: bool) {
        let Coverage { area, spans, levels } = &mut self.coverage;
        let pixels = self.corners.iter().map(|corner| (corner.x >> FRACTION_BITS, corner.y >> FRACTION_BITS));
        let bounds =
            pixels.fold(Area { left: i32::MAX, top: i32::MAX, right: i32::MIN, bottom: i32::MIN }, |bounds, (x, y)| {
                Area {
                    left: bounds.left.min(x),
                    top: bounds.top.min(y),
                    right: bounds.right.max(x + 1),
                    bottom: bounds.bottom.max(y + 1),
                }
            });
        *area = Some(bounds.intersect(wanted)).filter(|area| !area.is_empty()).unwrap_or_default();
        spans.clear();
        levels.clear();
        for top in area.rows().step_by(BAND_HEIGHT as usize) {
            let band = Area { top, bottom: area.bottom.min(top + BAND_HEIGHT), ..*area };
            self.band.start(band);
            let mut start = 0;
            for &end in &self.ends {
                for edge in self.corners[std::mem::replace(&mut start, end)..end].windows(2) {
                    self.band.add_edge(edge[0], edge[1]);
                }
            }
            for y in band.rows() {
                let start = levels.len();
                let columns = if is_even_odd {
                    self.band.take_row::<true>(y, levels)
                } else {
                    self.band.take_row::<false>(y, levels)
                };
                spans.push((columns, start));
            }
        }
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
                let (near, far) = if from.x.abs() < to.x.abs() { (from, to) } else { (to, from) };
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
        *corner = Point::new(corner.x.max(limits.x0).min(limits.x1), corner.y.max(limits.y0).min(limits.y1));
    }
}
