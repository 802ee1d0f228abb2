//! Keeps each key from the program until the input method has returned it. Nothing is said of those that it uses.

use std::collections::VecDeque;

use crate::window::keyboard::KeyEvent;

/// Only those of a very long word that is still half made can be more.
const MOST_WAITING: usize = 1000;

/// One press or release.
#[derive(Clone, Copy, PartialEq)]
pub struct Stroke {
    pub code: u8,
    pub time: u32,
    pub is_down: bool,
}

/// The strokes that the input method has taken, in order, each with what it would mean to the program.
#[derive(Default)]
pub struct Offers(VecDeque<(Stroke, Vec<KeyEvent>)>);

impl Offers {
    /// Each method gives what the program should hear now. It may hear the release of a key that it never saw go down.
    pub fn add(&mut self, stroke: Stroke, events: Vec<KeyEvent>, is_taken: bool) -> Vec<KeyEvent> {
        let is_first = self.0.is_empty();
        self.0.push_back((stroke, events));
        match is_taken {
            // A release must not overtake a press that may yet come back.
            false if stroke.is_down || is_first => self.returned(stroke),
            _ => self.give_up(self.0.len().saturating_sub(MOST_WAITING)),
        }
    }

    /// Keys come back in order, so the presses before this one have been used.
    pub fn returned(&mut self, stroke: Stroke) -> Vec<KeyEvent> {
        let Some(place) = self.0.iter().position(|(waiting, _)| *waiting == stroke) else { return Vec::new() };
        let mut heard = self.give_up(place);
        heard.extend(self.0.pop_front().into_iter().flat_map(|(_, events)| events));
        heard.extend(self.give_up(self.0.iter().take_while(|(next, _)| !next.is_down).count()));
        heard
    }

    /// First it lets go of the keys that the program has seen go down, since with Ctrl held nothing is typed.
    pub fn committed(&mut self, text: &str) -> Vec<KeyEvent> {
        let (mut heard, mut pressed) = (Vec::new(), Vec::new());
        self.0.retain_mut(|(stroke, events)| {
            pressed.extend(stroke.is_down.then_some(stroke.code));
            let waits = pressed.contains(&stroke.code);
            heard.extend(events.drain(..if waits { 0 } else { events.len() }));
            waits
        });
        heard.extend(text.chars().map(KeyEvent::Text));
        heard
    }

    /// For when the input method has ended.
    pub fn give_up_all(&mut self) -> Vec<KeyEvent> {
        self.give_up(self.0.len())
    }

    fn give_up(&mut self, count: usize) -> Vec<KeyEvent> {
        self.0.drain(..count).filter(|(stroke, _)| !stroke.is_down).flat_map(|(_, events)| events).collect()
    }
}

#[cfg(test)]
mod tests {
    use engine::world::graphics::Key;

    use super::*;
    use crate::window::keyboard::transcript;

    fn stroke(key: Key, is_down: bool) -> Stroke {
        Stroke { code: key as u8, time: 0, is_down }
    }

    fn offer(offers: &mut Offers, key: Key, is_down: bool, is_taken: bool) -> Vec<KeyEvent> {
        let events = match is_down {
            true => {
                [KeyEvent::Press(key as u32, key)].into_iter().chain(key.character(false).map(KeyEvent::Text)).collect()
            }
            false => vec![KeyEvent::Release(key as u32)],
        };
        offers.add(stroke(key, is_down), events, is_taken)
    }

    #[test]
    fn a_returned_key_is_heard_in_order_and_a_used_one_never() {
        for takes_releases in [false, true] {
            let (mut offers, mut heard) = (Offers::default(), Vec::new());
            for key in [Key::A, Key::B] {
                heard.extend(offer(&mut offers, key, true, true));
                heard.extend(offer(&mut offers, key, false, takes_releases));
            }
            heard.extend(offers.committed("あ"));
            heard.extend([true, false].into_iter().flat_map(|is_down| offers.returned(stroke(Key::B, is_down))));
            assert_eq!(transcript(false, heard), "(あ)+B(b)-B");
        }
    }

    #[test]
    fn the_shortcut_that_switches_the_input_method_on_leaves_no_key_held() {
        let mut offers = Offers::default();
        let mut heard = offer(&mut offers, Key::LeftCtrl, true, true);
        heard.extend(offers.returned(stroke(Key::LeftCtrl, true)));
        for (key, is_down) in [(Key::Space, true), (Key::Space, false), (Key::LeftCtrl, false), (Key::A, true)] {
            heard.extend(offer(&mut offers, key, is_down, true));
        }
        heard.extend(offers.committed("あ"));
        assert_eq!(transcript(false, heard), "+LeftCtrl-LeftCtrl(あ)");
    }
}
