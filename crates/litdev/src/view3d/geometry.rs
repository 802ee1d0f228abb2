//! A mesh in a scene: its materials, and the slots that turn, stretch and move it.

use std::rc::Rc;
use std::time::Duration;

use glam::{DAffine3, DMat3, DVec3};
use paint::{MemoryCharge, MemoryMeter};

use super::animation::{Glide, Spin, Timing};
use super::material::Material;
use super::mesh::{Bounds, Mesh};
use super::rotation;

#[derive(Clone)]
pub struct Geometry {
    mesh: Rc<(Mesh, MemoryCharge)>,
    pub front: Material,
    pub back: Material,
    pub turns: [Turn; 3],
    pub scale: DVec3,
    scale_center: DVec3,
    pub translation: DVec3,
    /// It overrides the translation, even when it is over.
    pub glide: Option<Glide>,
    pub is_frozen: bool,
    _charge: MemoryCharge,
}

#[derive(Clone, Copy)]
pub struct Turn {
    axis: DVec3,
    degrees: f64,
    center: DVec3,
    /// It overrides the axis and the angle, even when it is over.
    pub spin: Option<Spin>,
}

impl Geometry {
    /// Shares the mesh of `sibling` if that is the same, as it is in a scene of many equal balls.
    pub fn new(mesh: Mesh, front: Material, sibling: Option<&Self>, meter: &MemoryMeter) -> Self {
        let (center, charge) = (mesh.bounds.center(), meter.charge(mesh.bytes()));
        let twin = sibling.filter(|sibling| *sibling.mesh() == mesh);
        Self {
            mesh: twin.map_or_else(|| Rc::new((mesh, charge)), |twin| Rc::clone(&twin.mesh)),
            front,
            back: Material::default(),
            turns: [Turn { axis: DVec3::ZERO, degrees: 0.0, center, spin: None }; 3],
            scale: DVec3::ONE,
            scale_center: center,
            translation: DVec3::ZERO,
            glide: None,
            is_frozen: false,
            _charge: meter.charge(size_of::<Self>()),
        }
    }

    /// A copy that is neither frozen nor animated.
    pub fn plain_copy(&self) -> Self {
        let turns = self.turns.map(|turn| Turn { spin: None, ..turn });
        Self { turns, glide: None, is_frozen: false, ..self.clone() }
    }

    pub fn mesh(&self) -> &Mesh {
        &self.mesh.0
    }

    pub fn mesh_mut(&mut self) -> &mut Mesh {
        self.mesh.1.add_traffic(self.mesh.0.bytes());
        &mut Rc::make_mut(&mut self.mesh).0
    }

    /// Sets the center of each slot that `options` names. A missing coordinate is that of the mesh's middle.
    pub fn set_center(&mut self, coordinates: [Option<f64>; 3], options: &str) {
        let (middle, options) = (self.mesh().bounds.center(), options.to_ascii_uppercase());
        let center = DVec3::from_array(std::array::from_fn(|axis| coordinates[axis].unwrap_or(middle[axis])));
        for (turn, name) in self.turns.iter_mut().zip(["R1", "R2", "R3"]) {
            if options.contains(name) {
                turn.center = center;
            }
        }
        if options.contains('S') {
            self.scale_center = center;
        }
    }

    /// Of its animations, those that are over included.
    pub fn timings(&self) -> impl Iterator<Item = Timing> {
        let spins = self.turns.map(|turn| turn.spin.map(|spin| spin.timing));
        spins.into_iter().chain([self.glide.map(|glide| glide.timing)]).flatten()
    }

    pub fn translation_at(&self, now: Duration) -> DVec3 {
        self.glide.map_or(self.translation, |glide| glide.place_at(now))
    }

    /// From the mesh's coordinates to the scene's.
    pub fn transform(&self, now: Duration) -> DAffine3 {
        let [first, second, third] = self.turns.map(|turn| turn.transform(now));
        let mut transform = about(self.scale_center, DMat3::from_diagonal(self.scale)) * third * second * first;
        transform.translation += self.translation_at(now);
        transform
    }

    pub fn bounds(&self, now: Duration) -> Bounds {
        Bounds::around(self.mesh().bounds.corners(&self.transform(now)))
    }

    /// The point that the camera orbits.
    pub fn pivot(&self, now: Duration) -> DVec3 {
        self.transform(now).transform_point3(self.turns[0].center)
    }

    /// Whether its scale mirrors it, which makes the corners of its fronts run clockwise.
    pub fn is_mirrored(&self) -> bool {
        self.scale.element_product() < 0.0
    }
}

impl Turn {
    pub fn set(&mut self, axis: DVec3, degrees: f64) {
        (self.axis, self.degrees, self.spin) = (axis, degrees, None);
    }

    fn transform(&self, now: Duration) -> DAffine3 {
        let (axis, degrees) = self.spin.map_or((self.axis, self.degrees), |spin| (spin.axis, spin.degrees_at(now)));
        about(self.center, rotation(axis, degrees))
    }
}

fn about(center: DVec3, matrix3: DMat3) -> DAffine3 {
    DAffine3 { matrix3, translation: center - matrix3 * center }
}
