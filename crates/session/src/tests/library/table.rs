//! The member table is complete, and everything in it is explained and shown.

use std::collections::BTreeSet;
use std::fs;

use engine::library::{Member, MemberKind, OBJECTS};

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
        for media in crate::content::BuiltInMedia::named_in(member.example()) {
            let path = crate::testing::path(&media.file_name());
            crate::files::FileSystem::write_if_missing(&folder, &path, &media.bytes()).unwrap();
        }
        let messages = play_in(&folder, member.example(), script).messages();
        assert!(messages.lines().all(|line| line.starts_with("notice:")), "{}:\n{messages}", full_name(member));
    }
}
