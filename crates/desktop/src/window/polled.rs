//! What minifb leaves to us on Windows and macOS, where the mouse can only be polled.

use std::time::Duration;

use display_info::DisplayInfo;
use engine::world::graphics::{GraphicsInput, MouseButton};
use enigo::{Coordinate, Enigo, Mouse, Settings};

use super::native_window::{Form, Signal};

/// While the pointer is over a window, polling this often catches the tap of a touchpad.
const CLICK_POLL: Duration = Duration::from_millis(1);
/// What minifb reports for one notch of the wheel.
const NOTCH: f32 = if cfg!(windows) { 12.0 } else { 1.0 };
/// From a window's corner to its client area's, which minifb does not tell.
const BORDER: (i32, i32) = if cfg!(windows) { (8, 31) } else { (0, 28) };

const BUTTONS: [(minifb::MouseButton, MouseButton); 3] = [
    (minifb::MouseButton::Left, MouseButton::Left),
    (minifb::MouseButton::Middle, MouseButton::Middle),
    (minifb::MouseButton::Right, MouseButton::Right),
];

pub(super) struct NativeScreen {
    size: (u32, u32),
    /// macOS gives this only to programs that the user has allowed to control the computer.
    mouse: Option<Enigo>,
}

/// Watches one of minifb's windows.
#[derive(Default)]
pub(super) struct Watcher {
    /// In the order of [`BUTTONS`].
    held: [bool; 3],
    position: Option<(isize, isize)>,
    has_pointer: bool,
    /// The part of a notch that the wheel has turned but that is not yet reported.
    wheel: f32,
}

impl NativeScreen {
    pub fn connect() -> Option<Self> {
        let display = DisplayInfo::all().ok()?.into_iter().max_by_key(|display| display.is_primary)?;
        let settings = Settings { open_prompt_to_get_permissions: false, ..Settings::default() };
        Some(Self { size: (display.width, display.height), mouse: Enigo::new(&settings).ok() })
    }

    pub fn size(&self) -> (u32, u32) {
        self.size
    }

    /// Buttons that are held outside our windows can't be seen.
    pub fn pointer(&mut self) -> Option<GraphicsInput> {
        let (x, y) = self.mouse.as_ref()?.location().ok()?;
        Some(GraphicsInput::Pointer { x, y, left: false, right: false })
    }

    pub fn move_pointer(&mut self, x: i32, y: i32) {
        if let Some(mouse) = &mut self.mouse {
            mouse.move_mouse(x, y, Coordinate::Abs).ok();
        }
    }
}

impl Watcher {
    pub fn attach(_: &minifb::Window) -> Option<Self> {
        Some(Self::default())
    }

    pub fn drain(&mut self, window: &minifb::Window) -> Vec<Signal> {
        let mut signals = Vec::new();
        let (left, top) = window.get_position();
        if self.position.replace((left, top)) != Some((left, top)) {
            signals.push(Signal::Input(GraphicsInput::Moved { left: left as i32, top: top as i32, border: BORDER }));
        }
        self.has_pointer = window.get_mouse_pos(minifb::MouseMode::Discard).is_some();
        if let Some((x, y)) = window.get_mouse_pos(minifb::MouseMode::Pass) {
            signals.push(Signal::PointerAt(x.floor() as i32, y.floor() as i32));
        }
        for (held, (theirs, ours)) in self.held.iter_mut().zip(BUTTONS) {
            if std::mem::replace(held, window.get_mouse_down(theirs)) != *held {
                signals.push(Signal::Input(if *held {
                    GraphicsInput::MouseDown(ours)
                } else {
                    GraphicsInput::MouseUp(ours)
                }));
            }
        }
        self.wheel += window.get_scroll_wheel().map_or(0.0, |(_, turned)| turned / NOTCH);
        if self.wheel.abs() >= 1.0 {
            signals.push(Signal::Input(GraphicsInput::Wheel(self.wheel as i32)));
            self.wheel = self.wheel.fract();
        }
        signals
    }

    /// Keys come only through minifb here, so there is nothing to catch up with.
    pub fn catch_up(&mut self, _: &minifb::Window) -> Vec<Signal> {
        Vec::new()
    }

    /// Only a new window can have another form here.
    pub fn reform(&self, _: Form) -> bool {
        false
    }
}

pub(super) fn wait<'a>(mut watchers: impl Iterator<Item = &'a Watcher>, timeout: Duration) {
    std::thread::sleep(if watchers.any(|watcher| watcher.has_pointer) { timeout.min(CLICK_POLL) } else { timeout });
}

pub(super) fn has_message_boxes() -> bool {
    true
}

/// Here they belong to our process, and end with it.
pub(super) fn close_message_boxes() {}
