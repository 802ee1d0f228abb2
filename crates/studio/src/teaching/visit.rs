//! Opens a pupil's program from the class's table, at the moment when it went wrong.

use std::io;
use std::path::{Path, PathBuf};

use session::bundle::Bundle;
use session::files::{TemporaryFolder, has_ending};
use session::marking::{Mark, Review, Submission, Work};

use crate::background::Background;
use crate::chooser::PROGRAM_ENDINGS;
use crate::dialog::Dialog;
use crate::disk::{OpenError, file_name};
use crate::document::{Document, DocumentId};
use crate::{Side, Studio};

pub struct Visit {
    pub pupil: String,
    pub mark: Mark,
    pub out_of: Option<u32>,
    pub(super) document: DocumentId,
    pub reviewing: Background<Option<Review>>,
}

impl Studio {
    /// If the program in view is a pupil's.
    pub fn visit(&self) -> Option<&Visit> {
        self.teaching.visit.as_ref().filter(|visit| visit.document == self.document().id)
    }

    pub fn visit_pupil(&mut self, row: usize) {
        if let Err(OpenError(problem)) = self.try_visiting(row) {
            self.dialog = Some(Dialog::Failure(problem));
        }
    }

    pub(super) fn tick_visit(&mut self) {
        let Some(visit) = &mut self.teaching.visit else { return };
        let (document, reviews) = (visit.document, visit.reviewing.collect(&*self.platform));
        for Review { history, moment } in reviews.into_iter().flatten() {
            let is_rewound = moment.is_some();
            if let Some(run) = self.show_played_run((document, 0), history) {
                moment.into_iter().for_each(|moment| run.look_at(moment));
                self.is_debugging |= is_rewound;
            }
        }
    }

    fn try_visiting(&mut self, row: usize) -> Result<(), OpenError> {
        let Some(class) = &self.teaching.class else { return Ok(()) };
        let (hand_in, Some(mark)) = &class.rows[row] else { return Ok(()) };
        let work = Submission::read(&*class.files, &hand_in.path).map_err(OpenError)?.work(Path::new(&mark.file));
        // The document gets a copy, so that nothing the teacher tries can change the pupil's work.
        let folder = TemporaryFolder::new(self.files.clone())?;
        let zip = folder.path().join("work.zip");
        self.files.save(&zip, &only_program(&work)?.to_zip()?)?;
        let document = Document::open_hand_in(&self.files, &zip)?;
        let visit = Visit {
            pupil: hand_in.pupil.clone(),
            mark: mark.clone(),
            out_of: class.out_of(),
            document: document.id,
            reviewing: Background::between_frames(class.check.clone().review(work, mark.run)),
        };
        if let Some(last) = self.teaching.visit.replace(visit) {
            self.documents.retain(|open| open.id != last.document || open.is_unsaved() || open.file.is_some());
        }
        (self.run, self.side, self.is_debugging) = (None, Side::Output, false);
        self.add_document(document);
        Ok(())
    }
}

/// The program's folder, with no other program in it.
fn only_program(Work { files, program }: &Work) -> io::Result<Bundle> {
    let (mut own, name) = (Bundle::default(), PathBuf::from(file_name(program)));
    let beside = files.folder(program.parent().unwrap_or(program));
    for (path, bytes) in beside.iter() {
        match has_ending(path, PROGRAM_ENDINGS) {
            false if path == name => own.add(name.with_added_extension("sb"), bytes)?,
            true if path != name => {}
            _ => own.add(path, bytes)?,
        }
    }
    Ok(own)
}
