//! Speech bubbles. They are designed in the square from -1 to 1, and then stretched over their box.

use paint::{Point, Size, Vec2};

use super::figure::{Contour, Finish, circle, heading};

/// In pixels.
const CORNER_RADIUS: f64 = 10.0;
/// The cosine of half the angle that the root of a tail takes up.
const TAIL_COSINE: f64 = 0.98;
/// A straight side has corners along it, for a tail to start from.
const EDGES_PER_SIDE: u32 = 24;
const SCALLOPS: f64 = 10.0;
/// Each bubble of a cloud's trail: its share of the way to the anchor, and its radius.
const TRAIL: [(f64, f64); 3] = [(1.0, 0.06), (0.68, 0.1), (0.28, 0.15)];

#[derive(Clone, Copy)]
pub enum Bubble {
    Rectangle,
    Rounded,
    Oval,
    Cloud,
}

impl Bubble {
    pub fn named(name: &str) -> Self {
        match name.to_ascii_lowercase().as_str() {
            "rectangle" => Self::Rectangle,
            "oval" => Self::Oval,
            "cloud" => Self::Cloud,
            _ => Self::Rounded,
        }
    }
}

pub fn contours(size: Size, bubble: Bubble, anchor: Point) -> Vec<Contour> {
    let anchor = Point::new(2.0 * anchor.x - 1.0, 2.0 * anchor.y - 1.0);
    let radius = |side: f64| (2.0 * CORNER_RADIUS / side).min(1.0);
    let loops = match bubble {
        Bubble::Rectangle => vec![with_tail(square(Vec2::ZERO), anchor)],
        Bubble::Rounded => vec![with_tail(square(Vec2::new(radius(size.width), radius(size.height))), anchor)],
        Bubble::Oval => vec![with_tail(circle(Point::ZERO, 1.0), anchor)],
        Bubble::Cloud => cloud(anchor),
    };
    let fit = |point: Point| Point::new((point.x + 1.0) * size.width / 2.0, (point.y + 1.0) * size.height / 2.0);
    loops.into_iter().map(|points| (Finish::Solid, points.into_iter().map(fit).collect())).collect()
}

/// Clockwise from the top right corner, with corners of these radii.
fn square(radii: Vec2) -> Vec<Point> {
    let on_corner = |corner: u32, degrees: f64| {
        let (middle, out) = (heading(f64::from(corner) * 90.0 + 45.0), heading(f64::from(corner) * 90.0 + degrees));
        let x = (1.0 - radii.x).copysign(middle.x) + out.x * radii.x;
        Point::new(x, (1.0 - radii.y).copysign(middle.y) + out.y * radii.y)
    };
    let mut points = Vec::new();
    for corner in 0..4 {
        points.extend((0..=9).map(|step| on_corner(corner, f64::from(step) * 10.0)));
        let (from, to) = (on_corner(corner, 90.0), on_corner(corner + 1, 0.0));
        points.extend((1..EDGES_PER_SIDE).map(|edge| from.lerp(to, f64::from(edge) / f64::from(EDGES_PER_SIDE))));
    }
    points.dedup();
    points
}

/// An anchor inside the body gets no tail.
fn with_tail(mut body: Vec<Point>, anchor: Point) -> Vec<Point> {
    let cosine = |point: Point| point.to_vec2().dot(anchor.to_vec2()) / (reach(point) * reach(anchor));
    let root = (0..body.len()).max_by(|&one, &other| cosine(body[one]).total_cmp(&cosine(body[other])));
    if let Some(root) = root.filter(|&root| reach(anchor) > reach(body[root])) {
        body.rotate_left(root);
        body.retain(|&point| cosine(point) < TAIL_COSINE);
        body.push(anchor);
    }
    body
}

fn cloud(anchor: Point) -> Vec<Vec<Point>> {
    let mut loops: Vec<Vec<Point>> = Vec::new();
    if reach(anchor) > 1.0 {
        let edge = (anchor.to_vec2() / reach(anchor)).to_point();
        loops.extend(TRAIL.map(|(share, radius)| circle(edge.lerp(anchor, share), radius)));
    }
    let scalloped = (0..180).map(|step| {
        let degrees = f64::from(step) * 2.0;
        (heading(degrees) * (0.85 + 0.15 * heading(degrees * SCALLOPS / 2.0).y.abs())).to_point()
    });
    loops.push(scalloped.collect());
    loops
}

/// Its distance from the middle.
fn reach(point: Point) -> f64 {
    point.to_vec2().hypot2().sqrt()
}
