//! `LDPhysics`: rigid bodies that move shapes.

mod couplings;
mod joints;
mod motion;
mod object;
mod outline;
mod queries;
mod ropes;
mod simulation;
mod solver;
mod stage;
mod state;
mod step;
mod units;

use crate::library::Object;

pub fn objects() -> Vec<Object> {
    vec![object::LDPhysics::OBJECT]
}
