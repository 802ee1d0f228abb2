//! The studio opens where it was left.

use super::*;
use crate::Side;

#[test]
fn tabs_caret_side_and_speed_come_back_after_a_close_or_a_kill() {
    for closes in [true, false] {
        let computer = Computer::new();
        let mut pupil = computer.edit("x = 1\ny = 2");
        pupil.press(Key::ArrowDown);
        pupil.click("Lessons");
        pupil.click("1.  Say hello");
        for label in ["game.sb", "Classic speed", "Reference"] {
            pupil.click(label);
        }
        if closes {
            pupil.close_window();
        }
        drop(pupil);
        let pupil = computer.start();
        let studio = pupil.studio();
        assert_eq!(pupil.tabs(), ["game.sb", "Lesson 1.sb"]);
        assert_eq!((studio.current, studio.document().buffer.caret_line(), studio.side), (0, 1, Side::Reference));
        assert!(studio.options.conditions.is_classic && studio.documents[1].lesson().is_some());
        assert_eq!(pupil.sees("did not close properly"), !closes);
    }
}

#[test]
fn what_was_thrown_away_or_deleted_stays_away_and_what_has_changed_is_shown_as_it_is() {
    let computer = Computer::new();
    let mut pupil = computer.edit("x = 1");
    computer.write("gone.sb", "y = 1");
    pupil.studio_mut().open(&computer.path("gone.sb"));
    pupil.click("New");
    pupil.type_keys("z = 1");
    pupil.close_window();
    pupil.click("Throw my changes away");
    assert!(pupil.studio().has_quit);
    drop(pupil);
    computer.write("game.sb", "x = 222");
    computer.0.files.remove_file(&computer.path("gone.sb")).unwrap();
    let pupil = computer.start();
    assert_eq!((pupil.tabs(), pupil.text()), (vec!["game.sb"], "x = 222"));
    assert!(!pupil.studio().document().is_unsaved() && !pupil.sees("Something else has changed"));
}

#[test]
fn two_studios_that_had_one_file_open_give_it_one_tab() {
    let computer = Computer::new();
    let (mut first, mut second) = (computer.edit("x = 1"), computer.open("game.sb"));
    first.close_window();
    second.type_keys("' ");
    second.click("Save");
    second.close_window();
    drop((first, second));
    let pupil = computer.start();
    assert_eq!((pupil.tabs(), pupil.text()), (vec!["game.sb"], "' x = 1"));
}

#[test]
fn lessons_share_one_tab_and_keep_their_programs() {
    let computer = Computer::new();
    let mut pupil = computer.edit("x = 1");
    pupil.studio_mut().open_lesson(0);
    pupil.settle();
    pupil.type_keys("' mine");
    for number in [1, 2, 0] {
        pupil.studio_mut().open_lesson(number);
    }
    assert_eq!(pupil.tabs(), ["game.sb", "Lesson 1.sb"]);
    assert!(pupil.text().ends_with("' mine"));
}

#[test]
fn the_tab_in_use_is_scrolled_into_view() {
    let computer = Computer::new();
    let mut pupil = computer.edit("x = 1");
    (0..12).for_each(|_| pupil.click("New"));
    let editor = pupil.0.get_by_label("Program").rect().x_range();
    assert!(editor.contains(pupil.0.get_by_label("Close Untitled 12.sb").rect().right()));
    pupil.press_with(Modifiers::CTRL, Key::Tab);
    assert!(editor.contains(pupil.0.get_by_label("game.sb").rect().left()));
}
