//! Finds the nearest drawn face behind a pixel.

use std::time::Duration;

use engine::world::graphics::CustomFigure;
use glam::DVec3;
use paint::Point;

use super::camera::Ray;
use super::mesh::Bounds;
use super::view::View;

/// Rounding must not let a ray slip between two triangles.
const SLACK: f64 = 1e-9;
/// A triangle that looks thinner than this, for its size, has only rounding errors to be hit by.
const EDGE_ON: f64 = 1e-13;

pub struct Hit {
    /// The geometry's.
    pub number: u64,
    pub distance: f64,
}

/// `pixel` is in the view's coordinates.
pub fn hit_test(view: &View, pixel: Point, now: Duration) -> Option<Hit> {
    let lens = view.camera.lens(view.size())?;
    let ray = lens.ray(pixel);
    let (mut nearest, mut least_depth) = (None, lens.far);
    for (number, geometry) in view.shown() {
        let (mesh, transform) = (geometry.mesh(), geometry.transform(now));
        if !passes_near(&ray, Bounds::around(mesh.bounds.corners(&transform))) {
            continue;
        }
        let points: Vec<_> = mesh.points.iter().map(|&point| transform.transform_point3(point)).collect();
        for corners in &mesh.triangles {
            let Some((depth, is_anticlockwise)) = intersect(&ray, corners.map(|index| points[index as usize])) else {
                continue;
            };
            let side = if is_anticlockwise == geometry.is_mirrored() { &geometry.back } else { &geometry.front };
            if side.is_drawn() && (lens.near..=least_depth).contains(&depth) {
                (nearest, least_depth) = (Some(number), depth);
            }
        }
    }
    nearest.map(|number| Hit { number, distance: least_depth * ray.direction.length() })
}

/// Whether it meets the ball around the box.
fn passes_near(ray: &Ray, bounds: Bounds) -> bool {
    let distance = (bounds.center() - ray.origin).cross(ray.direction.normalize_or_zero()).length();
    distance <= bounds.size().length() / 2.0 + SLACK
}

/// The depth, and whether the corners are seen to run anticlockwise. This is Möller and Trumbore's test.
fn intersect(ray: &Ray, [a, b, c]: [DVec3; 3]) -> Option<(f64, bool)> {
    let (to_b, to_c, to_origin) = (b - a, c - a, ray.origin - a);
    let (square_to_c, square_to_b) = (ray.direction.cross(to_c), to_origin.cross(to_b));
    let determinant = to_b.dot(square_to_c);
    let is_edge_on = determinant.abs() <= EDGE_ON * (to_b.length_squared() + to_c.length_squared());
    let (u, v) = (to_origin.dot(square_to_c) / determinant, ray.direction.dot(square_to_b) / determinant);
    let is_inside = !is_edge_on && u >= -SLACK && v >= -SLACK && u + v <= 1.0 + SLACK;
    is_inside.then(|| (to_c.dot(square_to_b) / determinant, determinant > 0.0))
}
