//! Replay scripts: reading, writing, playing and recording them. Nothing here knows about windows.

mod expect;
mod journal;
mod pictures;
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
pub(crate) use journal::RecordingHost;
pub use journal::{Journal, MAX_JOURNAL_BYTES};
pub use pictures::Pictures;
pub use playback::{Replay, ReplayError};
pub use player::Player;
pub use read::{ScriptError, Seed};
pub use script::{Expectation, Moment, Script, ScriptCommand};
#[cfg(feature = "teaching")]
pub(crate) use {journal::run_to, playback::COMMAND_COST};
