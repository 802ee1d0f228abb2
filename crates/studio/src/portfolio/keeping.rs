//! In a browser, where the user has no disk to save to, each program that is changed saves itself in the portfolio.

use std::io;
use std::path::{Path, PathBuf};

use session::bundle::Bundle;
use syntax::message;

use super::{PROGRAMS, plain_name};
use crate::Studio;
use crate::dialog::Dialog;
use crate::disk::{DiskFile, explain, file_name, file_stem};

impl Studio {
    pub(crate) fn keep_programs(&mut self) {
        for place in 0..self.documents.len() {
            let document = &mut self.documents[place];
            document.look_at_disk(&*self.files);
            if document.is_unsaved()
                && (document.lesson().is_none() || document.file.is_some())
                && let Err(error) = self.keep(place)
            {
                self.warn_of_store(&error);
            }
        }
    }

    /// Saves a program in its file, or in a new one if it has none or another tab has changed that.
    pub(crate) fn keep(&mut self, place: usize) -> io::Result<()> {
        let document = &mut self.documents[place];
        let (name, is_disputed) = (file_stem(Path::new(&document.name)), document.text_on_disk.is_some());
        let Some(path) = document.path().filter(|path| self.files.exists(path) && !is_disputed).map(Path::to_owned)
        else {
            self.keep_copy(place, &name)?;
            self.notices.extend(is_disputed.then(|| message!("kept-both", name, copy = &self.documents[place].name)));
            return Ok(());
        };
        // The file that was opened is still on the user's computer, in its own encoding.
        if document.loss_in_saving_to(&path).is_some() {
            document.file.iter_mut().for_each(DiskFile::use_utf8);
        }
        document.save_to(&self.files, &path)
    }

    /// Saves the program in view under the name that the user has typed.
    pub(crate) fn name_program(&mut self, typed: &str, is_copy: bool) {
        let name = plain_name(typed.trim().strip_suffix(".sb").unwrap_or(typed));
        let old = self.document().path().filter(|path| !is_copy && self.files.exists(path)).map(Path::to_owned);
        let named = match old {
            Some(old) if file_stem(&old) == name => Ok(()),
            Some(old) => self.rename(&old, &name),
            None => self.keep_copy(self.current, &name),
        };
        match named {
            Ok(()) => self.notices = vec![message!("kept-as", name = file_stem(Path::new(&self.document().name)))],
            Err(error) => {
                self.dialog = Some(Dialog::Failure(message!("cannot-save-file", name, cause = explain(&error))))
            }
        }
        self.autosave();
    }

    /// Offers a name if the program in view has only the one that the studio gave it.
    pub(crate) fn save_in_portfolio(&mut self) {
        self.autosave();
        let name = file_stem(Path::new(&self.document().name));
        let is_unnamed = name.starts_with(&self.catalogue().word(&message!("untitled-name", number = 1)));
        if is_unnamed || self.document().file.is_none() {
            self.dialog = Some(Dialog::Name { name, is_copy: false });
        } else if !self.document().is_unsaved() {
            self.notices = vec![message!("kept-as", name)];
        }
    }

    pub(crate) fn delete_program(&mut self, path: &Path) {
        if let Err(error) = self.portfolio.delete(path) {
            let failure = message!("cannot-delete-program", name = file_name(path), cause = explain(&error));
            return self.dialog = Some(Dialog::Failure(failure));
        }
        if let Some(place) = self.documents.iter().position(|document| document.path() == Some(path)) {
            let side = self.side;
            self.current = place;
            self.discard_document();
            self.side = side;
        }
    }

    fn rename(&mut self, old: &Path, name: &str) -> io::Result<()> {
        self.portfolio.look();
        let path = old.with_file_name(self.portfolio.free_name(name) + ".sb");
        self.documents[self.current].save_to(&self.files, &path)?;
        self.files.remove_file(old)?;
        self.portfolio.look();
        Ok(())
    }

    /// Gives a program a new folder, with all that its old one held.
    fn keep_copy(&mut self, place: usize, name: &str) -> io::Result<()> {
        let document = &mut self.documents[place];
        let old = document.program_path(&self.files)?;
        // Two tabs can't agree on a name at once, so the folder's is drawn by lot.
        let folder: PathBuf = self.portfolio.folder.join(PROGRAMS).join(format!("{:016x}", self.platform.random()));
        self.files.create_folders(&folder)?;
        let old_folder = old.parent().filter(|folder| document.lesson().is_none() && self.files.is_folder(folder));
        let mut assets =
            old_folder.map_or(Ok(Bundle::default()), |folder| Bundle::read_folder(&*self.files, folder))?;
        assets.remove(Path::new(&file_name(&old)));
        self.portfolio.look();
        let path = folder.join(self.portfolio.free_name(&plain_name(name)) + ".sb");
        let saved = assets.write_to(&*self.files, &folder).and_then(|()| document.save_to(&self.files, &path));
        self.portfolio.look();
        saved.inspect_err(|_| drop(self.files.remove_folder(&folder)))
    }
}
