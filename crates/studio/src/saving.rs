//! Saving programs, and all else that the studio makes.

use std::io;
use std::path::{Path, PathBuf};
use std::task::Poll;

use session::bundle::Bundle;
use session::files::has_ending;
use session::hand_in;
use session::marking::RESULTS;
use session::marking::report::Report;
use syntax::message;

use super::chooser::{Chooser, Purpose};
use super::dialog::{Dialog, DialogReply};
use super::disk::{explain, file_name, file_stem};
use super::portfolio::plain_name;
use super::{Side, Studio, UploadKind};

impl Studio {
    pub fn save(&mut self) {
        if self.is_in_browser() {
            return self.save_in_portfolio();
        }
        self.documents[self.current].look_at_disk(&*self.files);
        match self.document().path().map(Path::to_owned) {
            None => self.choose(Purpose::Save),
            Some(_) if self.document().text_on_disk.is_some() => self.dialog = Some(Dialog::Overwrite),
            Some(path) => self.use_path(Purpose::Save, &path),
        }
    }

    pub fn choose(&mut self, purpose: Purpose) {
        let document = self.document();
        let stem = match purpose {
            Purpose::Work => self.catalogue().word(&message!("work-name")),
            Purpose::HandIn => {
                format!("{} - {}", plain_name(&self.settings.pupil_name), file_stem(Path::new(&document.name)))
            }
            Purpose::Check if let Some(draft) = &self.teaching.draft => draft.name.clone(),
            Purpose::Sheet | Purpose::Results if let Some(class) = &self.teaching.class => {
                format!("{}{RESULTS}", class.name)
            }
            _ => file_stem(Path::new(&document.name)),
        };
        let ending = purpose.endings().first().filter(|_| purpose.writes());
        let name = ending.map(|ending| format!("{stem}.{ending}")).unwrap_or_default();
        if let Some(browser) = self.platform.clone().browser() {
            return match purpose {
                Purpose::Open | Purpose::ClassZip => browser.ask_for_upload(UploadKind::Programs),
                Purpose::Asset => browser.ask_for_upload(UploadKind::Assets),
                Purpose::Lessons | Purpose::Language | Purpose::ClassFolder => {
                    browser.ask_for_upload(UploadKind::Folder)
                }
                Purpose::Save => self.ask_name(true),
                _ => self.use_path(purpose, Path::new(&name)),
            };
        }
        let known = document.path().or(self.settings.recent_files.first().map(PathBuf::as_path)).and_then(Path::parent);
        let folder = known
            .filter(|folder| self.files.is_folder(folder))
            .map_or_else(|| self.platform.documents_folder(), Path::to_owned);
        let chooser = Chooser::open(&*self.platform, self.catalogue(), purpose, &folder, name);
        self.dialog = Some(Dialog::Choose(chooser));
    }

    pub fn ask_name(&mut self, is_copy: bool) {
        self.autosave();
        self.dialog = Some(Dialog::Name { name: file_stem(Path::new(&self.document().name)), is_copy });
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
        if purpose.writes() && self.files.exists(&path) && (needs_ending || !chooser.is_system_dialog()) {
            self.dialog = Some(Dialog::Replace(purpose, path));
        } else {
            if !self.is_exporting() {
                self.focus_editor();
            }
            self.use_path(purpose, &path);
        }
    }

    pub(super) fn poll_chooser(&mut self) {
        if let Some(Dialog::Choose(chooser)) = &mut self.dialog {
            match chooser.poll() {
                Poll::Ready(Some(path)) => self.take_choice(path),
                Poll::Ready(None) => self.reply(DialogReply::Cancel),
                Poll::Pending => {}
            }
        }
    }

    pub(super) fn use_path(&mut self, purpose: Purpose, path: &Path) {
        let saved = match purpose {
            Purpose::Open | Purpose::Lessons | Purpose::Asset => return self.open(path),
            Purpose::Language => return self.choose_language(Some(&self.files.full_path(path).to_string_lossy())),
            Purpose::Save if let Some(loss) = self.document().loss_in_saving_to(&self.files.full_path(path)) => {
                return self.dialog = Some(Dialog::Reencode(loss));
            }
            Purpose::Save => self.documents[self.current].save_to(&self.files, path),
            Purpose::HandIn => self.pack_hand_in().and_then(|zip| self.deliver(path, &zip)),
            Purpose::Work => self.pack_work().and_then(|zip| self.deliver(path, &zip)),
            Purpose::Still | Purpose::Film => self.deliver(path, self.exported.as_deref().unwrap_or_default()),
            Purpose::Download => self.deliver(path, &self.document().bytes()),
            Purpose::Page => match self.page() {
                Ok(page) => self.deliver(path, page.as_bytes()),
                Err(problem) => return self.dialog = Some(Dialog::Failure(problem)),
            },
            Purpose::Check => self.save_check(path),
            Purpose::ClassFolder | Purpose::ClassZip => return self.open_class(path),
            Purpose::Sheet => self.deliver_marks(path, |report| report.sheet()),
            Purpose::Results => self.deliver_marks(path, |report| report.page()),
        };
        self.report_saving(purpose, path, saved);
    }

    fn report_saving(&mut self, purpose: Purpose, path: &Path, saved: io::Result<()>) {
        let failure = |error| message!("cannot-save-file", name = file_name(path), cause = explain(&error));
        match (saved, purpose) {
            (Ok(()), Purpose::Save) => {
                self.remember_file(&self.files.full_path(path));
                self.autosave();
                self.notices.clear();
                self.closing.into_iter().for_each(|closing| self.close(closing));
            }
            (Ok(()), _) if self.is_in_browser() => self.notices = vec![message!("downloaded-as", path)],
            (Ok(()), _) => self.notices = vec![message!("saved-as", path)],
            (Err(error), Purpose::Save) => self.dialog = Some(Dialog::SaveFailed(failure(error))),
            (Err(error), _) => self.dialog = Some(Dialog::Failure(failure(error))),
        }
    }

    /// Answers a change that something else has made to the file of the program in view.
    pub fn settle_change(&mut self, keeps_own: bool) {
        if keeps_own && self.is_in_browser() && self.document().file.is_some() {
            self.keep(self.current).unwrap_or_else(|error| self.warn_of_store(&error));
        } else {
            self.document_mut().settle_change(keeps_own);
            self.save_lesson_programs();
        }
    }

    pub fn look_at_disk(&mut self) {
        self.documents.iter_mut().for_each(|document| document.look_at_disk(&*self.files));
        self.look_at_lessons();
        self.portfolio.look();
        if self.side == Side::Lessons {
            self.course.units.iter_mut().for_each(|unit| unit.progress = self.store.progress(&unit.lesson.key));
        }
    }

    /// The program in view, with the files that it uses.
    pub(super) fn gather(&mut self) -> io::Result<Bundle> {
        let (program, document) = (self.program_path()?, self.document());
        hand_in::gather(&*self.files, &program, document.buffer.text(), &document.bytes())
    }

    /// Gives the user a file that the studio has made.
    pub(super) fn deliver(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        let Some(browser) = self.platform.browser() else { return self.files.save(path, bytes) };
        browser.download(&file_name(path), bytes);
        Ok(())
    }

    fn deliver_marks(&self, path: &Path, write: fn(Report) -> String) -> io::Result<()> {
        let report = self.teaching.class.as_ref().and_then(|class| class.report(self.catalogue()));
        self.deliver(path, write(report.ok_or(io::ErrorKind::NotFound)?).as_bytes())
    }
}
