//! Hints and failures, as their reader sees them.

use expect_test::{Expect, expect};

use crate::testing::play;

fn check(program: &str, expected: Expect) {
    expected.assert_eq(&play(program, "wait idle").messages());
}

#[test]
fn a_failure_shows_the_values_and_the_chain_of_subs() {
    check(
        "sweets[1] = 12\nchildren = 0\nParty()\nSub Party\n  Share()\nEndSub\nSub Share\n  each = sweets[1] / children\nEndSub",
        expect![[""]],
    );
}

#[test]
fn a_failure_in_a_handler_says_that_an_event_started_it() {
    let program = "Timer.Tick = Pop\nTimer.Interval = 10\nSub Pop\n  x = Stack.GetCount(\"s\") + Stack.PopValue(\"s\")\nEndSub";
    expect![[""]].assert_eq(&play(program, "wait 20").messages());
}

#[test]
fn endless_recursion_names_the_limit() {
    check("Again()\nSub Again\n  Again()\nEndSub", expect![[""]]);
}

#[test]
fn a_number_that_outgrows_the_largest() {
    check("n = 1\nWhile \"True\"\n  n = n * 10\nEndWhile", expect![[""]]);
}

#[test]
fn arrays_nested_without_end_name_the_limit() {
    check("a = 1\nWhile \"True\"\n  b[1] = a\n  a = b\nEndWhile", expect![[""]]);
}

#[test]
fn a_word_used_as_a_number_gets_one_hint_for_its_place() {
    check("age = \"ten\"\nFor i = 1 To 3\n  months = age * 12\nEndFor", expect![[""]]);
}

#[test]
fn words_are_not_ordered() {
    check("If \"apple\" < \"pear\" Then\nEndIf", expect![[""]]);
}

#[test]
fn one_is_not_true() {
    check("alive = 1\nWhile alive\nEndWhile", expect![[""]]);
}

#[test]
fn a_whole_number_with_decimals_is_another_key() {
    check("row[1] = \"a\"\nx = row[0.5 * 2]", expect![[""]]);
}

#[test]
fn a_missing_file_is_pointed_out() {
    check("x = File.ReadContents(\"scores.txt\")", expect![[""]]);
}

#[test]
fn animating_with_no_pause_suggests_the_classic_speed() {
    check("ball = Shapes.AddEllipse(9, 9)\nFor x = 1 To 400\n  Shapes.Move(ball, x, 0)\nEndFor", expect![[""]]);
    check("GraphicsWindow.Show()\nFor wait = 1 To 5000\nEndFor", expect![[""]]);
}

#[test]
fn ordinary_habits_get_no_hint() {
    let program = r#"
        total = total + 1
        missing[1] = missing[2] * 2
        If done Or missing[7] Then
        EndIf
        done = "false"
        For x = 1 To 200
          Shapes.Move(Shapes.AddEllipse(9, 9), x, 0)
        EndFor
        For x = 1 To 200
          Shapes.Move("Ellipse1", x, 0)
          Program.Delay(1)
        EndFor"#;
    assert_eq!(play(program, "wait idle").messages(), "");
}
