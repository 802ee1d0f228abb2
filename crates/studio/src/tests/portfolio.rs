//! My programs, and the zip that moves all of one's work.

use super::*;

const WORK: &str = "My Small Basic work.zip";
const CAT_GAME: &str = "cat = \"cat.png\"";
const SOLUTION: &str = "TextWindow.WriteLine(\"I can code!\")";

/// The work of a pupil who has a game with a picture, has passed a lesson, and has a teacher's lesson too.
fn packed_work() -> Vec<u8> {
    let school = Computer::new();
    school.write("cat.png", "a cat");
    school.write("club/secret/lesson.md", "# The secret\n\nWrite it.");
    school.write("club/secret/start.sb", "");
    school.write("club/secret/check.replay", "expect ended");
    drop(school.open("club"));
    let mut pupil = school.edit(CAT_GAME);
    pupil.click("Lessons");
    pupil.click("14.  The secret");
    pupil.type_keys("secret = 7");
    open_first_lesson(&mut pupil);
    pupil.type_keys(SOLUTION);
    pupil.click("Check my program");
    pupil.wait_for("Well done!");
    pupil.pick("Save all my work as a zip");
    pupil.click("Save it");
    school.bytes(WORK)
}

fn open_first_lesson(pupil: &mut Pupil) {
    open_lesson(pupil, "Say hello");
}

fn open_lesson(pupil: &mut Pupil, title: &str) {
    pupil.click("Lessons");
    pupil.0.get_all_by_label_contains(title).find(|node| node.accesskit_node().role() == Role::Button).unwrap().click();
    pupil.settle();
}

fn zip_with_index(index: &str) -> Vec<u8> {
    let mut work = Bundle::default();
    work.add("work.json", index.as_bytes()).unwrap();
    work.add("programs/game/game.sb", CAT_GAME.as_bytes()).unwrap();
    work.to_zip().unwrap()
}

#[track_caller]
fn assert_has_all_the_work(pupil: &mut Pupil) {
    pupil.click("My programs");
    pupil.click("Open game");
    assert_eq!(pupil.text(), CAT_GAME);
    let picture = pupil.studio_mut().program_path().unwrap().with_file_name("cat.png");
    assert_eq!(pupil.studio().files.read(&picture).unwrap(), b"a cat");
    pupil.click("Lessons");
    assert!(pupil.sees("You have passed 1 of 14."));
    open_first_lesson(pupil);
    assert!(pupil.text().ends_with(SOLUTION));
    open_lesson(pupil, "The secret");
    assert_eq!(pupil.text(), "secret = 7");
}

#[test]
fn one_zip_moves_programs_pictures_and_lessons_to_a_browser_and_on_to_a_desktop() {
    let tablet = Computer::with_browser();
    tablet.start().upload(WORK, &packed_work());
    let mut pupil = tablet.start();
    assert_has_all_the_work(&mut pupil);
    pupil.click("My programs");
    pupil.click("Save all my work as a zip");

    let (home, (name, zip)) = (Computer::new(), tablet.0.download.take());
    home.write(&name, zip);
    assert!(home.open(WORK).sees("Your lessons and 1 program are here now."));
    assert_has_all_the_work(&mut home.start());
}

#[test]
fn arriving_work_replaces_nothing_and_is_not_doubled_by_arriving_again() {
    let (tablet, zip) = (Computer::with_browser(), packed_work());
    let mut pupil = tablet.start();
    pupil.upload("game.sb", b"mine = 1");
    open_first_lesson(&mut pupil);
    pupil.type_keys("mine = 2");
    pupil.upload(WORK, &zip);

    open_first_lesson(&mut pupil);
    assert!(pupil.text().ends_with("mine = 2"));
    let kept = pupil.kept_programs();
    assert_eq!(kept.len(), 3, "{kept:?}");
    assert!(["mine = 1", CAT_GAME, SOLUTION].iter().all(|end| kept.iter().any(|text| text.ends_with(end))));

    let before = tablet.work();
    pupil.upload(WORK, &zip);
    assert_eq!(tablet.work(), before);
}

#[test]
fn a_damaged_or_newer_zip_gets_a_message_and_changes_nothing() {
    let whole = zip_with_index(r#"{"sbrun_work": 1}"#);
    for (zip, cause) in [
        (whole[..whole.len() / 2].to_vec(), "it is damaged"),
        (Vec::new(), "it is damaged"),
        (zip_with_index(r#"{"sbrun_work": 1, "progr"#), "it is damaged"),
        (zip_with_index(r#"{"sbrun_work": 2, "progress": []}"#), "a newer sbrun made it"),
    ] {
        let computer = Computer::new();
        computer.write(WORK, zip);
        let mut pupil = computer.edit("mine = 1");
        let before = computer.work();
        pupil.studio_mut().open(&computer.path(WORK));
        pupil.settle();
        assert!(pupil.sees(cause), "{cause}");
        assert_eq!((computer.work(), pupil.text()), (before, "mine = 1"));
    }
}

/// Zips like it have been saved, so never change it.
#[test]
fn work_of_the_first_format_still_opens() {
    let progress = r#""01-hello": {"passed": true, "hints_shown": 1, "program": "x = 1"}, "../gone": {"passed": true}"#;
    let mut pupil = Computer::with_browser().start();
    pupil.upload(WORK, &zip_with_index(&format!(r#"{{"sbrun_work": 1, "progress": {{{progress}}}}}"#)));
    assert_eq!(pupil.kept_programs(), [CAT_GAME]);
    pupil.click("Lessons");
    assert!(pupil.sees("You have passed 1 of 13."));
    open_first_lesson(&mut pupil);
    assert!(pupil.text() == "x = 1" && pupil.sees("You need a second"));
}

#[test]
fn in_a_browser_a_program_saves_itself_and_can_be_named_and_deleted() {
    let tablet = Computer::with_browser();
    let mut pupil = tablet.start();
    pupil.type_keys("x = 1");
    pupil.wait(2.0);
    assert_eq!(tablet.start().kept_programs(), ["x = 1"]);

    pupil.click("Save");
    assert!(pupil.sees("What is your program called?"));
    pupil.type_keys("../My: game");
    assert_eq!(pupil.0.get_by_role(Role::TextInput).value().as_deref(), Some("../My: game"));
    pupil.press(Key::Enter);
    assert!(pupil.sees("My game is saved in My programs"));
    pupil.click("My programs");
    pupil.click("Delete My game");
    pupil.click("Cancel");
    assert_eq!(pupil.kept_programs(), ["x = 1"]);
    pupil.click("Delete My game");
    pupil.click("Delete");
    assert_eq!(tablet.work(), Bundle::default());
}

#[test]
fn two_tabs_that_change_one_program_both_keep_their_work() {
    let tablet = Computer::with_browser();
    let (mut first, mut second) = (tablet.start(), tablet.start());
    for (tab, typed) in [(&mut first, "a"), (&mut second, "b")] {
        tab.upload("game.sb", b"x = 1");
        tab.type_keys(typed);
    }
    first.wait(2.0);
    second.wait(2.0);
    assert_eq!(second.kept_programs(), ["ax = 1", "bx = 1"]);
}

#[test]
fn a_picture_joins_the_program_in_view_and_replaces_no_other() {
    let mut pupil = Computer::with_browser().start();
    pupil.type_keys("x = 1");
    pupil.upload("cat.dat", b"one");
    pupil.upload("cat.dat", b"two");
    assert!(pupil.sees("Program.Directory + \"/cat 2.dat\""));
    let program = pupil.studio_mut().program_path().unwrap();
    let read = |name| pupil.studio().files.read(&program.with_file_name(name)).unwrap();
    assert_eq!(["cat.dat", "cat 2.dat"].map(read), [b"one", b"two"]);
}
