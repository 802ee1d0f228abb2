//! The list of "My programs".

use egui::{Align, Button, Layout, Role, ScrollArea, Ui, vec2};
use syntax::message;

use super::controls::{button, name};
use crate::Studio;
use crate::command::StudioCommand;
use crate::dialog::Dialog;
use crate::disk::file_stem;
use crate::view::words::Wording;

const ROW_HEIGHT: f32 = 36.0;

pub fn show(ui: &mut Ui, studio: &mut Studio) {
    if studio.is_in_browser() {
        ui.weak(ui.word(message!("portfolio-in-browser")));
    }
    button(ui, studio, StudioCommand::PackWork);
    ui.separator();
    let (count, mut chosen) = (studio.portfolio.programs.len(), None);
    if count == 0 {
        ui.weak(ui.word(message!("portfolio-empty")));
    }
    ScrollArea::vertical().auto_shrink(false).show_rows(ui, ROW_HEIGHT, count, |ui, rows| {
        for path in &studio.portfolio.programs[rows] {
            let size = vec2(ui.available_width(), ROW_HEIGHT);
            ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), |ui| {
                let delete = ui.button(ui.word(message!("reply-delete")));
                name(&delete, Role::Button, message!("delete-program", name = file_stem(path)));
                let row = Button::new(file_stem(path)).right_text("").min_size(vec2(ui.available_width(), ROW_HEIGHT));
                let row = ui.add(row.truncate().selected(studio.document().path() == Some(path)));
                name(&row, Role::Button, message!("open-program", name = file_stem(path)));
                if row.clicked() || delete.clicked() {
                    chosen = Some((path.clone(), delete.clicked()));
                }
            });
        }
    });
    match chosen {
        Some((path, true)) => studio.dialog = Some(Dialog::Delete(path)),
        Some((path, false)) => studio.open(&path),
        None => {}
    }
}
