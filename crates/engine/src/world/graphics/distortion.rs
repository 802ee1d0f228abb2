//! The turns, zooms and slants of a shape. Each keeps the center and the place in the order that its first use gave it.

use std::time::Duration;

use paint::{Affine, Point, Vec2, about, rotation};

use super::Cycle;

#[derive(Clone, Copy, PartialEq)]
pub enum DistortionKind {
    Rotation,
    Zoom,
    Skew,
    /// A second zoom, which multiplies the first.
    Stretch,
}

/// An animation that takes the place of a turn or a zoom, even after it has ended.
#[derive(Clone, Copy)]
pub enum Motion {
    /// Turns steadily through this many degrees in each round.
    Spin(f64),
    /// Zooms to these factors and back in each round.
    Pulse(Vec2),
}

#[derive(Clone)]
pub(super) struct Distortion {
    pub kind: DistortionKind,
    pub center: Point,
    pub transform: Affine,
    pub animation: Option<Box<(Motion, Cycle)>>,
}

impl Distortion {
    pub fn at(&self, now: Duration) -> Affine {
        match self.animation.as_deref() {
            None => self.transform,
            Some(&(Motion::Spin(degrees), cycle)) => rotation(degrees * cycle.phase(now), self.center),
            Some(&(Motion::Pulse(peak), cycle)) => {
                let factors = Vec2::new(1.0, 1.0).lerp(peak, cycle.swing(now));
                about(self.center, Affine::scale_non_uniform(factors.x, factors.y))
            }
        }
    }
}
