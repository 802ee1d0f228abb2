//! Finds the texts in a line that stand for colors.

use std::ops::Range;

use engine::library::ValueType;
use engine::world::color::{Color, NAMES};
use engine::world::console::ConsoleColor;
use syntax::{Token, TokenKind};

use crate::help::{member_at, open_call};

/// Finding each text's call goes through the line again, so a huge line is only looked at this far.
const MOST_TOKENS: usize = 300;

#[derive(Debug, Clone, PartialEq)]
pub struct ColorText {
    /// With its quotes.
    pub range: Range<usize>,
    pub set: ColorSet,
    /// Empty if a color is wanted here and this text is none.
    pub color: Option<Color>,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum ColorSet {
    Graphics,
    /// The TextWindow's sixteen.
    Console,
}

impl ColorSet {
    pub fn named(self) -> Vec<(&'static str, Color)> {
        match self {
            Self::Graphics => NAMES.to_vec(),
            Self::Console => ConsoleColor::names().filter_map(|name| Some((name, self.parse(name)?))).collect(),
        }
    }

    fn parse(self, text: &str) -> Option<Color> {
        match self {
            Self::Graphics => Color::parse(text),
            Self::Console => {
                let [red, green, blue] = ConsoleColor::parse(text)?.rgb();
                Some(Color { red, green, blue, alpha: u8::MAX })
            }
        }
    }
}

/// The whole values that the library takes as colors, and the colors that variables are given or compared with.
pub fn colors_in(line: &str) -> Vec<ColorText> {
    let tokens = if line.contains('"') { syntax::tokenize(line) } else { Vec::new() };
    (1..tokens.len().min(MOST_TOKENS)).filter_map(|place| color_at(line, &tokens, place)).collect()
}

fn color_at(line: &str, tokens: &[Token], place: usize) -> Option<ColorText> {
    use TokenKind::*;
    let inside = tokens[place].span.of(line).strip_prefix('"')?.strip_suffix('"')?;
    if tokens.get(place + 1).is_some_and(|next| !matches!(next.kind, CloseRound | Comma | Comment | Then | And | Or)) {
        return None;
    }
    let taker = match tokens[place - 1].kind {
        Equal | NotEqual => member_at(line, tokens, place.checked_sub(2)?).map(|member| (member, 0)),
        OpenRound | Comma => Some(open_call(line, &tokens[..place])?),
        _ => return None,
    };
    let set = match taker.map(|(member, argument)| member.value_types().get(argument).copied()) {
        Some(Some(ValueType::Color)) => ColorSet::Graphics,
        Some(Some(ValueType::ConsoleColor)) => ColorSet::Console,
        Some(_) => return None,
        None if inside.starts_with(|first: char| first.is_ascii_digit()) => return None,
        None => [ColorSet::Graphics, ColorSet::Console].into_iter().find(|set| set.parse(inside).is_some())?,
    };
    Some(ColorText { range: tokens[place].span.range(), set, color: set.parse(inside) })
}
