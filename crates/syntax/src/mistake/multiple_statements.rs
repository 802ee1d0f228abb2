//! Lines that hold more than one statement.

use super::LineError;
use crate::indent::INDENT;
use crate::line::{LineRole, ParsedLine, SourceLine, try_out};
use crate::message;
use crate::parser::Expected;
use crate::source::{Diagnostic, Explain, Fix, Span};
use crate::token::TokenKind;

pub struct SecondStatement<'a> {
    line: SourceLine<'a>,
    /// Between the two statements, with any `:` or `;` there.
    gap: Span,
    second: Span,
}

pub fn find<'a>(error: &LineError<'a>) -> Option<SecondStatement<'a>> {
    let line = error.line;
    let is_separator = error.found() == TokenKind::Colon || line.says(error.at, ";");
    let second = error.at + usize::from(is_separator);
    // What follows `Then` is a statement even if it has a mistake of its own.
    let follows_then =
        error.before(1) == TokenKind::Then && line.kind(second) == TokenKind::Name && second + 2 < line.code.len();
    let is_doubled = error.before(1) == error.found() && error.found() != TokenKind::Name;
    if error.expected != Expected::LineEnd || is_doubled || !(follows_then || is_statement(&line, second)) {
        return None;
    }
    let second = line.rest(second);
    let gap = Span::new(error.previous_span().end, second.start);
    Some(SecondStatement { line, gap, second })
}

/// Whether the tokens from `index` on would make a line of their own.
pub fn is_statement(line: &SourceLine, index: usize) -> bool {
    matches!(try_out(line.rest(index).of(line.text)), Ok(Some(_)))
}

impl Explain for SecondStatement<'_> {
    fn explain(&self, text: &str) -> Diagnostic {
        let Self { line, gap, second } = *self;
        let first = try_out(line.code_span().to(gap.before()).of(text)).ok().flatten();
        if matches!(first, Some(ParsedLine::If(_))) {
            // Whether an EndIf follows further down is not known here, so there is no fix.
            return Diagnostic::error(second, message!("statement-after-then"))
                .with_note(message!("statement-after-then-note"));
        }
        let starts_body = first.and_then(|first| first.role()).is_some_and(LineRole::starts_body);
        let deeper = if starts_body { INDENT } else { "" };
        let new_line = [line.line_end(), line.indentation().of(text), deeper].concat();
        let fix = Fix::new(message!("fix-move-to-next-line"), gap, new_line);
        Diagnostic::error(second, message!("second-statement"))
            .with_note(message!("second-statement-note"))
            .with_fix(line.parses_after(&fix).then_some(fix))
    }
}
