//! The mouse, keys and clipboard.

use std::fs;

use image::Rgb;

use super::stage::{Running, VirtualDesktop, wait_for};

pub const TITLE: &str = "Small Basic Graphics Window";
const FOCUSED: Rgb<u8> = Rgb([0x56, 0x9D, 0xE5]);
pub const KEY_LISTENER: &str = "GraphicsWindow.KeyDown = Down
    GraphicsWindow.KeyUp = Up
    GraphicsWindow.TextInput = Typed
    Sub Down
      TextWindow.Write(\"+\" + GraphicsWindow.LastKey)
    EndSub
    Sub Up
      TextWindow.Write(\"-\" + GraphicsWindow.LastKey)
    EndSub
    Sub Typed
      TextWindow.Write(\"(\" + GraphicsWindow.LastText + \")\")
    EndSub";

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn twenty_short_clicks_all_arrive_while_the_program_is_busy() {
    let stage = VirtualDesktop::new();
    let program = "GraphicsWindow.MouseDown = Pressed
        While \"True\"
        EndWhile
        Sub Pressed
          TextWindow.Write(GraphicsWindow.MouseX + \",\")
        EndSub";
    let _sbrun = Running::start(&mut stage.sbrun(program));
    let window = stage.painted_window(TITLE);
    let mut heard = String::new();
    for x in 1..=20 {
        stage.click(window, x, 9);
        heard += &format!("{x},");
        stage.wait_for_output(&heard);
    }
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn keys_have_their_names_and_repeat_until_released() {
    let stage = VirtualDesktop::new();
    let _sbrun = Running::start(&mut stage.sbrun(KEY_LISTENER));
    stage.painted_window(TITLE);
    stage.xdotool("key --delay 0 a 7 comma Next keydown Shift_L key b keyup Shift_L");
    stage.wait_for_output("+A(a)-A+D7(7)-D7+OemComma(,)-OemComma+Next-Next+LeftShift+B(B)-B-LeftShift");

    stage.xdotool("keydown Up");
    wait_for("the key to repeat", || stage.output().ends_with("+Up+Up+Up").then_some(()));
    stage.xdotool("keyup Up");
    wait_for("the release", || stage.output().ends_with("-Up").then_some(()));
    assert_eq!(stage.output().matches("-Up").count(), 1);
}

#[test]
#[ignore = "needs Xvfb, openbox, xdotool and xclip"]
fn text_boxes_take_typing_and_pasting_in_order_with_clicks() {
    let stage = VirtualDesktop::new();
    let program = "first = Controls.AddTextBox(10, 10)
        second = Controls.AddTextBox(10, 50)
        Controls.AddButton(\"Tell\", 10, 90)
        Controls.ButtonClicked = Tell
        Sub Tell
          TextWindow.Write(Controls.GetTextBoxText(first) + \"|\" + Controls.GetTextBoxText(second) + \"|\")
        EndSub";
    fs::write(stage.path("copied.txt"), "Zoë\nsecond line").unwrap();
    let _owner = Running::start(
        stage
            .command("xclip")
            .args(["-quiet", "-selection", "clipboard", "copied.txt"])
            .stderr(std::process::Stdio::null()),
    );
    let clipboard = || stage.command("xclip").args(["-o", "-selection", "clipboard"]).output().unwrap().stdout;
    wait_for("xclip", || clipboard().starts_with(b"Zo").then_some(()));

    let _sbrun = Running::start(&mut stage.sbrun(program));
    let window = stage.painted_window(TITLE);
    let focus_on = |top: u8| {
        stage.click(window, 20, i16::from(top) + 9);
        wait_for("the focus", || (stage.picture(window)?[(10, top.into())] == FOCUSED).then_some(()));
    };
    focus_on(10);
    stage.xdotool("key --delay 0 H i x BackSpace");
    focus_on(50);
    let (left, top) = stage.corner(window);
    stage.xdotool(&format!("key --delay 0 ctrl+v exclam mousemove {} {} click 1", left + 20, top + 100));
    stage.wait_for_output("Hi|Zoë!|");

    focus_on(10);
    stage.xdotool("key ctrl+a ctrl+c");
    wait_for("the copy", || (clipboard() == b"Hi").then_some(()));
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn the_screen_and_pointer_are_known_from_the_first_line() {
    let stage = VirtualDesktop::new();
    stage.xdotool("mousemove 30 40");
    let program =
        "TextWindow.Write(Desktop.Width + \"x\" + Desktop.Height + \" at \" + Mouse.MouseX + \",\" + Mouse.MouseY)
        While Mouse.MouseX <> 77
          Program.Delay(5)
        EndWhile
        Mouse.MouseY = 500
        Program.Delay(60000)";
    let _sbrun = Running::start(&mut stage.sbrun(program));
    stage.wait_for_output("1280x900 at 30,40");
    stage.xdotool("mousemove 77 40");
    let place = || stage.command("xdotool").arg("getmouselocation").output().unwrap().stdout;
    wait_for("the pointer to move", || place().starts_with(b"x:77 y:500 ").then_some(()));
}

#[test]
#[ignore = "needs Xvfb, openbox, xdotool and setxkbmap"]
fn keys_of_other_layouts_are_named_as_on_windows() {
    for (layout, codes, heard) in [
        ("ru", "38 47 11", "+A(ф)-A+Oem1(ж)-Oem1+D2(2)-D2"),
        ("fr", "24 10 13 15", "+A(a)-A+D1(&)-D1+D4(')-D4+D6(-)-D6"),
    ] {
        let stage = VirtualDesktop::new();
        stage.set_layout(layout);
        let _sbrun = Running::start(&mut stage.sbrun(KEY_LISTENER));
        stage.painted_window(TITLE);
        // Many quick keys, so that some come while the window is in the middle of listening.
        for burst in 1..=8 {
            stage.xdotool(&format!("key --delay 2 {}", [codes; 10].join(" ")));
            stage.wait_for_output(&heard.repeat(10 * burst));
        }
    }
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn the_number_pad_obeys_num_lock() {
    let stage = VirtualDesktop::new();
    let _sbrun = Running::start(&mut stage.sbrun(KEY_LISTENER));
    stage.painted_window(TITLE);
    // The pad's 4, 8, 5 and point, then Num Lock and the 4 again.
    stage.xdotool("key 83 80 84 91 77 83");
    stage.wait_for_output("+Left-Left+Up-Up+Clear-Clear+Delete-Delete+NumLock-NumLock+NumPad4(4)-NumPad4");
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn alt_and_ctrl_with_pause_have_their_names() {
    let stage = VirtualDesktop::new();
    let _sbrun = Running::start(&mut stage.sbrun(KEY_LISTENER));
    stage.painted_window(TITLE);
    stage.xdotool("key 64 keydown 37 key 127 keyup 37");
    stage.wait_for_output("+System-System+LeftCtrl+Cancel-Cancel-LeftCtrl");
}

#[test]
#[ignore = "needs Xvfb, openbox, xdotool and setxkbmap"]
fn altgr_and_dead_keys_type() {
    let program = "GraphicsWindow.TextInput = Typed\nSub Typed\nTextWindow.Write(GraphicsWindow.LastText)\nEndSub";
    for (layout, keys, typed) in [
        ("de", "keydown 108 key 24 26 keyup 108", "@€"),
        ("cz", "keydown 50 key 21 keyup 50 key 28", "ť"),
        ("gr", "key 47 38", "ά"),
    ] {
        let stage = VirtualDesktop::new();
        stage.set_layout(layout);
        let _sbrun = Running::start(&mut stage.sbrun(program));
        stage.painted_window(TITLE);
        stage.xdotool(keys);
        stage.wait_for_output(typed);
    }
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn the_pointer_is_placed_on_the_screen_and_a_release_outside_is_heard() {
    let stage = VirtualDesktop::new();
    let program = "GraphicsWindow.MouseDown = Pressed
        Sub Pressed
          TextWindow.Write(Mouse.MouseX + \",\" + Mouse.MouseY + Mouse.IsLeftButtonDown)
          was = \"down\"
        EndSub
        While was = \"\"
        EndWhile
        While Mouse.IsLeftButtonDown
        EndWhile
        TextWindow.Write(\"up\")";
    let _sbrun = Running::start(&mut stage.sbrun(program));
    let (left, top) = stage.corner(stage.painted_window(TITLE));
    stage.xdotool(&format!("mousemove {} {} mousedown 1", left + 50, top + 60));
    let place = format!("{},{}True", left + 50, top + 60);
    stage.wait_for_output(&place);
    stage.xdotool("mousemove 1275 895 mouseup 1");
    stage.wait_for_output(&format!("{place}up"));
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn a_hidden_cursor_is_hidden_only_over_the_graphics_window() {
    let stage = VirtualDesktop::new();
    let program = "TextWindow.Title = \"Quiz\"
        TextWindow.Left = 0
        TextWindow.Top = 0
        TextWindow.Write(1)
        x = TextWindow.Read()
        GraphicsWindow.Left = 600
        GraphicsWindow.Top = 400
        Mouse.HideCursor()";
    let _sbrun = Running::start(stage.sbrun(program).args(["--text", "window"]));
    stage.painted_window("Quiz");
    stage.xdotool("key Return");
    stage.painted_window(TITLE);
    for (x, y, is_visible) in [(1000, 700, false), (100, 100, true), (1000, 700, false)] {
        wait_for("the cursor", || {
            stage.xdotool(&format!("mousemove {x} {y} mousemove_relative 1 1"));
            (stage.is_cursor_visible() == is_visible).then_some(())
        });
    }
}
