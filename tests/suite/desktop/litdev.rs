//! What LitDev's objects ask of a real window.

use image::Rgb;

use super::stage::{Running, VirtualDesktop, wait_for};

const TITLE: &str = "Small Basic Graphics Window";

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn an_endless_animation_goes_on_after_the_programs_end() {
    let stage = VirtualDesktop::new();
    let program = "GraphicsWindow.BrushColor = \"Red\"\nLDShapes.AnimateOpacity(Shapes.AddRectangle(50, 50), 600, 0)";
    let _sbrun = Running::start(&mut stage.sbrun(program));
    let window = stage.painted_window(TITLE);
    for is_faint in [true, false, true] {
        let has_turned = |Rgb([_, green, _]): Rgb<u8>| (green > 128) == is_faint;
        wait_for("the fade", || stage.picture(window).filter(|picture| has_turned(picture[(9, 9)])));
    }
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn a_program_can_keep_its_window_once() {
    let stage = VirtualDesktop::new();
    let program = "LDGraphicsWindow.ExitOnClose = \"False\"
        LDGraphicsWindow.CancelClose = \"True\"
        LDGraphicsWindow.Closing = Ask
        Sub Ask
          TextWindow.Write(\"?\")
          GraphicsWindow.Title = \"Kept\"
        EndSub";
    let mut sbrun = Running::start(&mut stage.sbrun(program));
    stage.painted_window(TITLE);
    stage.close_window();
    stage.painted_window("Kept");
    stage.close_window();
    assert!(sbrun.status().success());
    assert_eq!(stage.output(), "??");
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn a_maximized_window_goes_back_to_its_size() {
    let stage = VirtualDesktop::new();
    let program = "LDGraphicsWindow.State = 2
        GraphicsWindow.KeyDown = Restore
        Sub Restore
          TextWindow.Write(LDGraphicsWindow.State)
          LDGraphicsWindow.State = 0
        EndSub";
    let _sbrun = Running::start(&mut stage.sbrun(program));
    let window = stage.painted_window(TITLE);
    wait_for("maximizing", || (stage.numbers(window, "_NET_WM_STATE").len() == 2).then_some(()));
    stage.xdotool("key space");
    stage.wait_for_output("2");
    wait_for("the old size", || stage.picture(window).filter(|picture| picture.dimensions() == (624, 441)));
}
