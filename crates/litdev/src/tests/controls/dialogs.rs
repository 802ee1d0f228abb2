//! Dialogs and the Wait panel.

use super::logging;
use crate::tests::testing::{folder_with, path, play, play_in};

const CONFIRM: &str = "LDDialogs.Confirm(\"Again?\", \"Over\")";

#[track_caller]
fn answer(call: &str, script: &str) -> String {
    play(&format!("TextWindow.Write({call})"), &format!("{script}\nexpect ended"))
}

/// The path that is given, from the program's folder.
#[track_caller]
fn chosen(call: &str, script: &str) -> String {
    let folder = folder_with(&[("a.txt", b""), ("b.png", b""), ("sub/c.txt", b"")]);
    let written = play_in(&folder, &format!("TextWindow.Write({call})"), script).output();
    written.replace(&*path("").to_string_lossy(), "").replace('\\', "/")
}

#[test]
fn a_question_is_answered_by_its_buttons_its_keys_or_a_script() {
    let scripts = [
        "expect text \"Again?\"\nexpect title \"Over\"\nclick \"No\"",
        "key Return",
        "key Escape",
        "dismiss",
        "reply \"yes\"",
        "key Tab\nkey Tab\nkey Space",
    ];
    assert_eq!(scripts.map(|script| answer(CONFIRM, script)), ["No", "Yes", "Cancel", "Cancel", "Yes", "No"]);
    assert_eq!(answer("FCDialogs.AskForYesNo(1)", "click \"No\""), "No");
    assert_eq!(answer("FCDialogs.AskForYesNoOrCancel(1)", "click \"Cancel\""), "Cancel");
    assert!(play_in(&folder_with(&[]), CONFIRM, "reply \"Maybe\"").error.is_some());
}

#[test]
fn a_dialog_borrows_room_and_keeps_input_from_the_window_while_other_lanes_go_on() {
    let program = "GraphicsWindow.Width = 50\nGraphicsWindow.Height = 50\nTimer.Interval = 1000\n".to_owned()
        + &logging("Timer.Tick", "GraphicsWindow.Width")
        + &logging("GraphicsWindow.MouseUp", "\"up\"")
        + &format!("TextWindow.Write({CONFIRM})");
    assert_eq!(
        play(&program, "format 2\nclick 40 40\nwait 1500\nclick \"Yes\"\nexpect size 50 50\nclick 40 40"),
        "50;Yesup;"
    );
}

#[test]
fn the_key_that_opens_a_dialog_types_nothing_in_it() {
    let program = logging("GraphicsWindow.KeyDown", "FCDialogs.AskForTextLine(\"Name?\")")
        + "FCDialogs.T_PromptDialogTitle = \"Quiz\"";
    assert_eq!(
        play(&program, "key N\nexpect text \"Quiz\"\ntype \"Ada\"\nkey Return\nkey N\nreply \"Bo\"\nkey N\nkey Escape"),
        "Ada;Bo;;"
    );
}

#[test]
fn dialogs_of_two_lanes_take_turns() {
    let program = format!(
        "Timer.Interval = 100\nTimer.Tick = Ask\nTextWindow.Write({CONFIRM})\nSub Ask\nTimer.Pause()\nTextWindow.Write(LDDialogs.Colour())\nEndSub"
    );
    assert_eq!(play(&program, "wait 200\nreply \"No\"\nreply \"Red\""), "No#FF0000");
}

#[test]
fn a_message_waits_until_it_is_closed() {
    for name in ["", "AsInformation", "AsWarning", "AsError"] {
        play(&format!("FCDialogs.ShowMessage{name}(\"Hi\")"), "expect text \"Hi\"\nclick \"OK\"\nexpect ended");
    }
}

#[test]
fn a_color_starts_black_and_comes_from_a_swatch_or_a_typed_name() {
    let typed = "click \"#000000\"\nkeydown LeftCtrl\nkey A\nkeyup LeftCtrl\ntype \"khaki\"\nkey Return";
    let scripts = ["click \"OK\"", "click \"Teal\"\nclick \"OK\"", "doubleclick \"Gold\"", typed, "click \"Cancel\""];
    assert_eq!(
        scripts.map(|script| answer("LDDialogs.Colour()", script)),
        ["#000000", "#008080", "#FFD700", "#F0E68C", ""]
    );
    assert_eq!(answer("FCDialogs.AskForColor()", "reply \"#123456\""), "#123456");
}

#[test]
fn a_font_starts_from_the_one_given() {
    let call = "LDDialogs.Font(\"1=Papyrus;2=0;3=true;4=False\")";
    assert_eq!(answer(call, "key Return"), "1=Papyrus;2=12;3=True;4=False;");
    assert_eq!(answer(call, "choose \"Verdana\"\nclick \"Italic\"\nclick \"OK\""), "1=Verdana;2=12;3=True;4=True;");
    assert_eq!(
        answer("LDDialogs.Font(\"\")", "reply \"Courier New 11.25 italic\""),
        "1=Courier New;2=11.25;3=False;4=True;"
    );
}

#[test]
fn a_calendar_gives_the_last_day_clicked_however_it_ends() {
    let call = "LDDialogs.Calendar(\"2/10/2024\")";
    assert_eq!(answer(call, "expect text \"February 2024\"\ndoubleclick \"29\""), "2/29/2024 12:00:00 AM");
    assert_eq!(answer(call, "key Next\nclick \"31\"\nkey Next\ndismiss"), "3/31/2024 12:00:00 AM");
    assert_eq!(
        answer("LDDialogs.Calendar(\"soon\")", "key Return"),
        "LDDialogs.Calendar : That is not a date.\n1/1/2020 12:00:00 AM"
    );
    assert_eq!(answer("LDDialogs.Calendar(\"\")", "reply \"5/4/2021\""), "5/4/2021 12:00:00 AM");
}

#[test]
fn opening_shows_the_filters_files_and_takes_only_one_that_is_there() {
    let call = "LDDialogs.OpenFile(\"txt\", \"e:\\\")";
    assert_eq!(
        chosen(call, "expect no text \"b.png\"\ndoubleclick \"sub/\"\nclick \"c.txt\"\nclick \"Open\""),
        "sub/c.txt"
    );
    assert_eq!(chosen(call, "reply \"z\"\nexpect text \"There is no file with that name.\"\nreply \"A\""), "a.txt");
    let pairs = "LDDialogs.OpenFile(\"Text|*.txt|Pictures|*.jpg;*.png\", \"sub\")";
    assert_eq!(
        chosen(
            pairs,
            "click \"Up\"\nclick \"Text\"\nclick \"Pictures\"\nexpect no text \"a.txt\"\ndoubleclick \"b.png\""
        ),
        "b.png"
    );
    assert_eq!(chosen("FCDialogs.AskForFile()", "expect text \"a.txt\"\ndoubleclick \"b.png\""), "b.png");
    assert_eq!(chosen("FCDialogs.AskForFile2(\".png\")", "expect no text \"a.txt\"\ndismiss"), "");
}

#[test]
fn a_file_dialog_stays_inside_the_sandbox() {
    let refusal = "expect text \"That folder is not there, or this program may not use it.\"";
    let script = format!("click \"Up\"\n{refusal}\nexpect text \"a.txt\"\nreply \"../x.txt\"\n{refusal}\ndismiss");
    assert_eq!(chosen("LDDialogs.SaveFile(\"txt\", \"..\")", &script), "");
}

#[test]
fn saving_adds_the_ending_and_asks_before_replacing() {
    assert_eq!(chosen("LDDialogs.SaveFile(\"1=txt;2=png\", \"\")", "type \"new\"\nkey Return"), "new.txt");
    let call = "FCDialogs.AskForSaveLocation2(\".txt\")";
    assert_eq!(chosen(call, "type \"a\"\nkey Return"), "");
    assert_eq!(chosen(call, "type \"a\"\nkey Return\nclick \"Save\""), "a.txt");
}

#[test]
fn a_folder_dialog_starts_where_the_last_one_ended() {
    let twice = "LDDialogs.GetFolder(\"\") + \"|\" + LDDialogs.GetFolder(\"\")";
    assert_eq!(
        chosen(twice, "expect no text \"a.txt\"\nclick \"sub/\"\nclick \"OK\"\nwait 600\nclick \"OK\""),
        "sub|sub"
    );
}

#[test]
fn the_wait_panel_returns_at_once_and_blocks_the_window_until_it_ends() {
    let program = logging("GraphicsWindow.MouseDown", "\"down\"")
        + "LDDialogs.Wait(\"Busy\", \"\")\nLDDialogs.Wait(\"Other\", \"Blue\")\nProgram.Delay(500)\nLDDialogs.EndWait()";
    let script = "expect text \"Busy\"\nexpect pixel 165 200 Red\nclick 5 5\ndismiss\nexpect text \"Busy\"\nwait 600\nexpect no text \"Busy\"\nclick 5 5";
    assert_eq!(play(&program, script), "down;");
}

#[test]
fn a_dialog_shows_while_updates_are_paused() {
    play(
        "GraphicsWindow.Show()\nLDGraphicsWindow.PauseUpdates()\nLDDialogs.Wait(\"\", \"Blue\")",
        "expect pixel 165 200 Blue",
    );
}
