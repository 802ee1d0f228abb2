//! Hand in: the program in view as a zip, with the pupil's name and their progress in the lessons.

use std::io;

use session::hand_in::{CoverSheet, LessonRecord};

use crate::Studio;
use crate::chooser::Purpose;
use crate::dialog::Dialog;
use crate::store::Progress;

impl Studio {
    /// The name is asked for only the first time.
    pub fn hand_in(&mut self) {
        if self.settings.pupil_name.is_empty() {
            self.dialog = Some(Dialog::PupilName { name: String::new(), hands_in: true });
        } else {
            self.choose(Purpose::HandIn);
        }
    }

    pub fn name_pupil(&mut self, name: &str, hands_in: bool) {
        self.change_settings(|settings| name.trim().clone_into(&mut settings.pupil_name));
        if hands_in {
            self.choose(Purpose::HandIn);
        }
    }

    pub(super) fn pack_hand_in(&mut self) -> io::Result<Vec<u8>> {
        self.autosave();
        let lessons = self.course.units.iter().filter_map(|unit| {
            let progress = self.store.progress(&unit.lesson.key);
            let Progress { passed, hints_shown, .. } = progress;
            (progress != Progress::default()).then(|| LessonRecord {
                title: unit.lesson.title.clone(),
                passed,
                hints_shown,
            })
        });
        let cover = CoverSheet { name: self.settings.pupil_name.clone(), lessons: lessons.collect() };
        let mut work = self.gather()?;
        cover.add_to(&mut work)?;
        work.to_zip()
    }
}
