//! Programs whose output was recorded on the original's library.

use std::path::Path;

use desktop::Disk;
use engine::machine::OptLevel;
use engine::world::Input;
use engine::world::console::ConsoleInput;
use session::files::FileSystem;
use session::replay::{Script, ScriptCommand};

use crate::folder::{Done, Folder, assert_none_failed, finish, project};
use crate::memory;

/// Checks every case, with `run` taking a program and its input.
fn check_cases(files: &dyn FileSystem, cases: &Path, run: impl Fn(&Path, &str) -> Done) {
    let text = |path: &Path| files.read(path).map(|bytes| String::from_utf8(bytes).unwrap());
    let mut failures = Vec::new();
    for program in memory::find(files, &cases.join("run"), "sb") {
        let done = run(&program, &text(&program.with_extension("in")).unwrap_or_default());
        let recorded = text(&program.with_extension("out")).unwrap();
        if (done.status, &done.out) != (0, &recorded) {
            failures.push(format!("{}: expected {recorded:?}, but got {done:?}", program.display()));
        }
    }
    for program in memory::find(files, &cases.join("reject"), "sb") {
        let (done, source) = (run(&program, ""), text(&program).unwrap());
        let line = source.strip_prefix("' rejected at line ").unwrap().split(':').next().unwrap();
        let place = format!("{}:{line}:", program.display());
        if done.status != 1 || !done.out.is_empty() || !done.err.contains(&place) {
            failures.push(format!("{place} expected a mistake here, but got {done:?}"));
        }
    }
    assert_none_failed(&failures);
}

fn check_in_memory(cases: &Path) {
    let files = memory::copy_of(&[(cases, "/cases")]);
    for level in [OptLevel::Full, OptLevel::Plain] {
        check_cases(&*files, Path::new("/cases"), |program, input| {
            let typed = input.lines().map(|line| ConsoleInput::Line(line.to_owned())).chain([ConsoleInput::End]);
            let commands =
                typed.map(|input| ScriptCommand::Input(Input::Console(input))).chain([ScriptCommand::WaitIdle]);
            memory::play(&files, program, Script::new(None, &Default::default(), commands.collect()), program, level)
        });
    }
}

/// In real time, on the disk, and with the input in a pipe.
fn check_through_the_command(cases: &Path) {
    let folder = Folder::with(&[]);
    check_cases(&Disk, cases, |program, input| finish(folder.sbrun(&[program.to_str().unwrap()]).write_stdin(input)));
}

#[test]
fn our_cases_pass_in_memory() {
    check_in_memory(&project("tests/conformance"));
}

#[test]
fn our_cases_pass_through_the_command() {
    check_through_the_command(&project("tests/conformance"));
}

#[test]
#[ignore = "needs ../shared"]
fn the_shared_cases_pass() {
    check_in_memory(&project("../shared/conformance"));
    check_through_the_command(&project("../shared/conformance"));
}
