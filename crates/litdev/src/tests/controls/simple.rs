//! Check boxes, radio buttons, sliders, progress bars, styled buttons and the focus.

use super::{logging, on_f1};
use crate::tests::testing::{folder_with, pixels, pixels_after, play, play_in, values};

const BOX: &str = "box = LDControls.AddCheckBox(\"Sound\")\n";

#[test]
fn a_click_space_or_the_program_toggles_a_check_box() {
    let log = logging("LDControls.CheckBoxChanged", "LDControls.LastCheckBox; LDControls.LastCheckBoxState");
    let program = format!(
        "{BOX}{log}LDControls.CheckBoxState(box, \"true\")\nLDControls.CheckBoxState(box, \"True\")\nTextWindow.Write(LDControls.CheckBoxGetState(box))"
    );
    let script = "click \"Sound\"\nkey Space\nchoose \"Sound\"\nmousedown left\nmove 300 300\nmouseup left";
    assert_eq!(play(&program, script), "Control1,True;TrueControl1,False;Control1,True;Control1,False;");
}

#[test]
fn a_control_keeps_its_clicks_and_keys_from_the_window_unless_it_is_covered() {
    let logs =
        logging("GraphicsWindow.MouseDown", "\"down\"") + &logging("GraphicsWindow.KeyDown", "GraphicsWindow.LastKey");
    assert_eq!(play(&format!("{BOX}{logs}"), "click 5 5\nkey Space\nkey A\nclick 200 200"), "A;down;");
    assert_eq!(play(&format!("{BOX}Shapes.AddRectangle(50, 50)\n{logs}"), "click 5 5"), "down;");
}

#[test]
fn a_radio_button_clears_only_its_own_group_and_speaks_only_when_it_becomes_selected() {
    let program = "a = LDControls.AddRadioButton(\"A\", \"g\")\nb = LDControls.AddRadioButton(\"B\", \"g\")\nShapes.Move(b, 0, 30)
        c = LDControls.AddRadioButton(\"C\", \"G\")\nShapes.Move(c, 0, 60)\nLDControls.RadioButtonSet(a)\nLDControls.RadioButtonSet(c)\n";
    let log = logging("LDControls.RadioButtonClicked", "LDControls.LastRadioButton; LDControls.LastRadioButtonGroup");
    let states = on_f1("LDControls.RadioButtonGet(a); LDControls.RadioButtonGet(b); LDControls.RadioButtonGet(c)");
    let script = "click \"A\"\nclick \"B\"\nclick \"B\"\nkey F1";
    assert_eq!(play(&format!("{program}{log}{states}"), script), "Control2,g;False,True,True;");
}

#[test]
fn a_slider_is_dragged_stepped_and_clamped() {
    let log = logging("LDControls.SliderChanged", "LDControls.LastSliderValue");
    let program = format!("s = LDControls.AddSlider(211, 30, \"H\")\n{log}LDControls.SliderValue(s, -5)");
    let script = "move 5 9\nmousedown left\nmove 106 200\nmouseup left\nclick 190 9\nkey Left\nslide 1 250";
    assert_eq!(play(&program, script), "50.5;51.5;51.4;100;");
    let upright = "s = LDControls.AddSlider(30, 111, \"v\")\n".to_owned()
        + &on_f1("LDControls.SliderGetValue(s); LDControls.LastSlider");
    assert_eq!(play(&upright, "move 9 105\nmousedown left\nmove 9 75\nmouseup left\nkey F1"), "30,Control1;");
}

#[test]
fn a_progress_bar_fills_from_the_left_or_the_bottom_in_the_brush_color() {
    let bar = |way| {
        format!(
            "GraphicsWindow.BrushColor = \"Red\"\nb = LDControls.AddProgressBar(102, 102, \"{way}\")\nLDControls.ProgressBarValue(b, 40.9)"
        )
    };
    assert_eq!(pixels(&bar("H"), "40 50; 41 50; 0 0"), "#FF0000 #E6E6E6 #BCBCBC");
    assert_eq!(pixels(&bar("V"), "50 61; 50 60"), "#FF0000 #E6E6E6");
}

#[test]
fn bad_sizes_and_names_are_errors_and_a_wrong_kind_is_not() {
    let written = values(
        BOX,
        "LDControls.AddSlider(-1, 5, \"H\"); LDControls.SliderGetValue(\"x\"); LDControls.SliderGetValue(box)",
    );
    let errors = [
        "LDControls.AddSlider : A width or a height can't be less than 0.\n",
        "LDControls.SliderGetValue : Shape not found : x\n",
    ];
    assert_eq!(written, format!("{}|{}0|0", errors[0], errors[1]));
}

#[test]
fn a_styled_button_has_round_corners_and_a_fill_for_each_state() {
    let style =
        "LDControls.SetButtonStyle(b, \"Red\", \"Lime\", \"Blue\", \"White\", \"White\", \"White\", 20, \"False\")";
    let button = "b = Controls.AddButton(\"\", 0, 0)\nControls.SetSize(b, 100, 60)\n";
    let program = format!("{button}{style}");
    assert_eq!(pixels(&program, "50 30; 2 2"), "#FF0000 #FFFFFF");
    assert_eq!(pixels_after(&program, "move 50 30", "50 30"), "#00FF00");
    assert_eq!(pixels_after(&program, "move 50 30\nmousedown left", "50 30"), "#0000FF");
    assert_eq!(values(button, &format!("{style}; {}", style.replace("(b", "(\"x\""))), "SUCCESS|FAILED");
}

#[test]
fn tab_goes_through_all_kinds_of_controls_in_the_order_of_their_making() {
    let program = format!(
        "Controls.AddButton(\"B\", 0, 50)\n{BOX}LDControls.AddProgressBar(9, 9, \"H\")\nControls.AddTextBox(0, 90)\n{}",
        on_f1("LDFocus.GetFocus()")
    );
    assert_eq!(play(&program, &"key F1\nkey Tab\n".repeat(5)), "False;Button1;Control1;TextBox1;Button1;");
}

#[test]
fn only_a_control_that_shows_can_be_given_the_focus() {
    let program =
        format!("{BOX}t = Controls.AddTextBox(0, 90)\nControls.HideControl(t)\nr = Shapes.AddRectangle(5, 5)");
    let calls =
        "LDFocus.SetFocus(box); LDFocus.SetFocus(t); LDFocus.SetFocus(r); LDFocus.IsFocus(box); LDFocus.IsFocus(t)";
    assert_eq!(values(&program, calls), "True|False|False|True|False");
    assert_eq!(values(&format!("{BOX}LDFocus.SetFocus(box)\nShapes.Remove(box)"), "LDFocus.GetFocus()"), "False");
}

#[test]
fn dropping_is_accepted_and_never_happens() {
    let program = "LDControls.AllowDrop(\"BACKGROUND\")\nLDControls.AllowDrop(\"x\")\n".to_owned()
        + &logging("LDControls.FileDropped", "1");
    let written = values(&program, "LDControls.LastDropFiles; LDControls.LastDropShape");
    assert_eq!(written, "LDControls.AllowDrop : Shape not found : x\n|");
}

#[test]
fn the_modifier_keys_are_known_while_they_are_down() {
    let log = logging(
        "GraphicsWindow.MouseDown",
        "FCKeyboard.IsControlPressed; FCKeyboard.IsShiftPressed; FCKeyboard.IsAltPressed",
    );
    let script = "keydown RightCtrl\nclick 9 9\nkeyup RightCtrl\nkeydown LeftShift\nkeydown System\nclick 9 9";
    assert_eq!(play(&log, script), "True,False,False;False,True,True;");
}

#[test]
fn a_script_fails_when_nothing_can_do_as_it_says() {
    for script in ["choose \"Music\"", "slide 1 50", "reply \"Yes\"", "rightclick \"Music\""] {
        assert!(play_in(&folder_with(&[]), BOX, script).error.is_some(), "{script}");
    }
}

#[test]
fn giving_the_focus_raises_the_shape_events() {
    let program =
        format!("{BOX}LDShapes.SetShapeEvent(box)\n{}", logging("LDShapes.ShapeEvent", "LDShapes.LastEventType"))
            + "LDFocus.SetFocus(box)\nProgram.Delay(100)\nLDFocus.SetFocus(Controls.AddTextBox(0, 90))";
    assert_eq!(play(&program, "wait 300"), "GotFocus;LostFocus;");
}

#[test]
fn a_control_takes_a_shapes_colors_and_font() {
    let list = "l = LDControls.AddListBox(\"1=█\", 100, 100)\nLDShapes.BrushColour(l, \"Lime\")\nLDShapes.PenColour(l, \"Red\")
        LDShapes.Font(l, \"Tahoma\", 40, \"False\", \"False\")";
    assert_eq!(pixels(list, "20 30; 80 80"), "#FF0000 #00FF00");
    assert_eq!(values(list, "LDShapes.GetColour(l)"), "1=#FF00FF00;2=100;3=#FFFF0000;");
}
