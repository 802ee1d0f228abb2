//! All that the user and the system can tell the graphics window. Recordings store these.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Graphics, Intent, Key};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum GraphicsInput {
    /// The pointer is on this pixel of the client area, or beyond it.
    MouseMove {
        x: i32,
        y: i32,
    },
    MouseDown(MouseButton),
    MouseUp(MouseButton),
    /// The wheel turned this many notches away from the user.
    Wheel(i32),
    /// Also sent again and again while the key is held.
    KeyDown(Key),
    KeyUp(Key),
    /// The character that the last key made.
    Text(char),
    Paste(String),
    Resize {
        width: u32,
        height: u32,
    },
    /// The user closed the message box.
    Dismiss,
    /// The frame's corner is here on the screen, and the client area's is `border` further.
    Moved {
        left: i32,
        top: i32,
        border: (i32, i32),
    },
    Screen {
        width: u32,
        height: u32,
    },
    /// The pointer is here on the screen, over whichever window, with these buttons held.
    Pointer {
        x: i32,
        y: i32,
        left: bool,
        right: bool,
    },
    /// Only a script gives one, and only an extension takes it.
    Intent(Intent),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum MouseButton {
    Left,
    Middle,
    Right,
}

impl GraphicsInput {
    /// What a press of `key` sends, with no other key held.
    pub fn press(key: Key) -> impl Iterator<Item = Self> {
        [Self::KeyDown(key)].into_iter().chain(key.character(false).map(Self::Text))
    }
}

impl Graphics {
    /// Updates hover, focus and text boxes at once, and queues the events that follow.
    pub fn accept(&mut self, input: &GraphicsInput, now: Duration) {
        match *input {
            // The room that a dialog has borrowed is not the program's to keep.
            GraphicsInput::Resize { .. } if self.size() != self.window.size => {}
            GraphicsInput::Intent(_) => {}
            GraphicsInput::Resize { width, height } => self.follow_resize(width, height),
            GraphicsInput::Dismiss => self.window.dismiss_message(),
            GraphicsInput::Moved { left, top, border } => {
                (self.window.position, self.window.border) = ((left, top), border)
            }
            GraphicsInput::Screen { width, height } => self.window.screen = (width, height),
            GraphicsInput::Pointer { x, y, left, right } => self.pointer.observe((x, y), left, right),

            // What is let go behind a message box must not stay held for ever.
            GraphicsInput::MouseUp(button) if !self.window.takes_input() => self.abandon_press(button),
            GraphicsInput::KeyUp(key) if !self.window.takes_input() => self.modifiers.set(key, false),
            _ if !self.window.takes_input() => {}

            GraphicsInput::MouseMove { x, y } => self.move_mouse(x, y, now),
            GraphicsInput::MouseDown(button) => self.press_mouse(button, now),
            GraphicsInput::MouseUp(button) => self.release_mouse(button, now),
            GraphicsInput::Wheel(notches) => self.roll_wheel(notches, now),
            GraphicsInput::KeyDown(key) => self.press_key(key),
            GraphicsInput::KeyUp(key) => self.release_key(key),
            GraphicsInput::Text(character) => self.type_character(character),
            GraphicsInput::Paste(ref text) => self.paste(text),
        }
    }
}
