//! Turns a world into frames. The real window, screenshots and tests all get theirs from here.

mod capture;
mod console;
mod controls;
mod deadline;
mod effects;
mod frame;
mod graphics;
mod ground;
mod layer;
mod overlays;
mod shape;
#[cfg(test)]
mod tests;
mod turtle;

pub use capture::capture;
pub use console::ConsoleRenderer;
pub use controls::{paint_button, paint_caption, paint_text_box};
pub use frame::Frame;
pub use frame::compose;
pub use graphics::Renderer;
pub use turtle::SKIN as TURTLE_SKIN;
