//! Opening and closing programs.

use std::path::Path;

use engine::limits::MEGABYTE;
use session::bundle::Bundle;
use session::content::{Example, Lesson, MediaKind};
use session::files::{FileSystem, has_ending};
use session::load::read_document;
use syntax::extract::{Listings, decode_page, listings};
use syntax::message;

use super::chooser::PROGRAM_ENDINGS;
use super::dialog::Dialog;
use super::disk::{OpenError, file_name, file_stem};
use super::document::{Document, DocumentOrigin};
use super::{Side, Studio};

/// A saved web page may hold its pictures too.
const LONGEST_CHAPTER: usize = 64 * MEGABYTE;
const MOST_RECENT_FILES: usize = 8;

/// What is waiting for an unsaved program to be dealt with.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Closing {
    Document,
    Studio,
}

/// The listings that were found in a chapter.
pub struct ListingChoice {
    /// What to call the program.
    name: String,
    pub listings: Vec<String>,
    pub chosen: usize,
}

impl ListingChoice {
    /// It gets no file, so that saving it can't replace the chapter.
    pub fn to_document(&self) -> Document {
        let mut document = Document::new(&self.name, "", DocumentOrigin::Own);
        document.buffer.rewrite(&self.listings[self.chosen]);
        document
    }
}

impl Studio {
    pub fn new_document(&mut self) {
        let is_free = |name: &String| {
            self.documents.iter().all(|document| document.name != *name)
                && !self.portfolio.has(&file_stem(Path::new(name)))
        };
        let mut names = (1..).map(|number: u32| self.catalogue().word(&message!("untitled-name", number)) + ".sb");
        let name = names.find(is_free).unwrap_or_default();
        self.documents.push(Document::new(&name, "", DocumentOrigin::Own));
        self.switch_to(self.documents.len() - 1);
    }

    /// Opens a program, a zip, a check, a saved chapter, or a folder of lessons or of a language.
    /// A picture or sound joins the program in view.
    pub fn open(&mut self, path: &Path) {
        let is_folder = self.files.is_folder(path);
        let is_class = self.awaits_class() && (is_folder || has_ending(path, &["zip"]));
        if !is_class && self.open_language(path) {
            return;
        } else if is_class || (is_folder && self.can_mark() && Lesson::each_in(&*self.files, path).is_err()) {
            return self.open_class(path);
        } else if is_folder {
            return self.add_lessons(path);
        } else if MediaKind::of(path).is_some() {
            return self.add_from_disk(&[path.to_owned()]);
        }
        let path = self.files.full_path(path);
        if let Some(place) = self.documents.iter().position(|document| document.path() == Some(&path)) {
            return self.switch_to(place);
        }
        match self.try_open(&path) {
            Ok(()) => self.remember_file(&path),
            Err(OpenError(cause)) => {
                self.dialog = Some(Dialog::Failure(message!("cannot-open-program", name = file_name(&path), cause)))
            }
        }
    }

    pub fn open_example(&mut self, example: &Example) {
        let origin = DocumentOrigin::Example(example.name.to_owned());
        match self.documents.iter().position(|document| document.origin == origin && document.file.is_none()) {
            Some(place) => self.switch_to(place),
            None => self.add_document(Document::new(&example.file_name(), example.text, origin)),
        }
    }

    /// It takes the place of an untouched blank page. A lesson takes that of the others, whose programs are in their progress.
    pub fn add_document(&mut self, mut document: Document) {
        self.notices.extend(document.warning.take());
        if document.lesson().is_some() {
            self.save_lesson_programs();
            self.documents.retain(|other| other.lesson().is_none() || other.file.is_some() || other.is_unsaved());
            self.run.take_if(|run| self.documents.iter().all(|other| other.id != run.document));
        }
        self.documents.retain(|document| !document.is_blank());
        self.documents.push(document);
        self.switch_to(self.documents.len() - 1);
    }

    pub fn switch_to(&mut self, place: usize) {
        (self.current, self.completion) = (place, None);
        self.focus_editor();
    }

    /// Closes the program in view or the whole studio, asking about each unsaved program on the way.
    pub fn close(&mut self, closing: Closing) {
        self.look_at_disk();
        self.autosave();
        self.closing = Some(closing);
        let is_in_the_way = |place: &usize| {
            self.documents[*place].is_unsaved() && (closing == Closing::Studio || *place == self.current)
        };
        match ((0..self.documents.len()).find(is_in_the_way), closing) {
            (Some(place), _) => (self.current, self.dialog) = (place, Some(Dialog::SaveBeforeClosing)),
            (None, Closing::Document) => self.discard_document(),
            (None, Closing::Studio) => {
                self.has_quit = true;
                self.autosave();
                self.drafts.release();
            }
        }
    }

    pub(super) fn discard_document(&mut self) {
        let closed = self.documents.remove(self.current);
        self.run.take_if(|run| run.document == closed.id);
        if self.documents.is_empty() {
            self.new_document();
            self.side = Side::Examples;
        }
        self.switch_to(self.current.min(self.documents.len() - 1));
        self.autosave();
        if self.closing.take() == Some(Closing::Studio) {
            self.close(Closing::Studio);
        }
    }

    pub(super) fn remember_file(&mut self, path: &Path) {
        self.change_settings(|settings| {
            settings.recent_files.retain(|known| known != path);
            settings.recent_files.insert(0, path.to_owned());
            settings.recent_files.truncate(MOST_RECENT_FILES);
        });
    }

    pub(super) fn offer_listings(&mut self, chapter: &Path, Listings { all, main }: Listings) {
        let name = file_name(&chapter.with_extension("sb"));
        self.dialog = Some(Dialog::Listing(ListingChoice { name, listings: all, chosen: main }));
    }

    fn try_open(&mut self, path: &Path) -> Result<(), OpenError> {
        if has_ending(path, &["zip"]) {
            let bundle = Bundle::read_zip(&*self.files, path)?.without_hidden();
            if Self::is_for_portfolio(&bundle) {
                return Ok(self.open_bundle(&file_stem(path), &bundle)?);
            }
            self.add_document(Document::open_hand_in(&self.files, path)?);
        } else if has_ending(path, &["replay"]) {
            self.open_check(path, Some(path), &read_document(&*self.files, path).map_err(OpenError)?);
            return Ok(());
        } else if let Some(listings) = listings_in(&*self.files, path)? {
            self.offer_listings(path, listings);
        } else {
            self.add_document(Document::open(&*self.files, path)?);
        }
        self.side = Side::Output;
        Ok(())
    }
}

/// The listings, if the file is a chapter rather than a program.
pub fn listings_in(files: &dyn FileSystem, path: &Path) -> Result<Option<Listings>, OpenError> {
    if has_ending(path, PROGRAM_ENDINGS) {
        return Ok(None);
    }
    let page = decode_page(&files.read_at_most(path, LONGEST_CHAPTER)?).text;
    let length = |text: &str| text.split_whitespace().count();
    match listings(&page) {
        None if has_ending(path, &["html", "htm"]) => Err(OpenError(message!("trouble-no-listing"))),
        found => Ok(found.filter(|found| length(&found.all[found.main]) != length(&page))),
    }
}
