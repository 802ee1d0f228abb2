//! Finishes an input method's half-made word when a click or a touch leaves it.
//!
//! Some input methods commit the word by themselves then, some later, and some never. So it is committed here, before
//! the click can move the caret or the focus, and is not let in a second time.

use egui::os::OperatingSystem;
use egui::output::IMEOutput;
use egui::{Context, Event, FullOutput, ImeEvent, Plugin};

/// How long the focus can take from one place to the next.
const FRAMES_WITHOUT_FOCUS: u8 = 4;

#[derive(Default)]
pub struct Composition {
    word: String,
    /// The word that was committed here, until something else is typed.
    finished: Option<String>,
    must_interrupt: bool,
    /// With how many more frames it holds for.
    last_request: Option<(IMEOutput, u8)>,
}

/// Android's composes every word, even of plain letters.
pub fn has_screen_keyboard(ctx: &Context) -> bool {
    ctx.os() == OperatingSystem::Android || ctx.input(|input| input.has_touch_screen())
}

impl Composition {
    /// A field of egui's keeps its half-made word by itself.
    pub fn filter(&mut self, events: Vec<Event>, is_in_field: bool) -> Vec<Event> {
        let mut passed = Vec::new();
        for event in events {
            match &event {
                Event::Ime(ImeEvent::Commit(text)) if self.finished.take().as_ref() == Some(text) => continue,
                Event::Ime(ImeEvent::Preedit { text, .. }) if self.finished.as_ref() == Some(text) => continue,
                Event::Ime(ImeEvent::Commit(_)) => self.word.clear(),
                Event::Ime(ImeEvent::Preedit { text, .. }) => {
                    self.finished.take_if(|_| !text.is_empty());
                    self.word.clone_from(text);
                }
                Event::Text(_) | Event::Key { pressed: true, .. } => self.finished = None,
                Event::PointerButton { pressed: true, .. } if !self.word.is_empty() && !is_in_field => {
                    passed.push(Event::Ime(ImeEvent::Commit(self.word.clone())));
                    (self.finished, self.must_interrupt) = (Some(std::mem::take(&mut self.word)), true);
                }
                _ => {}
            }
            passed.push(event);
        }
        passed
    }

    /// Any pause or interruption there puts the input method back to plain letters, and egui makes both whenever the
    /// focus moves.
    fn suit_x11(&mut self, ctx: &Context, ime: &mut Option<IMEOutput>) {
        if let Some(ime) = ime {
            // X11 hears only of the top left corner, and would list the candidates over the word.
            ime.cursor_rect.min.y = ime.cursor_rect.max.y;
            self.last_request = Some((IMEOutput { should_interrupt_composition: false, ..*ime }, FRAMES_WITHOUT_FOCUS));
            ime.should_interrupt_composition &= !self.word.is_empty();
        } else if let Some((last, frames_left @ 1..)) = &mut self.last_request {
            (*ime, *frames_left) = (Some(*last), *frames_left - 1);
            ctx.request_repaint();
        }
    }
}

impl Plugin for Composition {
    fn debug_name(&self) -> &'static str {
        "composition"
    }

    fn output_hook(&mut self, ctx: &Context, output: &mut FullOutput) {
        let ime = &mut output.platform_output.ime;
        if ctx.os() == OperatingSystem::Nix && cfg!(not(target_family = "wasm")) {
            self.suit_x11(ctx, ime);
        }
        let must_interrupt = std::mem::take(&mut self.must_interrupt);
        ime.iter_mut().for_each(|ime| ime.should_interrupt_composition |= must_interrupt);
    }
}
