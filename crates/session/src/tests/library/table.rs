//! The member table is complete, and everything in it is explained, shown and tested.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use engine::library::{Member, MemberKind, OBJECTS};

use crate::files::has_ending;
use crate::testing::{folder_with, play_in};

fn members() -> impl Iterator<Item = &'static Member> {
    OBJECTS.iter().flat_map(|object| object.members)
}

fn full_name(member: &Member) -> String {
    format!("{}.{}", member.object, member.name)
}

#[test]
#[ignore = "needs ../shared"]
fn the_table_is_exactly_the_shared_list_of_small_basics_members() {
    let yes_or_no = |answer| if answer { "yes" } else { "no" };
    let row = |member: &Member| {
        let (kind, access, parameters, returns) = match member.kind {
            MemberKind::Method { parameters, has_result, .. } => (
                "method",
                "-",
                parameters.iter().map(|parameter| parameter.name).collect::<Vec<_>>().join(","),
                has_result,
            ),
            MemberKind::Property { set, .. } => {
                ("property", if set.is_some() { "rw" } else { "r" }, String::new(), true)
            }
            MemberKind::Event(_) => ("event", "-", String::new(), false),
        };
        [member.object, member.name, kind, access, &parameters, yes_or_no(returns), yes_or_no(member.hidden)].join("\t")
    };
    let listed = fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/../../../shared/spec/api.tsv")).unwrap();
    let (ours, theirs): (BTreeSet<_>, BTreeSet<_>) =
        (members().map(row).collect(), listed.lines().skip(1).map(String::from).collect());
    assert_eq!(ours.symmetric_difference(&theirs).collect::<Vec<_>>(), Vec::<&String>::new());
}

#[test]
fn every_example_uses_its_member_and_runs_with_no_mistake_or_hint() {
    let folder = folder_with(&[]);
    let script = "enter \"7\"\nclick 60 60\nkey A\ndismiss\nwait 2500";
    for member in members() {
        assert!(member.example().contains(&full_name(member)) && !member.help().is_empty(), "{}", full_name(member));
        let messages = play_in(&folder, member.example(), script).messages();
        assert!(messages.lines().all(|line| line.starts_with("notice:")), "{}:\n{messages}", full_name(member));
    }
}

#[test]
fn every_member_appears_in_a_test_of_behavior() {
    let root = Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/../.."));
    let files = ["crates/engine/src/library", "crates/session/src/tests", "tests/conformance/run", "tests/suite"]
        .into_iter()
        .flat_map(|folder| walkdir::WalkDir::new(root.join(folder)));
    // An object's own file may end with its tests.
    let tests_in = |path: &Path| {
        let text = fs::read_to_string(path).ok()?;
        let is_all_tests = path.strip_prefix(root).unwrap().to_string_lossy().contains("tests");
        let tests = if is_all_tests { &text } else { text.split_once("mod tests {")?.1 };
        // A name in a comment tests nothing.
        let comment = if has_ending(path, &["rs"]) { "// " } else { has_ending(path, &["sb"]).then_some("' ")? };
        Some(tests.lines().flat_map(|line| [line.split(comment).next().unwrap_or_default(), "\n"]).collect::<String>())
    };
    let tests: String = files.flatten().filter_map(|file| tests_in(file.path())).collect();
    let named: BTreeSet<_> = tests.split(|letter: char| !letter.is_alphanumeric() && letter != '.').collect();
    // In Rust source, a member may follow the `n` of an escaped line end.
    let is_tested = |name: &String| named.contains(name.as_str()) || named.contains(format!("n{name}").as_str());
    // One test goes through all of Dictionary's members by the table.
    let untested: Vec<_> = members()
        .filter(|member| member.object != "Dictionary")
        .map(full_name)
        .filter(|name| !is_tested(name))
        .collect();
    assert_eq!(untested, Vec::<String>::new());
}
