//! The studio's real window.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;

use image::Rgb;
use x11rb::protocol::xproto::Window;

use super::stage::{Running, VirtualDesktop, wait_for};
use crate::target::sbrun_under_test;

fn start(stage: &VirtualDesktop, title: &str) -> (Running, Window) {
    let mut command = sbrun_under_test(|program| stage.command(program));
    // Unless a test writes one, there is no zenity here, so the studio must bring its own dialog.
    let studio = Running::start(command.env("SBRUN_HOME", stage.path("state")).env("PATH", stage.path("")));
    (studio, stage.painted_window(title))
}

const PROGRAM: &str = "GraphicsWindow.BackgroundColor=\"#123456\"";

pub fn type_and_run(stage: &VirtualDesktop) -> Running {
    let (studio, window) = start(stage, "Untitled.sb - sbrun");
    stage.xdotool(&format!("type {PROGRAM}"));
    stage.xdotool("key F5");
    wait_for("the program's picture", || {
        let count = stage.picture(window)?.pixels().filter(|&&pixel| pixel == Rgb([0x12, 0x34, 0x56])).count();
        (count > 100_000).then_some(())
    });
    studio
}

#[test]
#[ignore = "needs Xvfb, openbox, xdotool and Mesa"]
fn a_program_is_typed_run_recovered_after_a_kill_and_saved() {
    let stage = VirtualDesktop::new();
    let mut studio = type_and_run(&stage);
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

#[test]
#[ignore = "needs Xvfb, openbox, xdotool and Mesa"]
fn a_system_dialog_that_is_slow_to_fail_gives_way_to_our_own() {
    let stage = VirtualDesktop::new();
    fs::write(stage.path("zenity"), "#!/bin/sh\n/bin/sleep 2\nexit 1\n").unwrap();
    fs::set_permissions(stage.path("zenity"), Permissions::from_mode(0o755)).unwrap();
    let _studio = start(&stage, "Untitled.sb - sbrun");
    stage.xdotool("key x ctrl+s");
    wait_for("the saved file", || {
        stage.xdotool("key Return sleep 0.5");
        stage.path("Untitled.sb").exists().then_some(())
    });
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn without_opengl_a_box_says_why_there_is_no_studio() {
    let stage = VirtualDesktop::with_server_options(&["-extension", "GLX"]);
    let mut command = sbrun_under_test(|program| stage.command(program));
    command.env("SBRUN_HOME", stage.path("state")).env("__EGL_VENDOR_LIBRARY_FILENAMES", stage.path("none.json"));
    let mut studio = Running::start(command.stderr(fs::File::create(stage.path("output.txt")).unwrap()));
    wait_for("the reason", || stage.output().contains("OpenGL 2").then_some(()));
    stage.painted_window("sbrun");
    stage.xdotool("key Return");
    assert_eq!(studio.status().code(), Some(2));
}
