//! What a newcomer sees first.

use egui::{Rect, TextStyle};
use session::content::EXAMPLES;

use super::*;

#[test]
fn it_offers_run_and_the_examples_but_no_debugger() {
    let computer = Computer::new();
    let mut pupil = computer.start();
    assert!(pupil.0.get_by_label("Program").is_focused());
    for example in EXAMPLES {
        assert!(pupil.sees(&example.heading(Catalogue::english()).0));
    }
    assert!(!pupil.sees("Step in"));
    pupil.click("Look inside");
    assert!(pupil.sees("Step in"));
}

#[test]
fn every_button_fits_a_small_screen_with_all_the_tools_out() {
    let computer = Computer::new();
    let mut pupil = computer.start();
    pupil.click("Paint");
    pupil.click("Look inside");
    pupil.press_with(CONTROL, Key::F);
    let window = Rect::from_min_size(Pos2::new(MARGIN, MARGIN), WINDOW_SIZE);
    for label in ["Run", "Look inside", "Replace all", "Slow motion", "Who drew this?", "Picture"] {
        assert!(window.contains_rect(pupil.0.get_by_label(label).rect()), "{label}");
    }
}

#[test]
fn colors_and_text_size_are_remembered() {
    let computer = Computer::new();
    let mut pupil = computer.start();
    let look = |pupil: &Pupil| {
        let style = pupil.0.ctx.global_style();
        (style.visuals.dark_mode, TextStyle::Monospace.resolve(&style).size)
    };
    let (was_dark, size) = look(&pupil);
    pupil.pick(if was_dark { "Light colors" } else { "Dark colors" });
    pupil.press_with(CONTROL, Key::Plus);
    let changed = look(&pupil);
    assert!(changed.0 != was_dark && changed.1 > size);
    assert_eq!(computer.start().studio().settings, pupil.studio().settings);
}

#[test]
fn the_keyboard_reaches_the_buttons_and_comes_back() {
    let computer = Computer::new();
    let mut pupil = computer.edit("TextWindow.Write(1)");
    pupil.press(Key::F6);
    assert!(pupil.0.get_by_label("Run").is_focused());
    pupil.press(Key::Tab);
    pupil.press(Key::Tab);
    assert!(pupil.0.get_by_label("New").is_focused());
    pupil.press(Key::Enter);
    pupil.type_keys("x");
    assert_eq!(pupil.text(), "x");
}

#[test]
fn an_idle_studio_asks_for_no_frames() {
    let computer = Computer::new();
    let mut pupil = computer.edit("a[1] = 1\nb[1][2] = 3\nGraphicsWindow.MouseDown = OnDown\nSub OnDown\nEndSub");
    pupil.run();
    pupil.click("Look inside");
    pupil.0.remove_cursor();
    pupil.wait(3.0);
    assert!(pupil.sees("Running"));
    assert!(
        pupil.0.output().viewport_output.values().all(|viewport| viewport.repaint_delay == Duration::MAX),
        "{:?}",
        pupil.0.ctx.repaint_causes()
    );
}
