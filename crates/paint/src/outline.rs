//! Regions bounded by straight edges: what a brush fills, and what a pen covers.

use kurbo::{Affine, BezPath, ParamCurve, PathEl, Point, Rect, Vec2};

/// Closed loops of corners. A point is inside if the loops wind round it.
#[derive(Clone, Debug, Default)]
pub struct Outline {
    corners: Vec<Point>,
    /// For each loop, the index after its last corner.
    ends: Vec<usize>,
    pub(super) is_even_odd: bool,
}

/// The lengths of a dash and of the gap after it, in pen widths. Neither is negative.
#[derive(Clone, Copy)]
pub struct Dashes {
    pub dash: f64,
    pub gap: f64,
}

/// A stroke with more dashes than this is solid.
const MOST_DASHES: f64 = 10_000.0;
/// How far, in pixels, an edge may stray from the curve it stands for.
const TOLERANCE: f64 = 0.1;
/// Corners sharper than this many pen widths are cut off.
const MITER_LIMIT: f32 = 10.0;

impl Outline {
    pub fn polygon(corners: impl IntoIterator<Item = Point>) -> Self {
        let mut outline = Self::default();
        outline.add_loop(corners);
        outline
    }

    /// The same, where a point is inside only if the loops wind round it an odd number of times.
    pub fn even_odd(self) -> Self {
        Self { is_even_odd: true, ..self }
    }

    /// A rectangle whose corners are quarters of an ellipse whose radii are `radius`, as far as that fits.
    pub fn rounded_rectangle(rect: Rect, radius: f64) -> Self {
        let radii = Vec2::new(radius.min(rect.width() / 2.0), radius.min(rect.height() / 2.0));
        let round: Vec<_> = round_ellipse(Rect::new(-radii.x, -radii.y, radii.x, radii.y), 0.0, 1.0).collect();
        let (centers, quarter) = (corners(rect.inflate(-radii.x, -radii.y)), round.len() / 4);
        Self::polygon((0..4).flat_map(|number| {
            let arc = round.iter().cycle().skip(number * quarter).take(quarter + 1);
            arc.map(move |point| centers[(number + 2) % 4] + point.to_vec2())
        }))
    }

    pub fn rectangle(rect: Rect) -> Self {
        Self::polygon(corners(rect))
    }

    /// The band that runs `thickness` deep inside the edge of `outer`.
    pub fn border(outer: Rect, thickness: f64) -> Self {
        let mut outline = Self::rectangle(outer);
        if 2.0 * thickness < outer.width().min(outer.height()) {
            outline.add_loop(corners(outer.inset(-thickness)).into_iter().rev());
        }
        outline
    }

    /// The ellipse in `rect`, smooth when it is shown `magnification` times as large.
    pub fn ellipse(rect: Rect, magnification: f64) -> Self {
        Self::polygon(round_ellipse(rect, 0.0, magnification))
    }

    /// What a pen covers on its way round the ellipse in `rect`.
    pub fn ellipse_stroke(rect: Rect, width: f64, magnification: f64) -> Self {
        let mut outline = Self::polygon(round_ellipse(rect, width / 2.0, magnification));
        if width < rect.width().min(rect.height()) {
            let start = outline.corners.len();
            outline.add_loop(round_ellipse(rect, -width / 2.0, magnification));
            outline.corners[start..].reverse();
        }
        outline
    }

    /// What a pen with a flat tip covers between two points.
    pub fn line(from: Point, to: Point, width: f64) -> Self {
        let side = with_length((to - from).turn_90(), width / 2.0);
        Self::polygon([from + side, to + side, to - side, from - side])
    }

    /// What a pen covers on its way round a polygon, with pointed corners.
    pub fn polygon_stroke(corners: &[Point], width: f64) -> Self {
        Self::stroke(path_through(corners, true), width)
    }

    /// Holds [`Self::polygon_stroke`] and the polygon, and is far quicker to find.
    pub fn polygon_reach(corners: &[Point], width: f64) -> Rect {
        let count = corners.len();
        let around = (0..count).map(|number| {
            let [before, corner, after] = [count - 1, 0, 1].map(|step| corners[(number + step) % count]);
            let directions = with_length(corner - before, 1.0) + with_length(after - corner, 1.0);
            let is_repeated = before == corner || corner == after;
            let miter = if is_repeated { f64::INFINITY } else { 2.0 / directions.hypot2().sqrt() };
            Rect::from_points(corner, corner).inset(width / 2.0 * miter.min(MITER_LIMIT.into()) + TOLERANCE)
        });
        around.reduce(|reach, rect| reach.union(rect)).unwrap_or_default()
    }

    /// What a dashed pen covers on its way through `corners`, unless that looks the same as a solid one.
    pub fn dashed_stroke(corners: &[Point], is_closed: bool, width: f64, Dashes { dash, gap }: Dashes) -> Option<Self> {
        let length: f64 = corners.windows(2).map(|side| (side[1] - side[0]).hypot2().sqrt()).sum();
        if gap == 0.0 || length > MOST_DASHES * (dash + gap) * width {
            return None;
        }
        let pattern = tiny_skia::StrokeDash::new(vec![(dash * width) as f32, (gap * width) as f32], 0.0)?;
        Some(Self::stroke(path_through(corners, is_closed).and_then(|path| path.dash(&pattern, 1.0)), width))
    }

    fn stroke(path: Option<tiny_skia::Path>, width: f64) -> Self {
        let pen = tiny_skia::Stroke { width: width as f32, miter_limit: MITER_LIMIT, ..Default::default() };
        let stroke = path.and_then(|path| path.stroke(&pen, 1.0));

        let mut outline = Self::default();
        for segment in stroke.iter().flat_map(tiny_skia::Path::segments) {
            match segment {
                tiny_skia::PathSegment::MoveTo(to) | tiny_skia::PathSegment::LineTo(to) => {
                    outline.corners.push(Point::new(to.x.into(), to.y.into()));
                }
                _ => outline.end_loop(),
            }
        }
        outline
    }

    /// Follows `path`, cutting each curve into `steps` edges.
    pub(super) fn from_path(path: &BezPath, steps: u32) -> Self {
        let mut outline = Self::default();
        for (index, element) in path.iter().enumerate() {
            match (element, path.get_seg(index)) {
                (PathEl::MoveTo(to) | PathEl::LineTo(to), _) => outline.corners.push(to),
                (PathEl::ClosePath, _) | (_, None) => outline.end_loop(),
                (_, Some(curve)) => {
                    let along = |step| curve.eval(f64::from(step) / f64::from(steps));
                    outline.corners.extend((1..=steps).map(along));
                }
            }
        }
        outline
    }

    /// Moves every edge outward, by as much as `distance` has across and down.
    pub(super) fn thickened(&self, distance: Vec2) -> Self {
        let edges = self.loops().flat_map(|corners| corners.iter().zip(corners.iter().cycle().skip(1)));
        let area: f64 = edges.map(|(from, to)| from.to_vec2().cross(to.to_vec2())).sum();
        let outward = |from: Point, to: Point| with_length((to - from).turn_90(), -area.signum());
        let mut thick = Self::default();
        for corners in self.loops() {
            let mut corners = corners.to_vec();
            corners.dedup();
            if corners.first() == corners.last() {
                corners.pop();
            }
            let count = corners.len();
            thick.add_loop((0..count).map(|number| {
                let [before, corner, after] = [count - 1, 0, 1].map(|step| corners[(number + step) % count]);
                let (one, other) = (outward(before, corner), outward(corner, after));
                // A sharp corner would grow a spike.
                let shift = (one + other) / (1.0 + one.dot(other)).max(0.5);
                corner + Vec2::new(shift.x * distance.x, shift.y * distance.y)
            }));
        }
        thick
    }

    /// The smallest rectangle that holds the outline.
    pub fn bounds(&self) -> Rect {
        self.bounds_after(Affine::IDENTITY)
    }

    pub(super) fn bounds_after(&self, transform: Affine) -> Rect {
        let corners = self.corners.iter().map(|&corner| transform * corner);
        let dots = corners.map(|corner| Rect::new(corner.x, corner.y, corner.x, corner.y));
        dots.reduce(|bounds, dot| bounds.union(dot)).unwrap_or_default()
    }

    pub fn loops(&self) -> impl Iterator<Item = &[Point]> {
        let starts = std::iter::once(&0).chain(&self.ends);
        starts.zip(&self.ends).map(|(&start, &end)| &self.corners[start..end])
    }

    fn add_loop(&mut self, corners: impl IntoIterator<Item = Point>) {
        self.corners.extend(corners);
        self.end_loop();
    }

    fn end_loop(&mut self) {
        self.ends.push(self.corners.len());
    }
}

fn path_through(corners: &[Point], is_closed: bool) -> Option<tiny_skia::Path> {
    let mut path = tiny_skia::PathBuilder::new();
    corners.iter().take(1).for_each(|first| path.move_to(first.x as f32, first.y as f32));
    corners.iter().skip(1).for_each(|corner| path.line_to(corner.x as f32, corner.y as f32));
    if is_closed {
        path.close();
    }
    path.finish()
}

fn corners(Rect { x0, y0, x1, y1 }: Rect) -> [Point; 4] {
    [Point::new(x0, y0), Point::new(x1, y0), Point::new(x1, y1), Point::new(x0, y1)]
}

/// Points all the way round the ellipse in `rect`, at `distance` outside it.
fn round_ellipse(rect: Rect, distance: f64, magnification: f64) -> impl Iterator<Item = Point> {
    let (center, radii) = (rect.center(), rect.size() / 2.0);
    let reach = (radii.max_side() + distance.abs()) * magnification;
    let steps = 4 * (((reach / (3.0 * TOLERANCE)).sqrt() as u32).clamp(1, 1000) + 1);
    let (step_sin, step_cos) = libm::sincos(std::f64::consts::TAU / f64::from(steps));
    let (mut sin, mut cos) = (0.0, 1.0);
    (0..steps).map(move |_| {
        let outward = with_length(Vec2::new(radii.height * cos, radii.width * sin), distance);
        let point = center + Vec2::new(radii.width * cos, radii.height * sin) + outward;
        (sin, cos) = (sin * step_cos + cos * step_sin, cos * step_cos - sin * step_sin);
        point
    })
}

/// `vector` stretched to `length`, or nothing if it has no direction.
fn with_length(vector: Vec2, length: f64) -> Vec2 {
    match vector.hypot2().sqrt() {
        0.0 => Vec2::ZERO,
        old_length => vector * (length / old_length),
    }
}
