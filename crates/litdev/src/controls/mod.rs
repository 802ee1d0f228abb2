//! Controls, dialogs and the keyboard's focus.

use crate::library::Object;

pub fn objects() -> Vec<Object> {
    vec![]
}
