//! Plays a check on one program, with a fresh copy of its files for each case.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use engine::world::Setup;
use syntax::{Message, message};

use crate::RunError;
use crate::bundle::Bundle;
use crate::files::{FileSystem, MemoryFileSystem, cause};
use crate::host::{DiagnosticSink, Headless};
use crate::load::{Conditions, LoadedProgram};
use crate::replay::{Case, Pictures, Player, Replay, ReplayError, Script, ScriptError, ScriptLine};
use crate::sandbox::{Network, SandboxedIo};

const CHECK_NAME: &str = "check.replay";

/// A script, with all that is the same for each program that it is played on.
#[derive(Clone)]
pub struct Check {
    pub script: Script,
    /// What messages call the script.
    pub name: PathBuf,
    /// Where in `files` the paths of its pictures start.
    pub folder: PathBuf,
    pub files: Arc<dyn FileSystem>,
    pub conditions: Conditions,
    pub network: Option<fn() -> Box<dyn Network>>,
}

/// A program with the files that it may use.
#[derive(Debug, Clone)]
pub struct Work {
    pub files: Arc<Bundle>,
    pub program: PathBuf,
}

/// A folder that trials may fill and empty.
#[derive(Clone)]
pub struct Scratch {
    pub files: Arc<dyn FileSystem>,
    pub folder: PathBuf,
}

pub(crate) struct Trial {
    pub check: Check,
    pub program: LoadedProgram,
    work: Work,
    scratch: Scratch,
}

impl Check {
    /// For a script that needs no file.
    pub fn of(script: Script) -> Self {
        let files = Arc::new(MemoryFileSystem::default());
        Self {
            script,
            name: CHECK_NAME.into(),
            folder: PathBuf::new(),
            files,
            conditions: Conditions::default(),
            network: None,
        }
    }
}

impl Work {
    /// The same files, with `text` as the program.
    pub fn with_text(&self, text: &str) -> io::Result<Self> {
        let mut files = Bundle::clone(&self.files);
        files.add(&self.program, text.as_bytes())?;
        Ok(Self { files: Arc::new(files), program: self.program.clone() })
    }
}

impl Scratch {
    pub fn in_memory() -> Self {
        Self { files: Arc::new(MemoryFileSystem::default()), folder: "/program".into() }
    }

    fn fill(&self, work: &Work) -> Result<(), Message> {
        let emptied = if self.files.exists(&self.folder) { self.files.remove_folder(&self.folder) } else { Ok(()) };
        let filled = emptied.and_then(|()| work.files.write_to(&*self.files, &self.folder));
        filled.map_err(|error| message!("grade-not-run", cause = cause(&error)))
    }
}

impl Trial {
    pub fn new(mut check: Check, work: Work, scratch: Scratch) -> Result<Self, RunError> {
        scratch.fill(&work)?;
        // The scratch folder's name would mean nothing to the teacher.
        let name = Path::new(work.program.file_name().unwrap_or_default());
        let program = LoadedProgram::read_as(scratch.files.clone(), &scratch.folder.join(&work.program), name)?;
        check.conditions.access.is_marked = true;
        Ok(Self { check, program, work, scratch })
    }

    pub fn replay(&self, run: Case) -> Result<Replay, Message> {
        self.scratch.fill(&self.work)?;
        let Check { script, folder, files, conditions, network, .. } = &self.check;
        let io =
            network.map(|open| open()).into_iter().fold(self.program.sandbox(conditions), SandboxedIo::with_network);
        let machine = self.program.machine(run.setup.clone(), conditions);
        let host = Headless::new(io, DiagnosticSink::without_hints());
        let mut player = Player::new(machine, host, files.clone(), folder);
        (player.pictures, player.speaks_plainly) = (Pictures::SaveNone, true);
        Ok(Replay::new(player, script.only(run)))
    }

    /// What went wrong in the case of this name. Outside a case, it starts with the place in the script or the program.
    pub fn explain(&self, case: &str, error: ReplayError, replay: &Replay) -> Message {
        let problem = explain(&error, replay);
        match error {
            _ if !case.is_empty() => message!("case-failed", name = case, problem),
            ReplayError::Unmet { line, .. } => ScriptError { line, problem }.in_file(&self.check.name),
            ReplayError::OutOfTime => problem,
            _ => error.locate(&self.check.name, self.program.code.source()).summary(),
        }
    }
}

/// A run that failed while the program was still busy, with no part played by chance.
///
/// An endless loop is slow to run, and would do the same in each case that starts the same way.
pub(super) struct DeadEnd {
    setup: Setup,
    lines: Vec<ScriptLine>,
    problem: Message,
}

impl DeadEnd {
    pub fn of(error: &ReplayError, replay: &Replay) -> Option<Self> {
        let (machine, lines) = (&replay.player.machine, replay.lines_begun().to_vec());
        let is_stuck =
            matches!(error, ReplayError::Unmet { .. }) && machine.is_busy() && !machine.world().random.is_used();
        is_stuck.then(|| Self { setup: Setup::clone(&machine.world().setup), lines, problem: explain(error, replay) })
    }

    /// What would go wrong in `case`, if it comes here too.
    pub fn awaits(&self, case: &Case) -> Option<Message> {
        let is_alike = (case.setup.pace, &case.setup.arguments) == (self.setup.pace, &self.setup.arguments)
            && case.lines.len() >= self.lines.len()
            && case.lines.iter().zip(&self.lines).all(|(own, other)| own.command == other.command);
        is_alike.then(|| message!("case-failed", name = &case.name, problem = self.problem.clone()))
    }
}

fn explain(error: &ReplayError, replay: &Replay) -> Message {
    let machine = &replay.player.machine;
    let line_of = |offset| machine.code().source().line_number(offset);
    match error {
        ReplayError::Program(failure) => {
            let (line, problem) = (line_of(failure.diagnostic.span.start), failure.diagnostic.message.clone());
            message!("trial-failure", line, problem)
        }
        ReplayError::Unmet { problem, explanation, .. } => {
            let mut sentences = Vec::from_iter(explanation.iter().map(Message::verbatim));
            let busy = machine.position().filter(|_| machine.is_busy());
            sentences.extend(busy.map(|next| message!("trial-endless", line = line_of(next.span.start))));
            sentences.into_iter().rfold(problem.clone(), |second, first| message!("two-sentences", first, second))
        }
        ReplayError::File { problem, .. } => problem.clone(),
        ReplayError::OutOfTime => message!("work-too-slow", seconds = super::SECONDS_ALLOWED),
    }
}
