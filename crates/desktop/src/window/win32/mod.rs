//! What minifb can't do on Windows.
//!
//! It only lets mouse buttons be polled, names keys by their place, and lacks Alt. So all input comes from the
//! window's own messages.

#![allow(unsafe_code, reason = "Windows is called directly")]

mod ime;
mod listener;
mod screen;

use std::time::Duration;

use engine::world::graphics::{GraphicsInput, WindowState};
use listener::Listener;
pub(super) use screen::NativeScreen;
use windows_sys::Win32::Foundation::{HWND, POINT, RECT};
use windows_sys::Win32::Graphics::Gdi::ClientToScreen;
use windows_sys::Win32::UI::WindowsAndMessaging::*;

use super::native_window::{Caret, Form, Signal};

/// The number that the build gives the program's icon.
const ICON: usize = 1;

/// Watches one of minifb's windows.
pub(super) struct Watcher {
    handle: HWND,
    listener: Box<Listener>,
}

impl Watcher {
    pub fn open(create: impl Fn(u32) -> Option<minifb::Window>) -> Option<(minifb::Window, Self)> {
        let mut window = create(1)?;
        let handle = window.get_window_handle();
        let watcher = Self { handle, listener: Listener::attach(handle)? };
        // SAFETY: these take only handles, and a resource's number in the place of its name.
        unsafe {
            let icon = LoadIconW(GetClassLongPtrW(handle, GCLP_HMODULE) as _, std::ptr::without_provenance(ICON));
            SendMessageW(handle, WM_SETICON, ICON_BIG as usize, icon as isize);
        }
        // Until its first update, minifb takes no note of a new size.
        window.update();
        Some((window, watcher))
    }

    /// Windows does the scaling itself.
    pub fn scale(&self) -> u32 {
        1
    }

    pub fn listen(&mut self, window: &mut minifb::Window) -> Vec<Signal> {
        window.update();
        self.placement().map(Signal::Input).into_iter().chain(self.listener.take_signals()).collect()
    }

    pub fn set_caret(&mut self, caret: Option<Caret>) {
        if self.listener.caret.replace(Some(caret)).is_none_or(|old| old.is_some() != caret.is_some()) {
            ime::allow(self.handle, caret.is_some());
        }
    }

    /// Changes the window's form in place, and says whether that worked.
    pub fn reform(&self, Form { size: (width, height), can_resize }: Form) -> bool {
        const RESIZABLE: u32 = WS_THICKFRAME | WS_MAXIMIZEBOX;
        let mut frame = RECT { left: 0, top: 0, right: width as i32, bottom: height as i32 };
        // SAFETY: these take only the handle, numbers, and `frame`, which outlives the call.
        unsafe {
            if IsZoomed(self.handle) != 0 || IsIconic(self.handle) != 0 {
                ShowWindow(self.handle, SW_SHOWNOACTIVATE);
            }
            let fixed = GetWindowLongW(self.handle, GWL_STYLE) as u32 & !RESIZABLE;
            let style = if can_resize { fixed | RESIZABLE } else { fixed };
            SetWindowLongW(self.handle, GWL_STYLE, style as i32);
            AdjustWindowRect(&mut frame, style, 0);
            let (width, height) = (frame.right - frame.left, frame.bottom - frame.top);
            let only_size = SWP_NOMOVE | SWP_NOZORDER | SWP_NOACTIVATE | SWP_FRAMECHANGED;
            SetWindowPos(self.handle, std::ptr::null_mut(), 0, 0, width, height, only_size) != 0
        }
    }

    pub fn set_state(&self, state: WindowState) {
        let command = match state {
            WindowState::Normal => SW_SHOWNORMAL,
            WindowState::Minimized => SW_MINIMIZE,
            WindowState::Maximized => SW_MAXIMIZE,
        };
        // SAFETY: this takes only the handle and a number.
        unsafe { ShowWindow(self.handle, command) };
    }

    pub fn move_to(&self, window: &mut minifb::Window, (left, top): (i32, i32)) {
        window.set_position(left as isize, top as isize);
    }

    pub fn hide_cursor(&mut self, _: &mut minifb::Window, is_hidden: bool) {
        self.listener.hides_cursor.set(is_hidden);
        // Windows would ask which cursor to show only at the next move.
        // SAFETY: these take only the handle and numbers.
        unsafe {
            if screen::pointer_position().is_some_and(|point| WindowFromPoint(point) == self.handle) {
                SendMessageW(self.handle, WM_SETCURSOR, self.handle as usize, HTCLIENT as isize);
            }
        }
    }

    /// Keeps this window in front of `owner`, which can still be closed.
    pub fn stay_above(&self, owner: &Self) {
        // SAFETY: these take only handles and numbers. The second makes the change take effect.
        unsafe {
            SetWindowLongPtrW(self.handle, GWLP_HWNDPARENT, owner.handle as isize);
            SetWindowPos(self.handle, HWND_TOP, 0, 0, 0, 0, SWP_NOMOVE | SWP_NOSIZE | SWP_FRAMECHANGED);
        }
    }

    fn placement(&self) -> Option<GraphicsInput> {
        let (mut frame, mut client) = (RECT::default(), POINT::default());
        // A minimized window is said to be far off the screen.
        // SAFETY: `frame` and `client` outlive the calls.
        let is_known = unsafe {
            IsIconic(self.handle) == 0
                && GetWindowRect(self.handle, &mut frame) != 0
                && ClientToScreen(self.handle, &mut client) != 0
        };
        let RECT { left, top, .. } = frame;
        is_known.then_some(GraphicsInput::Moved { left, top, border: (client.x - left, client.y - top) })
    }
}

/// Input waits in its queue meanwhile. A wait for it would be rounded up to Windows' clock tick, and this is not.
pub(super) fn wait<'a>(_: impl Iterator<Item = &'a Watcher>, timeout: Duration) {
    std::thread::sleep(timeout);
}
