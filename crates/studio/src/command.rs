//! Everything that a button, a menu or a shortcut can ask for.

use std::time::Duration;

use syntax::source::Fix;

use super::chooser::Purpose;
use super::dialog::Dialog;
use super::editor::Search;
use super::opening::Closing;
use super::run::{Run, RunStatus, StepKind};
use super::teaching::TeacherCommand;
use super::{Focus, Side, Studio};

/// The sizes of text, in percent.
pub const ZOOMS: [u32; 8] = [80, 90, 100, 115, 130, 150, 175, 200];
const FIRST_TIME_PER_LINE: Duration = Duration::from_millis(400);

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum StudioCommand {
    Run,
    Stop,
    ClassicSpeed,
    PlayAgain,
    SkipAhead,
    FullScreen(bool),
    SavePicture,
    SaveFilm,
    New,
    Open,
    Save,
    SaveAs,
    Rename,
    Download,
    AddAsset,
    Share,
    ShareLesson,
    PackWork,
    HandIn,
    ChangePupilName,
    Teach(TeacherCommand),
    Close,
    NextFile,
    Undo,
    Redo,
    Cut,
    Copy,
    SelectAll,
    RenameSymbol,
    GoToDefinition,
    ChooseColor,
    LookUp,
    Find,
    Format,
    Fix,
    Debug,
    Pause,
    Continue,
    Breakpoint,
    Step(StepKind),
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
    pub fn can(&self, command: StudioCommand) -> bool {
        let run_is = |test: fn(&Run) -> bool| self.run.as_ref().is_some_and(test);
        match command {
            StudioCommand::Stop => self.run.iter().chain(self.staged()).any(|run| !run.is_over()),
            StudioCommand::SkipAhead => run_is(Run::can_skip_ahead),
            StudioCommand::FullScreen(is_on) => self.run.is_some() && is_on != self.is_full_screen,
            StudioCommand::SavePicture | StudioCommand::SaveFilm => {
                run_is(|run| run.seen().world().graphics.is_visible())
            }
            StudioCommand::Cut | StudioCommand::Copy => !self.document().buffer.selection().is_empty(),
            StudioCommand::PlayAgain => {
                self.own_run().map(Run::history).is_some_and(|past| past.is_whole() && past.moves().next().is_some())
            }
            StudioCommand::Teach(command) => self.can_teach(command),
            StudioCommand::WhoDrew => self.run.is_some(),
            StudioCommand::Undo => self.document().buffer.can_undo(),
            StudioCommand::Redo => self.document().buffer.can_redo(),
            StudioCommand::Fix => self.nearest_fix().is_some(),
            StudioCommand::Pause => run_is(Run::is_going),
            StudioCommand::Continue => run_is(|run| !run.is_going() && !run.is_over()),
            StudioCommand::Step(StepKind::Out) => run_is(|run| run.is_in_past() || !run.is_over()),
            StudioCommand::StepBack | StudioCommand::PreviousMove => run_is(|run| run.seen().steps() > 0),
            StudioCommand::NextMove | StudioCommand::Present => run_is(Run::is_in_past),
            StudioCommand::CheckLesson => self.current_unit().is_some() && !self.course.checking.is_busy(),
            _ => true,
        }
    }

    pub fn perform(&mut self, command: StudioCommand) {
        self.completion = None;
        match command {
            StudioCommand::Run => drop(self.start(false)),
            StudioCommand::PlayAgain => drop(self.start(true)),
            StudioCommand::Stop => {
                // An example that is running in view goes first, and alone.
                let demo = self.reference.demo.as_mut().map(|demo| &mut demo.run).filter(|run| !run.is_over());
                demo.or(self.run.as_mut()).into_iter().for_each(Run::stop);
                self.focus_editor();
            }
            StudioCommand::ClassicSpeed => {
                self.switch_speed();
                let is_classic = self.options.conditions.is_classic;
                self.change_settings(|settings| settings.classic_speed = is_classic);
            }
            StudioCommand::SkipAhead => self.run.iter_mut().for_each(Run::skip_ahead),
            StudioCommand::FullScreen(is_on) => {
                (self.is_full_screen, self.is_debugging, self.side) = (is_on, false, Side::Output);
                self.is_refusing_to_run = false;
                self.show_running_document();
                self.focus = Some(Focus::Program);
            }
            StudioCommand::SavePicture => self.export(false),
            StudioCommand::SaveFilm => self.export(true),
            StudioCommand::New => self.new_document(),
            StudioCommand::Open => self.choose(Purpose::Open),
            StudioCommand::Save => self.save(),
            StudioCommand::SaveAs => self.choose(Purpose::Save),
            StudioCommand::Rename => self.ask_name(false),
            StudioCommand::Download => self.choose(Purpose::Download),
            StudioCommand::AddAsset => self.choose(Purpose::Asset),
            StudioCommand::Share => self.share(),
            StudioCommand::ShareLesson => self.share_lesson(),
            StudioCommand::PackWork => self.choose(Purpose::Work),
            StudioCommand::HandIn => self.hand_in(),
            StudioCommand::ChangePupilName => {
                self.dialog = Some(Dialog::PupilName { name: self.settings.pupil_name.clone(), hands_in: false })
            }
            StudioCommand::Teach(command) => self.teach(command),
            StudioCommand::Close => self.close(Closing::Document),
            StudioCommand::NextFile => self.switch_to((self.current + 1) % self.documents.len()),
            StudioCommand::Undo => self.edit(|buffer| buffer.undo()),
            StudioCommand::Redo => self.edit(|buffer| buffer.redo()),
            StudioCommand::Cut => self.copy(true),
            StudioCommand::Copy => self.copy(false),
            StudioCommand::SelectAll => self.edit(|buffer| buffer.select(0..buffer.text().len())),
            StudioCommand::RenameSymbol => self.ask_new_name(),
            StudioCommand::GoToDefinition => self.go_to_definition(),
            StudioCommand::ChooseColor => self.ask_color(),
            StudioCommand::LookUp => {
                let buffer = &self.document().buffer;
                self.look_up(ide::hover(buffer.text(), buffer.caret()));
            }
            StudioCommand::Find => self.find(),
            StudioCommand::Format => self.edit(|buffer| buffer.rewrite(&syntax::format::format(buffer.text()))),
            StudioCommand::Fix => {
                self.nearest_fix().cloned().iter().for_each(|fix| self.edit(|buffer| buffer.apply(fix)))
            }
            StudioCommand::Debug => self.is_debugging = !self.is_debugging,
            StudioCommand::Pause => self.debug(Run::pause),
            StudioCommand::Continue => {
                self.debug(Run::resume);
                self.focus = Some(Focus::Program);
            }
            StudioCommand::Breakpoint => self.edit(|buffer| buffer.toggle_breakpoint(buffer.caret_line())),
            StudioCommand::Step(step) => self.debug_or_start(|run| run.step(step), |run| run.step(StepKind::In)),
            StudioCommand::StepBack => self.debug(Run::step_back),
            StudioCommand::SlowMotion => {
                let toggle = |run: &mut Run| run.set_slow_motion(run.slow_motion().xor(Some(FIRST_TIME_PER_LINE)));
                self.debug_or_start(toggle, toggle);
            }
            StudioCommand::PreviousMove => self.debug(Run::previous_move),
            StudioCommand::NextMove => self.debug(Run::next_move),
            StudioCommand::Present => self.debug(Run::return_to_present),
            StudioCommand::WhoDrew => {
                self.debug(Run::pause);
                self.focus = Some(Focus::Program);
            }
            StudioCommand::Show(side) => {
                self.side = side;
                if side == Side::Reference && self.reference.pages.is_empty() {
                    self.look_up(None);
                }
                if side == Side::Portfolio {
                    self.autosave();
                }
            }
            StudioCommand::AddLessons => self.choose(Purpose::Lessons),
            StudioCommand::CheckLesson => self.check_lesson(),
            StudioCommand::Bigger => self.zoom_to(ZOOMS.into_iter().find(|&zoom| zoom > self.settings.zoom)),
            StudioCommand::Smaller => self.zoom_to(ZOOMS.into_iter().rfind(|&zoom| zoom < self.settings.zoom)),
            StudioCommand::Dark(dark) => self.change_settings(|settings| settings.dark = Some(dark)),
            StudioCommand::Shortcuts => self.dialog = Some(Dialog::Shortcuts),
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

    /// The code comes back into view when there is something to see in it.
    pub fn leave_full_screen_if_needed(&mut self) {
        let is_playable = self.own_run().is_some_and(|run| run.status() != RunStatus::Failed);
        self.is_full_screen &=
            is_playable && self.side == Side::Output && !self.is_debugging && !self.is_refusing_to_run;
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
