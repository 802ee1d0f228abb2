//! Editing a program's text. Nothing here knows how it is shown.

mod buffer;
mod completion;
mod motion;
mod pasting;
mod search;
#[cfg(test)]
mod tests;
mod typing;

pub use buffer::TextBuffer;
pub use completion::Completion;
pub use motion::Motion;
pub use search::Search;
