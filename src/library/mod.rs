//! Small Basic's objects, one to a file.
//!
//! Each member is declared once, as a function inside an `#[object]` block. The checker, the
//! studio's completion, the manual and the coverage tests all read the table that this builds.

mod context;
mod convert;
mod event;
mod fault;
mod math;
mod member;
mod timer;

pub use context::{Context, Pause};
pub use convert::{Argument, Reply};
pub use event::Event;
pub use fault::Fault;
pub use member::{Callable, Kind, Member, Object};
use sbrun_macros::object;

pub static OBJECTS: &[&Object] = &[&math::Math::OBJECT, &timer::Timer::OBJECT];

pub fn find_object(name: &str) -> Option<&'static Object> {
    OBJECTS
        .iter()
        .copied()
        .find(|object| object.name.eq_ignore_ascii_case(name))
}
