//! The shelf of pictures and sounds.

use egui::{ColorImage, TextureHandle, TextureOptions, Ui};
use image::DynamicImage;

use super::controls::button;
use crate::Studio;
use crate::command::StudioCommand;

/// As many as a good camera's photo has.
const MOST_PIXELS: u64 = 64_000_000;

#[derive(Default)]
pub struct MediaShelf {}

impl MediaShelf {
    pub fn show(&mut self, ui: &mut Ui, studio: &mut Studio) {
        button(ui, studio, StudioCommand::AddAsset);
    }
}

/// A picture file for egui to show, made smaller if a side is longer than `longest`.
pub fn texture(ui: &Ui, file: &[u8], longest: u32) -> Option<TextureHandle> {
    let mut picture = paint::codec::decode(file, MOST_PIXELS).ok()?;
    if picture.width().max(picture.height()) > longest {
        picture = DynamicImage::from(picture).thumbnail(longest, longest).into_rgba8();
    }
    let image = ColorImage::from_rgba_unmultiplied([picture.width() as usize, picture.height() as usize], &picture);
    Some(ui.load_texture("picture", image, TextureOptions::LINEAR))
}
