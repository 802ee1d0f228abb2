//! Reads and changes how one body moves, in a program's units.

use engine::value::Value;
use paint::Point;
use rapier2d::dynamics::RigidBody;
use rapier2d::math::Pose;

use super::simulation::{BodyId, Simulation};
use super::units::{MAX_ACCELERATION, MAX_SPEED, MAX_SPIN, capped, radians, rotation};

impl Simulation {
    pub fn set_gravity(&mut self, x: f64, y: f64) {
        let gravity = self.scale.vector(x, y, MAX_ACCELERATION);
        if std::mem::replace(&mut self.gravity, gravity) != gravity {
            self.wake_all();
        }
    }

    pub fn set_pose(&mut self, id: BodyId, centre: Point, degrees: f64) {
        let angle = radians(degrees);
        let pose = Pose::from_parts(self.scale.position(centre), rotation(angle));
        self.rigid_mut(id).set_position(pose, true);
        if let Some(body) = self.bodies.get_mut(&id) {
            body.angle = angle;
        }
    }

    pub fn set_velocity(&mut self, id: BodyId, x: f64, y: f64) {
        let velocity = self.scale.vector(x, y, MAX_SPEED);
        self.rigid_mut(id).set_linvel(velocity, true);
    }

    pub fn set_spin(&mut self, id: BodyId, degrees: f64) {
        self.rigid_mut(id).set_angvel(capped(degrees.to_radians(), MAX_SPIN), true);
    }

    pub fn push(&mut self, id: BodyId, x: f64, y: f64) {
        // That is enough to turn the greatest speed into its opposite.
        let impulse = self.scale.vector(x, y, self.rigid(id).mass() * 2.0 * MAX_SPEED);
        let rigid = self.rigid_mut(id);
        let position = rigid.translation();
        rigid.apply_impulse_at_point(impulse, position, true);
        cap_speeds(rigid);
    }

    /// Of a shape's body, or of all the links of a rope or chain.
    pub fn mass(&self, name: &Value) -> f64 {
        let weigh = |id| Some(self.rigid(id)).filter(|rigid| rigid.is_dynamic()).map_or(0.0, RigidBody::mass);
        let links = || {
            let name = name.to_text().unwrap_or_default();
            let links = self.bodies.iter().filter(|(_, body)| body.strand.as_deref() == Some(name.as_str()));
            links.fold(0.0_f32, |total, (id, _)| total + weigh(*id))
        };
        f64::from(self.find(name).map_or_else(links, weigh))
    }

    pub fn inertia(&self, id: BodyId) -> f64 {
        let rigid = self.rigid(id);
        let inertia = if rigid.is_dynamic() { rigid.mass_properties().local_mprops.principal_inertia() } else { 0.0 };
        f64::from(inertia) * self.scale.get() * self.scale.get()
    }
}

pub fn cap_speeds(rigid: &mut RigidBody) {
    let (velocity, spin) = (rigid.linvel(), rigid.angvel());
    rigid.set_linvel(velocity.clamp_length_max(MAX_SPEED), false);
    rigid.set_angvel(capped(spin.into(), MAX_SPIN), false);
}
