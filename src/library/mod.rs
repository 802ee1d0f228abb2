//! Small Basic's objects, one to a file.
//!
//! Each member is declared once, as a function inside an `#[object]` block. The checker, the
//! studio's completion, the manual and the coverage tests all read the table that this builds.

mod context;
mod controls;
mod convert;
mod desktop;
mod event;
mod fault;
mod graphics;
mod graphics_window;
mod image_list;
mod math;
mod member;
mod mouse;
mod shapes;
mod timer;
mod turtle;

pub use context::{Context, Pause};
pub use convert::{Argument, Reply};
pub use event::Event;
pub use fault::Fault;
pub use member::{Callable, Kind, Member, Object};
use sbrun_macros::object;

pub static OBJECTS: &[&Object] = &[
    &controls::Controls::OBJECT,
    &desktop::Desktop::OBJECT,
    &graphics_window::GraphicsWindow::OBJECT,
    &image_list::ImageList::OBJECT,
    &math::Math::OBJECT,
    &mouse::Mouse::OBJECT,
    &shapes::Shapes::OBJECT,
    &timer::Timer::OBJECT,
    &turtle::Turtle::OBJECT,
];

pub fn find_object(name: &str) -> Option<&'static Object> {
    OBJECTS
        .iter()
        .copied()
        .find(|object| object.name.eq_ignore_ascii_case(name))
}
