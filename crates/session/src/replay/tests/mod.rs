mod format_two;

use expect_test::expect;
use proptest::prelude::*;

use super::*;
use crate::files::FileTree;
use crate::task::Task;
use crate::testing::{finish_in_slices, folder_with, path, play, play_in, replay_in, seeded, worded};

/// Every line of format 1. People keep scripts, so this must be read the same way in every release.
const FORMAT_ONE: &str = r#"format 1
program "../Game.sb"
seed 7
clock 2024-02-29T08:15:00.250
pace 100 10000
arguments "a" "b c"
closing-pause
random 1 2
click 1 -2
click "Say \"hi\"\n\\"
move 3 4
mousedown left
mouseup right
wheel -1
key Space
keydown A
keyup D1
type "é"
character 233
paste "text"
enter "line\r"
console character 97
console enter
console closed
dismiss
resize 300 200
moved 10 20 1 30
desktop 1920 1080
pointer 5 6 left
wait 16
wait idle
screenshot "a.png"
explain "Try again."
expect text "T"
expect no text "T"
expect title "T"
expect pixel 1 2 #0000FF
expect screen "a.png"
expect output "T"
expect no output "T"
expect sound "Chime"
expect ended
answer done
answer text "T"
answer list "a" "b"
answer bytes "AQID"
answer milliseconds 300
answer missing
answer failed "T"
answer pending
at 12 3400
at 12 3400 mousedown middle
close
"#;

#[test]
fn format_one_is_read_and_written_back_unchanged() {
    assert_eq!(Script::read(FORMAT_ONE).unwrap().to_string(), FORMAT_ONE);
}

#[test]
fn scripts_may_be_typed_loosely() {
    let loose = "\u{feff}# start\r\n\tCLICK\u{a0}“Go # on” # why\rexpect pixel 1 2 blue#x\n\nexpect pixel 1 2 #00F # y";
    let tidy = "format 1\nseed 1\nclick \"Go # on\"\nexpect pixel 1 2 #0000FF\nexpect pixel 1 2 #0000FF\n";
    assert_eq!(Script::read(loose).unwrap().to_string(), tidy);
}

#[test]
fn a_malformed_line_is_named_with_its_cause() {
    let scripts = [
        "clik 1 2",
        "\nclick 1",
        "click Start",
        "wait -1",
        "key Enter",
        "type \"a",
        "close now",
        "expect pixel 1 2 Bleu",
        "key A\nseed 2",
        "format 3",
    ];
    let messages = scripts
        .map(|script| Script::read(script).unwrap_err())
        .map(|error| format!("{}: {}\n", error.line, worded(&error.problem)));
    expect![[r#"
        1: I don't know the command clik. Did you mean click?
        2: I expected a whole number here, but the line ends.
        1: I expected a whole number, or a caption in double quotes here, but found Start.
        1: I expected a number of milliseconds, or the word idle here, but found -1.
        1: I expected a key as GraphicsWindow.LastKey names it, such as A, D1, Space or Return here, but found Enter.
        1: This text needs a " at its end.
        1: I expected the end of the line here, but found now.
        1: I expected a color's name or #RRGGBB here, but found Bleu.
        2: seed must come before any input.
        1: This script is in format 3, so it needs a newer sbrun.
    "#]]
    .assert_eq(&messages.concat());
}

#[test]
fn a_failed_expectation_says_what_was_there() {
    let program =
        "Shapes.AddText(\"Hi\")\nTextWindow.Write(\"one two\")\nSound.PlayClick()\nx = Math.GetRandomNumber(6)";
    let scripts = [
        "expect text \"H\"",
        "expect no text \"Hi\"",
        "expect title \"T\"",
        "expect pixel 99 99 Red",
        "expect pixel 999 9 Red",
        "expect output \"one\"\nexpect output \"one\"",
        "expect sound \"Chime\"",
        "expect sound \"Click\"\nexpect sound \"Click\"",
        "expect ended",
        "click \"Go\"",
        "random 7",
    ];
    expect![[r#"
        line 1: I expected the text "H", but the window shows "Hi".
        line 1: I expected not to see the text "Hi", but it is showing.
        line 1: I expected the title "T", but it is "Small Basic Graphics Window".
        line 1: I expected the pixel at 99, 99 to be #FF0000, but it is #FFFFFF.
        line 1: I expected the pixel at 999, 9 to be #FF0000, but the window is only 624 by 441.
        line 2: I expected the output "one", but it wrote " two".
        line 1: I expected the sound "Chime", but it asked for "Click".
        line 2: I expected the sound "Click", but it asked for none.
        line 1: I expected the program to have ended, but it is still running.
        line 1: I expected a button "Go" to click, but the window shows "Hi".
        line 1: The script chose 7 as the next random number, but the program asked for one from 1 to 6.
    "#]]
    .assert_eq(&scripts.map(|script| play(program, script).messages()).concat());
}

#[test]
fn a_wrong_screen_leaves_the_picture_and_the_difference() {
    let folder = folder_with(&[]);
    let square = |x| format!("GraphicsWindow.FillRectangle({x}, 0, 2, 2)");
    assert_eq!(play_in(&folder, &square(0), "screenshot \"a.png\"\nexpect screen \"a.png\"").messages(), "");
    assert!(play_in(&folder, &square(1), "expect screen \"a.png\"").messages().contains("4 pixels differ"));
    assert!(["a.actual.png", "a.difference.png"].iter().all(|name| folder.exists(&path(name))));
}

#[test]
fn only_wait_skips_ahead_and_a_busy_program_gets_a_second_for_each_input() {
    let milliseconds = |program, script| play(program, script).player.machine.now().as_millis();
    let (sleepy, busy) = ("GraphicsWindow.Show()\nProgram.Delay(5000)", "GraphicsWindow.Show()\nWhile 1 = 1\nEndWhile");
    assert_eq!(
        [milliseconds(sleepy, "click 1 1"), milliseconds(sleepy, "wait 70"), milliseconds(sleepy, "wait idle")],
        [0, 70, 5000]
    );
    assert_eq!(
        [milliseconds(busy, ""), milliseconds(busy, "click 1 1"), milliseconds(busy, "wait 70\nenter \"a\"")],
        [1000, 2000, 1070]
    );
}

#[test]
fn waiting_for_a_game_loop_to_idle_gives_up() {
    assert!(play("While 1 = 1\nProgram.Delay(60000)\nEndWhile", "wait idle").messages().contains("still going"));
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn any_text_survives_being_written_in_a_script(text in "[\"\\\\#“”nr \r\n\t\0é\u{2028}]{0,12}") {
        let script = Script::new(None, &Default::default(), vec![ScriptCommand::Type(Template::of_text(&text))]);
        let read = Script::read(&script.to_string()).unwrap();
        prop_assert_eq!(&read.lines[0].command, &script.lines[0].command);
    }
}

/// It is busy, sleeps, reads and draws at once, and what it writes tells exactly when each part ran.
const RESTLESS: &str = r#"
Timer.Interval = 15
Timer.Tick = Tick
GraphicsWindow.MouseDown = Spin
For round = 1 To 12
  For i = 1 To 60
    GraphicsWindow.SetPixel(i, round, "Red")
  EndFor
  TextWindow.Write(Clock.Millisecond + ":" + ticks + ":" + spins + " ")
  Program.Delay(Math.GetRandomNumber(20))
EndFor
TextWindow.Write(TextWindow.Read())
Sub Tick
  ticks = ticks + 1
EndSub
Sub Spin
  For j = 1 To 1500
    spins = spins + ticks
  EndFor
EndSub
"#;

fn script_line() -> impl Strategy<Value = String> {
    let fixed = ["click 5 5", "key A", "enter \"x\"", "wait idle", "random 3", "expect no text \"a\"", "expect ended"];
    prop_oneof![
        prop::sample::select(fixed.to_vec()).prop_map(String::from),
        (0..40).prop_map(|milliseconds| format!("wait {milliseconds}")),
        (0..3000, 0..90_000_000).prop_map(|(steps, time)| format!("at {steps} {time} mousedown left")),
    ]
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn slicing_changes_no_replay(
        pace in prop::sample::select(vec!["1000 100000", "2000 400000", "100 10000"]),
        lines in prop::collection::vec(script_line(), 0..8),
        budgets in prop::collection::vec(1..400_u64, 1..8),
    ) {
        let script = format!("pace {pace}\n{}", lines.join("\n"));
        let [mut whole, mut sliced] = [(); 2].map(|()| replay_in(&folder_with(&[]), RESTLESS, &script).0);
        let (played, slices) = finish_in_slices(&mut sliced, &budgets);
        prop_assert_eq!(format!("{played:?}"), format!("{:?}", whole.finish()));
        let state = |Replay { player, .. }: &Replay| (player.machine.steps(), player.machine.now(), player.host.output().to_owned());
        prop_assert_eq!(state(&sliced), state(&whole));
        prop_assert!(slices as u64 >= sliced.player.machine.steps() / 400);
    }
}

#[test]
fn the_commands_for_controls_and_dialogs_read_back_the_same() {
    let text = r#"format 1
seed 1
rightclick 1 2
rightclick "Ball"
doubleclick 3 4
doubleclick "a.txt"
choose "Dog"
slide 2 12.5
reply "Yes"
at 5 6 reply "No"
"#;
    assert_eq!(Script::read(text).unwrap().to_string(), text);
    assert!(Script::read("slide 1 NaN").is_err());
}
