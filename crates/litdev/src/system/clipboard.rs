//! `LDClipboard`.

use crate::library::{Context, object};

/// Copies text, as Ctrl+C does.
#[object]
impl LDClipboard {
    /// Copies a text, so that it can be pasted somewhere else. It answers `SUCCESS`.
    ///
    /// The computer's clipboard gets it only while the graphics window is open, and never in a replay.
    ///
    /// ~~~smallbasic
    /// GraphicsWindow.Show()
    /// LDClipboard.SetText("Paste me!")
    /// ~~~
    #[method(SetText, stand_in)]
    fn set_text(
        cx: &mut Context,
        /// The text to copy.
        text: String,
    ) -> &'static str {
        cx.world.graphics.requests.copy.make(text.into());
        "SUCCESS"
    }
}
