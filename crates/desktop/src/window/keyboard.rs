//! Turns a system's presses, releases and characters into a program's inputs, alike on every system.

use engine::world::graphics::{GraphicsInput, Key};

/// Tells one key of the keyboard from another. What a key is called can change while it is held; this can't.
pub(super) type KeyCode = u32;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum KeyEvent {
    /// Also sent again and again while the key is held.
    Press(KeyCode, Key),
    Release(KeyCode),
    Text(char),
    /// A window without the focus never hears of the keys that are let go.
    FocusLost,
}

pub(super) struct Keyboard {
    held: Vec<(KeyCode, Key)>,
    /// A Mac copies and pastes with Command, which a program is therefore told is Ctrl.
    has_command_key: bool,
    clipboard: fn() -> Option<String>,
    is_interrupted: bool,
}

impl Keyboard {
    pub fn new(has_command_key: bool, clipboard: fn() -> Option<String>) -> Self {
        Self { held: Vec::new(), has_command_key, clipboard, is_interrupted: false }
    }

    /// Whether Ctrl+C has been pressed, with the real Ctrl key.
    pub fn is_interrupted(&self) -> bool {
        self.is_interrupted
    }

    pub fn accept(&mut self, event: KeyEvent) -> Vec<GraphicsInput> {
        match event {
            KeyEvent::Press(code, key) => self.press(code, key),
            KeyEvent::Release(code) => Vec::from_iter(self.release(code)),
            // Tools that type for the user end a line with the Linefeed key.
            KeyEvent::Text('\n') if self.held.is_empty() => {
                GraphicsInput::press(Key::Return).chain([GraphicsInput::KeyUp(Key::Return)]).collect()
            }
            // Systems differ over control codes, so those are made from the keys instead.
            KeyEvent::Text(character) if character.is_control() || self.is_shortcut() => Vec::new(),
            KeyEvent::Text(character) => vec![GraphicsInput::Text(character)],
            KeyEvent::FocusLost => self.held.clone().into_iter().filter_map(|(code, _)| self.release(code)).collect(),
        }
    }

    fn press(&mut self, code: KeyCode, key: Key) -> Vec<GraphicsInput> {
        let repeated = self.held.iter().find(|held| held.0 == code).map(|held| held.1);
        if repeated.is_none() {
            self.held.push((code, key));
        }
        let key = self.name(repeated.unwrap_or(key));
        let has_real_control = self.held.iter().any(|held| matches!(held.1, Key::LeftCtrl | Key::RightCtrl));
        self.is_interrupted |= key == Key::C && has_real_control && self.is_shortcut();
        let typed = key.character(false).filter(|typed| typed.is_control()).map(GraphicsInput::Text);
        let pasted = (key == Key::V && self.is_shortcut()).then(self.clipboard).flatten().map(GraphicsInput::Paste);
        [GraphicsInput::KeyDown(key)].into_iter().chain(typed).chain(pasted).collect()
    }

    fn release(&mut self, code: KeyCode) -> Option<GraphicsInput> {
        let (_, key) = self.held.remove(self.held.iter().position(|held| held.0 == code)?);
        let key = self.name(key);
        (!self.holds(&[key])).then_some(GraphicsInput::KeyUp(key))
    }

    /// Ctrl with Alt is none: that is how Windows reports AltGr.
    fn is_shortcut(&self) -> bool {
        self.holds(&[Key::LeftCtrl, Key::RightCtrl]) && !self.holds(&[Key::LeftAlt, Key::RightAlt])
    }

    fn holds(&self, keys: &[Key]) -> bool {
        self.held.iter().any(|held| keys.contains(&self.name(held.1)))
    }

    fn name(&self, key: Key) -> Key {
        match key {
            Key::LWin if self.has_command_key => Key::LeftCtrl,
            Key::RWin if self.has_command_key => Key::RightCtrl,
            _ => key,
        }
    }
}

/// Shows what a program hears of a system's events: `+A` for a press, `(a)` for text, `-A` for a release.
#[cfg(test)]
pub(super) fn transcript(has_command_key: bool, events: impl IntoIterator<Item = KeyEvent>) -> String {
    let mut keyboard = Keyboard::new(has_command_key, || Some("pasted".into()));
    let inputs = events.into_iter().flat_map(|event| keyboard.accept(event));
    let heard: String = inputs
        .map(|input| match input {
            GraphicsInput::KeyDown(key) => format!("+{key}"),
            GraphicsInput::KeyUp(key) => format!("-{key}"),
            GraphicsInput::Text(character) => format!("({character})"),
            other => format!("[{other:?}]"),
        })
        .collect();
    heard + if keyboard.is_interrupted() { " interrupted" } else { "" }
}

#[cfg(test)]
mod tests {
    use KeyEvent::*;

    use super::*;

    #[test]
    fn enter_types_one_code_whatever_the_system_adds() {
        assert_eq!(transcript(false, [Press(1, Key::Return), Text('\r'), FocusLost]), "+Return(\r)-Return");
    }

    #[test]
    fn a_key_keeps_its_name_until_it_is_released() {
        let events = [Press(1, Key::Left), Press(1, Key::NumPad4), Release(1), Release(1)];
        assert_eq!(transcript(false, events), "+Left+Left-Left");
    }

    #[test]
    fn a_shortcut_types_nothing() {
        let events = [Press(1, Key::LeftCtrl), Press(2, Key::D1), Text('&'), Press(3, Key::V), Text('\u{16}')];
        assert_eq!(transcript(false, events), "+LeftCtrl+D1+V[Paste(\"pasted\")]");
    }
}
