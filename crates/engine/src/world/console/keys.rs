//! What the keys of a real window mean to the console.

use super::ConsoleKey;
use crate::world::graphics::{GraphicsInput, Key};

impl ConsoleKey {
    /// The keys that a key press, a typed character or pasted text amounts to.
    pub fn typed_by(input: &GraphicsInput) -> Vec<Self> {
        match input {
            GraphicsInput::KeyDown(key) => Vec::from_iter(silent_key(*key)),
            GraphicsInput::Text(character) => vec![typed_key(*character)],
            GraphicsInput::Paste(text) => text.replace("\r\n", "\n").chars().map(typed_key).collect(),
            _ => Vec::new(),
        }
    }
}

fn typed_key(character: char) -> ConsoleKey {
    match character {
        '\r' | '\n' => ConsoleKey::Enter,
        '\u{8}' => ConsoleKey::Backspace,
        _ => ConsoleKey::Character(character),
    }
}

/// What a key that types nothing means to the console. Shift and its like mean nothing alone.
fn silent_key(key: Key) -> Option<ConsoleKey> {
    match key {
        Key::Left => Some(ConsoleKey::Left),
        Key::Right => Some(ConsoleKey::Right),
        Key::Home => Some(ConsoleKey::Home),
        Key::End => Some(ConsoleKey::End),
        Key::Delete => Some(ConsoleKey::Delete),
        Key::LeftCtrl | Key::RightCtrl | Key::System => None,
        Key::LeftShift | Key::RightShift | Key::LeftAlt | Key::RightAlt | Key::LWin | Key::RWin => None,
        Key::Capital | Key::NumLock | Key::Scroll => None,
        _ => key.character(false).is_none().then_some(ConsoleKey::Silent(key)),
    }
}
