//! The teacher's panes: the check beside its solution, and the class's table.

pub mod check;
pub mod class;
mod steps;

use std::collections::HashMap;

use egui::{Id, Image, Response, TextureHandle, Ui, Vec2};
use syntax::{Message, message};

use super::controls::button;
use super::media::texture;
use crate::Studio;
use crate::command::StudioCommand;
use crate::teaching::TeacherCommand;

/// Larger than it is shown, so that it can be looked at closely.
const PICTURE_SIDE: u32 = 480;
const MOST_PICTURES_KEPT: usize = 100;

/// Each is made when it is first in view.
#[derive(Default)]
pub struct Pictures(HashMap<Id, Option<TextureHandle>>);

impl Pictures {
    /// Fits it into `size`, and shows it larger while it is pointed at.
    fn show(&mut self, ui: &mut Ui, id: Id, size: Vec2, file: impl FnOnce() -> Option<Vec<u8>>) -> Option<Response> {
        let room = egui::Rect::from_min_size(ui.cursor().min, size);
        if !ui.is_rect_visible(room) && !self.0.contains_key(&id) {
            ui.allocate_space(size);
            return None;
        } else if self.0.len() > MOST_PICTURES_KEPT {
            self.0.clear();
        }
        let picture = self.0.entry(id).or_insert_with(|| texture(ui, &file()?, PICTURE_SIDE)).as_ref()?;
        let small = ui.add(Image::new(picture).fit_to_exact_size(size).bg_fill(egui::Color32::WHITE));
        ui.painter().rect_stroke(small.rect, 0, ui.visuals().window_stroke, egui::StrokeKind::Outside);
        Some(small.on_hover_ui(|ui| drop(ui.add(Image::new(picture).bg_fill(egui::Color32::WHITE)))))
    }
}

pub fn label(command: TeacherCommand) -> Message {
    match command {
        TeacherCommand::MakeCheck => message!("button-make-check"),
        TeacherCommand::OpenCheck => message!("button-open-check"),
        TeacherCommand::AddCase => message!("button-add-case"),
        TeacherCommand::SaveCheck => message!("button-save-check"),
        TeacherCommand::MakeLesson => message!("button-make-lesson"),
        TeacherCommand::CloseCheck => message!("button-close-check"),
        TeacherCommand::MarkClass => message!("button-mark-class"),
        TeacherCommand::ChooseFolder => message!("button-choose-folder"),
        TeacherCommand::ChooseZip => message!("button-choose-zip"),
        TeacherCommand::SaveSheet => message!("button-save-sheet"),
        TeacherCommand::SavePage => message!("button-save-results"),
    }
}

fn buttons<const COUNT: usize>(ui: &mut Ui, studio: &mut Studio, commands: [TeacherCommand; COUNT]) {
    for command in commands {
        button(ui, studio, StudioCommand::Teach(command));
    }
}
