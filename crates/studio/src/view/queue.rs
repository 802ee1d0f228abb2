//! Keeps typing behind the click or shortcut that decides where it goes.
//!
//! On a slow computer one frame can hold Ctrl+F and the word to find. egui moves the focus only
//! between frames, so the word would land in the program.

use egui::{Event, Key};

#[derive(Default)]
pub struct EventQueue {
    waiting: Vec<Event>,
    /// The focus needs one frame with no input to arrive.
    is_settling: bool,
}

impl EventQueue {
    pub fn is_empty(&self) -> bool {
        self.waiting.is_empty()
    }

    /// Takes the new events, and gives those that the next frame should see.
    pub fn next_frame(&mut self, events: Vec<Event>) -> Vec<Event> {
        self.waiting.extend(events);
        if std::mem::take(&mut self.is_settling) && self.waiting.iter().any(is_typing) {
            return Vec::new();
        }
        let last_typed = self.waiting.iter().rposition(is_typing).unwrap_or_default();
        let turning_point = self.waiting[..last_typed].iter().position(may_move_focus);
        self.is_settling = self.waiting.iter().any(may_move_focus);
        let ready = &self.waiting[..turning_point.map_or(self.waiting.len(), |place| place + 1)];
        // A word that a click has finished must arrive first, or what is clicked would hear it too.
        let finishes_word =
            |pair: &[Event]| matches!(pair, [Event::Ime(_), Event::PointerButton { pressed: true, .. }]);
        let count = ready.windows(2).position(finishes_word).map_or(ready.len(), |place| place + 1);
        self.waiting.drain(..count).collect()
    }
}

fn is_typing(event: &Event) -> bool {
    matches!(
        event,
        Event::Text(_)
            | Event::Ime(_)
            | Event::Paste(_)
            | Event::Key { key: Key::Enter | Key::Backspace, pressed: true, .. }
    )
}

fn may_move_focus(event: &Event) -> bool {
    match event {
        Event::Key { key, modifiers, pressed: true, .. } => {
            modifiers.command || matches!(key, Key::F2 | Key::F5 | Key::F6)
        }
        Event::PointerButton { pressed, .. } => !pressed,
        _ => false,
    }
}
