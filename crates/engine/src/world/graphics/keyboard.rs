//! Shares the keys out between the control that has the focus and the window.

use std::time::Duration;

use super::events::Occurrence;
use super::{ButtonLook, EditOutcome, Editor, Figure, Graphics, Key, TextBox};

/// Which of the Shift, Ctrl and Alt keys are held, one bit each in the order of [`MODIFIERS`].
#[derive(Clone, Copy, Default)]
pub struct Modifiers(u8);

const MODIFIERS: [Key; 7] =
    [Key::LeftShift, Key::RightShift, Key::LeftCtrl, Key::RightCtrl, Key::LeftAlt, Key::RightAlt, Key::System];

impl Modifiers {
    pub fn set(&mut self, key: Key, is_held: bool) {
        if let Some(bit) = MODIFIERS.iter().position(|&modifier| modifier == key) {
            self.0 = (self.0 & !(1 << bit)) | (u8::from(is_held) << bit);
        }
    }

    pub fn shift(self) -> bool {
        self.0 & 0b000_0011 != 0
    }

    /// Ctrl with Alt does not count: that is how Windows reports the AltGr key.
    pub fn control(self) -> bool {
        self.any_control() && !self.alt()
    }

    fn any_control(self) -> bool {
        self.0 & 0b000_1100 != 0
    }

    pub fn alt(self) -> bool {
        self.0 & 0b111_0000 != 0
    }

    /// Whether a character comes from a shortcut's key, and so is not typed.
    pub fn makes_shortcut(self, character: char) -> bool {
        // A browser on Windows reports AltGr as Ctrl alone, so only what a shortcut's key would type is left out.
        self.control() && (character.is_control() || character.is_ascii_alphanumeric() || " ,.-=".contains(character))
    }

    /// What `LastKey` calls `key` while these are held.
    fn rename(self, key: Key) -> Key {
        match key {
            Key::System if self.any_control() => Key::LeftAlt,
            Key::F10 => Key::System,
            _ if self.alt() && !self.any_control() => Key::System,
            _ => key,
        }
    }
}

impl Graphics {
    pub fn has_text_focus(&self) -> bool {
        let is_on_text_box = matches!(self.figure(self.focus), Some(Figure::TextBox(_)));
        (is_on_text_box && self.window.modal.is_none()) || self.caret(Duration::ZERO).is_some()
    }

    pub(super) fn press_key(&mut self, key: Key) {
        self.window.note_use();
        self.modifiers.set(key, true);
        let (key, held) = (self.modifiers.rename(key), self.modifiers);
        match (self.figure(self.focus), key) {
            (Some(Figure::Button(_)), Key::Space) => {
                self.spaced = self.focus;
                return self.set_look(self.focus, ButtonLook::Pressed);
            }
            (Some(Figure::Button(_)), Key::Return) => return self.click(self.focus),
            (Some(Figure::TextBox(text_box)), Key::Tab) if text_box.takes_tab && !held.control() => {
                return self.paste("\t");
            }
            (_, Key::Tab) => self.pass_focus_on(held.shift()),
            _ => match self.edit(|text_box| text_box.press(key, held)) {
                Some(EditOutcome::Copy(text)) => return self.requests.copy.make(text),
                Some(EditOutcome::Used) => return,
                Some(EditOutcome::Ignored) | None => {}
            },
        }
        self.events.add(Occurrence::KeyDown(key));
    }

    pub(super) fn release_key(&mut self, key: Key) {
        let name = self.modifiers.rename(key);
        self.modifiers.set(key, false);
        match (self.figure(self.focus), name) {
            (Some(Figure::Button(_)), Key::Space) => {
                self.set_look(self.focus, ButtonLook::Plain);
                let pressed = self.spaced.take().filter(|&id| Some(id) == self.focus);
                self.click(pressed);
            }
            _ => self.events.add(Occurrence::KeyUp(name)),
        }
    }

    pub(super) fn type_character(&mut self, character: char) {
        if self.modifiers.makes_shortcut(character) {
            return;
        }
        if !self.has_text_focus() {
            self.events.add(Occurrence::TextInput(character));
        } else if !character.is_control() {
            self.paste(character.encode_utf8(&mut [0; 4]));
        }
    }

    pub(super) fn paste(&mut self, text: &str) {
        self.edit(|text_box| text_box.type_text(text));
    }

    /// Works on the text box that has the focus, and queues `TextTyped` if its text changes.
    fn edit<T>(&mut self, work: impl FnOnce(&mut TextBox) -> T) -> Option<T> {
        let shape = self.scene.get_mut(self.focus?)?;
        let Figure::TextBox(text_box) = &mut shape.figure else {
            return None;
        };
        let before = text_box.text.clone();
        let result = work(text_box);
        if text_box.text.content() != before.content() {
            self.events.add(Occurrence::TextTyped(shape.name));
        }
        Some(result)
    }

    /// Gives the focus to the next control that shows, going round in order of creation.
    fn pass_focus_on(&mut self, backward: bool) {
        let controls = self.scene.controls().into_iter().filter(|(_, control)| !control.pose().hidden);
        let mut ids: Vec<_> = controls.map(|(id, _)| id).collect();
        if backward {
            ids.reverse();
        }
        let after_focus = ids.iter().skip_while(|&&id| Some(id) != self.focus).nth(1);
        self.set_focus(after_focus.or(ids.first()).copied(), true);
    }
}

#[cfg(test)]
mod tests {
    use super::super::GraphicsInput::{KeyDown, Text};
    use super::*;
    use crate::limits::MemoryMeter;

    #[test]
    fn with_ctrl_alone_altgrs_characters_are_typed_and_a_shortcuts_are_not() {
        let mut graphics = Graphics::new(&paint::Fonts::default(), &MemoryMeter::default());
        graphics.window.show();
        graphics.add_text_box(false, Default::default()).unwrap();
        for input in [KeyDown(Key::Tab), KeyDown(Key::LeftCtrl)].into_iter().chain("@s1,ć\\".chars().map(Text)) {
            graphics.accept(&input, Default::default());
        }
        assert_eq!(graphics.edit(|text_box| text_box.text.content().to_string()).unwrap(), "@ć\\");
    }
}
