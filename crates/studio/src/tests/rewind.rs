//! Looking back into a run, and using it again.

use super::*;

const DOTS: &str = "GraphicsWindow.MouseDown = OnDown\nSub OnDown\n  dots = dots + 1\n  \
    GraphicsWindow.FillRectangle(GraphicsWindow.MouseX - 5, GraphicsWindow.MouseY - 5, 10, 10)\n  \
    File.AppendContents(\"log.txt\", dots)\n  TextWindow.WriteLine(\"Dot \" + dots)\nEndSub";

fn play_three_dots(computer: &Computer) -> Pupil {
    let mut pupil = computer.edit(DOTS);
    pupil.run();
    for x in [50.0, 100.0, 150.0] {
        pupil.click_pixel(x, 50.0);
        pupil.wait(0.4);
    }
    pupil.click("Look inside");
    pupil
}

#[test]
fn rewinding_takes_text_and_variables_back_and_writes_no_file_again() {
    let computer = Computer::new();
    let mut pupil = play_three_dots(&computer);
    let log = computer.read("log.txt");
    pupil.click("Previous move");
    pupil.click("Previous move");
    assert_eq!([pupil.variable("dots"), pupil.output()], ["1", "Dot 1"]);
    pupil.click("Step back");
    pupil.click("Step back");
    assert_eq!(pupil.marked(), "TextWindow.WriteLine(\"Dot \" + dots)");
    pupil.click("Now");
    assert_eq!(pupil.variable("dots"), "3");

    let start = pupil.0.get_by_role(Role::Slider).rect().left_center();
    pupil.click_at(start + vec2(1.0, 0.0));
    assert_eq!(pupil.variable("dots"), "nothing yet");
    pupil.click("Go on");
    assert_eq!(computer.read("log.txt"), log);
    pupil.click_pixel(200.0, 50.0);
    assert_eq!(pupil.variable("dots"), "4");
}

#[test]
fn a_pixel_and_a_variable_lead_to_their_line_and_moment() {
    let computer = Computer::new();
    let mut pupil = play_three_dots(&computer);
    pupil.click("Who drew this?");
    pupil.click_pixel(100.0, 50.0);
    assert!(pupil.sees("Line 4 drew this."));
    assert_eq!(pupil.variable("dots"), "2");
    pupil.click("dots");
    assert_eq!(pupil.marked(), "dots = dots + 1");
}

#[test]
fn the_same_clicks_are_played_on_the_new_code() {
    let computer = Computer::new();
    let mut pupil = play_three_dots(&computer);
    pupil.0.get_by_label("Program").focus();
    pupil.settle();
    pupil.type_keys("dots = 10\n");
    pupil.click("Play it again");
    pupil.wait_until(|pupil| pupil.output() == "Dot 11\nDot 12\nDot 13");
}
