//! Real windows, with real clicks and keys.
#![cfg(all(target_os = "linux", feature = "window"))]
#![allow(
    clippy::disallowed_methods,
    clippy::unwrap_used,
    reason = "these tests drive a real system"
)]

mod games;
mod input;
mod stage;
mod windows;
