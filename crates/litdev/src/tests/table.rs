//! Everything in the member table is explained, shown and tested.

use engine::library::{Member, Object, extension};
use session::content::BuiltInMedia;
use session::files::FileSystem;
use session::testing::coverage::members_not_run;

use super::testing::{folder_with, path, play_in};

pub fn objects() -> &'static [Object] {
    crate::install();
    &extension().unwrap().objects
}

fn full_name(member: &Member) -> String {
    format!("{}.{}", member.object, member.name)
}

#[test]
fn every_example_uses_its_member_and_runs_with_no_mistake_error_or_hint() {
    let script = "enter \"7\"\nclick 60 60\nkey A\ndismiss\nwait 500";
    for member in objects().iter().flat_map(|object| object.members).filter(|member| !member.hidden) {
        let (name, example, folder) = (full_name(member), member.example(), folder_with(&[]));
        assert!(example.contains(&name) && !member.help().is_empty(), "{name}");
        for media in BuiltInMedia::named_in(example) {
            folder.write_if_missing(&path(&media.file_name()), &media.bytes()).unwrap();
        }
        let run = play_in(&folder, example, script);
        assert!(run.messages().lines().all(|line| line.starts_with("notice:")), "{name}:\n{}", run.messages());
        let is_error = |line: &str| line.starts_with("LD") && line.contains(" : ");
        assert!(!run.output().lines().any(is_error), "{name}:\n{}", run.output());
    }
}

#[test]
fn every_member_is_run_by_a_test_of_behavior() {
    assert_eq!(
        members_not_run(objects(), &["tests::", "--skip", "tests::table", "--skip", "tests::odd_values"]),
        [""; 0]
    );
}
