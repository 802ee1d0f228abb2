//! What an editor needs to know about a program, as plain functions of a text and an offset.
//!
//! Offsets count bytes. Any text and any offset will do, since programs are mostly half typed.

mod breakpoints;
mod colors;
mod completion;
mod help;
mod highlight;
mod outline;
mod pasting;
pub mod reference;
mod rename;
#[cfg(test)]
mod tests;

pub use breakpoints::can_stop_at;
pub use colors::{ColorSet, ColorText, colors_in};
pub use completion::{Completions, Suggestion, SuggestionKind, complete, is_in_word};
pub use help::{HoverTarget, hover};
pub use highlight::{HighlightKind, highlight};
pub use outline::{Definition, DefinitionKind, definitions, outline};
pub use pasting::{ReplacedSubs, replace_subs};
pub use rename::{Mentions, mentions};

/// The line that holds `offset`, and the part of it that stands before `offset`.
fn line_at(text: &str, offset: usize) -> (&str, &str) {
    let offset = text.floor_char_boundary(offset);
    let start = text[..offset].rfind(['\r', '\n']).map_or(0, |end| end + 1);
    let end = text[offset..].find(['\r', '\n']).map_or(text.len(), |length| offset + length);
    (&text[start..end], &text[start..offset])
}
