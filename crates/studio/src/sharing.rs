//! Share: a page that plays the program in view, or a link that holds it or its lesson.

use std::io;
use std::path::Path;

use session::bundle::Bundle;
use session::load::LoadedProgram;
use session::share::{self, Link};
use syntax::{Message, message};

use super::Studio;
use super::chooser::Purpose;
use super::dialog::Dialog;
use super::disk::{explain, file_name};

impl Studio {
    pub fn share(&mut self) {
        if self.platform.site().is_some() {
            self.dialog = Some(Dialog::Share);
        } else {
            self.share_page();
        }
    }

    /// It says what stands in the way before it asks for a file.
    pub fn share_page(&mut self) {
        match self.page() {
            Ok(_) => self.choose(Purpose::Page),
            Err(problem) => self.dialog = Some(Dialog::Failure(problem)),
        }
    }

    pub fn share_link(&mut self) {
        let link = self.gather().map(Link::Files);
        self.offer_link(link, Dialog::TooBigForLink);
    }

    pub fn share_lesson(&mut self) {
        let Some(number) = self.current_unit() else { return };
        let lesson = &self.course.units[number].lesson;
        let link = lesson.folder().map_or(Ok(Link::Lesson(lesson.key.clone())), |folder| {
            let (name, mut course) =
                (Path::new(&file_name(folder.parent().unwrap_or(folder))).join(file_name(folder)), Bundle::default());
            course.add_folder(&name, &Bundle::read_folder(&*self.files, folder)?).map(|()| Link::Files(course))
        });
        self.offer_link(link, Dialog::Failure(message!("lesson-too-big-for-link")));
    }

    pub(super) fn page(&mut self) -> Result<String, Message> {
        let path = self.program_path().map_err(|error| message!("cannot-share", cause = explain(&error)))?;
        let Ok(program) = LoadedProgram::compile(self.files.clone(), &self.document().source(), &path) else {
            return Err(message!("share-with-mistakes"));
        };
        self.fetch_page_parts()?;
        share::page(&*self.files, &self.platform.player_folders(), &self.language, &program, &self.options.conditions)
    }

    fn offer_link(&mut self, link: io::Result<Link>, if_too_big: Dialog) {
        let site = self.platform.site().unwrap_or_default();
        match link.map(|link| link.to_fragment().map(|fragment| format!("{site}#{fragment}"))) {
            Ok(Some(link)) if let Some(browser) = self.platform.browser() => browser.show_link(&link),
            Ok(Some(link)) => (self.to_copy, self.notices) = (Some(link), vec![message!("link-copied")]),
            Ok(None) => self.dialog = Some(if_too_big),
            Err(error) => self.dialog = Some(Dialog::Failure(message!("cannot-share", cause = explain(&error)))),
        }
    }
}
