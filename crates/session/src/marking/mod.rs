//! Marks a class: one check, played on a scratch copy of each pupil's work.
//!
//! Each pupil is a task of their own, so a front end may run them in turn or on all its cores.

mod class;
pub mod report;
#[cfg(feature = "teaching")]
mod review;
#[cfg(test)]
mod tests;
mod trial;
mod work;

use std::cmp::Reverse;
use std::path::PathBuf;
use std::sync::Arc;

use base64::prelude::{BASE64_STANDARD, Engine};
pub use class::{HandIn, RESULTS, find_hand_ins, lay_out_class, unpack_class};
use engine::host::file_name;
use messages::Catalogue;
#[cfg(feature = "teaching")]
pub use review::{Review, Reviewing};
use serde::{Deserialize, Serialize};
use syntax::source::decode_text;
use syntax::{Message, message};
use trial::DeadEnd;
pub(crate) use trial::Trial;
pub use trial::{Check, Scratch, Work};
pub use work::Submission;
use work::shown_path;

use crate::RunError;
use crate::files::{FileSystem, cause};
use crate::hand_in::CoverSheet;
use crate::replay::{Player, ReplayError, to_image, to_png};
use crate::task::{Budget, Coroutine};

const SECONDS_ALLOWED: u64 = 10;
/// Of a hand-in's programs, no more than these are tried.
const MOST_PROGRAMS_TRIED: usize = 5;
const OUTPUT_SHOWN: usize = 2_000;
const SOURCE_SHOWN: usize = 200_000;

/// The task of marking one pupil's work.
pub type Marking = Coroutine<Mark, SECONDS_ALLOWED>;

/// From best to worst.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum MarkKind {
    #[default]
    Passed,
    Failed,
    Crashed,
    TooSlow,
    Mistake,
    Unreadable,
}

/// How one pupil's work did. It is worded already, so that it can come from another process.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Mark {
    pub kind: MarkKind,
    pub marks: u32,
    /// The program that ran, by its path in the hand-in.
    pub file: String,
    /// Which other programs the hand-in holds, if any.
    pub remark: String,
    /// The first failure, for a cell of a table.
    pub summary: String,
    /// Each failure, in full.
    pub details: String,
    /// The number of the run that failed first, or else of the last. The next three fields are of that run.
    pub run: usize,
    pub typed: Vec<String>,
    /// The end of what the program wrote.
    pub output: String,
    /// The last frame: a PNG in Base64.
    picture: Option<String>,
    pub source: String,
    pub cover: Option<CoverSheet>,
}

impl Check {
    /// Marks the hand-in at `path` in `files`. Of several programs the best counts, and one with the solution's name goes first.
    pub fn mark(
        self,
        catalogue: &'static Catalogue,
        files: Arc<dyn FileSystem>,
        path: PathBuf,
        scratch: Scratch,
    ) -> Marking {
        Marking::new(async move |budget| {
            let submission = match Submission::read(&*files, &path) {
                Ok(submission) => submission,
                Err(problem) => return Mark::saying(catalogue, MarkKind::Unreadable, &problem),
            };
            let (programs, wanted) = (&submission.programs, self.script.program.as_deref().map(file_name));
            let is_wanted = |path: &&PathBuf| {
                path.file_name().zip(wanted).is_some_and(|(own, name)| own.eq_ignore_ascii_case(name))
            };
            let (named, others): (Vec<_>, Vec<_>) = programs.iter().partition(is_wanted);
            let mut marks = Vec::<Mark>::new();
            for program in named.into_iter().chain(others).take(MOST_PROGRAMS_TRIED) {
                if marks.last().is_none_or(|last| last.kind != MarkKind::Passed && !budget.is_time_up()) {
                    marks.push(self.mark_work(catalogue, submission.work(program), &scratch, &budget).await);
                }
            }
            let best = marks.into_iter().min_by_key(|mark| (Reverse(mark.marks), mark.kind)).unwrap_or_default();
            let others = programs.iter().map(|path| shown_path(path)).filter(|other| *other != best.file);
            let (others, count) = (Vec::from_iter(others.take(MOST_PROGRAMS_TRIED)), programs.len());
            let remark =
                (count > 1).then(|| catalogue.word(&message!("work-has-others", file = &best.file, count, others)));
            Mark { remark: remark.unwrap_or_default(), cover: submission.cover, ..best }
        })
    }

    async fn mark_work(&self, catalogue: &Catalogue, work: Work, scratch: &Scratch, budget: &Budget) -> Mark {
        let bytes = work.files.get(&work.program).filter(|bytes| syntax::source::decode(bytes).is_ok());
        let source = decode_text(bytes.map_or(&[], |bytes| &bytes[..bytes.len().min(SOURCE_SHOWN)]));
        let mut mark = Mark { file: shown_path(&work.program), source, ..Mark::default() };
        let played = async {
            let trial = Trial::new(self.clone(), work, scratch.clone())?;
            mark.play(catalogue, &trial, budget).await
        };
        if let Err(error) = played.await {
            mark.kind = if matches!(error, RunError::Mistakes(..)) { MarkKind::Mistake } else { MarkKind::Unreadable };
            (mark.summary, mark.details) = (catalogue.word(&error.summary()), error.render(catalogue, false));
        }
        mark
    }
}

impl Mark {
    pub fn too_slow(catalogue: &Catalogue) -> Self {
        Self::saying(catalogue, MarkKind::TooSlow, &message!("work-too-slow", seconds = SECONDS_ALLOWED))
    }

    pub fn unreadable(catalogue: &Catalogue, error: &std::io::Error) -> Self {
        Self::saying(catalogue, MarkKind::Unreadable, &message!("work-unreadable", cause = cause(error)))
    }

    /// For a process that died.
    pub fn without_result(catalogue: &Catalogue) -> Self {
        Self::saying(catalogue, MarkKind::Crashed, &message!("work-without-result"))
    }

    pub fn has_picture(&self) -> bool {
        self.picture.is_some()
    }

    /// The last frame, as a PNG.
    pub fn picture(&self) -> Option<Vec<u8>> {
        BASE64_STANDARD.decode(self.picture.as_ref()?).ok()
    }

    fn saying(catalogue: &Catalogue, kind: MarkKind, message: &Message) -> Self {
        Self { kind, summary: catalogue.word(message), details: catalogue.word(message), ..Self::default() }
    }

    async fn play(&mut self, catalogue: &Catalogue, trial: &Trial, budget: &Budget) -> Result<(), RunError> {
        let runs = trial.check.script.runs();
        let (last, mut dead_end) = (runs.len() - 1, None::<DeadEnd>);
        for (number, run) in runs.into_iter().enumerate() {
            if let Some(problem) = dead_end.as_ref().and_then(|dead_end| dead_end.awaits(&run)) {
                self.details += &(catalogue.word(&problem) + "\n");
                continue;
            }
            let (name, marks, was_faultless) = (run.name.clone(), run.marks, self.kind == MarkKind::Passed);
            let mut replay = trial.replay(run)?;
            match budget.finish(&mut replay).await {
                Ok(()) => self.marks += marks,
                Err(error) => {
                    let kind = match error {
                        ReplayError::Program(_) => MarkKind::Crashed,
                        ReplayError::OutOfTime => MarkKind::TooSlow,
                        ReplayError::Unmet { .. } | ReplayError::File { .. } => MarkKind::Failed,
                    };
                    dead_end = DeadEnd::of(&error, &replay).or(dead_end);
                    let problem = trial.explain(&name, error, &replay);
                    self.details += &(catalogue.word(&problem) + "\n");
                    if was_faultless {
                        (self.kind, self.summary) = (kind, catalogue.word(&problem));
                    }
                }
            }
            if was_faultless && (self.kind != MarkKind::Passed || number == last) {
                self.note_last_sight(number, &mut replay.player);
            }
            if budget.is_time_up() {
                break;
            }
        }
        Ok(())
    }

    fn note_last_sight(&mut self, run: usize, player: &mut Player) {
        let (output, _) = player.host.loose_output();
        let start = output.text.ceil_char_boundary(output.text.len().saturating_sub(OUTPUT_SHOWN));
        self.output = output.pieces(start).collect::<Vec<_>>().join("\n");
        (self.run, self.typed) = (run, std::mem::take(&mut player.typed));
        let png = player.machine.code().uses_graphics().then(|| to_png(&to_image(player.frame())).ok()).flatten();
        self.picture = png.map(|png| BASE64_STANDARD.encode(png));
    }
}
