//! Saving a run's picture as a PNG or a GIF. The program stands still until that is done.

mod film;

use engine::machine::Machine;
use engine::render::Renderer;
use film::Film;
use image::ImageResult;
use image::codecs::png::PngEncoder;
use session::history::History;
use session::replay::to_image;
use session::task::Stopwatch;
use syntax::message;

use crate::chooser::Purpose;
use crate::dialog::Dialog;
use crate::document::DocumentId;
use crate::{Studio, WORK_TIME};

/// A picture file that is being made.
pub struct Export {
    /// Whose run it shows.
    document: DocumentId,
    kind: ExportKind,
}

enum ExportKind {
    Still(Box<(Machine, Renderer)>),
    Film(Box<Film>),
}

impl Export {
    /// From 0 to 1.
    pub fn progress(&self) -> f32 {
        match &self.kind {
            ExportKind::Still(_) => 0.0,
            ExportKind::Film(film) => film.progress(),
        }
    }

    /// Does one small piece of the work, and gives the file after the last.
    fn step(&mut self, history: &History, stopwatch: Stopwatch) -> ImageResult<Option<(Purpose, Vec<u8>)>> {
        match &mut self.kind {
            ExportKind::Film(film) => Ok(film.step(history, stopwatch)?.map(|gif| (Purpose::Film, gif))),
            ExportKind::Still(still) => {
                let (moment, renderer) = &mut **still;
                renderer.render_briefly(&moment.world().graphics, moment.now(), stopwatch);
                if renderer.is_painting() {
                    return Ok(None);
                }
                let mut png = Vec::new();
                to_image(renderer.frame()).write_with_encoder(PngEncoder::new(&mut png))?;
                Ok(Some((Purpose::Still, png)))
            }
        }
    }
}

impl Studio {
    /// Begins to save the moment that is being looked at, or the seconds before it.
    pub fn export(&mut self, is_film: bool) {
        let Some(run) = &self.run else { return };
        let kind = if is_film {
            Film::new(run.history(), run.seen().clone()).map(|film| ExportKind::Film(Box::new(film)))
        } else {
            Ok(ExportKind::Still(Box::new((run.seen().clone(), Renderer::default()))))
        };
        self.dialog =
            Some(kind.map_or_else(failure, |kind| Dialog::Exporting(Export { document: run.document, kind })));
    }

    pub(super) fn is_exporting(&self) -> bool {
        self.exported.is_some() || matches!(self.dialog, Some(Dialog::Exporting(_)))
    }

    pub(super) fn work_on_export(&mut self) {
        self.exported.take_if(|_| self.dialog.is_none());
        let stopwatch = || self.platform.stopwatch();
        let Some(Dialog::Exporting(export)) = &mut self.dialog else { return };
        let Some(run) = self.run.as_ref().filter(|run| run.document == export.document) else {
            return self.dialog = None;
        };
        let end = stopwatch() + WORK_TIME;
        let mut made = export.step(run.history(), &stopwatch);
        while matches!(made, Ok(None)) && stopwatch() < end {
            made = export.step(run.history(), &stopwatch);
        }
        match made {
            Ok(None) => {}
            Ok(Some((purpose, bytes))) => {
                (self.dialog, self.exported) = (None, Some(bytes));
                self.show_running_document();
                self.choose(purpose);
            }
            Err(error) => self.dialog = Some(failure(error)),
        }
    }
}

fn failure(error: image::ImageError) -> Dialog {
    Dialog::Failure(message!("trouble-other", error = error.to_string()))
}
