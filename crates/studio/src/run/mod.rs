//! A program that is running, or has run, in the studio.
//!
//! It runs on the window's own thread, a frame or two at a time, which is why Stop always works.

mod pace;
mod past;
mod skipping;
mod stepping;

use std::cell::OnceCell;
use std::rc::Rc;
use std::time::Duration;

use engine::check::{Needs, check};
use engine::library::Effects;
use engine::machine::{Ending, Machine};
use engine::world::Input;
use engine::world::graphics::Key;
use session::history::History;
use session::host::{Report, SessionHost};
use session::pacing::Pacer;
use session::sandbox::Permission;
use stepping::Goal;
pub use stepping::StepKind;
use syntax::Message;
use syntax::source::{Diagnostic, Source, Span};

use super::Platform;
use super::document::{Document, DocumentId};

pub struct Run {
    pub document: DocumentId,
    /// The revision of the document that is running.
    pub revision: u64,
    /// The keys that a touch screen should have buttons for.
    keys: OnceCell<Vec<Key>>,
    history: History,
    host: SessionHost,
    platform: Rc<dyn Platform>,
    hints: Vec<Diagnostic>,
    mode: Mode,
    /// How long slow motion stays on each line, when it is on.
    slow_motion: Option<Duration>,
    /// Program time that is due. It stands still while the program is paused.
    clock: Duration,
    /// The studio's time at the last tick.
    last_tick: Duration,
    /// How long after the last tick the next is needed, if no input comes.
    rest: Option<Duration>,
    pacer: Pacer,
    skips_next_tick: bool,
    /// It is hurrying through an earlier run's inputs.
    is_skipping: bool,
    /// The earlier moment that is being looked at.
    past: Option<Machine>,
    /// What was being looked at before the last step or jump.
    seen_before: Option<Machine>,
    /// The answer to "Who drew this?" or "What changed this?".
    finding: Option<Finding>,
}

#[derive(Debug, Clone, Copy, PartialEq)]
enum Mode {
    Going(Goal),
    /// Slow motion stays on a line until this time of the studio's.
    Dwelling(Duration),
    Paused,
    Stopped,
    Finished,
}

/// The answer to a question about the past.
#[derive(Debug, Clone, PartialEq)]
pub struct Finding {
    /// The statement that did it, if any did.
    pub span: Option<Span>,
    /// The variable that was asked about, or else it was a pixel.
    pub variable: Option<String>,
}

/// What to tell the user about a run.
#[derive(Debug, Clone, PartialEq)]
pub enum RunStatus {
    Running,
    PlayingAgain,
    WaitingForText,
    Paused,
    Rewound,
    Found(Finding),
    Stopped,
    Finished,
    Failed,
}

impl Run {
    pub fn new(
        document: &Document,
        history: History,
        host: SessionHost,
        platform: Rc<dyn Platform>,
        now: Duration,
    ) -> Self {
        Self {
            document: document.id,
            revision: document.buffer.revision(),
            keys: OnceCell::new(),
            history,
            host,
            platform,
            hints: Vec::new(),
            mode: Mode::Going(Goal::End),
            slow_motion: None,
            clock: Duration::ZERO,
            last_tick: now,
            rest: Some(Duration::ZERO),
            pacer: Pacer::default(),
            skips_next_tick: false,
            is_skipping: false,
            past: None,
            seen_before: None,
            finding: None,
        }
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    /// The machine at the moment that is being looked at.
    pub fn seen(&self) -> &Machine {
        self.past.as_ref().unwrap_or(self.history.present())
    }

    pub fn source(&self) -> &Source {
        self.history.present().code().source()
    }

    pub fn keys(&self) -> &[Key] {
        self.keys.get_or_init(|| Needs::of(&check(self.source())).keys)
    }

    pub fn is_going(&self) -> bool {
        matches!(self.mode, Mode::Going(_) | Mode::Dwelling(_))
    }

    pub fn is_over(&self) -> bool {
        matches!(self.mode, Mode::Stopped | Mode::Finished)
    }

    pub fn status(&self) -> RunStatus {
        let present = self.history.present();
        match (&self.finding, self.mode) {
            (Some(finding), _) => RunStatus::Found(finding.clone()),
            _ if self.past.is_some() => RunStatus::Rewound,
            (_, Mode::Paused) => RunStatus::Paused,
            (_, Mode::Stopped) => RunStatus::Stopped,
            _ if self.failure().is_some() => RunStatus::Failed,
            (_, Mode::Finished) => RunStatus::Finished,
            _ if self.history.is_playing_again() => RunStatus::PlayingAgain,
            _ if present.world().console.wanted().is_some() => RunStatus::WaitingForText,
            _ => RunStatus::Running,
        }
    }

    /// The statement that the editor should point at.
    pub fn place(&self) -> Option<Span> {
        if let Some(finding) = &self.finding {
            return finding.span;
        }
        if self.past.is_none() && self.mode != Mode::Paused && !(self.is_going() && self.slow_motion.is_some()) {
            return self.failure().map(|failure| failure.span);
        }
        self.seen().frames().first().map(|frame| frame.span)
    }

    /// The failure, if there was one, and the hints.
    pub fn diagnostics(&self) -> impl Iterator<Item = &Diagnostic> {
        self.failure().into_iter().chain(&self.hints)
    }

    /// The notices since the last call. The hints that came with them stay here.
    pub fn take_notices(&mut self) -> Vec<Message> {
        let mut notices = Vec::new();
        for report in self.host.sink.take_reports() {
            match report {
                Report::Hint(hint) => self.hints.push(hint),
                Report::Notice { message, .. } => notices.push(message),
            }
        }
        notices
    }

    pub fn network_question(&self) -> Option<Message> {
        self.host.network_question().filter(|_| !self.is_over())
    }

    pub fn answer_network_question(&mut self, is_allowed: bool) {
        self.host.answer_network_question(if is_allowed { Permission::Granted } else { Permission::Refused });
    }

    pub fn accept(&mut self, input: Input) {
        if !self.is_over() {
            self.history.accept(input);
            self.rest = Some(Duration::ZERO);
        }
    }

    pub fn stop(&mut self) {
        self.host.hush();
        if !self.is_over() {
            self.mode = Mode::Stopped;
        }
    }

    /// Whether the program listens to the user. If so, a stray key should not land in its code.
    pub fn is_interactive(&self) -> bool {
        self.history.present().code().has_any(Effects::READS_INPUT)
    }

    fn failure(&self) -> Option<&Diagnostic> {
        match self.history.present().ending()? {
            Ending::Failed(failure) => Some(&failure.diagnostic),
            Ending::Normal => None,
        }
    }
}
