//! One step of time, with what rapier does not do or does differently: damping, tires and the world's end.

use std::f64::consts::TAU;

use paint::Point;
use rapier2d::dynamics::RigidBody;
use rapier2d::math::Vector;

use super::motion::cap_speeds;
use super::simulation::{Body, Excess, Simulation, WORLD};
use super::units::{MAX_SPEED, MAX_SPIN, TIME_STEP, capped, heading};

/// Extra substeps, without which joints stretch.
const JOINT_SUBSTEPS: usize = 3;
const LINK_SUBSTEPS: usize = 7;

/// The greatest sideways impulse of a tire in one step.
const TIRE_GRIP: f32 = 3.0;
/// The shares of its forward speed and of its spin that a tire loses in a second.
const TIRE_DRAG: f32 = 0.05;
const TIRE_SPIN_DRAG: f32 = 0.5;

impl Simulation {
    /// `mouse` is in the window's pixels.
    pub fn step(&mut self, mouse: Point) -> Result<(), Excess> {
        if self.solver.is_overcrowded() {
            return Err(Excess::Overlaps);
        }
        for body in self.bodies.values_mut() {
            if is_free(&self.solver.bodies[body.handle]) {
                let is_jointed = self.solver.joints.attached_joints(body.handle).next().is_some();
                let substeps = if body.strand.is_some() { LINK_SUBSTEPS } else { JOINT_SUBSTEPS };
                let rigid = &mut self.solver.bodies[body.handle];
                rigid.set_additional_solver_iterations(if is_jointed { substeps } else { 0 });
                body.accelerate(rigid);
            }
            (body.thrust, body.torque) = (0.0, 0.0);
        }
        self.apply_couplings(self.scale.position(mouse));
        self.solver.step(self.gravity);
        for body in self.bodies.values_mut() {
            if is_awake(&self.solver.bodies[body.handle]) {
                body.follow(&mut self.solver.bodies[body.handle]);
            }
        }
        Ok(())
    }
}

impl Body {
    fn accelerate(&self, rigid: &mut RigidBody) {
        if self.thrust != 0.0 || self.torque != 0.0 {
            rigid.wake_up(true);
        }
        let (mut velocity, mut spin) = (rigid.linvel(), rigid.angvel());
        let inverse_mass = rigid.mass_properties().local_mprops.inv_mass;
        let inverse_inertia = rigid.mass_properties().local_mprops.inv_principal_inertia;
        if self.is_tire {
            let (forward, sideways) = (*rigid.rotation() * Vector::NEG_Y, *rigid.rotation() * Vector::X);
            velocity -= sideways * capped(velocity.dot(sideways).into(), TIRE_GRIP * inverse_mass);
            velocity -= forward * (velocity.dot(forward) * TIRE_DRAG * TIME_STEP);
            velocity += forward * capped(self.thrust * f64::from(inverse_mass * TIME_STEP), 2.0 * MAX_SPEED);
            spin *= 1.0 - TIRE_SPIN_DRAG * TIME_STEP;
        }
        spin += capped(self.torque * f64::from(inverse_inertia * TIME_STEP), 2.0 * MAX_SPIN);
        // The gravity that the solver is about to add is damped too.
        rigid.set_gravity_scale(self.retention[0], true);
        rigid.set_linvel(velocity * self.retention[0], false);
        rigid.set_angvel(spin * self.retention[1], false);
        cap_speeds(rigid);
    }

    fn follow(&mut self, rigid: &mut RigidBody) {
        cap_speeds(rigid);
        let within_turn = heading(*rigid.rotation() * Vector::X);
        let expected = self.angle + f64::from(rigid.angvel() * TIME_STEP);
        self.angle = within_turn + TAU * ((expected - within_turn) / TAU).round();
        let position = rigid.translation();
        if position.min_element() < WORLD[0] || position.max_element() > WORLD[1] {
            rigid.set_linvel(Vector::ZERO, false);
            rigid.set_angvel(0.0, false);
            rigid.set_enabled(false);
        }
    }
}

/// Whether it is neither fixed nor frozen.
pub fn is_free(rigid: &RigidBody) -> bool {
    rigid.is_dynamic() && rigid.is_enabled()
}

pub fn is_awake(rigid: &RigidBody) -> bool {
    is_free(rigid) && !rigid.is_sleeping()
}
