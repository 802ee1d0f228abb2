//! Turns an input method's half-made words into plain typing.
//!
//! Chinese and Japanese input, and Android's keyboard, compose each word before they commit it. The editor and a running program show no composition,
//! so without this a word would stay unseen until its end.

use egui::{Event, ImeEvent, Key, Modifiers};

/// What has been typed of the word that is being composed.
#[derive(Default)]
pub struct Composition(String);

impl Composition {
    pub fn flatten(&mut self, events: Vec<Event>) -> Vec<Event> {
        let mut plain = Vec::new();
        for event in events {
            match event {
                Event::Ime(ImeEvent::Preedit { text, .. }) => self.retype(text, &mut plain),
                Event::Ime(ImeEvent::Commit(text)) => {
                    self.retype(text, &mut plain);
                    self.0.clear();
                }
                Event::Ime(ImeEvent::DeleteSurrounding { before_chars, .. }) => {
                    self.retype(String::new(), &mut plain);
                    erase(before_chars, &mut plain);
                }
                event => plain.push(event),
            }
        }
        plain
    }

    fn retype(&mut self, word: String, events: &mut Vec<Event>) {
        let kept = self.0.chars().zip(word.chars()).take_while(|(old, new)| old == new).count();
        erase(self.0.chars().count() - kept, events);
        events.extend(word.chars().skip(kept).map(|letter| Event::Text(letter.into())));
        self.0 = word;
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

    #[test]
    fn a_composed_and_corrected_word_is_typed_as_it_grows() {
        let preedit = |text: &str| ImeEvent::Preedit { text: text.into(), active_range_chars: None };
        let delete = ImeEvent::DeleteSurrounding { before_chars: 1, after_chars: 0 };
        let events = [preedit("T"), preedit("Tir"), ImeEvent::Commit("Tur".into()), preedit("t"), delete];
        let typed = Composition::default().flatten(events.map(Event::Ime).into());
        let shown = typed.iter().map(|event| match event {
            Event::Text(text) => text,
            Event::Key { pressed: true, .. } => "<",
            _ => "",
        });
        assert_eq!(shown.collect::<String>(), "Tir<<urt<<");
    }
}
