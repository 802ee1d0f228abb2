//! Starting a program, and tying what its run says to the lines in the editor.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use engine::machine::Machine;
use engine::world::Setup;
use engine::world::clock::Pace;
use session::files::MemoryFileSystem;
use session::history::History;
use session::host::{DiagnosticSink, SessionHost};
use session::load::LoadedProgram;
use session::sandbox::{Access, SandboxedIo};
use syntax::message;
use syntax::source::{Diagnostic, Fix, Span};

use super::dialog::Dialog;
use super::disk::explain;
use super::document::{Document, DocumentId};
use super::run::{Run, RunStatus};
use super::{Focus, Side, Studio};

const MOST_NOTICES: usize = 3;

/// A mistake, warning or hint about the program in view.
pub struct EditorDiagnostic<'a> {
    pub diagnostic: &'a Diagnostic,
    pub line: usize,
    /// Empty once the text has changed under it.
    pub span: Option<Span>,
    /// It came up while the program ran.
    pub is_from_run: bool,
}

impl Studio {
    /// Runs the program in view, and gives the run if it could start.
    pub fn start(&mut self, plays_again: bool) -> Option<&mut Run> {
        self.completion = None;
        // A program that keeps a high score should keep it in its own folder.
        if self.is_in_browser() {
            self.autosave();
        }
        self.add_completed_file();
        self.document_mut().media.wanted = None;
        let path = self.program_path();
        let path = path
            .inspect_err(|error| {
                self.dialog = Some(Dialog::Failure(message!("cannot-make-scratch-folder", cause = explain(error))))
            })
            .ok()?;
        let Ok(program) = LoadedProgram::compile(self.files.clone(), &self.document().source(), &path) else {
            self.point_at_first_mistake();
            return None;
        };
        let (machine, host) = self.machine_and_host(&program);
        let history = match self.run.take().filter(|_| plays_again) {
            Some(earlier) => earlier.history().play_again(machine),
            None => History::new(machine),
        };
        let run = Run::new(self.document(), history, host, self.platform.clone(), self.now);
        self.focus = Some(if run.is_interactive() { Focus::Program } else { Focus::Editor });
        (self.side, self.is_refusing_to_run) = (Side::Output, false);
        self.notices.clear();
        self.await_fonts();
        Some(self.run.insert(run))
    }

    pub(super) fn machine_and_host(&self, program: &LoadedProgram) -> (Machine, SessionHost) {
        let (platform, conditions) = (&self.platform, &self.options.conditions);
        let setup = Setup {
            font_fallback: platform.font_fallback(),
            seed: platform.random() >> 32,
            start: platform.local_time(),
            pace: Pace::REWINDABLE,
            ..Setup::default()
        };
        let sandbox = program.sandbox(conditions).for_editor();
        let io = platform.network().into_iter().fold(sandbox, SandboxedIo::with_network_on_request);
        let host = SessionHost::new(io, DiagnosticSink::for_editor(&program.warnings), platform.speaker());
        (program.machine(setup, conditions), host.in_language(self.catalogue()))
    }

    /// Shows the run that a check has made of this revision of a document, unless another has started meanwhile.
    pub fn show_played_run(&mut self, (id, revision): (DocumentId, u64), history: History) -> Option<&mut Run> {
        let document = self.documents.iter().find(|document| document.id == id).filter(|_| self.run.is_none())?;
        let io = SandboxedIo::new(Arc::new(MemoryFileSystem::default()), Path::new(""), &Access::default());
        let host = SessionHost::new(io, DiagnosticSink::without_hints(), None);
        let run = self.run.insert(Run::new(document, history, host, self.platform.clone(), self.now));
        run.revision = revision;
        run.conclude();
        Some(run)
    }

    /// A run has one pace from start to end, so one that is going starts again.
    pub fn switch_speed(&mut self) {
        self.options.conditions.is_classic ^= true;
        if self.own_run().is_some_and(Run::is_going) {
            self.start(false);
        }
    }

    /// For the fix of what stopped the run.
    pub fn fix_and_run(&mut self, fix: &Fix) {
        self.edit(|buffer| buffer.apply(fix));
        // Its failure must not offer the fix a second time, should the program not start.
        self.run = None;
        self.start(false);
    }

    pub fn run_and_document(&self) -> Option<(&Run, &Document)> {
        let run = self.run.as_ref()?;
        Some((run, self.documents.iter().find(|document| document.id == run.document)?))
    }

    /// The run, if it is of the program in view.
    pub fn own_run(&self) -> Option<&Run> {
        self.run.as_ref().filter(|run| run.document == self.document().id)
    }

    /// Where a place in the running text is in the editor, which may have changed since.
    pub fn line_in_editor(&self, span: Span) -> Option<usize> {
        let (run, document) = self.run_and_document()?;
        Some(document.buffer.follow_line(run.source().line_number(span.start) - 1, run.revision))
    }

    /// The line of the program in view that the debugger points at.
    pub fn marked_line(&self) -> Option<usize> {
        self.line_in_editor(self.own_run()?.place()?)
    }

    /// Errors come first. While a word is being completed, its line is left in peace.
    pub fn diagnostics(&self) -> Vec<EditorDiagnostic<'_>> {
        let (document, buffer) = (self.document(), &self.document().buffer);
        let found = document.diagnostics().iter().map(|diagnostic| EditorDiagnostic {
            diagnostic,
            line: buffer.line_of(diagnostic.span.range().start),
            span: Some(diagnostic.span),
            is_from_run: false,
        });
        let mut diagnostics: Vec<_> =
            found.filter(|entry| self.completion.is_none() || entry.line != buffer.caret_line()).collect();
        if let Some(run) = self.own_run() {
            let is_unchanged = run.revision == buffer.revision();
            diagnostics.extend(run.diagnostics().filter_map(|diagnostic| {
                Some(EditorDiagnostic {
                    diagnostic,
                    line: self.line_in_editor(diagnostic.span)?,
                    span: is_unchanged.then_some(diagnostic.span),
                    is_from_run: true,
                })
            }));
        }
        diagnostics.sort_by_key(|entry| entry.diagnostic.severity);
        diagnostics
    }

    /// Shows a place of the running text in the editor.
    pub fn go_to_place(&mut self, span: Span) {
        if let Some(line) = self.line_in_editor(span) {
            self.show_running_document();
            self.document_mut().buffer.go_to_line(line);
        }
    }

    pub(super) fn program_path(&mut self) -> io::Result<PathBuf> {
        let path = self.documents[self.current].program_path(&self.files)?;
        if let Some((number, folder)) =
            self.current_unit().zip(path.parent()).filter(|_| self.document().file.is_none())
        {
            self.course.units[number].lesson.copy_files_to(&*self.files, folder)?;
        }
        Ok(path)
    }

    /// The question waits for any other dialog, and goes when its run does.
    pub(super) fn ask_about_network(&mut self) {
        if matches!(self.dialog, None | Some(Dialog::Network(_))) {
            self.dialog = self.run.as_ref().and_then(Run::network_question).map(Dialog::Network);
        }
    }

    pub(super) fn answer_about_network(&mut self, is_allowed: bool) {
        if let Some(run) = &mut self.run {
            run.answer_network_question(is_allowed);
            self.focus = Some(if run.is_interactive() { Focus::Program } else { Focus::Editor });
        }
    }

    pub(super) fn tick_run(&mut self) {
        self.follow_completion();
        self.prepare_lesson();
        let Some(run) = &mut self.run else { return };
        let Some(document) = self.documents.iter().find(|document| document.id == run.document) else {
            return;
        };
        let was_going = run.is_going();
        run.tick(self.now, &document.buffer);
        // Over the editor, a notice does not push the picture about in the middle of a game.
        self.notices.extend(run.take_notices());
        self.notices.truncate(MOST_NOTICES);
        if was_going && !run.is_going() {
            let status = run.status();
            self.is_debugging |= status == RunStatus::Paused;
            if status != RunStatus::Finished && self.dialog.is_none() {
                self.show_running_document();
            }
        }
    }

    pub(super) fn show_running_document(&mut self) {
        let running =
            self.documents.iter().position(|document| self.run.as_ref().is_some_and(|run| run.document == document.id));
        if let Some(place) = running.filter(|&place| place != self.current) {
            self.switch_to(place);
        }
    }

    fn point_at_first_mistake(&mut self) {
        let document = self.document_mut();
        document.check();
        if let Some(span) =
            document.diagnostics().iter().find(|diagnostic| diagnostic.is_error()).map(|mistake| mistake.span)
        {
            document.buffer.place_caret(span.range().end, false);
        }
        self.is_refusing_to_run = true;
        self.focus_editor();
    }
}
