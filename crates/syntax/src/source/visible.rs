//! Makes any text safe to show: nothing hidden, nothing that steers a terminal, nothing endless.

/// The most characters of a program that a message's own words quote.
const LONGEST_EXCERPT: usize = 60;

/// `text`, cut short if it is long.
pub fn excerpt(text: &str) -> String {
    let mut shown: String = text.chars().take(LONGEST_EXCERPT).map(stand_in).collect();
    if text.chars().nth(LONGEST_EXCERPT).is_some() {
        shown.push_str("...");
    }
    shown
}

/// Whether a character has no shape of its own, or changes how those around it are laid out.
pub fn is_invisible(character: char) -> bool {
    character.is_control()
        || matches!(character, '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{2028}'..='\u{202E}' | '\u{2060}'..='\u{206F}' | '\u{FEFF}')
}

/// What is shown for a character.
pub(super) fn stand_in(character: char) -> char {
    const CONTROL_PICTURES: u32 = 0x2400;
    match character {
        '\t' => character,
        '\0'..='\x1F' => char::from_u32(CONTROL_PICTURES + u32::from(character)).unwrap_or('·'),
        _ if is_invisible(character) => '·',
        _ => character,
    }
}

/// `text` with a stand-in for each invisible character but line ends.
pub fn safe(text: &str) -> String {
    text.chars().map(|character| if character == '\n' { character } else { stand_in(character) }).collect()
}
