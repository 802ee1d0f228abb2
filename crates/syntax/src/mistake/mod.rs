//! Works out what the writer of a line meant, and says so.
//!
//! Each topic's file finds its own mistakes and words them. The first topic to recognise an error
//! wins, so one error gives one message.

mod brackets;
mod characters;
mod comments;
mod foreign_operators;
mod full_width;
mod grammar;
mod headers;
mod keywords;
mod multiple_statements;
pub mod pasting;
mod quotes;
mod role;

pub use quotes::{open_text_warning, words_without_quotes};
pub use role::guess_role;

use super::line::{LineRole, SourceLine, try_out};
use super::parser::{Expected, ParseError};
use super::token::TokenKind;
use crate::source::{Diagnostic, Explain, Fix, Span};

/// A line that does not parse, and where the parser stopped.
#[derive(Debug, Clone, Copy)]
pub struct LineError<'a> {
    pub line: SourceLine<'a>,
    /// The index of the token that does not fit.
    pub at: usize,
    pub expected: Expected,
}

/// One mistake that spoils several lines.
pub struct MultiLineError {
    pub diagnostic: Diagnostic,
    pub role: Option<LineRole>,
    /// The index of the first line after it.
    pub next_line: usize,
}

/// `error` is in `lines[index]`.
pub fn find_multi_line(
    error: &LineError,
    lines: &[SourceLine],
    index: usize,
    has_result: pasting::HasResult,
) -> Option<MultiLineError> {
    comments::find_block(error, lines, index).or_else(|| pasting::find_wrapped(lines, index, has_result))
}

/// The message for an error whose cause can be told from the line alone.
pub fn find_specific(error: &LineError) -> Option<Diagnostic> {
    if error.expected == Expected::LessNesting {
        return Some(describe(error));
    }
    let text = error.line.text;
    let diagnostic = None
        .or_else(|| Some(comments::find(error)?.explain(text)))
        .or_else(|| Some(full_width::find(error)?.explain(text)))
        .or_else(|| Some(keywords::find(error)?.explain(text)))
        .or_else(|| Some(quotes::find(error)?.explain(text)))
        .or_else(|| Some(headers::find(error)?.explain(text)))
        .or_else(|| Some(multiple_statements::find(error)?.explain(text)))
        .or_else(|| Some(foreign_operators::find(error)?.explain(text)))
        .or_else(|| Some(characters::find(error)?.explain(text)))?;
    Some(error.keep_fix_if_valid(diagnostic))
}

/// The message for any error: what the grammar expected at that place.
pub fn describe(error: &LineError) -> Diagnostic {
    let text = error.line.text;
    let diagnostic = match brackets::find(error) {
        Some(mistake) => mistake.explain(text),
        None => grammar::find(error).explain(text),
    };
    error.keep_fix_if_valid(diagnostic)
}

impl<'a> LineError<'a> {
    pub(super) fn new(line: SourceLine<'a>, error: ParseError) -> Self {
        Self { line, at: error.at, expected: error.expected }
    }

    /// The kind of the token that does not fit.
    pub fn found(&self) -> TokenKind {
        self.line.kind(self.at)
    }

    pub fn span(&self) -> Span {
        self.line.token(self.at).span
    }

    /// The kind of the token `steps` before the one that does not fit; `LineEnd` if there is none.
    pub fn before(&self, steps: usize) -> TokenKind {
        self.at.checked_sub(steps).map_or(TokenKind::LineEnd, |index| self.line.kind(index))
    }

    /// The last token that did fit.
    pub fn previous_span(&self) -> Span {
        self.line.token(self.at.saturating_sub(1)).span
    }

    /// The token that does not fit and the white space before it.
    fn span_with_gap(&self) -> Span {
        Span::new(self.previous_span().end.min(self.span().start), self.span().end)
    }

    /// Drops the diagnostic's fix unless the parser then gets well past the mended place.
    pub fn keep_fix_if_valid(&self, mut diagnostic: Diagnostic) -> Diagnostic {
        diagnostic.fix.take_if(|fix| !self.is_mended_by(fix));
        diagnostic
    }

    fn is_mended_by(&self, fix: &Fix) -> bool {
        let fixed = self.line.fixed(fix);
        let last_edit = fix.edits.last().map_or(0, |edit| edit.span.end);
        let untouched = (self.line.span.end - last_edit.max(self.span().end)) as usize;
        match try_out(&fixed) {
            Ok(_) => true,
            Err(error) => {
                let passed = fixed.get(fixed.len().saturating_sub(untouched)..error.start as usize);
                passed.is_some_and(|passed| !passed.trim().is_empty())
            }
        }
    }
}

/// How a message names a token: short, however long the token is.
fn quote(span: Span, text: &str) -> String {
    crate::source::excerpt(span.of(text))
}
