//! Dividing by zero, which gave 0 in Small Basic 1.0.

use engine::machine::Ending;

use crate::replay::Script;
use crate::testing::play;

const DIVIDES: &str = "played = 0\nFor i = 1 To 2\nTextWindow.Write(i / played + 1.5 / played + 7)\nEndFor";

#[test]
fn version_1_0_gives_0_with_a_hint_for_each_place() {
    let run = play(DIVIDES, "compat 1.0");
    assert_eq!((run.output(), run.messages().matches("hint: This divides by zero").count()), ("77".into(), 2));
}

#[test]
fn the_failure_offers_a_comment_that_makes_it_run() {
    let run = play(DIVIDES, "");
    let Some(Ending::Failed(failure)) = run.player.machine.ending() else { panic!("it did not fail") };
    assert!(run.messages().contains("--compat 1.0"), "{}", run.messages());
    let fixed = failure.diagnostic.fix.as_ref().unwrap().apply(DIVIDES);
    assert_eq!(fixed, format!("' sbrun: compat 1.0\n{DIVIDES}"));
    assert_eq!(play(&fixed, "").output(), "77");
}

#[test]
fn it_is_not_offered_where_it_would_not_help() {
    for (program, script) in [("' sbrun: compat 1.0\nx = 1 / 0", "compat 1.2"), ("x = Math.Remainder(1, 0)", "")] {
        let messages = play(program, script).messages();
        assert!(messages.contains("can't be divided by zero") && !messages.contains("1.0 "), "{messages}");
    }
}

#[test]
fn a_script_names_the_version_only_if_one_was_chosen() {
    let written = |text| Script::read(text).unwrap().to_string();
    assert_eq!([written("compat 1.0"), written("")], ["format 1\nseed 1\ncompat 1.0\n", "format 1\nseed 1\n"]);
    assert!(Script::read("compat 1.1").is_err());
}
