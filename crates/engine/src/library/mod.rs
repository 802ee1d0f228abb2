//! Small Basic's objects, one to a file.
//!
//! Each member is declared once, as a function inside an `#[object]` block. The checker, the
//! studio's completion, the manual and the coverage tests all read the table that this builds.

mod array;
mod call_site;
pub mod clock;
mod context;
mod controls;
mod convert;
mod desktop;
mod dictionary;
mod extension;
mod fault;
mod file;
mod flickr;
pub mod graphics;
mod graphics_window;
mod image_list;
mod machine_request;
mod math;
mod member;
mod mouse;
mod network;
mod program;
mod result;
mod shapes;
pub mod snippets;
mod sound;
mod stack;
mod text;
pub mod text_window;
mod timer;
mod turtle;

pub use call_site::CallSite;
pub use context::{Context, Pause};
pub use convert::{Argument, IntoResult};
pub use extension::{Absence, Extension, extension};
pub use fault::Fault;
pub use machine_request::{MachineAnswer, MachineRequest, SubCall, SubOutcome};
use member::run_apart;
pub use member::{Callable, Effects, Member, MemberKind, Object, Parameter, Run, RunFew, Shortcut, ValueType};
pub use sbrun_macros::object;

/// Whether members may call [`Context::raise_now`], which needs each call to be a step of its own.
const MAY_RAISE: bool = false;

/// The standard objects.
pub static OBJECTS: &[&Object] = &[
    &array::Array::OBJECT,
    &clock::Clock::OBJECT,
    &controls::Controls::OBJECT,
    &desktop::Desktop::OBJECT,
    &dictionary::Dictionary::OBJECT,
    &file::File::OBJECT,
    &flickr::Flickr::OBJECT,
    &graphics_window::GraphicsWindow::OBJECT,
    &image_list::ImageList::OBJECT,
    &math::Math::OBJECT,
    &mouse::Mouse::OBJECT,
    &network::Network::OBJECT,
    &program::Program::OBJECT,
    &shapes::Shapes::OBJECT,
    &sound::Sound::OBJECT,
    &stack::Stack::OBJECT,
    &text::Text::OBJECT,
    &text_window::TextWindow::OBJECT,
    &timer::Timer::OBJECT,
    &turtle::Turtle::OBJECT,
];

/// The objects that `word` could be meant for: the standard ones, and the extension's if it starts as they do.
pub fn objects_for(word: &str) -> impl Iterator<Item = &'static Object> + use<> {
    let claimed = extension().filter(|extension| extension.claims(word));
    OBJECTS.iter().copied().chain(claimed.into_iter().flat_map(|extension| &extension.objects))
}

pub fn find_object(name: &str) -> Option<&'static Object> {
    objects_for(name).find(|object| object.name.eq_ignore_ascii_case(name))
}
