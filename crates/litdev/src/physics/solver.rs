//! Rapier's sets, in a form that can be cloned.
//!
//! Its pipeline cannot be, and holds only workspace and caches. So each step has a new one, and a clone cannot differ.

use rapier2d::dynamics::{
    CCDSolver, ImpulseJointSet, IntegrationParameters, IslandManager, MultibodyJointSet, RigidBodyHandle, RigidBodySet,
    SoftBodySet,
};
use rapier2d::geometry::{BroadPhaseBvh, ColliderHandle, ColliderSet, NarrowPhase};
use rapier2d::math::Vector;
use rapier2d::pipeline::{ContactModificationContext, PhysicsHooks, PhysicsPipeline};

use super::units::{MAX_SPEED, TIME_STEP};

/// In metres a second.
const SLOWEST_BOUNCE: f32 = 1.0;
const MAX_OVERLAPS: usize = 50_000;

// Estimates, with what the solver's graphs and trees hold for each.
const COLLIDER_BYTES: usize = 2_000;
const JOINT_BYTES: usize = 600;
const CONTACT_BYTES: usize = 800;
const EDIT_BYTES: usize = 100;

#[derive(Clone)]
pub struct Solver {
    pub bodies: RigidBodySet,
    pub colliders: ColliderSet,
    pub joints: ImpulseJointSet,
    /// Changes since the last step, which rapier keeps in lists until the next.
    pub edits: usize,
    contacts: usize,
    islands: IslandManager,
    broad_phase: BroadPhaseBvh,
    narrow_phase: NarrowPhase,
    multibody_joints: MultibodyJointSet,
    soft_bodies: SoftBodySet,
    ccd: CCDSolver,
}

impl Solver {
    pub fn new() -> Self {
        Self {
            bodies: RigidBodySet::new(),
            colliders: ColliderSet::new(),
            joints: ImpulseJointSet::new(),
            edits: 0,
            contacts: 0,
            islands: IslandManager::new(),
            broad_phase: BroadPhaseBvh::new(),
            narrow_phase: NarrowPhase::new(),
            multibody_joints: MultibodyJointSet::new(),
            soft_bodies: SoftBodySet::new(),
            ccd: CCDSolver::new(),
        }
    }

    pub fn step(&mut self, gravity: Vector) {
        let parameters = IntegrationParameters {
            dt: TIME_STEP,
            // With one substep a body moves by its new velocity. Jointed bodies ask for more of their own.
            num_solver_iterations: 1,
            num_internal_pgs_iterations: 6,
            num_internal_stabilization_iterations: 2,
            normalized_max_linear_velocity: MAX_SPEED,
            // A recycled contact would keep the restitution of an earlier step.
            contact_recycling: false,
            ..IntegrationParameters::default()
        };
        PhysicsPipeline::new().step(
            gravity,
            &parameters,
            &mut self.islands,
            &mut self.broad_phase,
            &mut self.narrow_phase,
            &mut self.bodies,
            &mut self.colliders,
            &mut self.joints,
            &mut self.multibody_joints,
            &mut self.soft_bodies,
            &mut self.ccd,
            &BounceThreshold,
            &(),
        );
        self.edits = 0;
        self.contacts = self.narrow_phase.contact_pairs().count();
    }

    /// Its colliders and joints go with it.
    pub fn remove_body(&mut self, body: RigidBodyHandle) {
        self.edits += 1;
        self.bodies.remove(
            body,
            &mut self.islands,
            &mut self.colliders,
            &mut self.joints,
            &mut self.multibody_joints,
            &mut self.soft_bodies,
            true,
        );
    }

    pub fn remove_collider(&mut self, collider: ColliderHandle) {
        self.edits += 1;
        self.colliders.remove(collider, &mut self.islands, &mut self.bodies, &mut self.soft_bodies, true);
    }

    pub fn bytes(&self) -> usize {
        self.colliders.len() * COLLIDER_BYTES
            + self.joints.len() * JOINT_BYTES
            + self.contacts * CONTACT_BYTES
            + self.edits * EDIT_BYTES
    }

    /// Whether so many colliders lie on each other that a step would take seconds and fill the memory.
    pub fn is_overcrowded(&self) -> bool {
        if self.colliders.len().pow(2) / 2 <= MAX_OVERLAPS {
            return false;
        }
        let mut boxes = Vec::new();
        for (_, collider) in self.colliders.iter() {
            let body = collider.parent().and_then(|parent| self.bodies.get(parent));
            if let (Some(body), Some(offset)) = (body.filter(|body| body.is_enabled()), collider.position_wrt_parent())
            {
                let bounds = collider.shape().compute_aabb(&(*body.position() * *offset));
                // The broad phase pairs those that are merely near.
                boxes.push((bounds.mins - Vector::splat(0.05), bounds.maxs + Vector::splat(0.05)));
            }
        }
        boxes.sort_by(|one, other| one.0.x.total_cmp(&other.0.x));
        let mut overlaps = 0;
        for (place, (low, high)) in boxes.iter().enumerate() {
            let beside = boxes[place + 1..].iter().take_while(|other| other.0.x <= high.x);
            overlaps += beside.filter(|other| other.0.y <= high.y && other.1.y >= low.y).count();
        }
        overlaps > MAX_OVERLAPS
    }
}

/// Takes the bounce out of slow impacts, so that things come to rest.
struct BounceThreshold;

impl PhysicsHooks for BounceThreshold {
    fn modify_solver_contacts(&self, context: &mut ContactModificationContext) {
        let (bodies, handles) = (context.bodies, [context.rigid_body1, context.rigid_body2]);
        let pose = *context.colliders[context.collider1].position();
        let Some(contact) = context.rigid_mut() else { return };
        let normal = *contact.normal;
        let is_fast = contact.manifold.points.iter().any(|point| {
            let place = pose * point.local_p1;
            let [first, second] =
                handles.map(|handle| handle.map_or(Vector::ZERO, |handle| bodies[handle].velocity_at_point(place)));
            (first - second).dot(normal) >= SLOWEST_BOUNCE
        });
        if !is_fast {
            *contact.restitution = 0.0;
        }
    }
}
