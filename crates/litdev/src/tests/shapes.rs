//! `LDShapes` and `LDFastShapes`.

use image::codecs::gif::GifEncoder;
use image::{Frame, Rgba, RgbaImage};
use proptest::prelude::*;

use super::testing::{folder_with, pixels, pixels_after, play, play_in, seeded, values};

/// Shapes are red and have no outline.
pub const PLAIN: &str = "GraphicsWindow.PenWidth = 0\nGraphicsWindow.BrushColor = \"Red\"\n";
const RED: &str = "#FF0000";
const WHITE: &str = "#FFFFFF";
const SQUARE_POINTS: &str = "p[1] = \"x=10;y=10\"\np[2] = \"a=50;b=10\"\np[7] = \"1=50;2=50\"\np[3] = \"y=10;x=50\"\n";
/// Makes `sheet`, a picture of 40 x 40 whose quarters are red, lime, blue and white, and leaves the window empty.
const SHEET: &str = r#"GraphicsWindow.Width = 40
GraphicsWindow.Height = 40
colors = "0=Red;1=Lime;2=Blue"
For i = 0 To 2
  GraphicsWindow.BrushColor = colors[i]
  GraphicsWindow.FillRectangle(20 * Math.Remainder(i, 2), 20 * Math.Floor(i / 2), 20, 20)
EndFor
sheet = LDGraphicsWindow.Capture("", "False")
GraphicsWindow.Clear()
GraphicsWindow.Width = 400
GraphicsWindow.Height = 400
"#;

/// Goes on from a red square `s` that reaches from 100 to 140 both ways.
pub fn with_square(rest: &str) -> String {
    format!("{PLAIN}s = Shapes.AddRectangle(40, 40)\nShapes.Move(s, 100, 100)\n{rest}")
}

/// Each place as `#` if it is red and `.` if it is white.
pub fn reds(program: &str, places: &str) -> String {
    reds_after(program, "", places)
}

pub fn reds_after(program: &str, script: &str, places: &str) -> String {
    pixels_after(program, script, places).replace(RED, "#").replace(WHITE, ".").replace(' ', "")
}

#[test]
fn a_polygon_takes_rows_of_two_values_in_stored_order() {
    let program = format!("{PLAIN}{SQUARE_POINTS}p[9] = \"1=1;2=2;3=3\"\ns = LDShapes.AddPolygon(p)");
    assert_eq!(reds(&program, "12 48; 48 12; 8 30; 52 30"), "##..");
    assert_eq!(values(&program, "s; LDShapes.Width(s); LDShapes.Height(s)"), "Polygon1|50|50");
}

#[test]
fn too_few_points_use_up_a_number_and_too_many_are_an_error() {
    assert_eq!(values("", "LDShapes.AddPolygon(\"\"); LDShapes.AddRegularPolygon(0, 5)"), "|Polygon2");
    assert_eq!(
        play("LDShapes.AddStar(99999999999999999999, 1, 2)", ""),
        "LDShapes.AddStar : A polygon can have at most 100000 corners.\n"
    );
}

#[test]
fn stars_and_regular_polygons_touch_the_axes_and_fill_even_odd() {
    assert_eq!(reds(&format!("{PLAIN}LDShapes.AddRegularPolygon(4, 50)"), "50 3; 3 50; 10 10"), "##.");
    assert_eq!(reds(&format!("{PLAIN}LDShapes.AddStar(4, 10, 50)"), "50 25; 50 50; 35 35"), "##.");
    let pentagram = "For i = 1 To 5\np[i][1] = 100 + 90 * Math.Sin(i * 0.8 * Math.Pi)\n\
        p[i][2] = 100 - 90 * Math.Cos(i * 0.8 * Math.Pi)\nEndFor\nLDShapes.AddPolygon(p)";
    assert_eq!(reds(&format!("{PLAIN}{pentagram}"), "100 40; 100 100"), "#.");
}

#[test]
fn a_gradient_runs_the_way_that_its_orientation_says() {
    let corners = |orientation: &str| {
        let brush = format!("b = LDShapes.BrushGradient(\"2=White;1=Black\", \"{orientation}\")");
        let seen =
            pixels(&format!("{brush}\nLDShapes.BrushRectangle(b, 0, 0, 400, 400)"), "0 0; 399 0; 0 399; 200 200");
        seen.split(' ').map(|color| &color[1..2]).collect::<String>().replace('7', "8")
    };
    assert_eq!(
        ["h", "V", "DD", "DU", "R", "", "?"].map(corners),
        ["0F08", "00F8", "0888", "8F08", "FFF0", "FFF0", "0888"]
    );
}

#[test]
fn the_same_brush_again_has_its_earlier_name_but_uses_up_a_number() {
    let (one, other) = ("LDShapes.BrushGradient(\"1=Red;2=Tan\", \"H\")", "LDShapes.BrushImage(sheet)");
    let all = format!("{one}; {one}; {other}; {other}; LDShapes.BrushImage(\"\"); LDShapes.BrushImage(\"no.png\")");
    assert_eq!(values(SHEET, &all), "Brush1|Brush1|Brush3|Brush3||Brush5");
}

#[test]
fn a_faulty_gradient_fails_only_when_it_is_used_and_an_unknown_brush_is_ignored() {
    let program = with_square("b = LDShapes.BrushGradient(\"1=Red;3=Tan\", \"H\")\nLDShapes.BrushShape(s, \"Blue\")\n");
    assert_eq!((play(&program, ""), reds(&program, "120 120")), (String::new(), "#".into()));
    let program = program + "LDShapes.BrushShape(s, b)";
    assert_eq!(play(&program, ""), "LDShapes.BrushShape : Item 2 of the gradient, \"\", is not a color.\n");
    assert_eq!(reds(&program, "120 120"), ".");
}

#[test]
fn a_picture_brush_is_stretched_over_a_shape_and_turns_with_it() {
    let program = SHEET.to_owned() + &with_square("LDShapes.BrushGradientShape(s, LDShapes.BrushImage(sheet))\n");
    assert_eq!(pixels(&program, "105 105; 135 105"), "#FF0000 #00FF00");
    assert_eq!(pixels(&(program + "Shapes.Rotate(s, 90)"), "105 105; 135 105"), "#0000FF #FF0000");
}

#[test]
fn brushes_paint_on_the_drawing_under_their_new_and_old_names() {
    for name in ["Brush", "BrushGradient"] {
        let painted = |call: &str| {
            let brush = "b = LDShapes.BrushGradient(\"1=Red;2=Red\", \"H\")";
            reds(&format!("{brush}\n{SQUARE_POINTS}LDShapes.{name}{call}"), "10 10; 13 13; 30 11; 30 30; 51 30")
        };
        assert_eq!(painted("Rectangle(b, 10, 10, 40, 40)"), "####.");
        assert_eq!(painted("Polygon(b, p)"), "####.");
        assert_eq!(painted("RoundedRectangle(b, 10, 10, 40, 40, 8)"), ".###.");
        assert_eq!(painted("Ellipse(b, 50, 50, -40, -40)"), "..##.");
    }
}

#[test]
fn brush_colour_fills_shapes_and_lies_behind_words() {
    assert_eq!(pixels(&with_square("LDShapes.BrushColour(s, \"Blue\")"), "120 120"), "#0000FF");
    for made in ["Shapes.AddText(\"  .  \")", "Controls.AddButton(\"  .  \", 0, 0)", "Controls.AddTextBox(0, 0)"] {
        assert_eq!(reds(&format!("s = {made}\nLDShapes.BrushColour(s, \"Red\")"), "3 3"), "#", "{made}");
    }
}

#[test]
fn a_bad_color_or_name_is_an_error_but_a_line_ignores_its_fill() {
    let program = "LDShapes.BrushColour(s, \"\")\nLDShapes.PenColour(\"x\", \"Red\")\n\
        LDShapes.BrushColour(Shapes.AddLine(0, 0, 9, 9), \"?\")";
    assert_eq!(
        play(&with_square(program), ""),
        "LDShapes.BrushColour : \"\" is not a color.\nLDShapes.PenColour : Shape not found : x\n"
    );
}

#[test]
fn a_wider_pen_keeps_the_outer_size() {
    let program = with_square("LDShapes.PenWidth(s, 10)\nLDShapes.PenColour(s, \"Blue\")");
    assert_eq!(pixels(&program, "99 120; 109 120; 110 120"), "#FFFFFF #0000FF #FF0000");
}

#[test]
fn dashes_are_measured_in_pen_widths() {
    let dashed = |style: &str| {
        let line = "GraphicsWindow.PenColor = \"Red\"\nGraphicsWindow.PenWidth = 4\ns = Shapes.AddLine(0, 10, 99, 10)";
        reds(&format!("{line}\nLDShapes.PenStyle(s, {style})"), "0 10; 11 10; 12 10; 19 10; 20 10")
    };
    assert_eq!(["3, 2", "3, 0", "0, 2", "0.00001, 0.00001"].map(dashed), ["##..#", "#####", ".....", "#####"]);
}

#[test]
fn colors_read_back_with_their_alpha() {
    let program =
        with_square("Shapes.SetOpacity(s, 40)\nt = Shapes.AddText(\"a\")\nb = Controls.AddButton(\"\", 0, 0)");
    assert_eq!(
        values(&program, "LDShapes.GetColour(s); LDShapes.GetColour(t); LDShapes.GetColour(b)"),
        "1=#FFFF0000;2=40;3=#FF000000;||1=#FFDDDDDD;2=100;3=#FFFF0000;"
    );
    let program =
        with_square("LDShapes.BrushShape(s, LDShapes.BrushGradient(\"1=Red;2=Tan\", \"\"))\nc = LDShapes.GetColour(s)");
    assert_eq!(values(&program, "c[1]"), "System.Windows.Media.RadialGradientBrush");
}

#[test]
fn a_new_font_resizes_a_text_and_a_size_of_zero_is_an_error() {
    let program =
        "t = Shapes.AddText(\"Hi\")\nh = LDShapes.Height(t)\nLDShapes.Font(t, \"Tahoma\", 48, \"True\", \"\")\n";
    assert_eq!(values(program, "Math.Round(LDShapes.Height(t) / h)"), "4");
    assert!(play(&format!("{program}LDShapes.Font(t, \"\", 0, \"\", \"\")"), "").starts_with("LDShapes.Font : "));
}

#[test]
fn the_place_is_the_one_now_shown() {
    let program =
        with_square("Shapes.Animate(s, 1000, 100, 1000)\nProgram.Delay(500)\nx = Math.Round(LDShapes.GetLeft(s))");
    assert_eq!(play(&(program + "\nTextWindow.Write(x + \",\" + LDShapes.GetTop(s))"), "wait 600"), "600,100");
}

#[test]
fn fast_move_goes_unnoticed_and_yields_to_a_glide() {
    let program = with_square("LDShapes.FastMove(s, 7, 8)\n");
    assert_eq!(values(&program, "Shapes.GetLeft(s); LDShapes.GetLeft(s)"), "100|7");
    assert_eq!(
        values(&(program + "Shapes.Animate(s, 1, 1, 0)\nLDShapes.FastMove(s, 9, 9)"), "LDShapes.GetLeft(s)"),
        "1"
    );
}

#[test]
fn move_and_centre_rewrite_a_polygons_points_and_leave_its_position() {
    let program = format!("{PLAIN}{SQUARE_POINTS}s = LDShapes.AddPolygon(p)\nShapes.Move(s, 100, 0)\n");
    assert_eq!(reds(&format!("{program}LDShapes.Move(s, 20, 60)"), "120 60; 119 60; 120 59"), "#..");
    assert_eq!(reds(&format!("{program}LDShapes.Centre(s, 50, 90)"), "130 70; 129 70; 169 109; 170 109"), "#.#.");
    assert_eq!(values(&with_square("LDShapes.Centre(s, 50, 90)"), "LDShapes.GetLeft(s); LDShapes.GetTop(s)"), "30|70");
    assert_eq!(values(&with_square("LDShapes.Move(s, 5, 6)"), "Shapes.GetLeft(s)"), "5");
}

#[test]
fn only_a_polygon_takes_new_points() {
    let program = format!("{PLAIN}{SQUARE_POINTS}s = Shapes.AddTriangle(0, 0, 5, 0, 0, 5)\nLDShapes.MovePolygon(s, p)");
    assert_eq!(reds(&program, "1 1; 48 48"), ".#");
    let refused = play(&with_square("LDShapes.MovePolygon(s, \"\")"), "");
    assert_eq!(refused, "LDShapes.MovePolygon : This shape is not a polygon.\n");
}

#[test]
fn a_pivot_serves_later_turns() {
    let program = with_square("LDShapes.RotateAbout(s, 100, 100, 90)\n");
    assert_eq!(reds(&program, "80 120; 120 120"), "#.");
    assert_eq!(reds(&(program + "Shapes.Rotate(s, 180)"), "80 80; 80 120"), "#.");
}

#[test]
fn a_skew_leans_about_the_middle() {
    assert_eq!(reds(&with_square("LDShapes.Skew(s, 45, 0)"), "85 101; 135 101; 155 138; 105 138"), "#.#.");
}

#[test]
fn set_size_fills_the_box_centers_a_picture_and_cuts_off_a_polygon() {
    assert_eq!(reds(&with_square("LDShapes.SetSize(s, 100, 10)"), "199 109; 120 110"), "#.");
    let image = format!("{SHEET}s = Shapes.AddImage(sheet)\nLDShapes.SetSize(s, 100, 40)");
    assert_eq!((reds(&image, "29 5; 30 5"), values(&image, "LDShapes.Width(s)")), (".#".into(), "100".into()));
    let polygon = format!("{PLAIN}{SQUARE_POINTS}s = LDShapes.AddPolygon(p)\nLDShapes.SetSize(s, 30, 99)");
    assert_eq!(reds(&polygon, "29 20; 30 20"), "#.");
}

#[test]
fn resize_scales_by_the_width_both_ways_and_zoom_all_replaces_that() {
    let program = with_square("LDShapes.SetSize(s, 40, 20)\nLDShapes.ReSize(s, 80, 80)\n");
    assert_eq!(reds(&program, "80 90; 79 90; 80 89; 159 129"), "#..#");
    assert_eq!(reds(&(program + "LDShapes.ZoomAll(1, 1)"), "100 100; 99 100"), "#.");
    assert_eq!(reds(&with_square("LDShapes.ZoomAll(2, 1)"), "80 100; 80 99"), "#.");
}

#[test]
fn levels_order_shapes_and_ties_keep_their_age() {
    let two = with_square("GraphicsWindow.BrushColor = \"Blue\"\nt = Shapes.AddRectangle(200, 200)\n");
    let front = |calls: &str| pixels(&format!("{two}{calls}"), "120 120");
    assert_eq!(front("LDShapes.ZIndex(s, 1)"), RED);
    assert_eq!(front("LDShapes.ZIndex(t, -1)"), RED);
    assert_eq!(front("LDShapes.ZIndex(t, 5)\nLDShapes.ZIndex(s, 5.9)"), "#0000FF");
}

#[test]
fn a_button_that_is_lifted_over_a_shape_can_be_clicked() {
    let program = "b = Controls.AddButton(\"Go\", 0, 0)\nShapes.AddRectangle(99, 99)\nLDShapes.ZIndex(b, 1)\n\
        Controls.ButtonClicked = Go\nSub Go\nTextWindow.Write(\"went\")\nEndSub";
    assert_eq!(play(program, "click \"Go\""), "went");
}

#[test]
fn a_new_picture_is_stretched_to_the_old_size() {
    let program =
        format!("{SHEET}s = Shapes.AddImage(LDGraphicsWindow.Capture(\"\", \"\"))\nLDShapes.SetImage(s, sheet)\n");
    assert_eq!(pixels(&program, "100 100; 300 100"), "#FF0000 #00FF00");
    assert_eq!(pixels(&(program + "LDShapes.SetSize(s, 400, 40)"), "10 5; 390 5"), "#FF0000 #00FF00");
}

#[test]
fn shapes_are_listed_and_found_front_first() {
    let program = with_square("t = Shapes.AddEllipse(240, 240)\nShapes.HideShape(Shapes.AddRectangle(300, 300))");
    assert_eq!(
        values(&program, "LDShapes.GetAllShapes(); LDShapes.GetAllShapesAt(120, 120); LDShapes.GetAllShapesAt(5, 5)"),
        "1=Rectangle1;2=Ellipse1;3=Rectangle2;|1=Ellipse1;2=Rectangle1;|False"
    );
}

#[test]
fn overlap_takes_the_first_shapes_box_or_oval_and_the_seconds_paint() {
    let meets = |other: &str, x: i32| {
        let program = with_square(&format!("t = Shapes.Add{other}\nShapes.Move(t, {x}, {x})"));
        values(&program, "LDShapes.Overlap(s, t); LDShapes.Overlap(t, s); LDShapes.OverlapCircle(s, t)")
    };
    assert_eq!(meets("Ellipse(40, 40)", 136), "False|False|False");
    assert_eq!(meets("Ellipse(40, 40)", 130), "True|True|False");
    assert_eq!(meets("Rectangle(4, 4)", 118), "True|True|True");
    assert_eq!(meets("Triangle(50, 0, 50, 50, 0, 50)", 120), "False|True|True");
}

#[test]
fn a_fade_is_eased_ends_solid_and_overrides_the_opacity_until_it_is_lifted() {
    let program = with_square(
        "Shapes.SetOpacity(s, 30)\nLDShapes.AnimateOpacity(s, 10000, 1)\nFor i = 1 To 6\nProgram.Delay(2000)\n\
        TextWindow.Write(Math.Round(LDShapes.GetOpacity(s)) + \" \")\nEndFor\n\
        LDShapes.AnimateOpacity(s, 0, 0)\nTextWindow.Write(LDShapes.GetOpacity(s))",
    );
    assert_eq!(play(&program, "wait idle"), "67 8 8 67 100 100 30");
}

#[test]
fn spins_and_pulses_follow_the_clock() {
    let spin = |interval: i32| {
        let calls = format!("LDShapes.RotateAbout(s, 100, 100, 7)\nLDShapes.AnimateRotation(s, {interval}, 0)");
        reds_after(&with_square(&calls), "wait 5000", "80 120; 120 80")
    };
    assert_eq!([4000, -4000].map(spin), ["#.", ".#"]);
    let pulse = with_square("LDShapes.AnimateZoom(s, 1000, 2, 3, 1)");
    assert_eq!(["wait 1500", "wait 2500"].map(|script| reds_after(&pulse, script, "62 120; 102 120")), ["##", ".#"]);
}

#[test]
fn an_endless_animation_keeps_the_window_alive_but_not_a_script_waiting() {
    let program = with_square("LDShapes.AnimateOpacity(s, 500, 0)\n");
    let is_animating = |program: &str| {
        let machine = play_in(&folder_with(&[]), program, "format 2\nwait idle\nwait quiet").player.machine;
        assert!(machine.now().as_secs() < 1);
        machine.world().graphics.is_animating(machine.now())
    };
    assert!(is_animating(&program));
    assert!(!is_animating(&(program + "Shapes.Remove(s)")));
}

#[test]
fn a_sprite_plays_its_sheet_row_by_row() {
    let frames = |repeat: &str, calls: &str| {
        let program = format!("{SHEET}s = LDShapes.AddAnimatedImage(sheet, \"{repeat}\", 2, 2)\n{calls}");
        [50, 150, 250, 350, 550].map(|time| pixels_after(&program, &format!("wait {time}"), "10 10")).join(" ")
    };
    assert_eq!(frames("True", ""), "#FF0000 #FF0000 #00FF00 #0000FF #FF0000");
    assert_eq!(frames("False", "LDShapes.AnimationSet(s, 2)"), "#00FF00 #0000FF #FFFFFF #FFFFFF #FFFFFF");
    assert_eq!(frames("True", "LDShapes.AnimationInterval = 260"), "#FF0000 #FF0000 #FF0000 #FF0000 #00FF00");
    let rest =
        "LDShapes.AnimationSet(s, 2)\nLDShapes.AnimationPause(s)\nProgram.Delay(400)\nLDShapes.AnimationResume(s)";
    assert_eq!(frames("True", rest), "#00FF00 #00FF00 #00FF00 #00FF00 #0000FF");
    let counted =
        "LDShapes.AnimationCount(s); LDShapes.Width(s); LDShapes.AnimationCount(1); LDShapes.AnimationInterval";
    assert_eq!(values(&format!("{SHEET}s = LDShapes.AddAnimatedImage(sheet, \"\", 3, 1)"), counted), "3|13|0|100");
}

#[test]
fn a_gif_plays_its_own_frames() {
    let mut gif = Vec::new();
    let frames = [[255, 0, 0, 255], [0, 0, 255, 255]].map(|color| Frame::new(RgbaImage::from_pixel(9, 9, Rgba(color))));
    GifEncoder::new(&mut gif).encode_frames(frames).unwrap();
    let program = "LDShapes.AddAnimatedGif(Program.Directory + \"/a.gif\", \"False\")";
    let script = "expect pixel 4 4 Red\nwait 900\nexpect pixel 4 4 Blue";
    assert_eq!(play_in(&folder_with(&[("a.gif", &gif)]), program, script).output(), "");
    assert!(
        play_in(&folder_with(&[("a.gif", &gif[..20])]), program, "").output().starts_with("LDShapes.AddAnimatedGif : ")
    );
}

const LISTENING: &str = "LDShapes.SetShapeEvent(s)\nLDShapes.SetShapeEvent(s)\nLDShapes.ShapeEvent = OnShape\n\
    GraphicsWindow.MouseDown = OnDown\nSub OnDown\nTextWindow.Write(\"window \")\nEndSub\n\
    Sub OnShape\nTextWindow.Write(LDShapes.LastEventShape + \".\" + LDShapes.LastEventType + \" \")\nEndSub\n";

#[test]
fn a_chosen_shape_hears_the_mouse_before_the_window_does() {
    let heard = play(&with_square(LISTENING), "click 120 120\nclick 5 5").replace("Rectangle1.", "");
    assert_eq!(heard, "MouseEnter MouseDown window MouseUp MouseLeave window ");
    assert_eq!(play(&with_square(&format!("{LISTENING}Shapes.AddRectangle(300, 300)")), "click 120 120"), "window ");
}

#[test]
fn a_shape_that_moves_under_a_still_pointer_enters_and_leaves() {
    let program = with_square(&format!("{LISTENING}Program.Delay(100)\nShapes.Animate(s, 400, 100, 1000)"));
    assert_eq!(play(&program, "move 250 120\nwait 2000"), "Rectangle1.MouseEnter Rectangle1.MouseLeave ");
}

#[test]
fn a_control_tells_of_its_focus_and_keeps_its_presses() {
    let program = format!("s = Controls.AddTextBox(0, 0)\nControls.AddTextBox(0, 99)\n{LISTENING}");
    assert_eq!(play(&program, "click 5 5\nkey Tab").replace("TextBox1.", ""), "MouseEnter GotFocus LostFocus ");
}

#[test]
fn turtle_lines_are_removed_or_become_drawing_in_their_own_pens() {
    let walk =
        "Turtle.Speed = 10\nGraphicsWindow.PenColor = \"Red\"\nTurtle.Move(100)\nGraphicsWindow.PenColor = \"Blue\"\n";
    let seen = |call: &str| {
        let show =
            "TextWindow.Write(LDShapes.GetAllShapes() + GraphicsWindow.GetPixel(320, 200) + GraphicsWindow.PenColor)";
        play(&format!("{walk}{call}\n{show}"), "wait idle")
    };
    assert_eq!(seen("LDShapes.RemoveTurtleLines()"), "1=_turtle;#000000#0000FF");
    assert_eq!(seen("LDShapes.RasteriseTurtleLines()"), "1=_turtle;#FF0000#0000FF");
    assert_eq!(seen("GraphicsWindow.Clear()\nLDShapes.ResetTurtle()"), "1=_turtle;#000000#0000FF");
}

#[test]
fn the_turtles_picture_is_centered_on_it_and_turns_with_it() {
    let program = format!("{SHEET}LDShapes.SetTurtleImage(sheet, 80)\nTurtle.Angle = 90\n");
    assert_eq!(pixels(&program, "355 205; 285 205"), "#FF0000 #0000FF");
    let refused = play(&(program + "Turtle.Hide()\nLDShapes.SetTurtleImage(sheet, 9)"), "");
    assert_eq!(refused, "LDShapes.SetTurtleImage : Shape not found : _turtle\n");
}

#[test]
fn fast_changes_show_only_at_an_update() {
    let program =
        with_square("i = LDFastShapes.ShapeIndex(s)\nLDFastShapes.Move(i, 10, 20)\nLDFastShapes.SetOpacity(i, 170)\n");
    let noted = "LDFastShapes.GetLeft(i); LDFastShapes.GetTop(i); LDFastShapes.GetOpacity(i); LDShapes.GetLeft(s)";
    assert_eq!(values(&program, noted), "10|20|170|100");
    assert_eq!(values(&(program + "LDFastShapes.Update()"), "LDShapes.GetLeft(s); Shapes.GetLeft(s)"), "10|100");
}

#[test]
fn an_update_gives_a_changed_shape_all_five_values() {
    let seen = |calls: &str| {
        let calls = format!("i = LDFastShapes.ShapeIndex(s)\n{calls}\nLDFastShapes.Update()");
        reds(&with_square(&calls), "101 101; 85 120; 120 95")
    };
    assert_eq!(seen("LDFastShapes.Rotate(i, 45)"), "..#");
    assert_eq!(seen("LDFastShapes.Rotate(i, 90)\nLDFastShapes.Zoom(i, -2, 1)"), "##.");
    assert_eq!(seen("LDFastShapes.HideShape(i)"), "...");
    assert_eq!(seen("Shapes.HideShape(s)"), "...");
    assert_eq!(seen("Shapes.SetOpacity(s, 0)\nShapes.Zoom(s, 3, 3)\nLDFastShapes.ShowShape(i)"), "#..");
}

#[test]
fn a_bad_index_or_name_is_an_error() {
    assert_eq!(values("LDUtilities.ShowNoShapeErrors = \"\"", "LDFastShapes.ShapeIndex(\"x\")"), "-1");
    assert_eq!(play("LDFastShapes.Move(0, 1, 1)", ""), "LDFastShapes.Move : No shape has the index 0.\n");
}

const TINY: &str = "0.00000000000000000001";
const HUGE: &str = "-70000000000000000000000000000";
/// Each `#` stands for a number.
const WILD_CALLS: [&str; 20] = [
    "s = LDShapes.AddStar(5, #, #)",
    "s = LDShapes.AddRegularPolygon(#, #)",
    "s = Shapes.AddLine(#, #, #, 5)",
    "s = Shapes.AddText(#)",
    "LDShapes.PenWidth(s, #)",
    "LDShapes.PenStyle(s, #, #)",
    "LDShapes.Skew(s, #, #)",
    "LDShapes.ReSize(s, #, #)",
    "LDShapes.SetSize(s, #, #)",
    "LDShapes.Centre(s, #, #)",
    "LDShapes.AnimateZoom(s, #, #, #, 0)",
    "LDShapes.Overlap(s, s)",
    "LDShapes.BrushRoundedRectangle(LDShapes.BrushGradient(\"1=Red;2=Tan\", \"\"), #, 0, #, 9, #)",
    "LDEffect.DropShadow(s, \"ShadowDepth=#;BlurRadius=#;Opacity=#\")",
    "LDEffect.Swirl(s, \"TwistAmount=#\")",
    "LDGraphicsWindow.Reposition(#, 1, #, 0, #)",
    "LDGraphicsWindow.GetPixel(#, #)",
    "LDGraphicsWindow.MouseX = #",
    "LDScrollBars.Add(#, #)",
    "LDScrollBars.VerticalScroll = #",
];

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn no_number_breaks_a_shape_or_the_window(
        calls in prop::collection::vec(
            (prop::sample::select(&WILD_CALLS[..]), prop::array::uniform3(prop::sample::select(
                vec!["0", "1", "-1", "7.5", "90", "300", TINY, "1000000000", &HUGE[1..], HUGE],
            ))),
            1..12,
        ),
    ) {
        let filled = calls.iter().map(|(call, numbers)| {
            numbers.iter().fold(call.to_string(), |call, number| call.replacen('#', number, 1)) + "\n"
        });
        let program = "GraphicsWindow.Width = 90\nGraphicsWindow.Height = 90\ns = Shapes.AddEllipse(30, 30)\n";
        pixels_after(&filled.fold(program.to_owned(), |all, call| all + &call), "wait 70\nclick 80 40\nwheel -1", "0 0");
    }
}
