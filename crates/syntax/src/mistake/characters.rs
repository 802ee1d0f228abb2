//! Single characters that are no part of the language, or not in that place.

use super::{LineError, quote};
use crate::message;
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

pub fn find(error: &LineError) -> Option<CharacterMistake> {
    type_mark(error).or_else(|| other(error))
}

fn type_mark(error: &LineError) -> Option<CharacterMistake> {
    let touches_name = error.before(1) == TokenKind::Name && error.previous_span().end == error.span().start;
    let is_mark = error.line.says(error.at, "$")
        || (error.line.says(error.at, "%") && error.line.kind(error.at + 1) == TokenKind::Equal);
    (touches_name && is_mark && error.line.kind(error.at + 1) != TokenKind::OpenRound)
        .then(|| CharacterMistake::TypeMark(error.span()))
}

fn other(error: &LineError) -> Option<CharacterMistake> {
    let (line, span) = (&error.line, error.span());
    let spelling = line.spelling(error.at);
    let follows_number = error.before(1) == TokenKind::Number;
    let is_exponent =
        spelling.strip_prefix(['e', 'E']).is_some_and(|digits| digits.bytes().all(|digit| digit.is_ascii_digit()));
    match error.found() {
        TokenKind::Stray if spelling == ";" => {
            Some(CharacterMistake::Semicolon { span, ends_line: error.at + 1 == line.code.len() })
        }
        TokenKind::Stray if spelling == "$" && line.kind(error.at + 1) == TokenKind::OpenRound => None,
        TokenKind::Stray => Some(CharacterMistake::Unknown(span)),
        TokenKind::Name if follows_number && is_exponent && error.previous_span().end == span.start => {
            Some(CharacterMistake::Exponent(error.previous_span().to(span)))
        }
        TokenKind::Name if line.says(error.at, "x") && error.at > 2 && line.kind(error.at + 1).is_value() => {
            Some(CharacterMistake::LetterTimes(span))
        }
        _ => None,
    }
}

impl Explain for CharacterMistake {
    fn explain(&self, text: &str) -> Diagnostic {
        match self {
            Self::Semicolon { span, ends_line: true } => Diagnostic::error(*span, message!("final-semicolon"))
                .with_fix(Fix::new(message!("fix-remove-it"), *span, "")),
            Self::Semicolon { span, .. } => {
                Diagnostic::error(*span, message!("semicolon")).with_note(message!("semicolon-note"))
            }
            Self::TypeMark(span) => Diagnostic::error(*span, message!("type-mark", mark = span.of(text)))
                .with_note(message!("type-mark-note"))
                .with_fix(Fix::new(message!("fix-remove-it"), *span, "")),
            Self::LetterTimes(span) => {
                Diagnostic::error(*span, message!("letter-as-times")).with_fix(Fix::replace(*span, "*"))
            }
            Self::Exponent(span) => Diagnostic::error(*span, message!("exponent")).with_note(message!("exponent-note")),
            Self::Unknown(span) => match span.of(text).chars().next() {
                Some(char::REPLACEMENT_CHARACTER) => Diagnostic::error(*span, message!("damaged-character"))
                    .with_note(message!("damaged-character-note")),
                Some(character)
                    if character.is_control()
                        || character.is_whitespace()
                        || crate::source::is_invisible(character) =>
                {
                    Diagnostic::error(
                        *span,
                        message!("invisible-character", code = format!("U+{:04X}", u32::from(character))),
                    )
                    .with_fix(Fix::new(message!("fix-remove-it"), *span, ""))
                }
                _ => Diagnostic::error(*span, message!("unknown-character", sign = quote(*span, text)))
                    .with_note(message!("unknown-character-note")),
            },
        }
    }
}
