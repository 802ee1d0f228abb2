//! Operators from other languages.

use super::LineError;
use crate::line::SourceLine;
use crate::parser::Expected;
use crate::source::{Diagnostic, Explain, Fix, Span};
use crate::token::TokenKind;
use crate::{Message, message};

/// A foreign sign, and Small Basic's sign for the same. Longer signs come first.
const SYNONYMS: &[(&str, &str)] = &[
    ("===", "="),
    ("!==", "<>"),
    ("==", "="),
    (":=", "="),
    ("!=", "<>"),
    ("~=", "<>"),
    ("><", "<>"),
    ("< >", "<>"),
    ("≠", "<>"),
    ("=>", ">="),
    ("> =", ">="),
    ("≥", ">="),
    ("=<", "<="),
    ("< =", "<="),
    ("≤", "<="),
    ("&&", "And"),
    ("||", "Or"),
    ("×", "*"),
    ("·", "*"),
    ("÷", "/"),
];

type Advice = fn() -> Message;

const POWER: Advice = || message!("power-note");
const REMAINDER: Advice = || message!("remainder-note");
const WHOLE_DIVISION: Advice = || message!("whole-division-note");
const NEGATION: Advice = || message!("negation-note");
const BRACES: Advice = || message!("braces-note");

/// A foreign sign or word that has no twin, and the way to get the same effect.
const UNSUPPORTED: &[(&str, Advice)] = &[
    ("**", POWER),
    ("^", POWER),
    ("²", POWER),
    ("%", REMAINDER),
    ("mod", REMAINDER),
    ("//", WHOLE_DIVISION),
    ("\\", WHOLE_DIVISION),
    ("div", WHOLE_DIVISION),
    ("!", NEGATION),
    ("not", NEGATION),
    ("is", || message!("is-note")),
    ("&", || message!("ampersand-note")),
    ("|", || message!("bar-note")),
    ("{", BRACES),
    ("}", BRACES),
];

pub enum OperatorMistake {
    /// `all` holds this and each later foreign sign on the line, with its replacement.
    Synonym {
        span: Span,

        all: Vec<(Span, String)>,
    },
    Unsupported {
        span: Span,
        advice: Advice,
    },
    /// `x += 1` and `x++`.
    Shortcut {
        sign: Span,
        statement: Span,
        longhand: Option<String>,
    },
}

pub fn find(error: &LineError) -> Option<OperatorMistake> {
    shortcut(error).or_else(|| synonym(error)).or_else(|| unsupported(error))
}

/// The span of `sign`, if it starts at the token `index`.
fn sign_at(line: &SourceLine, index: usize, sign: &str) -> Option<Span> {
    let token = line.code.get(index)?.span;
    if sign.starts_with(char::is_alphabetic) {
        return line.says(index, sign).then_some(token);
    }
    let span = Span::new(token.start, token.start + sign.len() as u32);
    (span.of(line.text) == sign).then_some(span)
}

/// The span of `sign`, if the parser stopped in it.
fn sign_here(error: &LineError, sign: &str) -> Option<Span> {
    let starts = [error.at.saturating_sub(1), error.at];
    starts.into_iter().filter_map(|index| sign_at(&error.line, index, sign)).find(|span| span.end > error.span().start)
}

fn synonym(error: &LineError) -> Option<OperatorMistake> {
    let line = &error.line;
    let span = SYNONYMS.iter().find_map(|(sign, _)| sign_here(error, sign))?;
    let mut all: Vec<(Span, String)> = Vec::new();
    for index in error.at.saturating_sub(1)..line.code.len() {
        let found = SYNONYMS.iter().find_map(|(sign, ours)| Some((sign_at(line, index, sign)?, *ours)));
        if let Some((sign, ours)) =
            found.filter(|(sign, _)| all.last().map_or(span.start, |(last, _)| last.end) <= sign.start)
        {
            let is_tight =
                !line.text[..sign.start as usize].ends_with(' ') || !line.text[sign.end as usize..].starts_with(' ');
            let needs_spaces = is_tight && ours.starts_with(char::is_alphabetic);
            all.push((sign, if needs_spaces { format!(" {ours} ") } else { ours.to_owned() }));
        }
    }
    Some(OperatorMistake::Synonym { span, all })
}

fn unsupported(error: &LineError) -> Option<OperatorMistake> {
    let line = &error.line;
    // `Not` passes as a variable, so the parser stops just after it.
    let negation = sign_at(line, error.at.saturating_sub(1), "not").map(|span| (span, NEGATION));
    let between_values =
        |sign: &str| !sign.starts_with(char::is_alphabetic) || (error.at > 1 && error.at + 1 < line.code.len());
    let mut signs = UNSUPPORTED.iter().filter(|(sign, _)| between_values(sign));
    let (span, advice) =
        negation.or_else(|| signs.find_map(|(sign, advice)| Some((sign_here(error, sign)?, *advice))))?;
    let is_punctuation = span.of(line.text) == "!"
        && !line.kind(error.at + 1).is_value()
        && line.kind(error.at + 1) != TokenKind::OpenRound;
    let is_type_mark = span.of(line.text) == "%"
        && line.kind(error.at + 1) == TokenKind::Equal
        && error.previous_span().end == span.start;
    (!is_punctuation && !is_type_mark).then_some(OperatorMistake::Unsupported { span, advice })
}

fn shortcut(error: &LineError) -> Option<OperatorMistake> {
    let line = &error.line;
    let is_statement = error.expected == Expected::Equal && line.kind(0) == TokenKind::Name;
    let sign = ["++", "--", "+=", "-=", "*=", "/="]
        .iter()
        .find_map(|sign| sign_at(line, error.at, sign))
        .filter(|_| is_statement)?;
    let target = line.token(0).span.to(error.previous_span()).of(line.text);
    let operator = line.spelling(error.at);
    let amount = line.rest(error.at + 2).of(line.text).trim_end_matches(';');
    let longhand = match (sign.of(line.text).ends_with('='), amount.is_empty()) {
        (false, true) => Some(format!("{target} = {target} {operator} 1")),
        (true, false) if line.code[error.at + 2..].iter().any(|token| token.kind.is_arithmetic()) => {
            Some(format!("{target} = {target} {operator} ({amount})"))
        }
        (true, false) => Some(format!("{target} = {target} {operator} {amount}")),
        _ => None,
    };
    Some(OperatorMistake::Shortcut { sign, statement: line.code_span(), longhand })
}

/// What the catalogue chooses a sentence by, since a Fluent key cannot be a sign.
fn operator_name(sign: &str) -> &'static str {
    match sign {
        "=" => "equal",
        "<>" => "not-equal",
        ">=" => "at-least",
        "<=" => "at-most",
        "And" => "and",
        "Or" => "or",
        "*" => "times",
        _ => "divide",
    }
}

impl Explain for OperatorMistake {
    fn explain(&self, text: &str) -> Diagnostic {
        match self {
            Self::Synonym { span, all } => {
                let ours = all.first().map_or("", |(_, ours)| ours.trim());
                let message = message!("foreign-operator", operator = operator_name(ours), ours, typed = span.of(text));
                let title = if all.len() > 1 {
                    message!("fix-use-our-operators")
                } else {
                    message!("fix-replace", replacement = ours)
                };
                let fix = Fix { title, edits: Vec::new() };
                Diagnostic::error(*span, message)
                    .with_fix(all.iter().fold(fix, |fix, (sign, ours)| fix.and(*sign, ours)))
            }
            Self::Unsupported { span, advice } => {
                Diagnostic::error(*span, message!("unknown-operator", typed = span.of(text))).with_note(advice())
            }
            Self::Shortcut { sign, statement, longhand } => {
                let mistake = Diagnostic::error(*sign, message!("compound-assignment", typed = sign.of(text)));
                match longhand {
                    Some(longhand) => mistake.with_fix(Fix::new(message!("fix-write-out"), *statement, longhand)),
                    None => mistake.with_note(message!("compound-assignment-note")),
                }
            }
        }
    }
}
