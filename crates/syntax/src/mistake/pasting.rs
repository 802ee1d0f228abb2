//! What copying a listing from a page does to it: line numbers, stray stars, and long lines cut in two.

use super::MultiLineError;
use crate::line::{ParsedLine, SourceLine, try_out};
use crate::message;
use crate::source::{Diagnostic, Explain, Fix, Span};
use crate::token::TokenKind;
use crate::tree::{MemberName, StatementKind};

/// The most lines that one wrapped line is looked for in.
const MOST_PIECES: usize = 6;

/// A comment shorter than this was not cut by the edge of a page.
const SHORTEST_WRAPPED_COMMENT: u32 = 50;

/// Tells whether a method gives back a value. Only the library knows.
pub type HasResult = fn(&MemberName) -> bool;

enum PastingMistake {
    /// Each number with the punctuation and space after it. Never empty.
    LineNumbers(Vec<Span>),
    /// Each line with its line end. Never empty.
    Stars {
        first: Span,
        lines: Vec<Span>,
    },
    /// The breaks between the pieces. Never empty.
    Wrapped {
        breaks: Vec<Span>,
        piece: Span,
    },
    WrappedComment(Span),
}

/// Takes the numbers off a numbered listing, so that the rest of each line can be read.
pub fn take_line_numbers(lines: &mut [SourceLine]) -> Option<Diagnostic> {
    let numbered: Vec<(usize, u32)> =
        lines.iter().enumerate().filter_map(|(index, line)| Some((index, line_number(line)?))).collect();
    let &(first, _) = numbered.first()?;
    let code_lines = lines.iter().filter(|line| !line.code.is_empty()).count();
    let counts_up = numbered.windows(3).any(|run| run[0].1 + 1 == run[1].1 && run[1].1 + 1 == run[2].1);
    let stands_apart = lines[first].token(0).span.end < lines[first].token(1).span.start;
    let is_all_through =
        numbered.len() * 2 > code_lines && lines[first].code.len() > 1 && (stands_apart || numbered.len() > 1);
    if !counts_up && !is_all_through {
        return None;
    }
    let mut numbers = Vec::new();
    for (index, _) in numbered {
        let line = &mut lines[index];
        let (number, rest) = line.code.split_at(number_length(line));
        let last = number[number.len() - 1].span;
        let gap = line.text[last.end as usize..].starts_with([' ', '\t']);
        numbers.push(Span::new(number[0].span.start, last.end + u32::from(gap)));
        line.code = rest;
        line.span.start = numbers[numbers.len() - 1].end;
    }
    Some(PastingMistake::LineNumbers(numbers).explain(lines[first].text))
}

/// Empties the lines that hold nothing but stars, which is what a page's bold type and rules can turn into.
pub fn take_stars(lines: &mut [SourceLine]) -> Option<Diagnostic> {
    let (mut first, mut removed) = (None, Vec::new());
    for index in 0..lines.len() {
        let line = lines[index];
        if !line.code.is_empty() && line.code.iter().all(|token| token.kind == TokenKind::Star) {
            first.get_or_insert(line.code_span());
            let end = lines.get(index + 1).map_or(line.span, |next| next.span.before());
            removed.push(if line.comment.is_some() { line.code_span() } else { line.span.to(end) });
            lines[index].code = &[];
        }
    }
    Some(PastingMistake::Stars { first: first?, lines: removed }.explain(lines[0].text))
}

/// The number in front of a line: `12`, `12.`, `12:`, `12)` or `12 |`.
fn line_number(line: &SourceLine) -> Option<u32> {
    if line.kind(0) != TokenKind::Number {
        return None;
    }
    let number: u16 = line.spelling(0).trim_end_matches('.').parse().ok()?;
    let next = line.kind(number_length(line));
    (matches!(next, TokenKind::Name | TokenKind::LineEnd) || next.keyword().is_some()).then_some(number.into())
}

fn number_length(line: &SourceLine) -> usize {
    1 + usize::from([":", ")", "|"].iter().any(|mark| line.says(1, mark)))
}

/// Finds that the broken `lines[index]` is a piece of a longer line.
pub fn find_wrapped(lines: &[SourceLine], index: usize, has_result: HasResult) -> Option<MultiLineError> {
    let above =
        lines[..index].iter().rev().take(2).position(|line| !line.is_blank()).map(|distance| index - 1 - distance);
    let from_above =
        above.filter(|&above| lines[above].code.is_empty() || lines[above].parse().is_ok()).and_then(|above| {
            // The line above has already played its part in the blocks.
            wrapped_comment(lines, above, index).or_else(|| {
                join(lines, above, has_result).map(|multi_line| MultiLineError { role: None, ..multi_line })
            })
        });
    join(lines, index, has_result).or(from_above)
}

fn wrapped_comment(lines: &[SourceLine], above: usize, index: usize) -> Option<MultiLineError> {
    let line = &lines[index];
    let is_long =
        lines[above].comment.is_some() && lines[above].span.end - lines[above].span.start >= SHORTEST_WRAPPED_COMMENT;
    let is_code = |kind| matches!(kind, TokenKind::Equal | TokenKind::OpenRound | TokenKind::OpenSquare);
    let is_prose = line.spelling(0).starts_with(char::is_lowercase)
        && line.kind(1) != TokenKind::Dot
        && !line.code.iter().any(|token| is_code(token.kind));
    let is_keyword_line =
        line.code.len() <= 2 && super::keywords::find(&super::LineError::new(*line, line.parse().err()?)).is_some();
    (is_long && is_prose && !is_keyword_line && above + 1 == index).then(|| MultiLineError {
        diagnostic: PastingMistake::WrappedComment(line.code_span()).explain(line.text),
        role: None,
        next_line: index + 1,
    })
}

/// Joins `lines[first]` with the pieces after it, until they make a line that parses.
fn join(lines: &[SourceLine], first: usize, has_result: HasResult) -> Option<MultiLineError> {
    let text = lines[first].text;
    let mut last = lines[first];
    let mut joined = last.code_span().of(text).to_owned();
    let mut breaks = Vec::new();
    let mut second = None;
    for (index, piece) in
        lines.iter().enumerate().skip(first + 1).take(MOST_PIECES).filter(|(_, line)| !line.is_blank())
    {
        let goes_on = matches!(last.code.last()?.kind, TokenKind::And | TokenKind::Or);
        let stands_alone = piece.parse().is_ok_and(|parsed| match parsed {
            // It could, but its result would be thrown away.
            ParsedLine::Simple(StatementKind::CallMethod(call)) => !has_result(&call.method),
            _ => true,
        });
        if last.comment.is_some() || piece.code.is_empty() || (stands_alone && !goes_on) {
            return None;
        }
        breaks.push(Span::new(last.code_span().end, piece.code_span().start));
        let piece_span = *second.get_or_insert(piece.code_span());
        joined.push(' ');
        joined.push_str(piece.code_span().to(piece.span).of(text));
        if let Ok(parsed) = try_out(&joined) {
            return Some(MultiLineError {
                diagnostic: PastingMistake::Wrapped { breaks, piece: piece_span }.explain(text),
                role: parsed.as_ref().and_then(ParsedLine::role),
                next_line: index + 1,
            });
        }
        last = *piece;
    }
    None
}

impl Explain for PastingMistake {
    fn explain(&self, _: &str) -> Diagnostic {
        match self {
            Self::LineNumbers(numbers) => Diagnostic::error(numbers[0], message!("line-numbers"))
                .with_note(message!("line-numbers-note"))
                .with_fix(Fix::each(message!("fix-remove-line-numbers"), numbers, "")),
            Self::Stars { first, lines } => Diagnostic::error(*first, message!("stray-stars"))
                .with_note(message!("stray-stars-note"))
                .with_fix(Fix::each(message!("fix-remove-stars", count = lines.len()), lines, "")),
            Self::Wrapped { breaks, piece } => Diagnostic::error(breaks[0].before(), message!("wrapped-line"))
                .with_related(*piece, message!("wrapped-line-rest"))
                .with_note(message!("wrapped-line-note"))
                .with_fix(Fix::each(message!("fix-join-lines"), breaks, " ")),
            Self::WrappedComment(span) => Diagnostic::error(*span, message!("wrapped-comment")).with_fix(Fix::new(
                message!("fix-make-comment"),
                span.before(),
                "' ",
            )),
        }
    }
}
