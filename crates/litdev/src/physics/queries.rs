//! Finds the shapes at a point or along a ray.
//!
//! The solver's tree is up to date only after a step, so these go through the bodies themselves.

use engine::world::graphics::ShapeName;
use paint::Point;
use rapier2d::geometry::{Ray, SharedShape};
use rapier2d::math::{Pose, Vector};

use super::simulation::{BodyId, Simulation};
use super::units::{radians, rotation, single};

const HITS_OF_ONE_RAY: usize = 10;
const HITS_OF_EACH_RAY: usize = 2;

/// A wall has no name.
type Target<'a> = (Option<ShapeName>, &'a SharedShape, Pose);

impl Simulation {
    /// `point` is in the window's pixels.
    pub fn shape_at(&self, point: Point) -> Option<ShapeName> {
        let point = self.scale.position(point + self.pan);
        self.parts_except(None).into_iter().rev().find(|(_, shape, pose)| shape.contains_point(pose, point))?.0
    }

    /// The names of what the rays enter, nearest first: with the distance for one ray, and with the angle for several.
    pub fn cast_rays(&self, from: BodyId, angles: &[f64], pixels: f64) -> Vec<(String, f64)> {
        let (origin, reach) = (self.rigid(from).translation(), self.scale.length(pixels));
        let mut targets = self.parts_except(Some(from));
        for &wall in &self.walls {
            let wall = &self.solver.bodies[wall];
            let shapes = wall.colliders().iter().map(|collider| self.solver.colliders[*collider].shared_shape());
            targets.extend(shapes.map(|shape| (None, shape, *wall.position())));
        }
        targets.retain(|(_, shape, pose)| !shape.contains_point(pose, origin));

        let is_single = angles.len() == 1;
        let mut hits: Vec<(f32, Option<ShapeName>, f64)> = Vec::new();
        for &angle in angles {
            let ray = Ray::new(origin, rotation(radians(angle)) * Vector::X * reach.signum());
            let entered = targets
                .iter()
                .filter_map(|(name, shape, pose)| Some((shape.cast_ray(pose, &ray, reach.abs(), true)?, *name, angle)));
            let mut entered: Vec<_> = entered.collect();
            entered.sort_by(|one, other| one.0.total_cmp(&other.0));
            hits.extend(entered.into_iter().take(if is_single { HITS_OF_ONE_RAY } else { HITS_OF_EACH_RAY }));
        }
        hits.sort_by(|one, other| one.0.total_cmp(&other.0));

        let (mut seen, mut found) = (Vec::new(), Vec::new());
        for (metres, name, angle) in hits {
            if !seen.contains(&name) {
                seen.push(name);
                let value = if is_single { single(f64::from(metres) * self.scale.get()) } else { angle };
                found.push((name.map_or_else(|| "Wall".to_owned(), |name| name.to_string()), value));
            }
        }
        found
    }

    /// Oldest first, and without the frozen.
    fn parts_except(&self, excepted: Option<BodyId>) -> Vec<Target<'_>> {
        let mut targets = Vec::new();
        for (id, body) in &self.bodies {
            let rigid = &self.solver.bodies[body.handle];
            if Some(*id) != excepted && rigid.is_enabled() {
                for part in &body.parts {
                    let pose = *rigid.position() * Pose::from_translation(part.offset);
                    targets.push((Some(part.name), &part.outline.shape, pose));
                }
            }
        }
        targets
    }
}
