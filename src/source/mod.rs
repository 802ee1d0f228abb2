//! A program's text: from bytes, to positions in it, to messages about it.
//!
//! Nothing here knows the language.

mod diagnostic;
mod render;
mod span;
mod text;

pub use diagnostic::{Diagnostic, Edit, Explain, Fix, Severity};
pub use span::Span;
pub use text::{Position, Source, lines};
