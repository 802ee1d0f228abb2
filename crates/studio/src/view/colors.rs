//! The color picker.

use egui::ecolor::HsvaGamma;
use egui::{Color32, CursorIcon, Grid, Rect, Role, Sense, Slider, Stroke, StrokeKind, Ui, Vec2, vec2};
use engine::world::color::Color;
use ide::ColorSet;
use syntax::{Message, message};

use super::controls::name;
use super::dialogs::{buttons, take_free_focus};
use super::theme::palette;
use crate::dialog::DialogReply;
use crate::editing::ColorChoice;
use crate::view::words::Wording;

const COLUMNS: usize = 18;
const CONSOLE_COLUMNS: usize = 8;
const GAP: f32 = 3.0;
const TALLEST_CELL: f32 = 40.0;
/// A color that is less vivid than this stands with the grays.
const PALEST: f32 = 0.08;

pub fn picker(ui: &mut Ui, choice: &mut ColorChoice) -> Option<DialogReply> {
    ui.heading(ui.word(message!("button-choose-color")));
    let mut pointed = None;
    let is_picked = named(ui, choice, &mut pointed);
    ui.horizontal(|ui| {
        let (spelling, color) =
            pointed.map_or((choice.spelling(), choice.color), |(name, color)| (name.to_owned(), color));
        let (_, rect) = ui.allocate_space(vec2(72.0, 28.0));
        swatch(ui, rect, Some(color));
        ui.monospace(format!("\"{spelling}\""));
    });
    match choice.set {
        ColorSet::Graphics => mixer(ui, choice),
        ColorSet::Console => drop(ui.weak(ui.word(message!("color-console-only")))),
    }
    let can_use = choice.set == ColorSet::Graphics;
    let replies = [(message!("reply-use-color"), DialogReply::Yes), (message!("reply-cancel"), DialogReply::Cancel)];
    buttons(ui, &replies[usize::from(!can_use)..]).or(is_picked.then_some(DialogReply::Yes))
}

/// One with no color is crossed out.
pub fn swatch(ui: &Ui, rect: Rect, color: Option<Color>) {
    let fill = color.map_or(Color32::TRANSPARENT, to_egui);
    ui.painter().rect(rect, 3, fill, Stroke::new(1.0, palette(ui).faint), StrokeKind::Inside);
    if fill == Color32::TRANSPARENT {
        ui.painter().line_segment([rect.left_bottom(), rect.right_top()], (1.0, palette(ui).faint));
    }
}

/// Tells whether one was picked.
fn named(ui: &mut Ui, choice: &mut ColorChoice, pointed: &mut Option<(&'static str, Color)>) -> bool {
    let columns = if choice.set == ColorSet::Graphics { COLUMNS } else { CONSOLE_COLUMNS };
    let width = ((ui.available_width() + GAP) / columns as f32 - GAP).floor();
    let height = width.min(TALLEST_CELL).min(ui.content_rect().height() / 28.0 * (COLUMNS / columns) as f32);
    let mut colors = choice.set.named();
    let rows = colors.len().div_ceil(columns);
    if choice.set == ColorSet::Graphics {
        // Hues go across, and each column goes from light to dark.
        colors.sort_by_key(|(_, color)| hue(*color));
        colors
            .chunks_mut(rows)
            .for_each(|column| column.sort_by_key(|(_, color)| -(to_egui(*color).intensity() * 1e3) as i32));
    }
    let mut is_picked = false;
    Grid::new("colors").spacing(Vec2::splat(GAP)).min_col_width(0.0).min_row_height(0.0).show(ui, |ui| {
        for row in 0..rows {
            for &(word, color) in colors.iter().skip(row).step_by(rows) {
                let (rect, cell) = ui.allocate_exact_size(vec2(width, height), Sense::click());
                name(&cell, Role::Button, Message::verbatim(word));
                swatch(ui, rect, Some(color));
                if choice.name == Some(word) {
                    take_free_focus(ui, &cell);
                }
                if cell.hovered() || (cell.has_focus() && pointed.is_none() && choice.name.is_some()) {
                    *pointed = Some((word, color));
                }
                if cell.on_hover_cursor(CursorIcon::PointingHand).clicked() {
                    (choice.name, choice.color, is_picked) = (Some(word), color, true);
                }
            }
            ui.end_row();
        }
    });
    is_picked
}

fn mixer(ui: &mut Ui, choice: &mut ColorChoice) {
    ui.label(ui.word(message!("color-mix")));
    ui.spacing_mut().slider_width = ui.available_width() * 0.6;
    let Color { red, green, blue, alpha } = &mut choice.color;
    for (level, label) in
        [(red, message!("color-red")), (green, message!("color-green")), (blue, message!("color-blue"))]
    {
        if ui.add(Slider::new(level, 0..=u8::MAX).text(ui.word(label)).smart_aim(false).trailing_fill(true)).changed() {
            choice.name = None;
            // Mixing from Transparent would never show.
            *alpha = if *alpha == 0 { u8::MAX } else { *alpha };
        }
    }
}

/// In degrees, with the grays after all the rest.
fn hue(color: Color) -> u32 {
    let HsvaGamma { h, s, .. } = to_egui(color).into();
    if s < PALEST { u32::MAX } else { (h * 360.0) as u32 }
}

fn to_egui(Color { red, green, blue, alpha }: Color) -> Color32 {
    Color32::from_rgba_unmultiplied(red, green, blue, alpha)
}
