//! Runs Small Basic 1.2 programs.

// A build without all the hosts leaves parts of the core unused.
#![cfg_attr(not(all(feature = "window", feature = "audio", feature = "studio")), allow(dead_code, unused_imports))]

mod check;
#[cfg(feature = "system")]
#[allow(clippy::disallowed_methods, reason = "the command line talks to the system")]
mod cli;
mod extract;
mod format;
#[cfg(feature = "studio")]
mod history;
mod host;
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod internals;
mod library;
mod limits;
mod machine;
mod paint;
mod render;
mod replay;
#[cfg(feature = "system")]
#[allow(clippy::disallowed_methods, reason = "examples are copied out, and lessons read in")]
mod shelf;
mod sound;
mod source;
#[cfg(feature = "studio")]
#[allow(clippy::disallowed_methods, reason = "the studio is a host")]
mod studio;
mod syntax;
#[cfg(test)]
mod testing;
mod value;
mod world;

#[cfg(feature = "system")]
pub use cli::main;
