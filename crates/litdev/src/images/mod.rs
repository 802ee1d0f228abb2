//! Editing pictures.

use crate::library::Object;

pub fn objects() -> Vec<Object> {
    vec![]
}
