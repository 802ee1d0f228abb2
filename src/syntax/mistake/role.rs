//! Guesses what a line with a mistake does to the blocks, so that its partner is not blamed too.

use super::{Slip, keywords};
use crate::syntax::line::{Block, Role};
use crate::syntax::token::TokenKind;

pub fn guess_role(slip: &Slip) -> Option<Role> {
    let line = &slip.line;
    if keywords::is_assigned_keyword(line)
        || super::comments::starts_foreign_comment(line, 0).is_some()
    {
        return None;
    }
    if let Some(role) = keywords::find(slip).and_then(|mistake| mistake.role()) {
        return Some(role);
    }
    let last = line.code.len() - 1;
    let keyword = line.code.iter().find_map(|token| Role::of(token.kind));
    let has = |kind| line.find(kind).is_some();
    match keyword {
        Some(Role::Else) if has(TokenKind::If) || has(TokenKind::Then) => Some(Role::ElseIf),
        // A whole block on one line.
        Some(Role::Open(block))
            if last > 0 && Role::of(line.kind(last)) == Some(Role::Close(block)) =>
        {
            None
        }
        // `Exit For` and its like close nothing.
        Some(_) if line.says(0, "exit") || line.says(0, "continue") => None,
        Some(role) => Some(role),
        None if line.says(0, "}") => Some(Role::CloseAny),
        None if has(TokenKind::Then) => Some(Role::Open(Block::If)),
        None if has(TokenKind::To) && has(TokenKind::Equal) => Some(Role::Open(Block::For)),
        None if slip.found().is_comparison() && slip.at > 0 => Some(Role::Open(Block::While)),
        None => None,
    }
}
