//! Runs a program: its files, replays, history, lessons and marking.

#[allow(clippy::disallowed_methods, reason = "examples are copied out, and lessons read in")]
pub mod content;
pub mod history;
pub mod replay;
#[allow(clippy::disallowed_methods, reason = "this is where the system is allowed in")]
pub mod system;
#[cfg(test)]
mod testing;
#[cfg(test)]
mod tests;
