//! Decides the color of each piece of a line.

use crate::library::find_object;
use crate::syntax::{self, TokenKind};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Ink {
    Plain,
    Keyword,
    Object,
    Member,
    Text,
    Number,
    Comment,
}

/// All of `code`, in pieces. A piece includes the white space before it.
pub fn inks(code: &str) -> Vec<(Ink, &str)> {
    let (mut pieces, mut copied, mut follows_dot) = (Vec::new(), 0, false);
    for token in syntax::tokenize(code) {
        let ink = match token.kind {
            TokenKind::Name if follows_dot => Ink::Member,
            TokenKind::Name if find_object(token.span.of(code)).is_some() => Ink::Object,
            TokenKind::Text => Ink::Text,
            TokenKind::Number => Ink::Number,
            TokenKind::Comment => Ink::Comment,
            kind if kind.keyword().is_some() => Ink::Keyword,
            _ => Ink::Plain,
        };
        pieces.push((ink, &code[copied..token.span.range().end]));
        (copied, follows_dot) = (token.span.range().end, token.kind == TokenKind::Dot);
    }
    pieces.push((Ink::Plain, &code[copied..]));
    pieces
}
