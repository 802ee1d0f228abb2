//! Text boxes: standard, for passwords, and rich.

use super::{logging, on_f1};
use crate::tests::testing::{folder_with, pixels, pixels_after, play, play_in, values};

const RICH: &str = "box = LDControls.AddRichTextBox(200, 100)\n";

#[test]
fn a_password_box_shows_dots_and_takes_only_so_many() {
    let program = "LDFocus.SetFocus(LDControls.AddPasswordBox(150, 24, 5))\n".to_owned()
        + &logging("LDControls.PasswordEntered", "LDControls.LastPasswordBox; LDControls.LastPassword")
        + &on_f1("LDControls.LastPassword");
    let script =
        "type \"señores\"\nexpect text \"●●●●●\"\nkey F1\nkey Left\nkey Left\nkey Back\ntype \"nn\"\nkey Return";
    assert_eq!(play(&program, script), "señor;Control1,senor;");
}

#[test]
fn a_program_places_the_caret_of_a_text_box_and_locks_it() {
    let program = "t = Controls.AddTextBox(0, 0)\nControls.SetTextBoxText(t, \"héllo\")\nLDControls.SetCursorPosition(t, 2.9)\nLDFocus.SetFocus(t)\n";
    play(&format!("{program}LDControls.TextBoxTab(t, \"True\")"), "type \"-\"\nkey Tab\nexpect text \"hé-\tllo\"");
    play(&format!("{program}LDControls.TextBoxReadOnly(t, \"True\")"), "type \"-\"\nkey Back\nexpect text \"héllo\"");
}

#[test]
fn each_text_is_a_paragraph_and_the_handler_runs_before_the_call_returns() {
    let program = format!("{RICH}{}", logging("LDControls.RichTextBoxTextTyped", "LDControls.LastRichTextBox"))
        + "LDControls.RichTextBoxSetText(box, \"old\", \"True\")\nLDControls.RichTextBoxSetText(box, \"a\", \"False\")
        LDControls.RichTextBoxSetText(box, \"\", \"True\")\n";
    assert_eq!(values(&program, "LDControls.RichTextBoxGetText(box)"), "Control1;".repeat(3) + "a\r\n\r\n");
    assert_eq!(
        values(&(program + "LDControls.RichTextBoxClear(box)"), "LDControls.RichTextBoxGetText(box)"),
        "Control1;".repeat(4)
    );
}

#[test]
fn rich_text_wraps_and_is_edited_by_the_lines_that_show() {
    let program = format!(
        "{RICH}LDControls.RichTextBoxSetText(box, \"aaaaaaaaaaaaaaaa bbbbbbbbbbbbbbbb\", \"False\")\n{}",
        on_f1("LDControls.RichTextBoxGetText(box)")
    );
    let script = "click 2 5\nkey End\ntype \"1\"\nkey Down\nkey Home\ntype \"2\"\nkey Return\nkey F1\nrightclick 9 9\nclick \"Select All\"
        rightclick 9 9\nclick \"Cut\"\nkey F1";
    assert_eq!(play(&program, script), "aaaaaaaaaaaaaaaa1 2\r\nbbbbbbbbbbbbbbbb\r\n;\r\n;");
}

#[test]
fn adding_text_does_not_scroll_until_the_program_says_so() {
    let program =
        format!("{RICH}For i = 1 To 50\nLDControls.RichTextBoxSetText(box, \"Line \" + i, \"True\")\nEndFor\n");
    play(&program, "expect text \"Line 1\"\nexpect no text \"Line 50\"");
    play(&(program + "LDControls.SetCursorToEnd(box)"), "expect text \"Line 50\"\nexpect no text \"Line 1\"");
}

#[test]
fn the_font_settings_read_back_and_do_nothing_until_they_are_applied() {
    let all = ["Family", "Size", "Bold", "Italic", "Foreground", "Background"]
        .map(|name| format!("LDControls.RichTextBoxFont{name}"));
    assert_eq!(values("", &all.join("; ")), "Segoe UI|12|False|False|Black|White");
    let set: String = all
        .iter()
        .zip(["Arial", "40", "true", "true", "red", "Lime"])
        .map(|(name, value)| format!("{name} = \"{value}\"\n"))
        .collect();
    assert_eq!(values(&set, &all.join("; ")), "Arial|40|True|True|red|Lime");
    let program = format!("{RICH}{set}LDControls.RichTextBoxSetText(box, \"█\", \"False\")\n");
    assert_eq!(pixels(&program, "20 30; 150 80"), "#FFFFFF #FFFFFF");
    assert_eq!(pixels(&(program.clone() + "LDControls.RichTextBoxDefault(box)"), "20 30; 150 80"), "#FF0000 #00FF00");
    let selecting = program + "LDControls.RichTextBoxSelection(box)\nLDFocus.SetFocus(box)";
    assert_eq!(pixels_after(&selecting, "type \"   \"", "15 30; 150 80"), "#00FF00 #FFFFFF");
}

#[test]
fn saved_text_loads_again_with_its_styles() {
    let folder = folder_with(&[]);
    let program = format!("{RICH}LDControls.RichTextBoxFontForeground = \"Red\"\nLDControls.RichTextBoxFontSize = 40\nLDControls.RichTextBoxDefault(box)
        LDControls.RichTextBoxSetText(box, \"█{{é}}\\😀\", \"False\")\nLDControls.RichTextBoxSetText(box, \"two\", \"True\")
        LDControls.RichTextBoxSave(box, \"a.rtf\")\n{RICH}LDControls.RichTextBoxLoad(box, \"a.rtf\", \"False\")
        TextWindow.Write(LDControls.RichTextBoxGetText(box))");
    assert_eq!(play_in(&folder, &program, "expect pixel 20 30 Red").output(), "█{é}\\😀\r\ntwo\r\n");
}

#[test]
fn other_programs_rtf_and_plain_text_load_and_a_missing_file_is_an_error() {
    let rtf = r"{\rtf1\ansi\ansicpg1252{\fonttbl{\f0\fnil\fcharset204 Arial;}}{\*\generator X;}{\pict 00ff}\pard caf\'e9 {\f0 \'e4\'e0}\tab\u8364?\par}";
    let folder = folder_with(&[("a.rtf", rtf.as_bytes()), ("b.txt", b"plain\r\n")]);
    let loads =
        ["a.rtf", "b.txt", "c"].map(|name| format!("LDControls.RichTextBoxLoad(box, \"{name}\", \"True\")\n")).concat();
    let program = format!("{RICH}{loads}TextWindow.Write(LDControls.RichTextBoxGetText(box))");
    assert_eq!(
        play_in(&folder, &program, "").output(),
        "LDControls.RichTextBoxLoad : File not found : c\ncafé да\t€\r\nplain\r\n"
    );
}
