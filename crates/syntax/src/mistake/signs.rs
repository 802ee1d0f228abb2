//! Operators from other languages.

use super::LineError;
use crate::line::Line;
use crate::parser::Expected;
use crate::source::{Diagnostic, Explain, Fix, Span};
use crate::token::TokenKind;

/// A foreign sign, what it means, and Small Basic's sign for that. Longer signs come first.
const SYNONYMS: &[(&str, &str, &str)] = &[
    ("===", "equals", "="),
    ("!==", "is not equal to", "<>"),
    ("==", "equals", "="),
    (":=", "equals", "="),
    ("!=", "is not equal to", "<>"),
    ("~=", "is not equal to", "<>"),
    ("><", "is not equal to", "<>"),
    ("< >", "is not equal to", "<>"),
    ("≠", "is not equal to", "<>"),
    ("=>", "at least", ">="),
    ("> =", "at least", ">="),
    ("≥", "at least", ">="),
    ("=<", "at most", "<="),
    ("< =", "at most", "<="),
    ("≤", "at most", "<="),
    ("&&", "and", "And"),
    ("||", "or", "Or"),
    ("×", "times", "*"),
    ("·", "times", "*"),
    ("÷", "divided by", "/"),
];

const POWER: &str = "For a power, write Math.Power(2, 3)";
const REMAINDER: &str = "For the remainder of a division, write Math.Remainder(7, 2)";
const WHOLE_DIVISION: &str = "To divide, use /. To drop the fraction too, write Math.Floor(7 / 2)";
const NEGATION: &str = "Ask the opposite question. For example, <> means \"is not equal to\".";
const BRACES: &str = "A block ends with EndIf, EndFor, EndWhile or EndSub.";

/// A foreign sign or word that has no twin, and the way to get the same effect.
const WITHOUT_TWIN: &[(&str, &str)] = &[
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
    ("is", "To ask whether two things are the same, use =. To ask whether they differ, use <>."),
    ("&", "To join texts, use +. To ask two questions at once, use And."),
    ("|", "To ask whether either of two things is true, use Or."),
    ("{", BRACES),
    ("}", BRACES),
];

pub enum SignMistake {
    /// `all` holds this and each later foreign sign on the line, with its replacement.
    Synonym {
        span: Span,
        meaning: &'static str,
        all: Vec<(Span, String)>,
    },
    WithoutTwin {
        span: Span,
        advice: &'static str,
    },
    /// `x += 1` and `x++`.
    Shortcut {
        sign: Span,
        statement: Span,
        longhand: Option<String>,
    },
}

pub fn find(slip: &LineError) -> Option<SignMistake> {
    shortcut(slip).or_else(|| synonym(slip)).or_else(|| without_twin(slip))
}

/// The span of `sign`, if it starts at the token `index`.
fn sign_at(line: &Line, index: usize, sign: &str) -> Option<Span> {
    let token = line.code.get(index)?.span;
    if sign.starts_with(char::is_alphabetic) {
        return line.says(index, sign).then_some(token);
    }
    let span = Span::new(token.start, token.start + sign.len() as u32);
    (span.of(line.text) == sign).then_some(span)
}

/// The span of `sign`, if the parser stopped in it.
fn sign_here(slip: &LineError, sign: &str) -> Option<Span> {
    let starts = [slip.at.saturating_sub(1), slip.at];
    starts.into_iter().filter_map(|index| sign_at(&slip.line, index, sign)).find(|span| span.end > slip.span().start)
}

fn synonym(slip: &LineError) -> Option<SignMistake> {
    let line = &slip.line;
    let (span, meaning) = SYNONYMS.iter().find_map(|(sign, meaning, _)| Some((sign_here(slip, sign)?, *meaning)))?;
    let mut all: Vec<(Span, String)> = Vec::new();
    for index in slip.at.saturating_sub(1)..line.code.len() {
        let found = SYNONYMS.iter().find_map(|(sign, _, ours)| Some((sign_at(line, index, sign)?, *ours)));
        if let Some((sign, ours)) =
            found.filter(|(sign, _)| all.last().map_or(span.start, |(last, _)| last.end) <= sign.start)
        {
            let is_tight =
                !line.text[..sign.start as usize].ends_with(' ') || !line.text[sign.end as usize..].starts_with(' ');
            let needs_spaces = is_tight && ours.starts_with(char::is_alphabetic);
            all.push((sign, if needs_spaces { format!(" {ours} ") } else { ours.to_owned() }));
        }
    }
    Some(SignMistake::Synonym { span, meaning, all })
}

fn without_twin(slip: &LineError) -> Option<SignMistake> {
    let line = &slip.line;
    // `Not` passes as a variable, so the parser stops just after it.
    let negation = sign_at(line, slip.at.saturating_sub(1), "not").map(|span| (span, NEGATION));
    let between_values =
        |sign: &str| !sign.starts_with(char::is_alphabetic) || (slip.at > 1 && slip.at + 1 < line.code.len());
    let mut signs = WITHOUT_TWIN.iter().filter(|(sign, _)| between_values(sign));
    let (span, advice) =
        negation.or_else(|| signs.find_map(|(sign, advice)| Some((sign_here(slip, sign)?, *advice))))?;
    let is_punctuation = span.of(line.text) == "!"
        && !line.kind(slip.at + 1).is_value()
        && line.kind(slip.at + 1) != TokenKind::OpenRound;
    let is_type_mark = span.of(line.text) == "%"
        && line.kind(slip.at + 1) == TokenKind::Equal
        && slip.previous_span().end == span.start;
    (!is_punctuation && !is_type_mark).then_some(SignMistake::WithoutTwin { span, advice })
}

fn shortcut(slip: &LineError) -> Option<SignMistake> {
    let line = &slip.line;
    let is_statement = slip.wanted == Expected::Equal && line.kind(0) == TokenKind::Name;
    let sign = ["++", "--", "+=", "-=", "*=", "/="]
        .iter()
        .find_map(|sign| sign_at(line, slip.at, sign))
        .filter(|_| is_statement)?;
    let target = line.token(0).span.to(slip.previous_span()).of(line.text);
    let operator = line.spelling(slip.at);
    let amount = line.rest(slip.at + 2).of(line.text).trim_end_matches(';');
    let longhand = match (sign.of(line.text).ends_with('='), amount.is_empty()) {
        (false, true) => Some(format!("{target} = {target} {operator} 1")),
        (true, false) if line.code[slip.at + 2..].iter().any(|token| token.kind.is_arithmetic()) => {
            Some(format!("{target} = {target} {operator} ({amount})"))
        }
        (true, false) => Some(format!("{target} = {target} {operator} {amount}")),
        _ => None,
    };
    Some(SignMistake::Shortcut { sign, statement: line.code_span(), longhand })
}

impl Explain for SignMistake {
    fn explain(&self, text: &str) -> Diagnostic {
        match self {
            Self::Synonym { span, meaning, all } => {
                let ours = all.first().map_or("", |(_, ours)| ours.trim());
                let message = format!("Small Basic writes \"{meaning}\" as {ours} instead of {}", span.of(text));
                let title =
                    if all.len() > 1 { "Use Small Basic's signs".to_owned() } else { format!("Change it to {ours}") };
                let fix = Fix { title: title.into(), edits: Vec::new() };
                Diagnostic::error(*span, message)
                    .with_fix(all.iter().fold(fix, |fix, (sign, ours)| fix.and(*sign, ours)))
            }
            Self::WithoutTwin { span, advice } => {
                Diagnostic::error(*span, format!("Small Basic doesn't use {}", span.of(text))).with_note(*advice)
            }
            Self::Shortcut { sign, statement, longhand } => {
                let mistake = Diagnostic::error(*sign, format!("Small Basic has no {} shortcut.", sign.of(text)));
                match longhand {
                    Some(longhand) => mistake.with_fix(Fix::new("Write it out in full", *statement, longhand)),
                    None => mistake.with_note("Write it out in full, such as score = score + 1"),
                }
            }
        }
    }
}
