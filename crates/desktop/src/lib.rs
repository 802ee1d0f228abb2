//! Runs a program on a desktop: the real disk, network, terminal, windows and speaker.

#![allow(clippy::disallowed_methods, reason = "this is where the system is allowed in")]

mod association;
pub mod console_backend;
pub mod fonts;
mod interrupt;
pub mod runner;
mod terminal;
#[cfg_attr(not(feature = "window"), path = "no_desktop.rs")]
mod window;

pub use association::associate;
pub use window::{NoDisplay, show_message};
