//! Where a shape is and how it is shown: moved, gliding, turned, zoomed, faded or hidden.

use std::time::Duration;

use paint::{Affine, Point, about, rotation};

const SMALLEST_ZOOM: f64 = 0.1;
const LARGEST_ZOOM: f64 = 20.0;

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
    degrees: f64,
    rotation: Option<Distortion>,
    zoom: Option<Distortion>,
    /// Whichever of the two was used first applies first.
    zooms_first: bool,
}

#[derive(Clone, Copy)]
struct Glide {
    from: Point,
    period: Period,
}

/// A turn or a zoom, about a center that was fixed at its first use.
#[derive(Clone, Copy)]
struct Distortion {
    center: Point,
    transform: Affine,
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
        degrees: 0.0,
        rotation: None,
        zoom: None,
        zooms_first: false,
    };

    pub fn is_seen(&self) -> bool {
        !self.hidden && self.opacity > 0.0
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

    pub(super) fn arrival(&self) -> Duration {
        self.glide.map_or(Duration::ZERO, |glide| glide.period.end)
    }

    pub(super) fn rotate(&mut self, degrees: f64, middle: impl FnOnce() -> Point) {
        self.rotate_about(degrees, self.rotation.map_or_else(middle, |rotation| rotation.center));
    }

    /// The angle that it was last turned to.
    pub fn degrees(&self) -> f64 {
        self.degrees
    }

    pub(super) fn rotate_about(&mut self, degrees: f64, center: Point) {
        self.degrees = degrees;
        self.rotation = Some(Distortion { center, transform: rotation(degrees, center) });
    }

    pub(super) fn zoom(&mut self, across: f64, down: f64, middle: impl FnOnce() -> Point) {
        let center = self.zoom.map_or_else(middle, |zoom| zoom.center);
        let [across, down] = [across, down].map(|factor| factor.clamp(SMALLEST_ZOOM, LARGEST_ZOOM));
        self.zoom = Some(Distortion { center, transform: about(center, Affine::scale_non_uniform(across, down)) });
        self.zooms_first |= self.rotation.is_none();
    }

    /// The turn and the zoom together.
    pub(super) fn distortion(&self) -> Affine {
        let (first, second) = if self.zooms_first { (self.zoom, self.rotation) } else { (self.rotation, self.zoom) };
        let transforms = first.into_iter().chain(second).map(|distortion| distortion.transform);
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
