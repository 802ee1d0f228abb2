//! Splits text into tokens.
//!
//! Every character but white space ends up in a token, so an editor can colour any text.

use logos::Logos;

use super::tree::Name;
use super::typography::{CURLY_QUOTES, is_quote};
use crate::source::Span;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Token {
    pub kind: TokenKind,
    pub span: Span,
}

/// The patterns also take the look-alike characters that [`super::typography`] forgives.
#[derive(Logos, Debug, Clone, Copy, PartialEq, Eq)]
#[logos(subpattern hidden = r"[\u{AD}\u{200B}-\u{200F}\u{2060}\u{FEFF}]")]
#[logos(subpattern letter = r"[\p{L}_&&\x00-\u{FFFF}]")]
#[logos(subpattern digit = r"[\p{Nd}&&\x00-\u{FFFF}]")]
#[logos(subpattern digits = r"[0-9]((?&hidden)|[0-9])*")]
#[logos(skip r"([\p{Zs}\t\x0B\x0C\x1A]|(?&hidden))+")]
pub enum TokenKind {
    #[regex(r"(?&letter)((?&letter)|(?&digit)|(?&hidden))*")]
    Name,
    #[regex(r"(?&digits)(\.(?&digits)?)?|\.(?&digits)")]
    Number,
    #[regex(r#""([^"\r\n\x00]|"")*"?"#)]
    #[regex(r#"[“”„‟″]([^"“”„‟″\r\n\x00]|["“”„‟″]{2})*["“”„‟″]?"#)]
    Text,
    /// A NUL hides the rest of its line just as an apostrophe does.
    #[regex(r"['‘’‚‛′\x00][^\r\n]*", allow_greedy = true)]
    Comment,
    #[regex(r"\r\n|\r|\n")]
    LineEnd,
    #[token("+")]
    Plus,
    #[regex(r"[-\u{2010}-\u{2015}\u{2212}]")]
    Minus,
    #[token("*")]
    Star,
    #[token("/")]
    Slash,
    #[token("(")]
    OpenRound,
    #[token(")")]
    CloseRound,
    #[token("[")]
    OpenSquare,
    #[token("]")]
    CloseSquare,
    #[token(".")]
    Dot,
    #[token(",")]
    Comma,
    #[token(":")]
    Colon,
    #[token("=")]
    Equal,
    #[regex("<(?&hidden)*>")]
    NotEqual,
    #[token("<")]
    Less,
    #[regex("<(?&hidden)*=")]
    LessOrEqual,
    #[token(">")]
    Greater,
    #[regex(">(?&hidden)*=")]
    GreaterOrEqual,
    /// One character that is no part of the language.
    #[regex(r"(?s).", priority = 0)]
    Stray,
    And,
    Else,
    ElseIf,
    EndFor,
    EndIf,
    EndSub,
    EndWhile,
    For,
    Goto,
    If,
    Or,
    Step,
    Sub,
    Then,
    To,
    While,
}

/// Each keyword with its usual spelling.
pub const KEYWORDS: [(&str, TokenKind); 16] = [
    ("And", TokenKind::And),
    ("Else", TokenKind::Else),
    ("ElseIf", TokenKind::ElseIf),
    ("EndFor", TokenKind::EndFor),
    ("EndIf", TokenKind::EndIf),
    ("EndSub", TokenKind::EndSub),
    ("EndWhile", TokenKind::EndWhile),
    ("For", TokenKind::For),
    ("Goto", TokenKind::Goto),
    ("If", TokenKind::If),
    ("Or", TokenKind::Or),
    ("Step", TokenKind::Step),
    ("Sub", TokenKind::Sub),
    ("Then", TokenKind::Then),
    ("To", TokenKind::To),
    ("While", TokenKind::While),
];

/// All the tokens of `text`, comments and line ends included.
pub fn tokenize(text: &str) -> Vec<Token> {
    let mut tokens = Vec::with_capacity(text.len() / 4);
    let mut lexer = TokenKind::lexer(text);
    while let Some(kind) = lexer.next() {
        let mut span = Span::from(lexer.span());
        let kind = match kind.unwrap_or(TokenKind::Stray) {
            TokenKind::Name => keyword(lexer.slice()).unwrap_or(TokenKind::Name),
            TokenKind::Text => {
                if let Some(length) = length_to_curly_quote(lexer.slice(), &tokens) {
                    let end = lexer.span().start + length;
                    span = (lexer.span().start..end).into();
                    lexer = TokenKind::lexer(text);
                    lexer.bump(end);
                }
                TokenKind::Text
            }
            kind => kind,
        };
        tokens.push(Token { kind, span });
    }
    tokens
}

/// Whether a text token has its closing quote.
pub fn is_closed(spelling: &str) -> bool {
    let mut inside = spelling.chars();
    let is_straight = inside.next() == Some('"');
    let closes = |quote: &char| *quote == '"' || (!is_straight && is_quote(*quote));
    inside.rev().take_while(closes).count() % 2 == 1
}

/// The value of a text token. One that runs to the end of its line keeps a curly quote there.
pub fn text_value(spelling: &str, ends_line: bool) -> &str {
    if !spelling.starts_with('"') {
        return spelling.trim_matches(is_quote);
    }
    match spelling.strip_suffix(CURLY_QUOTES) {
        Some(inside) if !ends_line => inside.trim_matches('"'),
        _ => spelling.trim_matches('"'),
    }
}

impl TokenKind {
    /// The usual spelling, if this is a keyword.
    pub fn keyword(self) -> Option<&'static str> {
        let found = KEYWORDS.iter().find(|(_, kind)| *kind == self);
        found.map(|(spelling, _)| *spelling)
    }

    pub fn is_comparison(self) -> bool {
        use TokenKind::*;
        matches!(self, Equal | NotEqual | Less | LessOrEqual | Greater | GreaterOrEqual)
    }

    pub fn is_arithmetic(self) -> bool {
        matches!(self, Self::Plus | Self::Minus | Self::Star | Self::Slash)
    }

    /// Whether this is a name, a number or a text.
    pub fn is_value(self) -> bool {
        matches!(self, Self::Name | Self::Number | Self::Text)
    }
}

pub(super) fn keyword(word: &str) -> Option<TokenKind> {
    let find = |word: &str| KEYWORDS.iter().find(|(keyword, _)| keyword.eq_ignore_ascii_case(word));
    let found = if word.is_ascii() { find(word) } else { find(&Name::key_of(word)) };
    found.map(|(_, kind)| *kind)
}

/// A text that opens with a straight quote may close with a curly one. That is only assumed
/// where running to the end of the line could not be right: in brackets, or before `Then`.
fn length_to_curly_quote(spelling: &str, before: &[Token]) -> Option<usize> {
    if !spelling.starts_with('"') || is_closed(spelling) {
        return None;
    }
    let (offset, quote) = spelling.match_indices(CURLY_QUOTES).next()?;
    if spelling[offset + quote.len()..].starts_with(char::is_alphanumeric) {
        return None;
    }
    let line = before.iter().rev().take_while(|token| token.kind != TokenKind::LineEnd);
    let still_open: i32 = line
        .map(|token| match token.kind {
            TokenKind::OpenRound | TokenKind::OpenSquare | TokenKind::If | TokenKind::ElseIf => 1,
            TokenKind::CloseRound | TokenKind::CloseSquare => -1,
            _ => 0,
        })
        .sum();
    (still_open > 0).then_some(offset + quote.len())
}
