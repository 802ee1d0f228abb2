//! Shapes, brushes and effects.

mod brushes;

pub use brushes::{find_brush, named_brush};

use crate::library::Object;

pub fn objects() -> Vec<Object> {
    vec![]
}
