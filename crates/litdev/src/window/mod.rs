//! The graphics window as a whole.

use crate::library::Object;

pub fn objects() -> Vec<Object> {
    vec![]
}
