//! How much a running program may use, and the count of memory that enforces it.
//!
//! The limits sit far above real use. They turn a runaway program into a message.

pub use paint::{HEAVY_TRAFFIC, MemoryCharge, MemoryMeter};
use syntax::{Message, message};

pub const MAX_CALL_DEPTH: usize = 1_000_000;
pub const MAX_LANES: usize = 1_000;
pub const MAX_TEXT_LENGTH: usize = 50_000_000;
pub const MAX_ARRAY_LENGTH: usize = 16_000_000;
pub const MAX_ARRAY_DEPTH: u8 = 100;
pub const MAX_STACK_LENGTH: usize = 16_000_000;
pub const MAX_NOTES: usize = 100_000;
pub const MAX_MEMORY: usize = 800 * MEGABYTE;
pub const MEGABYTE: usize = 1 << 20;

/// A limit that a program has run into.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Limit {
    CallDepth,
    TextLength,
    ArrayLength,
    ArrayDepth,
    StackLength,
    Memory,
}

impl From<Limit> for Message {
    fn from(limit: Limit) -> Self {
        match limit {
            Limit::CallDepth => message!("limit-call-depth", limit = MAX_CALL_DEPTH),
            Limit::TextLength => message!("limit-text-length", limit = MAX_TEXT_LENGTH),
            Limit::ArrayLength => message!("limit-array-length", limit = MAX_ARRAY_LENGTH),
            Limit::ArrayDepth => message!("limit-array-depth", limit = MAX_ARRAY_DEPTH),
            Limit::StackLength => message!("limit-stack-length", limit = MAX_STACK_LENGTH),
            Limit::Memory => message!("limit-memory", megabytes = MAX_MEMORY / MEGABYTE),
        }
    }
}
