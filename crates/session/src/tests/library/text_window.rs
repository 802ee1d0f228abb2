use super::values;
use crate::testing::{PlayedRun, play};

fn screen(run: &PlayedRun) -> Vec<String> {
    let grid = run.player.machine.world().console.grid();
    let row = |row| grid.row(row).iter().map(|cell| cell.character).collect::<String>().trim_end().to_owned();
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
