//! A made-up language in which no letter is ASCII, so that words which missed the catalogue stand out.

use std::borrow::Cow;

/// The usual tag of a pseudo-language.
pub const CODE: &str = "en-XA";
const SMALL: &str = "áƀçðéƒĝĥíĵķĺɱñóþǫŕšţúṽŵẋýž";
const CAPITAL: &str = "ÁƁÇÐÉƑĜĤÍĴĶĹṀÑÓÞǪŔŠŢÚṼŴẊÝŽ";

pub fn translate(english: &str) -> Cow<'_, str> {
    let accented = |letter: char| match letter {
        'a'..='z' => SMALL.chars().nth(letter as usize - 'a' as usize),
        'A'..='Z' => CAPITAL.chars().nth(letter as usize - 'A' as usize),
        _ => None,
    };
    english.chars().map(|letter| accented(letter).unwrap_or(letter)).collect()
}
