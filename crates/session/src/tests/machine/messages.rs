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
        expect![[r#"
            error: A number can't be divided by zero.
             --> test.sb:8:10
              |
            8 |   each = sweets[1] / children
              |          ^^^^^^^^^^^^^^^^^^^^
              |
              = note: Here sweets[1] is 12 and children is 0.
              = note: Share was called on line 5, in Party.
              = note: Party was called on line 3, in the main program.
              = note: In Small Basic 1.0 this gave 0, and some old programs count on that.
              = note: To run one of those, use --compat 1.0.
              = fix: Run it as Small Basic 1.0 did
                     ' sbrun: compat 1.0
        "#]],
    );
}

#[test]
fn a_failure_in_a_handler_says_that_an_event_started_it() {
    let program =
        "Timer.Tick = Pop\nTimer.Interval = 10\nSub Pop\n  x = Stack.GetCount(\"s\") + Stack.PopValue(\"s\")\nEndSub";
    expect![[r#"
        error: The stack "s" is empty, so there is nothing to pop. Stack.GetCount can tell you first.
         --> test.sb:4:29
          |
        4 |   x = Stack.GetCount("s") + Stack.PopValue("s")
          |                             ^^^^^^^^^^^^^^^^^^^
          |
          = note: Pop was started by an event.
    "#]]
    .assert_eq(&play(program, "wait 20").messages());
}

#[test]
fn endless_recursion_names_the_limit() {
    check(
        "Again()\nSub Again\n  Again()\nEndSub",
        expect![[r#"
        error: Subs are calling subs 1000000 deep, which is the call depth limit. Does this one ever stop calling itself?
         --> test.sb:3:3
          |
        3 |   Again()
          |   ^^^^^^^
          |
          = note: Again was called on line 3, in Again (999999 times over).
          = note: Again was called on line 1, in the main program.
    "#]],
    );
}

#[test]
fn a_number_that_outgrows_the_largest() {
    check(
        "n = 1\nWhile \"True\"\n  n = n * 10\nEndWhile",
        expect![[r#"
            error: This number is too large. The largest is 79228162514264337593543950335.
             --> test.sb:3:7
              |
            3 |   n = n * 10
              |       ^^^^^^
              |
              = note: Here n is 10000000000000000000000000000.
        "#]],
    );
}

#[test]
fn arrays_nested_without_end_name_the_limit() {
    check(
        "a = 1\nWhile \"True\"\n  b[1] = a\n  a = b\nEndWhile",
        expect![[r#"
            error: This would put arrays inside arrays deeper than the limit of 100.
             --> test.sb:3:3
              |
            3 |   b[1] = a
              |   ^^^^^^^^
              |
              = note: Here a is an array of 1 item.
        "#]],
    );
}

#[test]
fn a_word_used_as_a_number_gets_one_hint_for_its_place() {
    check(
        "age = \"ten\"\nFor i = 1 To 3\n  months = age * 12\nEndFor",
        expect![[r#"
            hint: This needs a number, but got "ten", which counts as 0.
             --> test.sb:3:12
              |
            3 |   months = age * 12
              |            ^^^^^^^^
        "#]],
    );
}

#[test]
fn words_are_not_ordered() {
    check(
        "If \"apple\" < \"pear\" Then\nEndIf",
        expect![[r#"
        hint: This needs a number, but got "apple", which counts as 0.
         --> test.sb:1:4
          |
        1 | If "apple" < "pear" Then
          |    ^^^^^^^^^^^^^^^^
    "#]],
    );
}

#[test]
fn one_is_not_true() {
    check(
        "alive = 1\nWhile alive\nEndWhile",
        expect![[r#"
        hint: This needs "True" or "False", but got 1, which counts as false.
         --> test.sb:2:1
          |
        2 | While alive
          | ^^^^^^^^^^^
    "#]],
    );
}

#[test]
fn a_whole_number_with_decimals_is_another_key() {
    check(
        "row[1] = \"a\"\nx = row[0.5 * 2]",
        expect![[r#"
        hint: The index here is 1.0, and an array keeps 1.0 apart from 1. Math.Round would make it 1.
         --> test.sb:2:5
          |
        2 | x = row[0.5 * 2]
          |     ^^^^^^^^^^^^
    "#]],
    );
}

#[test]
fn a_missing_file_is_pointed_out() {
    check(
        "x = File.ReadContents(\"scores.txt\")",
        expect![[r#"
        hint: There is no file called "scores.txt", so this gives an empty text.
         --> test.sb:1:5
          |
        1 | x = File.ReadContents("scores.txt")
          |     ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
    "#]],
    );
}

#[test]
fn animating_with_no_pause_suggests_the_classic_speed() {
    check(
        "ball = Shapes.AddEllipse(9, 9)\nFor x = 1 To 400\n  Shapes.Move(ball, x, 0)\nEndFor",
        expect![[r#"
            hint: This animates with no Program.Delay, so it may be too fast to see. To get the original's pace, press Classic speed in the studio, or run it with --speed classic.
             --> test.sb:3:3
              |
            3 |   Shapes.Move(ball, x, 0)
              |   ^^^^^^^^^^^^^^^^^^^^^^^
        "#]],
    );
    check(
        "GraphicsWindow.Show()\nFor wait = 1 To 5000\nEndFor",
        expect![[r#"
            hint: This empty loop is meant to waste time, but here it takes almost none. To get the original's pace, press Classic speed in the studio, or run it with --speed classic.
             --> test.sb:2:1
              |
            2 | For wait = 1 To 5000
              | ^^^^^^^^^^^^^^^^^^^^
        "#]],
    );
}

#[test]
fn a_place_that_was_warned_about_gets_no_hint_too() {
    let messages = play("GraphicsWindow.BrushColor = \"Grey\"", "").messages();
    assert!(messages.starts_with("warning:") && !messages.contains("hint:"), "{messages}");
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

#[test]
fn a_sound_in_another_format_is_named_and_not_waited_for() {
    let files = crate::testing::folder_with(&[("a.mid", b"MThd")]);
    let played = crate::testing::play_in(&files, "Sound.PlayAndWait(\"a.mid\")", "wait idle");
    assert!(played.messages().contains("a.mid, because it is in the MIDI format"));
    assert_eq!(played.player.machine.now().as_millis(), 200);
}

#[test]
fn keys_past_the_limit_of_waiting_events_get_a_notice() {
    let program = "GraphicsWindow.KeyDown = Stuck\nSub Stuck\nProgram.Delay(999999)\nEndSub";
    let typing = |count| crate::testing::play(program, &format!("type \"{}\"", "a".repeat(count))).messages();
    assert_eq!(typing(33_000), "");
    assert!(typing(34_000).starts_with("notice: 100000 events are waiting"), "{}", typing(34_000));
}
