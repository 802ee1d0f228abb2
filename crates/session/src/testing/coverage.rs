//! Finds the members that no test really runs.
//!
//! It starts the tests again in a process of their own, where each replay prints the members that it reaches.

#![allow(
    clippy::disallowed_macros,
    clippy::disallowed_methods,
    clippy::disallowed_types,
    reason = "it starts a process and reads what it prints"
)]

use std::collections::BTreeSet;
use std::env;
use std::process::Command;

use engine::library::{Member, Object, find_object};
use syntax::TokenKind;

use crate::replay::{Replay, ReplayError};
use crate::task::{Task, TaskState};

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

/// The members of `objects` that the tests which these arguments choose never reach.
pub fn members_not_run<'a>(objects: impl IntoIterator<Item = &'a Object>, arguments: &[&str]) -> Vec<String> {
    let mut tests = Command::new(env::current_exe().unwrap());
    let printed = tests.args(arguments).arg("--nocapture").env(SWITCH, "1").output().unwrap().stdout;
    let printed = String::from_utf8(printed).unwrap();
    let ran: BTreeSet<_> = printed.split(MARK).collect();
    let members = objects.into_iter().flat_map(|object| object.members);
    let names = members.map(|member| format!("{}.{}", member.object, member.name));
    names.filter(|name| !ran.contains(name.as_str())).collect()
}
