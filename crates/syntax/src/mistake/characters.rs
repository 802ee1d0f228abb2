//! Single characters that are no part of the language, or not in that place.

use super::{LineError, quote};
use crate::source::{Diagnostic, Explain, Fix, Span};
use crate::token::TokenKind;

pub enum CharacterMistake {
    Semicolon {
        span: Span,
        ends_line: bool,
    },
    /// BASIC's `name$`.
    TypeMark(Span),
    LetterTimes(Span),
    Exponent(Span),
    Unknown(Span),
}

pub fn find(slip: &LineError) -> Option<CharacterMistake> {
    type_mark(slip).or_else(|| other(slip))
}

fn type_mark(slip: &LineError) -> Option<CharacterMistake> {
    let touches_name = slip.before(1) == TokenKind::Name && slip.previous_span().end == slip.span().start;
    let is_mark = slip.line.says(slip.at, "$")
        || (slip.line.says(slip.at, "%") && slip.line.kind(slip.at + 1) == TokenKind::Equal);
    (touches_name && is_mark && slip.line.kind(slip.at + 1) != TokenKind::OpenRound)
        .then(|| CharacterMistake::TypeMark(slip.span()))
}

fn other(slip: &LineError) -> Option<CharacterMistake> {
    let (line, span) = (&slip.line, slip.span());
    let spelling = line.spelling(slip.at);
    let follows_number = slip.before(1) == TokenKind::Number;
    let is_exponent =
        spelling.strip_prefix(['e', 'E']).is_some_and(|digits| digits.bytes().all(|digit| digit.is_ascii_digit()));
    match slip.found() {
        TokenKind::Stray if spelling == ";" => {
            Some(CharacterMistake::Semicolon { span, ends_line: slip.at + 1 == line.code.len() })
        }
        TokenKind::Stray if spelling == "$" && line.kind(slip.at + 1) == TokenKind::OpenRound => None,
        TokenKind::Stray => Some(CharacterMistake::Unknown(span)),
        TokenKind::Name if follows_number && is_exponent && slip.previous_span().end == span.start => {
            Some(CharacterMistake::Exponent(slip.previous_span().to(span)))
        }
        TokenKind::Name if line.says(slip.at, "x") && slip.at > 2 && line.kind(slip.at + 1).is_value() => {
            Some(CharacterMistake::LetterTimes(span))
        }
        _ => None,
    }
}

impl Explain for CharacterMistake {
    fn explain(&self, text: &str) -> Diagnostic {
        match self {
            Self::Semicolon { span, ends_line: true } => Diagnostic::error(
                *span,
                "Lines in Small Basic don't end with a semicolon.",
            )
            .with_fix(Fix::new("Remove it", *span, "")),
            Self::Semicolon { span, .. } => Diagnostic::error(*span, "Small Basic doesn't use semicolons.")
                .with_note("Put + between texts to join them, and commas between the values in brackets."),
            Self::TypeMark(span) => {
                Diagnostic::error(*span, format!("A name in Small Basic doesn't end with {}", span.of(text)))
                    .with_note("Any variable can hold a text or a number.")
                    .with_fix(Fix::new("Remove it", *span, ""))
            }
            Self::LetterTimes(span) => Diagnostic::error(*span, "Small Basic writes \"times\" as * instead of x")
                .with_fix(Fix::replace(*span, "*")),
            Self::Exponent(span) => Diagnostic::error(*span, "A number can't have an e in it.")
                .with_note("Write out all its digits, or use Math.Power(10, 3) for 1000."),
            Self::Unknown(span) => match span.of(text).chars().next() {
                Some(char::REPLACEMENT_CHARACTER) => {
                    Diagnostic::error(*span, "A character here was damaged when the program was saved or copied.")
                        .with_note("Delete it, and type what should be there.")
                }
                Some(character)
                    if character.is_control()
                        || character.is_whitespace()
                        || crate::source::is_invisible(character) =>
                {
                    Diagnostic::error(
                        *span,
                        format!("An invisible character (U+{:04X}) is hiding here.", u32::from(character)),
                    )
                    .with_fix(Fix::new("Remove it", *span, ""))
                }
                _ => Diagnostic::error(*span, format!("Small Basic doesn't use the sign {}", quote(*span, text)))
                    .with_note("It can only stand inside quotes or in a comment."),
            },
        }
    }
}
