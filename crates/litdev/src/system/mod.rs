//! Calling subs, events, the TextWindow, music, and odds and ends.

mod call;
mod clipboard;
mod cursors;
pub mod events;
mod instruments;
mod music;
pub mod text_window;

use crate::library::Object;

pub fn objects() -> Vec<Object> {
    vec![
        call::LDCall::OBJECT,
        clipboard::LDClipboard::OBJECT,
        cursors::LDCursors::OBJECT,
        events::LDEvents::OBJECT,
        music::LDMusic::OBJECT,
        text_window::LDTextWindow::OBJECT,
    ]
}
