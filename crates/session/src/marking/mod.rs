//! Marks a class: one script, played on a scratch copy of each pupil's work.
//!
//! Each pupil is a task of their own, so a front end may run them in turn or on all its cores.

pub mod report;
#[cfg(test)]
mod tests;
mod work;

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use base64::prelude::{BASE64_STANDARD, Engine};
use engine::host::file_name;
use messages::Catalogue;
use serde::{Deserialize, Serialize};
use syntax::{Message, message};
pub use work::{find_work, pupil_name};

use crate::RunError;
use crate::files::{FileSystem, cause};
use crate::load::{Conditions, LoadedProgram, ScriptFile};
use crate::replay::{Pictures, Replay, to_image, to_png};
use crate::sandbox::Network;
use crate::task::{Task, TaskState};

const TIME_LIMIT: Duration = Duration::from_secs(10);
const OUTPUT_SHOWN: usize = 2_000;

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum MarkKind {
    Passed,
    Failed,
    Mistake,
    Crashed,
    TooSlow,
    Unreadable,
}

/// How one pupil's work did. It is worded already, so that it can come from another process.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Mark {
    pub kind: MarkKind,
    /// The first failure and its place, for a cell of a table.
    summary: String,
    /// The first failure, in full.
    details: String,
    /// The end of what the program wrote.
    output: String,
    /// The last frame: a PNG in Base64.
    picture: Option<String>,
}

/// What is the same for every pupil.
pub struct Assignment {
    pub files: Arc<dyn FileSystem>,
    pub catalogue: &'static Catalogue,
    pub script: ScriptFile,
    pub conditions: Conditions,
}

/// The task of marking one pupil's work.
pub struct Marking<'a> {
    assignment: &'a Assignment,
    /// Work that can't be run has its mark at once.
    replay: Result<Replay, Mark>,
}

impl Assignment {
    /// Copies `work`, a program, zip or folder, into the new folder `scratch`, to be played there.
    pub fn mark(&self, work: &Path, scratch: &Path, network: Option<Box<dyn Network>>) -> Marking<'_> {
        let name = self.script.script.program.as_deref().map(file_name);
        let replay = match work::copy(&*self.files, work, scratch, name) {
            Ok(program) => self.replay(&program, network).map_err(|error| {
                let kind =
                    if matches!(error, RunError::Mistakes(..)) { MarkKind::Mistake } else { MarkKind::Unreadable };
                Mark::of_error(self.catalogue, kind, &error)
            }),
            Err(error) => Err(Mark::unreadable(self.catalogue, &error)),
        };
        Marking { assignment: self, replay }
    }

    fn replay(&self, path: &Path, network: Option<Box<dyn Network>>) -> Result<Replay, RunError> {
        // The scratch folder's name would mean nothing to the teacher.
        let program =
            LoadedProgram::read_as(self.files.clone(), path, Path::new(path.file_name().unwrap_or_default()))?;
        let mut conditions = self.conditions.clone();
        conditions.access.is_marked = true;
        let mut replay = program.replay(self.script.script.clone(), self.script.folder(), &conditions, network);
        replay.player.pictures = Pictures::SaveNone;
        Ok(replay)
    }
}

impl Task for Marking<'_> {
    type Output = Mark;
    const TIME_LIMIT: Option<Duration> = Some(TIME_LIMIT);

    fn run(&mut self, budget: u64) -> TaskState<Mark> {
        let Assignment { catalogue, script, .. } = self.assignment;
        let replay = match &mut self.replay {
            Ok(replay) => replay,
            Err(mark) => return TaskState::Done(mark.clone()),
        };
        replay.run(budget).map(|played| {
            let mark = match played.map_err(|error| error.locate(&script.path, replay.player.machine.code().source())) {
                Ok(()) => Mark::new(MarkKind::Passed, String::new(), String::new()),
                Err(error @ RunError::Failed(..)) => Mark::of_error(catalogue, MarkKind::Crashed, &error),
                Err(error) => Mark::of_error(catalogue, MarkKind::Failed, &error),
            };
            mark.with_last_sight(replay)
        })
    }

    fn give_up(&mut self) -> Mark {
        match &mut self.replay {
            Ok(replay) => Mark::too_slow(self.assignment.catalogue).with_last_sight(replay),
            Err(mark) => mark.clone(),
        }
    }
}

impl Mark {
    pub fn too_slow(catalogue: &Catalogue) -> Self {
        Self::saying(catalogue, MarkKind::TooSlow, &message!("work-too-slow", seconds = TIME_LIMIT.as_secs()))
    }

    pub fn unreadable(catalogue: &Catalogue, error: &std::io::Error) -> Self {
        Self::saying(catalogue, MarkKind::Unreadable, &message!("work-unreadable", cause = cause(error)))
    }

    /// For a process that died.
    pub fn without_result(catalogue: &Catalogue) -> Self {
        Self::saying(catalogue, MarkKind::Crashed, &message!("work-without-result"))
    }

    fn new(kind: MarkKind, summary: String, details: String) -> Self {
        Self { kind, summary, details, output: String::new(), picture: None }
    }

    fn saying(catalogue: &Catalogue, kind: MarkKind, message: &Message) -> Self {
        Self::new(kind, catalogue.word(message), catalogue.word(message))
    }

    fn of_error(catalogue: &Catalogue, kind: MarkKind, error: &RunError) -> Self {
        Self::new(kind, catalogue.word(&error.summary()), error.render(catalogue, false))
    }

    fn with_last_sight(self, Replay { player, .. }: &mut Replay) -> Self {
        let output = player.host.output();
        let output = output[output.ceil_char_boundary(output.len().saturating_sub(OUTPUT_SHOWN))..].to_owned();
        let png = player.machine.code().uses_graphics().then(|| to_png(&to_image(player.frame())).ok()).flatten();
        Self { output, picture: png.map(|png| BASE64_STANDARD.encode(png)), ..self }
    }
}
