//! Working through lessons.

use super::*;

#[test]
fn a_lesson_gives_hints_judges_the_program_and_is_remembered() {
    let computer = Computer::new();
    let mut pupil = computer.start();
    pupil.click("Lessons");
    pupil.click("1.  Say hello");
    pupil.click("Check my program");
    pupil.wait_for("Not yet. The second line should say I can code!");
    pupil.click("Give me a hint");
    assert!(pupil.sees("You need a second") && !pupil.sees("Computers are fussy"));
    pupil.type_keys("TextWindow.WriteLine(\"I can code!\")");
    pupil.click("Check my program");
    pupil.wait_for("Well done!");
    pupil.settle();
    pupil.click("Next lesson");
    assert!(pupil.sees("2. Meet the turtle"));

    let mut next_day = computer.start();
    next_day.click("Lessons");
    assert!(next_day.sees("You have passed 1 of 13."));
    next_day.0.get_by_label_contains("Say hello").click();
    next_day.settle();
    assert!(next_day.text().contains("I can code!"));
}

#[test]
fn one_studio_does_not_replace_anothers_work_on_a_lesson_unasked() {
    for (answer, kept) in [("Load the new one", "theirs"), ("Keep mine", "mine")] {
        let computer = Computer::new();
        let [mut first, mut second] = [(); 2].map(|()| {
            let mut pupil = computer.start();
            pupil.click("Lessons");
            pupil.click("1.  Say hello");
            pupil
        });
        let stored = |pupil: &Pupil| pupil.studio().store.progress("01-hello").program.unwrap();
        second.type_keys("'theirs");
        second.wait(3.0);
        first.type_keys("'mine");
        first.wait(3.0);
        assert!(first.sees("Something else has changed Lesson 1.sb") && stored(&first).ends_with("'theirs"));
        first.click(answer);
        assert!(first.text().ends_with(kept) && stored(&first) == first.text());
    }
}

#[test]
fn an_endless_loop_does_not_freeze_the_check() {
    let computer = Computer::new();
    let mut pupil = computer.start();
    pupil.click("Lessons");
    pupil.click("1.  Say hello");
    pupil.type_keys("While 1 = 1\nEndWhile\n");
    pupil.click("Check my program");
    assert!(pupil.sees("Trying your program"));
    pupil.wait_for("Is there a loop that never ends?");
}

#[test]
fn a_teachers_folder_adds_lessons_that_can_use_its_files() {
    let computer = Computer::new();
    computer.write("club/secret/lesson.md", "# The secret\n\nWrite it.");
    computer.write("club/secret/start.sb", "TextWindow.Write(File.ReadContents(\"word.txt\"))");
    computer.write("club/secret/word.txt", "swordfish");
    computer.write("club/secret/check.replay", "expect output \"swordfish\"");
    drop(computer.open("club"));

    let mut pupil = computer.start();
    pupil.click("Lessons");
    pupil.click("14.  The secret");
    pupil.run();
    assert_eq!(pupil.output(), "swordfish");
    pupil.click("Check my program");
    pupil.wait_for("Well done!");
}

#[test]
fn a_bad_lesson_is_named_and_the_others_stay() {
    let computer = Computer::new();
    for (name, check) in [("a", "\nexpcet ended"), ("b", "expect ended")] {
        computer.write(&format!("club/{name}/lesson.md"), format!("# Lesson {name}"));
        computer.write(&format!("club/{name}/check.replay"), check);
    }
    drop(computer.open("club"));
    let mut next_day = computer.start();
    next_day.click("Lessons");
    assert!(next_day.sees("check.replay:2") && next_day.sees("Lesson b") && !next_day.sees("Lesson a"));
}

#[test]
fn the_pupil_says_when_a_lesson_with_no_check_is_done() {
    let computer = Computer::with_browser();
    let mut pupil = computer.start();
    pupil.upload("club/free/lesson.md", b"# Draw anything");
    assert!(pupil.text().is_empty() && !pupil.sees("Check my program"));
    pupil.click("I have done it");
    assert!(pupil.sees("You have marked this lesson as done.") && !pupil.sees("Give me a hint"));
    assert!(pupil.studio().store.progress("club+free").passed);
}

#[test]
fn a_lesson_shows_its_tables_and_the_pictures_in_its_own_folder() {
    let (computer, flag) = (Computer::new(), include_bytes!("../../../../tests/media/flag.png"));
    computer.write("club/art/my flag.png", flag);
    computer.write("club/art/torn.png", &flag[..30]);
    computer.write("club/private.png", flag);
    let pictures = "![A flag](my%20flag.png) then ![Private](../private.png) ![Torn](torn.png)";
    computer.write("club/art/lesson.md", format!("# Art\n\n{pictures}\n\n| Key | Does |\n|-|-|\n| Up | jumps |"));
    let mut pupil = computer.open("club");
    pupil.click("14.  Art");
    assert!(pupil.0.query_by_role_and_label(Role::Image, "A flag").is_some() && pupil.sees("then"));
    assert!(pupil.sees("I can't show ../private.png") && pupil.sees("I can't show torn.png"));
    let [does, up, jumps] = ["Does", "Up", "jumps"].map(|cell| pupil.0.get_by_label(cell).rect());
    assert!(does.left() == jumps.left() && up.top() == jumps.top() && !pupil.sees("|"));
}

#[test]
fn a_long_lesson_can_be_read_with_the_keyboard_alone() {
    let computer = Computer::new();
    computer.write("club/long/lesson.md", format!("# Long\n\nFirst words.\n\n{}", "More.\n\n".repeat(60)));
    computer.write("club/long/start.sb", "");
    computer.write("club/long/check.replay", "expect ended");
    let mut pupil = computer.open("club");
    pupil.click("14.  Long");
    pupil.type_keys("x");
    let top = |pupil: &Pupil| pupil.0.get_by_label("First words.").rect().top();
    let at_first = top(&pupil);

    pupil.press(Key::F6);
    let stops = (0..60).position(|_| {
        pupil.press(Key::Tab);
        pupil.0.get_by_label("Start this lesson again").is_focused()
    });
    assert!(stops.is_some());
    pupil.wait(1.0);
    let at_the_end = top(&pupil);
    assert!(at_the_end < at_first - 500.0);

    pupil.press(Key::Tab);
    pupil.press(Key::ArrowUp);
    pupil.wait(1.0);
    assert_eq!(top(&pupil), at_the_end + 40.0);
    (0..10).for_each(|_| pupil.press(Key::PageUp));
    pupil.wait(1.0);
    assert_eq!(top(&pupil), at_first);
}

#[test]
fn the_game_lesson_tells_less_than_from_at_most_and_offers_no_hint_once_passed() {
    let solution = include_str!("../../../../tests/lessons/12-game/solution-1.sb");
    let mut pupil = Computer::new().start();
    pupil.studio_mut().open_lesson(11);
    for (program, verdict) in [(&*solution.replace("down < 30", "down <= 30"), "exactly 30"), (solution, "Well done!")]
    {
        pupil.studio_mut().edit(|buffer| buffer.rewrite(program));
        pupil.settle();
        pupil.click("Check my program");
        pupil.wait_for(verdict);
    }
    assert!(!pupil.sees("Give me a hint"));
}
