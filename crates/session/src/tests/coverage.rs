//! Every member is really run by a test of behavior.
//!
//! The test starts the others again in a process of their own, where each replay prints the members that it reaches.

#![allow(
    clippy::disallowed_macros,
    clippy::disallowed_types,
    reason = "this test starts a process and reads what it prints"
)]

use std::collections::BTreeSet;
use std::process::Command;
use std::{env, fs};

use engine::library::{Member, OBJECTS, find_object};
use syntax::TokenKind;

use crate::replay::{Replay, ReplayError};
use crate::task::{Task, TaskState};
use crate::testing::play;

const SWITCH: &str = "SBRUN_TRACE_MEMBERS";
const MARK: &str = "<ran>";
/// Past this many statements a program only repeats itself.
const TRACED_STATEMENTS: usize = 3_000;

/// Plays `replay` to its end, one statement at a time if this process is being traced.
pub fn finish(replay: &mut Replay) -> Result<(), ReplayError> {
    let traced = if env::var_os(SWITCH).is_some() { TRACED_STATEMENTS } else { 0 };
    let mut seen = BTreeSet::new();
    for _ in 0..traced {
        let machine = &replay.player.machine;
        if let Some(next) = machine.position().filter(|next| seen.insert(next.span)) {
            let line = next.span.of(machine.code().source().text()).lines().next().unwrap_or_default();
            members_in(line).for_each(|member| println!("{MARK}{}.{}{MARK}", member.object, member.name));
        }
        if let TaskState::Done(result) = replay.run(1) {
            return result;
        }
    }
    replay.finish()
}

fn members_in(line: &str) -> impl Iterator<Item = &'static Member> {
    let tokens = syntax::tokenize(line);
    let names = tokens.windows(3).filter(|three| three[1].kind == TokenKind::Dot);
    let members = names.filter_map(|three| find_object(three[0].span.of(line))?.find_member(three[2].span.of(line)));
    members.collect::<Vec<_>>().into_iter()
}

/// The command's own tests compare what these write with the original's recording.
#[test]
fn the_recorded_cases_run_to_their_end() {
    for entry in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/conformance/run")).unwrap() {
        let path = entry.unwrap().path();
        if path.extension().is_some_and(|ending| ending == "sb") && !path.with_extension("in").exists() {
            let program = syntax::source::decode_text(&fs::read(&path).unwrap());
            assert!(play(&program, "wait idle").error.is_none(), "{}", path.display());
        }
    }
}

#[test]
fn every_member_is_run_by_a_test_of_behavior() {
    let mut tests = Command::new(env::current_exe().unwrap());
    // The members' examples are only checked for hints, so they do not count.
    tests.args(["tests::library", "the_recorded_cases", "--skip", "library::table", "--nocapture"]);
    let printed = String::from_utf8(tests.env(SWITCH, "1").output().unwrap().stdout).unwrap();
    let ran: BTreeSet<_> = printed.split(MARK).collect();
    let names =
        OBJECTS.iter().flat_map(|object| object.members).map(|member| format!("{}.{}", member.object, member.name));
    assert_eq!(names.filter(|name| !ran.contains(name.as_str())).collect::<Vec<_>>(), [""; 0]);
}
