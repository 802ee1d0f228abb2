//! The world of bodies: what is in it, and how things enter and leave.
//!
//! A handle is forgotten in the call that removes its body, so the solver never sees a stale one.

use std::collections::BTreeMap;
use std::fmt;
use std::rc::Rc;

use engine::limits::{MemoryCharge, MemoryMeter};
use engine::value::Value;
use engine::world::graphics::ShapeName;
use paint::{Point, Vec2};
use rapier2d::dynamics::{RigidBody, RigidBodyBuilder, RigidBodyHandle, RigidBodyType};
use rapier2d::geometry::{ColliderHandle, SharedShape};
use rapier2d::math::{Pose, Vector};

use super::joints::Joint;
use super::outline::{MAX_CORNERS, Material, Outline};
use super::solver::Solver;
use super::units::{Scale, rotation};

/// Anchors, links and each member of a group count.
pub const MAX_PARTS: usize = 2_000;
pub const MAX_JOINTS: usize = 4_000;
pub const MAX_RAYS: usize = 3_600;
/// The world's ends on both axes, in metres.
pub const WORLD: [f32; 2] = [-100.0, 300.0];

/// Counts up, so that the newest body has the greatest.
pub type BodyId = u64;

#[derive(Clone)]
pub struct Simulation {
    pub solver: Solver,
    pub bodies: BTreeMap<BodyId, Body>,
    /// Those that have a name, by its number.
    pub joints: BTreeMap<u64, Joint>,
    pub joints_made: u64,
    /// By [`super::ropes::Strand`].
    pub strands_made: [u64; 2],
    pub walls: Vec<RigidBodyHandle>,
    pub gravity: Vector,
    pub scale: Scale,
    /// In pixels.
    pub pan: Vec2,
    pub images_are_circles: bool,
    pub rope_color: Value,
    bodies_made: BodyId,
    charge: MemoryCharge,
}

#[derive(Clone)]
pub struct Body {
    pub handle: RigidBodyHandle,
    /// Never empty. A group has several.
    pub parts: Vec<Part>,
    /// In radians, with the whole turns that the solver drops.
    pub angle: f64,
    /// The share of its velocity and of its spin that it keeps at each step.
    pub retention: [f32; 2],
    pub is_tire: bool,
    /// A tire's forward force and the torque, for the next step.
    pub thrust: f64,
    pub torque: f64,
    /// The rope or chain that it is a link of.
    pub strand: Option<Rc<str>>,
}

/// One shape of a body.
#[derive(Clone)]
pub struct Part {
    pub name: ShapeName,
    pub outline: Outline,
    pub material: Material,
    /// From the body's position, before it is turned.
    pub offset: Vector,
    collider: ColliderHandle,
}

pub struct NewBody {
    pub name: ShapeName,
    pub outline: Outline,
    pub material: Material,
    pub kind: RigidBodyType,
    pub position: Vector,
    pub angle: f64,
}

/// Where a shape is to be shown, in the window's pixels.
pub struct Placement {
    pub name: ShapeName,
    pub pivot: Point,
    pub centre: Point,
    pub degrees: f64,
}

/// What there would be too many of.
#[derive(Clone, Copy)]
pub enum Excess {
    Parts,
    Joints,
    Corners,
    Rays,
    Overlaps,
}

impl Simulation {
    pub fn new(scale: Scale, window: (u32, u32), meter: &MemoryMeter) -> Self {
        let mut simulation = Self {
            solver: Solver::new(),
            bodies: BTreeMap::new(),
            joints: BTreeMap::new(),
            joints_made: 0,
            strands_made: [0; 2],
            walls: Vec::new(),
            gravity: Vector::new(0.0, 10.0),
            scale,
            pan: Vec2::ZERO,
            images_are_circles: false,
            rope_color: "#ffaa9955".into(),
            bodies_made: 0,
            charge: meter.charge(0),
        };
        simulation.wall_in(window);
        simulation
    }

    pub fn bytes(&self) -> usize {
        self.solver.bytes() + self.joints.len() * size_of::<Joint>()
    }

    pub fn update_charge(&self) {
        self.charge.set(self.bytes());
    }

    /// The oldest body that this shape is part of.
    pub fn find(&self, shape: &Value) -> Option<BodyId> {
        let name = shape_name(shape)?;
        self.bodies.iter().find(|(_, body)| body.parts.iter().any(|part| part.name == name)).map(|(id, _)| *id)
    }

    pub fn rigid(&self, id: BodyId) -> &RigidBody {
        &self.solver.bodies[self.bodies[&id].handle]
    }

    pub fn rigid_mut(&mut self, id: BodyId) -> &mut RigidBody {
        let handle = self.bodies[&id].handle;
        &mut self.solver.bodies[handle]
    }

    pub fn check_room(&self, parts: usize, joints: usize) -> Result<(), Excess> {
        let named_only = self.joints.values().filter(|joint| joint.handle.is_none()).count();
        if self.solver.colliders.len() - self.walls.len() + parts > MAX_PARTS {
            Err(Excess::Parts)
        } else if self.solver.joints.len() + named_only + joints > MAX_JOINTS {
            Err(Excess::Joints)
        } else {
            Ok(())
        }
    }

    /// The caller has checked that there is room.
    pub fn add(&mut self, new: NewBody) -> BodyId {
        let NewBody { name, outline, material, kind, position, angle } = new;
        let pose = Pose::from_parts(position, rotation(angle));
        let mut rigid = RigidBodyBuilder::new(kind).pose(pose).allow_fast_rotation(true).build();
        rigid.activation_mut().normalized_linear_threshold = 0.01;
        rigid.activation_mut().angular_threshold = 0.0111;
        let handle = self.solver.bodies.insert(rigid);
        let parts = vec![self.attach(handle, name, outline, material, Vector::ZERO)];
        let body =
            Body { handle, parts, angle, retention: [1.0; 2], is_tire: false, thrust: 0.0, torque: 0.0, strand: None };
        self.bodies_made += 1;
        self.bodies.insert(self.bodies_made, body);
        self.bodies_made
    }

    /// Takes a shape out of its body, and gives its name if it was in one.
    pub fn remove_part(&mut self, shape: &Value) -> Option<ShapeName> {
        let (id, name) = (self.find(shape)?, shape_name(shape)?);
        let body = self.bodies.get_mut(&id)?;
        if body.parts.len() == 1 {
            self.remove(id);
        } else {
            let place = body.parts.iter().position(|part| part.name == name)?;
            let (handle, part) = (body.handle, body.parts.remove(place));
            self.solver.remove_collider(part.collider);
            self.weigh(handle);
        }
        Some(name)
    }

    /// Makes the parts of one body parts of another.
    pub fn group(&mut self, guest: BodyId, host: BodyId) -> Option<()> {
        if guest == host {
            return None;
        }
        let shift = self.rigid(guest).translation() - self.rigid(host).translation();
        let handle = self.bodies[&host].handle;
        self.rigid_mut(host).set_body_type(RigidBodyType::Dynamic, true);
        for Part { name, outline, material, offset, .. } in self.remove(guest)?.parts {
            let part = self.attach(handle, name, outline, material, offset + shift);
            self.bodies.get_mut(&host)?.parts.push(part);
        }
        Some(())
    }

    pub fn wall_in(&mut self, window: (u32, u32)) {
        self.set_walls([0.0, window.0.into(), 0.0, window.1.into()], window);
    }

    /// Puts the walls' inner faces at these pixels. One that is outside the window is left out.
    pub fn set_walls(&mut self, [left, right, top, bottom]: [f64; 4], (width, height): (u32, u32)) {
        const TOLERANCE: f64 = 0.001;
        for wall in std::mem::take(&mut self.walls) {
            self.solver.remove_body(wall);
        }
        let (middle, reach) = ((WORLD[0] + WORLD[1]) / 2.0, (WORLD[1] - WORLD[0]) / 2.0);
        let walls = [
            (left >= -TOLERANCE, left, Vector::NEG_X),
            (right <= f64::from(width) + TOLERANCE, right, Vector::X),
            (top >= -TOLERANCE, top, Vector::NEG_Y),
            (bottom <= f64::from(height) + TOLERANCE, bottom, Vector::Y),
        ];
        for (_, face, outward) in walls.into_iter().filter(|(stands, ..)| *stands) {
            let (across, along) = (outward.abs(), outward.perp().abs());
            let position = across * self.scale.length(face) + outward * 0.5 + along * middle;
            let half = across * 0.5 + along * reach;
            let wall = self.solver.bodies.insert(RigidBodyBuilder::fixed().translation(position).build());
            let collider = Material::WALL.collider(SharedShape::cuboid(half.x, half.y)).build();
            self.solver.colliders.insert_with_parent(collider, wall, &mut self.solver.bodies);
            self.walls.push(wall);
        }
        self.wake_all();
    }

    pub fn wake_all(&mut self) {
        for body in self.bodies.values() {
            if self.solver.bodies[body.handle].is_dynamic() {
                self.solver.bodies[body.handle].wake_up(true);
            }
        }
    }

    pub fn placements(&self) -> Vec<Placement> {
        let mut placements = Vec::new();
        for body in self.bodies.values() {
            let pose = *self.solver.bodies[body.handle].position();
            placements.extend(body.parts.iter().map(|part| Placement {
                name: part.name,
                pivot: part.outline.pivot,
                centre: self.scale.pixels(pose * part.offset) - self.pan,
                degrees: body.angle.to_degrees(),
            }));
        }
        placements
    }

    fn attach(
        &mut self,
        body: RigidBodyHandle,
        name: ShapeName,
        outline: Outline,
        material: Material,
        offset: Vector,
    ) -> Part {
        let collider = material.collider(outline.shape.clone()).translation(offset).build();
        let collider = self.solver.colliders.insert_with_parent(collider, body, &mut self.solver.bodies);
        self.weigh(body);
        Part { name, outline, material, offset, collider }
    }

    /// The solver would wait for the next step, but a program may ask for the mass before that.
    fn weigh(&mut self, body: RigidBodyHandle) {
        self.solver.bodies[body].recompute_mass_properties_from_colliders(&self.solver.colliders);
    }

    fn remove(&mut self, id: BodyId) -> Option<Body> {
        let body = self.bodies.remove(&id)?;
        self.joints.retain(|_, joint| !joint.bodies.contains(&id));
        self.solver.remove_body(body.handle);
        Some(body)
    }
}

impl fmt::Display for Excess {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Parts => write!(f, "The physics world has room for only {MAX_PARTS} shapes."),
            Self::Joints => write!(f, "The physics world has room for only {MAX_JOINTS} joints."),
            Self::Corners => write!(f, "A polygon can have at most {MAX_CORNERS} corners here."),
            Self::Rays => write!(f, "I can look in at most {MAX_RAYS} directions at once."),
            Self::Overlaps => f.write_str("Too many shapes lie on top of each other. Spread them out first."),
        }
    }
}

fn shape_name(shape: &Value) -> Option<ShapeName> {
    shape.with_units(ShapeName::parse).ok().flatten()
}
