//! The shelf of pictures and sounds.

use egui::Ui;

use super::controls::button;
use crate::Studio;
use crate::command::StudioCommand;

#[derive(Default)]
pub struct MediaShelf {}

impl MediaShelf {
    pub fn show(&mut self, ui: &mut Ui, studio: &mut Studio) {
        button(ui, studio, StudioCommand::AddAsset);
    }
}
