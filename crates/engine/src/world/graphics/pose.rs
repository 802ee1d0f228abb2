//! Where a shape is and how it is shown: moved, gliding, turned, zoomed, faded or hidden.

use std::rc::Rc;
use std::time::Duration;

use paint::{Affine, Point};

use super::distortion::Distortion;
use super::{Cycle, DistortionKind, Finish};

#[derive(Clone)]
pub struct Pose {
    /// Where the shape's origin is, or will be once it has glided there.
    origin: Point,
    glide: Option<Glide>,
    /// What `GetLeft` and `GetTop` give. Only the Shapes object's own moves count.
    pub reported: Point,
    /// From 0 to 100.
    pub opacity: f64,
    pub hidden: bool,
    /// A fading out and in that takes the place of the opacity, even after it has ended.
    pub blink: Option<Box<Cycle>>,
    pub(super) degrees: f64,
    /// In the order that they apply in.
    pub(super) distortions: Vec<Distortion>,
    pub(super) level: i32,
    pub(super) finish: Option<Rc<Finish>>,
}

#[derive(Clone, Copy)]
struct Glide {
    from: Point,
    period: Period,
}

/// A stretch of program time.
#[derive(Clone, Copy, Default)]
pub struct Period {
    pub start: Duration,
    pub end: Duration,
}

impl Pose {
    pub(super) const AT_FIRST: Self = Self {
        origin: Point::ZERO,
        glide: None,
        reported: Point::ZERO,
        opacity: 100.0,
        hidden: false,
        blink: None,
        degrees: 0.0,
        distortions: Vec::new(),
        level: 0,
        finish: None,
    };

    pub fn is_seen(&self) -> bool {
        !self.hidden && (self.opacity > 0.0 || self.blink.is_some())
    }

    pub fn opacity_at(&self, now: Duration) -> f64 {
        self.blink.as_ref().map_or(self.opacity, |cycle| 100.0 * (1.0 - cycle.swing(now)))
    }

    /// Whether a glide, even one that is over, decides where it is.
    pub fn has_glide(&self) -> bool {
        self.glide.is_some()
    }

    pub fn move_to(&mut self, origin: Point) {
        self.origin = origin;
        self.glide = None;
    }

    /// Glides from the place now shown, and gives the time of arrival.
    pub fn glide_to(&mut self, origin: Point, now: Duration, milliseconds: f64) -> Duration {
        let period = Period::new(now, milliseconds);
        self.glide = Some(Glide { from: self.origin_at(now), period });
        self.origin = origin;
        period.end
    }

    pub fn origin_at(&self, now: Duration) -> Point {
        match self.glide {
            Some(Glide { from, period }) if now < period.end => {
                // The speed is even until the last fifth of the time, and then falls to nothing.
                let time = period.progress(now);
                let way = if time <= 0.8 { time / 0.9 } else { 1.0 - (1.0 - time) * (1.0 - time) / 0.36 };
                from.lerp(self.origin, way)
            }
            _ => self.origin,
        }
    }

    pub(super) fn settles_at(&self) -> Duration {
        let motions = self.distortions.iter().filter_map(|distortion| Some(distortion.animation.as_ref()?.1));
        let arrival = self.glide.map_or(Duration::ZERO, |glide| glide.period.end);
        motions.chain(self.blink.as_deref().copied()).map(Cycle::end).fold(arrival, Duration::max)
    }

    /// The angle that it was last turned to.
    pub fn degrees(&self) -> f64 {
        self.degrees
    }

    pub fn has_distortion(&self, kind: DistortionKind) -> bool {
        self.distortions.iter().any(|distortion| distortion.kind == kind)
    }

    /// All its distortions together.
    pub(super) fn distortion(&self, now: Duration) -> Affine {
        let transforms = self.distortions.iter().map(|distortion| distortion.at(now));
        transforms.reduce(|first, second| second * first).unwrap_or(Affine::IDENTITY)
    }
}

impl Period {
    pub(super) fn new(start: Duration, milliseconds: f64) -> Self {
        Self { start, end: start.saturating_add(Duration::from_nanos((milliseconds * 1e6).round() as u64)) }
    }

    /// How much of the period has passed, from 0 to 1.
    pub(super) fn progress(self, now: Duration) -> f64 {
        if now >= self.end {
            1.0
        } else if now <= self.start {
            0.0
        } else {
            (now - self.start).div_duration_f64(self.end - self.start)
        }
    }
}
