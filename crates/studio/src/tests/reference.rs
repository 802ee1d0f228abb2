//! Looking things up, and running their examples.

use engine::library::OBJECTS;
use ide::reference;

use super::*;

#[test]
fn an_example_is_found_and_played_while_the_users_own_program_waits() {
    let computer = Computer::new();
    let mut pupil = computer.edit("TextWindow.Write(\"Mine\" + TextWindow.Read())");
    pupil.run();
    pupil.click("Reference");
    pupil.type_keys("readnumber\n");
    for _ in 0..2 {
        pupil.click("Run this example");
        pupil.wait_for("Waiting for you to type");
        pupil.type_keys("9\n");
        pupil.wait_until(|pupil| pupil.output().contains("you will be 10"));
    }
    pupil.click("Your program");
    assert!(pupil.studio().reference.demo.is_none() && pupil.tabs() == ["game.sb"]);
    pupil.0.get_by_label("The running program").focus();
    pupil.settle();
    pupil.type_keys("!\n");
    pupil.wait_until(|pupil| pupil.output().contains("Mine!"));
}

#[test]
fn the_help_pane_leads_to_the_word_and_back_leads_to_its_object_and_the_index() {
    let computer = Computer::new();
    let mut pupil = computer.edit("Turtle.Move(1)");
    pupil.press(Key::End);
    pupil.click("Open in the reference");
    assert!(pupil.sees("Run this example") && !pupil.sees("Turtle.PenUp"));
    pupil.click("Back");
    assert!(pupil.sees("Turtle.PenUp"));
    pupil.click("Back");
    pupil.click("Goto");
    pupil.click("Run this example");
    pupil.click("Stop");
    assert!(pupil.sees("Stopped."));
}

#[test]
fn litdev_stays_out_of_a_beginners_way_until_it_is_asked_for() {
    let computer = Computer::new();
    let mut pupil = computer.edit("");
    let offered = |typed: &str| -> Vec<String> {
        let found = ide::complete(typed, typed.len(), &[], true).into_iter().flat_map(|found| found.suggestions);
        found.map(|suggestion| suggestion.word).filter(|word| word.contains("Shapes")).collect()
    };
    assert_eq!(["", "L", "shapes"].map(|typed| offered(typed).join(" ")), ["Shapes", "", "Shapes"]);
    assert_eq!(offered("ld"), ["LDFastShapes", "LDShapes"]);
    assert_eq!(offered("LDShapes.GetAll"), ["GetAllShapes", "GetAllShapesAt"]);

    let found =
        |query| reference::search(query, Catalogue::english()).iter().any(|topic| topic.name().starts_with("LD"));
    assert_eq!(["ellipse", "gradient", "ldshapes"].map(found), [false, true, true]);
    pupil.click("Reference");
    assert!(pupil.sees("LitDev") && !pupil.sees("LDShapes"));
    pupil.type_keys("ldmath.truncate\n");
    pupil.click("Run this example");
    pupil.wait_until(|pupil| !pupil.output().trim().is_empty());
}

#[test]
fn every_example_starts() {
    let computer = Computer::new();
    let mut pupil = computer.start();
    for topic in OBJECTS.iter().flat_map(|object| reference::members(object)).chain(reference::keywords()) {
        pupil.studio_mut().run_example(topic);
        assert!(pupil.studio().reference.demo.is_some(), "{}", topic.name());
    }
}

#[test]
fn an_example_has_the_picture_that_it_names() {
    let computer = Computer::new();
    let mut pupil = computer.start();
    pupil.click("Reference");
    pupil.type_keys("Shapes.AddImage\n");
    pupil.click("Run this example");
    pupil.wait_for("Finished.");
    assert_eq!(pupil.studio().staged().unwrap().diagnostics().count(), 0);
}
