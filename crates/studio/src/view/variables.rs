//! The variables at the moment that is being looked at, with arrays as tables.

use egui::{CollapsingHeader, Color32, Frame, Grid, RichText, TextWrapMode, Ui};
use engine::value::{Array, Value};
use ide::HighlightKind;
use syntax::message;

use super::text::small_code_font;
use super::theme::palette;
use crate::Studio;
use crate::view::words::Wording;

const MOST_ROWS: usize = 50;
const MOST_COLUMNS: usize = 30;
/// In characters. The rest is shown when the pointer rests on it.
const LONGEST_VALUE: usize = 20;
/// Arrays start as open tables if a program has no more than this many.
const FEW_ARRAYS: usize = 3;

pub fn show(ui: &mut Ui, studio: &mut Studio) {
    let Some(run) = &studio.run else { return };
    let mut set: Vec<_> = run.seen().variables().filter(|(_, value)| !value.is_unset()).collect();
    set.sort_by_cached_key(|(name, _)| name.to_lowercase());
    let changed = run.changed_variables();
    let (arrays, plain): (Vec<_>, Vec<_>) =
        set.into_iter().partition(|(_, value)| value.as_array().is_some_and(|array| array.len() > 0));
    if arrays.is_empty() && plain.is_empty() {
        ui.weak(ui.word(message!("no-variables")));
    }
    let mut clicked = None;
    let mut name_link = |ui: &mut Ui, name: &str| {
        let marker = if changed.contains(&name) { palette(ui).marker } else { Color32::TRANSPARENT };
        if ui
            .link(RichText::new(name).font(small_code_font(ui)).background_color(marker))
            .on_hover_text(ui.word(message!("variable-tip")))
            .clicked()
        {
            clicked = Some(name.to_owned());
        }
    };
    ui.spacing_mut().interact_size.y = 20.0;
    ui.style_mut().wrap_mode = Some(TextWrapMode::Extend);
    let columns = (ui.clip_rect().width() / (small_code_font(ui).size * 23.0)).max(1.0) as usize;
    Grid::new("variables").striped(true).spacing([16.0, 2.0]).min_col_width(70.0).show(ui, |ui| {
        for row in plain.chunks(columns) {
            for (name, value) in row {
                name_link(ui, name);
                cell(ui, value);
            }
            ui.end_row();
        }
    });
    for (name, array) in arrays.iter().filter_map(|(name, value)| Some((name, value.as_array()?))) {
        ui.horizontal_top(|ui| {
            ui.spacing_mut().button_padding.y = 0.0;
            name_link(ui, name);
            let count = ui.word(message!("array-size", count = array.len()));
            ui.vertical(|ui| {
                CollapsingHeader::new(count)
                    .id_salt(name)
                    .default_open(arrays.len() <= FEW_ARRAYS)
                    .show_unindented(ui, |ui| table(ui, name, array))
            });
        });
    }
    if let Some(name) = clicked {
        studio.debug(|run| run.find_last_change(&name));
        ui.request_repaint();
    }
}

/// A list is a row of boxes. An array of arrays has a row for each.
fn table(ui: &mut Ui, name: &str, array: &Array) {
    let rows: Vec<_> = match array
        .iter()
        .take(MOST_ROWS)
        .map(|(key, value)| Some((Some(key), value.as_array()?)))
        .collect::<Option<Vec<_>>>()
    {
        Some(rows) => rows.iter().map(|(key, row)| (key.clone(), row.len(), cells(ui, row))).collect(),
        None => vec![(None, array.len(), cells(ui, array))],
    };
    let mut headings: Vec<&String> = Vec::new();
    for (key, _) in rows.iter().flat_map(|(.., cells)| cells) {
        if !headings.contains(&key) && headings.len() < MOST_COLUMNS {
            headings.push(key);
        }
    }
    let heading = |ui: &mut Ui, text: &str| ui.label(RichText::new(text).font(small_code_font(ui)).weak());
    let has_row_keys = rows.iter().any(|(key, ..)| key.is_some());
    Frame::new().stroke((1.0, palette(ui).line)).corner_radius(4).inner_margin([8, 3]).show(ui, |ui| {
        Grid::new(("table", name)).striped(true).spacing([14.0, 2.0]).min_col_width(12.0).show(ui, |ui| {
            for text in has_row_keys.then_some("").into_iter().chain(headings.iter().map(|key| key.as_str())) {
                heading(ui, text);
            }
            ui.end_row();
            for (key, length, cells) in &rows {
                key.iter().for_each(|key| drop(heading(ui, &key_text(ui, key))));
                for wanted in &headings {
                    cell(ui, cells.iter().find(|(key, _)| key == *wanted).map_or(&Value::UNSET, |(_, value)| value));
                }
                if *length > MOST_COLUMNS {
                    heading(ui, &ui.word(message!("hidden-columns", count = length - MOST_COLUMNS)));
                }
                ui.end_row();
            }
        });
        if has_row_keys && array.len() > MOST_ROWS {
            heading(ui, &ui.word(message!("hidden-rows", count = array.len() - MOST_ROWS)));
        }
    });
}

fn cells(ui: &Ui, array: &Array) -> Vec<(String, Value)> {
    array.iter().take(MOST_COLUMNS).map(|(key, value)| (key_text(ui, &key), value.clone())).collect()
}

fn key_text(ui: &Ui, key: &Value) -> String {
    ui.word(key.summary()).trim_matches('"').to_owned()
}

fn cell(ui: &mut Ui, value: &Value) {
    let text = if value.is_unset() { String::new() } else { ui.word(value.summary()) };
    let highlight =
        if !value.is_number() && value.own_array().is_none() { HighlightKind::Text } else { HighlightKind::Number };
    let short = match text.char_indices().nth(LONGEST_VALUE) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.clone(),
    };
    let label = ui.label(RichText::new(&short).font(small_code_font(ui)).color(palette(ui).highlight(highlight)));
    if short != text {
        label.on_hover_text(text);
    }
}
