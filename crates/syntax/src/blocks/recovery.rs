//! Chooses the likeliest cause when a line does not fit the blocks that are open.
//!
//! Each possible cause is tried against the lines that follow. The one that gets furthest wins.

use super::CodeLine;
use crate::line::{BlockKeyword, LineRole};

/// How many block lines a trial reads before it counts as a success.
const LOOKAHEAD: usize = 400;

/// An open block, as far as fitting lines to it goes.
#[derive(Debug, Clone, Copy)]
pub struct OpenBlock {
    pub block: BlockKeyword,
    pub has_else: bool,
    /// Its opener is a guess, so it may go without a closer.
    pub is_excused: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum MismatchCause {
    /// This many of the innermost blocks lack their closers.
    Unclosed(usize),
    /// The line is meant to close the innermost block.
    WrongCloser,
    /// The closers of the two innermost blocks are in the wrong order.
    Crossed,
    /// The line belongs to nothing.
    Stray,
    /// An `Else` or `ElseIf` has an `EndIf` but no `If`.
    LostIf,
    NestedSub,
}

impl OpenBlock {
    pub fn new(block: BlockKeyword, is_excused: bool) -> Self {
        Self { block, has_else: false, is_excused }
    }
}

/// Whether a line with `role` may stand directly in the `innermost` block.
pub fn fits(role: LineRole, innermost: Option<&OpenBlock>) -> bool {
    match role {
        LineRole::Open(BlockKeyword::Sub) => innermost.is_none(),
        LineRole::Open(_) => true,
        LineRole::ElseIf | LineRole::Else => {
            innermost.is_some_and(|open| open.block == BlockKeyword::If && !open.has_else)
        }
        LineRole::Close(block) => innermost.is_some_and(|open| open.block == block),
        LineRole::CloseAny => innermost.is_some(),
    }
}

/// `later` holds the block lines after the one that does not fit.
pub fn likeliest_cause<'a>(
    role: LineRole,
    stack: &[OpenBlock],
    lines_up_with_innermost: bool,
    later: impl Iterator<Item = &'a CodeLine<'a>> + Clone,
) -> MismatchCause {
    let fitting = (0..stack.len()).rev().find(|&kept| fits(role, stack[..kept].last()));
    let unclosed = fitting.map(|kept| MismatchCause::Unclosed(stack.len() - kept));
    let closes = matches!(role, LineRole::Close(_)) && !stack.is_empty();
    let wrong_closer = closes.then_some(MismatchCause::WrongCloser);
    let crossed = (closes && unclosed == Some(MismatchCause::Unclosed(1))).then_some(MismatchCause::Crossed);
    // Earlier causes win a tie.
    let causes = match role {
        LineRole::Open(_) => [unclosed, Some(MismatchCause::NestedSub), None, None],
        LineRole::Else | LineRole::ElseIf => [unclosed, Some(MismatchCause::Stray), Some(MismatchCause::LostIf), None],
        _ if lines_up_with_innermost && unclosed.is_none() => [wrong_closer, Some(MismatchCause::Stray), None, None],
        _ => [unclosed, Some(MismatchCause::Stray), wrong_closer, crossed],
    };
    let trial = |cause: &MismatchCause| {
        let mut stack = stack.to_vec();
        recover(*cause, role, &mut stack);
        let distance = distance_to_trouble(&mut stack, later.clone());
        (std::cmp::Reverse(distance), if distance < LOOKAHEAD { stack.len() } else { 0 })
    };
    causes.into_iter().flatten().min_by_key(trial).unwrap_or(MismatchCause::Stray)
}

fn recover(cause: MismatchCause, role: LineRole, stack: &mut Vec<OpenBlock>) {
    match cause {
        MismatchCause::Stray => return,
        MismatchCause::Unclosed(count) => stack.truncate(stack.len() - count),
        MismatchCause::LostIf => stack.push(OpenBlock::new(BlockKeyword::If, true)),
        MismatchCause::Crossed => {
            let innermost = stack.len() - 1;
            stack.swap(innermost, innermost - 1);
        }
        MismatchCause::WrongCloser | MismatchCause::NestedSub => {}
    }
    play(role, false, stack);
}

fn play(role: LineRole, is_guess: bool, stack: &mut Vec<OpenBlock>) {
    match (role, stack.last_mut()) {
        (LineRole::Open(block), _) => stack.push(OpenBlock::new(block, is_guess)),
        (LineRole::Else, Some(open)) => open.has_else = true,
        (LineRole::Close(_) | LineRole::CloseAny, _) => drop(stack.pop()),
        _ => {}
    }
}

fn distance_to_trouble<'a>(stack: &mut Vec<OpenBlock>, later: impl Iterator<Item = &'a CodeLine<'a>>) -> usize {
    let mut distance = 0;
    for entry in later.take(LOOKAHEAD) {
        let Some(role) = entry.role else { continue };
        while !fits(role, stack.last()) && stack.pop_if(|open| open.is_excused).is_some() {}
        if fits(role, stack.last()) {
            play(role, entry.is_guess, stack);
        } else if !entry.is_guess {
            return distance;
        }
        distance += 1;
    }
    if stack.iter().all(|open| open.is_excused) { LOOKAHEAD } else { distance }
}
