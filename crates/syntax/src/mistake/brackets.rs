//! Brackets without partners, and brackets used as in other languages.

use super::LineError;
use crate::line::Line;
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

pub fn find(slip: &LineError) -> Option<BracketMistake> {
    let line = &slip.line;
    let is_closer = matches!(slip.found(), TokenKind::CloseRound | TokenKind::CloseSquare);
    let is_balanced = open_count(line) == 0;
    match slip.wanted {
        Expected::Closer(opener) if is_closer && is_balanced => {
            Some(BracketMistake::WrongShape { opener: line.token(opener).span, closer: slip.span() })
        }
        Expected::Closer(opener)
            if slip.found() == TokenKind::Comma && line.kind(opener) == TokenKind::OpenSquare && is_balanced =>
        {
            Some(BracketMistake::CommaInIndex(slip.span()))
        }
        Expected::Closer(opener) if open_count(line) > 0 => {
            let end = slip.previous_span().after();
            let is_sure = has_one_place_to_close(slip, opener) && line.parses_with(end, partner(line.spelling(opener)));
            Some(BracketMistake::Unclosed { opener: line.token(opener).span, end: is_sure.then_some(end) })
        }
        Expected::EmptyBrackets if slip.found() == TokenKind::LineEnd => {
            Some(BracketMistake::Unclosed { opener: slip.previous_span(), end: Some(slip.span()) })
        }
        Expected::Value if slip.found() == TokenKind::OpenSquare && slip.before(1) == TokenKind::Equal => {
            Some(BracketMistake::List(line.rest(slip.at)))
        }
        _ if is_closer && open_count(line) < 0 => {
            let is_doubled = slip.before(1) == slip.found()
                && line.code.iter().filter(|token| token.kind == slip.found()).count() == 2;
            Some(BracketMistake::Unopened { closer: slip.span(), is_doubled })
        }
        _ => None,
    }
}

/// How many more brackets open than close.
fn open_count(line: &Line) -> i64 {
    let change = |kind| match kind {
        TokenKind::OpenRound | TokenKind::OpenSquare => 1,
        TokenKind::CloseRound | TokenKind::CloseSquare => -1,
        _ => 0,
    };
    line.code.iter().map(|token| change(token.kind)).sum()
}

/// `(a + b * c` could close in two places, with different results.
fn has_one_place_to_close(slip: &LineError, opener: usize) -> bool {
    let line = &slip.line;
    let inside = &line.code[opener + 1..slip.at];
    let is_whole_call = opener == 3 && line.kind(0) == TokenKind::Name && line.kind(1) == TokenKind::Dot;
    let is_short = |index: usize| (1..=2).any(|length| line.kind(index + length) == TokenKind::CloseRound);
    let inner_brackets_are_short =
        (opener + 1..slip.at).all(|index| line.kind(index) != TokenKind::OpenRound || is_short(index));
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
                Diagnostic::error(opener, format!("This {} needs a {closer} to close it.", opener.of(text)))
                    .with_fix(end.map(|end| Fix::new(format!("Add {closer}"), end, closer)))
            }
            Self::Unopened { closer, is_doubled } => {
                let message = format!("This {} has no {} before it.", closer.of(text), partner(closer.of(text)));
                Diagnostic::error(closer, message).with_fix(is_doubled.then(|| Fix::new("Remove it", closer, "")))
            }
            Self::WrongShape { opener, closer } => {
                let wanted = partner(opener.of(text));
                let message = format!("A {} closes with {wanted} instead of {}", opener.of(text), closer.of(text));
                Diagnostic::error(closer, message).with_fix(Fix::replace(closer, wanted))
            }
            Self::CommaInIndex(comma) => {
                let gap = text[comma.end as usize..].starts_with(' ');
                Diagnostic::error(comma, "Each index needs its own brackets, like board[row][column]")
                    .with_fix(Fix::replace(Span::new(comma.start, comma.end + u32::from(gap)), "]["))
            }
            Self::List(span) => Diagnostic::error(span, "Small Basic has no lists in brackets.")
                .with_note("Fill an array one item at a time, such as pets[1] = \"cat\""),
        }
    }
}
