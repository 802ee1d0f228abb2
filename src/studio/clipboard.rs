//! Files that were copied in a file manager, which egui's clipboard knows nothing of.

use std::path::PathBuf;

use arboard::Clipboard;
use eframe::egui::{Event, Key, RawInput};

#[derive(Default)]
pub struct FilePaste {
    /// The press of V has arrived, as a letter or as a paste.
    has_seen_press: bool,
    /// Ctrl has been down since V was last let go.
    has_seen_control: bool,
}

impl FilePaste {
    /// The files on the clipboard, if `input` pastes.
    pub fn watch(&mut self, input: &RawInput) -> Vec<PathBuf> {
        if self.pastes(&input.events) {
            Clipboard::new().and_then(|mut clipboard| clipboard.get().file_list()).unwrap_or_default()
        } else {
            Vec::new()
        }
    }

    /// With only files on the clipboard, egui swallows the press of Ctrl+V, and just the release arrives.
    pub(super) fn pastes(&mut self, events: &[Event]) -> bool {
        let mut pastes = false;
        for event in events {
            match event {
                Event::Paste(_) | Event::PasteImage(_) => (pastes, self.has_seen_press) = (true, true),
                Event::ModifiersChanged(modifiers) => self.has_seen_control |= modifiers.command,
                Event::Key { key: Key::V, pressed: true, .. } => self.has_seen_press = true,
                Event::Key { key: Key::V, modifiers, .. } => {
                    pastes |= self.has_seen_control && !self.has_seen_press;
                    *self = Self { has_seen_press: false, has_seen_control: modifiers.command };
                }
                _ => {}
            }
        }
        pastes
    }
}
