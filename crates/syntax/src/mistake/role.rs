//! Guesses what a line with a mistake does to the blocks, so that its partner is not blamed too.

use super::{LineError, keywords};
use crate::line::{BlockKind, Line, Role};
use crate::token::TokenKind;

/// How many lines are looked at on each side for indentation to go by.
const REACH: usize = 500;

/// `error` is in `lines[index]`.
pub fn guess_role(error: &LineError, lines: &[Line], index: usize) -> Option<Role> {
    from_words(error).or_else(|| from_indentation(lines, index))
}

/// A line that the code around it is indented under has lost the keyword that it had.
fn from_indentation(lines: &[Line], index: usize) -> Option<Role> {
    let indent = lines[index].indentation_width();
    let has_code = |line: &&Line| !line.code.is_empty();
    let is_deeper = |line: &&Line| line.indentation_width() > indent;
    let above = lines[..index].iter().rev().take(REACH).find(has_code);
    let mut below = lines[index + 1..].iter().take(REACH).filter(has_code).peekable();
    let ends_body = above.as_ref().is_some_and(is_deeper);
    let starts_body = below.peek().is_some_and(is_deeper);
    match (ends_body, starts_body) {
        (true, true) => Some(Role::ElseIf),
        (true, false) => Some(Role::CloseAny),
        (false, true) => match Role::of(below.find(|line| !is_deeper(line))?.kind(0))? {
            Role::Close(block) => Some(Role::Open(block)),
            Role::Else | Role::ElseIf => Some(Role::Open(BlockKind::If)),
            _ => None,
        },
        (false, false) => None,
    }
}

fn from_words(error: &LineError) -> Option<Role> {
    let line = &error.line;
    if keywords::is_assigned_keyword(line) || super::comments::starts_foreign_comment(line, 0).is_some() {
        return None;
    }
    if let Some(role) = keywords::find(error).and_then(|mistake| mistake.role()) {
        return Some(role);
    }
    let last = line.code.len() - 1;
    // Further on in the line, or before a dot, a keyword is more likely meant as a name.
    let keyword =
        (0..2).filter(|index| line.kind(index + 1) != TokenKind::Dot).find_map(|index| Role::of(line.kind(index)));
    let has = |kind| line.find(kind).is_some();
    match keyword {
        Some(Role::Else) if has(TokenKind::If) || has(TokenKind::Then) => Some(Role::ElseIf),
        // A whole block on one line.
        Some(Role::Open(block)) if last > 0 && Role::of(line.kind(last)) == Some(Role::Close(block)) => None,
        // `Exit For` and its like close nothing.
        Some(_) if line.says(0, "exit") || line.says(0, "continue") => None,
        Some(role) => Some(role),
        None if line.says(0, "}") => Some(Role::CloseAny),
        None if has(TokenKind::Then) => Some(Role::Open(BlockKind::If)),
        None if has(TokenKind::To) && has(TokenKind::Equal) => Some(Role::Open(BlockKind::For)),
        None if error.found().is_comparison() && error.at > 0 => Some(Role::Open(BlockKind::While)),
        None => None,
    }
}
