//! Typing a program.

use super::*;
use crate::view::EventQueue;

#[test]
fn a_typo_is_pointed_out_and_fixed_with_one_click() {
    let computer = Computer::new();
    let mut pupil = computer.start();
    pupil.type_keys("Turtle.Mvoe(100)");
    assert!(pupil.sees("Line 1"));
    pupil.click("Run");
    assert!(pupil.studio().run.is_none());
    assert_eq!(pupil.studio().document().buffer.before_caret(), "Turtle.Mvoe");
    pupil.click("Change it to Move");
    assert_eq!(pupil.text(), "Turtle.Move(100)");
    assert!(!pupil.sees("Line 1"));
    pupil.press_with(CONTROL, Key::Z);
    assert_eq!(pupil.text(), "Turtle.Mvoe(100)");
}

#[test]
fn words_are_completed_with_their_help_in_view() {
    let computer = Computer::new();
    let mut pupil = computer.start();
    pupil.type_keys("gr\n.penc");
    assert!(pupil.sees("GraphicsWindow.PenColor"));
    pupil.press(Key::Tab);
    pupil.type_keys(" = \"hot");
    pupil.click("HotPink");
    pupil.type_keys("\nturtle.pen");
    pupil.press(Key::ArrowDown);
    pupil.type_keys("\n()");
    assert_eq!(pupil.text(), "GraphicsWindow.PenColor = \"HotPink\"\nturtle.PenUp()");
}

#[test]
fn a_listing_typed_from_a_book_comes_out_as_printed() {
    let listing = "a = 1\nb = a\nIf a = b Then\n  c = Clock.Hour\nElse\n  Goto done\nEndIf\ndone:\n";
    let computer = Computer::new();
    let mut pupil = computer.start();
    pupil.type_keys(&listing.replace("  ", ""));
    assert_eq!(pupil.text(), listing);
}

#[test]
fn find_replace_and_format_change_the_text() {
    let computer = Computer::new();
    let mut pupil = computer.edit("While n < 3\nN = n + 1\nEndWhile\n");
    pupil.press_with(CONTROL, Key::F);
    pupil.type_keys("n ");
    assert!(pupil.sees("3 found"));
    pupil.click("Replace with");
    pupil.type_keys("lap ");
    pupil.click("Replace all");
    pupil.pick("Tidy the indentation");
    assert_eq!(pupil.text(), "While lap < 3\n  lap = lap + 1\nEndWhile\n");
}

#[test]
fn keys_that_pile_up_on_a_slow_computer_reach_the_right_place() {
    let computer = Computer::new();
    let mut pupil = computer.edit("a = 1");
    let find = Event::Key { key: Key::F, physical_key: None, pressed: true, repeat: false, modifiers: CONTROL };
    let mut queue = EventQueue::default();
    let typed = |text: &str| Event::Text(text.into());
    for events in [vec![find, typed("a")], vec![typed(" ")], vec![], vec![]] {
        pupil.0.input_mut().events = queue.next_frame(events);
        pupil.0.step();
    }
    assert_eq!(pupil.text(), "a = 1");
    assert!(pupil.sees("1 found"));
}

#[test]
fn a_click_places_the_caret_and_a_double_click_selects_a_word() {
    let computer = Computer::new();
    let mut pupil = computer.edit("a = 1\nlongername = 2");
    let place = pupil.0.get_by_label("Program").rect().min + vec2(80.0, 40.0);
    pupil.click_at(place);
    assert_eq!(pupil.studio().document().buffer.caret_line(), 1);
    pupil.click_at(place);
    assert_eq!(pupil.studio().document().buffer.selected_text(), "longername");
}

#[test]
fn each_open_program_keeps_its_own_text() {
    let computer = Computer::new();
    let mut pupil = computer.edit("a = 1");
    pupil.click("New");
    pupil.type_keys("b = 2");
    pupil.click("game.sb");
    assert_eq!(pupil.text(), "a = 1");
    pupil.click("Close game.sb");
    assert_eq!(pupil.text(), "b = 2");
}

#[test]
fn a_chapter_offers_its_listing() {
    let computer = Computer::new();
    computer.write("chapter.html", "<html><p>Here is the whole of our program.</p><pre>x = 50\nTurtle.Move(x)</pre><p>That was not hard at all.</p></html>");
    let mut pupil = computer.open("chapter.html");
    pupil.click("Open the program");
    assert_eq!(pupil.text(), "x = 50\nTurtle.Move(x)\n");
    assert_eq!(pupil.studio().document().path(), None);
}

#[test]
fn a_chapter_with_several_listings_gives_any_of_them() {
    let computer = Computer::new();
    computer.write("chapter.txt", "Turtle.Turn(9)\nAnd here is another.\nx = 50\nTurtle.Move(x)\n");
    let mut pupil = computer.open("chapter.txt");
    assert!(pupil.sees("I found 2 listings") && pupil.sees("Listing 2 of 2 has 2 lines") && pupil.sees("x = 50"));
    pupil.click("Next");
    pupil.click("Open the program");
    assert_eq!(pupil.text(), "Turtle.Turn(9)\n");
}

#[test]
fn a_file_that_is_no_program_gets_a_kind_message() {
    let computer = Computer::new();
    computer.write("cat.sb", b"\x89PNG\r\n");
    computer.write("broken.zip", "PK");
    assert!(computer.open("cat.sb").sees("I can't open cat.sb. This is a picture"));
    assert!(computer.open("broken.zip").sees("I can't open broken.zip."));
}
