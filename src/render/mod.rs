//! Turns a world into frames. The real window, screenshots and tests all get theirs from here.

mod controls;
mod frame;
mod graphics;
mod layer;
mod shape;
mod turtle;

pub use frame::Frame;
pub use graphics::Renderer;
