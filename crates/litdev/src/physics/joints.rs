//! Makes, drives and removes joints.

use engine::value::Value;
use rapier2d::dynamics::{GenericJoint, GenericJointBuilder, ImpulseJointHandle, JointAxesMask, JointAxis};
use rapier2d::math::{Pose, Vector};

use super::simulation::{BodyId, Excess, Simulation};
use super::units::{MAX_ACCELERATION, MAX_LENGTH, MAX_SPEED, MAX_SPIN, bounded, capped, heading, rotation};
use crate::arrays::to_double;

/// Rapier has no rod, so it is a spring too stiff to be seen stretching.
const ROD_STIFFNESS: f32 = 1e6;
const ROD_DAMPING: f32 = 2e4;
/// So great that only its greatest force holds a motor back.
const MOTOR_GAIN: f32 = 1e6;
const MAX_FORCE: f32 = 1e20;
const MAX_RATIO: f32 = 1_000.0;

#[derive(Clone)]
pub struct Joint {
    pub bodies: [BodyId; 2],
    pub handle: Option<ImpulseJointHandle>,
    pub kind: JointKind,
}

#[derive(Clone, Copy)]
pub enum JointKind {
    Revolute,
    /// The axis is in the first body's coordinates.
    Prismatic {
        axis: Vector,
    },
    Line,
    Distance,
    Mouse {
        max_acceleration: f32,
        damping_ratio: f32,
    },
    Pulley {
        hooks: [Vector; 2],
        ratio: f32,
        length: f32,
    },
    Gear {
        joints: [u64; 2],
        ratio: f32,
        travel: f64,
    },
    /// A gear that had nothing to couple.
    Idle,
}

impl Simulation {
    /// Gives the new joint's name, unless there is no such kind for these bodies.
    pub fn add_joint(
        &mut self,
        bodies: [BodyId; 2],
        kind: &str,
        collides: bool,
        parameters: &[&Value],
    ) -> Result<Option<String>, Excess> {
        self.check_room(0, 1)?;
        let Some((kind, constraint)) = self.design(bodies, &kind.to_ascii_lowercase(), parameters) else {
            return Ok(None);
        };
        let handle = constraint.map(|constraint| self.constrain(bodies, constraint, collides));
        self.joints_made += 1;
        self.joints.insert(self.joints_made, Joint { bodies, handle, kind });
        Ok(Some(format!("Joint{}", self.joints_made)))
    }

    /// A free hinge with no name. The caller has checked that there is room.
    pub fn hinge(&mut self, bodies: [BodyId; 2], pivot: Vector) {
        if bodies[0] != bodies[1] {
            let hinge = self.locked(bodies, JointAxesMask::LOCKED_REVOLUTE_AXES, pivot, Vector::X);
            self.constrain(bodies, hinge, false);
        }
    }

    pub fn detach(&mut self, name: &Value) -> Option<()> {
        let handle = self.joints.remove(&joint_number(name)?)?.handle?;
        self.solver.joints.remove(handle, true);
        self.solver.edits += 1;
        Some(())
    }

    pub fn set_motor(&mut self, name: &Value, speed: f64, max_force: f64) -> Option<()> {
        let (joint, scale) = (self.joints.get(&joint_number(name)?)?, self.scale.get());
        let (axis, speed, max_force) = match joint.kind {
            JointKind::Revolute => (JointAxis::AngX, capped(speed.to_radians(), MAX_SPIN), max_force / scale / scale),
            JointKind::Prismatic { .. } | JointKind::Line => {
                (JointAxis::LinX, capped(speed / scale, MAX_SPEED), max_force / scale)
            }
            _ => return None,
        };
        let constraint = &mut self.solver.joints.get_mut(joint.handle?, true)?.data;
        constraint.set_motor_velocity(axis, speed, MOTOR_GAIN);
        constraint.set_motor_max_force(axis, bounded(max_force.abs(), 0.0, MAX_FORCE));
        constraint.motor_axes.set(JointAxesMask::from(axis), max_force != 0.0);
        self.solver.edits += 1;
        Some(())
    }

    fn design(
        &self,
        bodies: [BodyId; 2],
        kind: &str,
        parameters: &[&Value],
    ) -> Option<(JointKind, Option<GenericJoint>)> {
        if (kind == "mouse") != (bodies[0] == bodies[1]) {
            return None;
        }
        let number = |place: usize| parameters.get(place).map(|value| to_double(value));
        let [first, second] = bodies.map(|id| self.rigid(id).translation());
        let axis_or = |usual: Vector| {
            let given = number(0).zip(number(1)).map(|(x, y)| self.scale.vector(x, y, MAX_LENGTH));
            given.and_then(Vector::try_normalize).unwrap_or(usual)
        };
        let slider = |locked: JointAxesMask, pivot: Vector, axis: Vector| {
            let mut slider = self.locked(bodies, locked, pivot, axis);
            if let Some((least, greatest)) = number(2).zip(number(3)) {
                slider.set_limits(JointAxis::LinX, ordered(self.scale.length(least), self.scale.length(greatest)));
            }
            slider
        };
        Some(match kind {
            "revolute" => {
                let mut hinge = self.locked(bodies, JointAxesMask::LOCKED_REVOLUTE_AXES, first, Vector::X);
                if let Some((least, greatest)) = number(0).zip(number(1)) {
                    hinge.set_limits(JointAxis::AngX, ordered(capped(least, 1e6), capped(greatest, 1e6)));
                }
                (JointKind::Revolute, Some(hinge))
            }
            "prismatic_h" | "prismatic_v" => {
                let axis = axis_or(if kind == "prismatic_h" { Vector::X } else { Vector::Y });
                let own_axis = self.rigid(bodies[0]).rotation().inverse_transform_vector(axis);
                let constraint = slider(JointAxesMask::LOCKED_PRISMATIC_AXES, second, axis);
                (JointKind::Prismatic { axis: own_axis }, Some(constraint))
            }
            "line" => {
                let axis = axis_or((second - first).try_normalize().unwrap_or(Vector::X));
                (JointKind::Line, Some(slider(JointAxesMask::LOCKED_PIN_SLOT_AXES, (first + second) / 2.0, axis)))
            }
            "distance" => {
                let rod = between_centres().motor_position(
                    JointAxis::LinX,
                    first.distance(second),
                    ROD_STIFFNESS,
                    ROD_DAMPING,
                );
                (JointKind::Distance, Some(rod.build()))
            }
            "mouse" => {
                let max_acceleration =
                    number(0).map_or(1_000.0, |pixels| bounded(pixels / self.scale.get(), 0.0, MAX_ACCELERATION));
                let damping_ratio = number(1).map_or(0.7, |ratio| bounded(ratio, 0.0, MAX_RATIO));
                (JointKind::Mouse { max_acceleration, damping_ratio }, None)
            }
            "pulley" => {
                let ratio = number(0).map_or(1.0, |ratio| bounded(ratio, 1.0 / MAX_RATIO, MAX_RATIO));
                let bounds = self.bodies[&bodies[0]].parts.first()?.outline.shape.compute_local_aabb();
                let top = first.y.min(second.y) - 2.0 - (bounds.maxs.y - bounds.mins.y) / 4.0;
                let hooks = [Vector::new(first.x, top), Vector::new(second.x, top)];
                let length = first.y - top + ratio * (second.y - top);
                (JointKind::Pulley { hooks, ratio, length }, Some(slack_tether()))
            }
            "gear" => {
                let ratio = number(0).map_or(1.0, |ratio| capped(ratio, MAX_RATIO));
                let gear = self.gear(bodies, ratio, parameters.get(1..3));
                gear.map_or((JointKind::Idle, None), |gear| (gear, Some(slack_tether())))
            }
            _ => return None,
        })
    }

    fn gear(&self, bodies: [BodyId; 2], ratio: f32, names: Option<&[&Value]>) -> Option<JointKind> {
        let choose = |side: usize| match names {
            Some(names) => joint_number(names[side]),
            None => self.joints.iter().rev().find_map(|(number, joint)| {
                let can_drive = matches!(joint.kind, JointKind::Revolute | JointKind::Prismatic { .. });
                (can_drive && joint.bodies.contains(&bodies[side])).then_some(*number)
            }),
        };
        let joints = [choose(0)?, choose(1)?];
        Some(JointKind::Gear { joints, ratio, travel: self.gear_travel(joints, ratio)?.0 })
    }

    /// A joint whose frame is now at `pivot` and points along `axis`.
    fn locked(&self, bodies: [BodyId; 2], axes: JointAxesMask, pivot: Vector, axis: Vector) -> GenericJoint {
        let frame = Pose::from_parts(pivot, rotation(heading(axis)));
        let [first, second] = bodies.map(|id| self.rigid(id).position().inv_mul(&frame));
        GenericJointBuilder::new(axes).local_frame1(first).local_frame2(second).build()
    }

    fn constrain(&mut self, bodies: [BodyId; 2], mut constraint: GenericJoint, collides: bool) -> ImpulseJointHandle {
        constraint.set_contacts_enabled(collides);
        let [first, second] = bodies.map(|id| self.bodies[&id].handle);
        self.solver.joints.insert(first, second, constraint, true)
    }
}

fn between_centres() -> GenericJointBuilder {
    GenericJointBuilder::new(JointAxesMask::empty()).coupled_axes(JointAxesMask::LIN_AXES)
}

/// It never pulls, but makes two bodies sleep and wake together, and can keep them from colliding.
fn slack_tether() -> GenericJoint {
    between_centres().limits(JointAxis::LinX, [0.0, 4.0 * MAX_LENGTH]).build()
}

fn ordered(one: f32, other: f32) -> [f32; 2] {
    [one.min(other), one.max(other)]
}

fn joint_number(name: &Value) -> Option<u64> {
    let name = name.to_text().ok()?;
    name.strip_prefix("Joint").filter(|digits| !digits.starts_with(['0', '+']))?.parse().ok()
}
