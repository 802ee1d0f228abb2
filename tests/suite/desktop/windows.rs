//! Opening, closing, moving and resizing, and message boxes.

use std::fs;

use image::Rgb;

use super::stage::{Running, VirtualDesktop, wait_for};
use crate::target::windows_build;

const TITLE: &str = "Small Basic Graphics Window";
const RED: Rgb<u8> = Rgb([255, 0, 0]);

#[test]
fn without_a_display_only_a_graphics_program_fails() {
    let folder = tempfile::TempDir::new().unwrap();
    let run = |program: &str| {
        fs::write(folder.path().join("program.sb"), program).unwrap();
        let mut sbrun = std::process::Command::new(env!("CARGO_BIN_EXE_sbrun"));
        sbrun.arg("program.sb").current_dir(&folder).env_remove("DISPLAY").output().unwrap()
    };
    for program in ["GraphicsWindow.Show()", "GraphicsWindow.Hide()\nGraphicsWindow.ShowMessage(1, 2)"] {
        let output = run(program);
        assert_eq!(output.status.code(), Some(2));
        assert!(String::from_utf8_lossy(&output.stderr).contains("no display"));
    }
    let output = run("TextWindow.Write(GraphicsWindow.GetColorFromRGB(1, 2, 3))");
    assert_eq!((output.status.code(), output.stdout), (Some(0), b"#010203".into()));
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn the_window_paints_and_closes_whatever_the_program_is_doing() {
    let stage = VirtualDesktop::new();
    for occupation in ["again:\nGoto again", "x = TextWindow.Read()", "Program.Delay(600000)"] {
        let mut command = stage.sbrun(format!("GraphicsWindow.BackgroundColor = \"Red\"\n{occupation}"));
        let mut sbrun = Running::start(command.stdin(std::process::Stdio::piped()));
        let window = stage.painted_window(TITLE);
        assert_eq!(stage.picture(window).unwrap()[(9, 9)], RED);
        stage.close_window();
        assert!(sbrun.status().success(), "{occupation}");
    }
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn closing_the_text_window_ends_a_read() {
    let stage = VirtualDesktop::new();
    let program = "TextWindow.Title = \"Quiz\"\nx = TextWindow.Read()\nx = 1 / 0";
    let mut sbrun = Running::start(stage.sbrun(program).args(["--text", "window"]));
    stage.painted_window("Quiz");
    stage.close_window();
    assert!(sbrun.status().success());
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn a_window_that_is_destroyed_counts_as_closed() {
    let stage = VirtualDesktop::new();
    let mut sbrun = Running::start(&mut stage.sbrun("GraphicsWindow.Show()"));
    stage.xdotool(&format!("windowclose {}", stage.painted_window(TITLE)));
    assert!(sbrun.status().success());
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn both_the_user_and_the_program_can_resize_and_move_the_window() {
    let stage = VirtualDesktop::new();
    let program = "GraphicsWindow.BackgroundColor = \"Red\"
        GraphicsWindow.KeyDown = Change
        Sub Change
          TextWindow.Write(GraphicsWindow.Width + \"x\" + GraphicsWindow.Height + \" at \" + GraphicsWindow.Left)
          GraphicsWindow.CanResize = \"False\"
          GraphicsWindow.Width = 200
          GraphicsWindow.Left = 700
        EndSub";
    let _sbrun = Running::start(&mut stage.sbrun(program));
    let window = stage.painted_window(TITLE);
    let wait_for_size = |size: (u32, u32)| {
        let is_painted =
            |picture: &image::RgbImage| picture.dimensions() == size && picture.pixels().all(|&pixel| pixel == RED);
        wait_for("the new size", || stage.picture(window).filter(is_painted));
    };
    stage.xdotool(&format!("windowmove {window} 40 50 windowsize {window} 700 300"));
    wait_for_size((700, 300));
    // Wine believes in a frame of its own, whatever the window manager draws.
    let (border, slack) = if windows_build().is_some() { (4, 1) } else { (stage.corner(window).0 - 40, 0) };
    let left = stage.corner(window).0 - border;
    stage.xdotool("key space");
    wait_for_size((200, 300));
    wait_for("the move", || (stage.corner(window).0.abs_diff(700 + border) <= slack).then_some(()));
    stage.wait_for_output(&format!("700x300 at {left}"));
}

const MESSAGES: &str = "GraphicsWindow.ShowMessage(\"Ready?\", \"First\")
    TextWindow.Write(\"dismissed\")
    Timer.Interval = 10
    Timer.Tick = Check
    GraphicsWindow.ShowMessage(\"Steady?\", \"Second\")
    Sub Check
      If File.ReadContents(\"stop.txt\") = \"stop\" Then
        Program.End()
      EndIf
    EndSub";

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn a_message_box_blocks_only_its_caller() {
    let stage = VirtualDesktop::new();
    fs::write(stage.path("stop.txt"), "").unwrap();
    let mut sbrun = Running::start(&mut stage.sbrun(MESSAGES));
    wait_for("the first box", || stage.has_window("First").then_some(()));
    assert_eq!(stage.output(), "");
    if windows_build().is_some() {
        // Wine and the window manager race to give out the focus when two windows open at once.
        wait_for("the box to be listed", || stage.wmctrl(&["-F", "-c", "First"]).then_some(()));
        wait_for("the second box", || stage.has_window("Second").then_some(()));
    } else {
        stage.painted_window("First");
        stage.xdotool("key Return");
        stage.painted_window("Second");
    }
    stage.wait_for_output("dismissed");
    fs::write(stage.path("stop.txt"), "stop").unwrap();
    assert!(sbrun.status().success());
    wait_for("the box to go", || (!stage.has_window("Second")).then_some(()));
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn a_message_box_stays_above_its_window_which_can_still_be_closed() {
    let stage = VirtualDesktop::new();
    let program = "GraphicsWindow.KeyDown = Nag
        Sub Nag
          While \"True\"
            GraphicsWindow.ShowMessage(\"Schön\", \"News\")
          EndWhile
        EndSub";
    let mut sbrun = Running::start(stage.sbrun(program).env("LC_ALL", "C"));
    let window = stage.painted_window(TITLE);
    stage.xdotool("key a");
    let message_box = stage.painted_window("News");
    wait_for("the box's owner", || (stage.numbers(message_box, "WM_TRANSIENT_FOR") == [window]).then_some(()));
    stage.xdotool(&format!("windowraise {window}"));
    stage.click(window, 5, 5);
    stage.painted_window(TITLE);
    assert_eq!(stage.windows(), [window, message_box]);
    assert!(stage.wmctrl(&["-i", "-c", &window.to_string()]));
    assert!(sbrun.status().success());
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn a_box_of_our_own_asks_about_the_network() {
    let (stage, (address, asked)) = (VirtualDesktop::new(), crate::network::serve());
    let program = format!("GraphicsWindow.Title = Text.GetLength(Network.GetWebPageContents(\"{address}/page\"))");
    for (keys, title, requests) in [("key Return Escape", "0", 0), ("key Tab Return", "5", 1)] {
        let _sbrun = Running::start(stage.sbrun(&program).args(["--text", "window"]).env("NO_PROXY", "*"));
        stage.painted_window("Allow the internet?");
        stage.xdotool(keys);
        stage.painted_window(title);
        assert_eq!(asked.recv_timeout(std::time::Duration::from_secs(requests * 30)).is_ok(), requests == 1);
    }
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn a_new_size_keeps_the_window_and_the_keys_that_are_held() {
    let stage = VirtualDesktop::new();
    let program = "GraphicsWindow.BackgroundColor = \"Red\"
        GraphicsWindow.KeyDown = Down
        GraphicsWindow.KeyUp = Up
        Sub Down
          GraphicsWindow.CanResize = \"False\"
          GraphicsWindow.Width = 300
        EndSub
        Sub Up
          TextWindow.Write(GraphicsWindow.LastKey + GraphicsWindow.Width + \"x\" + GraphicsWindow.Height + \" \")
        EndSub";
    let _sbrun = Running::start(&mut stage.sbrun(program));
    let window = stage.painted_window(TITLE);
    stage.xdotool("keydown Shift_L");
    wait_for("the new size", || stage.picture(window).filter(|picture| picture.dimensions() == (300, 441)));
    stage.xdotool("key Left keyup Shift_L");
    stage.wait_for_output("Left300x441 LeftShift300x441 ");
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn ctrl_c_closes_the_text_window() {
    let stage = VirtualDesktop::new();
    let program = "TextWindow.Title = \"Quiz\"\nx = TextWindow.Read()\nx = 1 / 0";
    let mut sbrun = Running::start(stage.sbrun(program).args(["--text", "window"]));
    stage.painted_window("Quiz");
    stage.xdotool("key ctrl+c");
    assert!(sbrun.status().success());
}
