//! Decides the color of each piece of a line.

use engine::library::find_object;
use syntax::TokenKind;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum HighlightKind {
    Plain,
    Keyword,
    Object,
    Member,
    Text,
    Number,
    Comment,
}

/// All of `code`, in pieces. A piece includes the white space before it.
pub fn highlight(code: &str) -> Vec<(HighlightKind, &str)> {
    let (mut pieces, mut copied, mut follows_dot) = (Vec::new(), 0, false);
    for token in syntax::tokenize(code) {
        let kind = match token.kind {
            TokenKind::Name if follows_dot => HighlightKind::Member,
            TokenKind::Name if find_object(token.span.of(code)).is_some() => HighlightKind::Object,
            TokenKind::Text => HighlightKind::Text,
            TokenKind::Number => HighlightKind::Number,
            TokenKind::Comment => HighlightKind::Comment,
            kind if kind.keyword().is_some() => HighlightKind::Keyword,
            _ => HighlightKind::Plain,
        };
        pieces.push((kind, &code[copied..token.span.range().end]));
        (copied, follows_dot) = (token.span.range().end, token.kind == TokenKind::Dot);
    }
    pieces.push((HighlightKind::Plain, &code[copied..]));
    pieces
}
