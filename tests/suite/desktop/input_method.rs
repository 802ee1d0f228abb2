//! A program's own windows, with a real input method for Japanese.

use std::fs;
use std::process::Stdio;

use super::input::TITLE;
use super::stage::{Running, VirtualDesktop, wait_for};

const TYPIST: &str = "GraphicsWindow.TextInput = Typed\nSub Typed\nTextWindow.Write(GraphicsWindow.LastText)\nEndSub";
const PROFILE: &str = "[Groups/0]\nName=Default\nDefault Layout=us\nDefaultIM=anthy\n\
    [Groups/0/Items/0]\nName=keyboard-us\n[Groups/0/Items/1]\nName=anthy\n[GroupOrder]\n0=Default\n";

/// Ctrl+Space switches it to Japanese.
fn start_input_method(stage: &VirtualDesktop) -> Running {
    fs::create_dir_all(stage.path(".config/fcitx5")).unwrap();
    fs::write(stage.path(".config/fcitx5/profile"), PROFILE).unwrap();
    let mut command = stage.command("fcitx5");
    command.args(["--disable=all", "--enable=keyboard,xcb,xim,anthy"]).env_remove("XDG_CONFIG_HOME");
    let server = Running::start(command.env("XMODIFIERS", "@im=fcitx").stderr(Stdio::null()));
    wait_for("the input method", || (!stage.numbers(stage.root(), "XIM_SERVERS").is_empty()).then_some(()));
    server
}

fn start(stage: &VirtualDesktop, program: &str) -> Running {
    let sbrun = Running::start(stage.sbrun(program).env("XMODIFIERS", "@im=fcitx"));
    stage.painted_window(TITLE);
    sbrun
}

#[test]
#[ignore = "needs Xvfb, openbox, xdotool, fcitx5 and Anthy"]
fn a_long_phrase_is_typed_without_its_keys_and_typing_outlasts_the_input_method() {
    let stage = VirtualDesktop::new();
    let server = start_input_method(&stage);
    let _sbrun = start(&stage, TYPIST);
    stage.xdotool("key a");
    stage.wait_for_output("a");
    stage.xdotool(&format!("key ctrl+space {}Return", "k a m e ".repeat(12)));
    let typed = format!("a{}", "かめ".repeat(12));
    stage.wait_for_output(&typed);
    drop(server);
    stage.xdotool("key z");
    stage.wait_for_output(&format!("{typed}z"));
}

#[test]
#[ignore = "needs Xvfb, openbox, xdotool, setxkbmap, fcitx5 and Anthy"]
fn a_dead_key_that_the_input_method_serves_types_once() {
    let stage = VirtualDesktop::new();
    let _server = start_input_method(&stage);
    let _sbrun = start(&stage, TYPIST);
    stage.set_layout("de");
    for count in 1..=5 {
        stage.xdotool("key 21 26 38");
        stage.wait_for_output(&"éa".repeat(count));
    }
}

#[test]
#[ignore = "needs Xvfb, openbox, xdotool, fcitx5 and Anthy"]
fn a_game_keeps_its_keys() {
    let stage = VirtualDesktop::new();
    let _server = start_input_method(&stage);
    let _sbrun =
        start(&stage, "GraphicsWindow.KeyDown = Hit\nSub Hit\nTextWindow.Write(GraphicsWindow.LastKey)\nEndSub");
    stage.xdotool("key ctrl+space w a");
    stage.wait_for_output("LeftCtrlSpaceWA");
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn a_window_opens_though_the_named_input_method_is_not_running() {
    let stage = VirtualDesktop::new();
    let _sbrun = start(&stage, TYPIST);
    stage.xdotool("key a");
    stage.wait_for_output("a");
}
