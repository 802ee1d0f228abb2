//! Shows an input method's half-made word over the program, which hears only the finished one.

use egui::text::LayoutJob;
use egui::{Event, FontId, ImeEvent, Key, Modifiers, Rangef, Rect, Stroke, Ui, vec2};
use unicode_segmentation::UnicodeSegmentation;

use crate::view::code::raise_keyboard;
use crate::view::layout::lay_out;
use crate::view::theme::palette;

/// Of the word's letters, in heights of the caret.
const FONT_SIZE: f32 = 0.85;
const FONT_SIZES: Rangef = Rangef { min: 12.0, max: 48.0 };

#[derive(Default)]
pub struct Composing {
    /// The word that the program has not heard yet.
    shown: String,
    /// The part of it that is being converted, in characters.
    active: std::ops::Range<usize>,
    /// The word that the program has heard early, and that may have to be taken back.
    typed: String,
}

impl Composing {
    /// Turns an input method's events into plain typing.
    ///
    /// A screen keyboard composes every word, so its plain letters, and any that a game waits for, go through at once.
    pub fn follow(&mut self, events: Vec<Event>, is_from_screen: bool, reads_line: bool) -> Vec<Event> {
        let mut plain = Vec::new();
        for event in events {
            let Event::Ime(event) = event else {
                plain.push(event);
                continue;
            };
            self.shown.clear();
            match event {
                ImeEvent::Preedit { text, .. } if is_from_screen && (text.is_ascii() || !reads_line) => {
                    self.retype(text, &mut plain);
                }
                ImeEvent::Preedit { text, active_range_chars } => {
                    self.retype(String::new(), &mut plain);
                    (self.shown, self.active) = (text, active_range_chars.unwrap_or_default());
                }
                ImeEvent::Commit(text) => {
                    self.retype(text, &mut plain);
                    self.typed.clear();
                }
                ImeEvent::DeleteSurrounding { before_chars, .. } => {
                    self.retype(String::new(), &mut plain);
                    erase(before_chars, &mut plain);
                }
                _ => {}
            }
        }
        plain
    }

    /// Draws the word at the `caret`, as far as `area` allows, and asks for the candidates to be listed there.
    pub fn show(&self, ui: &Ui, caret: Option<Rect>, area: Rect) {
        let caret = caret.unwrap_or(Rect::from_min_size(area.min, vec2(0.0, FONT_SIZES.min)));
        let mut rect = Rect::from_min_size(area.clamp(caret.min), vec2(1.0, caret.height()));
        if !self.shown.is_empty() {
            let font = FontId::proportional(FONT_SIZES.clamp(caret.height() * FONT_SIZE).round());
            let (palette, painter) = (palette(ui), ui.painter());
            let word = lay_out(ui, LayoutJob::simple_singleline(self.shown.clone(), font, palette.text));
            rect = Rect::from_min_size(rect.min, word.galley.size() + vec2(0.0, 2.0));
            rect = rect.translate((area.max - rect.max).min(vec2(0.0, 0.0)));
            painter.rect_filled(rect, 0, palette.paper);
            painter.galley(rect.min, word.galley.clone(), palette.text);
            let offset = |count| self.shown.char_indices().nth(count).map_or(self.shown.len(), |(offset, _)| offset);
            let active = offset(self.active.start)..offset(self.active.end);
            for (range, width) in [(0..self.shown.len(), 1.0), (active, 2.5)] {
                for span in word.spans(range) {
                    let across = rect.left() + span.min..=rect.left() + span.max;
                    painter.hline(across, rect.bottom() - 1.5, Stroke::new(width, palette.text));
                }
            }
        }
        raise_keyboard(ui, rect.with_max_x(rect.left() + 1.0));
    }

    fn retype(&mut self, word: String, events: &mut Vec<Event>) {
        let kept = self.typed.graphemes(true).zip(word.graphemes(true)).take_while(|(old, new)| old == new);
        let kept: usize = kept.map(|(same, _)| same.len()).sum();
        erase(self.typed[kept..].graphemes(true).count(), events);
        events.push(Event::Text(word[kept..].to_owned()));
        self.typed = word;
    }
}

fn erase(count: usize, events: &mut Vec<Event>) {
    let key = |pressed| Event::Key {
        key: Key::Backspace,
        physical_key: None,
        pressed,
        repeat: false,
        modifiers: Modifiers::NONE,
    };
    events.extend((0..count).flat_map(|_| [key(true), key(false)]));
}

#[cfg(test)]
mod tests {
    use super::*;

    fn preedit(text: &str) -> ImeEvent {
        ImeEvent::Preedit { text: text.into(), active_range_chars: None }
    }

    /// With `<` for Backspace.
    fn heard(events: &[ImeEvent], is_from_screen: bool, reads_line: bool) -> String {
        let events = events.iter().cloned().map(Event::Ime).collect();
        let typed = Composing::default().follow(events, is_from_screen, reads_line);
        let shown = typed.iter().map(|event| match event {
            Event::Text(text) => text,
            Event::Key { pressed: true, .. } => "<",
            _ => "",
        });
        shown.collect()
    }

    #[test]
    fn a_screen_keyboards_plain_word_is_typed_as_it_grows() {
        let delete = ImeEvent::DeleteSurrounding { before_chars: 1, after_chars: 0 };
        let events = [preedit("T"), preedit("Tir"), ImeEvent::Commit("Tur".into()), preedit("t"), delete];
        assert_eq!(heard(&events, true, true), "Tir<<urt<<");
    }

    #[test]
    fn a_line_gets_only_the_finished_word_and_a_game_on_a_screen_each_letter() {
        let events = [preedit("n"), preedit("に"), ImeEvent::Commit("二".into())];
        assert_eq!(heard(&events, false, true), "二");
        assert_eq!(heard(&events, true, true), "n<二");
        assert_eq!(heard(&[preedit("ж")], true, false), "ж");
    }
}
