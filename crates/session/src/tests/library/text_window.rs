use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};

use super::values;
use crate::testing::{PlayedRun, play};

fn screen(run: &PlayedRun) -> Vec<String> {
    let grid = run.player.machine.world().console.grid();
    let row = |row| grid.whole_row(row).text();
    (0..=grid.cursor().row).map(row).collect()
}

#[test]
fn the_cursor_moves_wraps_and_goes_home_on_clear() {
    let program = "TextWindow.Write(\"gone\")\nTextWindow.Clear()\nTextWindow.CursorTop = 1.9\nTextWindow.CursorLeft = 78\n\
        TextWindow.Write(\"abc\")\nTextWindow.Write(TextWindow.CursorLeft + \"/\" + TextWindow.CursorTop)";
    assert_eq!(screen(&play(program, "")), [String::new(), format!("{:78}ab", ""), "c1/2".to_owned()]);
}

#[test]
fn a_cursor_outside_the_window_is_an_error() {
    assert!(play("TextWindow.CursorLeft = -1", "").messages().contains("can't go to column -1"));
    assert!(play("TextWindow.CursorLeft = 120", "").messages().contains("can't go to column 120"));
    assert!(play("TextWindow.CursorTop = 9001", "").messages().contains("can't go to row 9001"));
}

#[test]
fn colors_take_names_or_numbers_and_ignore_the_rest() {
    let set = "TextWindow.ForegroundColor = \"darkred\"\nTextWindow.ForegroundColor = \"Orange\"\nTextWindow.BackgroundColor = 14";
    assert_eq!(values(set, &["TextWindow.ForegroundColor", "TextWindow.BackgroundColor"]), ["DarkRed", "Yellow"]);
    assert_eq!(values("", &["TextWindow.ForegroundColor", "TextWindow.BackgroundColor"]), ["Gray", "Black"]);
}

#[test]
fn title_and_place_read_back() {
    let set = "TextWindow.Title = \"Quiz\"\nTextWindow.Left = 30\nTextWindow.Top = 40";
    assert_eq!(values(set, &["TextWindow.Title", "TextWindow.Left", "TextWindow.Top"]), ["Quiz", "30", "40"]);
}

#[test]
fn each_pause_and_key_uses_up_one_line() {
    let program = "TextWindow.PauseIfVisible()\nTextWindow.Show()\nTextWindow.PauseIfVisible()\nTextWindow.Hide()\n\
        TextWindow.PauseIfVisible()\nTextWindow.Pause()\nTextWindow.PauseWithoutMessage()\nTextWindow.Write(TextWindow.ReadKey())";
    let written = play(program, "enter \"\"\nenter \"\"\nenter \"\"\nenter \"yes\"\nexpect ended").output();
    assert_eq!(written, "Press any key to continue...\nPress any key to continue...\ny");
}

#[test]
fn a_line_can_be_edited_and_its_echo_is_not_output() {
    let typed =
        |text: &str| text.chars().map(|typed| format!("console character {}\n", u32::from(typed))).collect::<String>();
    let script = format!(
        "{}console left\nconsole backspace\n{}console home\nconsole delete\nconsole enter",
        typed("xcut"),
        typed("a")
    );
    let run = play("TextWindow.Write(\"> \")\nTextWindow.Write(TextWindow.Read() + \"!\")", &script);
    assert_eq!(run.output(), "> cat!");
    assert_eq!(screen(&run), ["> cat", "cat!"]);
}

#[test]
fn wide_characters_take_two_columns_and_marks_none() {
    for (text, columns) in [
        ("山川", 4),
        ("한ｶﾞ", 4),
        ("e\u{301}", 1),
        ("ที่นี่", 2),
        ("שָׁלוֹם", 4),
        ("🐢", 2),
        ("👍🏽", 2),
        ("👨‍👩‍👧", 2),
        ("🇯🇵", 2),
        ("♥─", 2),
    ] {
        let run = play(&format!("TextWindow.Write(\"{text}\")\nTextWindow.Write(TextWindow.CursorLeft)"), "");
        assert_eq!(screen(&run), [format!("{text}{columns}")]);
    }
}

#[test]
fn a_wide_character_is_never_cut_in_two() {
    let at = |column: u32, text: &str| format!("TextWindow.CursorLeft = {column}\nTextWindow.Write(\"{text}\")\n");
    assert_eq!(screen(&play(&at(77, "山川"), "")), [format!("{:77}山", ""), "川".to_owned()]);
    assert_eq!(screen(&play(&at(79, "e\u{301}x"), "")), [format!("{:79}e\u{301}", ""), "x".to_owned()]);
    assert_eq!(screen(&play(&[at(0, "山川海e\u{301}"), at(1, "ab"), at(6, "c")].concat(), "")), [" ab 海c"]);
}

fn keys(keys: &[&str]) -> String {
    let key = |key: &&str| match *key {
        "left" | "right" | "home" | "end" | "backspace" | "delete" | "enter" => format!("console {key}\n"),
        text => text.chars().map(|typed| format!("console character {}\n", u32::from(typed))).collect(),
    };
    keys.iter().map(key).collect()
}

#[test]
fn a_line_is_edited_by_grapheme() {
    let script = keys(&["山ที่👍🏽川", "left", "backspace", "left", "a", "delete", "enter"]);
    let run = play("TextWindow.Write(TextWindow.Read() + \"!\")", &script);
    assert_eq!(screen(&run), ["山a川", "山a川!"]);
}

proptest! {
    #![proptest_config(Config { cases: 60, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn an_edited_line_looks_as_if_it_had_been_written_at_once(
        start in 70..80,
        typed in vec(select(&["a", "山", "川海", "ที่", "e\u{301}", "👨‍👩‍👧", "ש", "left", "left", "right", "home", "end", "backspace", "delete"][..]), 0..25),
    ) {
        let indent = format!("TextWindow.CursorLeft = {start}\n");
        let program = format!("{indent}a = TextWindow.Read()\nTextWindow.CursorTop = 5\n{indent}TextWindow.Write(a)");
        let run = play(&program, &(keys(&typed) + "console enter"));
        let grid = run.player.machine.world().console.grid();
        for row in 0..4 {
            prop_assert_eq!(grid.whole_row(row).text(), grid.whole_row(row + 5).text());
        }
    }
}

#[test]
fn the_closing_pause_waits_for_a_key() {
    let run = play("TextWindow.WriteLine(\"Hi\")", "closing-pause\nexpect ended");
    assert!(run.error.is_some());
    assert_eq!(screen(&run), ["Hi", "Press any key to continue...", ""]);
    assert_eq!(play("TextWindow.WriteLine(\"Hi\")", "closing-pause\nconsole other\nexpect ended").output(), "Hi\n");
}

#[test]
fn read_number_gives_a_number_and_zero_for_an_empty_line() {
    let program = "TextWindow.Write(TextWindow.ReadNumber() * 2 + \"|\" + TextWindow.ReadNumber())";
    assert_eq!(play(program, "enter \"-1.5\"\nenter \"\"").output(), "-3.0|0");
}
