//! Runs a program from its text, so that a test states only what its author would see.

use std::path::Path;
use std::rc::Rc;

use engine::machine::{self, Code, Compiled, Machine};
use engine::world::Setup;
use proptest::test_runner::{Config as ProptestConfig, RngSeed};
use syntax::source::{Diagnostic, Source};

use crate::replay::{Player, ReplayError, Script};
use crate::system::full_path;
use crate::system::headless::Headless;
use crate::system::sandboxed_io::{Access, SandboxedIo};
use crate::system::sink::DiagnosticSink;

fn compile(source: &Source) -> (Rc<Code>, Vec<Diagnostic>) {
    let Compiled { code, diagnostics } = machine::compile(source);
    (
        code.unwrap_or_else(|| panic!("{}", messages::Catalogue::english().render_all(&diagnostics, source, false))),
        diagnostics,
    )
}

/// A machine at the start of `program`, as a replay would make it.
pub fn machine(program: &str) -> Machine {
    Machine::new(compile(&Source::new("test.sb", program)).0, Setup::default())
}

/// A quick run of a property test, with the same cases every time.
pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() }
}

/// A finished replay.
pub struct Run {
    pub player: Player,
    pub trouble: Option<ReplayError>,
}

/// Plays `script` on `program`, which is taken to be saved in `folder`. It must have no mistakes.
pub fn play_in(folder: &Path, program: &str, script: &str) -> Run {
    let source = Source::new("test.sb", program);
    let (code, warnings) = compile(&source);
    let (script, path) = (Script::read(script).unwrap(), full_path(&folder.join("test.sb")));
    let mut sink = DiagnosticSink::keeping(&source);
    sink.report(&warnings);
    let host = Headless::new(SandboxedIo::new(&path, &Access::default()), sink);
    let mut player = Player::new(Machine::new(code, script.setup.clone().for_program(&path)), host, folder);
    let trouble = player.play(&script).err();
    Run { player, trouble }
}

/// Plays `script` on `program` in an empty folder.
pub fn play(program: &str, script: &str) -> Run {
    play_in(tempfile::tempdir().unwrap().path(), program, script)
}

/// What `program` writes before it becomes idle.
#[track_caller]
pub fn output(program: &str) -> String {
    play(program, "wait idle").output()
}

impl Run {
    /// What the program wrote. It must not have failed, and every `expect` must have held.
    #[track_caller]
    pub fn output(&self) -> String {
        assert!(self.trouble.is_none(), "{:?}", self.trouble);
        self.player.host.output().to_owned()
    }

    /// The warnings, hints and notices, then why the program or the script failed.
    pub fn messages(&self) -> String {
        let last = self.trouble.as_ref().map(|trouble| match trouble {
            ReplayError::Program(failure) => {
                messages::Catalogue::english().render(&failure.diagnostic, self.player.machine.code().source(), false)
            }
            ReplayError::Unmet { line, problem, .. } | ReplayError::File { line, problem } => {
                format!("line {line}: {problem}")
            }
        });
        let all = self.player.host.sink.kept().iter().chain(&last);
        all.map(|message| format!("{}\n", message.trim_end())).collect()
    }
}
