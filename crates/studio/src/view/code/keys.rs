//! What keys do in the editor.

use egui::os::OperatingSystem;
use egui::{Event, ImeEvent, Key, Modifiers, Ui};

use crate::Studio;
use crate::editor::{Motion, TextBuffer};
use crate::view::composition::has_screen_keyboard;

/// What an event means for the list of suggestions.
enum Suggesting {
    Unchanged,
    Open { is_asked_for: bool },
    Close,
}

/// `page` is how many lines Page Down moves.
pub fn obey(ui: &Ui, studio: &mut Studio, page: isize) {
    for event in ui.input(|input| input.events.clone()) {
        if studio.dialog.is_some() || steer_completion(studio, &event) {
            continue;
        }
        let was_open = studio.completion.is_some();
        let buffer = &mut studio.documents[studio.current].buffer;
        let suggesting = match event {
            Event::Text(text) if !text.is_empty() => {
                buffer.type_text(&text);
                Suggesting::Open { is_asked_for: false }
            }
            Event::Ime(event) => compose(buffer, event, has_screen_keyboard(ui)),
            Event::Paste(text) => {
                studio.paste(&text);
                Suggesting::Close
            }
            Event::Copy | Event::Cut if !buffer.selection().is_empty() => {
                ui.copy_text(buffer.selected_text().to_owned());
                if event == Event::Cut {
                    buffer.insert("");
                }
                Suggesting::Close
            }
            Event::Key { key: Key::Escape, pressed: true, .. } => {
                studio.search.take_if(|_| !was_open);
                Suggesting::Close
            }
            Event::Key { key, pressed: true, modifiers, .. } => match motion(key, modifiers, ui.os(), page) {
                Some(motion) => {
                    buffer.go(motion, modifiers.shift);
                    Suggesting::Close
                }
                None => press(buffer, key, modifiers, was_open),
            },
            _ => Suggesting::Unchanged,
        };
        match suggesting {
            Suggesting::Unchanged => {}
            Suggesting::Open { is_asked_for } => studio.completion = studio.document().completion(is_asked_for),
            Suggesting::Close => studio.completion = None,
        }
    }
}

fn compose(buffer: &mut TextBuffer, event: ImeEvent, is_from_screen: bool) -> Suggesting {
    match event {
        ImeEvent::Preedit { text, .. } if text.is_empty() && buffer.composed().is_none() => Suggesting::Unchanged,
        ImeEvent::Preedit { text, active_range_chars } => {
            buffer.compose(&text, active_range_chars);
            // Android composes even plain letters, which would otherwise never get a suggestion.
            let is_plain = is_from_screen && text.chars().all(|letter| letter.is_ascii_alphanumeric());
            if is_plain { Suggesting::Open { is_asked_for: false } } else { Suggesting::Close }
        }
        ImeEvent::Commit(text) => {
            buffer.compose("", None);
            if text.is_empty() {
                return Suggesting::Unchanged;
            }
            buffer.type_text(&text);
            Suggesting::Open { is_asked_for: false }
        }
        ImeEvent::DeleteSurrounding { before_chars, after_chars } => {
            buffer.erase_around(before_chars, after_chars);
            Suggesting::Close
        }
        _ => Suggesting::Unchanged,
    }
}

/// Tells whether the list of suggestions used the event up.
fn steer_completion(studio: &mut Studio, event: &Event) -> bool {
    let (Some(completion), Event::Key { key, pressed: true, .. }) = (&mut studio.completion, event) else {
        return false;
    };
    let buffer = &mut studio.documents[studio.current].buffer;
    match key {
        Key::ArrowUp => completion.move_choice(-1),
        Key::ArrowDown => completion.move_choice(1),
        Key::Enter if completion.is_typed_out(buffer) => return false,
        Key::Enter | Key::Tab => {
            completion.accept(buffer);
            studio.completion = None;
        }
        _ => return false,
    }
    true
}

fn press(buffer: &mut TextBuffer, key: Key, modifiers: Modifiers, is_suggesting: bool) -> Suggesting {
    let by_word = modifiers.ctrl || modifiers.alt;
    match key {
        Key::Space if modifiers.ctrl => return Suggesting::Open { is_asked_for: true },
        Key::A if modifiers.matches_exact(Modifiers::COMMAND) => buffer.select(0..buffer.text().len()),
        Key::Enter => buffer.new_line(),
        Key::Tab if modifiers.shift => buffer.unindent(),
        Key::Tab => buffer.indent(),
        Key::Backspace => buffer.erase(if by_word { Motion::WordLeft } else { Motion::Left }),
        Key::Delete => buffer.erase(if by_word { Motion::WordRight } else { Motion::Right }),
        _ => return Suggesting::Unchanged,
    }
    if key == Key::Backspace && is_suggesting { Suggesting::Open { is_asked_for: false } } else { Suggesting::Close }
}

fn motion(key: Key, modifiers: Modifiers, system: OperatingSystem, page: isize) -> Option<Motion> {
    let by_word = if system == OperatingSystem::Mac { modifiers.alt } else { modifiers.ctrl };
    Some(match key {
        Key::ArrowLeft if modifiers.mac_cmd => Motion::LineStart,
        Key::ArrowRight if modifiers.mac_cmd => Motion::LineEnd,
        Key::ArrowUp if modifiers.mac_cmd => Motion::Start,
        Key::ArrowDown if modifiers.mac_cmd => Motion::End,
        Key::ArrowLeft if by_word => Motion::WordLeft,
        Key::ArrowRight if by_word => Motion::WordRight,
        Key::Home if modifiers.command => Motion::Start,
        Key::End if modifiers.command => Motion::End,
        Key::ArrowLeft => Motion::Left,
        Key::ArrowRight => Motion::Right,
        Key::ArrowUp => Motion::Lines(-1),
        Key::ArrowDown => Motion::Lines(1),
        Key::PageUp => Motion::Lines(-page),
        Key::PageDown => Motion::Lines(page),
        Key::Home => Motion::LineStart,
        Key::End => Motion::LineEnd,
        _ => return None,
    })
}
