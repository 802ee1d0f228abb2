//! Pausing and stepping.

use super::*;

const PROGRAM: &str =
    "a = 1\nDouble()\nDouble()\ngrid[1][\"x\"] = 77\nProgram.Delay(99999)\nSub Double\n  a = a * 2\n  b = a\nEndSub";

#[test]
fn steps_go_in_over_and_out() {
    let computer = Computer::new();
    let mut pupil = computer.edit(PROGRAM);
    pupil.click("Look inside");
    for (step, line) in [("Step in", "a = 1"), ("Step in", "Double()"), ("Step in", "a = a * 2")] {
        pupil.click(step);
        assert_eq!(pupil.marked(), line);
    }
    assert!(pupil.sees("the main program, line 2") && pupil.sees("Double"));
    pupil.click("Step out");
    assert_eq!((pupil.marked(), pupil.variable("a").as_str()), ("Double()", "2"));
    assert_eq!(pupil.studio().run.as_ref().unwrap().changed_variables(), ["a", "b"]);
    pupil.click("Step over");
    assert_eq!((pupil.marked(), pupil.variable("a").as_str()), ("grid[1][\"x\"] = 77", "4"));
    pupil.click("Step over");
    assert!(pupil.sees("77"), "the array is shown as a table");
}

#[test]
fn a_click_on_a_line_number_makes_the_program_pause_there_each_time() {
    let computer = Computer::new();
    let mut pupil = computer.edit(PROGRAM);
    let eighth_number = pupil.0.get_by_label("Program").rect().min + vec2(25.0, 8.0 + 7.5 * 21.0);
    pupil.click_at(eighth_number);
    pupil.run();
    assert_eq!((pupil.marked(), pupil.variable("a").as_str()), ("b = a", "2"));
    pupil.click("Go on");
    assert_eq!((pupil.marked(), pupil.variable("a").as_str()), ("b = a", "4"));
}

#[test]
fn pause_holds_a_busy_program_and_its_clock() {
    let computer = Computer::new();
    let mut pupil = computer.edit("While 1 = 1\n  n = n + 1\nEndWhile");
    pupil.click("Run");
    pupil.press(Key::F8);
    let moment = |pupil: &Pupil| (pupil.variable("n"), pupil.studio().run.as_ref().unwrap().seen().now());
    let paused = moment(&pupil);
    pupil.wait(0.5);
    assert_eq!(moment(&pupil), paused);
    pupil.press(Key::F8);
    assert_ne!(moment(&pupil), paused);
}

#[test]
fn slow_motion_marks_each_line_in_turn() {
    let computer = Computer::new();
    let mut pupil = computer.edit("a = 1\nb = 2\nc = 3");
    pupil.click("Look inside");
    pupil.click("Slow motion");
    for line in ["a = 1", "b = 2", "c = 3"] {
        pupil.wait_until(|pupil| pupil.marked() == line);
    }
    pupil.wait_for("Finished");
}

#[test]
fn stepping_follows_a_goto_that_cannot_leave_its_sub_both_ways() {
    let computer = Computer::new();
    let mut pupil = computer.edit("top:\nWork()\nb = 2\nSub Work\nIf 1 = 1 Then\nGoto top\nEndIf\na = 1\nEndSub");
    pupil.click("Look inside");
    let mut after = |button| {
        pupil.click(button);
        pupil.marked().to_owned()
    };
    assert_eq!(["Step in"; 4].map(&mut after), ["Work()", "If 1 = 1 Then", "Goto top", "a = 1"]);
    assert_eq!(["Step back"; 2].map(&mut after), ["Goto top", "If 1 = 1 Then"]);
}
