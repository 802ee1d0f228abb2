//! Picture files as egui shows them.

use std::collections::HashMap;
use std::path::PathBuf;

use egui::{ColorImage, TextureHandle, TextureOptions, Ui};
use engine::limits::MEGABYTE;
use engine::world::graphics::MAX_IMAGE_PIXELS;
use session::files::Metadata;

use super::Item;
use crate::Studio;
use crate::media::{beside, shrunk};

/// Larger than a card, so that it stays sharp on a fine screen.
const THUMBNAIL_SIDE: u32 = 128;
/// Decoding a larger file would hold the window up, so its card shows only its name.
const LARGEST_PREVIEWED: u64 = 8 * MEGABYTE as u64;

/// Each is made when it is first in view. One that can't be read is empty.
#[derive(Default)]
pub struct Thumbnails {
    built_in: HashMap<&'static str, Option<TextureHandle>>,
    own: HashMap<PathBuf, (Option<Metadata>, Option<TextureHandle>)>,
    /// The frame in which one of the program's own was last made. Those may be slow, so a frame makes one.
    busy_frame: Option<u64>,
}

impl Thumbnails {
    pub(super) fn get(&mut self, ui: &Ui, studio: &mut Studio, item: &Item) -> Option<TextureHandle> {
        let path = match item {
            Item::Own(name) => beside(studio.document().known_path()?, name),
            Item::BuiltIn(media) => {
                return self
                    .built_in
                    .entry(media.name)
                    .or_insert_with(|| texture(ui, &media.bytes(), THUMBNAIL_SIDE))
                    .clone();
            }
        };
        if !self.own.contains_key(&path) {
            ui.request_repaint();
            let frame = ui.cumulative_frame_nr();
            if self.busy_frame.replace(frame) == Some(frame) {
                return None;
            }
            let metadata = studio.files.metadata(&path).ok();
            let bytes = metadata.filter(|file| file.length <= LARGEST_PREVIEWED).and_then(|_| item.bytes(studio));
            self.own.insert(path.clone(), (metadata, bytes.and_then(|bytes| texture(ui, &bytes, THUMBNAIL_SIDE))));
        }
        self.own.get(&path)?.1.clone()
    }

    pub(super) fn forget_changed(&mut self, studio: &Studio) {
        self.own.retain(|path, (metadata, _)| studio.files.metadata(path).ok() == *metadata);
    }
}

/// A picture file for egui to show, made smaller if a side is longer than `longest`.
pub fn texture(ui: &Ui, file: &[u8], longest: u32) -> Option<TextureHandle> {
    let picture = shrunk(&paint::codec::decode(file, MAX_IMAGE_PIXELS).ok()?, longest);
    let image = ColorImage::from_rgba_unmultiplied([picture.width() as usize, picture.height() as usize], &picture);
    Some(ui.load_texture("picture", image, TextureOptions::LINEAR))
}
