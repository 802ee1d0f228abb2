//! Replay scripts: reading, writing, playing and recording them. Nothing here knows about windows.

#[cfg(feature = "system")]
mod expect;
mod journal;
#[cfg(feature = "system")]
mod player;
mod read;
mod script;
mod session;
#[cfg(test)]
mod tests;
mod words;
mod write;

#[cfg(feature = "system")]
pub use expect::to_image;
pub use journal::{Journal, run_to};
#[cfg(feature = "system")]
pub use player::{Pictures, Player, Trouble};
pub use read::Seed;
pub use script::{Command, Expectation, Moment, Script};
pub use session::{Need, Session};
