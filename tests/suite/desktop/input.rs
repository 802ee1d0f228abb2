//! The mouse, keys and clipboard.

use std::fs;

use image::Rgb;

use super::stage::{Running, VirtualDesktop, wait_for};

const TITLE: &str = "Small Basic Graphics Window";
const FOCUSED: Rgb<u8> = Rgb([0x56, 0x9D, 0xE5]);
const KEY_LISTENER: &str = "GraphicsWindow.KeyDown = Down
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

fn wait_for_output(stage: &VirtualDesktop, expected: &str) {
    wait_for(expected, || (stage.output().len() >= expected.len()).then_some(()));
    assert_eq!(stage.output(), expected);
}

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
        wait_for_output(&stage, &heard);
    }
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn keys_have_their_names_and_repeat_until_released() {
    let stage = VirtualDesktop::new();
    let _sbrun = Running::start(&mut stage.sbrun(KEY_LISTENER));
    stage.painted_window(TITLE);
    stage.xdotool("key --delay 0 a 7 comma Next keydown Shift_L key b keyup Shift_L");
    wait_for_output(&stage, "+A(a)-A+D7(7)-D7+OemComma(,)-OemComma+Next-Next+LeftShift+B(B)-B-LeftShift");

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
    wait_for_output(&stage, "Hi|Zoë!|");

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
    wait_for_output(&stage, "1280x900 at 30,40");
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
        // The first key resets the layout, as the server changes over to xdotool's keyboard.
        stage.xdotool("key Shift_L");
        assert!(stage.command("setxkbmap").arg(layout).status().unwrap().success());
        let _sbrun = Running::start(&mut stage.sbrun(KEY_LISTENER));
        stage.painted_window(TITLE);
        // Many quick keys, so that some come while the window is in the middle of listening.
        for burst in 1..=8 {
            stage.xdotool(&format!("key --delay 2 {}", [codes; 10].join(" ")));
            wait_for_output(&stage, &heard.repeat(10 * burst));
        }
    }
}
