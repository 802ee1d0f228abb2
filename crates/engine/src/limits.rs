//! How much a running program may use, and the count of memory that enforces it.
//!
//! The limits sit far above real use. They turn a runaway program into a message.

pub use paint::{MemoryCharge, memory_in_use};
use thiserror::Error;

pub const MAX_CALL_DEPTH: usize = 1_000_000;
pub const MAX_TEXT_LENGTH: usize = 50_000_000;
pub const MAX_ARRAY_LENGTH: usize = 16_000_000;
pub const MAX_ARRAY_DEPTH: u8 = 100;
pub const MAX_STACK_LENGTH: usize = 16_000_000;
pub const MAX_MEMORY: usize = 800 * MEGABYTE;
pub const MEGABYTE: usize = 1 << 20;

/// A limit that a program has run into.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Error)]
pub enum Limit {
    #[error(
        "Subs are calling subs {MAX_CALL_DEPTH} deep, which is the call depth limit. Does this one ever stop calling itself?"
    )]
    CallDepth,
    #[error("This text would be longer than the limit of {MAX_TEXT_LENGTH} characters.")]
    TextLength,
    #[error("This array would have more than the limit of {MAX_ARRAY_LENGTH} items.")]
    ArrayLength,
    #[error("This would put arrays inside arrays deeper than the limit of {MAX_ARRAY_DEPTH}.")]
    ArrayDepth,
    #[error("This stack would have more than the limit of {MAX_STACK_LENGTH} items.")]
    StackLength,
    #[error("The program's texts, arrays and pictures have passed the memory limit of {} MB.", MAX_MEMORY / MEGABYTE)]
    Memory,
}
