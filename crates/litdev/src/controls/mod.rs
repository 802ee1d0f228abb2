//! Controls, dialogs and the keyboard's focus.

mod looks;

pub use looks::{colors, set_background, set_button_image, set_font, set_foreground};

use crate::library::Object;

pub fn objects() -> Vec<Object> {
    vec![]
}
