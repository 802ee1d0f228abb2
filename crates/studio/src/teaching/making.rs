//! Opening, filling, trying and saving the check, and making a lesson of it.

use std::io;
use std::path::Path;
use std::sync::Arc;

use session::authoring::{find_weaknesses, propose};
use session::bundle::Bundle;
use session::files::{MemoryFileSystem, has_ending, path_from};
use session::hand_in;
use session::load::Conditions;
use session::marking::{Check, Work};
use session::replay::Script;
use syntax::source::decode_text;
use syntax::{Message, message};

use super::CheckDraft;
use crate::background::Background;
use crate::chooser::PROGRAM_ENDINGS;
use crate::dialog::Dialog;
use crate::disk::{explain, file_name, file_stem};
use crate::document::Document;
use crate::run::Run;
use crate::store::StoredCheck;
use crate::{Side, Studio};

impl Studio {
    /// The check's pane gives way to a lesson's, to the class, and to a pupil's program.
    pub fn shows_check(&self) -> bool {
        self.teaching.draft.is_some()
            && self.side != Side::Class
            && self.current_unit().is_none()
            && self.visit().is_none()
    }

    /// The run of the program in view, if it can be made a case.
    pub(super) fn play_to_add(&self) -> Option<&Run> {
        let is_solution = self.solution_place().map_or(self.may_be_solution(), |place| place == self.current);
        self.own_run().filter(|run| run.history().is_whole() && is_solution)
    }

    fn may_be_solution(&self) -> bool {
        self.visit().is_none() && self.current_unit().is_none()
    }

    /// Begins one for the program in view, unless the open one is for that already.
    pub(super) fn make_check(&mut self) {
        (self.side, self.is_debugging) = (Side::Output, false);
        match self.solution_place() {
            Some(place) if place == self.current || !self.may_be_solution() => self.switch_to(place),
            None if !self.may_be_solution() => self.dialog = Some(Dialog::Failure(message!("check-needs-solution"))),
            _ => {
                let Document { name, id, .. } = self.document();
                let script = Script { program: Some(name.clone()), ..Script::default() };
                let mut draft = CheckDraft::new(file_stem(Path::new(name)), None, script, true);
                draft.solution = Some(*id);
                self.replace_check(Some(draft));
            }
        }
    }

    pub(super) fn add_case(&mut self) {
        let Some(text) = self.play_to_add().map(|run| run.source().text().to_owned()) else { return };
        let work = match self.work_of(self.current, &text) {
            Ok(work) => work,
            Err(error) => return self.dialog = Some(Dialog::Failure(explain(&error))),
        };
        let (id, name) = (self.document().id, self.document().name.clone());
        if let Some((run, draft)) = self.run.as_mut().zip(self.teaching.draft.as_mut()) {
            run.stop();
            draft.proposing = Background::between_frames(propose(run.history(), work));
            draft.solution = Some(id);
            draft.name_program(name);
        }
    }

    /// `path` is empty in a browser. The check's solution opens too, if it is where the check says.
    pub(crate) fn open_check(&mut self, name: &Path, path: Option<&Path>, bytes: &[u8]) {
        let script = match Script::read(&decode_text(bytes)) {
            Ok(script) => script,
            Err(error) => return self.dialog = Some(Dialog::Failure(error.in_file(Path::new(&file_name(name))))),
        };
        let (program, side) = (script.program.clone().unwrap_or_default().replace('\\', "/"), self.side);
        let kept = self.portfolio.programs.iter().find(|kept| file_name(kept) == file_name(Path::new(&program)));
        let solution = path.map(|path| path.with_file_name(&program)).or(kept.cloned());
        if let Some(solution) = solution.filter(|path| has_ending(path, PROGRAM_ENDINGS) && self.files.is_file(path)) {
            self.open(&solution);
        }
        self.side = if side == Side::Class { side } else { Side::Output };
        self.replace_check(Some(CheckDraft::new(file_stem(name), path.map(Path::to_owned), script, true)));
    }

    /// Asks first if that would lose changes.
    pub(super) fn replace_check(&mut self, next: Option<CheckDraft>) {
        if self.teaching.draft.as_ref().is_some_and(|draft| !draft.is_saved && !draft.script().cases.is_empty()) {
            self.dialog = Some(Dialog::DiscardCheck(next.map(Box::new)));
        } else {
            self.set_check(next);
        }
    }

    pub(crate) fn set_check(&mut self, next: Option<CheckDraft>) {
        (self.teaching.draft, self.teaching.class) = (next, None);
        self.store_check();
    }

    pub(crate) fn save_check(&mut self, path: &Path) -> io::Result<()> {
        let solution = self.solution_place().and_then(|place| self.documents[place].path());
        let program =
            solution.filter(|_| !self.is_in_browser()).and_then(|solution| path_from(&*self.files, path, solution));
        let Some(draft) = &mut self.teaching.draft else { return Ok(()) };
        program.into_iter().for_each(|program| draft.name_program(program));
        let text = draft.played().to_string();
        self.deliver(path, text.as_bytes())?;
        let own_path = (!self.is_in_browser()).then(|| path.to_owned());
        if let Some(draft) = &mut self.teaching.draft {
            (draft.name, draft.path, draft.is_own_file, draft.is_saved) = (file_stem(path), own_path, true, true);
        }
        self.store_check();
        Ok(())
    }

    pub(crate) fn store_check(&mut self) {
        let stored = self.teaching.draft.as_ref().map(|draft| StoredCheck {
            name: draft.name.clone(),
            path: draft.path.clone(),
            script: draft.played().to_string(),
            is_saved: draft.is_saved,
        });
        self.store.save_check(stored).unwrap_or_else(|error| self.warn_of_store(&error));
    }

    pub(crate) fn recover_check(&mut self) {
        self.teaching.draft = self.store.check().and_then(|StoredCheck { name, path, script, is_saved }| {
            Some(CheckDraft::new(name, path, Script::read(&script).ok()?, is_saved))
        });
    }

    /// The solution's opening comments are the task, and its pictures and sounds go along.
    pub(super) fn make_lesson(&mut self) {
        let made = self.lesson_files().and_then(|(name, lesson)| self.open_bundle(&name, &lesson));
        match made.map(|()| self.current_unit().and_then(|number| self.course.units[number].lesson.folder())) {
            Ok(_) if self.is_in_browser() => self.notices = vec![message!("lesson-made")],
            Ok(folder) => self.notices = Vec::from_iter(folder.map(|folder| message!("lesson-made-in", folder))),
            Err(error) => self.dialog = Some(Dialog::Failure(explain(&error))),
        }
    }

    pub(super) fn tick_check(&mut self) {
        let Some(draft) = &mut self.teaching.draft else { return };
        for proposed in draft.proposing.collect(&*self.platform) {
            let mut names = (1..).map(|number: u32| self.language.catalogue.word(&message!("case-name", number)));
            let name = names.find(|name| draft.script().cases.iter().all(|case| case.name != *name));
            draft.remark = proposed.map_or_else(Some, |proposal| draft.add_case(name.unwrap_or_default(), proposal));
        }
        draft.warnings.extend(draft.probing.collect(&*self.platform).concat());
        if self.autosave_due.is_none() && self.shows_check() {
            self.probe();
        }
    }

    /// What the class is marked with. Nothing is allowed the network.
    pub(super) fn check_to_play(&self) -> Option<Check> {
        let draft = self.teaching.draft.as_ref()?;
        let conditions = Conditions { compat: self.options.conditions.compat, ..Default::default() };
        let files = if draft.path.is_some() { self.files.clone() } else { Arc::new(MemoryFileSystem::default()) };
        Some(Check {
            files,
            name: format!("{}.replay", draft.name).into(),
            folder: draft.path.as_deref().and_then(Path::parent).unwrap_or(Path::new("")).to_owned(),
            conditions,
            ..Check::of(draft.played().clone())
        })
    }

    /// Looks for weak spots again, if the check or the solution has changed.
    fn probe(&mut self) {
        let Some((place, draft)) = self.solution_place().zip(self.teaching.draft.as_ref()) else { return };
        let solution = &self.documents[place];
        let (now, has_cases) =
            (Some((draft.revision, solution.id, solution.buffer.revision())), !draft.script().cases.is_empty());
        if draft.probed == now {
            return;
        }
        let text = solution.buffer.text().to_owned();
        let trial = self.check_to_play().zip(self.work_of(place, &text).ok());
        let tasks = trial.filter(|_| has_cases).into_iter().map(|(check, work)| find_weaknesses(check, work));
        let probing = Background::start(&*self.platform, tasks, std::convert::identity);
        if let Some(draft) = &mut self.teaching.draft {
            (draft.probed, draft.probing, draft.warnings) = (now, probing, Vec::new());
        }
    }

    fn solution_place(&self) -> Option<usize> {
        let draft = self.teaching.draft.as_ref()?;
        let name = file_name(Path::new(&draft.script().program.as_ref()?.replace('\\', "/")));
        let visited = self.teaching.visit.as_ref().map(|visit| visit.document);
        let place_of = |test: &dyn Fn(&Document) -> bool| self.documents.iter().position(test);
        place_of(&|document| Some(document.id) == draft.solution)
            .or_else(|| place_of(&|document| document.name == name && Some(document.id) != visited))
    }

    /// An open program's files, with `text` as the program.
    fn work_of(&mut self, place: usize, text: &str) -> io::Result<Work> {
        let path = self.documents[place].program_path(&self.files)?;
        let files = Arc::new(hand_in::gather(&*self.files, &path, text, text.as_bytes())?);
        Ok(Work { files, program: file_name(&path.with_extension("sb")).into() })
    }

    fn lesson_files(&mut self) -> io::Result<(String, Bundle)> {
        let (mut lesson, mut text) = (Bundle::default(), String::new());
        if let Some(place) = self.solution_place() {
            self.documents[place].buffer.text().clone_into(&mut text);
            let Work { files, program } = self.work_of(place, &text)?;
            lesson = Arc::unwrap_or_clone(files);
            lesson.remove(&program);
        }
        let draft = self.teaching.draft.as_ref().ok_or(io::ErrorKind::NotFound)?;
        let word = |message: Message| self.catalogue().word(&message);
        let comments =
            text.lines().map(str::trim).skip_while(|line| line.is_empty()).map_while(|line| line.strip_prefix('\''));
        let task: String = comments.map(|line| format!("{}\n", line.trim())).collect();
        let cases: String = draft.script().cases.iter().map(|case| format!("- {}\n", case.name)).collect();
        let explanation = format!("# {}\n\n{task}\n{}\n\n{cases}", draft.name, word(message!("lesson-made-cases")));
        lesson.add("lesson.md", explanation.as_bytes())?;
        lesson.add("check.replay", Script { program: None, ..draft.played().clone() }.to_string().as_bytes())?;
        Ok((draft.name.clone(), lesson))
    }
}
