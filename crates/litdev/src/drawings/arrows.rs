//! Block arrows and line arrows.

use kurbo::{ParamCurve, QuadBez};
use paint::{Point, Size};

use super::figure::{Contour, Finish, circle};

const CURVE_EDGES: u32 = 48;

#[derive(Clone, Copy)]
pub enum Direction {
    Right,
    Left,
    Up,
    Down,
}

#[derive(Clone, Copy)]
enum Head {
    Bare,
    Triangle,
    Open,
    Notched,
    Dot,
}

#[derive(Clone, Copy)]
pub struct LineArrow {
    head_length: f64,
    bend: f64,
    /// At the start and at the end.
    heads: [Head; 2],
    /// As shares of the box.
    start: Point,
}

impl Direction {
    pub fn named(name: &str) -> Self {
        match name.to_ascii_lowercase().as_str() {
            "left" => Self::Left,
            "up" => Self::Up,
            "down" => Self::Down,
            _ => Self::Right,
        }
    }
}

pub fn block(size: Size, thickness: f64, tip_angle: f64, direction: Direction) -> Vec<Point> {
    let (length, breadth) = match direction {
        Direction::Right | Direction::Left => (size.width, size.height),
        Direction::Up | Direction::Down => (size.height, size.width),
    };
    let (half, slope) = (breadth / 2.0, libm::tan(tip_angle.clamp(0.0, 180.0).to_radians() / 2.0));
    // Each corner of one side, as its distances from the tail and from the middle line.
    let side = if length * slope <= half {
        vec![(0.0, length * slope)]
    } else {
        let (neck, shaft) = (length - half / slope, half * thickness.clamp(0.0, 1.0));
        vec![(neck, half), (neck, shaft), (0.0, shaft)]
    };
    let other_side = side.iter().rev().map(|&(along, out)| (along, -out));
    let corners = std::iter::once((length, 0.0)).chain(side.iter().copied()).chain(other_side);
    let place = |(along, out): (f64, f64)| match direction {
        Direction::Right => Point::new(along, half + out),
        Direction::Left => Point::new(length - along, half + out),
        Direction::Down => Point::new(half + out, along),
        Direction::Up => Point::new(half + out, length - along),
    };
    corners.map(place).collect()
}

impl Head {
    fn named(name: &str, default: Self) -> Self {
        match name.to_ascii_lowercase().as_str() {
            "none" => Self::Bare,
            "arrow" => Self::Triangle,
            "open" => Self::Open,
            "stealth" => Self::Notched,
            "oval" => Self::Dot,
            _ => default,
        }
    }

    /// The head at `tip` of a line that comes from `behind`.
    fn contour(self, tip: Point, behind: Point, length: f64) -> Option<Contour> {
        let distance = (behind - tip).hypot2().sqrt();
        if distance == 0.0 || length <= 0.0 {
            return None;
        }
        let back = (behind - tip) * (length / distance);
        let [left, right] = [0.5f64, -0.5].map(|side| tip + back + back.turn_90() * side);
        match self {
            Self::Bare => None,
            Self::Triangle => Some((Finish::Inked, vec![left, tip, right])),
            Self::Open => Some((Finish::Line, vec![left, tip, right])),
            Self::Notched => Some((Finish::Inked, vec![left, tip, right, tip + back * 0.65])),
            Self::Dot => Some((Finish::Inked, circle(tip, length / 2.0))),
        }
    }
}

impl LineArrow {
    pub fn new(head_length: f64, bend: f64, [start_head, end_head]: [&str; 2], start_corner: &str) -> Self {
        let start = match start_corner.to_ascii_lowercase().as_str() {
            "topright" => Point::new(1.0, 0.0),
            "bottomleft" => Point::new(0.0, 1.0),
            "bottomright" => Point::new(1.0, 1.0),
            _ => Point::ZERO,
        };
        let heads = [Head::named(start_head, Head::Bare), Head::named(end_head, Head::Triangle)];
        Self { head_length, bend, heads, start }
    }

    pub fn contours(self, size: Size) -> Vec<Contour> {
        let start = Point::new(self.start.x * size.width, self.start.y * size.height);
        let end = Point::new(size.width - start.x, size.height - start.y);
        let control = start.midpoint(end).lerp(Point::new(end.x, start.y), self.bend);
        let curve = QuadBez::new(start, control, end);
        let line: Vec<Point> =
            (0..=CURVE_EDGES).map(|edge| curve.eval(f64::from(edge) / f64::from(CURVE_EDGES))).collect();
        let heads = [
            self.heads[0].contour(start, line[1], self.head_length),
            self.heads[1].contour(end, line[line.len() - 2], self.head_length),
        ];
        std::iter::once((Finish::Line, line)).chain(heads.into_iter().flatten()).collect()
    }
}
