//! The keys of a US keyboard, under the names that `GraphicsWindow.LastKey` gives.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use syntax::{Message, message};

/// Declares each key once, with the characters that it makes without and with Shift.
macro_rules! keys {
    ($($name:ident $($characters:literal)?,)*) => {
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
        pub enum Key {
            $($name,)*
            /// No key has been pressed yet.
            #[default]
            None,
        }

        /// In the order of [`Key`].
        const KEYS: &[(Key, &str, &str)] = &[$((Key::$name, stringify!($name), concat!($($characters)?)),)*];
    };
}

keys! {
    A "aA", B "bB", C "cC", D "dD", E "eE", F "fF", G "gG", H "hH", I "iI",
    J "jJ", K "kK", L "lL", M "mM", N "nN", O "oO", P "pP", Q "qQ", R "rR",
    S "sS", T "tT", U "uU", V "vV", W "wW", X "xX", Y "yY", Z "zZ",
    D0 "0)", D1 "1!", D2 "2@", D3 "3#", D4 "4$", D5 "5%", D6 "6^", D7 "7&", D8 "8*", D9 "9(",
    OemMinus "-_", OemPlus "=+", OemComma ",<", OemPeriod ".>", OemQuestion "/?", Oem1 ";:",
    OemQuotes "'\"", OemOpenBrackets "[{", Oem6 "]}", Oem5 "\\|", Oem3 "`~", OemBackslash "\\|",
    Return "\r", Space " ", Escape "\x1B", Tab "\t", Back "\x08",
    NumPad0 "0", NumPad1 "1", NumPad2 "2", NumPad3 "3", NumPad4 "4",
    NumPad5 "5", NumPad6 "6", NumPad7 "7", NumPad8 "8", NumPad9 "9",
    Add "+", Subtract "-", Multiply "*", Divide "/", Decimal ".",
    F1, F2, F3, F4, F5, F6, F7, F8, F9, F10, F11, F12,
    Left, Right, Up, Down, Insert, Delete, Home, End, PageUp, Next,
    LeftShift, RightShift, LeftCtrl, RightCtrl, LeftAlt, RightAlt, System, LWin, RWin, Apps,
    Capital, NumLock, Scroll, Pause, Snapshot, Clear, Cancel, Oem8,
}

#[derive(Debug, PartialEq)]
pub struct UnknownKey(String);

impl Key {
    /// The key that makes `character`, and whether Shift is needed.
    pub fn for_char(character: char) -> Option<(Self, bool)> {
        let character = if character == '\n' { '\r' } else { character };
        KEYS.iter().find_map(|&(key, _, characters)| Some((key, characters.find(character)? > 0)))
    }

    pub fn name(self) -> &'static str {
        KEYS.get(self as usize).map_or("None", |&(_, name, _)| name)
    }

    /// What a button that stands for it says.
    pub fn legend(self) -> String {
        match (self, self.character(false)) {
            (Self::Left, _) => "◀".to_owned(),
            (Self::Up, _) => "▲".to_owned(),
            (Self::Down, _) => "▼".to_owned(),
            (Self::Right, _) => "▶".to_owned(),
            (_, Some(typed)) if typed.is_ascii_graphic() => typed.to_ascii_uppercase().into(),
            _ => self.to_string(),
        }
    }

    /// What the key types. Enter, Backspace, Tab and Esc give their control codes.
    pub fn character(self, shift: bool) -> Option<char> {
        let mut characters = KEYS.get(self as usize)?.2.chars();
        if shift { characters.next_back() } else { characters.next() }
    }
}

impl FromStr for Key {
    type Err = UnknownKey;

    fn from_str(name: &str) -> Result<Self, UnknownKey> {
        let found = KEYS.iter().find(|(_, known, _)| known.eq_ignore_ascii_case(name));
        found.map(|&(key, ..)| key).ok_or_else(|| UnknownKey(name.into()))
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl From<UnknownKey> for Message {
    fn from(UnknownKey(name): UnknownKey) -> Self {
        message!("unknown-key", name)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_key_reads_back_from_its_name() {
        for &(key, ..) in KEYS {
            assert_eq!(key.to_string().parse(), Ok(key));
        }
        assert!("Enter".parse::<Key>().is_err());
        assert_eq!(Key::None.name(), "None");
    }

    #[test]
    fn every_ascii_character_has_a_key_that_types_it() {
        for character in ' '..='~' {
            let (key, shift) = Key::for_char(character).unwrap();
            assert_eq!(key.character(shift), Some(character));
        }
        assert_eq!(Key::for_char('+'), Some((Key::OemPlus, true)));
        assert_eq!(Key::for_char('é'), None);
        assert_eq!(Key::Left.character(false), None);
    }
}
