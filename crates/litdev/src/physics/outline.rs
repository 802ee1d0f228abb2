//! What a body is to the solver: an outline that is never degenerate, and a material.

use paint::{Point, Size};
use rapier2d::dynamics::CoefficientCombineRule;
use rapier2d::geometry::{ColliderBuilder, SharedShape};
use rapier2d::math::Vector;
use rapier2d::pipeline::ActiveHooks;

use super::units::{Scale, bounded};

pub const MAX_CORNERS: usize = 8;
/// The least and greatest half-sizes, in metres.
const SPECK: f32 = 0.001;
const MAX_REACH: f32 = 1_000.0;

/// In pixels.
pub enum Form {
    Box(Size),
    Ellipse(Size),
    Polygon(Vec<Point>),
}

#[derive(Clone)]
pub struct Outline {
    /// In metres, about its centre.
    pub shape: SharedShape,
    /// That centre, in the figure's own pixels.
    pub pivot: Point,
}

#[derive(Clone, Copy)]
pub struct Material {
    friction: f32,
    restitution: f32,
    density: f32,
}

impl Outline {
    pub fn new(form: &Form, scale: Scale) -> Self {
        let half = |pixels: f64| scale.length(pixels / 2.0).clamp(SPECK, MAX_REACH);
        let (shape, size) = match form {
            Form::Box(size) => (SharedShape::cuboid(half(size.width), half(size.height)), size),
            Form::Ellipse(size) => {
                (SharedShape::ball(half(((size.width * size.width + size.height * size.height) / 2.0).sqrt())), size)
            }
            Form::Polygon(corners) => return Self::hull(corners, scale),
        };
        Self { shape, pivot: size.to_rect().center() }
    }

    pub fn shrunk(self) -> Self {
        let shape =
            if self.shape.as_ball().is_some() { SharedShape::ball(SPECK) } else { SharedShape::cuboid(SPECK, SPECK) };
        Self { shape, ..self }
    }

    /// A polygon with no area becomes a speck.
    fn hull(corners: &[Point], scale: Scale) -> Self {
        let middle = mean(corners);
        let points = corners.iter().map(|corner| scale.vector(corner.x - middle.x, corner.y - middle.y, MAX_REACH));
        let points: Vec<_> = points.collect();
        let centred = convex_hull(&points).and_then(|hull| {
            let centre = hull.mass_properties(1.0).local_com;
            let shape = convex_hull(&points.iter().map(|point| *point - centre).collect::<Vec<_>>())?;
            Some(Self { shape, pivot: middle + scale.pixels(centre).to_vec2() })
        });
        centred.unwrap_or_else(|| Self { shape: SharedShape::ball(SPECK), pivot: middle })
    }
}

impl Material {
    pub const WALL: Self = Self { friction: 0.5, restitution: 0.0, density: 1.0 };
    pub const ANCHOR: Self = Self { friction: 0.0, restitution: 0.0, density: 10.0 };
    pub const CHAIN: Self = Self { friction: 0.3, restitution: 0.1, density: 40.0 };
    pub const ROPE: Self = Self { friction: 0.3, restitution: 0.5, density: 20.0 };

    pub fn new(friction: f64, restitution: f64, density: f64) -> Self {
        Self {
            friction: if friction < 0.0 { 0.3 } else { bounded(friction, 0.0, 1e6) },
            restitution: if restitution < 0.0 { 0.5 } else { bounded(restitution, 0.0, 100.0) },
            density: if density <= 0.0 { 1.0 } else { bounded(density, 1e-4, 1e6) },
        }
    }

    pub fn collider(self, shape: SharedShape) -> ColliderBuilder {
        let hooks = if self.restitution > 0.0 { ActiveHooks::MODIFY_SOLVER_CONTACTS } else { ActiveHooks::empty() };
        ColliderBuilder::new(shape)
            .density(self.density)
            .friction(self.friction)
            .friction_combine_rule(CoefficientCombineRule::GeometricMean)
            .restitution(self.restitution)
            .restitution_combine_rule(CoefficientCombineRule::Max)
            .active_hooks(hooks)
    }
}

pub fn mean(corners: &[Point]) -> Point {
    let sum = corners.iter().fold(Point::ZERO, |sum, corner| sum + corner.to_vec2());
    (sum.to_vec2() / corners.len().max(1) as f64).to_point()
}

/// Parry's own panics unless the points span an area.
fn convex_hull(points: &[Vector]) -> Option<SharedShape> {
    let first = *points.first()?;
    let spokes = || points.iter().map(move |point| *point - first);
    let longest = spokes().max_by(|one, other| one.length_squared().total_cmp(&other.length_squared()))?;
    let least_area = (longest.length_squared() * 1e-4).max(SPECK * SPECK);
    if spokes().any(|spoke| longest.perp_dot(spoke).abs() > least_area) {
        SharedShape::convex_hull(points)
    } else {
        None
    }
}
