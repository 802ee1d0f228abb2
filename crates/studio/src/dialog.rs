//! The questions that the studio asks, one at a time, and what each answer does.

use std::path::PathBuf;

use syntax::source::excerpt;
use syntax::{Message, message};

use super::Studio;
use super::chooser::{Chooser, Purpose};
use super::disk::{DiskFile, file_name, file_stem};
use super::document::Document;
use super::editing::{EditKind, PendingEdit};
use super::export::Export;
use super::opening::ListingChoice;
use super::teaching::CheckDraft;

/// Most are about the program in view.
pub enum Dialog {
    SaveBeforeClosing,
    /// The file has changed since it was opened.
    Overwrite,
    Replace(Purpose, PathBuf),
    /// The file's encoding can't be kept, for this reason.
    Reencode(Message),
    Listing(ListingChoice),
    /// Whether the running program may use the network.
    Network(Message),
    SaveFailed(Message),
    Failure(Message),
    Choose(Chooser),
    /// What to call a program in the portfolio, or a copy of it.
    Name {
        name: String,
        is_copy: bool,
    },
    Delete(PathBuf),
    /// As a link, or as a page.
    Share,
    TooBigForLink,
    Shortcuts,
    Edit(PendingEdit),
    Exporting(Export),
    PupilName {
        name: String,
        hands_in: bool,
    },
    /// With the check that is to take the open one's place.
    DiscardCheck(Option<Box<CheckDraft>>),
    /// With its place and its name.
    RemoveCase(usize, String),
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum DialogReply {
    Yes,
    No,
    Cancel,
}

pub struct Question {
    pub text: Message,
    /// The first is the one that Enter gives, and never loses work.
    pub replies: Vec<(Message, DialogReply)>,
}

impl Dialog {
    pub fn question(&self, document: &Document) -> Option<Question> {
        let name = &document.name;
        let (text, replies) = match self {
            Self::SaveBeforeClosing => (
                message!("ask-save-before-closing", name),
                vec![
                    (message!("reply-save"), DialogReply::Yes),
                    (message!("reply-discard"), DialogReply::No),
                    (message!("reply-cancel"), DialogReply::Cancel),
                ],
            ),
            Self::Overwrite => (
                message!("ask-overwrite", name),
                vec![
                    (message!("reply-save-as"), DialogReply::No),
                    (message!("reply-overwrite"), DialogReply::Yes),
                    (message!("reply-cancel"), DialogReply::Cancel),
                ],
            ),
            Self::Replace(_, path) => (
                message!("ask-replace", name = file_name(path)),
                vec![
                    (message!("reply-choose-again"), DialogReply::No),
                    (message!("reply-replace"), DialogReply::Yes),
                    (message!("reply-cancel"), DialogReply::Cancel),
                ],
            ),
            Self::Reencode(reason) => (
                message!("ask-reencode", name, reason = reason.clone()),
                vec![
                    (message!("reply-save-as"), DialogReply::No),
                    (message!("reply-replace"), DialogReply::Yes),
                    (message!("reply-cancel"), DialogReply::Cancel),
                ],
            ),
            Self::Network(question) => (
                question.clone(),
                vec![
                    (message!("reply-network-refuse"), DialogReply::No),
                    (message!("reply-network-allow"), DialogReply::Yes),
                ],
            ),
            Self::Listing(choice) => (
                match &choice.listings[..] {
                    [only] => message!("ask-open-listing", lines = only.lines().count()),
                    many => message!("ask-choose-listing", count = many.len()),
                },
                vec![
                    (message!("reply-open-listing"), DialogReply::Yes),
                    (message!("reply-cancel"), DialogReply::Cancel),
                ],
            ),
            Self::SaveFailed(failure) => (
                message!("ask-save-elsewhere", failure = failure.clone()),
                vec![
                    (message!("reply-save-elsewhere"), DialogReply::Yes),
                    (message!("reply-cancel"), DialogReply::Cancel),
                ],
            ),
            Self::Failure(message) => (message.clone(), vec![(message!("reply-ok"), DialogReply::Cancel)]),
            Self::Delete(path) => (
                message!("ask-delete", name = file_stem(path)),
                vec![(message!("reply-cancel"), DialogReply::Cancel), (message!("reply-delete"), DialogReply::Yes)],
            ),
            Self::DiscardCheck(_) => (
                message!("ask-discard-check"),
                vec![(message!("reply-cancel"), DialogReply::Cancel), (message!("reply-discard"), DialogReply::Yes)],
            ),
            Self::RemoveCase(_, name) => (
                message!("ask-remove-case", name),
                vec![(message!("reply-cancel"), DialogReply::Cancel), (message!("reply-delete"), DialogReply::Yes)],
            ),
            Self::Share => (
                message!("ask-share"),
                vec![
                    (message!("reply-link"), DialogReply::No),
                    (message!("reply-page"), DialogReply::Yes),
                    (message!("reply-cancel"), DialogReply::Cancel),
                ],
            ),
            Self::TooBigForLink => (
                message!("ask-page-instead"),
                vec![(message!("reply-page"), DialogReply::Yes), (message!("reply-cancel"), DialogReply::Cancel)],
            ),
            Self::Edit(PendingEdit { kind: EditKind::Paste { subs, .. }, .. }) => (
                message!("ask-replace-subs", count = subs.names.len(), name = excerpt(&subs.names[0])),
                vec![
                    (message!("reply-replace-subs", count = subs.names.len()), DialogReply::Yes),
                    (message!("reply-keep-both"), DialogReply::No),
                    (message!("reply-cancel"), DialogReply::Cancel),
                ],
            ),
            Self::Edit(_) | Self::Exporting(_) => return None,
            Self::Choose(_) | Self::Name { .. } | Self::PupilName { .. } | Self::Shortcuts => return None,
        };
        Some(Question { text, replies })
    }
}

impl Studio {
    pub fn reply(&mut self, reply: DialogReply) {
        let Some(dialog) = self.dialog.take() else {
            return;
        };
        // After these, the keyboard goes back to where it was, which may be a game.
        if !matches!(dialog, Dialog::Shortcuts | Dialog::Exporting(_)) && !self.is_exporting() {
            self.focus_editor();
        }
        match (dialog, reply) {
            (Dialog::Edit(edit), _) => self.finish_edit(edit, reply),
            (Dialog::SaveBeforeClosing, DialogReply::Yes) => self.save(),
            (Dialog::SaveBeforeClosing, DialogReply::No) => self.discard_document(),
            (Dialog::Overwrite, DialogReply::Yes) => {
                self.document_mut().settle_change(true);
                self.save();
            }
            (Dialog::Reencode(_), DialogReply::Yes) => {
                self.document_mut().file.iter_mut().for_each(DiskFile::use_utf8);
                self.save();
            }
            (Dialog::Overwrite | Dialog::Reencode(_), DialogReply::No) | (Dialog::SaveFailed(_), DialogReply::Yes) => {
                self.choose(Purpose::Save)
            }
            (Dialog::Replace(purpose, path), DialogReply::Yes) => self.use_path(purpose, &path),
            (Dialog::Replace(purpose, _), DialogReply::No) => self.choose(purpose),
            (Dialog::Listing(choice), DialogReply::Yes) => self.add_document(choice.to_document()),
            (Dialog::Network(_), _) => self.answer_about_network(reply == DialogReply::Yes),
            (Dialog::Name { name, is_copy }, DialogReply::Yes) => self.name_program(&name, is_copy),
            (Dialog::PupilName { name, hands_in }, DialogReply::Yes) => self.name_pupil(&name, hands_in),
            (Dialog::DiscardCheck(next), DialogReply::Yes) => self.set_check(next.map(|draft| *draft)),
            (Dialog::RemoveCase(case, _), DialogReply::Yes) => {
                self.teaching.draft.iter_mut().for_each(|draft| draft.change(|script| script.remove_case(case)))
            }
            (Dialog::Delete(path), DialogReply::Yes) => self.delete_program(&path),
            (Dialog::Share | Dialog::TooBigForLink, DialogReply::Yes) => self.share_page(),
            (Dialog::Share, DialogReply::No) => self.share_link(),
            _ => self.closing = None,
        }
    }
}
