//! Leafs through the listings of a chapter, showing the start of each.

use egui::text::LayoutJob;
use egui::{Button, Frame, Label, TextFormat, Ui};
use syntax::message;
use syntax::source::safe;

use crate::opening::ListingChoice;
use crate::view::text::append_code;
use crate::view::theme::{code_font, palette};
use crate::view::words::Wording;

const LINES_SHOWN: usize = 8;
/// More than fit across the dialog.
const LETTERS_SHOWN: usize = 120;

pub fn show(ui: &mut Ui, ListingChoice { listings, chosen, .. }: &mut ListingChoice) {
    ui.add_space(6.0);
    let count = listings.len();
    ui.horizontal(|ui| {
        // They go round, so that neither is ever disabled under the keyboard.
        if ui.add(Button::new(ui.word(message!("listing-previous")))).clicked() {
            *chosen = (*chosen + count - 1) % count;
        }
        if ui.add(Button::new(ui.word(message!("listing-next")))).clicked() {
            *chosen = (*chosen + 1) % count;
        }
        let lines = listings[*chosen].lines().count();
        ui.label(ui.word(message!("listing-place", number = *chosen + 1, count, lines)));
    });
    Frame::canvas(ui.style()).inner_margin(8).show(ui, |ui| {
        ui.take_available_width();
        ui.spacing_mut().item_spacing.y = 0.0;
        // Blank lines keep the buttons in their places.
        for line in listings[*chosen].lines().chain(std::iter::repeat(" ")).take(LINES_SHOWN) {
            let start: String = line.replace('\t', "  ").chars().take(LETTERS_SHOWN).collect();
            let mut job = LayoutJob::default();
            append_code(&mut job, &safe(&start), |_| TextFormat::simple(code_font(ui), palette(ui).text));
            ui.add(Label::new(job).truncate());
        }
    });
}
