//! Where a view is seen from, and how a point of the scene lands on its pixels.

use glam::{DAffine3, DMat3, DVec2, DVec3};
use paint::{Point, Size};

use super::rotation;

const LEAST_NEAR: f64 = 0.001;
const WIDEST_ANGLE: f64 = 179.9;

#[derive(Clone, Copy)]
pub struct Camera {
    pub position: DVec3,
    /// This and `up` may have any length, which a program can read.
    pub look: DVec3,
    pub up: DVec3,
    near: f64,
    far: f64,
    /// Degrees across the width, or minus the width of an orthographic view.
    angle: f64,
}

/// A camera, fitted to a grid of pixels.
pub struct Lens {
    pub eye: DVec3,
    pub near: f64,
    pub far: f64,
    pub is_perspective: bool,
    forward: DVec3,
    right: DVec3,
    up: DVec3,
    /// The pixels that a unit covers, at depth 1 if there is perspective.
    scale: f64,
    center: DVec2,
}

/// A step of `direction` goes 1 deeper.
pub struct Ray {
    pub origin: DVec3,
    pub direction: DVec3,
}

impl Default for Camera {
    fn default() -> Self {
        let position = DVec3::new(0.0, 0.0, 10.0);
        Self { position, look: DVec3::NEG_Z, up: DVec3::Y, near: 0.125, far: f64::INFINITY, angle: 60.0 }
    }
}

impl Camera {
    pub fn reset(&mut self, position: DVec3, look: DVec3, up: Option<DVec3>) {
        let square = |up: DVec3| look.cross(up).cross(look);
        let usual_up = if look.x == 0.0 && look.z == 0.0 { DVec3::NEG_Z } else { DVec3::Y };
        (self.position, self.look, self.up) = (position, look, square(up.unwrap_or_else(|| square(usual_up))));
    }

    pub fn set_properties(&mut self, near: f64, far: f64, angle: f64) {
        self.near = near.max(LEAST_NEAR);
        self.far = if far < self.near { f64::INFINITY } else { far };
        self.angle = angle.min(WIDEST_ANGLE);
    }

    /// Of length 1, or zero if there is no such direction.
    pub fn right(&self) -> DVec3 {
        self.look.cross(self.up).normalize_or_zero()
    }

    /// Makes the two directions square and of length 1. It does nothing if they can't be.
    pub fn aim(&mut self, look: DVec3, up: DVec3) {
        if let (Some(look), Some(up)) = (look.try_normalize(), look.cross(up).cross(look).try_normalize()) {
            (self.look, self.up) = (look, up);
        }
    }

    pub fn fly(&mut self, yaw: f64, pitch: f64, roll: f64, distance: f64) {
        let tip = rotation(self.right(), pitch);
        let look = tip * (rotation(self.up, -yaw) * self.look);
        self.position += look.normalize_or_zero() * distance;
        self.aim(look, rotation(look, roll) * (tip * self.up));
    }

    /// There is none if the camera sees nothing.
    pub fn lens(&self, size: Size) -> Option<Lens> {
        let (forward, right) = (self.look.try_normalize()?, self.look.cross(self.up).try_normalize()?);
        let is_perspective = self.angle > 0.0;
        let width = if is_perspective { 2.0 * libm::tan(self.angle.to_radians() / 2.0) } else { -self.angle };
        let scale = size.width / width;
        (scale.is_finite() && scale > 0.0).then(|| Lens {
            eye: self.position,
            near: self.near,
            far: self.far,
            is_perspective,
            forward,
            right,
            up: right.cross(forward),
            scale,
            center: DVec2::new(size.width, size.height) / 2.0,
        })
    }
}

impl Lens {
    /// The same for a grid that starts at `corner` and is `density` times as fine.
    pub fn for_grid(self, corner: Point, density: f64) -> Self {
        Self { scale: self.scale * density, center: (self.center - DVec2::new(corner.x, corner.y)) * density, ..self }
    }

    /// From the scene to a pixel's x and y, each times [`Self::divisor`], and the depth.
    pub fn projection(&self) -> DAffine3 {
        let (lean, shift) = if self.is_perspective { (self.center, DVec2::ZERO) } else { (DVec2::ZERO, self.center) };
        let across = self.right * self.scale + self.forward * lean.x;
        let down = self.forward * lean.y - self.up * self.scale;
        let matrix3 = DMat3::from_cols(across, down, self.forward).transpose();
        DAffine3 { matrix3, translation: shift.extend(0.0) - matrix3 * self.eye }
    }

    pub fn divisor(&self, depth: f64) -> f64 {
        if self.is_perspective { depth } else { 1.0 }
    }

    pub fn ray(&self, pixel: Point) -> Ray {
        let aside = (self.right * (pixel.x - self.center.x) - self.up * (pixel.y - self.center.y)) / self.scale;
        if self.is_perspective {
            Ray { origin: self.eye, direction: self.forward + aside }
        } else {
            Ray { origin: self.eye + aside, direction: self.forward }
        }
    }
}
