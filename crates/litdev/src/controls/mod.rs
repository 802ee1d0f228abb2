//! Controls, dialogs and the keyboard's focus.

mod access;
mod button_style;
mod context_menus;
mod control;
mod dialogs;
mod events;
mod fc_objects;
mod items;
mod ld_controls;
mod ld_dialogs;
mod ld_focus;
mod lists;
mod looks;
mod overlays;
mod popup;
mod rich_style;
mod routing;
mod scroll;
mod sketch;
mod tables;
mod tips;
mod widgets;
mod words;

pub use looks::{colors, set_background, set_button_image, set_font, set_foreground};
pub use routing::{has_popup, intercept};

use crate::library::Object;

pub fn objects() -> Vec<Object> {
    vec![
        fc_objects::FCDialogs::OBJECT,
        fc_objects::FCKeyboard::OBJECT,
        ld_controls::LDControls::OBJECT,
        ld_dialogs::LDDialogs::OBJECT,
        ld_focus::LDFocus::OBJECT,
    ]
}
