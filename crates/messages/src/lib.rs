//! Puts messages into words, and shows diagnostics in a terminal or as JSON.
//!
//! Every sentence that a user reads is in `languages/`. No code may read a message once it is worded.

mod catalogue;
mod json;
mod pseudo;
mod terminal;
#[cfg(test)]
mod tests;

pub use catalogue::Catalogue;
pub use json::JsonReport;
