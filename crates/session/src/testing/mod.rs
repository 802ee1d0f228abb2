//! Runs a program from its text, so that a test states only what its author would see.

#![allow(clippy::unwrap_used, reason = "only tests use it")]

pub mod coverage;
pub mod manual;
pub mod short;

use std::cell::Cell;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use engine::machine::Machine;
use engine::world::Setup;
use messages::Catalogue;
use proptest::test_runner::{Config as ProptestConfig, RngSeed};
use syntax::Message;
use syntax::source::{Diagnostic, Source};

use crate::bundle::Bundle;
use crate::files::{FileSystem, FileTree, MemoryFileSystem};
use crate::load::{Conditions, LoadedProgram};
use crate::replay::{Player, Replay, ReplayError, Script};
use crate::task::{Task, TaskState};

/// Where a test's program is taken to be saved.
pub const FOLDER: &str = "/test";

pub fn path(name: &str) -> PathBuf {
    Path::new(FOLDER).join(name)
}

/// Files in memory, with `contents` in [`FOLDER`].
pub fn folder_with(contents: &[(&str, &[u8])]) -> MemoryFileSystem {
    let files = MemoryFileSystem::default();
    files.create_folders(Path::new(FOLDER)).unwrap();
    contents.iter().for_each(|(name, bytes)| files.write_if_missing(&path(name), bytes).unwrap());
    files
}

pub fn bundle_of(contents: &[(&str, &[u8])]) -> Bundle {
    let mut bundle = Bundle::default();
    contents.iter().for_each(|(name, bytes)| bundle.add(name, *bytes).unwrap());
    bundle
}

pub fn worded(message: &Message) -> String {
    Catalogue::english().word(message)
}

/// A stopwatch that moves on by `step` at each look.
pub fn ticking(step: Duration) -> impl Fn() -> Duration {
    let now = Cell::new(Duration::ZERO);
    move || now.replace(now.get() + step)
}

/// Runs `task` for each of `budgets` in turn, again and again. Gives its result and how many it took.
pub fn finish_in_slices<Work: Task>(task: &mut Work, budgets: &[u64]) -> (Work::Output, usize) {
    let done =
        |(&budget, count)| if let TaskState::Done(output) = task.run(budget) { Some((output, count)) } else { None };
    budgets.iter().cycle().zip(1..).find_map(done).unwrap()
}

fn compile(files: &MemoryFileSystem, program: &str) -> LoadedProgram {
    let source = Source::new("test.sb", program);
    LoadedProgram::compile(Arc::new(files.clone()), &source, &path("test.sb"))
        .unwrap_or_else(|mistakes| panic!("{}", Catalogue::english().render_all(&mistakes, &source, false)))
}

/// A machine at the start of `program`, as a replay would make it.
pub fn machine(program: &str) -> Machine {
    Machine::new(compile(&folder_with(&[]), program).code, Setup::default())
}

/// A quick run of a property test, with the same cases every time.
pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() }
}

/// A finished replay.
pub struct PlayedRun {
    pub player: Player,
    pub error: Option<ReplayError>,
    warnings: Vec<Diagnostic>,
}

/// The replay of `script` on `program`, which must have no mistakes, and the program's warnings.
pub fn replay_in(files: &MemoryFileSystem, program: &str, script: &str) -> (Replay, Vec<Diagnostic>) {
    let program = compile(files, program);
    (program.replay(Script::read(script).unwrap(), Path::new(FOLDER), &Conditions::default(), None), program.warnings)
}

pub fn play_in(files: &MemoryFileSystem, program: &str, script: &str) -> PlayedRun {
    let (mut replay, warnings) = replay_in(files, program, script);
    PlayedRun { error: coverage::finish(&mut replay).err(), player: replay.player, warnings }
}

/// Plays `script` on `program` in an empty folder.
pub fn play(program: &str, script: &str) -> PlayedRun {
    play_in(&folder_with(&[]), program, script)
}

/// What `program` writes before it becomes idle.
#[track_caller]
pub fn output(program: &str) -> String {
    play(program, "wait idle").output()
}

impl PlayedRun {
    /// What the program wrote. It must not have failed, and every `expect` must have held.
    #[track_caller]
    pub fn output(&self) -> String {
        assert!(self.error.is_none(), "{:?}", self.error);
        self.player.host.output().to_owned()
    }

    /// The warnings, hints and notices, then why the program or the script failed.
    pub fn messages(&self) -> String {
        let (english, source) = (Catalogue::english(), self.player.machine.code().source());
        let mut all = vec![english.render_all(&self.warnings, source, false)];
        all.extend(self.player.host.reports().iter().map(|report| report.render(english, source, false)));
        all.extend(self.error.as_ref().map(|error| match error {
            ReplayError::Program(failure) => english.render(&failure.diagnostic, source, false),
            ReplayError::Unmet { line, problem, .. } | ReplayError::File { line, problem } => {
                format!("line {line}: {}", worded(problem))
            }
            ReplayError::OutOfTime => "out of time".to_owned(),
        }));
        all.iter().filter(|message| !message.is_empty()).map(|message| format!("{}\n", message.trim_end())).collect()
    }
}
