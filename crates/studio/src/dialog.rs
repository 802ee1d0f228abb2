//! The questions that the studio asks, one at a time, and what each answer does.

use std::path::PathBuf;

use super::Studio;
use super::chooser::{Chooser, Purpose};
use super::disk::file_name;
use super::document::Document;

/// Each is about the program in view.
pub enum Dialog {
    SaveBeforeClosing,
    /// The file has changed since it was opened.
    Overwrite,
    Replace(Purpose, PathBuf),
    /// The listing that was found in a chapter.
    Listing(Box<Document>),
    SaveFailed(String),
    Failure(String),
    Choose(Chooser),
    Shortcuts,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Reply {
    Yes,
    No,
    Cancel,
}

pub struct Question {
    pub text: String,
    /// The first is the one that Enter gives, and never loses work.
    pub replies: &'static [(&'static str, Reply)],
}

impl Dialog {
    pub fn question(&self, document: &Document) -> Option<Question> {
        let name = &document.name;
        let (text, replies): (_, &[_]) = match self {
            Self::SaveBeforeClosing => (
                format!("Do you want to save {name} before it closes?"),
                &[("Save it", Reply::Yes), ("Throw my changes away", Reply::No), ("Cancel", Reply::Cancel)],
            ),
            Self::Overwrite => (
                format!("Something else has changed {name} since you opened it. Saving would replace those changes."),
                &[("Save under another name", Reply::No), ("Replace them", Reply::Yes), ("Cancel", Reply::Cancel)],
            ),
            Self::Replace(_, path) => (
                format!("There is a file called {} already.", file_name(path)),
                &[("Choose another name", Reply::No), ("Replace it", Reply::Yes), ("Cancel", Reply::Cancel)],
            ),
            Self::Listing(listing) => (
                format!(
                    "This looks like a chapter of a book. I found a program of {} lines in it.",
                    listing.buffer.text().lines().count()
                ),
                &[("Open the program", Reply::Yes), ("Cancel", Reply::Cancel)],
            ),
            Self::SaveFailed(message) => (
                format!("{message}\n\nYour program is still here."),
                &[("Save somewhere else", Reply::Yes), ("Cancel", Reply::Cancel)],
            ),
            Self::Failure(message) => (message.clone(), &[("OK", Reply::Cancel)]),
            Self::Choose(_) | Self::Shortcuts => return None,
        };
        Some(Question { text, replies })
    }
}

impl Studio {
    pub fn reply(&mut self, reply: Reply) {
        let Some(dialog) = self.dialog.take() else {
            return;
        };
        self.focus_editor();
        match (dialog, reply) {
            (Dialog::SaveBeforeClosing, Reply::Yes) => self.save(),
            (Dialog::SaveBeforeClosing, Reply::No) => self.discard_document(),
            (Dialog::Overwrite, Reply::Yes) => {
                self.document_mut().settle_change(true);
                self.save();
            }
            (Dialog::Overwrite, Reply::No) | (Dialog::SaveFailed(_), Reply::Yes) => self.choose(Purpose::Save),
            (Dialog::Replace(purpose, path), Reply::Yes) => self.use_path(purpose, &path),
            (Dialog::Replace(purpose, _), Reply::No) => self.choose(purpose),
            (Dialog::Listing(listing), Reply::Yes) => self.add_document(*listing),
            _ => self.closing = None,
        }
    }
}
