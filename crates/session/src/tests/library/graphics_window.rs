use expect_test::expect;

use crate::testing::short::{failure, hints, pixels, play, values};

/// Writes a line for every window event.
const LISTENER: &str = "GraphicsWindow.KeyDown = Down
GraphicsWindow.KeyUp = Up
GraphicsWindow.TextInput = Typed
GraphicsWindow.MouseDown = Pressed
GraphicsWindow.MouseUp = Released
GraphicsWindow.MouseMove = Moved
Sub Down
  TextWindow.Write(\"down \" + GraphicsWindow.LastKey + \"|\")
EndSub
Sub Up
  TextWindow.Write(\"up \" + GraphicsWindow.LastKey + \"|\")
EndSub
Sub Typed
  TextWindow.Write(\"text \" + Text.GetCharacterCode(GraphicsWindow.LastText) + \"|\")
EndSub
Sub Pressed
  TextWindow.Write(\"press|\")
EndSub
Sub Released
  TextWindow.Write(\"release|\")
EndSub
Sub Moved
  TextWindow.Write(\"move \" + GraphicsWindow.MouseX + \",\" + GraphicsWindow.MouseY + \"|\")
EndSub
";

fn property_list(names: &str) -> String {
    names.split(' ').map(|name| format!("GraphicsWindow.{name}")).collect::<Vec<_>>().join("; ")
}

#[test]
fn properties_start_as_in_the_original() {
    let names = "Width Height Title CanResize BackgroundColor BrushColor PenColor PenWidth FontName FontSize FontBold FontItalic LastKey LastText MouseX MouseY";
    assert_eq!(
        values("", &property_list(names)),
        "624|441|Small Basic Graphics Window|True|#FFFFFF|#6A5ACD|#000000|2|Tahoma|12|True|False|None||0|0"
    );
}

#[test]
fn properties_read_back() {
    let program = r##"GraphicsWindow.Width = 300
        GraphicsWindow.Height = 200
        GraphicsWindow.Left = 7
        GraphicsWindow.Top = -9
        GraphicsWindow.Title = "Hi"
        GraphicsWindow.CanResize = 1
        GraphicsWindow.BackgroundColor = " skyBLUE "
        GraphicsWindow.BrushColor = "#80ff0000"
        GraphicsWindow.PenColor = "Transparent"
        GraphicsWindow.PenWidth = 0.5
        GraphicsWindow.FontName = "no such font"
        GraphicsWindow.FontSize = 10.5
        GraphicsWindow.FontBold = "no"
        GraphicsWindow.FontItalic = "TRUE""##;
    let names = "Width Height Left Top Title CanResize BackgroundColor BrushColor PenColor PenWidth FontName FontSize FontBold FontItalic";
    assert_eq!(
        values(program, &property_list(names)),
        "300|200|7|-9|Hi|False|#87CEEB|#FF0000|#FFFFFF|0.5|no such font|10.5|False|True"
    );
}

#[test]
fn only_some_members_open_the_window() {
    // Without a window, the program ends after its last line.
    play(
        r#"GraphicsWindow.FontSize = 20
        x = GraphicsWindow.FontName + GraphicsWindow.LastKey + GraphicsWindow.MouseX
        x = GraphicsWindow.GetRandomColor() + GraphicsWindow.GetColorFromRGB(1, 2, 3)
        GraphicsWindow.DrawText(0, 0, "")
        GraphicsWindow.DrawImage("", 0, 0)
        Turtle.X = 5
        Controls.ButtonClicked = Clicked
        Sub Clicked
        EndSub"#,
        "expect ended",
    );
    for opener in ["x = GraphicsWindow.PenWidth", "GraphicsWindow.Show()", "Turtle.Hide()", "Mouse.ShowCursor()"] {
        play(&format!("{opener}\nGraphicsWindow.FontSize = 9"), "resize 50 50\nexpect pixel 49 49 White");
    }
}

#[test]
fn after_hide_only_show_brings_the_window_back() {
    let hidden = "GraphicsWindow.Hide()\nShapes.AddText(\"Boo\")\n";
    play(hidden, "expect ended\nexpect no text \"Boo\"");
    play(&format!("{hidden}GraphicsWindow.Show()"), "expect text \"Boo\"");
}

#[test]
fn the_users_resizing_changes_the_size_and_keeps_the_drawing() {
    let program = "GraphicsWindow.FillRectangle(0, 0, 5000, 5000)
        GraphicsWindow.KeyDown = Tell
        Sub Tell
          TextWindow.Write(GraphicsWindow.Width + \"x\" + GraphicsWindow.Height)
        EndSub";
    let script =
        "resize 900 700\nkey A\nexpect pixel 759 599 SlateBlue\nexpect pixel 760 599 White\nexpect pixel 759 600 White";
    assert_eq!(play(program, script), "900x700");
}

#[test]
fn the_background_is_behind_the_drawing_and_black_behind_that() {
    let program = "GraphicsWindow.SetPixel(1.9, 0, \"Red\")\nGraphicsWindow.BackgroundColor = \"#80FFFFFF\"";
    assert_eq!(pixels(program, "0 0; 1 0; 2 0"), "#808080 #FF0000 #808080");
}

#[test]
fn get_pixel_sees_the_drawing_alone() {
    let program = r##"GraphicsWindow.BackgroundColor = "Yellow"
        Shapes.AddRectangle(50, 50)
        GraphicsWindow.SetPixel(0, 0, "Lime")
        GraphicsWindow.SetPixel(5, 5, "#80FF0000")
        GraphicsWindow.SetPixel(5, 5, "Transparent")
        GraphicsWindow.SetPixel(624, 441, "Blue")"##;
    let reads = ["9, 9", "5.9, 5.9", "-8, -8", "9999, 9999"].map(|place| format!("GraphicsWindow.GetPixel({place})"));
    assert_eq!(values(program, &reads.join("; ")), "#000000|#800000|#00FF00|#0000FF");
}

#[test]
fn clear_keeps_properties_and_name_counters() {
    let program = "GraphicsWindow.BrushColor = \"Red\"
        GraphicsWindow.FillRectangle(0, 0, 9, 9)
        Shapes.AddEllipse(40, 40)
        GraphicsWindow.Clear()";
    assert_eq!(pixels(program, "4 4; 20 20"), "#FFFFFF #FFFFFF");
    assert_eq!(values(program, "Shapes.AddEllipse(1, 1); GraphicsWindow.BrushColor"), "Ellipse2|#FF0000");
}

#[test]
fn whole_coordinates_lie_between_pixels() {
    let column = "20 8; 20 9; 20 10; 20 11";
    assert_eq!(pixels("GraphicsWindow.DrawLine(0, 10.9, 50, 10.9)", column), "#FFFFFF #000000 #000000 #FFFFFF");
    let thin = "GraphicsWindow.PenWidth = -1\nGraphicsWindow.DrawLine(0, 10, 50, 10)";
    assert_eq!(pixels(thin, "20 9; 20 10; 50 10"), "#7F7F7F #7F7F7F #FFFFFF");
}

#[test]
fn some_lines_are_invisible() {
    let program =
        "GraphicsWindow.DrawLine(5, 5, 5, 5)\nGraphicsWindow.PenWidth = 0\nGraphicsWindow.DrawRectangle(5, 5, 9, 9)";
    assert_eq!(pixels(program, "4 4; 5 5"), "#FFFFFF #FFFFFF");
}

#[test]
fn draw_only_strokes_and_fill_only_fills() {
    let drawn = "#FFFFFF #000000 #000000 #FFFFFF";
    let filled = "#FFFFFF #FFFFFF #6A5ACD #6A5ACD";
    for (figure, arguments) in [
        ("Rectangle", "10.5, 0, 200, 400"),
        ("Ellipse", "10, -1800, 200, 4000"),
        ("Triangle", "10, 0, 10, 400, 300, 200"),
    ] {
        for (verb, expected) in [("Draw", drawn), ("Fill", filled)] {
            let program = format!("GraphicsWindow.{verb}{figure}({arguments})");
            assert_eq!(pixels(&program, "8 200; 9 200; 10 200; 11 200"), expected, "{program}");
        }
    }
}

#[test]
fn an_ellipse_of_negative_size_extends_left_and_up() {
    assert_eq!(pixels("GraphicsWindow.FillEllipse(50, 50, -20, -20)", "40 40; 60 60"), "#6A5ACD #FFFFFF");
}

#[test]
fn a_line_from_far_away_still_crosses_the_window() {
    let program =
        "far = Math.Power(10, 12)\nGraphicsWindow.PenWidth = 6\nGraphicsWindow.DrawLine(-far, -far, far, far)";
    assert_eq!(pixels(program, "300 300; 300 310"), "#000000 #FFFFFF");
}

#[test]
fn text_hangs_from_its_top_left_corner_and_bound_text_wraps() {
    let font = "GraphicsWindow.FontSize = 100\nGraphicsWindow.FontName = \"Courier New\"\n";
    // Full blocks fill their line, which is 120.7 pixels tall and 60.2 wide for each.
    let places = "30 60; 150 60; 30 180";
    assert_eq!(pixels(&format!("{font}GraphicsWindow.DrawText(0, 0, \"█ █\")"), places), "#6A5ACD #6A5ACD #FFFFFF");
    assert_eq!(
        pixels(&format!("{font}GraphicsWindow.DrawBoundText(0, 0, 150, \"█ █\")"), places),
        "#6A5ACD #FFFFFF #6A5ACD"
    );
}

#[test]
fn colors_are_mixed_from_remainders() {
    assert_eq!(values("", "GraphicsWindow.GetColorFromRGB(256, -1, 171.9)"), "#0001AB");
}

#[test]
fn random_colors_differ_and_follow_the_seed() {
    expect!["#6AC202|#75560A"]
        .assert_eq(&values("", "GraphicsWindow.GetRandomColor(); GraphicsWindow.GetRandomColor()"));
}

#[test]
fn a_message_blocks_its_caller_and_the_windows_input() {
    let program =
        format!("{LISTENER}GraphicsWindow.ShowMessage(\"Well done\", \"News\")\nTextWindow.Write(\"after|\")");
    let script = "expect text \"Well done\"\nclick 5 5\nkey A\ndismiss\nexpect no text \"Well done\"\nkeydown Left";
    assert_eq!(play(&program, script), "after|down Left|");
}

#[test]
fn the_mouse_is_heard_only_inside_the_window() {
    let script = "click 10 20\nmousedown right\nmove 700 5\nmouseup right";
    assert_eq!(play(LISTENER, script), "move 10,20|press|release|press|");
}

#[test]
fn a_key_that_types_gives_text_after_going_down() {
    assert_eq!(
        play(LISTENER, "key A\nkey Return\nkey Up"),
        "down A|text 97|up A|down Return|text 13|up Return|down Up|up Up|"
    );
}

#[test]
fn alt_and_f10_are_called_system() {
    let script = "keydown F10\nkeydown System\nkeydown Up\nkeyup System\nkeydown LeftCtrl\nkeydown System";
    assert_eq!(play(LISTENER, script), "down System|down System|down System|up System|down LeftCtrl|down LeftAlt|");
}

#[test]
fn waiting_events_keep_their_own_details_and_moves_merge() {
    let program = format!("{LISTENER}Timer.Pause()").replace("\"press|\")", "\"press|\")\nProgram.Delay(100)");
    let script = "mousedown left\nmove 1 1\nmove 2 2\nkeydown Up\nkeydown Down\nwait 200";
    assert_eq!(play(&program, script), "press|move 2,2|down Up|down Down|");
}

#[test]
fn an_unknown_color_is_black_and_gets_a_hint() {
    let program = "shade = \"Light Blue\"\nGraphicsWindow.BrushColor = shade";
    assert_eq!(values(program, "GraphicsWindow.BrushColor"), "#000000");
    expect![[r##"
        This needs a color like "Red" or "#FF8800", but got "Light Blue", which counts as black.
    "##]]
    .assert_eq(&hints(program));
}

#[test]
fn impossible_sizes_stop_the_program() {
    let programs = [
        "GraphicsWindow.FillRectangle(0, 0, -1, 5)",
        "GraphicsWindow.DrawRectangle(0, 0, 5, -0.5)",
        "GraphicsWindow.DrawBoundText(0, 0, -2, \"a\")",
        "GraphicsWindow.DrawResizedImage(\"a.png\", 0, 0, 5, -3)",
        "GraphicsWindow.FontSize = 0\nGraphicsWindow.DrawText(0, 0, \"a\")",
        "GraphicsWindow.FontSize = 100000\nShapes.AddText(\"a\")",
        "GraphicsWindow.Width = 100000",
    ];
    expect![[r#"
        The width is -1, but a width can't be less than 0.
        The height is -0.5, but a height can't be less than 0.
        The width is -2, but a width can't be less than 0.
        The height is -3, but a height can't be less than 0.
        GraphicsWindow.FontSize is 0, but text needs a size above 0.
        GraphicsWindow.FontSize is 100000, which is past the font size limit of 10000.
        A window of 100000 pixels is past the window size limit of 8000."#]]
    .assert_eq(&programs.map(failure).join("\n"));
}
