//! The joints that rapier lacks. Mouse, pulley and gear are impulses, given just before each step.

use std::f32::consts::TAU;

use rapier2d::dynamics::RigidBody;
use rapier2d::math::Vector;

use super::joints::JointKind;
use super::motion::cap_speeds;
use super::simulation::{BodyId, Simulation};
use super::step::{is_awake, is_free};
use super::units::{MAX_SPEED, MAX_SPIN, TIME_STEP, capped};

/// In hertz.
const MOUSE_FREQUENCY: f32 = 5.0;
/// The share of its error that a pulley or gear makes up in one step.
const CORRECTION: f64 = 0.2;
/// Lets a train of gears agree.
const PASSES: usize = 4;

/// How fast one body's velocity and spin change a length or a travel.
#[derive(Clone, Copy)]
pub struct Term {
    body: BodyId,
    linear: Vector,
    angular: f32,
}

/// Asks that its terms add up to `rate`, or to no more than that if it can go slack.
struct Constraint {
    terms: Vec<Term>,
    rate: f64,
    can_go_slack: bool,
}

impl Simulation {
    pub fn apply_couplings(&mut self, mouse: Vector) {
        let (mut constraints, mut pulls) = (Vec::new(), Vec::new());
        for joint in self.joints.values() {
            match joint.kind {
                JointKind::Mouse { max_acceleration, damping_ratio } => {
                    pulls.push((joint.bodies[0], max_acceleration, damping_ratio));
                }
                JointKind::Pulley { hooks, ratio, length } => {
                    constraints.push(self.pulley(joint.bodies, hooks, ratio, length));
                }
                JointKind::Gear { joints, ratio, travel } => {
                    if let Some((present, terms)) = self.gear_travel(joints, ratio) {
                        let rate = (travel - present) * CORRECTION / f64::from(TIME_STEP);
                        constraints.push(Constraint { terms, rate, can_go_slack: false });
                    }
                }
                _ => {}
            }
        }
        for (body, max_acceleration, damping_ratio) in pulls {
            self.pull(body, mouse, max_acceleration, damping_ratio);
        }
        for _ in 0..PASSES {
            for constraint in &constraints {
                self.satisfy(constraint);
            }
        }
    }

    /// The first joint's travel plus `ratio` times the second's, if both are there and of a kind that has one.
    pub fn gear_travel(&self, joints: [u64; 2], ratio: f32) -> Option<(f64, Vec<Term>)> {
        let (mut total, mut terms) = (0.0, Vec::<Term>::new());
        for (number, weight) in [(joints[0], 1.0), (joints[1], ratio)] {
            let joint = self.joints.get(&number)?;
            let [first, second] = joint.bodies;
            let (travel, linear, angular) = match joint.kind {
                JointKind::Revolute => (self.bodies[&second].angle - self.bodies[&first].angle, Vector::ZERO, 1.0_f32),
                JointKind::Prismatic { axis } => {
                    let axis = *self.rigid(first).rotation() * axis;
                    let span = self.rigid(second).translation() - self.rigid(first).translation();
                    (f64::from(span.dot(axis)), axis, 0.0)
                }
                _ => return None,
            };
            total += travel * f64::from(weight);
            for (body, weight) in [(first, -weight), (second, weight)] {
                let (linear, angular) = (linear * weight, angular * weight);
                match terms.iter().position(|term| term.body == body) {
                    Some(place) => {
                        terms[place].linear += linear;
                        terms[place].angular += angular;
                    }
                    None => terms.push(Term { body, linear, angular }),
                }
            }
        }
        Some((total, terms))
    }

    fn pulley(&self, bodies: [BodyId; 2], hooks: [Vector; 2], ratio: f32, length: f32) -> Constraint {
        let (mut slack, mut terms) = (f64::from(length), Vec::new());
        for (body, hook, weight) in [(bodies[0], hooks[0], 1.0), (bodies[1], hooks[1], ratio)] {
            let cord = self.rigid(body).translation() - hook;
            slack -= f64::from(cord.length() * weight);
            terms.push(Term { body, linear: cord.normalize_or_zero() * weight, angular: 0.0 });
        }
        let rate = slack.max(slack * CORRECTION) / f64::from(TIME_STEP);
        Constraint { terms, rate, can_go_slack: true }
    }

    /// A spring solved for the end of the step, which is stable however stiff it is.
    fn pull(&mut self, body: BodyId, target: Vector, max_acceleration: f32, damping_ratio: f32) {
        let rigid = self.rigid(body);
        if !is_free(rigid) {
            return;
        }
        let frequency = TAU * MOUSE_FREQUENCY;
        let stiffness = frequency * frequency;
        let drag = 2.0 * damping_ratio * frequency + stiffness * TIME_STEP;
        let spring = (target - rigid.translation()) * stiffness - self.coming_velocity(rigid) * drag;
        let acceleration = (spring / (1.0 + drag * TIME_STEP)).clamp_length_max(max_acceleration);
        let velocity = rigid.linvel() + acceleration * TIME_STEP;
        self.rigid_mut(body).set_linvel(velocity, true);
    }

    fn satisfy(&mut self, constraint: &Constraint) {
        let (mut excess, mut compliance) = (-constraint.rate, 0.0);
        let mut responses = Vec::new();
        for &Term { body, linear, angular } in &constraint.terms {
            let rigid = self.rigid(body);
            if is_awake(rigid) {
                let mass = &rigid.mass_properties().local_mprops;
                let (push, twist) = (linear * mass.inv_mass, angular * mass.inv_principal_inertia);
                excess += f64::from(linear.dot(self.coming_velocity(rigid)) + angular * rigid.angvel());
                compliance += f64::from(linear.dot(push) + angular * twist);
                responses.push((body, push, twist));
            }
        }
        if compliance <= 0.0 || (constraint.can_go_slack && excess < 0.0) {
            return;
        }
        let impulse = -excess / compliance;
        for (body, push, twist) in responses {
            let [x, y] = [push.x, push.y].map(|part| capped(f64::from(part) * impulse, 2.0 * MAX_SPEED));
            let rigid = self.rigid_mut(body);
            let (velocity, spin) = (rigid.linvel(), rigid.angvel());
            rigid.set_linvel(velocity + Vector::new(x, y), false);
            rigid.set_angvel(spin + capped(f64::from(twist) * impulse, 2.0 * MAX_SPIN), false);
            cap_speeds(rigid);
        }
    }

    /// With the gravity that the solver is about to add.
    fn coming_velocity(&self, rigid: &RigidBody) -> Vector {
        rigid.linvel() + self.gravity * (rigid.gravity_scale() * TIME_STEP)
    }
}
