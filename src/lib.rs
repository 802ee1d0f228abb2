//! Runs Small Basic 1.2 programs.

mod check;
mod extract;
mod format;
mod host;
mod library;
mod limits;
mod paint;
mod render;
mod sound;
mod source;
mod syntax;
mod value;
mod world;
#[cfg(feature = "system")]
#[allow(clippy::disallowed_methods, reason = "the command line talks to the system")]
mod cli;
mod machine;
mod replay;

#[cfg(feature = "system")]
pub use cli::main;
