//! The teacher's side of the studio: making a check by playing, and marking a class with it.

mod class;
mod draft;
mod making;
mod visit;

pub use class::Class;
pub use draft::{CheckDraft, text_of};
pub use visit::Visit;

use std::time::Duration;

use crate::chooser::Purpose;
use crate::{Side, Studio};

#[derive(Default)]
pub struct Teaching {
    pub draft: Option<CheckDraft>,
    pub class: Option<Class>,
    /// The pupil whose program is open.
    pub visit: Option<Visit>,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum TeacherCommand {
    MakeCheck,
    OpenCheck,
    AddCase,
    SaveCheck,
    MakeLesson,
    CloseCheck,
    MarkClass,
    ChooseFolder,
    ChooseZip,
    SaveSheet,
    SavePage,
}

impl Teaching {
    /// How soon its work should be looked at again.
    pub fn next_look(&self) -> Option<Duration> {
        let draft = self.draft.iter().flat_map(|draft| [draft.proposing.next_look(), draft.probing.next_look()]);
        let class = self.class.iter().flat_map(|class| &class.markers).map(|marker| marker.next_look());
        draft.chain(class).chain(self.visit.iter().map(|visit| visit.reviewing.next_look())).flatten().min()
    }
}

impl Studio {
    pub fn can_teach(&self, command: TeacherCommand) -> bool {
        let Teaching { draft, class, .. } = &self.teaching;
        match command {
            TeacherCommand::AddCase => {
                self.play_to_add().is_some() && draft.as_ref().is_none_or(|draft| !draft.proposing.is_busy())
            }
            TeacherCommand::SaveCheck
            | TeacherCommand::MakeLesson
            | TeacherCommand::ChooseFolder
            | TeacherCommand::ChooseZip => self.can_mark(),
            TeacherCommand::SaveSheet | TeacherCommand::SavePage => {
                class.as_ref().is_some_and(|class| class.report(self.catalogue()).is_some())
            }
            _ => true,
        }
    }

    pub fn teach(&mut self, command: TeacherCommand) {
        match command {
            TeacherCommand::MakeCheck => self.make_check(),
            TeacherCommand::OpenCheck => self.choose(Purpose::Open),
            TeacherCommand::AddCase => self.add_case(),
            TeacherCommand::SaveCheck => match self
                .teaching
                .draft
                .as_ref()
                .filter(|draft| draft.is_own_file)
                .and_then(|draft| draft.path.clone())
            {
                Some(path) => self.use_path(Purpose::Check, &path),
                None => self.choose(Purpose::Check),
            },
            TeacherCommand::MakeLesson => self.make_lesson(),
            TeacherCommand::CloseCheck => self.replace_check(None),
            TeacherCommand::MarkClass => self.side = Side::Class,
            TeacherCommand::ChooseFolder => self.choose(Purpose::ClassFolder),
            TeacherCommand::ChooseZip => self.choose(Purpose::ClassZip),
            TeacherCommand::SaveSheet => self.choose(Purpose::Sheet),
            TeacherCommand::SavePage => self.choose(Purpose::Results),
        }
    }

    pub(crate) fn tick_teaching(&mut self) {
        self.tick_check();
        self.tick_class();
        self.tick_visit();
    }
}
