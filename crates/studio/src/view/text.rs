//! Colored code and formatted prose.

use egui::text::LayoutJob;
use egui::{Align, FontId, Frame, Image, Label, TextFormat, TextStyle, TextureHandle, Ui};
use session::content::prose::{Block, BlockKind, Cell, Emphasis};
use syntax::message;

use super::theme::{bold, code_font, palette};
use super::words::Wording;

/// Code that stands in prose is a little smaller, to look the same size.
const CODE_IN_PROSE: f32 = 0.9;

/// Finds the picture that an address in Markdown stands for.
pub type Illustrations<'a> = &'a dyn Fn(&Ui, &str) -> Option<TextureHandle>;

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
    illustrated_prose(ui, blocks, &|_, _| None);
}

pub fn illustrated_prose(ui: &mut Ui, blocks: &[Block], pictures: Illustrations) {
    for block in blocks {
        match &block.kind {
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
            BlockKind::Picture(name) => drop(match pictures(ui, name) {
                Some(picture) => ui.add(Image::new(&picture).max_width(ui.available_width()).alt_text(block.text())),
                None => ui.colored_label(palette(ui).warning, ui.word(message!("lesson-picture-missing", name))),
            }),
            BlockKind::Table(rows) => table(ui, rows, pictures),
        }
    }
}

/// The columns share the width evenly, so a table never needs more room than its pane has.
fn table(ui: &mut Ui, rows: &[Vec<Cell>], pictures: Illustrations) {
    Frame::new().stroke((1.0, palette(ui).line)).corner_radius(6).inner_margin(6).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        for (number, row) in rows.iter().filter(|row| !row.is_empty()).enumerate() {
            if number > 0 {
                ui.separator();
            }
            ui.columns(row.len(), |columns| {
                for (column, cell) in columns.iter_mut().zip(row) {
                    column.vertical(|ui| illustrated_prose(ui, cell, pictures));
                }
            });
        }
    });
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
