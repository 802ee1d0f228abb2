//! Sending a program to someone: as a page that plays it, or as a link that holds it.

mod link;
mod page;
#[cfg(test)]
mod tests;
mod words;

pub use link::Link;
pub use page::{SharedProgram, is_page, page, player_files, script_data};
pub use words::{fill, page_words, without_options};
