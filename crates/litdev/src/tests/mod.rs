//! Programs that are played from their text, and what their authors would see.

#![allow(clippy::disallowed_methods, reason = "tests read the project's files")]

mod absent;
mod call;
mod cases;
mod controls;
mod data;
mod drawings;
mod effects;
mod images;
mod manual;
mod odd_values;
mod physics;
mod shapes;
mod system;
mod table;
mod testing;
mod view3d;
mod window;
mod windows;
