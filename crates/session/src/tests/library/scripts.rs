//! Text in the scripts of the world, and in named fonts.

use paint::Area;

use crate::testing::{folder_with, play, play_in};

/// The pixels of the drawing that have ink.
fn ink(program: &str) -> Vec<(i32, i32)> {
    let run = play(&format!("GraphicsWindow.FontSize = 40\n{program}"), "");
    let drawing = run.player.machine.world().graphics.drawing();
    let area = Area::new(0, 0, 300, 100);
    let pixels = area.rows().flat_map(|y| area.columns().map(move |x| (x, y)));
    pixels.filter(|&(x, y)| drawing.pixel(x, y).alpha() > 0).collect()
}

fn drawn(text: &str) -> Vec<(i32, i32)> {
    ink(&format!("GraphicsWindow.DrawText(0, 0, \"{text}\")"))
}

/// In a screenshot from Windows, this word ends 32 pixels below where it was drawn.
#[test]
fn a_named_font_sits_on_its_own_baseline() {
    let font = "GraphicsWindow.FontName = \"Courier New\"\nGraphicsWindow.FontBold = \"False\"";
    let ink = ink(&format!("{font}\nGraphicsWindow.DrawText(0, 0, \"TILE\")"));
    assert_eq!((ink[0].1, ink[ink.len() - 1].1), (10, 32));
}

#[test]
fn a_line_that_fits_in_tahoma_is_not_wrapped() {
    let ink = ink("GraphicsWindow.FontSize = 15\nGraphicsWindow.DrawBoundText(0, 0, 152, \"Pick your opponent:\")");
    assert!(!ink.is_empty() && ink.iter().all(|&(x, y)| x < 152 && y < 22));
}

#[test]
fn a_replay_has_emoji_and_east_asian_characters() {
    let mut pictures = Vec::from(["🐢", "🚗", "山", "海", "简", "體", "산", "\u{10FFFD}"].map(drawn));
    pictures.sort();
    pictures.dedup();
    assert_eq!(pictures.len(), 8);
}

#[test]
fn the_first_letter_of_a_hebrew_word_is_at_its_right() {
    // It is the only tall one.
    assert!(drawn("לםםםםם")[0].0 > 100);
}

#[test]
fn a_thai_tone_mark_stands_above_its_vowel() {
    assert!(drawn("ที่")[0].1 < drawn("ที")[0].1 - 5);
}

#[test]
fn every_script_has_the_same_pixels_on_every_system() {
    let folder = folder_with(&[("scripts.png", include_bytes!("scripts.png"))]);
    assert_eq!(play_in(&folder, include_str!("scripts.sb"), "expect screen \"scripts.png\"").messages(), "");
}
