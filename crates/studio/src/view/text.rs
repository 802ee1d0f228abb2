//! Colored code and formatted prose.

use egui::text::{ByteIndex, LayoutJob, LayoutSection};
use egui::{Align, FontId, Frame, Image, Label, Layout, TextFormat, TextStyle, TextureHandle, Ui, vec2};
use ide::HighlightKind;
use session::content::prose::{Block, BlockKind, Cell, Emphasis};
use syntax::message;

use super::layout::{self, is_in_rtl_script, is_right_to_left};
use super::theme::{bold, code_font, palette};
use super::words::Wording;

/// Code that stands in prose is a little smaller, to look the same size.
const CODE_IN_PROSE: f32 = 0.9;

/// Finds the picture that an address in Markdown stands for.
pub type Illustrations<'a> = &'a dyn Fn(&Ui, &str) -> Option<TextureHandle>;

pub fn colored(ui: &Ui, code: &str, font: &FontId) -> LayoutJob {
    let mut job = LayoutJob { keep_trailing_whitespace: true, ..LayoutJob::default() };
    append_code(&mut job, code, |highlight| TextFormat::simple(font.clone(), palette(ui).highlight(highlight)));
    job
}

/// Each section of code is ordered by itself. So where that matters, each word, sign and quote is given its own.
pub fn append_code(job: &mut LayoutJob, code: &str, format: impl Fn(HighlightKind) -> TextFormat) {
    let is_mixed = !code.is_ascii() && code.chars().any(is_in_rtl_script);
    for (highlight, piece) in ide::highlight(code) {
        if !is_mixed {
            job.append(piece, 0.0, format(highlight));
            continue;
        }
        let token = piece.trim_start();
        let inside = match highlight {
            HighlightKind::Text | HighlightKind::Comment => token[token.ceil_char_boundary(1)..].trim_start(),
            _ => token,
        };
        let (before, inside) = piece.split_at(piece.len() - inside.len());
        let length = inside.strip_suffix('"').filter(|_| highlight == HighlightKind::Text).unwrap_or(inside).len();
        for part in [before, &inside[..length], &inside[length..]].into_iter().filter(|part| !part.is_empty()) {
            let start = job.text.len();
            job.text += part;
            job.sections.push(LayoutSection::new(ByteIndex(start)..ByteIndex(job.text.len()), format(highlight)));
        }
    }
}

pub fn small_code_font(ui: &Ui) -> FontId {
    FontId::monospace(code_font(ui).size * CODE_IN_PROSE)
}

/// A piece of code in a box. It can be selected, to be copied.
pub fn listing(ui: &mut Ui, code: &str) {
    Frame::new().fill(palette(ui).paper).corner_radius(6).inner_margin(6).show(ui, |ui| {
        ui.take_available_width();
        ui.add(wrapped(ui, colored(ui, code.trim_end(), &small_code_font(ui))).selectable(true));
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
                heading(ui, block.text());
            }
            BlockKind::Paragraph => paragraph(ui, block),
            BlockKind::Item(number) => item(ui, *number, block),
            BlockKind::Code => listing(ui, &block.text()),
            BlockKind::Picture(name) => drop(match pictures(ui, name) {
                Some(picture) => ui.add(Image::new(&picture).max_width(ui.available_width()).alt_text(block.text())),
                None => ui.colored_label(palette(ui).warning, ui.word(message!("lesson-picture-missing", name))),
            }),
            BlockKind::Table(rows) => table(ui, rows, pictures),
        }
    }
}

pub fn heading(ui: &mut Ui, text: String) {
    let format = TextFormat::simple(TextStyle::Heading.resolve(ui.style()), palette(ui).text);
    ui.add(wrapped(ui, LayoutJob::single_section(text, format)));
}

fn item(ui: &mut Ui, number: Option<u64>, block: &Block) {
    let (layout, direction_mark) = match runs_leftward([block]) {
        true => (Layout::right_to_left(Align::Min), "\u{200F}"),
        false => (Layout::left_to_right(Align::Min), ""),
    };
    ui.allocate_ui_with_layout(vec2(ui.available_width(), ui.spacing().interact_size.y), layout, |ui| {
        ui.label(number.map_or("•".to_owned(), |number| format!("{direction_mark}{number}.")));
        ui.vertical(|ui| paragraph(ui, block));
    });
}

fn runs_leftward<'a>(blocks: impl IntoIterator<Item = &'a Block>) -> bool {
    let pieces = blocks.into_iter().flat_map(|block| &block.pieces);
    let words = pieces.filter(|(emphasis, _)| *emphasis != Emphasis::Code).flat_map(|(_, text)| [text, " "]);
    is_right_to_left(&words.collect::<String>())
}

/// The columns share the width evenly, so a table never needs more room than its pane has.
fn table(ui: &mut Ui, rows: &[Vec<Cell>], pictures: Illustrations) {
    Frame::new().stroke((1.0, palette(ui).line)).corner_radius(6).inner_margin(6).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        let is_mirrored = runs_leftward(rows.iter().take(1).flatten().flatten());
        for (number, row) in rows.iter().filter(|row| !row.is_empty()).enumerate() {
            if number > 0 {
                ui.separator();
            }
            ui.columns(row.len(), |columns| {
                for (place, cell) in row.iter().enumerate() {
                    let column = &mut columns[if is_mirrored { row.len() - 1 - place } else { place }];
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
        let format = TextFormat { valign: Align::Center, ..TextFormat::simple(font, color) };
        if *emphasis == Emphasis::Code && !text.is_ascii() {
            append_code(&mut job, text, |_| format.clone());
        } else {
            job.append(text, 0.0, format);
        }
    }
    ui.add(wrapped(ui, job));
}

fn wrapped(ui: &Ui, mut job: LayoutJob) -> Label {
    if layout::is_simple(&job.text) {
        return Label::new(job).wrap();
    }
    job.wrap.max_width = ui.available_width();
    Label::new(layout::lay_out(ui, job).galley)
}
