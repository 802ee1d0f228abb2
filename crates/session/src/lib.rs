//! Runs a program: its files, replays, history, pacing, lessons and marking.
//!
//! Nothing here reaches a system. A front end passes in the files, network, speaker and time, and
//! whatever takes long is a [`task::Task`] that it drives.

#[cfg(feature = "teaching")]
pub mod authoring;
pub mod bundle;
pub mod content;
mod error;
pub mod files;
pub mod hand_in;
#[cfg(feature = "teaching")]
pub mod history;
pub mod host;
pub mod language;
pub mod load;
pub mod marking;
pub mod pacing;
pub mod replay;
pub mod sandbox;
pub mod share;
pub mod sound;
pub mod task;
#[cfg(any(test, feature = "testing"))]
pub mod testing;
#[cfg(test)]
mod tests;

pub use error::RunError;
