//! The lessons on offer, and how the pupil is getting on with them.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use messages::Catalogue;
use session::content::{Grade, Lesson, Verdict};
use session::files::FileSystem;
use syntax::{Message, message};

use super::background::Background;
use super::dialog::Dialog;
use super::document::{Document, DocumentId, DocumentOrigin};
use super::media::lesson_folder;
use super::run::Run;
use super::store::{Progress, StateStore};
use super::{Side, Studio};

pub struct Course {
    pub units: Vec<Unit>,
    /// For each folder that was added, why some of its lessons were left out.
    left_out: BTreeMap<PathBuf, Vec<Message>>,
    pub checking: Background<Grade>,
    /// The unit that is being checked, and the revision of the document that it is checked on.
    checked: Option<(usize, (DocumentId, u64))>,
}

pub struct Unit {
    pub lesson: Lesson,
    pub progress: Progress,
    pub verdict: Option<Verdict>,
    /// The program in its progress when this studio last opened or saved that.
    known_program: Option<String>,
}

impl Course {
    pub fn new(catalogue: &Catalogue, store: &StateStore) -> Self {
        let mut course =
            Self { units: Vec::new(), left_out: BTreeMap::new(), checking: Background::default(), checked: None };
        course.add(Lesson::built_in(catalogue), store);
        course
    }

    /// Gives the first warning about the lessons' files, since one cause is mostly behind them all.
    pub fn add_folder(
        &mut self,
        files: &dyn FileSystem,
        folder: &Path,
        store: &StateStore,
    ) -> Result<Option<Message>, Message> {
        let (mut lessons, mut problems) = (Vec::new(), Vec::new());
        for lesson in Lesson::each_in(files, folder)? {
            match lesson {
                Ok(lesson) => lessons.push(lesson),
                Err(problem) => problems.push(message!("lesson-left-out", problem)),
            }
        }
        let warning = lessons.iter().find_map(|lesson| lesson.warnings.first()).cloned();
        self.left_out.insert(folder.to_owned(), problems);
        self.add(lessons, store);
        Ok(warning)
    }

    /// Names each lesson that could not be read, and says why.
    pub fn problems(&self) -> impl Iterator<Item = &Message> {
        self.left_out.values().flatten()
    }

    pub fn number_of(&self, key: &str) -> Option<usize> {
        self.units.iter().position(|unit| unit.lesson.key == key)
    }

    fn add(&mut self, lessons: Vec<Lesson>, store: &StateStore) {
        for lesson in lessons {
            match self.number_of(&lesson.key) {
                Some(number) => self.units[number].lesson = lesson,
                None => {
                    let progress = store.progress(&lesson.key);
                    self.units.push(Unit { known_program: progress.program.clone(), progress, lesson, verdict: None });
                }
            }
        }
    }
}

impl Studio {
    /// The number of the lesson that the program in view belongs to.
    pub fn current_unit(&self) -> Option<usize> {
        self.course.number_of(self.document().lesson()?)
    }

    pub fn lesson_name(&self, number: usize) -> String {
        self.catalogue().word(&message!("lesson-name", number = number + 1))
    }

    pub fn open_lesson(&mut self, number: usize) {
        let name = self.lesson_name(number) + ".sb";
        let Some(Unit { lesson, progress, known_program, .. }) = self.course.units.get_mut(number) else {
            return;
        };
        let origin = DocumentOrigin::Lesson(lesson.key.clone());
        self.side = Side::Output;
        if let Some(place) = self.documents.iter().position(|document| document.origin == origin) {
            return self.switch_to(place);
        }
        // Another studio may have got further since this one started.
        *progress = self.store.progress(&lesson.key);
        known_program.clone_from(&progress.program);
        let document = Document::new(&name, progress.program.as_ref().unwrap_or(&lesson.start), origin);
        self.add_document(document);
        self.document_mut().buffer.place_caret(usize::MAX, false);
    }

    /// The finished lesson's tab makes way for it, unless that would lose anything.
    pub fn open_next_lesson(&mut self, finished: usize) {
        self.autosave();
        let id = self.document().id;
        self.documents.retain(|document| document.id != id || document.is_unsaved());
        self.run.take_if(|run| run.document == id);
        self.open_lesson(finished + 1);
    }

    /// A starting program that the pupil has not touched changes its language too.
    pub(super) fn translate_lessons(&mut self, lessons: Vec<Lesson>) {
        for lesson in &lessons {
            let Some(number) = self.course.number_of(&lesson.key) else { continue };
            let name = self.lesson_name(number) + ".sb";
            let unit = &mut self.course.units[number];
            unit.verdict.take_if(|verdict| *verdict != Verdict::Passed);
            for document in &mut self.documents {
                let is_untouched =
                    document.file.is_none() && !document.buffer.can_undo() && !document.buffer.can_redo();
                if document.lesson() == Some(&lesson.key)
                    && is_untouched
                    && document.buffer.text() == unit.lesson.start
                    && unit.progress.program.is_none()
                {
                    self.run.take_if(|run| run.document == document.id).iter_mut().for_each(Run::stop);
                    *document = Document::new(&name, &lesson.start, document.origin.clone());
                    document.buffer.place_caret(usize::MAX, false);
                }
            }
        }
        self.course.add(lessons, &self.store);
    }

    pub fn add_lessons(&mut self, folder: &Path) {
        let folder = self.files.full_path(folder);
        match self.course.add_folder(&*self.files, &folder, &self.store) {
            Ok(warning) => {
                self.notices.extend(warning);
                self.side = Side::Lessons;
                self.change_settings(|settings| {
                    settings.lesson_folders.retain(|known| *known != folder);
                    settings.lesson_folders.push(folder.clone());
                });
            }
            Err(problem) => self.dialog = Some(Dialog::Failure(problem)),
        }
    }

    pub fn check_lesson(&mut self) {
        let Some(number) = self.current_unit() else {
            return;
        };
        let (document, unit) = (&self.documents[self.current], &mut self.course.units[number]);
        unit.verdict = None;
        self.course.checking = Background::between_frames(unit.lesson.grade(&*self.files, document.buffer.text()));
        self.course.checked = Some((number, (document.id, document.buffer.revision())));
        self.run.take().iter_mut().for_each(Run::stop);
        self.side = Side::Output;
        self.focus_editor();
    }

    /// Lets the lesson in view, and so its check, find the files that the pupil adds to it.
    pub(super) fn prepare_lesson(&mut self) {
        let Some(number) = self.current_unit() else { return };
        let lesson = &mut self.course.units[number].lesson;
        lesson.pupil_folder = lesson_folder(&*self.files, &lesson.key);
        if self.document().known_path().is_none() {
            // Its own files must be there too, should it be saved before it has run. A run reports a failure.
            let _ = self.program_path();
        }
    }

    /// For a lesson that has no check.
    pub fn mark_lesson_done(&mut self, number: usize) {
        self.change_progress(number, |progress| progress.passed = true);
        self.focus_editor();
    }

    pub fn show_hint(&mut self, number: usize) {
        self.change_progress(number, |progress| progress.hints_shown += 1);
        self.focus_editor();
    }

    pub(super) fn collect_verdict(&mut self) {
        for (Grade { verdict, run }, (number, text)) in
            self.course.checking.collect(&*self.platform).into_iter().zip(self.course.checked)
        {
            run.and_then(|history| self.show_played_run(text, history));
            self.change_progress(number, |progress| progress.passed |= verdict == Verdict::Passed);
            self.course.units[number].verdict = Some(verdict);
        }
    }

    /// A lesson's program is part of its progress, so a pupil need never save it.
    pub(super) fn save_lesson_programs(&mut self) {
        self.look_at_lessons();
        for place in 0..self.documents.len() {
            let document = &self.documents[place];
            let Some(number) = document.lesson().and_then(|key| self.course.number_of(key)) else { continue };
            let (text, unit) = (Some(document.buffer.text().to_owned()), &self.course.units[number]);
            // One that has a file of its own is safe there, so it gives way with no question.
            let is_disputed = match document.file {
                Some(_) => self.store.progress(&unit.lesson.key).program != unit.known_program,
                None => document.text_on_disk.is_some(),
            };
            if document.is_unsaved() && !is_disputed && self.change_progress(number, |own| own.program = text.clone()) {
                self.course.units[number].known_program = text;
                if self.documents[place].file.is_none() {
                    self.documents[place].mark_saved();
                }
            }
        }
    }

    /// Notices if another studio has changed the program of a lesson that is open here.
    pub(super) fn look_at_lessons(&mut self) {
        for document in self.documents.iter_mut().filter(|document| document.file.is_none()) {
            if let Some(program) = document.lesson().and_then(|key| self.store.progress(key).program) {
                document.compare_with_stored(program);
            }
        }
    }

    /// Tells whether the change was saved.
    fn change_progress(&mut self, number: usize, change: impl FnOnce(&mut Progress)) -> bool {
        let Unit { lesson, progress, .. } = &mut self.course.units[number];
        // Another studio may have got further meanwhile.
        let kept = self.store.progress(&lesson.key);
        progress.passed |= kept.passed;
        progress.hints_shown = progress.hints_shown.max(kept.hints_shown);
        progress.program = kept.program.or(progress.program.take());
        change(progress);
        let saved = self.store.save_progress(&lesson.key, progress);
        saved.inspect_err(|error| self.warn_of_store(error)).is_ok()
    }
}
