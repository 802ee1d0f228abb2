//! Reads Windows' key messages. It calls nothing, so it is tested on every system.

use engine::world::graphics::Key;

use super::keyboard::{KeyCode, KeyEvent};

const SHIFT: usize = 0x10;
/// Scan codes, with the bit above them that marks the second key of a kind.
const LEFT_SHIFT: KeyCode = 0x2A;
const RIGHT_SHIFT: KeyCode = 0x36;
const EXTENDED: KeyCode = 0x100;

/// Reads the two parameters of `WM_KEYDOWN`, `WM_KEYUP` or their `WM_SYS` forms.
pub(super) fn stroke(virtual_key: usize, details: isize, is_down: bool) -> Vec<KeyEvent> {
    let scan_code = (details >> 16) as KeyCode & 0x1FF;
    // A screen keyboard may give no scan code.
    let code = if scan_code & 0xFF == 0 { (virtual_key as KeyCode) << 16 | scan_code } else { scan_code };
    match (is_down, virtual_key) {
        (true, _) => Vec::from_iter(name(virtual_key, scan_code).map(|key| KeyEvent::Press(code, key))),
        // While both Shift keys are held, the first to be let go sends nothing.
        (false, SHIFT) => [code, LEFT_SHIFT, RIGHT_SHIFT].map(KeyEvent::Release).into(),
        (false, _) => vec![KeyEvent::Release(code)],
    }
}

/// A virtual key follows the layout and Num Lock, and is what the original names.
fn name(virtual_key: usize, scan_code: KeyCode) -> Option<Key> {
    use Key::*;
    let side = |left, right| if scan_code & EXTENDED == 0 { left } else { right };
    Some(match u8::try_from(virtual_key).ok()? {
        0x03 => Cancel,
        typed @ (0x08 | 0x09 | 0x0D | 0x1B | b' ' | b'0'..=b'9' | b'A'..=b'Z') => Key::for_char(typed.into())?.0,
        0x0C => Clear,
        0x10 if scan_code == RIGHT_SHIFT => RightShift,
        0x10 => LeftShift,
        0x11 => side(LeftCtrl, RightCtrl),
        0x12 => side(LeftAlt, RightAlt),
        0x13 => Pause,
        0x14 => Capital,
        key @ 0x21..=0x28 => [PageUp, Next, End, Home, Left, Up, Right, Down][usize::from(key - 0x21)],
        key @ 0x2C..=0x2E => [Snapshot, Insert, Delete][usize::from(key - 0x2C)],
        key @ 0x5B..=0x5D => [LWin, RWin, Apps][usize::from(key - 0x5B)],
        key @ 0x60..=0x69 => format!("NumPad{}", key - 0x60).parse().ok()?,
        key @ 0x6A..=0x6F => [Multiply, Add, Decimal, Subtract, Decimal, Divide][usize::from(key - 0x6A)],
        key @ 0x70..=0x7B => format!("F{}", key - 0x6F).parse().ok()?,
        0x90 => NumLock,
        0x91 => Scroll,
        key @ 0xBA..=0xC0 => [Oem1, OemPlus, OemComma, OemMinus, OemPeriod, OemQuestion, Oem3][usize::from(key - 0xBA)],
        key @ 0xDB..=0xDF => [OemOpenBrackets, Oem5, Oem6, OemQuotes, Oem8][usize::from(key - 0xDB)],
        0xE2 => OemBackslash,
        _ => return Option::None,
    })
}

/// Joins the two `WM_CHAR` messages that a character such as an emoji takes.
#[derive(Default)]
pub(super) struct Characters {
    first_half: Option<u16>,
}

impl Characters {
    pub fn accept(&mut self, unit: u16) -> Option<KeyEvent> {
        let character = char::decode_utf16(self.first_half.take().into_iter().chain([unit])).last()?.ok();
        self.first_half = character.is_none().then_some(unit);
        character.map(KeyEvent::Text)
    }
}

#[cfg(test)]
mod tests {
    use super::super::keyboard::transcript;
    use super::*;

    const CONTROL: usize = 0x11;
    const ALT: usize = 0x12;

    fn down(virtual_key: usize, scan_code: isize) -> Vec<KeyEvent> {
        stroke(virtual_key, scan_code << 16 | 1, true)
    }

    fn up(virtual_key: usize, scan_code: isize) -> Vec<KeyEvent> {
        stroke(virtual_key, 0xC000_0001 | scan_code << 16, false)
    }

    fn typed(units: &[u16]) -> Vec<KeyEvent> {
        let mut characters = Characters::default();
        units.iter().filter_map(|&unit| characters.accept(unit)).collect()
    }

    fn heard(messages: &[Vec<KeyEvent>]) -> String {
        transcript(false, messages.concat())
    }

    #[test]
    fn altgr_types_and_is_no_shortcut() {
        // Polish, Czech and German. Windows makes up a left Ctrl before the right Alt.
        for (letter, character) in [('C', 'ć'), ('V', '@'), ('E', '€')] {
            let (press, release) = (down(letter as usize, 0x2E), up(letter as usize, 0x2E));
            let [altgr, no_altgr] = [down, up].map(|send| [send(CONTROL, 0x1D), send(ALT, 0x138)].concat());
            assert_eq!(
                heard(&[altgr, press, typed(&[character as u16]), release, no_altgr]),
                format!("+LeftCtrl+RightAlt+{letter}({character})-{letter}-LeftCtrl-RightAlt")
            );
        }
        assert_eq!(heard(&[down(CONTROL, 0x11D), down(0x43, 0x2E), typed(&[3])]), "+RightCtrl+C interrupted");
    }

    #[test]
    fn the_layout_and_num_lock_name_a_key_and_not_its_place() {
        // A French A, M and !, then the pad's 4 with and without Num Lock, its 5 without, and Ctrl+Pause.
        let keys = [(0x41, 0x10), (0x4D, 0x27), (0xDF, 0x35), (0x64, 0x4B), (0x25, 0x4B), (0x0C, 0x4C), (0x03, 0x146)];
        assert_eq!(
            heard(&keys.map(|(key, scan_code)| [down(key, scan_code), up(key, scan_code)].concat())),
            "+A-A+M-M+Oem8-Oem8+NumPad4-NumPad4+Left-Left+Clear-Clear+Cancel-Cancel"
        );
    }

    #[test]
    fn no_key_stays_held() {
        let shifts = [down(SHIFT, 0x2A), down(SHIFT, 0x36), up(SHIFT, 0x36)];
        assert_eq!(heard(&shifts), "+LeftShift+RightShift-RightShift-LeftShift");
        assert_eq!(heard(&[down(0x41, 0), down(0x42, 0), up(0x41, 0), up(0x42, 0)]), "+A+B-A-B");
    }

    #[test]
    fn the_halves_of_an_emoji_are_joined_and_a_lone_half_is_dropped() {
        assert_eq!(heard(&[typed(&[0xD83D, 0xDE00, 0xD83D, 0x61, 0xDE00, 0xD83D, 0xDE01])]), "(😀)(a)(😁)");
    }
}
