//! `LDPhysics`: rigid bodies that move shapes.

use crate::library::Object;

pub fn objects() -> Vec<Object> {
    vec![]
}
