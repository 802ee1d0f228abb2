//! Replay scripts: reading, writing, playing and recording them. Nothing here knows about windows.

mod expect;
mod journal;
mod playback;
mod player;
mod read;
mod script;
#[cfg(test)]
mod tests;
mod time;
mod words;
mod write;

pub use expect::to_image;
pub(crate) use expect::to_png;
pub use journal::Journal;
pub(crate) use journal::RecordingHost;
pub use playback::{Replay, ReplayError};
pub use player::{Pictures, Player};
pub use read::{ScriptError, Seed};
pub use script::{Expectation, Moment, Script, ScriptCommand};
#[cfg(feature = "teaching")]
pub(crate) use {journal::run_to, playback::COMMAND_COST};
