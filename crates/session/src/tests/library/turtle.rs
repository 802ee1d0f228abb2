use crate::testing::short::{pixels, pixels_after, play, values};

const PLACE: &str = "Turtle.X; Turtle.Y; Turtle.Angle";
const SHELL: &str = "#228B22";

/// How many milliseconds `statements` take, to the nearest one.
fn time_of(statements: &str) -> String {
    let program = format!("start = Clock.ElapsedMilliseconds\n{statements}");
    values(&program, "Math.Round(Clock.ElapsedMilliseconds - start)")
}

#[test]
fn the_turtle_starts_in_the_same_place_in_any_window() {
    assert_eq!(values("GraphicsWindow.Width = 100", &format!("{PLACE}; Turtle.Speed")), "320|240|0|5");
}

#[test]
fn moves_keep_fractions_and_angles_are_never_reduced() {
    assert_eq!(values("Turtle.Turn(390)\nTurtle.Move(-1)", PLACE), "319.5|240.866025403784|390");
    assert_eq!(
        values("Turtle.TurnLeft()\nTurtle.TurnLeft()\nTurtle.TurnRight()\nTurtle.Move(20)", PLACE),
        "300|240|-90"
    );
}

#[test]
fn speed_is_truncated_and_clamped() {
    for (set, read) in [("0", "1"), ("7.9", "7"), ("1000", "10")] {
        assert_eq!(values(&format!("Turtle.Speed = {set}"), "Turtle.Speed"), read);
    }
}

#[test]
fn moves_and_turns_take_time() {
    assert_eq!(time_of("Turtle.Move(-100)"), "1280");
    assert_eq!(time_of("Turtle.Hide()\nTurtle.TurnRight()"), "720");
    assert_eq!(time_of("Turtle.Speed = 10\nTurtle.Move(9999)\nTurtle.Turn(1)"), "10");
    assert_eq!(time_of("Turtle.MoveTo(420, 240)"), "2000");
    assert_eq!(time_of("Turtle.MoveTo(320, 240)"), "0");
}

#[test]
fn move_to_has_the_originals_oddities() {
    assert_eq!(values("Turtle.MoveTo(220, 240)", PLACE), "220|240|-90");
    assert_eq!(values("Turtle.Angle = 350\nTurtle.MoveTo(420, 240)", PLACE), "420|240|90");
    assert_eq!(values("Turtle.Angle = 0.5\nTurtle.MoveTo(420, 240)", "Turtle.Angle"), "90.5");
}

#[test]
fn the_line_grows_behind_the_turtle() {
    let seen = pixels_after("Turtle.Move(100)", "wait 640", "320 230; 320 191; 320 150");
    assert_eq!(seen, format!("#000000 {SHELL} #FFFFFF"));
}

#[test]
fn the_pen_and_assignments_decide_what_is_drawn() {
    let program = "Turtle.PenUp()\nTurtle.Move(50)\nTurtle.PenDown()\nTurtle.X = 100\nTurtle.Y = 100\nTurtle.Move(50)";
    assert_eq!(pixels_after(program, "wait idle", "320 220; 200 190; 100 80"), "#FFFFFF #FFFFFF #000000");
}

#[test]
fn a_turtle_line_is_a_shape() {
    let program =
        "GraphicsWindow.PenColor = \"Red\"\nTurtle.Move(50)\nTurtle.Move(50)\nShapes.Remove(\"_turtleLine1\")";
    assert_eq!(pixels_after(program, "wait idle", "320 220; 320 170"), "#FFFFFF #FF0000");
    assert_eq!(values(program, "GraphicsWindow.GetPixel(320, 170)"), "#000000");
}

#[test]
fn the_turtle_is_above_every_shape() {
    assert_eq!(pixels("Turtle.Show()\nTurtle.Show()\nShapes.AddRectangle(600, 400)", "320 241"), SHELL);
}

#[test]
fn after_hide_or_clear_it_draws_unseen_until_shown() {
    for vanish in
        ["Turtle.Hide()", "Turtle.Show()\nGraphicsWindow.Clear()", "Turtle.Show()\nShapes.HideShape(\"_turtle\")"]
    {
        let program = format!("{vanish}\nTurtle.Move(50)\nTurtle.X = 100\n");
        assert_eq!(pixels_after(&program, "wait idle", "320 220; 100 191"), "#000000 #FFFFFF");
        play(&format!("{program}Turtle.Show()"), "wait idle\nexpect pixel 100 191 ForestGreen");
    }
}
