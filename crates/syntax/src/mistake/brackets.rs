//! Brackets without partners, and brackets used as in other languages.

use super::LineError;
use crate::line::SourceLine;
use crate::message;
use crate::parser::Expected;
use crate::source::{Diagnostic, Explain, Fix, Span};
use crate::token::TokenKind;

pub enum BracketMistake {
    /// `end` is where the partner must go, if that is certain.
    Unclosed {
        opener: Span,
        end: Option<Span>,
    },
    Unopened {
        closer: Span,
        is_doubled: bool,
    },
    WrongShape {
        opener: Span,
        closer: Span,
    },
    CommaInIndex(Span),
    List(Span),
}

pub fn find(error: &LineError) -> Option<BracketMistake> {
    let line = &error.line;
    let is_closer = matches!(error.found(), TokenKind::CloseRound | TokenKind::CloseSquare);
    let is_balanced = open_count(line) == 0;
    match error.expected {
        Expected::Closer(opener) if is_closer && is_balanced => {
            Some(BracketMistake::WrongShape { opener: line.token(opener).span, closer: error.span() })
        }
        Expected::Closer(opener)
            if error.found() == TokenKind::Comma && line.kind(opener) == TokenKind::OpenSquare && is_balanced =>
        {
            Some(BracketMistake::CommaInIndex(error.span()))
        }
        Expected::Closer(opener) if open_count(line) > 0 => {
            let end = error.previous_span().after();
            let is_sure =
                has_one_place_to_close(error, opener) && line.parses_with(end, partner(line.spelling(opener)));
            Some(BracketMistake::Unclosed { opener: line.token(opener).span, end: is_sure.then_some(end) })
        }
        Expected::EmptyBrackets if error.found() == TokenKind::LineEnd => {
            Some(BracketMistake::Unclosed { opener: error.previous_span(), end: Some(error.span()) })
        }
        Expected::Value if error.found() == TokenKind::OpenSquare && error.before(1) == TokenKind::Equal => {
            Some(BracketMistake::List(line.rest(error.at)))
        }
        _ if is_closer && open_count(line) < 0 => {
            let is_doubled = error.before(1) == error.found()
                && line.code.iter().filter(|token| token.kind == error.found()).count() == 2;
            Some(BracketMistake::Unopened { closer: error.span(), is_doubled })
        }
        _ => None,
    }
}

/// How many more brackets open than close.
fn open_count(line: &SourceLine) -> i64 {
    let change = |kind| match kind {
        TokenKind::OpenRound | TokenKind::OpenSquare => 1,
        TokenKind::CloseRound | TokenKind::CloseSquare => -1,
        _ => 0,
    };
    line.code.iter().map(|token| change(token.kind)).sum()
}

/// `(a + b * c` could close in two places, with different results.
fn has_one_place_to_close(error: &LineError, opener: usize) -> bool {
    let line = &error.line;
    let inside = &line.code[opener + 1..error.at];
    let is_whole_call = opener == 3 && line.kind(0) == TokenKind::Name && line.kind(1) == TokenKind::Dot;
    let is_short = |index: usize| (1..=2).any(|length| line.kind(index + length) == TokenKind::CloseRound);
    let inner_brackets_are_short =
        (opener + 1..error.at).all(|index| line.kind(index) != TokenKind::OpenRound || is_short(index));
    let is_doubled = line.kind(opener + 1) == line.kind(opener) || line.kind(opener - 1) == line.kind(opener);
    let has_operator =
        inside.iter().any(|token| token.kind.is_arithmetic() || matches!(token.kind, TokenKind::And | TokenKind::Or));
    inner_brackets_are_short && !is_doubled && (is_whole_call || !has_operator)
}

fn partner(bracket: &str) -> &'static str {
    match bracket {
        "(" => ")",
        ")" => "(",
        "[" => "]",
        _ => "[",
    }
}

impl Explain for BracketMistake {
    fn explain(&self, text: &str) -> Diagnostic {
        match *self {
            Self::Unclosed { opener, end } => {
                let closer = partner(opener.of(text));
                Diagnostic::error(opener, message!("unclosed-bracket", opener = opener.of(text), closer))
                    .with_fix(end.map(|end| Fix::new(message!("fix-add", code = closer), end, closer)))
            }
            Self::Unopened { closer, is_doubled } => {
                let message = message!("unopened-bracket", closer = closer.of(text), opener = partner(closer.of(text)));
                Diagnostic::error(closer, message)
                    .with_fix(is_doubled.then(|| Fix::new(message!("fix-remove-it"), closer, "")))
            }
            Self::WrongShape { opener, closer } => {
                let expected = partner(opener.of(text));
                let message =
                    message!("wrong-bracket", opener = opener.of(text), closer = expected, typed = closer.of(text));
                Diagnostic::error(closer, message).with_fix(Fix::replace(closer, expected))
            }
            Self::CommaInIndex(comma) => {
                let gap = text[comma.end as usize..].starts_with(' ');
                Diagnostic::error(comma, message!("comma-in-index"))
                    .with_fix(Fix::replace(Span::new(comma.start, comma.end + u32::from(gap)), "]["))
            }
            Self::List(span) => {
                Diagnostic::error(span, message!("list-literal")).with_note(message!("list-literal-note"))
            }
        }
    }
}
