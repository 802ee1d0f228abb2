//! Work is never lost.

use super::*;
use crate::FileChoice;

#[test]
fn typing_is_autosaved_and_comes_back_after_a_kill() {
    let computer = Computer::new();
    let mut pupil = computer.start();
    pupil.type_keys("x = 1");
    pupil.wait(1.5);
    // A killed studio leaves its files just as they are, with no lock on them.
    let after_kill = Computer::new();
    for file in computer.0.files.files_in(&computer.0.files.state_folder().unwrap()) {
        after_kill.0.files.write_if_missing(&file, &computer.0.files.read(&file).unwrap()).unwrap();
    }
    let recovered = after_kill.start();
    assert_eq!(recovered.text(), "x = 1");
    assert!(recovered.sees("brought your work back") && recovered.studio().document().is_unsaved());
    assert_eq!(computer.start().text(), "", "a second studio leaves the first one's work alone");
}

#[test]
fn closing_asks_about_unsaved_work() {
    let computer = Computer::new();
    let mut pupil = computer.start();
    pupil.type_keys("x = 1");
    pupil.close_window();
    pupil.click("Cancel");
    assert!(!pupil.studio().has_quit);
    pupil.close_window();
    pupil.click("Save it");
    pupil.type_keys("first\n");
    assert_eq!(computer.read("first.sb"), "x = 1");
    assert!(pupil.studio().has_quit);
}

#[test]
fn thrown_away_changes_stay_away() {
    let computer = Computer::new();
    let mut pupil = computer.edit("x = 1");
    pupil.type_keys("' ");
    pupil.wait(1.5);
    pupil.press_with(CONTROL, Key::W);
    pupil.click("Throw my changes away");
    drop(pupil);
    assert_eq!(computer.open("game.sb").text(), "x = 1");
}

#[test]
fn a_change_on_disk_is_noticed_and_never_replaced_unasked() {
    let computer = Computer::new();
    let mut pupil = computer.edit("x = 1");
    pupil.type_keys("' ");
    computer.write("game.sb", "x = 222");
    pupil.click("Save");
    assert!(pupil.sees("Saving would replace those changes"));
    pupil.click("Cancel");
    assert_eq!(computer.read("game.sb"), "x = 222");
    pupil.click("Load the new one");
    assert_eq!(pupil.text(), "x = 222");
    pupil.press_with(CONTROL, Key::Z);
    assert_eq!(pupil.text(), "' x = 1");

    computer.write("game.sb", "x = 33333");
    pupil.wait_for("Something else has changed game.sb");
    pupil.click("Keep mine");
    pupil.click("Save");
    assert_eq!(computer.read("game.sb"), "' x = 1");
}

#[test]
fn a_failed_save_says_why_and_offers_another_place() {
    let computer = Computer::new();
    computer.write("stick/game.sb", "x = 1");
    computer.write("taken.sb", "precious");
    let mut pupil = computer.open("stick/game.sb");
    computer.0.files.remove_folder(&computer.path("stick")).unwrap();
    pupil.click("Save");
    assert!(pupil.sees("I couldn't save game.sb. That file or folder is not there."));
    pupil.click("Save somewhere else");
    pupil.type_keys("taken\n");
    pupil.click("Choose another name");
    pupil.click("Save it");
    assert_eq!([computer.read("game.sb"), computer.read("taken.sb")], ["x = 1", "precious"]);
    pupil.type_keys("'");
    assert_eq!(pupil.text(), "'x = 1", "typing goes on after a dialog");
}

#[test]
fn an_example_takes_its_pictures_along_when_saved_or_handed_in() {
    let computer = Computer::new();
    let mut pupil = computer.start();
    pupil.click("Memory");
    pupil.pick("Hand in");
    pupil.type_keys("Ada\n");
    pupil.click("Save it");
    pupil.click("Save");
    pupil.click("Save it");
    assert!(computer.0.files.is_file(&computer.path("Memory/cat.png")));

    let mut teacher = computer.open("Ada - Memory.zip");
    assert_eq!(teacher.text(), pupil.text());
    let program = teacher.studio_mut().program_path().unwrap();
    assert!(
        !program.starts_with(computer.path("")) && computer.0.files.is_file(&program.with_file_name("Memory/cat.png"))
    );
}

#[test]
fn the_systems_dialog_is_used_and_our_own_takes_over_if_it_fails() {
    let computer = Computer::new();
    let mut pupil = computer.start();
    pupil.type_keys("x = 1");
    computer.0.next_choice.set(Some(FileChoice::Cancelled));
    pupil.click("Save");
    assert!(pupil.studio().dialog.is_none() && pupil.studio().document().is_unsaved());
    computer.0.next_choice.set(Some(FileChoice::Chosen(computer.path("first"))));
    pupil.click("Save");
    assert_eq!(computer.read("first.sb"), "x = 1");
    computer.0.next_choice.set(Some(FileChoice::Unavailable));
    pupil.press_with(CONTROL | Modifiers::SHIFT, Key::S);
    pupil.type_keys("second\n");
    assert_eq!(computer.read("second.sb"), "x = 1");
}

#[test]
fn a_draft_that_was_cut_short_is_put_aside_with_a_message() {
    let computer = Computer::new();
    let drafts = computer.0.files.state_folder().unwrap_or_else(|| computer.path(".sbrun")).join("studio/drafts");
    computer.0.files.write_if_missing(&drafts.join("studio-1.json"), br#"{"format": 1, "programs": [{"na"#).unwrap();
    assert!(computer.start().sees("studio-1.json, is damaged"));
    assert!(computer.0.files.is_file(&drafts.join("studio-1.damaged")));
}
