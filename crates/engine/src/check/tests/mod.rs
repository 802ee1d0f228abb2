//! Programs, and what their authors would see.
//!
//! `UPDATE_EXPECT=1 cargo test check::` rewrites the snapshots. Read each change as a child would.

mod accepted;
mod blocks;
mod commented_out;
mod foreign_idioms;
mod library;
mod lines;
mod names;
mod nesting;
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
    assert_translated(program, &found);
}

/// In the pseudo-language, two plain words in a row can only come from the program.
#[track_caller]
fn assert_translated(program: &str, found: &[Diagnostic]) {
    let is_plain = |word: &str| word.len() > 1 && word.bytes().all(|letter| letter.is_ascii_lowercase());
    for diagnostic in found {
        let others =
            diagnostic.related.iter().map(|(_, label)| label).chain(diagnostic.fix.iter().map(|fix| &fix.title));
        for message in [&diagnostic.message].into_iter().chain(&diagnostic.notes).chain(others) {
            let text = messages::Catalogue::pseudo().word(message);
            let words: Vec<&str> = text.split(' ').collect();
            let is_english = |pair: &[&str]| pair.iter().all(|word| is_plain(word) && !program.contains(word));
            assert!(!text.is_ascii() && !words.windows(2).any(is_english), "{text}");
        }
    }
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

/// The `.sb` files in a folder that need no extension, in name order.
#[expect(clippy::disallowed_methods, reason = "tests read programs from the disk")]
fn programs_in(folder: &str) -> Vec<(PathBuf, String)> {
    let mut paths: Vec<PathBuf> =
        std::fs::read_dir(in_project(folder)).unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "sb"));
    paths.sort();
    assert!(!paths.is_empty(), "no programs in {folder}");
    paths.into_iter().map(|path| (path.clone(), read(&path))).filter(|(_, program)| !uses_extension(program)).collect()
}

fn uses_extension(program: &str) -> bool {
    diagnostics(program).iter().any(|mistake| mistake.message.id == "missing-extension")
}
