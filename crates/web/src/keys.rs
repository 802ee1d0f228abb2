//! A browser's key events, as Windows' keys.

use engine::world::graphics::Key;

/// `meaning` is an event's `key`, which follows the layout, and `place` is its `code`, which does not.
pub fn program_key(meaning: &str, place: &str) -> Option<Key> {
    let is_right = place.ends_with("Right");
    let typed = meaning.parse::<char>().ok();
    Some(match (meaning, place.strip_prefix("Numpad")) {
        ("Enter", _) => Key::Return,
        ("Backspace", _) => Key::Back,
        ("PageDown", _) => Key::Next,
        ("Shift", _) if is_right => Key::RightShift,
        ("Shift", _) => Key::LeftShift,
        ("Control", _) if is_right => Key::RightCtrl,
        ("Control", _) => Key::LeftCtrl,
        ("Alt", _) => Key::System,
        ("CapsLock", _) => Key::Capital,
        ("ScrollLock", _) => Key::Scroll,
        ("ContextMenu", _) => Key::Apps,
        _ if typed.is_none() && meaning != "Dead" => meaning.trim_start_matches("Arrow").parse().ok()?,
        (_, Some(name)) => format!("NumPad{name}").parse().or_else(|_| name.parse()).ok()?,
        _ if let Some(digit) = place.strip_prefix("Digit") => format!("D{digit}").parse().ok()?,
        // A letter that the US keyboard lacks goes by its place, as it does on Windows.
        _ => typed.and_then(Key::for_char).map(|(key, _)| key).or_else(|| place.strip_prefix("Key")?.parse().ok())?,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn letters_follow_the_layout_and_digits_their_place() {
        let cases = [
            ("a", "KeyQ", Key::A),
            ("ф", "KeyA", Key::A),
            ("é", "Digit2", Key::D2),
            ("4", "Numpad4", Key::NumPad4),
            ("ArrowLeft", "Numpad4", Key::Left),
            ("+", "NumpadAdd", Key::Add),
            ("Enter", "NumpadEnter", Key::Return),
            (" ", "Space", Key::Space),
            ("Shift", "ShiftRight", Key::RightShift),
            ("F3", "F3", Key::F3),
            ("?", "Slash", Key::OemQuestion),
        ];
        for (meaning, place, key) in cases {
            assert_eq!(program_key(meaning, place), Some(key), "{meaning}");
        }
        assert_eq!(program_key("Unidentified", ""), None);
    }
}
