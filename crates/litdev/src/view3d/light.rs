//! Lights, and how much of their light a point of a surface gives back.

use engine::world::color::Color;
use glam::DVec3;

/// A spot fades out over a cone that is this many degrees wider.
const SPOT_FADE: f64 = 10.0;

#[derive(Clone, Copy)]
pub struct Light {
    /// From 0 to 1.
    color: DVec3,
    source: Source,
    pub is_hidden: bool,
}

#[derive(Clone, Copy)]
pub enum Source {
    Ambient,
    Directional { toward: DVec3 },
    Point { position: DVec3, range: f64 },
    Spot { position: DVec3, range: f64, direction: DVec3, inner_cosine: f64, outer_cosine: f64 },
}

/// All the lights that shine in a view.
#[derive(Default)]
pub struct Lighting {
    ambient: DVec3,
    others: Vec<Light>,
}

impl Source {
    pub fn directional(direction: DVec3) -> Self {
        Self::Directional { toward: -direction.normalize_or_zero() }
    }

    pub fn spot(position: DVec3, direction: DVec3, angle: f64, range: f64) -> Self {
        let cosine = |opening: f64| libm::cos(opening.clamp(0.0, 180.0).to_radians() / 2.0);
        let (inner_cosine, outer_cosine) = (cosine(angle), cosine(angle + SPOT_FADE));
        Self::Spot { position, range, direction: direction.normalize_or_zero(), inner_cosine, outer_cosine }
    }

    /// The way from `point` to the light, and its strength there.
    fn reach(&self, point: DVec3) -> Option<(DVec3, f64)> {
        let locate = |position: DVec3, range: f64| {
            let distance = position.distance(point);
            (distance > 0.0 && distance <= range).then(|| ((position - point) / distance, distance))
        };
        match *self {
            Self::Ambient => None,
            Self::Directional { toward } => Some((toward, 1.0)),
            Self::Point { position, range } => {
                locate(position, range).map(|(toward, distance)| (toward, 1.0 / (1.0 + distance * distance)))
            }
            Self::Spot { position, range, direction, inner_cosine, outer_cosine } => {
                let (toward, _) = locate(position, range)?;
                let inside = -toward.dot(direction) - outer_cosine;
                (inside > 0.0).then(|| (toward, (inside / (inner_cosine - outer_cosine)).min(1.0)))
            }
        }
    }
}

impl Light {
    pub fn new(color: Color, source: Source) -> Self {
        let color = DVec3::from_array([color.red, color.green, color.blue].map(f64::from)) / 255.0;
        Self { color, source, is_hidden: false }
    }
}

impl Lighting {
    pub fn new(lights: impl Iterator<Item = Light>) -> Self {
        let mut lighting = Self::default();
        for light in lights.filter(|light| !light.is_hidden) {
            match light.source {
                Source::Ambient => lighting.ambient += light.color,
                _ => lighting.others.push(light),
            }
        }
        lighting
    }

    /// All ambient lights count as one.
    pub fn count(&self) -> usize {
        1 + self.others.len()
    }

    pub fn diffuse(&self, point: DVec3, normal: DVec3) -> DVec3 {
        self.sum(self.ambient, point, |toward| normal.dot(toward).max(0.0))
    }

    pub fn specular(&self, point: DVec3, normal: DVec3, eye: DVec3, exponent: f64) -> DVec3 {
        let to_eye = (eye - point).normalize_or_zero();
        self.sum(DVec3::ZERO, point, |toward| {
            let cosine = normal.dot((toward + to_eye).normalize_or_zero());
            if cosine > 0.0 { libm::pow(cosine, exponent).min(1.0) } else { 0.0 }
        })
    }

    /// `share` says how much is given back of a light that lies in some direction.
    fn sum(&self, mut sum: DVec3, point: DVec3, share: impl Fn(DVec3) -> f64) -> DVec3 {
        for light in &self.others {
            if let Some((toward, strength)) = light.source.reach(point) {
                sum += light.color * (strength * share(toward));
            }
        }
        sum.min(DVec3::ONE)
    }
}
