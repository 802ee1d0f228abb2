//! Calling subs, events, the TextWindow, music, and odds and ends.

mod call;
mod clipboard;
mod cursors;
pub mod events;
mod instruments;
mod music;
mod tabs;
pub mod text_window;
pub mod windows;

use crate::library::Object;

pub fn objects() -> Vec<Object> {
    vec![
        call::LDCall::OBJECT,
        clipboard::LDClipboard::OBJECT,
        cursors::LDCursors::OBJECT,
        events::LDEvents::OBJECT,
        music::LDMusic::OBJECT,
        text_window::LDTextWindow::OBJECT,
        windows::LDWindows::OBJECT,
    ]
}
