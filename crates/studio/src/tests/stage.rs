//! The picture: its pointer, filling the screen, saving it, and skipping ahead.

use std::io::Cursor;

use image::AnimationDecoder;
use image::codecs::gif::GifDecoder;

use super::*;

const SMALL_WINDOW: &str =
    "GraphicsWindow.Width = 60\nGraphicsWindow.Height = 40\nGraphicsWindow.BrushColor = \"Red\"\n";
const CLICKS: &str = "GraphicsWindow.MouseDown = OnDown\nSub OnDown\n  x = GraphicsWindow.MouseX\nEndSub";

#[test]
fn the_picture_fills_the_screen_and_still_hears_and_names_its_pixels() {
    let computer = Computer::new();
    let mut pupil = computer.edit(CLICKS);
    pupil.run();
    let width = |pupil: &Pupil| pupil.0.get_by_label("Picture").rect().width();
    let before = width(&pupil);
    pupil.click("Fill the screen");
    assert!(width(&pupil) > 1.3 * before && !pupil.sees("Look inside"));
    pupil.click_pixel(120.0, 45.0);
    assert!(pupil.sees("x: 120  y: 45") && pupil.variable("x") == "120");
    pupil.press(Key::Escape);
    assert_eq!(width(&pupil), before);
}

#[test]
fn a_failure_brings_the_code_back() {
    let computer = Computer::new();
    let mut pupil = computer.edit(&CLICKS.replace("GraphicsWindow.MouseX", "Math.Remainder(1, 0)"));
    pupil.run();
    pupil.click("Fill the screen");
    pupil.click_pixel(1.0, 1.0);
    assert!(pupil.sees("Something went wrong") && pupil.sees("Look inside"));
}

#[test]
fn the_picture_is_saved_as_a_png() {
    let computer = Computer::new();
    let mut pupil = computer.edit(&format!("{SMALL_WINDOW}GraphicsWindow.FillRectangle(0, 0, 9, 9)"));
    pupil.run();
    pupil.click("Save the picture");
    pupil.click("Save this picture (PNG)");
    pupil.click("Save it");
    let saved = image::load_from_memory(&computer.bytes("game.png")).unwrap().into_rgb8();
    assert_eq!((saved.dimensions(), saved[(5, 5)].0, saved[(20, 5)].0), ((60, 40), [255, 0, 0], [255; 3]));
}

#[test]
fn a_gif_has_the_last_seconds_in_which_something_happened() {
    let computer = Computer::with_browser();
    let mut pupil = computer.start();
    let program = format!(
        "{SMALL_WINDOW}For i = 1 To 8\nProgram.Delay(1000)\nGraphicsWindow.FillRectangle(0, 0, 5 * i, 9)\nEndFor\n{CLICKS}"
    );
    pupil.upload("bar.sb", program.as_bytes());
    pupil.click("Run");
    pupil.wait(15.0);
    pupil.click("Save the picture");
    pupil.click("Save the last 5 seconds (GIF)");
    pupil.wait_for("bar.gif is in your downloads");
    let frames = GifDecoder::new(Cursor::new(computer.0.download.take().1)).unwrap().into_frames();
    let length = |frame: image::Frame| (0..60).filter(|&x| frame.buffer()[(x, 4)].0 == [255, 0, 0, 255]).count();
    assert_eq!(frames.map(|frame| length(frame.unwrap())).collect::<Vec<_>>(), [15, 20, 25, 30, 35, 40]);
    assert!(pupil.sees("Running"));
}

#[test]
fn skipping_ahead_reaches_the_last_move_quickly_and_silently_with_no_tick_lost() {
    let computer = Computer::new();
    let mut pupil = computer.edit(
        "Timer.Interval = 500\nTimer.Tick = OnTick\nGraphicsWindow.MouseDown = OnDown\n\
         Sub OnTick\n  ticks = ticks + 1\n  Sound.PlayClick()\nEndSub\nSub OnDown\n  seen = ticks\nEndSub",
    );
    pupil.click("Run");
    pupil.wait(10.1);
    pupil.click_pixel(5.0, 5.0);
    let seen = pupil.variable("seen");
    pupil.click("Play it again");
    pupil.click("Skip ahead");
    pupil.wait(0.1);
    assert_eq!((seen.as_str(), pupil.variable("seen").as_str(), computer.0.sounding.get()), ("20", "20", 0));
    assert!(pupil.sees("Running") && !pupil.sees("Skip ahead"));
}

#[test]
fn f1_works_during_a_game_unless_the_game_uses_it() {
    for (key, is_help) in [("Left", true), ("F1", false)] {
        let computer = Computer::new();
        let mut pupil = computer.edit(&format!(
            "GraphicsWindow.KeyDown = OnKey\nSub OnKey\nIf GraphicsWindow.LastKey = \"{key}\" Then\nhit = 1\nEndIf\nEndSub"
        ));
        pupil.run();
        pupil.press(Key::F1);
        assert_eq!(pupil.sees("Keyboard shortcuts"), is_help);
        pupil.press(Key::Escape);
        pupil.press(Key::ArrowLeft);
        assert_eq!(pupil.variable("hit"), "1");
    }
}

#[test]
fn every_tab_stop_is_marked() {
    let computer = Computer::new();
    let mut pupil = computer.edit("Sub A\nEndSub");
    pupil.press(Key::F6);
    let mut stops = 0;
    while !pupil.0.get_by_label("Program").is_focused() {
        let focused =
            pupil.0.ctx.memory(|memory| memory.focused()).and_then(|id| pupil.0.ctx.read_response(id)).unwrap();
        let is_ring = |shape: &egui::Shape| matches!(shape, egui::Shape::Rect(ring) if ring.rect == focused.interact_rect && ring.stroke.width == 2.0);
        assert!(pupil.0.output().shapes.iter().any(|clipped| is_ring(&clipped.shape)), "{:?}", focused.rect);
        pupil.press(Key::Tab);
        stops += 1;
    }
    assert!(stops > 12);
}
