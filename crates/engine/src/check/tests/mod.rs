//! Programs, and what their authors would see.
//!
//! `UPDATE_EXPECT=1 cargo test check::` rewrites the snapshots. Read each change as a child would.

mod accepted;
mod blocks;
mod foreign_idioms;
mod library;
mod lines;
mod names;
mod pasting;
mod properties;
mod slips;
mod symbols;

use std::path::{Path, PathBuf};

use expect_test::Expect;
use syntax::source::{self, Diagnostic, Source};

/// Compares the messages for `program`, and makes sure that each fix removes its mistake.
#[track_caller]
fn check(program: &str, expected: Expect) {
    let source = Source::new("game.sb", program);
    let found = super::check(&source).diagnostics;
    assert!(!found.is_empty(), "no message for {program:?}");
    expected.assert_eq(&messages::Catalogue::english().render_all(&found, &source, false));
    assert_fixes_work(program, &found);
}

#[track_caller]
fn assert_fixes_work(program: &str, found: &[Diagnostic]) {
    let count =
        |all: &[Diagnostic], like: &Diagnostic| all.iter().filter(|other| other.message == like.message).count();
    for diagnostic in found {
        if let Some(fixed) = diagnostic.fix.as_ref().map(|fix| fix.apply(program)) {
            let left = diagnostics(&fixed);
            assert!(count(&left, diagnostic) < count(found, diagnostic), "{diagnostic:?} is still in:\n{fixed}");
        }
    }
}

fn diagnostics(program: &str) -> Vec<Diagnostic> {
    super::check(&Source::new("game.sb", program)).diagnostics
}

fn in_project(path: &str) -> PathBuf {
    Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/../..")).join(path)
}

/// A file of the reference material beside the project.
pub fn shared(path: &str) -> String {
    read(&in_project("../shared").join(path))
}

#[expect(clippy::disallowed_methods, reason = "tests read programs from the disk")]
fn read(path: &Path) -> String {
    source::decode(&std::fs::read(path).unwrap()).unwrap().text
}

/// The `.sb` files in a folder, in name order.
#[expect(clippy::disallowed_methods, reason = "tests read programs from the disk")]
fn programs_in(folder: &str) -> Vec<(PathBuf, String)> {
    let mut paths: Vec<PathBuf> =
        std::fs::read_dir(in_project(folder)).unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "sb"));
    paths.sort();
    assert!(!paths.is_empty(), "no programs in {folder}");
    paths.into_iter().map(|path| (path.clone(), read(&path))).collect()
}
