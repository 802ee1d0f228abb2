//! Runs Small Basic 1.2 programs.
//!
//! [`main`] is the whole public interface. The crates behind it promise nothing.

#![allow(
    clippy::disallowed_methods,
    clippy::disallowed_macros,
    clippy::disallowed_types,
    reason = "the command line talks to the system"
)]

#[cfg(feature = "system")]
mod cli;
#[cfg(feature = "studio")]
mod studio;

#[cfg(feature = "system")]
pub use cli::main;
