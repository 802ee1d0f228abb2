//! Runs Small Basic 1.2 programs.

mod check;
#[cfg(feature = "system")]
#[allow(
    clippy::disallowed_methods,
    reason = "the command line talks to the system"
)]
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
mod sound;
mod source;
mod syntax;
#[cfg(test)]
mod testing;
mod value;
mod world;

#[cfg(feature = "system")]
pub use cli::main;
