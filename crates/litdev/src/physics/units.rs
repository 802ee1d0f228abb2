//! Turns a program's pixels into the solver's metres, and keeps every number within what the solver can take.

use paint::Point;
use rapier2d::math::{Rotation, Vector};

/// In seconds.
pub const TIME_STEP: f32 = 0.025;
/// In metres a second.
pub const MAX_SPEED: f32 = 200.0;
/// In radians a second.
pub const MAX_SPIN: f32 = 250.0;
/// In metres, and far beyond the end of the world.
pub const MAX_LENGTH: f32 = 10_000.0;
/// In metres a second squared.
pub const MAX_ACCELERATION: f32 = 100_000.0;

/// Pixels to a metre.
#[derive(Clone, Copy)]
pub struct Scale(f64);

impl Scale {
    pub const AT_FIRST: Self = Self(10.0);

    pub fn new(pixels: f64) -> Self {
        Self(bounded(pixels, 0.01, 10_000.0).into())
    }

    pub fn get(self) -> f64 {
        self.0
    }

    pub fn length(self, pixels: f64) -> f32 {
        capped(pixels / self.0, MAX_LENGTH)
    }

    pub fn position(self, pixels: Point) -> Vector {
        Vector::new(self.length(pixels.x), self.length(pixels.y))
    }

    /// One that is longer than `limit` keeps its direction.
    pub fn vector(self, x: f64, y: f64, limit: f32) -> Vector {
        let divisor = self.0.max(libm::hypot(x, y) / f64::from(limit));
        Vector::new(capped(x / divisor, limit), capped(y / divisor, limit))
    }

    pub fn pixels(self, metres: Vector) -> Point {
        Point::new(f64::from(metres.x) * self.0, f64::from(metres.y) * self.0)
    }
}

/// NaN counts as 0.
pub fn bounded(number: f64, least: f32, greatest: f32) -> f32 {
    (if number.is_nan() { 0.0 } else { number as f32 }).clamp(least, greatest)
}

pub fn capped(number: f64, limit: f32) -> f32 {
    bounded(number, -limit, limit)
}

/// With the digits that a program sees.
pub fn single(number: f64) -> f64 {
    f64::from(number as f32)
}

pub fn radians(degrees: f64) -> f64 {
    f64::from(capped(degrees, 1e9)).to_radians()
}

pub fn rotation(radians: f64) -> Rotation {
    Rotation::from_cos_sin_unchecked(libm::cos(radians) as f32, libm::sin(radians) as f32)
}

/// The angle of a direction, clockwise from the right.
pub fn heading(direction: Vector) -> f64 {
    libm::atan2(direction.y.into(), direction.x.into())
}
