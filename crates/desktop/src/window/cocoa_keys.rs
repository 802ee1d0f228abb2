//! Reads AppKit's key events. It calls nothing, so it is tested on every system.

use engine::world::graphics::Key;

use super::keyboard::{KeyCode, KeyEvent};

const CAPS_LOCK: u16 = 0x39;
/// What a US keyboard types with the keys of the first codes. A NUL stands for none.
const US_LAYOUT: &[u8] = b"asdfhgzxcv\0bqweryt123465=97-80]ou[ip\rlj'k;\\,/nm.\t `\x08\0\x1B";
/// For each kind of modifier: its flag, then the left and the right key, each with its code and its own flag.
#[expect(clippy::type_complexity, reason = "a table reads best plain")]
const MODIFIERS: [(usize, [(Key, KeyCode, usize); 2]); 4] = [
    (1 << 17, [(Key::LeftShift, 0x38, 0x02), (Key::RightShift, 0x3C, 0x04)]),
    (1 << 18, [(Key::LeftCtrl, 0x3B, 0x01), (Key::RightCtrl, 0x3E, 0x2000)]),
    (1 << 19, [(Key::LeftAlt, 0x3A, 0x20), (Key::RightAlt, 0x3D, 0x40)]),
    (1 << 20, [(Key::LWin, 0x37, 0x08), (Key::RWin, 0x36, 0x10)]),
];

/// Modifiers come only as the flags of each event, so their presses are worked out from the changes.
#[derive(Default)]
pub(super) struct Keys {
    flags: usize,
}

impl Keys {
    /// `unmodified` is what the key types alone in the user's layout, and `typed` what it has typed now.
    pub fn key_down(&mut self, code: u16, flags: usize, unmodified: &str, typed: &str) -> Vec<KeyEvent> {
        let mut events = self.set_flags(flags);
        events.extend(name(code, unmodified).map(|key| KeyEvent::Press(code.into(), key)));
        // Arrows and function keys type codes of their own.
        events.extend(typed.chars().filter(|typed| !('\u{F700}'..='\u{F8FF}').contains(typed)).map(KeyEvent::Text));
        events
    }

    pub fn flags_changed(&mut self, code: u16, flags: usize) -> Vec<KeyEvent> {
        let mut events = self.set_flags(flags);
        // This key tells only that its light has changed.
        if code == CAPS_LOCK {
            events.extend([KeyEvent::Press(code.into(), Key::Capital), KeyEvent::Release(code.into())]);
        }
        events
    }

    pub fn lose_focus(&mut self) -> KeyEvent {
        self.flags = 0;
        KeyEvent::FocusLost
    }

    fn set_flags(&mut self, flags: usize) -> Vec<KeyEvent> {
        let old = std::mem::replace(&mut self.flags, flags);
        let mut events = Vec::new();
        for (kind, sides @ [(.., left), (.., right)]) in MODIFIERS {
            for (key, code, own) in sides {
                // A remote desktop or a screen keyboard may not say which side.
                let is_held = |flags| flags & kind != 0 && (flags & own != 0 || (own == left && flags & right == 0));
                match (is_held(old), is_held(flags)) {
                    (false, true) => events.push(KeyEvent::Press(code, key)),
                    (true, false) => events.push(KeyEvent::Release(code)),
                    _ => {}
                }
            }
        }
        events
    }
}

/// As on Windows, a digit key and a letter that the US keyboard lacks go by their place.
fn name(code: u16, unmodified: &str) -> Option<Key> {
    let Some(&in_us) = US_LAYOUT.get(usize::from(code)) else { return silent_name(code) };
    let typed = unmodified.parse::<char>().ok().filter(char::is_ascii_graphic);
    let in_layout = typed.and_then(Key::for_char).filter(|&(_, needs_shift)| !needs_shift && !in_us.is_ascii_digit());
    Some(in_layout.or(Key::for_char(in_us.into()))?.0)
}

/// The keys that are the same in every layout.
fn silent_name(code: u16) -> Option<Key> {
    use Key::*;
    const FUNCTION_KEYS: [u16; 12] = [0x7A, 0x78, 0x63, 0x76, 0x60, 0x61, 0x62, 0x64, 0x65, 0x6D, 0x67, 0x6F];
    Some(match code {
        0x41 => Decimal,
        0x43 => Multiply,
        0x45 => Add,
        0x47 => Clear,
        0x4B => Divide,
        0x4C => Return,
        0x4E => Subtract,
        0x51 => OemPlus,
        0x52..=0x59 => format!("NumPad{}", code - 0x52).parse().ok()?,
        0x5B => NumPad8,
        0x5C => NumPad9,
        0x6E => Apps,
        0x72..=0x75 => [Insert, Home, PageUp, Delete][usize::from(code - 0x72)],
        0x77 => End,
        0x79 => Next,
        0x7B..=0x7E => [Left, Right, Down, Up][usize::from(code - 0x7B)],
        _ => format!("F{}", FUNCTION_KEYS.iter().position(|&known| known == code)? + 1).parse().ok()?,
    })
}

#[cfg(test)]
mod tests {
    use super::super::keyboard::transcript;
    use super::*;

    const NONE: usize = 0x100;
    const LEFT_SHIFT: usize = 0x2_0102;
    const LEFT_CONTROL: usize = 0x4_0101;
    const LEFT_OPTION: usize = 0x8_0120;
    const LEFT_COMMAND: usize = 0x10_0108;

    fn heard(events: impl FnOnce(&mut Keys) -> Vec<Vec<KeyEvent>>) -> String {
        transcript(true, events(&mut Keys::default()).concat())
    }

    #[test]
    fn a_modifier_sends_only_its_own_press_and_release() {
        let change = |flags: &[usize]| heard(|keys| flags.iter().map(|&flags| keys.flags_changed(0, flags)).collect());
        assert_eq!(change(&[LEFT_SHIFT, NONE]), "+LeftShift-LeftShift");
        assert_eq!(change(&[0x2_0104, 0x2_0106, LEFT_SHIFT]), "+RightShift+LeftShift-RightShift");
        assert_eq!(change(&[1 << 17, 0]), "+LeftShift-LeftShift");
        // Ctrl is held for as long as either Control or Command is.
        assert_eq!(change(&[LEFT_CONTROL, LEFT_CONTROL | LEFT_COMMAND, LEFT_CONTROL]), "+LeftCtrl+LeftCtrl");
        assert_eq!(heard(|keys| vec![keys.flags_changed(CAPS_LOCK, 0x1_0100)]), "+Capital-Capital");
    }

    #[test]
    fn control_c_interrupts_while_command_copies_and_pastes() {
        assert_eq!(heard(|keys| vec![keys.key_down(8, LEFT_CONTROL, "c", "\u{3}")]), "+LeftCtrl+C interrupted");
        assert_eq!(heard(|keys| vec![keys.key_down(8, LEFT_COMMAND, "c", "c")]), "+LeftCtrl+C");
        assert_eq!(heard(|keys| vec![keys.key_down(9, LEFT_COMMAND, "v", "v")]), "+LeftCtrl+V[Paste(\"pasted\")]");
        // The pad's Enter types the code that Control+C does.
        assert_eq!(heard(|keys| vec![keys.key_down(0x4C, NONE, "\u{3}", "\u{3}")]), "+Return(\r)");
    }

    #[test]
    fn nothing_stays_held_after_command_tab() {
        let heard = heard(|keys| {
            vec![
                keys.key_down(0x7E, NONE, "\u{F700}", "\u{F700}"),
                keys.flags_changed(0x37, LEFT_COMMAND),
                vec![keys.lose_focus()],
                keys.key_down(0, NONE, "a", "a"),
            ]
        });
        assert_eq!(heard, "+Up+LeftCtrl-Up-LeftCtrl+A(a)");
    }

    #[test]
    fn keys_follow_the_layout() {
        // French, German, Russian, and then keys with no letter.
        let keys = [(0x0C, "a"), (0x29, "m"), (0x2E, ","), (0x15, "'"), (0x10, "z"), (0, "ф")];
        let keys = keys.into_iter().chain([(0x33, "\u{7F}"), (0x35, "\u{1B}"), (0x31, " "), (0x59, "7"), (0x6F, "")]);
        let names: Vec<_> = keys.map(|(code, unmodified)| name(code, unmodified).unwrap().to_string()).collect();
        assert_eq!(names.join(" "), "A M OemComma D4 Z A Back Escape Space NumPad7 F12");
        assert_eq!(name(0x0A, "§"), None);
    }

    #[test]
    fn option_and_emoji_type() {
        assert_eq!(heard(|keys| vec![keys.key_down(0x25, LEFT_OPTION, "l", "@")]), "+LeftAlt+L(@)");
        assert_eq!(heard(|keys| vec![keys.key_down(0, NONE, "a", "😀")]), "+A(😀)");
    }
}
