//! Any program runs on files in memory and touches none outside its folder, and looking back finds what was there.

#![no_main]

use std::path::Path;
use std::sync::Arc;

use engine::machine::Machine;
use engine::world::Setup;
use session::files::{FileSystem, FileTree, MemoryFileSystem};
use session::history::History;
use session::host::{DiagnosticSink, SessionHost};
use session::load::{Conditions, LoadedProgram};
use session::pacing::RunState;
use syntax::source::Source;

/// Large values are slow but lawful, and the limits have tests of their own.
const MOST_MEMORY: usize = 16 << 20;

libfuzzer_sys::fuzz_target!(|text: &str| {
    litdev::install();
    let (files, diary, path) = (MemoryFileSystem::default(), Path::new("/diary"), Path::new("/own/fuzz.sb"));
    [diary, path].iter().for_each(|path| files.write_if_missing(path, b"kept").expect("memory has room"));
    let Ok(program) = LoadedProgram::compile(Arc::new(files.clone()), &Source::new("fuzz.sb", text), path) else {
        return;
    };
    let conditions = Conditions::default();
    let mut host = SessionHost::new(program.sandbox(&conditions), DiagnosticSink::without_hints(), None);
    let (mut history, mut now, mut seen) =
        (History::new(program.machine(Setup::default(), &conditions)), Default::default(), None);
    for _ in 0..200 {
        let present = history.present();
        if present.world().memory.bytes() > MOST_MEMORY {
            return;
        } else if present.position().is_some_and(|next| next.starts_statement) {
            seen = Some(state(present));
        }
        history.note_work(std::time::Duration::from_micros(100));
        match history.advance(&mut host, now, 1) {
            RunState::Ready => {}
            RunState::SleepUntil(Some(time)) if time.as_secs() < 3600 => now = time,
            _ => break,
        }
    }
    assert_eq!(files.read(diary).ok().as_deref(), Some(&b"kept"[..]));
    if let Some((earlier, seen)) = history.step_back(history.present()).map(|earlier| state(&earlier)).zip(seen)
        && earlier.0 == seen.0
    {
        assert_eq!(earlier, seen);
    }
    drop(history.who_drew(20, 20, history.present()));
});

fn state(machine: &Machine) -> (u64, Vec<syntax::Message>) {
    (machine.steps(), machine.variables().map(|(_, value)| value.summary()).collect())
}
