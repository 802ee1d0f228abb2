//! Pairs each block's opener with its closer, and builds the tree from the lines.
//!
//! Indentation never changes what a program means. It only helps to say where a mistake is.

mod build;
mod matcher;
mod mistake;
mod recovery;

pub use build::build;
pub use matcher::match_blocks;

use super::line::{LineRole, SourceLine};

/// A line that has code on it.
#[derive(Debug, Clone, Copy)]
pub struct CodeLine<'a> {
    pub line: SourceLine<'a>,
    pub indent: usize,
    pub role: Option<LineRole>,
    /// The line has a mistake of its own and its role is a guess, so it gets no second message.
    pub is_guess: bool,
}

/// What one entry does to the open blocks.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct BlockAction {
    /// How many blocks end before it for want of a closer.
    pub abandons: usize,
    /// Whether an `If` has to be made up for it to belong to.
    pub invents_if: bool,
    /// Whether it then plays its role. A closer with nothing to close does not.
    pub takes_effect: bool,
}
