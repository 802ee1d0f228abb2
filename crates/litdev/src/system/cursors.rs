//! `LDCursors`.

use crate::library::graphics::changing;
use crate::library::{Context, object};

/// The picture of the mouse pointer.
#[object(GRAPHICS_WINDOW)]
impl LDCursors {
    /// Shows the pointer as the usual arrow, even if it was hidden.
    ///
    /// ~~~smallbasic
    /// Mouse.HideCursor()
    /// Program.Delay(1000)
    /// LDCursors.Arrow()
    /// ~~~
    #[method(Arrow)]
    fn arrow(cx: &mut Context) {
        changing(cx).requests.hide_cursor = false;
    }
}
