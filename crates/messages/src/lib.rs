//! Puts messages into words, and shows diagnostics in a terminal or as JSON.
//!
//! Every sentence that a user reads is in `languages/`. No code may read a message once it is worded.

mod built_in;
mod catalogue;
mod json;
mod pseudo;
mod sentences;
mod terminal;
#[cfg(test)]
mod tests;

pub use built_in::{built_in_files, files_of, language_code, negotiate};
pub use catalogue::{Catalogue, LanguageFile};
pub use json::JsonReport;
pub use sentences::review;
