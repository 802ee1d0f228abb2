//! Hears a window's messages before minifb does.

use std::cell::{Cell, RefCell};

use engine::world::graphics::MouseButton;
use windows_sys::Win32::Foundation::{HWND, LPARAM, LRESULT, WPARAM};
use windows_sys::Win32::UI::Input::KeyboardAndMouse::{
    ReleaseCapture, SetCapture, TME_LEAVE, TRACKMOUSEEVENT, TrackMouseEvent, VK_F4,
};
use windows_sys::Win32::UI::Shell::{DefSubclassProc, RemoveWindowSubclass, SetWindowSubclass};
use windows_sys::Win32::UI::WindowsAndMessaging::*;

use crate::window::keyboard::KeyEvent;
use crate::window::mouse::Mouse;
use crate::window::native_window::{Caret, Signal};
use crate::window::win32_keys::{Characters, stroke};

/// windows-sys has this only among its common controls.
const WM_MOUSELEAVE: u32 = 0x02A3;

/// Handling one message can send another, so nothing in it stays borrowed during a call to Windows.
pub struct Listener {
    window: HWND,
    signals: RefCell<Vec<Signal>>,
    mouse: RefCell<Mouse>,
    characters: RefCell<Characters>,
    pub hides_cursor: Cell<bool>,
    /// Empty until it is first told.
    pub caret: Cell<Option<Option<Caret>>>,
}

impl Listener {
    pub fn attach(window: HWND) -> Option<Box<Self>> {
        let (signals, mouse, characters, hides_cursor, caret) = Default::default();
        let listener = Box::new(Self { window, signals, mouse, characters, hides_cursor, caret });
        let address = std::ptr::from_ref(&*listener).expose_provenance();
        // SAFETY: the box keeps the listener at this address, and dropping it removes the procedure.
        (unsafe { SetWindowSubclass(window, Some(procedure), 0, address) } != 0).then_some(listener)
    }

    pub fn take_signals(&self) -> Vec<Signal> {
        self.signals.take()
    }

    fn add(&self, signals: impl IntoIterator<Item = Signal>) {
        self.signals.borrow_mut().extend(signals);
    }

    fn hear(&self, message: u32, wparam: WPARAM, lparam: LPARAM) {
        let (x, y) = (i32::from(lparam as i16), i32::from((lparam >> 16) as i16));
        match message {
            WM_KEYDOWN | WM_SYSKEYDOWN => self.add(stroke(wparam, lparam, true).into_iter().map(Signal::Key)),
            WM_KEYUP | WM_SYSKEYUP => self.add(stroke(wparam, lparam, false).into_iter().map(Signal::Key)),
            WM_CHAR => self.add(self.characters.borrow_mut().accept(wparam as u16).map(Signal::Key)),
            WM_IME_STARTCOMPOSITION | WM_IME_COMPOSITION => {
                self.caret.get().flatten().into_iter().for_each(|caret| super::ime::place(self.window, caret));
            }
            WM_KILLFOCUS => self.add([Signal::Key(KeyEvent::FocusLost)]),

            WM_LBUTTONDOWN | WM_LBUTTONUP => self.click(MouseButton::Left, message == WM_LBUTTONDOWN, (x, y)),
            WM_MBUTTONDOWN | WM_MBUTTONUP => self.click(MouseButton::Middle, message == WM_MBUTTONDOWN, (x, y)),
            WM_RBUTTONDOWN | WM_RBUTTONUP => self.click(MouseButton::Right, message == WM_RBUTTONDOWN, (x, y)),
            WM_CAPTURECHANGED if lparam as HWND != self.window => {
                self.add(self.mouse.borrow_mut().release_if(|_| true));
            }
            WM_MOUSEWHEEL => {
                let notches = f64::from((wparam >> 16) as i16) / f64::from(WHEEL_DELTA);
                self.add(self.mouse.borrow_mut().turn_wheel(notches));
            }
            WM_MOUSEMOVE => {
                self.add([Signal::PointerAt(x, y)]);
                let size = size_of::<TRACKMOUSEEVENT>() as u32;
                let mut request =
                    TRACKMOUSEEVENT { cbSize: size, dwFlags: TME_LEAVE, hwndTrack: self.window, dwHoverTime: 0 };
                // SAFETY: `request` outlives the call.
                unsafe { TrackMouseEvent(&mut request) };
            }
            WM_MOUSELEAVE if !self.mouse.borrow().is_held() => self.add([Signal::PointerAt(-1, -1)]),
            _ => {}
        }
    }

    fn click(&self, button: MouseButton, is_down: bool, place: (i32, i32)) {
        self.add(self.mouse.borrow_mut().click(button, is_down, place));
        let is_held = self.mouse.borrow().is_held();
        // Only a window that has captured the mouse hears of a release outside it.
        // SAFETY: these take only a handle.
        unsafe {
            if is_held {
                SetCapture(self.window);
            } else {
                ReleaseCapture();
            }
        }
    }
}

impl Drop for Listener {
    fn drop(&mut self) {
        // SAFETY: it takes only a handle, and fails if the window has gone.
        unsafe { RemoveWindowSubclass(self.window, Some(procedure), 0) };
    }
}

unsafe extern "system" fn procedure(
    window: HWND,
    message: u32,
    wparam: WPARAM,
    lparam: LPARAM,
    _: usize,
    address: usize,
) -> LRESULT {
    // SAFETY: this is the address that `attach` gave, and Windows calls us on the listener's own thread.
    let listener = unsafe { &*std::ptr::with_exposed_provenance::<Listener>(address) };
    listener.hear(message, wparam, lparam);
    // SAFETY: the message is passed on as it came.
    unsafe {
        match message {
            // minifb would swallow Alt+F4.
            WM_SYSKEYDOWN if wparam == usize::from(VK_F4) => DefWindowProcW(window, message, wparam, lparam),
            // minifb's way to hide the cursor would hide it over our other windows too.
            WM_SETCURSOR if listener.hides_cursor.get() && u32::from(lparam as u16) == HTCLIENT => {
                SetCursor(std::ptr::null_mut());
                1
            }
            _ => DefSubclassProc(window, message, wparam, lparam),
        }
    }
}
