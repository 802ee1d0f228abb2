//! The private parts that benchmarks and fuzz targets need. This is not a stable interface.

pub use crate::host::Silent;
pub use crate::limits::memory_in_use;
pub use crate::machine::{Ending, Machine, Stop, compile};
pub use crate::paint::{
    Affine, Area, Canvas, Outline, Painter, Pixel, Point, Rect, TileSet, Vec2, rotation,
};
pub use crate::render::{ConsoleRenderer, Frame, Renderer, compose};
pub use crate::source::Source;
pub use crate::world::Setup;
pub use crate::world::clock::Pace;
pub use crate::world::console::Console;
