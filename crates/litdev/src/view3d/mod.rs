//! `LD3DView`: lit scenes, drawn in software.
//!
//! A frame must be the same on every system. So of `glam` only the `f64` types, `Vec2` and `Vec3` are used, which are
//! plain scalar code, and sines come from `libm`.

mod access;
mod animation;
mod camera;
mod control;
mod geometry;
mod hit;
mod light;
mod material;
mod mesh;
mod object;
mod raster;
mod render;
mod solids;
mod view;

pub use access::fit_views;
pub use control::accept;
use glam::{DMat3, DVec3};

use crate::library::Object;

pub fn objects() -> Vec<Object> {
    vec![object::LD3DView::OBJECT]
}

/// An anticlockwise turn about an axis of any length. A zero axis gives no turn.
fn rotation(axis: DVec3, degrees: f64) -> DMat3 {
    axis.try_normalize().map_or(DMat3::IDENTITY, |axis| DMat3::from_axis_angle(axis, (degrees % 360.0).to_radians()))
}
