//! From text to a tree. Parsing always yields a tree, along with the mistakes it met.
//!
//! Nothing here knows the library.

mod blocks;
pub mod extract;
pub mod format;
mod indent;
mod line;
mod message;
mod mistake;

mod parser;
mod program;
pub mod source;
pub mod spelling;
#[cfg(test)]
mod tests;
mod token;
pub mod tree;
mod typography;
pub mod visit;

pub use indent::{INDENT, depths, indentation_at, indented};
pub use line::{LineRole, ParsedLine, SourceLine, split as split_lines};
pub use message::{Message, MessageArg};
pub use mistake::pasting::{HasResult, take_line_numbers};
pub use mistake::{LineError, words_without_quotes};
pub use parser::Expected;
pub use program::{BrokenLine, ParsedProgram, parse};
pub use token::{KEYWORDS, Token, TokenKind, tokenize};

/// How deep blocks may lie inside each other, and how deep an expression may be.
pub const MAX_NESTING: usize = 256;

/// Each stage words this many mistakes at most, so that hopeless text is checked quickly too.
pub const MAX_MISTAKES: usize = 100;
