//! Makes a check from a teacher's own plays, and finds out what it would let through.

mod answer;
mod contrast;
mod formula;
mod proposal;
mod rehearsal;
#[cfg(test)]
mod tests;
mod weakness;
mod wording;

pub use proposal::{Proposal, Proposing, propose};
pub use weakness::{Probing, find_weaknesses};
