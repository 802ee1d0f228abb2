//! Replay scripts: reading, writing, playing and recording them. Nothing here knows about windows.

mod expect;
mod journal;
pub(crate) mod likeness;
pub(crate) mod loose;
mod pictures;
mod playback;
mod player;
mod read;
mod read_checks;
mod resemble;
mod script;
pub(crate) mod template;
#[cfg(test)]
mod tests;
mod time;
mod words;
mod write;

pub use expect::to_image;
pub(crate) use expect::to_png;
pub(crate) use journal::RecordingHost;
#[cfg(feature = "teaching")]
pub(crate) use journal::run_to;
pub use journal::{Journal, MAX_JOURNAL_BYTES};
pub use likeness::Layers;
pub use pictures::Pictures;
pub use playback::{Replay, ReplayError};
pub use player::Player;
pub use read::{MOST_MARKS, ScriptError, Seed};
pub use script::{Case, Expectation, Moment, OwnPictures, Script, ScriptCommand, ScriptLine, TextPlace};
pub use template::{KeptNumbers, Template};
