//! `LD3DView`: lit scenes, drawn in software.

use crate::library::Object;

pub fn objects() -> Vec<Object> {
    vec![]
}
