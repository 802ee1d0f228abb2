//! Hears every key that minifb reports, under Small Basic's names.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

use engine::world::graphics::{GraphicsInput, Key};

use super::clipboard;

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
        let is_text = |input: &&GraphicsInput| matches!(input, GraphicsInput::Text(_) | GraphicsInput::Paste(_));
        let length = match waiting.front() {
            Some(GraphicsInput::KeyDown(key)) if key.character(false).is_some() => {
                1 + waiting.iter().skip(1).take_while(is_text).count()
            }
            first => first.iter().len(),
        };
        waiting.drain(..length).collect()
    }

    /// The same for a key that minifb has no name for, and so reported only the text of.
    pub fn take_stroke_of(&self, key: Key, is_down: bool) -> Vec<GraphicsInput> {
        let mut state = self.0.borrow_mut();
        let mut stroke = state.stroke(key, is_down);
        stroke.extend(state.waiting.pop_front_if(|input| is_down && matches!(input, GraphicsInput::Text(_))));
        stroke
    }

    /// The same for a key that minifb has given the wrong name.
    pub fn take_renamed_stroke(&self, given: Key, key: Key) -> Vec<GraphicsInput> {
        let mut stroke = self.take_stroke();
        let is_down = stroke.first() == Some(&GraphicsInput::KeyDown(given));
        if is_down || stroke.first() == Some(&GraphicsInput::KeyUp(given)) {
            let mut state = self.0.borrow_mut();
            state.held.retain(|&held| held != given);
            stroke.splice(..1, state.stroke(key, is_down));
        }
        stroke
    }

    pub fn has_strokes(&self) -> bool {
        !self.0.borrow().waiting.is_empty()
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
        let is_typed = |character: &char| !character.is_control() && !('\u{F700}'..='\u{F8FF}').contains(character);
        self.0.borrow_mut().waiting.extend(char::from_u32(code).filter(is_typed).map(GraphicsInput::Text));
    }

    fn set_key_state(&mut self, key: minifb::Key, is_down: bool) {
        let Some(key) = translate(key) else { return };
        let mut state = self.0.borrow_mut();
        let stroke = state.stroke(key, is_down);
        state.waiting.extend(stroke);
    }
}

impl State {
    /// Notes a press or release, and gives the inputs that it makes.
    fn stroke(&mut self, key: Key, is_down: bool) -> Vec<GraphicsInput> {
        self.held.retain(|&other| other != key);
        if !is_down {
            return vec![GraphicsInput::KeyUp(key)];
        }
        self.held.push(key);
        let is_paste = key == Key::V && self.held.iter().any(|key| matches!(key, Key::LeftCtrl | Key::RightCtrl));
        let code = key.character(false).filter(|code| code.is_control()).map(GraphicsInput::Text);
        let pasted = is_paste.then(clipboard::text).flatten().map(GraphicsInput::Paste);
        [GraphicsInput::KeyDown(key)].into_iter().chain(code).chain(pasted).collect()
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
        let names = [A, Key7, NumPad7, F12, Space, Escape, Left, PageUp, RightShift, LeftAlt]
            .map(|key| translate(key).unwrap().to_string());
        assert_eq!(names.join(" "), "A D7 NumPad7 F12 Space Escape Left PageUp RightShift LeftAlt");
        assert_eq!(translate(Unknown), None);
    }

    #[test]
    fn enter_types_one_code_whatever_the_system_adds() {
        let mut keyboard = Keyboard::default();
        keyboard.set_key_state(minifb::Key::Enter, true);
        keyboard.add_char(13);
        keyboard.release_all();
        assert_eq!(keyboard.take_stroke(), [GraphicsInput::KeyDown(Key::Return), GraphicsInput::Text('\r')]);
        assert_eq!(keyboard.take_all(), [GraphicsInput::KeyUp(Key::Return)]);
    }
}
