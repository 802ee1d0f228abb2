//! The studio's real window.

use std::fs;

use image::Rgb;
use x11rb::protocol::xproto::Window;

use super::stage::{Running, VirtualDesktop, wait_for};

fn start(stage: &VirtualDesktop, title: &str) -> (Running, Window) {
    let mut command = stage.command(env!("CARGO_BIN_EXE_sbrun"));
    // With no programs to be found there is no zenity, so the studio must bring its own dialog.
    let studio = Running::start(command.env("SBRUN_HOME", stage.path("state")).env("PATH", ""));
    (studio, stage.painted_window(title))
}

#[test]
#[ignore = "needs Xvfb, openbox, xdotool and Mesa"]
fn a_program_is_typed_run_recovered_after_a_kill_and_saved() {
    const PROGRAM: &str = "GraphicsWindow.BackgroundColor=\"#123456\"";
    let stage = VirtualDesktop::new();
    let (mut studio, window) = start(&stage, "Untitled.sb - sbrun");
    stage.xdotool(&format!("type {PROGRAM}"));
    stage.xdotool("key F5");
    wait_for("the program's picture", || {
        let count = stage.picture(window)?.pixels().filter(|&&pixel| pixel == Rgb([0x12, 0x34, 0x56])).count();
        (count > 100_000).then_some(())
    });
    wait_for("the autosave", || {
        let mut drafts = fs::read_dir(stage.path("state/studio/drafts")).ok()?.flatten();
        drafts.find(|draft| fs::read_to_string(draft.path()).is_ok_and(|text| text.contains("#123456\\\"")))
    });
    studio.0.kill().unwrap();
    studio.status();

    let (mut studio, _) = start(&stage, "*Untitled.sb - sbrun");
    stage.xdotool("key ctrl+s");
    let saved = wait_for("the saved file", || {
        stage.xdotool("key Return sleep 0.5");
        fs::read_to_string(stage.path("Untitled.sb")).ok()
    });
    assert_eq!(saved.trim(), PROGRAM);
    stage.xdotool("key ctrl+s");
    stage.painted_window("Untitled.sb - sbrun");
    stage.close_window();
    assert!(studio.status().success());
}
