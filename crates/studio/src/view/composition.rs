//! Finishes an input method's half-made word when a click or a touch leaves it.
//!
//! Some input methods commit the word by themselves then, some later, and some never. So it is committed here, before
//! the click can move the caret or the focus, and is not let in a second time.

use egui::os::OperatingSystem;
use egui::{Context, Event, ImeEvent};

#[derive(Default)]
pub struct Composition {
    word: String,
    /// The word that was committed here, until something else is typed.
    finished: Option<String>,
    must_interrupt: bool,
}

/// Android's composes every word, even of plain letters.
pub fn has_screen_keyboard(ctx: &Context) -> bool {
    ctx.os() == OperatingSystem::Android || ctx.input(|input| input.has_touch_screen())
}

impl Composition {
    pub fn filter(&mut self, events: Vec<Event>) -> Vec<Event> {
        let mut passed = Vec::new();
        for event in events {
            match &event {
                Event::Ime(ImeEvent::Commit(text)) if self.finished.take().as_ref() == Some(text) => continue,
                Event::Ime(ImeEvent::Commit(_)) => self.word.clear(),
                Event::Ime(ImeEvent::Preedit { text, .. }) => {
                    self.finished.take_if(|_| !text.is_empty());
                    self.word.clone_from(text);
                }
                Event::Text(_) | Event::Key { pressed: true, .. } => self.finished = None,
                Event::PointerButton { pressed: true, .. } if !self.word.is_empty() => {
                    passed.push(Event::Ime(ImeEvent::Commit(self.word.clone())));
                    (self.finished, self.must_interrupt) = (Some(std::mem::take(&mut self.word)), true);
                }
                _ => {}
            }
            passed.push(event);
        }
        passed
    }

    /// Tells the input method to start afresh. egui hears this only during a pass.
    pub fn interrupt_if_needed(&mut self, ctx: &Context) {
        if std::mem::take(&mut self.must_interrupt) {
            ctx.memory_mut(|memory| memory.interrupt_ime());
        }
    }
}
