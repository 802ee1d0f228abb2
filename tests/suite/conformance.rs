//! Programs whose output was recorded on the original's library.

use std::fs;
use std::path::{Path, PathBuf};

use crate::folder::{Folder, finish, project};

fn programs_in(folder: &Path) -> Vec<PathBuf> {
    let files = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    let programs: Vec<_> = files.filter(|path| path.extension().is_some_and(|ending| ending == "sb")).collect();
    assert!(!programs.is_empty());
    programs
}

fn check_cases(cases: &Path) {
    let folder = Folder::with(&[]);
    for program in programs_in(&cases.join("run")) {
        let input = fs::read(program.with_extension("in")).unwrap_or_default();
        let done = finish(folder.sbrun(&[program.to_str().unwrap()]).write_stdin(input));
        let recorded = fs::read_to_string(program.with_extension("out")).unwrap();
        assert_eq!((done.status, done.out), (0, recorded), "{}", program.display());
    }
    for program in programs_in(&cases.join("reject")) {
        let text = fs::read_to_string(&program).unwrap();
        let line = text.strip_prefix("' rejected at line ").unwrap().split(':').next().unwrap();
        let path = program.to_str().unwrap();
        assert_eq!(folder.run(&[path]).says(1, &format!("{path}:{line}:")).out, "");
    }
}

#[test]
fn our_copy_of_the_cases_passes() {
    check_cases(&project("tests/conformance"));
}

#[test]
#[ignore = "needs ../shared"]
fn the_shared_cases_pass() {
    check_cases(&project("../shared/conformance"));
}
