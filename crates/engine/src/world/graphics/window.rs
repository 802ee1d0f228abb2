//! The window's frame and message boxes, and what the program has asked of the system.

use std::collections::VecDeque;
use std::rc::Rc;

use paint::Picture;
use syntax::source::Span;

use super::{Graphics, GraphicsError, MAX_WINDOW_SIDE};

/// How much wider and taller than its client area a window is on Windows 10.
pub(super) const FRAME: (u32, u32) = (16, 39);

#[derive(Clone)]
pub struct Window {
    visibility: Visibility,
    pub title: Rc<str>,
    pub can_resize: bool,
    pub(super) size: (u32, u32),
    state: WindowState,
    /// The size that it had before it was maximized.
    normal_size: (u32, u32),
    /// The frame's top left corner on the screen.
    pub(super) position: (i32, i32),
    /// From that corner to the client area's.
    pub(super) border: (i32, i32),
    pub(super) screen: (u32, u32),
    /// The first one is showing.
    messages: VecDeque<Alert>,
    pub modal: Option<Modal>,
}

/// An overlay that keeps all input from the program, such as a dialog. It borrows a window that is not shown.
#[derive(Clone)]
pub struct Modal {
    pub level: u8,
    /// The room that it needs.
    pub size: (u32, u32),
    pub title: Rc<str>,
}

#[derive(Clone, Copy, PartialEq)]
enum Visibility {
    /// The window will appear at its first use.
    Unused,
    Shown,
    Hidden,
    /// The user has closed it, and the program has gone on.
    Closed,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum WindowState {
    Normal,
    Minimized,
    Maximized,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Alert {
    pub text: Rc<str>,
    pub title: Rc<str>,
    /// The call that waits for it to be dismissed.
    pub caller: Span,
}

/// What a host with a real desktop should do for the program.
#[derive(Clone, Default)]
pub struct Requests {
    pub hide_cursor: bool,
    /// The program reads `Mouse`, so it needs to hear of the pointer outside the window too.
    pub watch_pointer: bool,
    pub move_pointer: LatestRequest<(i32, i32)>,
    pub move_window: LatestRequest<(i32, i32)>,
    pub change_state: LatestRequest<WindowState>,
    pub copy: LatestRequest<Rc<str>>,
    pub wallpaper: LatestRequest<Rc<Picture>>,
}

/// The latest of a series of requests, numbered so that a host carries each out only once.
#[derive(Clone)]
pub struct LatestRequest<T>(Option<(u64, T)>);

impl<T> Default for LatestRequest<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<T> LatestRequest<T> {
    pub fn make(&mut self, value: T) {
        self.0 = Some((self.0.as_ref().map_or(1, |(number, _)| number + 1), value));
    }

    /// The latest request, unless its number is `seen`. That then becomes its number.
    pub fn news(&self, seen: &mut u64) -> Option<&T> {
        let (number, value) = self.0.as_ref()?;
        (std::mem::replace(seen, *number) != *number).then_some(value)
    }
}

impl Default for Window {
    fn default() -> Self {
        Self {
            visibility: Visibility::Unused,
            title: "Small Basic Graphics Window".into(),
            can_resize: true,
            size: (624, 441),
            state: WindowState::Normal,
            normal_size: (624, 441),
            position: (100, 100),
            border: (8, 31),
            screen: (1920, 1080),
            messages: VecDeque::new(),
            modal: None,
        }
    }
}

impl Window {
    pub fn is_visible(&self) -> bool {
        self.is_shown() || self.modal.is_some()
    }

    /// Whether the program itself shows it.
    pub fn is_shown(&self) -> bool {
        self.visibility == Visibility::Shown
    }

    /// Whether it is there only for a dialog.
    pub fn is_borrowed(&self) -> bool {
        self.modal.is_some() && !self.is_shown()
    }

    /// The client area's size, as the program knows it.
    pub fn size(&self) -> (u32, u32) {
        self.size
    }

    /// Shows the window, unless the program has hidden it.
    pub fn open(&mut self) {
        if self.visibility == Visibility::Unused {
            self.show();
        }
    }

    pub fn show(&mut self) {
        self.visibility = Visibility::Shown;
    }

    pub fn hide(&mut self) {
        self.visibility = Visibility::Hidden;
    }

    /// Hides it, and lets the program end once that has nothing left to do.
    pub fn close(&mut self) {
        self.visibility = Visibility::Closed;
    }

    pub fn is_closed(&self) -> bool {
        self.visibility == Visibility::Closed
    }

    pub fn state(&self) -> WindowState {
        self.state
    }

    /// The user is working in it, so it can't be minimized.
    pub(super) fn note_use(&mut self) {
        if self.state == WindowState::Minimized {
            self.state = WindowState::Normal;
        }
    }

    pub(super) fn take_place_of(&mut self, other: &mut Self) {
        (self.position, self.border, self.screen) = (other.position, other.border, other.screen);
        (self.messages, self.modal) = (std::mem::take(&mut other.messages), other.modal.take());
    }

    pub fn position(&self) -> (i32, i32) {
        self.position
    }

    pub fn screen_size(&self) -> (u32, u32) {
        self.screen
    }

    /// The message box that is showing.
    pub fn message(&self) -> Option<&Alert> {
        self.messages.front()
    }

    pub fn add_message(&mut self, message: Alert) {
        self.messages.push_back(message);
    }

    pub fn has_message_from(&self, caller: Span) -> bool {
        self.messages.iter().any(|message| message.caller == caller)
    }

    pub(super) fn dismiss_message(&mut self) {
        self.messages.pop_front();
    }

    /// Whether the mouse and keys reach the program.
    pub fn takes_input(&self) -> bool {
        self.is_shown() && self.messages.is_empty() && self.modal.is_none()
    }
}

impl Graphics {
    pub fn set_size(&mut self, width: f64, height: f64) -> Result<(), GraphicsError> {
        let longest = width.max(height);
        if longest > f64::from(MAX_WINDOW_SIDE) {
            return Err(GraphicsError::WindowTooLarge(longest));
        }
        self.resize(width.round() as u32, height.round() as u32);
        Ok(())
    }

    /// Sets the size that [`Self::region_size`] gives. A larger region stays, and the client area changes by as much.
    pub fn set_region_size(&mut self, width: f64, height: f64) -> Result<(), GraphicsError> {
        let (client, region) = (self.window.size, self.region_size());
        let hidden = |region: u32, client: u32| f64::from(region) - f64::from(client);
        self.set_size(width - hidden(region.0, client.0), height - hidden(region.1, client.1))
    }

    /// A maximized window is as large as the screen, until the system says how much room there is.
    pub fn set_state(&mut self, state: WindowState) {
        let old = std::mem::replace(&mut self.window.state, state);
        if old == WindowState::Normal {
            self.window.normal_size = self.window.size;
        }
        let (width, height) = match state {
            _ if state == old => return,
            WindowState::Normal => self.window.normal_size,
            WindowState::Minimized => self.window.size,
            WindowState::Maximized => self.window.screen,
        };
        self.resize(width, height);
        self.requests.change_state.make(state);
    }

    /// Takes a size from the user. A window that fills all but the screen's bars counts as maximized.
    pub(super) fn follow_resize(&mut self, width: u32, height: u32) {
        let window = &mut self.window;
        let fills = |side: u32, screen: u32| side >= screen - screen / 5;
        let is_full = fills(width, window.screen.0) && fills(height, window.screen.1);
        if is_full && window.state == WindowState::Normal {
            window.normal_size = window.size;
        }
        window.state = if is_full { WindowState::Maximized } else { WindowState::Normal };
        self.resize(width, height);
    }

    pub fn set_position(&mut self, left: i32, top: i32) {
        self.window.position = (left, top);
        self.requests.move_window.make((left, top));
    }

    pub(super) fn resize(&mut self, width: u32, height: u32) {
        self.window.size = (width.clamp(1, MAX_WINDOW_SIDE), height.clamp(1, MAX_WINDOW_SIDE));
        self.grow_drawing();
    }
}
