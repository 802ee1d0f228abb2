//! Saving programs, hand-ins and checks, and the autosave that needs no asking.

use std::io;
use std::path::{Path, PathBuf};
use std::task::Poll;

use desktop::Disk;
use session::files::FileSystem;
use session::files::has_ending;
use session::files::path_from;
use session::hand_in;
use session::task::Task;
use syntax::message;

use super::Studio;
use super::chooser::{Chooser, Purpose};
use super::dialog::{Dialog, Reply};
use super::disk::{explain, file_name};
use super::document::{Document, DocumentId};

/// Enough about the open programs to tell when their autosave is out of date.
pub type Fingerprint = Vec<(DocumentId, u64, bool)>;

impl Studio {
    pub fn save(&mut self) {
        self.document_mut().look_at_disk();
        match self.document().path().map(Path::to_owned) {
            None => self.choose(Purpose::Save),
            Some(_) if self.document().text_on_disk.is_some() => self.dialog = Some(Dialog::Overwrite),
            Some(path) => self.use_path(Purpose::Save, &path),
        }
    }

    pub fn choose(&mut self, purpose: Purpose) {
        let document = self.document();
        let known = document.path().or(self.settings.recent_files.first().map(PathBuf::as_path)).and_then(Path::parent);
        let folder = known.filter(|folder| folder.is_dir()).unwrap_or(&self.options.documents_folder);
        let ending = purpose.endings().first().filter(|_| purpose.writes());
        let name = ending.map(|ending| file_name(&Path::new(&document.name).with_extension(ending)));
        let chooser = Chooser::own(purpose, folder, name.unwrap_or_default());
        self.dialog = Some(Dialog::Choose(if self.options.uses_system_dialogs {
            chooser.with_system_dialog(self.options.catalogue)
        } else {
            chooser
        }));
    }

    /// Goes on with the path that was chosen in the open dialog.
    pub fn take_choice(&mut self, chosen: PathBuf) {
        let Some(Dialog::Choose(chooser)) = self.dialog.take() else {
            return;
        };
        let purpose = chooser.purpose;
        let needs_ending = purpose.writes() && !has_ending(&chosen, purpose.endings());
        let path = if needs_ending { chosen.with_added_extension(purpose.endings()[0]) } else { chosen };
        // The system has asked about replacing, but only for the name as it was typed.
        if purpose.writes() && path.exists() && (needs_ending || !chooser.is_system_dialog()) {
            self.dialog = Some(Dialog::Replace(purpose, path));
        } else {
            self.focus_editor();
            self.use_path(purpose, &path);
        }
    }

    pub(super) fn poll_chooser(&mut self) {
        if let Some(Dialog::Choose(chooser)) = &mut self.dialog {
            match chooser.poll() {
                Poll::Ready(Some(path)) => self.take_choice(path),
                Poll::Ready(None) => self.reply(Reply::Cancel),
                Poll::Pending => {}
            }
        }
    }

    pub(super) fn use_path(&mut self, purpose: Purpose, path: &Path) {
        let saved = match purpose {
            Purpose::Open | Purpose::Lessons => return self.open(path),
            Purpose::Save => self.document_mut().save_to(path),
            Purpose::HandIn => self.hand_in(path),
            Purpose::Check => self.save_check(path),
        };
        let failure = |error| message!("cannot-save-file", name = file_name(path), cause = explain(&error));
        match (saved, purpose) {
            (Ok(()), Purpose::Save) => {
                self.remember_file(&Disk.full_path(path));
                self.autosave();
                self.notices.clear();
                self.closing.into_iter().for_each(|closing| self.close(closing));
            }
            (Ok(()), _) => self.notices = vec![message!("saved-as", path)],
            (Err(error), Purpose::Save) => self.dialog = Some(Dialog::SaveFailed(failure(error))),
            (Err(error), _) => self.dialog = Some(Dialog::Failure(failure(error))),
        }
    }

    pub fn look_at_disk(&mut self) {
        self.documents.iter_mut().for_each(Document::look_at_disk);
    }

    pub(super) fn fingerprint(&self) -> Fingerprint {
        let documents = self.documents.iter().filter(|document| !document.is_blank());
        documents.map(|document| (document.id, document.buffer.revision(), document.is_unsaved())).collect()
    }

    pub(super) fn autosave(&mut self) {
        self.save_lesson_programs();
        (self.autosaved, self.autosave_due) = (self.fingerprint(), None);
        let drafts = self.documents.iter().filter(|document| !document.is_blank()).map(Document::to_draft);
        if let Err(error) = self.drafts.save(drafts.collect()) {
            self.warn_of_store(&error);
        }
    }

    pub(super) fn recover(&mut self) {
        let mut drafts = self.drafts.recover();
        drafts.dedup();
        if !drafts.is_empty() {
            drafts.into_iter().for_each(|draft| self.add_document(Document::from_draft(draft)));
            self.notices = vec![message!("work-recovered")];
            self.autosave();
        }
    }

    pub(super) fn warn_of_store(&mut self, error: &io::Error) {
        if !std::mem::replace(&mut self.has_warned_of_store, true) {
            self.notices = vec![message!("cannot-autosave", cause = explain(error))];
        }
    }

    fn hand_in(&mut self, zip: &Path) -> io::Result<()> {
        let program = self.program_path()?;
        Disk.save(
            zip,
            &hand_in::pack(&Disk, &program, self.document().buffer.text(), self.document().buffer.text().as_bytes())?,
        )
    }

    fn save_check(&self, path: &Path) -> io::Result<()> {
        let (run, document) = self.run_and_document().ok_or(io::ErrorKind::NotFound)?;
        let program = document.path().and_then(|program| path_from(&Disk, path, program));
        Disk.save(
            path,
            run.history().to_check(program.as_ref().unwrap_or(&document.name)).finish().to_string().as_bytes(),
        )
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
