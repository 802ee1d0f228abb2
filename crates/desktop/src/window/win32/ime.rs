//! Directs the input method. It draws the half-made word itself, and the finished one comes as `WM_CHAR`.

use windows_sys::Win32::Foundation::{HWND, POINT, RECT};
use windows_sys::Win32::UI::Input::Ime::*;

use crate::window::native_window::Caret;

/// While it is allowed, it takes the keys of a game too.
pub fn allow(window: HWND, is_allowed: bool) {
    // SAFETY: it takes only handles. A null context is none, unless the flag asks for the usual one.
    unsafe { ImmAssociateContextEx(window, std::ptr::null_mut(), if is_allowed { IACE_DEFAULT } else { 0 }) };
}

/// Puts the word at the caret, and the candidates below it.
pub fn place(window: HWND, Caret { left, top, bottom }: Caret) {
    let line = RECT { left, top, right: left.saturating_add(1), bottom };
    let word = COMPOSITIONFORM { dwStyle: CFS_POINT, ptCurrentPos: POINT { x: left, y: top }, rcArea: line };
    let candidates =
        CANDIDATEFORM { dwIndex: 0, dwStyle: CFS_EXCLUDE, ptCurrentPos: POINT { x: left, y: bottom }, rcArea: line };
    // SAFETY: the forms outlive the calls, and the context is checked, and released once.
    unsafe {
        let context = ImmGetContext(window);
        if !context.is_null() {
            ImmSetCompositionWindow(context, &word);
            ImmSetCandidateWindow(context, &candidates);
            ImmReleaseContext(window, context);
        }
    }
}
