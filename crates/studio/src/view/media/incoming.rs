//! Pictures and sounds that are dropped or pasted into a desktop's window.

use std::path::{Path, PathBuf};

use egui::{ColorImage, Event, RawInput};
use image::RgbaImage;
use session::content::MediaKind;

use crate::App;
use crate::media::to_png;

const PASTED_NAME: &str = "picture.png";

impl App {
    /// Takes them out of `input`, and adds them to the program in view. `copied` are files that are being pasted.
    pub fn take_media(&mut self, input: &mut RawInput, copied: Vec<PathBuf>) {
        if self.studio.dialog.is_some() {
            return;
        }
        let is_media = |path: &Path| MediaKind::of(path).is_some();
        let mut paths: Vec<_> = copied.into_iter().filter(|path| is_media(path)).collect();
        if !paths.is_empty() {
            // The same paste also brings the files' names, or their icons.
            input.events.retain(|event| !matches!(event, Event::Paste(_) | Event::PasteImage(_)));
        }
        paths.extend(
            input.dropped_files.extract_if(.., |file| is_media(file.path())).map(|file| file.path().to_owned()),
        );
        if !paths.is_empty() {
            self.studio.add_from_disk(&paths);
        }
        for event in input.events.extract_if(.., |event| matches!(event, Event::PasteImage(_))) {
            if let Event::PasteImage(picture) = event {
                self.studio.add_files(vec![(PASTED_NAME.to_owned(), Ok(to_png(&pixels(&picture))))]);
            }
        }
    }
}

fn pixels(picture: &ColorImage) -> RgbaImage {
    let bytes = picture.pixels().iter().flat_map(|pixel| pixel.to_srgba_unmultiplied()).collect();
    RgbaImage::from_vec(picture.width() as u32, picture.height() as u32, bytes).unwrap_or_default()
}
