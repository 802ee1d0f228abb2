//! Walks the block lines with a stack, and finds whom to blame when they do not pair up.

use super::mistake::BlockMistake;
use super::recovery::{MismatchCause, OpenBlock, fits, likeliest_cause};
use super::{BlockAction, CodeLine};
use crate::line::{BlockKeyword, LineRole};
use crate::source::{Diagnostic, Explain};
use crate::{MAX_MISTAKES, MAX_NESTING};

pub struct Matching {
    /// One for each entry.
    pub steps: Vec<BlockAction>,
    pub mistakes: Vec<Diagnostic>,
}

/// Fails only when blocks are nested too deeply to build a tree.
pub fn match_blocks(entries: &[CodeLine]) -> Result<Matching, Box<Diagnostic>> {
    let has_role = |index: &usize| entries[*index].role.is_some();
    let block_lines: Vec<usize> = (0..entries.len()).filter(has_role).collect();
    let mut matcher = Matcher { entries, ..Matcher::default() };
    let mut steps = vec![BlockAction::default(); entries.len()];
    for (position, &index) in block_lines.iter().enumerate() {
        let Some(role) = entries[index].role else {
            continue;
        };
        steps[index] = matcher.step(index, role, &block_lines[position + 1..]);
        if matcher.stack.len() > MAX_NESTING {
            let line = entries[index].line;
            return Err(Box::new(BlockMistake::TooDeep(line).explain(line.text)));
        }
    }
    matcher.abandon(matcher.stack.len(), entries.len());
    Ok(Matching { steps, mistakes: matcher.mistakes })
}

#[derive(Default)]
struct Matcher<'a> {
    entries: &'a [CodeLine<'a>],
    stack: Vec<OpenBlock>,
    /// One for each block of `stack`.
    origins: Vec<BlockOrigin>,
    /// The last closer that was indented further than its opener.
    early_closer: Option<EarlyCloser>,
    /// For each kind of block, how many a guess closed. Their real closers may still come.
    closed_by_guess: [usize; 4],
    /// How many lines did not fit. Looking ahead is only worth it for the first ones.
    misfits: usize,
    mistakes: Vec<Diagnostic>,
}

/// Entries are named by their indices.
#[derive(Clone, Copy)]
struct BlockOrigin {
    opener: usize,
    /// An inner opener that, going by indentation, took this block's closer.
    thief: Option<usize>,
}

/// A closer that, going by indentation, was not meant for the block it closed.
#[derive(Clone, Copy)]
struct EarlyCloser {
    closer: usize,
    opener: usize,
}

impl Matcher<'_> {
    fn step(&mut self, index: usize, role: LineRole, later: &[usize]) -> BlockAction {
        let mut step = BlockAction { takes_effect: true, ..BlockAction::default() };
        if !fits(role, self.stack.last()) {
            match self.cause(index, role, later) {
                MismatchCause::Unclosed(count) => {
                    self.abandon(count, index);
                    step.abandons = count;
                }
                cause => {
                    self.blame_line(cause, index, role);
                    step.takes_effect = cause != MismatchCause::Stray;
                    step.invents_if = cause == MismatchCause::LostIf;
                }
            }
        }
        if step.takes_effect {
            self.play(index, role);
        }
        step
    }

    fn cause(&mut self, index: usize, role: LineRole, later: &[usize]) -> MismatchCause {
        let lines_up = self.origins.last().is_some_and(|origin| self.indent(origin.opener) == self.indent(index));
        self.misfits += 1;
        let later = if self.misfits <= MAX_MISTAKES { later } else { &[] };
        likeliest_cause(role, &self.stack, lines_up, later.iter().map(|&index| &self.entries[index]))
    }

    /// Reports a line that does not fit, and makes room for it if need be.
    fn blame_line(&mut self, cause: MismatchCause, index: usize, role: LineRole) {
        let line = self.entries[index].line;
        let innermost = self.stack.last().copied().zip(self.origins.last().copied());
        let inside = innermost.map(|(open, origin)| (open, self.entries[origin.opener].line));
        let mistake = match (cause, role, inside) {
            (MismatchCause::NestedSub, _, Some((open, opener))) => {
                Some(BlockMistake::NestedSub { line, inside: open.block, opener })
            }
            (MismatchCause::WrongCloser, _, Some((open, opener))) => {
                (!open.is_excused).then_some(BlockMistake::WrongCloser { line, wanted: open.block, opener })
            }
            (MismatchCause::Crossed, LineRole::Close(outer), Some((open, opener))) => {
                let innermost = self.stack.len() - 1;
                self.stack.swap(innermost, innermost - 1);
                Some(BlockMistake::Crossed { line, outer, inner: open.block, opener })
            }
            (_, LineRole::Close(block), _) if self.closed_by_guess[block as usize] > 0 => {
                self.closed_by_guess[block as usize] -= 1;
                None
            }
            (_, LineRole::Close(block), _) => {
                Some(BlockMistake::StrayCloser { line: self.entries[self.stray_closer(index, block)].line, block })
            }
            (MismatchCause::LostIf, ..) if self.stray_closer(index, BlockKeyword::If) != index => {
                Some(BlockMistake::StrayCloser {
                    line: self.entries[self.stray_closer(index, BlockKeyword::If)].line,
                    block: BlockKeyword::If,
                })
            }
            (MismatchCause::Stray, _, Some((open, _))) if open.has_else => Some(BlockMistake::AfterElse(line)),
            _ => Some(BlockMistake::StrayElse(line)),
        };
        if let Some(mistake) = mistake.filter(|_| !self.entries[index].is_guess) {
            self.report(&mistake, index);
        }
        if cause == MismatchCause::LostIf {
            self.stack.push(OpenBlock::new(BlockKeyword::If, true));
            self.origins.push(BlockOrigin { opener: index, thief: None });
        }
    }

    fn play(&mut self, index: usize, role: LineRole) {
        let is_guess = self.entries[index].is_guess;
        match role {
            LineRole::Open(block) => {
                self.stack.push(OpenBlock::new(block, is_guess));
                self.origins.push(BlockOrigin { opener: index, thief: None });
            }
            // `Else If` may have been given an EndIf of its own.
            LineRole::ElseIf if is_guess => self.closed_by_guess[BlockKeyword::If as usize] += 1,
            LineRole::ElseIf => {}
            LineRole::Else => {
                if let Some(open) = self.stack.last_mut() {
                    open.has_else = !is_guess;
                }
            }
            LineRole::Close(_) | LineRole::CloseAny => self.close(index),
        }
    }

    fn close(&mut self, closer: usize) {
        let Some((open, origin)) = self.stack.pop().zip(self.origins.pop()) else {
            return;
        };
        if self.entries[closer].is_guess {
            self.closed_by_guess[open.block as usize] += 1;
        }
        let (closer_indent, opener_indent) = (self.indent(closer), self.indent(origin.opener));
        if closer_indent > opener_indent {
            let closer = self.stray_closer(closer, open.block);
            self.early_closer = Some(EarlyCloser { closer, opener: origin.opener });
        }
        let Some(parent) = self.stack.len().checked_sub(1) else {
            return;
        };
        if self.stack[parent].block == open.block {
            self.stack[parent].is_excused |= open.is_excused && !self.entries[closer].is_guess;
            if closer_indent < opener_indent {
                let thief = origin.thief.unwrap_or(origin.opener);
                self.origins[parent].thief.get_or_insert(thief);
            }
        }
    }

    /// The closer that has no opener, given that the line at `index` is left without a `block`.
    fn stray_closer(&self, index: usize, block: BlockKeyword) -> usize {
        let explains = |early: &EarlyCloser| {
            self.entries[early.closer].role == Some(LineRole::Close(block))
                && self.indent(early.opener) == self.indent(index)
                && self.origins.last().is_none_or(|origin| origin.opener < early.opener)
        };
        self.early_closer.filter(explains).map_or(index, |early| early.closer)
    }

    /// Gives up on the innermost `count` blocks, which are still open at the entry `noticed`.
    fn abandon(&mut self, count: usize, noticed: usize) {
        for _ in 0..count {
            if let Some((open, origin)) = self.stack.pop().zip(self.origins.pop())
                && !open.is_excused
            {
                let opener = origin.thief.unwrap_or(origin.opener);
                let entries = &self.entries[opener..self.entries.len().min(noticed + 1)];
                let at_file_end = noticed == self.entries.len();
                self.report(&BlockMistake::Unclosed { block: open.block, entries, at_file_end }, opener);
            }
        }
    }

    fn report(&mut self, mistake: &BlockMistake, index: usize) {
        if self.mistakes.len() < MAX_MISTAKES {
            self.mistakes.push(mistake.explain(self.entries[index].line.text));
        }
    }

    fn indent(&self, index: usize) -> usize {
        self.entries[index].indent
    }
}
