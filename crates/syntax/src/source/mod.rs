//! A program's text: from bytes, to positions in it, to messages about it.
//!
//! Nothing here knows the language.

mod diagnostic;
mod encoding;
mod kind;
mod line_ending;
mod span;
#[cfg(test)]
mod tests;
mod text;
mod visible;

pub use diagnostic::{Diagnostic, Edit, Explain, Fix, Severity};
pub use encoding::{Charset, Decoded, Encoding, decode, decode_text};
pub use kind::{MAX_SOURCE_BYTES, NotText};
pub use line_ending::LineEnding;
pub use span::Span;
pub use text::{Position, Source, lines};
pub use visible::{excerpt, is_invisible, safe};
