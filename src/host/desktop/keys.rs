//! Hears every key that minifb reports, under Small Basic's names.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

use super::clipboard;
use crate::world::graphics::{GraphicsInput, Key};

/// The keys of one window that have not been collected yet. Clones share them.
#[derive(Clone, Default)]
pub(super) struct Keyboard(Rc<RefCell<State>>);

#[derive(Default)]
struct State {
    waiting: VecDeque<GraphicsInput>,
    held: Vec<Key>,
}

impl Keyboard {
    /// The next press or release, with the text that it typed or pasted.
    pub fn take_stroke(&self) -> Vec<GraphicsInput> {
        let waiting = &mut self.0.borrow_mut().waiting;
        let is_text = |input: &&GraphicsInput| {
            matches!(input, GraphicsInput::Text(_) | GraphicsInput::Paste(_))
        };
        let length = waiting
            .len()
            .min(1 + waiting.iter().skip(1).take_while(is_text).count());
        waiting.drain(..length).collect()
    }

    pub fn take_all(&self) -> Vec<GraphicsInput> {
        self.0.borrow_mut().waiting.drain(..).collect()
    }

    /// A window that has lost the focus never hears of the keys that are let go afterwards.
    pub fn release_all(&self) {
        let State { waiting, held } = &mut *self.0.borrow_mut();
        waiting.extend(held.drain(..).map(GraphicsInput::KeyUp));
    }
}

impl minifb::InputCallback for Keyboard {
    fn add_char(&mut self, code: u32) {
        // Tools that type for the user end a line with the Linefeed key, which minifb does not know.
        if code == u32::from('\n') && self.0.borrow().held.is_empty() {
            self.set_key_state(minifb::Key::Enter, true);
            self.set_key_state(minifb::Key::Enter, false);
        }
        // Systems differ over control codes, so those are made from the keys instead.
        // macOS also gives its arrows and function keys codes of their own.
        let is_typed = |character: &char| {
            !character.is_control() && !('\u{F700}'..='\u{F8FF}').contains(character)
        };
        self.0.borrow_mut().waiting.extend(
            char::from_u32(code)
                .filter(is_typed)
                .map(GraphicsInput::Text),
        );
    }

    fn set_key_state(&mut self, key: minifb::Key, is_down: bool) {
        let Some(key) = translate(key) else { return };
        let State { waiting, held } = &mut *self.0.borrow_mut();
        held.retain(|&other| other != key);
        if is_down {
            held.push(key);
            waiting.push_back(GraphicsInput::KeyDown(key));
            waiting.extend(
                key.character(false)
                    .filter(|code| code.is_control())
                    .map(GraphicsInput::Text),
            );
            if key == Key::V
                && held
                    .iter()
                    .any(|key| matches!(key, Key::LeftCtrl | Key::RightCtrl))
            {
                waiting.extend(clipboard::text().map(GraphicsInput::Paste));
            }
        } else {
            waiting.push_back(GraphicsInput::KeyUp(key));
        }
    }
}

fn translate(key: minifb::Key) -> Option<Key> {
    use minifb::Key as Theirs;
    Some(match key {
        Theirs::Enter | Theirs::NumPadEnter => Key::Return,
        Theirs::Backspace => Key::Back,
        Theirs::PageDown => Key::Next,
        Theirs::Menu => Key::Apps,
        Theirs::CapsLock => Key::Capital,
        Theirs::ScrollLock => Key::Scroll,
        // A Mac copies and pastes with the Command key.
        Theirs::LeftSuper if cfg!(target_os = "macos") => Key::LeftCtrl,
        Theirs::RightSuper if cfg!(target_os = "macos") => Key::RightCtrl,
        Theirs::LeftSuper => Key::LWin,
        Theirs::RightSuper => Key::RWin,
        Theirs::NumPadPlus => Key::Add,
        Theirs::NumPadMinus => Key::Subtract,
        Theirs::NumPadAsterisk => Key::Multiply,
        Theirs::NumPadSlash => Key::Divide,
        Theirs::NumPadDot => Key::Decimal,
        Theirs::Minus => Key::OemMinus,
        Theirs::Equal => Key::OemPlus,
        Theirs::Comma => Key::OemComma,
        Theirs::Period => Key::OemPeriod,
        Theirs::Slash => Key::OemQuestion,
        Theirs::Semicolon => Key::Oem1,
        Theirs::Apostrophe => Key::OemQuotes,
        Theirs::LeftBracket => Key::OemOpenBrackets,
        Theirs::RightBracket => Key::Oem6,
        Theirs::Backslash => Key::Oem5,
        Theirs::Backquote => Key::Oem3,
        // The others have the same name in both, except that minifb's `Key1` is our `D1`.
        _ => return format!("{key:?}").replace("Key", "D").parse().ok(),
    })
}

#[cfg(test)]
mod tests {
    use minifb::InputCallback;

    use super::*;

    #[test]
    fn keys_with_shared_names_are_translated() {
        use minifb::Key::*;
        let names = [
            A, Key7, NumPad7, F12, Space, Escape, Left, PageUp, RightShift, LeftAlt,
        ]
        .map(|key| translate(key).unwrap().to_string());
        assert_eq!(
            names.join(" "),
            "A D7 NumPad7 F12 Space Escape Left PageUp RightShift LeftAlt"
        );
        assert_eq!(translate(Unknown), None);
    }

    #[test]
    fn enter_types_one_code_whatever_the_system_adds() {
        let mut keyboard = Keyboard::default();
        keyboard.set_key_state(minifb::Key::Enter, true);
        keyboard.add_char(13);
        keyboard.release_all();
        assert_eq!(
            keyboard.take_stroke(),
            [
                GraphicsInput::KeyDown(Key::Return),
                GraphicsInput::Text('\r')
            ]
        );
        assert_eq!(keyboard.take_all(), [GraphicsInput::KeyUp(Key::Return)]);
    }
}
