//! Renaming, colors, subs, pasting and the right-click menu.

use super::*;

impl Pupil {
    fn paste(&mut self, code: &str) {
        self.0.event(Event::Paste(code.into()));
        self.settle();
    }

    /// On the first word of the first line.
    fn open_menu(&mut self) {
        let pos = self.0.get_by_label("Program").rect().min + vec2(60.0, 18.0);
        self.click_with(PointerButton::Secondary, pos);
    }
}

#[test]
fn renaming_says_why_a_name_will_not_do_and_is_one_step_to_undo() {
    const PROGRAM: &str = "size = 1\nTurtle.Move(size) ' size";
    let computer = Computer::new();
    let mut pupil = computer.edit(PROGRAM);
    pupil.press(Key::F2);
    pupil.type_keys("While\n");
    assert!(pupil.sees("While is one of Small Basic's own words"));
    pupil.type_keys("side\n");
    assert_eq!(pupil.text(), "side = 1\nTurtle.Move(side) ' size");
    pupil.press_with(CONTROL, Key::Z);
    assert_eq!(pupil.text(), PROGRAM);
    pupil.press_with(CONTROL, Key::End);
    pupil.press(Key::F2);
    assert!(pupil.sees("First click on the name"));
}

#[test]
fn a_swatch_opens_the_colors_that_fit_and_a_choice_is_one_step_to_undo() {
    const PROGRAM: &str = "GraphicsWindow.PenColor = \"#80FF0000\"\nTextWindow.ForegroundColor = \"red\"";
    let computer = Computer::new();
    let mut pupil = computer.edit(PROGRAM);
    pupil.click("Change the color on line 2");
    assert!(!pupil.sees("SkyBlue") && !pupil.sees("mix your own"));
    pupil.click("DarkYellow");
    pupil.click("Change the color on line 1");
    assert!(pupil.sees("SkyBlue"));
    pupil.0.get_by_role_and_label(Role::Slider, "Blue").focus();
    pupil.settle();
    pupil.press(Key::ArrowRight);
    pupil.click("Use this color");
    assert_eq!(pupil.text(), "GraphicsWindow.PenColor = \"#80FF0001\"\nTextWindow.ForegroundColor = \"DarkYellow\"");
    (0..2).for_each(|_| pupil.press_with(CONTROL, Key::Z));
    assert_eq!(pupil.text(), PROGRAM);
}

#[test]
fn the_menu_and_the_list_of_subs_lead_to_a_sub() {
    let computer = Computer::new();
    let mut pupil = computer.edit("Second()\nSub First\nEndSub\nSub Second\nEndSub");
    pupil.open_menu();
    pupil.click("Go to where it is made");
    assert_eq!(pupil.studio().document().buffer.caret_line(), 3);
    pupil.click("Subs");
    pupil.click("First");
    pupil.type_keys("'");
    assert!(pupil.text().contains("'Sub First"));
}

#[test]
fn the_menu_keeps_the_selection_that_it_is_opened_on() {
    let computer = Computer::new();
    let mut pupil = computer.edit("speed = 1");
    pupil.press_with(CONTROL, Key::A);
    pupil.open_menu();
    pupil.click("Cut");
    assert_eq!(pupil.text(), "");
}

#[test]
fn a_pasted_sub_can_replace_the_old_one_wherever_the_caret_is() {
    const PROGRAM: &str = "Go()\nSub Go\n  x = 1\nEndSub\n";
    let computer = Computer::new();
    let mut pupil = computer.edit(PROGRAM);
    for down in [0, 1, 2, 4] {
        pupil.press_with(CONTROL, Key::Home);
        (0..down).for_each(|_| pupil.press(Key::ArrowDown));
        pupil.paste("Sub GO\r\nx = 2\r\nEndSub\r\n");
        pupil.click("Replace the old one");
        assert_eq!(pupil.text(), "Go()\nSub GO\n  x = 2\nEndSub\n");
        pupil.press_with(CONTROL, Key::Z);
        assert_eq!(pupil.text(), PROGRAM);
    }
    pupil.press_with(CONTROL, Key::End);
    pupil.paste("Sub New\ny = 1\nEndSub\nSub Go\nEndSub");
    pupil.click("Replace the old one");
    assert_eq!(pupil.text(), "Go()\nSub Go\nEndSub\nSub New\n  y = 1\nEndSub\n");
    pupil.press_with(CONTROL, Key::A);
    pupil.paste(PROGRAM);
    assert_eq!(pupil.text(), PROGRAM, "what is selected is replaced with no question");
}

#[test]
fn a_breakpoint_on_a_comment_stops_at_the_next_line() {
    let computer = Computer::new();
    let mut pupil = computer.edit("' first\nx = 1\ny = 2");
    pupil.press(Key::F9);
    pupil.run();
    assert_eq!(pupil.marked(), "x = 1");
}
