//! Files that are not plain UTF-8.

use super::*;

/// "Привет, как дела у тебя сегодня" in Windows-1251.
const CYRILLIC: &[u8] =
    b"' \xCF\xF0\xE8\xE2\xE5\xF2, \xEA\xE0\xEA \xE4\xE5\xEB\xE0 \xF3 \xF2\xE5\xE1\xFF \xF1\xE5\xE3\xEE\xE4\xED\xFF\n";
const DAMAGED: &[u8] = b"\xEF\xBB\xBF' caf\xC3\xA9 \xFF\n";

fn open_with(computer: &Computer, bytes: &[u8], typed: &str) -> Pupil {
    computer.write("old.sb", bytes);
    let mut pupil = computer.open("old.sb");
    pupil.type_keys(typed);
    pupil
}

#[test]
fn a_file_keeps_its_encoding_and_line_ends() {
    let files: [(&[u8], &str, &[u8]); 3] = [
        (b"' caf\xE9\r\n", "' é\n", b"' \xE9\r\n' caf\xE9\r\n"),
        (b"\xFF\xFE'\0", "'я\n", b"\xFF\xFE'\0\x4F\x04\n\0'\0"),
        (CYRILLIC, "' да\n", &[b"' \xE4\xE0\n", CYRILLIC].concat()),
    ];
    for (before, typed, after) in files {
        let computer = Computer::new();
        open_with(&computer, before, typed).click("Save");
        assert_eq!(computer.bytes("old.sb"), after);
    }
}

#[test]
fn a_guessed_encoding_is_named() {
    let pupil = open_with(&Computer::new(), CYRILLIC, "");
    assert!(pupil.text().contains("Привет") && pupil.sees("windows-1251"));
}

#[test]
fn what_the_file_cannot_hold_is_never_written_back_unasked() {
    for (bytes, typed) in [(DAMAGED, "' x\n"), (CYRILLIC, "' é\n")] {
        let computer = Computer::new();
        let mut pupil = open_with(&computer, bytes, typed);
        let text = pupil.text().to_owned();
        pupil.wait(1.5);
        drop(pupil);

        let mut pupil = computer.start();
        pupil.click("Save");
        pupil.click("Cancel");
        pupil.press_with(CONTROL | Modifiers::SHIFT, Key::S);
        pupil.click("Save it");
        pupil.click("Replace it");
        pupil.click("Save under another name");
        pupil.type_keys("copy\n");
        assert_eq!((computer.bytes("old.sb"), computer.read("copy.sb")), (bytes.to_vec(), text));
    }
}

#[test]
fn a_damaged_file_is_replaced_when_the_user_says_so_and_then_saves_as_any_other() {
    let computer = Computer::new();
    let mut pupil = open_with(&computer, DAMAGED, "");
    pupil.click("Save");
    assert!(pupil.sees("writing it again would lose them"));
    pupil.click("Replace it");
    pupil.type_keys("'");
    pupil.click("Save");
    assert_eq!(computer.read("old.sb"), "'' café \u{FFFD}\n");
}

#[test]
fn a_teacher_is_told_which_lesson_file_had_its_encoding_guessed() {
    let computer = Computer::new();
    computer.write("club/one/lesson.md", "# One");
    computer.write("club/one/start.sb", CYRILLIC);
    computer.write("club/one/check.replay", "expect ended");
    let mut teacher = computer.open("club");
    assert!(teacher.sees("start.sb") && teacher.sees("windows-1251"));
    teacher.click("14.  One");
    assert!(teacher.text().contains("Привет"));
}
