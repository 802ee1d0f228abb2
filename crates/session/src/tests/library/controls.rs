use crate::testing::short::{failure, pixels, pixels_after, play, values};

/// A button from 10, 10 to 110, 40, a text box at 10, 100 and a multi-line one at 10, 200.
const FORM: &str = r#"go = Controls.AddButton("Go", 10, 10)
Controls.SetSize(go, 100, 30)
line = Controls.AddTextBox(10, 100)
page = Controls.AddMultiLineTextBox(10, 200)
Controls.ButtonClicked = Clicked
GraphicsWindow.MouseDown = Pressed
GraphicsWindow.MouseUp = Released
GraphicsWindow.KeyDown = Down
GraphicsWindow.TextInput = Typed
Sub Clicked
  TextWindow.Write(Controls.LastClickedButton + "|")
EndSub
Sub Pressed
  TextWindow.Write("press|")
EndSub
Sub Released
  TextWindow.Write("release|")
EndSub
Sub Down
  TextWindow.Write(GraphicsWindow.LastKey + "|")
EndSub
Sub Typed
  TextWindow.Write("text|")
EndSub
"#;

/// Checks the text that keys leave in the one-line box.
fn assert_edited(keys: &str, expected: &str) {
    play(FORM, &format!("click 50 110\ntype \"one two\"\n{}\nexpect text \"{expected}\"", keys.replace("; ", "\n")));
}

#[test]
fn a_text_box_moves_and_deletes_by_grapheme() {
    let edit = |keys: &str, left: &str| {
        play(FORM, &format!("click 50 110\npaste \"कि👨‍👩‍👧🇯🇵ที่\"\n{}\nexpect text \"{left}\"", keys.replace("; ", "\n")));
    };
    edit("key Back; key Back; type \"!\"", "कि👨‍👩‍👧!");
    edit("key Home; key Right; key Delete", "कि🇯🇵ที่");
    edit("key Left; key Left; type \"!\"", "कि👨‍👩‍👧!🇯🇵ที่");
}

#[test]
fn a_click_at_the_left_of_a_hebrew_word_is_at_its_end() {
    play(FORM, "click 50 110\npaste \"אבג\"\nkey Home\nwait 900\nclick 15 110\ntype \"ד\"\nexpect text \"אבגד\"");
}

#[test]
fn controls_have_names_and_texts() {
    let program = format!("{FORM}Controls.SetButtonCaption(go, \"Stop\")\nControls.SetTextBoxText(page, 12)");
    let reads = "go; line; page; Controls.GetButtonCaption(go); Controls.GetTextBoxText(page); \
        Controls.GetTextBoxText(go); Controls.GetButtonCaption(\"?\"); Controls.LastClickedButton; Controls.LastTypedTextBox";
    assert_eq!(values(&program, reads), "Button1|TextBox1|TextBox2|Stop|12||||TextBox2");
}

#[test]
fn controls_have_the_sizes_and_colors_of_windows() {
    assert_eq!(pixels(FORM, "10 10; 11 11; 109 39; 110 39"), "#707070 #DDDDDD #707070 #FFFFFF");
    assert_eq!(pixels(FORM, "169 119; 169 120; 209 279; 210 279"), "#ABADB3 #FFFFFF #ABADB3 #FFFFFF");
    assert_eq!(pixels_after(FORM, "move 20 20", "10 10; 11 11"), "#3C7FB1 #BEE6FD");
    assert_eq!(pixels_after(FORM, "move 20 20\nmousedown left", "10 10; 11 11"), "#2C628B #C4E5F6");
    assert_eq!(pixels_after(FORM, "click 20 20\nclick 20 110", "10 10; 10 100"), "#707070 #569DE5");
}

#[test]
fn a_button_follows_its_caption() {
    let program = "GraphicsWindow.FontBold = \"False\"\nGraphicsWindow.FontSize = 16
        Controls.SetButtonCaption(Controls.AddButton(\"\", 10, 0), \"Start Game\")";
    assert_eq!(pixels(program, "102 28; 103 28; 102 29"), "#707070 #FFFFFF #FFFFFF");
}

#[test]
fn a_click_needs_the_left_button_to_go_down_and_up_on_the_button() {
    assert_eq!(play(FORM, "click \"Go\""), "Button1|");
    assert_eq!(play(FORM, "move 20 20\nmousedown left\nmove 300 300\nmouseup left"), "");
    assert_eq!(play(FORM, "move 300 300\nmousedown left\nmove 20 20\nmouseup left"), "press|");
    assert_eq!(play(FORM, "move 20 20\nmousedown right\nmouseup right"), "press|release|");
}

#[test]
fn a_text_box_keeps_all_of_the_mouse_but_a_right_release() {
    assert_eq!(play(FORM, "click 20 110\nmousedown right\nmouseup right"), "release|");
}

#[test]
fn a_later_shape_shields_a_button() {
    let program = format!("{FORM}Shapes.AddRectangle(80, 80)");
    assert_eq!(play(&program, "click 20 20\nclick \"Go\""), "press|release|Button1|");
}

#[test]
fn space_and_return_click_the_button_that_has_the_focus() {
    assert_eq!(play(FORM, "keydown Return"), "Return|text|");
    assert_eq!(
        play(FORM, "click \"Go\"\nclick 300 300\nkey Space\nkey Return"),
        "Button1|press|release|text|Button1|Button1|text|"
    );
}

#[test]
fn tab_goes_round_the_controls_that_show() {
    let program = format!("{FORM}Controls.HideControl(line)");
    play(
        &program,
        "key Tab\nkey Tab\ntype \"a\\nb\"\nkey Tab\nkey Return\nexpect output \"Button1\"\nexpect no text \"a\"",
    );
}

#[test]
fn a_text_box_with_the_focus_keeps_some_keys() {
    let keys = "key Space\nkey Back\nkey Delete\nkey Left\nkey Home\nkey A\nkey Escape\nkey Return";
    assert_eq!(play(FORM, &format!("click 20 110\n{keys}")), "A|Escape|Return|");
    assert_eq!(play(FORM, &format!("click 20 210\n{keys}")), "A|Escape|");
}

#[test]
fn hiding_or_removing_a_control_takes_its_focus() {
    for member in ["HideControl", "Remove"] {
        let program = format!("{FORM}Program.Delay(10)\nControls.{member}(go)\nControls.ShowControl(go)");
        assert_eq!(play(&program, "click \"Go\"\nwait 20\nkey Space"), "Button1|Space|text|");
    }
}

#[test]
fn keys_move_the_caret_and_edit() {
    assert_edited("key Back; key Home; key Delete", "ne tw");
    assert_edited("key Left; key Left; type \"é\"; key End; type \"!\"", "one téwo!");
    assert_edited("keydown LeftShift; key Left; key Left; keyup LeftShift; type \"en\"", "one ten");
    assert_edited("keydown LeftCtrl; key Back; key Left; keyup LeftCtrl; type \"(\"", "(one ");
    assert_edited("keydown LeftCtrl; key A; keyup LeftCtrl; type \"x\"", "x");
}

#[test]
fn the_mouse_places_the_caret_and_selects() {
    assert_edited("click 12 110; type \"<\"", "<one two");
    assert_edited("move 160 110; mousedown left; move 37 110; mouseup left; key Delete", "one");
    assert_edited("click 20 110; click 20 110; type \"1\"", "1 two");
}

#[test]
fn enter_adds_cr_lf_which_is_deleted_as_one() {
    let program = format!("{FORM}Program.Delay(10)\nTextWindow.Write(Controls.GetTextBoxText(page))");
    assert!(
        play(&program, "click 20 210\ntype \"a\\n\\n\"\nkey Back\ntype \"b\"\nkey Up\ntype \"c\"\nwait 20")
            .ends_with("|ac\r\nb")
    );
}

#[test]
fn a_multi_line_box_gets_a_scroll_bar_when_it_needs_one() {
    let bar = "200 205; 200 275";
    assert_eq!(pixels_after(FORM, "click 20 210\ntype \"1\\n2\"", bar), "#FFFFFF #FFFFFF");
    let long = format!("click 20 210\ntype \"{}\"", "1\\n".repeat(12));
    assert_eq!(pixels_after(FORM, &long, bar), "#F0F0F0 #CDCDCD");
    assert_eq!(pixels_after(FORM, &format!("{long}\nclick 200 202"), bar), "#CDCDCD #F0F0F0");
}

#[test]
fn every_change_of_text_fires_text_typed() {
    let program = "box = Controls.AddTextBox(0, 0)
        Controls.TextTyped = Changed
        Controls.SetTextBoxText(box, \"a\")
        Controls.SetTextBoxText(box, \"a\")
        Sub Changed
          TextWindow.Write(Controls.LastTypedTextBox + Controls.GetTextBoxText(box) + \"|\")
        EndSub";
    assert_eq!(play(program, "click 100 10\ntype \"b\"\nkey Left\nkey Back"), "TextBox1a|TextBox1ab|TextBox1b|");
}

#[test]
fn controls_move_without_shapes_knowing() {
    let program = format!("{FORM}Controls.Move(go, 300, 300)");
    assert_eq!(play(&program, "click 310 310"), "Button1|");
    assert_eq!(values(&program, "Shapes.GetLeft(go)"), "0");
}

#[test]
fn set_size_suits_rectangles_but_no_negative_size() {
    assert_eq!(pixels("Controls.SetSize(Shapes.AddRectangle(5, 5), 50, 50)", "25 25; 49 49"), "#6A5ACD #000000");
    assert!(failure(&format!("{FORM}Controls.SetSize(go, -1, 5)")).contains("width is -1"));
}

#[test]
fn events_that_never_get_their_turn_reach_a_limit() {
    let program = "box = Controls.AddTextBox(0, 0)
        Controls.TextTyped = Changed
        Controls.SetTextBoxText(box, \"start\")
        Sub Changed
          For i = 1 To 100001
            Controls.SetTextBoxText(box, i)
          EndFor
        EndSub";
    assert!(failure(program).contains("limit of 100000 events"));
}
