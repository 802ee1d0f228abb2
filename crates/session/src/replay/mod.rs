//! Replay scripts: reading, writing, playing and recording them. Nothing here knows about windows.

mod expect;
mod journal;
mod player;
mod read;
mod script;
mod session;
#[cfg(test)]
mod tests;
mod words;
mod write;

pub use expect::to_image;
pub use journal::{Journal, run_to};
pub use player::{Pictures, Player, ReplayError};
pub use read::Seed;
pub use script::{Command, Expectation, Moment, Script};
pub use session::{RunState, Session};
