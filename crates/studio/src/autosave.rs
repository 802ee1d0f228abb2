//! The autosave that needs no asking, and opening again where the user left off.

use std::io;

use syntax::message;

use crate::disk::explain;
use crate::document::{Document, DocumentId};
use crate::store::{Draft, Place, Workspace};
use crate::{Side, Studio};

/// Enough about the open programs to tell when their autosave is out of date.
#[derive(Default, PartialEq)]
pub struct Fingerprint(Vec<(DocumentId, u64, bool)>, Option<Place>, Option<u64>);

impl Studio {
    pub(super) fn fingerprint(&self) -> Fingerprint {
        let revisions =
            self.worth_keeping().map(|document| (document.id, document.buffer.revision(), document.is_unsaved()));
        Fingerprint(revisions.collect(), Some(self.place()), self.teaching.draft.as_ref().map(|draft| draft.revision))
    }

    pub(super) fn autosave(&mut self) {
        self.save_lesson_programs();
        if self.is_in_browser() {
            self.keep_programs();
        }
        if self.teaching.draft.as_ref().is_some_and(|draft| Some(draft.revision) != self.autosaved.2) {
            self.store_check();
        }
        (self.autosaved, self.autosave_due) = (self.fingerprint(), None);
        let programs = self.worth_keeping().map(Document::to_draft).collect();
        if let Err(error) =
            self.drafts.save(&Workspace { programs, place: Some(self.place()), is_closed: self.has_quit })
        {
            self.warn_of_store(&error);
        }
    }

    /// Opens what earlier studios had open, whether they were closed or died.
    pub(super) fn recover(&mut self) {
        let (mut taken, mut has_died, mut in_view) = (Vec::new(), false, None);
        for Workspace { programs, place, is_closed } in self.drafts.recover() {
            let Place { current, carets, side } =
                place.unwrap_or(Place { current: Some(usize::MAX), carets: Vec::new(), side: self.side });
            // Closing a tab is the proper way to leave a browser.
            let was_left = is_closed || self.is_in_browser();
            // A class's marks are not kept.
            self.side = if side == Side::Class { Side::Output } else { side };
            for (number, draft) in programs.into_iter().enumerate() {
                let Some(mut document) = self.reopen(&draft, was_left, &taken) else { continue };
                carets.get(number).into_iter().for_each(|&caret| document.buffer.place_caret(caret, false));
                has_died |= !was_left;
                // If the one in view has gone, its neighbour stands in.
                if current.is_some_and(|current| number <= current || in_view.is_none()) {
                    in_view = Some(self.documents.len());
                }
                taken.push(draft);
                self.documents.push(document);
            }
        }
        if self.documents.is_empty() && self.side == Side::Output {
            self.side = Side::Examples;
        }
        self.look_at_lessons();
        // What has changed since, with nothing to lose here, is simply shown as it is now.
        for document in self.documents.iter_mut().filter(|document| !document.is_unsaved()) {
            document.settle_change(false);
        }
        match in_view {
            Some(place) => self.switch_to(place),
            None => self.new_document(),
        }
        self.notices.extend(has_died.then(|| message!("work-recovered")));
        if taken.is_empty() {
            self.autosaved = self.fingerprint();
        } else {
            self.autosave();
        }
    }

    pub(super) fn warn_of_store(&mut self, error: &io::Error) {
        if !std::mem::replace(&mut self.has_warned_of_store, true) {
            self.notices = vec![message!("cannot-autosave", cause = explain(error))];
        }
    }

    /// Nothing for a program that is open already, or that was left saved and has been deleted since.
    fn reopen(&self, draft: &Draft, was_left: bool, taken: &[Draft]) -> Option<Document> {
        let is_saved = draft.text == draft.saved_text;
        let is_deleted = draft.path.as_ref().is_some_and(|path| !self.files.is_file(path));
        let is_same =
            |other: &Draft| (&other.name, &other.origin, &other.path) == (&draft.name, &draft.origin, &draft.path);
        let is_open = taken.contains(draft) || (is_saved && taken.iter().any(is_same));
        let is_gone = is_saved && was_left && is_deleted;
        (!is_open && !is_gone).then(|| Document::from_draft(&*self.files, draft.clone()))
    }

    fn worth_keeping(&self) -> impl Iterator<Item = &Document> {
        self.documents.iter().filter(|document| !document.is_blank())
    }

    fn place(&self) -> Place {
        let in_view = self.documents.get(self.current).map(|document| document.id);
        Place {
            current: self.worth_keeping().position(|document| Some(document.id) == in_view),
            carets: self.worth_keeping().map(|document| document.buffer.caret()).collect(),
            side: self.side,
        }
    }
}

/// Even a panic loses nothing.
impl Drop for Studio {
    fn drop(&mut self) {
        if !self.has_quit && self.fingerprint() != self.autosaved {
            self.autosave();
        }
    }
}
