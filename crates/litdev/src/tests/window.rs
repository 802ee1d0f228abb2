//! `LDGraphicsWindow`, `LDScrollBars` and `LDUtilities`.

use engine::world::graphics::Probe;

use super::shapes::{reds, reds_after, with_square};
use super::testing::{folder_with, pixels, play, play_in, values};

const SAY_MOUSE: &str = "GraphicsWindow.MouseDown = Say\nSub Say\n\
    TextWindow.Write(GraphicsWindow.MouseX + \",\" + GraphicsWindow.MouseY + \";\")\nEndSub\n";

#[test]
fn a_background_brush_follows_the_size_and_survives_clear_but_not_a_color() {
    for call in [
        "LDGraphicsWindow.BackgroundBrush",
        "LDGraphicsWindow.BackgroundBrushGradient",
        "LDShapes.BrushGradientBackground",
    ] {
        let brush = "b = LDShapes.BrushGradient(\"1=Red;2=Red;3=White;4=White\", \"H\")";
        let program = format!("{brush}\n{call}(b)\n{call}(\"Blue\")\nGraphicsWindow.Clear()\n");
        assert_eq!(reds_after(&program, "resize 90 90", "20 5; 70 5"), "#.");
        assert_eq!(values(&program, "GraphicsWindow.BackgroundColor"), "#FFFFFF");
        assert_eq!(reds(&(program + "GraphicsWindow.BackgroundColor = \"White\""), "20 5"), ".");
    }
}

#[test]
fn a_capture_holds_shapes_and_can_be_the_background() {
    let program = with_square(
        "p = LDGraphicsWindow.Capture(\"\", \"True\")\nGraphicsWindow.Clear()\nLDGraphicsWindow.BackgroundImage(p)\n",
    );
    assert_eq!(reds(&program, "120 120; 5 5"), "#.");
    assert_eq!(values(&program, "p; ImageList.GetWidthOfImage(p)"), "ImageList1|624");
    assert_eq!(pixels("LDGraphicsWindow.BackgroundImage(\"no.png\")", "5 5"), "#000000");
}

#[test]
fn a_capture_is_saved_under_either_name() {
    for call in ["LDGraphicsWindow.Capture", "LDUtilities.GWCapture"] {
        let calls = format!(
            "f = Program.Directory + \"/a.png\"\n{call}(f, \"\")\nShapes.Remove(s)\nGraphicsWindow.DrawImage(f, 50, 0)"
        );
        assert_eq!(reds(&with_square(&calls), "170 120; 120 120"), "#.");
    }
}

#[test]
fn get_pixel_sees_shapes_and_the_background() {
    let places =
        "LDGraphicsWindow.GetPixel(120, 120); LDGraphicsWindow.GetPixel(5, 5); LDGraphicsWindow.GetPixel(-1, 5)";
    assert_eq!(values(&with_square(""), places), "#FF0000|#FFFFFF|#000000");
}

#[test]
fn a_flood_stops_at_other_colors_and_leaks_past_the_edge() {
    let flooded =
        |drawing: &str| reds(&format!("{drawing}\nLDGraphicsWindow.FloodFill(50, 50, \"Red\")"), "20 20; 300 300");
    assert_eq!(flooded("GraphicsWindow.DrawRectangle(10, 10, 90, 90)"), "#.");
    assert_eq!(flooded("GraphicsWindow.DrawLine(100, 0, 100, 441)"), "##");
    let faint = "GraphicsWindow.PenColor = \"#10000000\"\nGraphicsWindow.DrawRectangle(10, 10, 90, 90)\n";
    assert_eq!(flooded(&format!("{faint}LDGraphicsWindow.FloodFillTolerance = 3")), "#.");
    assert_eq!(flooded(&format!("{faint}LDGraphicsWindow.FloodFillTolerance = 4")), "##");
}

#[test]
fn reposition_scales_about_half_the_width_both_ways_and_leaves_the_drawing() {
    let program =
        with_square("GraphicsWindow.FillRectangle(0, 0, 9, 9)\nLDGraphicsWindow.Reposition(2, 2, 100, 100, 0)\n");
    assert_eq!(reds(&program, "88 88; 87 88; 88 87; 167 167; 5 5"), "#..##");
    let points = "LDGraphicsWindow.RepositionPoint(100, 100, \"True\"); LDGraphicsWindow.RepositionPoint(89, 88, \"\")";
    assert_eq!(values(&program, points), "1=88;2=88;|1=100.5;2=100;");
    assert_eq!(reds(&with_square("LDGraphicsWindow.Reposition(1, 1, 0, 0, 180)"), "504 321; 120 120"), "#.");
    assert_eq!(reds(&with_square("LDGraphicsWindow.Reposition(0, 0, 0, 0, 0)"), "120 120; 312 312"), "..");
}

#[test]
fn the_mouse_and_controls_follow_the_view() {
    let program = format!(
        "Controls.AddButton(\"Go\", 300, 300)\nLDGraphicsWindow.Reposition(2, 2, -100, -100, 0)\n{SAY_MOUSE}\
        Controls.ButtonClicked = Go\nSub Go\n\
        TextWindow.Write(LDGraphicsWindow.RepositionedMouseX + \",\" + LDGraphicsWindow.RepositionedMouseY)\nEndSub"
    );
    assert_eq!(play(&program, "click 313 312\nclick 100 101"), "412.5,412;100,101");
}

#[test]
fn setting_the_mouse_moves_it() {
    let program = "LDGraphicsWindow.MouseX = 30\nLDGraphicsWindow.MouseY = 40";
    assert_eq!(values(program, "LDGraphicsWindow.MouseX; LDGraphicsWindow.MouseY; Mouse.MouseX"), "30|40|138");
}

#[test]
fn a_pause_freezes_the_picture_but_not_the_program() {
    for object in ["LDGraphicsWindow", "LDUtilities"] {
        let calls =
            format!("{object}.PauseUpdates()\nShapes.Move(s, 0, 0)\nProgram.Delay(100)\n{object}.ResumeUpdates()");
        let seen = ["", "wait 200"].map(|script| reds_after(&with_square(&calls), script, "5 5; 120 120"));
        assert_eq!(seen, [".#", "#."]);
    }
}

#[test]
fn what_is_seen_is_traced_through_levels_scrolling_and_a_pause() {
    let program = with_square(
        "LDScrollBars.Add(0, 999)\nShapes.AddRectangle(200, 200)\nLDShapes.ZIndex(s, 1)\nGraphicsWindow.FillRectangle(300, 90, 9, 9)\n\
        LDScrollBars.VerticalScroll = 90\nLDGraphicsWindow.PauseUpdates()\nGraphicsWindow.Clear()",
    );
    let machine = play_in(&folder_with(&[]), &program, "").player.machine;
    let graphics = &machine.world().graphics;
    let [shape, drawing] = [(120, 20), (302, 2)].map(|(x, y)| graphics.probe(x, y, machine.now()));
    assert!(matches!(shape, Probe::Shape(name) if name.to_string() == "Rectangle1") && graphics.shows(&shape, 120, 20));
    assert!(matches!(drawing, Probe::Drawing(_, (302, 92))) && graphics.shows(&drawing, 302, 2));
}

#[test]
fn maximizing_takes_the_screens_size_until_it_is_undone() {
    for state in ["LDGraphicsWindow.State", "LDUtilities.GWState"] {
        let after = |calls: String| values(&calls, &format!("{state}; GraphicsWindow.Width"));
        assert_eq!(after(format!("{state} = 2.5")), "2|1920");
        assert_eq!(after(format!("{state} = 1")), "1|624");
        assert_eq!(after(format!("{state} = 2\n{state} = 1\n{state} = 7")), "0|624");
    }
    let program = "LDGraphicsWindow.State = 2\nProgram.Delay(9)\nTextWindow.Write(LDGraphicsWindow.State)";
    assert_eq!(play(program, "resize 300 300\nwait 99"), "0");
}

#[test]
fn stand_ins_remember_what_they_are_given() {
    let read = "LDGraphicsWindow.Style; LDUtilities.GWStyle; LDGraphicsWindow.TopMost; LDUtilities.NetworkURL";
    assert_eq!(values("", read), "1|1|False|http://litdev.uk");
    let set = "LDUtilities.GWStyle = 9\nLDGraphicsWindow.Style = 0\nLDGraphicsWindow.TopMost = \"true\"\nLDUtilities.NetworkURL = 5";
    assert_eq!(values(set, read), "0|0|True|5");
    let ignored = "LDGraphicsWindow.Icon = \"SB\"\nLDUtilities.Icon = \"a\"\nLDScrollBars.Rasterize = \"\"";
    assert_eq!(values(ignored, "LDUtilities.FixFlickr(); LDScrollBars.Rasterize"), "|False");
    for object in ["LDGraphicsWindow", "LDUtilities"] {
        assert_eq!(play(&format!("GraphicsWindow.Hide()\n{object}.TransparentGW()"), "expect pixel 5 5 White"), "");
    }
}

#[test]
fn closing_is_heard_only_without_exit_on_close() {
    for (object, event) in [("LDGraphicsWindow", "Closing"), ("LDUtilities", "GWClosing")] {
        let program =
            format!("GraphicsWindow.Show()\n{object}.{event} = Bye\nSub Bye\nTextWindow.Write(\"bye\")\nEndSub\n");
        assert_eq!(play(&program, "close\nexpect ended"), "");
        assert_eq!(play(&format!("{program}{object}.ExitOnClose = \"False\""), "close\nexpect ended"), "bye");
    }
}

#[test]
fn a_cancelled_close_keeps_the_window_once_but_never_stops_quitting() {
    let program = "LDGraphicsWindow.ExitOnClose = \"False\"\nLDGraphicsWindow.CancelClose = \"True\"\n\
        GraphicsWindow.KeyDown = Say\nSub Say\nTextWindow.Write(LDGraphicsWindow.CancelClose)\nEndSub";
    assert_eq!(play(program, "key A\nclose\nkey A\nclose\nexpect ended"), "TrueFalse");
    assert_eq!(play(program, "quit\nexpect ended"), "");
}

#[test]
fn a_program_runs_on_without_its_window() {
    let program = "LDGraphicsWindow.ExitOnClose = \"False\"\nProgram.Delay(500)\nGraphicsWindow.Title = \"?\"";
    let machine = play_in(&folder_with(&[]), program, "close\nwait 900\nexpect ended").player.machine;
    assert!(machine.now().as_millis() >= 500 && machine.ending().is_some() && !machine.world().graphics.is_visible());
}

#[test]
fn the_region_is_the_size_that_a_program_sees() {
    let sizes = "GraphicsWindow.Width; GraphicsWindow.Height; LDGraphicsWindow.Width; LDGraphicsWindow.Height";
    assert_eq!(values("LDScrollBars.Add(800, 0)", sizes), "800|441|624|441");
    let resized = "LDScrollBars.Add(800, 900)\nGraphicsWindow.Width = 700\nLDGraphicsWindow.Height = 300";
    assert_eq!(values(resized, sizes), "800|900|524|300");
    assert_eq!(values("LDScrollBars.VerticalScroll = 5", "LDScrollBars.VerticalScroll; LDScrollBars.Visibility"), "|");
    assert!(play("LDScrollBars.Add(99999, 99999)", "").starts_with("LDScrollBars.Add : "));
}

#[test]
fn drawing_shapes_and_the_mouse_scroll_together() {
    let program = with_square(&format!(
        "LDScrollBars.Add(800, 18000)\nGraphicsWindow.FillRectangle(200, 17000, 9, 9)\nShapes.Move(s, 100, 17000)\n\
        LDScrollBars.HorizontalScroll = 100\nLDScrollBars.VerticalScroll = 16990\n{SAY_MOUSE}"
    ));
    assert_eq!(reds(&program, "0 10; 0 9; 100 10; 99 10"), "#.#.");
    assert_eq!(play(&program, "click 5 5"), "105,16995;");
}

#[test]
fn offsets_keep_inside_the_region_less_the_bars() {
    let offsets = |calls: &str| {
        values(
            &format!("LDScrollBars.Add(2000, 1000)\n{calls}"),
            "LDScrollBars.HorizontalScroll; LDScrollBars.VerticalScroll",
        )
    };
    assert_eq!(offsets("LDScrollBars.HorizontalScroll = 99999\nLDScrollBars.VerticalScroll = 2.5"), "1393|2.5");
    assert_eq!(offsets("LDScrollBars.Modify(\"pageright\")\nLDScrollBars.Modify(\"PageDown\")"), "607|424");
    assert_eq!(offsets("LDScrollBars.Visibility = \"False\"\nLDScrollBars.Modify(\"ScrollToEnd\")"), "0|559");
}

#[test]
fn the_user_scrolls_by_wheel_keys_and_bars_whose_clicks_the_program_never_hears() {
    let program = format!(
        "LDScrollBars.Add(0, 2000)\nLDScrollBars.ScrollBarChanged = Moved\n{SAY_MOUSE}\
        Sub Moved\nTextWindow.Write(LDScrollBars.VerticalScroll + \" \")\nEndSub"
    );
    assert_eq!(play(&program, "wheel -2\nkey Up\nclick 615 435\nkey Up\nclick 615 300"), "0 96 112 96 537 ");
    assert_eq!(play(&program, "move 615 30\nmousedown left\nmove 100 900\nmouseup left"), "0 1559 ");
}

#[test]
fn each_switch_silences_its_own_kind_of_error() {
    let errors = with_square("LDShapes.PenWidth(\"x\", 1)\nLDShapes.PenColour(s, \"x\")");
    let shown = |switch: &str| play(&format!("LDUtilities.{switch} = \"no\"\n{errors}"), "");
    assert_eq!(shown("ShowErrors"), "LDShapes.PenWidth : Shape not found : x\n");
    assert_eq!(shown("ShowNoShapeErrors"), "LDShapes.PenColour : \"x\" is not a color.\n");
    assert_eq!(
        values("LDUtilities.ShowFileErrors = 0", "LDUtilities.ShowFileErrors; LDUtilities.ShowErrors"),
        "False|True"
    );
}

#[test]
fn numbers_are_recognized_and_respelled() {
    let is_number = |text: &str| values("", &format!("LDUtilities.IsNumber(\"{text}\")")) == "True";
    assert_eq!([" 7 ", "1e3", "-", "", "+", "1,000"].map(is_number), [true, true, true, false, false, false]);
    let calls = "LDUtilities.GetCultureInvariantNumber(\"01.50\"); LDUtilities.GetCurrentCultureNumber(\"1e2\"); \
        LDUtilities.GetCurrentCultureNumber(\"\")";
    assert_eq!(values("", calls), "1.50|100|");
}

#[test]
fn held_keys_are_known_by_several_names() {
    let program = "GraphicsWindow.Show()\nProgram.Delay(50)\nnames = \"1=enter;2=7;3=Alt;4=A\"\nFor i = 1 To 5\n\
        TextWindow.Write(LDUtilities.KeyDown(names[i]))\nEndFor";
    let script = "keydown Return\nkeydown D7\nkeydown System\nkey A\nwait 99";
    assert_eq!(play(program, script), "TrueTrueTrueFalseFalse");
    assert_eq!(values("LDUtilities.ShowErrors = \"\"", "LDUtilities.KeyDown(\"Any\")"), "FAILED");
}
