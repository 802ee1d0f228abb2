//! The names that `LDUtilities.KeyDown` takes for keys.

use engine::world::graphics::Key;

/// Besides those that `GraphicsWindow.LastKey` gives.
const OTHER_NAMES: [(&str, Key); 13] = [
    ("Enter", Key::Return),
    ("Esc", Key::Escape),
    ("Backspace", Key::Back),
    ("Del", Key::Delete),
    ("Ins", Key::Insert),
    ("PageDown", Key::Next),
    ("PgUp", Key::PageUp),
    ("PgDn", Key::Next),
    ("CapsLock", Key::Capital),
    ("Shift", Key::LeftShift),
    ("Ctrl", Key::LeftCtrl),
    ("Control", Key::LeftCtrl),
    ("Alt", Key::LeftAlt),
];

/// Whether the key with this name is among `held`, unless there is no such key.
pub fn is_held(name: &str, held: &[Key]) -> Option<bool> {
    let name = name.trim();
    let other = OTHER_NAMES.iter().find(|(known, _)| known.eq_ignore_ascii_case(name)).map(|&(_, key)| key);
    let key = match name.as_bytes() {
        [] => return Some(false),
        [digit @ b'0'..=b'9'] => Key::for_char(char::from(*digit))?.0,
        _ => other.or_else(|| name.parse().ok())?,
    };
    // Front ends give the left Alt key as `System`.
    Some(held.contains(&key) || (key == Key::LeftAlt && held.contains(&Key::System)))
}
