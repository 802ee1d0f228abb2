//! Shapes, brushes and effects.

use crate::library::Object;

pub fn objects() -> Vec<Object> {
    vec![]
}
