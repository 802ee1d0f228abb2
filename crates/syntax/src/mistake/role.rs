//! Guesses what a line with a mistake does to the blocks, so that its partner is not blamed too.

use super::{LineError, keywords};
use crate::line::{BlockKeyword, LineRole, SourceLine};
use crate::token::TokenKind;

/// How many lines are looked at on each side for indentation to go by.
const REACH: usize = 500;

/// `error` is in `lines[index]`.
pub fn guess_role(error: &LineError, lines: &[SourceLine], index: usize) -> Option<LineRole> {
    from_words(error).or_else(|| from_indentation(lines, index))
}

/// A line that the code around it is indented under has lost the keyword that it had.
fn from_indentation(lines: &[SourceLine], index: usize) -> Option<LineRole> {
    let indent = lines[index].indentation_width();
    let has_code = |line: &&SourceLine| !line.code.is_empty();
    let is_deeper = |line: &&SourceLine| line.indentation_width() > indent;
    let above = lines[..index].iter().rev().take(REACH).find(has_code);
    let mut below = lines[index + 1..].iter().take(REACH).filter(has_code).peekable();
    let ends_body = above.as_ref().is_some_and(is_deeper);
    let starts_body = below.peek().is_some_and(is_deeper);
    match (ends_body, starts_body) {
        (true, true) => Some(LineRole::ElseIf),
        (true, false) => Some(LineRole::CloseAny),
        (false, true) => match LineRole::of(below.find(|line| !is_deeper(line))?.kind(0))? {
            LineRole::Close(block) => Some(LineRole::Open(block)),
            LineRole::Else | LineRole::ElseIf => Some(LineRole::Open(BlockKeyword::If)),
            _ => None,
        },
        (false, false) => None,
    }
}

fn from_words(error: &LineError) -> Option<LineRole> {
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
        (0..2).filter(|index| line.kind(index + 1) != TokenKind::Dot).find_map(|index| LineRole::of(line.kind(index)));
    let has = |kind| line.find(kind).is_some();
    match keyword {
        Some(LineRole::Else) if has(TokenKind::If) || has(TokenKind::Then) => Some(LineRole::ElseIf),
        // A whole block on one line.
        Some(LineRole::Open(block)) if last > 0 && LineRole::of(line.kind(last)) == Some(LineRole::Close(block)) => {
            None
        }
        // `Exit For` and its like close nothing.
        Some(_) if line.says(0, "exit") || line.says(0, "continue") => None,
        Some(role) => Some(role),
        None if line.says(0, "}") => Some(LineRole::CloseAny),
        None if has(TokenKind::Then) => Some(LineRole::Open(BlockKeyword::If)),
        None if has(TokenKind::To) && has(TokenKind::Equal) => Some(LineRole::Open(BlockKeyword::For)),
        None if error.found().is_comparison() && error.at > 0 => Some(LineRole::Open(BlockKeyword::While)),
        None => None,
    }
}
