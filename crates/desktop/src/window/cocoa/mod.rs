//! What minifb can't do on macOS.
//!
//! It only lets mouse buttons be polled, names keys by their place, reports every modifier whenever one changes, and
//! never sees the focus go. So all input comes from AppKit.

#![allow(unsafe_code, reason = "AppKit is called directly")]

mod listener;
mod screen;

use std::time::Duration;

use engine::world::graphics::{GraphicsInput, WindowState};
use listener::{Listener, client_area, locate};
use objc2::rc::{Retained, autoreleasepool};
use objc2_app_kit::{NSCursor, NSWindow, NSWindowOrderingMode};
use objc2_foundation::NSPoint;
pub(super) use screen::NativeScreen;

use super::native_window::{Caret, Form, Signal};

/// A frame that is drawn before the window has reached the screen is lost, so the first few are drawn regardless.
const FIRST_FRAMES: u8 = 10;

/// Watches one of minifb's windows.
pub(super) struct Watcher {
    window: Retained<NSWindow>,
    screen: NativeScreen,
    listener: Listener,
    has_focus: bool,
    frames_owed: u8,
    wants_no_cursor: bool,
    /// AppKit counts the requests to hide it, for all windows together.
    has_hidden_cursor: bool,
}

impl Watcher {
    pub fn open(create: impl Fn(u32) -> Option<minifb::Window>) -> Option<(minifb::Window, Self)> {
        let mut theirs = create(1)?;
        // minifb drops any frame that comes before its first update.
        theirs.update();
        crate::quit::close_windows_on_quit();
        // SAFETY: on macOS the handle is the NSWindow, which is alive, and this is the main thread.
        let window = unsafe { Retained::retain(theirs.get_window_handle().cast::<NSWindow>()) }?;
        let watcher = Self {
            listener: Listener::attach(window.clone())?,
            window,
            screen: NativeScreen::connect()?,
            has_focus: false,
            frames_owed: FIRST_FRAMES,
            wants_no_cursor: false,
            has_hidden_cursor: false,
        };
        Some((theirs, watcher))
    }

    /// macOS does the scaling itself.
    pub fn scale(&self) -> u32 {
        1
    }

    pub fn listen(&mut self, window: &mut minifb::Window) -> Vec<Signal> {
        window.update();
        autoreleasepool(|_| self.signals())
    }

    /// minifb's view is no text input client, so no input method serves it.
    pub fn set_caret(&mut self, _: Option<Caret>) {}

    /// Only a new window can have another form here: minifb notices a size only when the user has dragged it.
    pub fn reform(&self, _: Form) -> bool {
        false
    }

    pub fn set_state(&self, state: WindowState) {
        if state == WindowState::Minimized {
            return self.window.miniaturize(None);
        }
        self.window.deminiaturize(None);
        if self.window.isZoomed() != (state == WindowState::Maximized) {
            self.window.zoom(None);
        }
    }

    pub fn move_to(&self, _: &mut minifb::Window, (left, top): (i32, i32)) {
        self.window.setFrameTopLeftPoint(NSPoint::new(left.into(), f64::from(self.screen.size().1) - f64::from(top)));
    }

    pub fn hide_cursor(&mut self, _: &mut minifb::Window, is_hidden: bool) {
        self.wants_no_cursor = is_hidden;
    }

    /// Keeps this window in front of `owner`, which can still be closed.
    pub fn stay_above(&self, owner: &Self) {
        // SAFETY: an owner is never itself a child, so this makes no cycle.
        unsafe { owner.window.addChildWindow_ordered(&self.window, NSWindowOrderingMode::Above) };
    }

    fn signals(&mut self) -> Vec<Signal> {
        let (frame, client) = (self.window.frame(), client_area(&self.window));
        let (left, top) = self.screen.pixel_at(NSPoint::new(frame.origin.x, frame.max().y));
        let border = (0, (frame.size.height - client.size.height) as i32);
        let ((x, y), has_pointer) = locate(self.window.mouseLocationOutsideOfEventStream(), client.size);
        let had_focus = std::mem::replace(&mut self.has_focus, self.window.isKeyWindow());
        self.set_cursor_hidden(self.wants_no_cursor && has_pointer && self.has_focus);

        let heard = &mut *self.listener.heard.borrow_mut();
        let mut signals = vec![Signal::Input(GraphicsInput::Moved { left, top, border })];
        signals.append(&mut heard.signals);
        signals.push(if self.has_focus || heard.mouse.is_held() {
            Signal::PointerAt(x, y)
        } else {
            Signal::PointerAt(-1, -1)
        });
        // AppKit keeps to itself the release that ends a resizing.
        signals.extend(heard.mouse.release_if(|button| !screen::is_held(button)));
        if had_focus && !self.has_focus {
            signals.push(Signal::Key(heard.keys.lose_focus()));
        }
        if self.frames_owed > 0 || had_focus != self.has_focus {
            self.frames_owed = self.frames_owed.saturating_sub(1);
            signals.push(Signal::Uncovered);
        }
        signals
    }

    fn set_cursor_hidden(&mut self, is_hidden: bool) {
        match (std::mem::replace(&mut self.has_hidden_cursor, is_hidden), is_hidden) {
            (false, true) => NSCursor::hide(),
            (true, false) => NSCursor::unhide(),
            _ => {}
        }
    }
}

impl Drop for Watcher {
    fn drop(&mut self) {
        self.set_cursor_hidden(false);
        if let Some(owner) = self.window.parentWindow() {
            owner.removeChildWindow(&self.window);
        }
    }
}

/// Input waits in its queue meanwhile.
pub(super) fn wait<'a>(_: impl Iterator<Item = &'a Watcher>, timeout: Duration) {
    std::thread::sleep(timeout);
}
