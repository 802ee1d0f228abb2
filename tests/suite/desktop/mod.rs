//! Real windows, with real clicks and keys.
#![cfg(all(target_os = "linux", feature = "window"))]

mod games;
mod input;
mod input_method;
#[cfg(feature = "litdev")]
mod litdev;
mod monitors;
mod stage;
#[cfg(feature = "studio")]
mod studio;
mod windows;
mod wine;
