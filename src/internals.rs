//! The private parts that benchmarks and fuzz targets need. This is not a stable interface.

pub use crate::host::Silent;
pub use crate::limits::memory_in_use;
pub use crate::machine::{Ending, Machine, Stop, compile};
pub use crate::paint::{Affine, Area, Canvas, Outline, Painter, Pixel, Point, Rect, TileSet, Vec2, rotation};
pub use crate::render::{ConsoleRenderer, Frame, Renderer, compose};
pub use crate::source::Source;
pub use crate::world::Setup;
pub use crate::world::clock::Pace;
pub use crate::world::console::Console;

pub use crate::extract::extract;
pub use crate::format::format;
#[cfg(feature = "studio")]
pub use crate::history::History;
#[cfg(feature = "system")]
pub use crate::host::{headless::Headless, messenger::Messenger, outside::Access, outside::Outside};
pub use crate::replay::{Command, Expectation, Need, Script};
#[cfg(feature = "system")]
pub use crate::replay::{Pictures, Player};
pub use crate::sound::Musician;
pub use crate::source::{decode, decode_text, render_all};
#[cfg(feature = "studio")]
pub use crate::studio::{App as StudioApp, Options as StudioOptions};
pub use crate::value::Value;
pub use crate::world::Input;
pub use crate::world::console::ConsoleInput;
pub use crate::world::graphics::{GraphicsInput, Key, MouseButton};
