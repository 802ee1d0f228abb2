//! What arrives from outside: uploads, links, zips, and pictures and sounds for a program.

use std::io::{self, ErrorKind};
use std::path::Path;

use session::bundle::Bundle;
use session::content::{Lesson, MediaKind};
use session::files::{TemporaryFolder, failure, has_ending};
use session::share::Link;
use syntax::{Message, message};

use super::archive::is_archive;
use super::{LESSONS, programs_in};
use crate::chooser::PROGRAM_ENDINGS;
use crate::dialog::Dialog;
use crate::disk::{OpenError, explain, file_name, file_stem};
use crate::language::language_folder;
use crate::opening::listings_in;
use crate::{Side, Studio};

/// Files that the user has chosen or dropped in a browser.
pub struct Upload {
    /// It fails if they are too many or too large.
    pub files: io::Result<Bundle>,
    /// They are for the program in view, whatever their kind.
    pub are_assets: bool,
}

impl Studio {
    pub(crate) fn receive(&mut self, upload: Upload) {
        let files = match upload.files.map(Bundle::without_hidden) {
            Ok(files) => files,
            Err(error) => return self.fail(message!("cannot-open-files", cause = explain(&error))),
        };
        let (name, count) =
            (files.iter().next().map(|(path, _)| path.to_owned()).unwrap_or_default(), files.iter().count());
        let received = match files.get(&name) {
            None => Ok(()),
            _ if upload.are_assets => return self.add_assets(&files),
            Some(bytes) if count == 1 && has_ending(&name, &["replay"]) => return self.open_check(&name, None, bytes),
            _ if self.awaits_class() && (count > 1 || name.iter().count() > 1 || has_ending(&name, &["zip"])) => {
                return self.receive_class(files);
            }
            _ if let Some(folder) = language_folder(&files) => {
                self.receive_language(&files, folder).map_err(OpenError::from)
            }
            Some(bytes) if count == 1 && has_ending(&name, &["txt", "html", "htm"]) => self.open_text(&name, bytes),
            _ => self.open_upload(files).map_err(OpenError::from),
        };
        match received {
            Ok(()) => {}
            Err(OpenError(cause)) if count > 1 => self.fail(message!("cannot-open-files", cause)),
            Err(OpenError(cause)) => self.fail(message!("cannot-open-program", name = file_name(&name), cause)),
        }
    }

    /// Opens a copy of what follows the `#` of a link.
    pub(crate) fn open_link(&mut self, fragment: &str) {
        let opened = Link::read(fragment).and_then(|link| match link {
            Link::Lesson(key) => {
                self.course.number_of(&key).map(|number| self.open_lesson(number)).ok_or(message!("link-unknown"))
            }
            Link::Files(files) => self
                .open_bundle("", &files.without_hidden())
                .map_err(|error| message!("cannot-open-link", cause = explain(&error))),
        });
        opened.unwrap_or_else(|problem| self.fail(problem));
    }

    /// Whether it holds lessons or all of someone's work, which even a desktop takes into the portfolio.
    pub(crate) fn is_for_portfolio(bundle: &Bundle) -> bool {
        is_archive(bundle) || !Lesson::folders_in(bundle).is_empty()
    }

    /// `name` is what to call lessons that lie in no folder.
    pub(crate) fn open_bundle(&mut self, name: &str, bundle: &Bundle) -> io::Result<()> {
        if is_archive(bundle) {
            return self.unpack_work(bundle);
        }
        match Lesson::folders_in(bundle)[..] {
            [] => self.open_programs(bundle),
            [lesson] => self.open_lesson_folder(name, lesson, bundle),
            [first, ..] => {
                let course = first.parent().unwrap_or(first);
                let adopted = self.portfolio.adopt(LESSONS, &name_or(course, name), &bundle.folder(course))?;
                self.add_lessons(&adopted);
                Ok(())
            }
        }
    }

    fn fail(&mut self, problem: Message) {
        self.dialog = Some(Dialog::Failure(problem));
    }

    fn open_upload(&mut self, mut files: Bundle) -> io::Result<()> {
        let zips: Vec<_> =
            files.iter().map(|(path, _)| path.to_owned()).filter(|path| has_ending(path, &["zip"])).collect();
        for zip in zips {
            let bundle = Bundle::from_zip(&files.remove(&zip).unwrap_or_default())?;
            self.open_bundle(&file_stem(&zip), &bundle.without_hidden())?;
        }
        if Self::is_for_portfolio(&files) || files.iter().any(|(path, _)| has_ending(path, PROGRAM_ENDINGS)) {
            self.open_bundle("", &files)
        } else if files.iter().any(|(path, _)| path.iter().count() > 1 && MediaKind::of(path).is_none()) {
            Err(no_program())
        } else if files.iter().next().is_some() {
            self.add_assets(&files);
            Ok(())
        } else {
            Ok(())
        }
    }

    /// A chapter of a book, or a program that was saved as plain text.
    fn open_text(&mut self, name: &Path, bytes: &[u8]) -> Result<(), OpenError> {
        let folder = TemporaryFolder::new(self.files.clone())?;
        let path = folder.path().join(file_name(name));
        self.files.save(&path, bytes)?;
        if let Some(listings) = listings_in(&*self.files, &path)? {
            self.offer_listings(&path, listings);
            return Ok(());
        }
        let mut program = Bundle::default();
        program.add(file_stem(name) + ".sb", bytes)?;
        Ok(self.open_programs(&program)?)
    }

    /// Takes in each folder that holds a program, with all that is below it, and opens the first.
    fn open_programs(&mut self, bundle: &Bundle) -> io::Result<()> {
        let mut programs: Vec<_> = bundle.iter().filter(|(path, _)| has_ending(path, PROGRAM_ENDINGS)).collect();
        programs.sort_by_key(|(path, _)| (path.iter().count(), *path));
        let (mut folders, mut first) = (Vec::<&Path>::new(), None);
        for (path, bytes) in programs {
            let folder = path.parent().unwrap_or(path);
            if !folders.iter().any(|known| folder.starts_with(known)) {
                syntax::source::decode(bytes).map_err(|_| no_program())?;
                first = first.or(Some(self.portfolio.adopt_program(&file_stem(path), bundle.folder(folder))?));
                folders.push(folder);
            }
        }
        let opened = first.and_then(|folder| programs_in(&*self.files, &folder).into_iter().next());
        self.open(&opened.ok_or_else(no_program)?);
        self.side = if folders.len() > 1 { Side::Portfolio } else { Side::Output };
        Ok(())
    }

    fn open_lesson_folder(&mut self, name: &str, lesson: &Path, bundle: &Bundle) -> io::Result<()> {
        let (mut course, own_name) = (Bundle::default(), name_or(lesson, name));
        course.add_folder(Path::new(&own_name), &bundle.folder(lesson))?;
        let course_name = name_or(lesson.parent().unwrap_or(lesson), &own_name);
        let adopted = self.portfolio.adopt(LESSONS, &course_name, &course)?;
        self.add_lessons(&adopted);
        let is_new = |folder: &Path| folder.starts_with(&adopted);
        if let Some(number) = self.course.units.iter().position(|unit| unit.lesson.folder().is_some_and(is_new)) {
            self.open_lesson(number);
        }
        Ok(())
    }
}

fn name_or(folder: &Path, other: &str) -> String {
    super::plain_name(&folder.file_name().map_or(other.into(), |name| name.to_string_lossy()))
}

fn no_program() -> io::Error {
    failure(ErrorKind::NotFound, message!("cause-no-program"))
}
