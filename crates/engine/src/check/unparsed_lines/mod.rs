//! Better messages for lines that do not parse, from knowing the library and the program's names.

mod mistake;

use mistake::LineMistake;
use syntax::message;
use syntax::source::{Diagnostic, Explain, Fix, Span, excerpt};
use syntax::tree::Name;
use syntax::{BrokenLine, Expected, LineError, SourceLine, TokenKind};

use super::members::{Misuse, Unknown};
use super::names::Names;
use super::{foreign_idioms, subs};
use crate::library::{self, Member, MemberKind};

pub fn reword(broken: BrokenLine, names: &Names) -> Diagnostic {
    let error = &broken.error;
    let better = own_name_alone(error, names).map(|mistake| mistake.explain(names.text)).or_else(|| {
        let finders = [split_name, member_statement, call_of_name, foreign_statement];
        finders.iter().filter(|_| broken.is_vague).find_map(|find| find(error, names))
    });
    better.map_or(broken.diagnostic, |better| error.keep_fix_if_valid(better))
}

fn key(line: &SourceLine, index: usize) -> Box<str> {
    Name::key_of(line.spelling(index))
}

fn member_at(line: &SourceLine, object: usize, member: usize) -> Option<&'static Member> {
    library::find_object(&key(line, object))?.find_member(&key(line, member))
}

/// A sub or label outranks any guess at a keyword, even if it is called `Next` or `Loop`.
fn own_name_alone<'a>(error: &LineError, names: &Names) -> Option<LineMistake<'a>> {
    let line = &error.line;
    let (key, span) = (key(line, 0), line.token(0).span);
    let is_wanted_label = names.symbols.labels.get(&key).is_some_and(|label| label.definitions.is_empty());
    match line.code.len() {
        1 if names.symbols.subs.defined(&key).is_some() => Some(LineMistake::SubWithoutBrackets(span)),
        1 if is_wanted_label => Some(LineMistake::LabelWithoutColon(span)),
        _ => None,
    }
}

/// `Turtle Move(5)`, `Turtle,Move(5)` and `Graphics Window.Show()`.
fn split_name(error: &LineError, _: &Names) -> Option<Diagnostic> {
    let line = &error.line;
    let mut pairs = (0..=error.at).rev().take(8).filter(|&first| line.kind(first) == TokenKind::Name);
    let mistake = pairs.find_map(|first| {
        let second = first + 1 + usize::from(matches!(line.kind(first + 1), TokenKind::Comma | TokenKind::Colon));
        let (before, after) = (line.token(first).span, line.token(second).span);
        if let Some(member) = member_at(line, first, second) {
            return Some(LineMistake::MissingDot { member, gap: Span::new(before.end, after.start) });
        }
        let object = library::find_object(&[line.spelling(first), line.spelling(second)].concat())?;
        (line.kind(second) == TokenKind::Name)
            .then_some(LineMistake::SplitObject { span: before.to(after), object: object.name })
    })?;
    Some(mistake.explain(line.text))
}

/// `Object.Member` with no brackets and no `=` after it.
fn member_statement(error: &LineError, names: &Names) -> Option<Diagnostic> {
    let line = &error.line;
    if error.at != 3 || error.expected != Expected::Equal || line.kind(1) != TokenKind::Dot {
        return None;
    }
    let (object, member_span) = (line.token(0).span, line.token(2).span);
    let Some(member) = member_at(line, 0, 2) else {
        return Some(Unknown { object, member: member_span, names }.explain(line.text));
    };
    let (name, has_value) = (object.to(member_span), error.found() != TokenKind::LineEnd);
    Some(match member.kind {
        MemberKind::Method { .. } if has_value => {
            LineMistake::ValuesWithoutBrackets { member, name, values: line.rest(3) }.explain(line.text)
        }
        MemberKind::Method { .. } => Misuse::NoBrackets { member, span: name }.explain(line.text),
        _ => LineMistake::PropertyAlone { member, name, has_value }.explain(line.text),
    })
}

/// A plain name with `(` after it, where only `Name()` on a line of its own is allowed.
fn call_of_name(error: &LineError, names: &Names) -> Option<Diagnostic> {
    let line = &error.line;
    let is_call = |index: &usize| {
        let follows_dot = index.checked_sub(1).is_some_and(|before| line.kind(before) == TokenKind::Dot);
        line.kind(*index) == TokenKind::Name && line.kind(index + 1) == TokenKind::OpenRound && !follows_dot
    };
    let index = (0..error.at).find(is_call)?;
    let (key, name) = (key(line, index), line.token(index).span);
    let close = (index..line.code.len()).find(|&later| line.kind(later) == TokenKind::CloseRound);
    let is_event =
        index == 4 && member_at(line, 0, 2).is_some_and(|member| matches!(member.kind, MemberKind::Event(_)));
    let is_assigned = index == 0 && close.is_some_and(|close| line.kind(close + 1) == TokenKind::Equal);
    let mistake = if is_event {
        LineMistake::HandlerWithBrackets(line.rest(index + 1))
    } else if names.symbols.subs.defined(&key).is_some() {
        match (index, error.expected) {
            (0, Expected::EmptyBrackets) if close.is_some() => LineMistake::SubWithValues { values: line.rest(1) },
            (0, _) => return None,
            _ => return Some(subs::as_value(name, line.text)),
        }
    } else if is_assigned || names.symbols.variables.defined(&key).is_some() {
        let is_simple = close == Some(index + 3) && is_assigned;
        LineMistake::RoundIndex {
            open: line.token(index + 1).span,
            close: close.filter(|_| is_simple).map(|close| line.token(close).span),
        }
    } else {
        return foreign_idioms::foreign_command(name, line.text);
    };
    Some(mistake.explain(line.text))
}

/// `PRINT "Hi"`, `forward 100`, `Dim x`.
fn foreign_statement(error: &LineError, names: &Names) -> Option<Diagnostic> {
    let line = &error.line;
    let word = line.token(0).span;
    if error.at != 1 || line.kind(0) != TokenKind::Name || names.symbols.variables.get(&key(line, 0)).is_some() {
        return None;
    }
    let is_declaration = line.kind(1) == TokenKind::Name && line.kind(2) == TokenKind::Equal;
    if is_declaration && foreign_idioms::is_declaration(line.spelling(0)) {
        let removed = Span::new(word.start, line.token(1).span.start);
        let message = message!("needless-declaration", typed = excerpt(word.of(line.text)));
        return Some(Diagnostic::error(word, message).with_fix(Fix::new(message!("fix-remove-it"), removed, "")));
    }
    foreign_idioms::foreign_command(word, line.text).filter(|_| !is_declaration)
}
