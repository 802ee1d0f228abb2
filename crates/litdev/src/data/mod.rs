//! Objects that compute, and that keep texts and numbers.

use crate::library::Object;

pub fn objects() -> Vec<Object> {
    vec![]
}
