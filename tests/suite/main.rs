//! Tests that run the `sbrun` command.

#![allow(
    clippy::disallowed_methods,
    clippy::disallowed_macros,
    clippy::disallowed_types,
    clippy::unwrap_used,
    reason = "these tests drive a real system"
)]

#[cfg(target_os = "linux")]
mod audio;
mod class;
mod command;
mod confinement;
mod conformance;
mod desktop;
mod encodings;
mod files;
mod folder;
mod games;
#[cfg(unix)]
mod hangup;
mod language;
mod levels;
mod limits;
mod memory;
mod network;
mod released;
mod share;
mod studio;
mod target;
mod terminal;
mod translations;
