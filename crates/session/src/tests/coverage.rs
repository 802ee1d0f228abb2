//! Every member is really run by a test of behavior.

use std::fs;

use engine::library::OBJECTS;

use crate::testing::coverage::members_not_run;
use crate::testing::play;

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
    // The members' examples are only checked for hints, so they do not count.
    let tests = ["tests::library", "the_recorded_cases", "--skip", "library::table"];
    assert_eq!(members_not_run(OBJECTS.iter().copied(), &tests), [""; 0]);
}
