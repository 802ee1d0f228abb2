//! Colored code and formatted prose.

use egui::text::LayoutJob;
use egui::{Align, FontId, Frame, Label, TextFormat, TextStyle, Ui};
use session::content::prose::{Block, BlockKind, Emphasis};

use super::theme::{bold, code_font, palette};

/// Code that stands in prose is a little smaller, to look the same size.
const CODE_IN_PROSE: f32 = 0.9;

pub fn colored(ui: &Ui, code: &str, font: &FontId) -> LayoutJob {
    let mut job = LayoutJob { keep_trailing_whitespace: true, ..LayoutJob::default() };
    for (highlight, piece) in ide::highlight(code) {
        job.append(piece, 0.0, TextFormat::simple(font.clone(), palette(ui).highlight(highlight)));
    }
    job
}

pub fn small_code_font(ui: &Ui) -> FontId {
    FontId::monospace(code_font(ui).size * CODE_IN_PROSE)
}

/// A piece of code in a box. It can be selected, to be copied.
pub fn listing(ui: &mut Ui, code: &str) {
    Frame::new().fill(palette(ui).paper).corner_radius(6).inner_margin(6).show(ui, |ui| {
        ui.take_available_width();
        ui.add(Label::new(colored(ui, code.trim_end(), &small_code_font(ui))).wrap().selectable(true));
    });
}

pub fn prose(ui: &mut Ui, blocks: &[Block]) {
    for block in blocks {
        match block.kind {
            BlockKind::Heading => {
                ui.add_space(4.0);
                ui.heading(block.text());
            }
            BlockKind::Paragraph => paragraph(ui, block),
            BlockKind::Item(number) => {
                ui.horizontal_top(|ui| {
                    ui.label(number.map_or("•".to_owned(), |number| format!("{number}.")));
                    ui.vertical(|ui| paragraph(ui, block));
                });
            }
            BlockKind::Code => listing(ui, &block.text()),
        }
    }
}

fn paragraph(ui: &mut Ui, block: &Block) {
    let (body, palette) = (TextStyle::Body.resolve(ui.style()), palette(ui));
    let mut job = LayoutJob::default();
    for (emphasis, text) in &block.pieces {
        let (font, color) = match emphasis {
            Emphasis::Plain => (body.clone(), palette.text),
            Emphasis::Strong => (bold(body.size), palette.text),
            Emphasis::Code => (small_code_font(ui), palette.accent),
        };
        job.append(text, 0.0, TextFormat { valign: Align::Center, ..TextFormat::simple(font, color) });
    }
    ui.add(Label::new(job).wrap());
}
