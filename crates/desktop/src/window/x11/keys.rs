//! Puts each key stroke together from its two halves.
//!
//! minifb knows what a stroke has typed. Our own connection knows when it came, and where minifb names it wrongly.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

use engine::world::graphics::Key;
use x11rb::protocol::xproto::{KeyButMask, Keycode, Keysym};

use crate::window::keyboard::{KeyCode, KeyEvent};

const KEYPAD_COMMA: Keysym = 0xFFAC;
const KEYPAD_POINT: Keysym = 0xFFAE;
const KEYPAD_0: Keysym = 0xFFB0;
const KEYPAD_9: Keysym = 0xFFB9;
const PAUSE: Keysym = 0xFF13;

/// What minifb makes of a key.
#[derive(Clone, Copy)]
pub enum Naming {
    Right,
    /// It reports only the text.
    Missing(Key),
    Wrong {
        given: Key,
        key: Key,
    },
}

/// What minifb has reported of one window's keys, and has not been collected yet. Clones share it.
#[derive(Clone, Default)]
pub struct Strokes(Rc<RefCell<VecDeque<KeyEvent>>>);

impl Strokes {
    /// The next press or release, with the text that it typed.
    pub fn take(&self, naming: Naming, is_down: bool) -> Vec<KeyEvent> {
        let waiting = &mut *self.0.borrow_mut();
        let is_text = |event: &KeyEvent| matches!(event, KeyEvent::Text(_));
        if let Naming::Missing(key) = naming {
            let text = waiting.pop_front_if(|event| is_down && is_text(event));
            return [stroke(key, is_down)].into_iter().chain(text).collect();
        }
        let length = match waiting.front() {
            Some(KeyEvent::Press(_, key)) if key.character(false).is_some() => {
                1 + waiting.iter().skip(1).take_while(|event| is_text(event)).count()
            }
            first => first.iter().len(),
        };
        let mut events: Vec<_> = waiting.drain(..length).collect();
        if let (Naming::Wrong { given, key }, Some(KeyEvent::Press(_, name))) = (naming, events.first_mut())
            && *name == given
        {
            *name = key;
        }
        events
    }

    pub fn is_empty(&self) -> bool {
        self.0.borrow().is_empty()
    }

    pub fn take_all(&self) -> VecDeque<KeyEvent> {
        self.0.take()
    }
}

impl minifb::InputCallback for Strokes {
    fn add_char(&mut self, code: u32) {
        let typed = char::from_u32(code).filter(|&typed| !typed.is_control() || typed == '\n');
        self.0.borrow_mut().extend(typed.map(KeyEvent::Text));
    }

    fn set_key_state(&mut self, key: minifb::Key, is_down: bool) {
        self.0.borrow_mut().extend(translate(key).map(|key| stroke(key, is_down)));
    }
}

/// minifb tells no key's code, so its name stands in.
fn stroke(key: Key, is_down: bool) -> KeyEvent {
    if is_down { KeyEvent::Press(key as KeyCode, key) } else { KeyEvent::Release(key as KeyCode) }
}

/// `symbols` are the key's without and with Shift.
pub fn naming(code: Keycode, symbols: &[Keysym], held: KeyButMask) -> Naming {
    use Key::*;
    // Num Lock is the second modifier, and Shift undoes it.
    let types_digits = held.contains(KeyButMask::MOD2) != held.contains(KeyButMask::SHIFT);
    let is_digit = |key: Key| key.character(false).is_some_and(|typed| typed.is_ascii_digit());
    match (symbols, key_at(code)) {
        (&[_, digit @ KEYPAD_0..=KEYPAD_9, ..], _) if !types_digits => {
            let digits = [NumPad0, NumPad1, NumPad2, NumPad3, NumPad4, NumPad5, NumPad6, NumPad7, NumPad8, NumPad9];
            let moves = [Insert, End, Down, Next, Left, Clear, Right, Home, Up, PageUp];
            let digit = (digit - KEYPAD_0) as usize;
            Naming::Wrong { given: digits[digit], key: moves[digit] }
        }
        ([_, KEYPAD_POINT, ..], _) if !types_digits => Naming::Wrong { given: Decimal, key: Delete },
        ([_, KEYPAD_COMMA, ..], _) => Naming::Missing(if types_digits { Decimal } else { Delete }),
        ([PAUSE, ..], _) if held.contains(KeyButMask::CONTROL) => Naming::Wrong { given: Pause, key: Cancel },
        (_, Some(key)) => match symbols.first().copied().and_then(key_known_by) {
            // Without Shift, some of a French keyboard's digit keys type US punctuation.
            Some(given) if is_digit(key) && !is_digit(given) => Naming::Wrong { given, key },
            Some(_) => Naming::Right,
            _ => Naming::Missing(key),
        },
        _ => Naming::Right,
    }
}

/// The key that a US keyboard has in this place. Windows, too, names the keys of most layouts so.
fn key_at(code: Keycode) -> Option<Key> {
    const ROWS: [(u8, &str); 4] =
        [(10, "1234567890-="), (24, "qwertyuiop[]"), (38, "asdfghjkl;'`"), (51, "\\zxcvbnm,./")];
    match code {
        94 => Some(Key::OemBackslash),
        107 => Some(Key::Snapshot),
        _ => ROWS
            .iter()
            .find_map(|&(first, row)| Some(Key::for_char(row.chars().nth(code.checked_sub(first)?.into())?)?.0)),
    }
}

/// minifb knows a character key only if a US keyboard has one that types the same without Shift.
fn key_known_by(symbol: Keysym) -> Option<Key> {
    let (key, needs_shift) = Key::for_char(char::from_u32(symbol)?)?;
    (!needs_shift).then_some(key)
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
    use super::*;

    #[test]
    fn keys_with_shared_names_are_translated() {
        use minifb::Key::*;
        let names = [A, Key7, NumPad7, F12, Space, Escape, Left, PageUp, RightShift, LeftAlt]
            .map(|key| translate(key).unwrap().to_string());
        assert_eq!(names.join(" "), "A D7 NumPad7 F12 Space Escape Left PageUp RightShift LeftAlt");
        assert_eq!(translate(Unknown), None);
    }
}
