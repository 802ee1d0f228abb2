//! The system's clipboard. Where there is none, copying and pasting do nothing.

use std::cell::RefCell;

use arboard::Clipboard;

thread_local! {
    /// Connects at its first use, and stays connected because on X11 we hold what was copied.
    static CLIPBOARD: RefCell<Option<Clipboard>> = RefCell::new(Clipboard::new().ok());
}

pub(super) fn text() -> Option<String> {
    CLIPBOARD.with_borrow_mut(|clipboard| clipboard.as_mut()?.get_text().ok())
}

pub(super) fn set_text(text: &str) {
    CLIPBOARD.with_borrow_mut(|clipboard| clipboard.as_mut()?.set_text(text).ok());
}
