//! Windows' screen and pointer.
//!
//! The process does not claim to know of display scaling, so Windows scales these numbers as it does the windows.

use engine::world::graphics::GraphicsInput;
use windows_sys::Win32::Foundation::POINT;
use windows_sys::Win32::UI::Input::KeyboardAndMouse::{GetAsyncKeyState, VK_LBUTTON, VK_RBUTTON};
use windows_sys::Win32::UI::WindowsAndMessaging::{
    GetCursorPos, GetSystemMetrics, SM_CXSCREEN, SM_CYSCREEN, SM_SWAPBUTTON, SetCursorPos,
};

pub struct NativeScreen;

impl NativeScreen {
    pub fn connect() -> Option<Self> {
        Some(Self)
    }

    pub fn size(&self) -> (u32, u32) {
        (metric(SM_CXSCREEN) as u32, metric(SM_CYSCREEN) as u32)
    }

    pub fn pointer(&mut self) -> Option<GraphicsInput> {
        let POINT { x, y } = pointer_position()?;
        // These are the buttons as they lie, whichever the user has made the main one.
        let buttons = if metric(SM_SWAPBUTTON) == 0 { [VK_LBUTTON, VK_RBUTTON] } else { [VK_RBUTTON, VK_LBUTTON] };
        // SAFETY: it takes only a number.
        let [left, right] = buttons.map(|button| unsafe { GetAsyncKeyState(button.into()) } < 0);
        Some(GraphicsInput::Pointer { x, y, left, right })
    }

    pub fn move_pointer(&mut self, x: i32, y: i32) {
        // SAFETY: it takes only numbers.
        unsafe { SetCursorPos(x, y) };
    }
}

pub fn pointer_position() -> Option<POINT> {
    let mut point = POINT::default();
    // SAFETY: `point` outlives the call.
    (unsafe { GetCursorPos(&mut point) } != 0).then_some(point)
}

fn metric(index: i32) -> i32 {
    // SAFETY: it takes only a number.
    unsafe { GetSystemMetrics(index) }
}
