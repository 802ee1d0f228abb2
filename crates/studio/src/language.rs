//! Changes the studio's language while it runs.

use std::io;
use std::path::Path;

use messages::{Catalogue, language_code};
use session::bundle::Bundle;
use session::content::Lesson;
use session::files::failure;
use session::language::{self, Language};
use syntax::message;

use crate::Studio;
use crate::disk::file_name;

/// More would push the editor out of the window.
const MOST_PROBLEMS_SHOWN: usize = 3;

impl Studio {
    pub fn catalogue(&self) -> &'static Catalogue {
        self.language.catalogue
    }

    /// `choice` is a code or a folder. Without one, the language follows the computer.
    pub fn choose_language(&mut self, choice: Option<&str>) {
        let found = self.find_language(choice);
        if choice.is_some() && found.choice.is_none() {
            self.notices = found.problems;
            return;
        }
        self.options.language = choice.map(str::to_owned);
        self.change_settings(|settings| settings.language = choice.map(str::to_owned));
        self.notices.clear();
        self.speak(found);
    }

    /// Shows what a translator has changed in another window.
    pub fn read_language_again(&mut self) {
        let found = self.find_language(self.options.language.as_deref());
        if !std::ptr::eq(found.catalogue, self.catalogue()) || found.problems != self.language.problems {
            self.notices.retain(|notice| !self.language.problems.contains(notice));
            self.speak(found);
        }
    }

    pub(crate) fn tell_language_problems(&mut self) {
        self.notices.extend(self.language.problems.iter().take(MOST_PROBLEMS_SHOWN).cloned());
    }

    /// Takes up the language whose folder `path` is or lies in, and tells whether there is one.
    pub(crate) fn open_language(&mut self, path: &Path) -> bool {
        let path = self.files.full_path(path);
        let inside = self.files.entries(&path).unwrap_or_else(|_| vec![path.clone()]);
        let folder = inside.iter().find(|file| language::is_sentences(file)).and_then(|file| file.parent());
        folder.inspect(|folder| self.choose_language(Some(&folder.to_string_lossy()))).is_some()
    }

    /// The same for a `folder` of files that were uploaded, which is kept with the studio's settings.
    pub(crate) fn receive_language(&mut self, bundle: &Bundle, folder: &Path) -> io::Result<()> {
        let no_code = || failure(io::ErrorKind::InvalidInput, message!("cause-no-language-folder"));
        let code = language_code(&file_name(folder)).ok_or_else(no_code)?;
        let kept = language::home(&*self.files).ok_or(io::ErrorKind::NotFound)?.join(&code);
        if self.files.exists(&kept) {
            self.files.remove_folder(&kept)?;
        }
        bundle.folder(folder).write_to(&*self.files, &kept)?;
        self.choose_language(Some(&code));
        Ok(())
    }

    fn find_language(&self, choice: Option<&str>) -> Language {
        self.language.change(&*self.files, choice, &self.platform.preferred_languages())
    }

    fn speak(&mut self, language: Language) {
        self.language = language;
        self.tell_language_problems();
        self.translate_lessons(Lesson::built_in(self.catalogue()));
        self.reference.found = ide::reference::search(&self.reference.query, self.catalogue());
    }
}

/// The folder of `bundle` that holds a language, if one does.
pub fn language_folder(bundle: &Bundle) -> Option<&Path> {
    bundle.iter().find(|(path, _)| language::is_sentences(path))?.0.parent()
}
