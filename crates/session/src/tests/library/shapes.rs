use expect_test::expect;

use crate::testing::short::{failure, hints, pixels, pixels_after, play, values};

/// A red bar without an outline, from 100, 100 to 140, 110.
const BAR: &str = "GraphicsWindow.PenWidth = 0
GraphicsWindow.BrushColor = \"Red\"
bar = Shapes.AddRectangle(40, 10)
Shapes.Move(bar, 100, 100)
";
const RED: &str = "#FF0000";
const RED_THEN_WHITE: &str = "#FF0000 #FFFFFF";

#[test]
fn names_count_by_kind_and_are_never_reused() {
    let adds = "Shapes.AddRectangle(1, 1); Shapes.AddEllipse(1, 1); Shapes.AddTriangle(0, 0, 1, 1, 0, 1); \
        Shapes.AddLine(0, 0, 1, 1); Shapes.AddText(1); Shapes.AddImage(\"missing.png\")";
    assert_eq!(
        values("Shapes.Remove(Shapes.AddRectangle(1, 1))", adds),
        "Rectangle2|Ellipse1|Triangle1|Line1|Text1|Image1"
    );
}

#[test]
fn rectangles_and_ellipses_stay_inside_their_size() {
    for (kind, height) in [("Rectangle", 400), ("Ellipse", 4000)] {
        let program = format!(
            "GraphicsWindow.PenWidth = 4\nShapes.Move(Shapes.Add{kind}(200, {height}), 10, 200 - {height} / 2)"
        );
        assert_eq!(pixels(&program, "9 200; 11 200; 12 200; 15 200"), "#FFFFFF #000000 #000000 #6A5ACD");
    }
}

#[test]
fn moving_offsets_the_points_of_lines_and_triangles() {
    let program = "Shapes.Move(Shapes.AddLine(10, 10, 50, 10), 100, 100)
        Shapes.Move(Shapes.AddTriangle(10, 10, 50, 10, 10, 50), 200, 200)";
    assert_eq!(pixels(program, "120 109; 120 110; 209 220; 215 215"), "#000000 #000000 #000000 #6A5ACD");
}

#[test]
fn shapes_lie_above_the_drawing_in_order_of_creation() {
    let program = format!(
        "{BAR}GraphicsWindow.BrushColor = \"Blue\"
        Shapes.Move(Shapes.AddRectangle(10, 10), 100, 100)
        Shapes.Move(bar, 100, 100)
        GraphicsWindow.BrushColor = \"Lime\"
        GraphicsWindow.FillRectangle(0, 0, 300, 300)"
    );
    assert_eq!(pixels(&program, "105 105; 125 105; 145 105"), "#0000FF #FF0000 #00FF00");
}

#[test]
fn set_text_changes_only_text_shapes() {
    let program =
        "Shapes.SetText(Shapes.AddText(\"old\"), \"new\")\nShapes.SetText(Controls.AddButton(\"Go\", 0, 50), \"Stop\")";
    play(program, "expect text \"new\"\nexpect no text \"old\"\nexpect text \"Go\"");
}

#[test]
fn a_hidden_shape_can_be_changed_and_shown_again() {
    let hidden = format!("{BAR}Shapes.HideShape(bar)\nShapes.Move(bar, 0, 0)\n");
    assert_eq!(pixels(&hidden, "5 5"), "#FFFFFF");
    assert_eq!(pixels(&format!("{hidden}Shapes.ShowShape(bar)"), "5 5"), RED);
}

#[test]
fn a_removed_shape_is_gone_and_measures_zero() {
    let program = format!("{BAR}Shapes.Remove(bar)\nShapes.ShowShape(bar)");
    assert_eq!(pixels(&program, "105 105"), "#FFFFFF");
    assert_eq!(values(&program, "Shapes.GetLeft(bar); Shapes.GetTop(bar); Shapes.GetOpacity(bar)"), "0|0|0");
}

#[test]
fn animate_glides_evenly_and_then_slows_down() {
    let program = format!("{BAR}Shapes.Animate(bar, 460, 100, 1000)");
    assert_eq!(values(&program, "Shapes.GetLeft(bar); Shapes.GetTop(bar)"), "460|100");
    assert_eq!(pixels_after(&program, "wait 450", "281 105; 278 105"), RED_THEN_WHITE);
    assert_eq!(pixels_after(&program, "wait 900", "451 105; 448 105"), RED_THEN_WHITE);
    assert_eq!(pixels_after(&program, "wait 1000", "460 105; 459 105"), RED_THEN_WHITE);
}

#[test]
fn a_new_glide_starts_from_the_place_shown_and_move_cancels_it() {
    let halfway = format!("{BAR}Shapes.Animate(bar, 460, 100, 1000)\nProgram.Delay(450)\n");
    assert_eq!(
        pixels_after(&format!("{halfway}Shapes.Animate(bar, 280, 280, 1000)"), "wait 900", "285 195; 275 195"),
        RED_THEN_WHITE
    );
    assert_eq!(pixels_after(&format!("{halfway}Shapes.Move(bar, 0, 0)"), "wait 600", "5 5"), RED);
    assert_eq!(pixels(&format!("{BAR}Shapes.Animate(bar, 0, 0, 0)"), "5 5"), RED);
}

#[test]
fn rotation_is_absolute_and_about_the_middle() {
    let program = format!("{BAR}Shapes.Rotate(bar, 90)\nShapes.Rotate(bar, 90)");
    assert_eq!(pixels(&program, "115 85; 105 105"), RED_THEN_WHITE);
    assert_eq!(values(&program, "Shapes.GetLeft(bar)"), "100");
    assert_eq!(pixels(&format!("{BAR}Shapes.Rotate(bar, 45)"), "130 115; 130 95"), RED_THEN_WHITE);
}

#[test]
fn a_line_turns_about_a_box_that_starts_at_the_origin() {
    let program = "Shapes.Rotate(Shapes.AddLine(100, 99, 200, 99), 180)";
    assert_eq!(pixels(program, "50 0; 150 0"), "#000000 #FFFFFF");
}

#[test]
fn zoom_is_clamped_so_nothing_is_mirrored() {
    assert_eq!(pixels(&format!("{BAR}Shapes.Zoom(bar, -1, 99)"), "118 5; 117 5; 118 4"), "#FF0000 #FFFFFF #FFFFFF");
}

#[test]
fn zoom_and_rotation_apply_in_order_of_first_use() {
    let (zoom, rotate) = ("Shapes.Zoom(bar, 3, 1)\n", "Shapes.Rotate(bar, 90)\n");
    assert_eq!(pixels(&format!("{BAR}{zoom}{rotate}"), "120 50; 107 105"), RED_THEN_WHITE);
    assert_eq!(pixels(&format!("{BAR}{rotate}{zoom}{rotate}"), "107 105; 120 50"), RED_THEN_WHITE);
}

#[test]
fn opacity_fades_a_shape_as_one_picture() {
    let program = "GraphicsWindow.PenWidth = 10\nbox = Shapes.AddRectangle(50, 50)\nShapes.SetOpacity(box, 50)";
    // The second pixel has the brush under the pen.
    assert_eq!(pixels(program, "2 25; 8 25"), "#7F7F7F #7F7F7F");
    for (level, read) in [("12.5", "12.5"), ("-4", "0"), ("400", "100")] {
        assert_eq!(values(&format!("{BAR}Shapes.SetOpacity(bar, {level})"), "Shapes.GetOpacity(bar)"), read);
    }
}

#[test]
fn a_negative_size_stops_the_program() {
    assert_eq!(failure("Shapes.AddEllipse(5, -5)"), "The height is -5, but a height can't be less than 0.");
}

#[test]
fn missing_shapes_get_hints_but_tidying_up_does_not() {
    let program = format!(
        "{BAR}Shapes.Move(\"bar\", 1, 1)
        Shapes.SetText(bar, 1)
        Shapes.Remove(bar)
        Shapes.Remove(bar)
        Shapes.Remove(\"\")
        Shapes.Remove(\"rectangle1\")
        Shapes.Rotate(bar, 1)
        Shapes.ShowShape(\"\")"
    );
    expect![[r#"
        There is no shape or control called "bar", so this does nothing. Keep the name that an Add method gives in a variable, and use that.
        This only works on a text from Shapes.AddText, and "Rectangle1" is not one.
        There is no shape or control called "rectangle1" to remove.
        The shape "Rectangle1" is not in the window, so this does nothing. Was it removed or cleared?
        This needs the name of a shape or control, but got nothing. Has the shape been added yet?
    "#]].assert_eq(&hints(&program));
}
