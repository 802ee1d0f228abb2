//! Everything that a button, a menu or a shortcut can ask for.

use std::time::Duration;

use syntax::source::Fix;

use super::chooser::Purpose;
use super::dialog::Dialog;
use super::editor::Search;
use super::opening::Closing;
use super::run::{Run, Step};
use super::{Focus, Side, Studio};

/// The sizes of text, in percent.
pub const ZOOMS: [u32; 8] = [80, 90, 100, 115, 130, 150, 175, 200];
const FIRST_TIME_PER_LINE: Duration = Duration::from_millis(400);

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Command {
    Run,
    Stop,
    PlayAgain,
    New,
    Open,
    Save,
    SaveAs,
    HandIn,
    SaveCheck,
    Close,
    NextFile,
    Undo,
    Redo,
    Find,
    Format,
    Fix,
    Debug,
    Pause,
    Continue,
    Breakpoint,
    Step(Step),
    StepBack,
    SlowMotion,
    PreviousMove,
    NextMove,
    Present,
    WhoDrew,
    Show(Side),
    AddLessons,
    CheckLesson,
    Bigger,
    Smaller,
    Dark(bool),
    Shortcuts,
}

impl Studio {
    pub fn can(&self, command: Command) -> bool {
        let run_is = |test: fn(&Run) -> bool| self.run.as_ref().is_some_and(test);
        match command {
            Command::Stop => run_is(|run| !run.is_over()),
            Command::PlayAgain => self.own_run().is_some_and(|run| !run.history().input_times().is_empty()),
            Command::SaveCheck | Command::WhoDrew => self.run.is_some(),
            Command::Undo => self.document().buffer.can_undo(),
            Command::Redo => self.document().buffer.can_redo(),
            Command::Fix => self.nearest_fix().is_some(),
            Command::Pause => run_is(Run::is_going),
            Command::Continue => run_is(|run| !run.is_going() && !run.is_over()),
            Command::Step(Step::Out) => run_is(|run| run.is_in_past() || !run.is_over()),
            Command::StepBack | Command::PreviousMove => run_is(|run| run.seen().steps() > 0),
            Command::NextMove | Command::Present => run_is(Run::is_in_past),
            Command::CheckLesson => self.current_unit().is_some() && !self.course.checking.is_busy(),
            _ => true,
        }
    }

    pub fn perform(&mut self, command: Command) {
        self.completion = None;
        match command {
            Command::Run => drop(self.start(false)),
            Command::PlayAgain => drop(self.start(true)),
            Command::Stop => {
                self.run.iter_mut().for_each(Run::stop);
                self.focus_editor();
            }
            Command::New => self.new_document(),
            Command::Open => self.choose(Purpose::Open),
            Command::Save => self.save(),
            Command::SaveAs => self.choose(Purpose::Save),
            Command::HandIn => self.choose(Purpose::HandIn),
            Command::SaveCheck => {
                self.debug(Run::pause);
                self.choose(Purpose::Check);
            }
            Command::Close => self.close(Closing::Document),
            Command::NextFile => self.switch_to((self.current + 1) % self.documents.len()),
            Command::Undo => self.edit(|buffer| buffer.undo()),
            Command::Redo => self.edit(|buffer| buffer.redo()),
            Command::Find => self.find(),
            Command::Format => self.edit(|buffer| buffer.rewrite(&syntax::format::format(buffer.text()))),
            Command::Fix => self.nearest_fix().cloned().iter().for_each(|fix| self.edit(|buffer| buffer.apply(fix))),
            Command::Debug => self.is_debugging = !self.is_debugging,
            Command::Pause => self.debug(Run::pause),
            Command::Continue => {
                self.debug(Run::resume);
                self.focus = Some(Focus::Program);
            }
            Command::Breakpoint => self.edit(|buffer| buffer.toggle_breakpoint(buffer.caret_line())),
            Command::Step(step) => self.debug_or_start(|run| run.step(step), |run| run.step(Step::In)),
            Command::StepBack => self.debug(Run::step_back),
            Command::SlowMotion => {
                let toggle = |run: &mut Run| run.set_slow_motion(run.slow_motion().xor(Some(FIRST_TIME_PER_LINE)));
                self.debug_or_start(toggle, toggle);
            }
            Command::PreviousMove => self.debug(Run::previous_move),
            Command::NextMove => self.debug(Run::next_move),
            Command::Present => self.debug(Run::return_to_present),
            Command::WhoDrew => {
                self.debug(Run::pause);
                self.focus = Some(Focus::Program);
            }
            Command::Show(side) => self.side = side,
            Command::AddLessons => self.choose(Purpose::Lessons),
            Command::CheckLesson => self.check_lesson(),
            Command::Bigger => self.zoom_to(ZOOMS.into_iter().find(|&zoom| zoom > self.settings.zoom)),
            Command::Smaller => self.zoom_to(ZOOMS.into_iter().rfind(|&zoom| zoom < self.settings.zoom)),
            Command::Dark(dark) => self.change_settings(|settings| settings.dark = Some(dark)),
            Command::Shortcuts => self.dialog = Some(Dialog::Shortcuts),
        }
    }

    /// Does something to the run, with its program and the debugger in view.
    pub fn debug(&mut self, action: impl FnOnce(&mut Run)) {
        if let Some(run) = &mut self.run {
            action(run);
            (self.is_debugging, self.side) = (true, Side::Output);
            self.show_running_document();
        }
    }

    fn debug_or_start(&mut self, action: impl FnOnce(&mut Run), at_start: impl FnOnce(&mut Run)) {
        if self.own_run().is_some_and(|run| run.is_in_past() || !run.is_over()) {
            self.debug(action);
        } else if self.start(false).is_some() {
            self.debug(at_start);
        }
    }

    fn find(&mut self) {
        let selected = self.document().buffer.selected_text().to_owned();
        let search = self.search.get_or_insert_with(Search::default);
        if !selected.is_empty() && !selected.contains('\n') {
            search.wanted = selected;
        }
        self.focus = Some(Focus::Search);
    }

    fn nearest_fix(&self) -> Option<&Fix> {
        let document = self.document();
        let fixable = document.diagnostics().iter().filter(|diagnostic| diagnostic.fix.is_some());
        fixable.min_by_key(|diagnostic| diagnostic.span.range().start.abs_diff(document.buffer.caret()))?.fix.as_ref()
    }

    fn zoom_to(&mut self, zoom: Option<u32>) {
        self.change_settings(|settings| settings.zoom = zoom.unwrap_or(settings.zoom));
    }
}
