//! Comments written the way other languages write them.

use super::{LineError, MultiLineError};
use crate::line::SourceLine;
use crate::message;
use crate::source::{Diagnostic, Explain, Fix, Span};
use crate::token::TokenKind;

/// The back quote and the accent are easily typed in place of an apostrophe.
const MARKS: &[&str] = &["//", "/*", "#", "--", "`", "´"];

pub struct ForeignComment {
    mark: Span,
    /// Whether an apostrophe in place of the mark puts all of it right.
    is_one_line: bool,
}

pub fn find(error: &LineError) -> Option<ForeignComment> {
    let line = &error.line;
    // The first `/` of a `//` passes as a division.
    let mark = [error.at.saturating_sub(1), error.at].into_iter().find_map(|index| {
        let mark = starts_foreign_comment(line, index)?;
        let after = Span::new(mark.end, line.span.end).of(line.text);
        let is_code = match mark.of(line.text) {
            "--" => index > 0,
            // Python's whole-number division.
            "//" => index > 0 && line.code.len() == index + 3 && line.kind(index + 2) == TokenKind::Number,
            "#" | "`" | "´" => index > 0 && (mark.start == line.token(index - 1).span.end || after.is_empty()),
            _ => false,
        };
        (!is_code && line.parses_with(mark, "'")).then_some(mark)
    })?;
    Some(ForeignComment { mark, is_one_line: true })
}

/// A `/* … */` comment that runs over several lines.
pub fn find_block(error: &LineError, lines: &[SourceLine], index: usize) -> Option<MultiLineError> {
    let mark = starts_foreign_comment(&error.line, 0).filter(|mark| mark.of(error.line.text) == "/*")?;
    let length = lines[index..].iter().position(|line| line.span.of(line.text).contains("*/"))?;
    let diagnostic = ForeignComment { mark, is_one_line: false }.explain(error.line.text);
    (length > 0).then_some(MultiLineError { diagnostic, role: None, next_line: index + length + 1 })
}

/// The other language's comment mark that starts at the token `index`.
pub fn starts_foreign_comment(line: &SourceLine, index: usize) -> Option<Span> {
    let start = line.token(index).span;
    if line.says(index, "rem") && line.kind(index + 1) != TokenKind::Equal {
        return Some(start);
    }
    let rest = line.rest(index).of(line.text);
    let mark = MARKS.iter().find(|mark| rest.starts_with(**mark))?;
    Some(Span::new(start.start, start.start + mark.len() as u32))
}

impl Explain for ForeignComment {
    fn explain(&self, text: &str) -> Diagnostic {
        let message = message!("foreign-comment", mark = self.mark.of(text));
        let mistake = Diagnostic::error(self.mark, message);
        if self.is_one_line {
            mistake.with_fix(Fix::replace(self.mark, "'"))
        } else {
            mistake.with_note(message!("foreign-comment-note"))
        }
    }
}
