//! Where typed text will go, for a front end that places an input method there.

use std::time::Duration;

use paint::Rect;

use super::{Figure, Graphics};

impl Graphics {
    /// Whether typed text has a use. A game that wants only keys must not lose them to an input method.
    pub fn takes_text(&self) -> bool {
        self.has_text_focus() || self.events.hears_text
    }

    /// The caret of the text box that has the focus, in the window's pixels.
    pub fn caret(&self, now: Duration) -> Option<Rect> {
        if let Some(modal) = &self.window.modal {
            return self.overlays.get(&modal.level)?.caret();
        }
        let caret = match self.figure(self.focus)? {
            Figure::TextBox(text_box) => text_box.caret_rect() + text_box.text_corner(),
            Figure::Custom(figure) => figure.caret()?,
            _ => return None,
        };
        Some(self.transform_of(self.focus?, now)?.transform_rect_bbox(caret))
    }
}
