//! The graphics window as a whole.

mod capture;
pub mod closing;
mod flood_fill;
mod graphics_window;
mod keys;
mod reposition;
mod scroll_bars;
pub mod scrolling;
mod utilities;

pub use graphics_window::set_background;

use crate::library::Object;

pub fn objects() -> Vec<Object> {
    vec![graphics_window::LDGraphicsWindow::OBJECT, scroll_bars::LDScrollBars::OBJECT, utilities::LDUtilities::OBJECT]
}
