//! The questions that the studio asks, one at a time, and what each answer does.

use std::path::PathBuf;

use syntax::{Message, message};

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
    SaveFailed(Message),
    Failure(Message),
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
    pub text: Message,
    /// The first is the one that Enter gives, and never loses work.
    pub replies: Vec<(Message, Reply)>,
}

impl Dialog {
    pub fn question(&self, document: &Document) -> Option<Question> {
        let name = &document.name;
        let (text, replies) = match self {
            Self::SaveBeforeClosing => (
                message!("ask-save-before-closing", name),
                vec![
                    (message!("reply-save"), Reply::Yes),
                    (message!("reply-discard"), Reply::No),
                    (message!("reply-cancel"), Reply::Cancel),
                ],
            ),
            Self::Overwrite => (
                message!("ask-overwrite", name),
                vec![
                    (message!("reply-save-as"), Reply::No),
                    (message!("reply-overwrite"), Reply::Yes),
                    (message!("reply-cancel"), Reply::Cancel),
                ],
            ),
            Self::Replace(_, path) => (
                message!("ask-replace", name = file_name(path)),
                vec![
                    (message!("reply-choose-again"), Reply::No),
                    (message!("reply-replace"), Reply::Yes),
                    (message!("reply-cancel"), Reply::Cancel),
                ],
            ),
            Self::Listing(listing) => (
                message!("ask-open-listing", lines = listing.buffer.text().lines().count()),
                vec![(message!("reply-open-listing"), Reply::Yes), (message!("reply-cancel"), Reply::Cancel)],
            ),
            Self::SaveFailed(failure) => (
                message!("ask-save-elsewhere", failure = failure.clone()),
                vec![(message!("reply-save-elsewhere"), Reply::Yes), (message!("reply-cancel"), Reply::Cancel)],
            ),
            Self::Failure(message) => (message.clone(), vec![(message!("reply-ok"), Reply::Cancel)]),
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
