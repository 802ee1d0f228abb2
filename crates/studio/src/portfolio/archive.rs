//! All of a pupil's work as one zip, which any studio opens.
//!
//! It holds `work.json`, with its format and the lessons' progress, and a folder for each program, each course,
//! and each lesson that the pupil has added files to.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use session::bundle::Bundle;
use session::files::failure;
use session::hand_in;
use syntax::message;

use super::{LESSONS, PROGRAMS, numbered, plain_name, programs_in};
use crate::disk::{file_name, file_stem};
use crate::media::lesson_folder;
use crate::store::Progress;
use crate::{Side, Studio};

const INDEX: &str = "work.json";
const LESSON_FILES: &str = "lesson-files";
const FORMAT: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Index {
    sbrun_work: u32,
    /// By lesson.
    #[serde(default)]
    progress: BTreeMap<String, Progress>,
}

impl Index {
    fn read(archive: &Bundle) -> io::Result<Self> {
        let damaged = |_| failure(ErrorKind::InvalidData, message!("cause-damaged-zip"));
        let json = archive.get(Path::new(INDEX)).unwrap_or_default();
        // The rest of a later format may have any shape.
        let json: serde_json::Value = serde_json::from_slice(json).map_err(damaged)?;
        if json["sbrun_work"].as_u64() > Some(FORMAT.into()) {
            return Err(failure(ErrorKind::Unsupported, message!("cause-newer-zip")));
        }
        serde_json::from_value(json).map_err(damaged)
    }
}

pub fn is_archive(bundle: &Bundle) -> bool {
    bundle.get(Path::new(INDEX)).is_some_and(|index| index.windows(10).any(|word| word == b"sbrun_work"))
}

impl Studio {
    pub(crate) fn pack_work(&mut self) -> io::Result<Vec<u8>> {
        self.autosave();
        let (mut archive, mut names) = (Bundle::default(), BTreeSet::new());
        let mut add = |section: &str, name: &str, inside: &Bundle| {
            let mut folders = numbered(&plain_name(name)).map(|name| Path::new(section).join(name));
            let folder = folders.find(|folder| names.insert(folder.to_string_lossy().to_lowercase()));
            archive.add_folder(&folder.unwrap_or_default(), inside)
        };
        for folder in self.portfolio.folders() {
            if let Some(program) = programs_in(&*self.files, &folder).first() {
                add(PROGRAMS, &file_stem(program), &Bundle::read_folder(&*self.files, &folder)?)?;
            }
        }
        for document in &mut self.documents {
            let is_elsewhere = document.path().is_some_and(|path| !path.starts_with(&self.portfolio.folder));
            if is_elsewhere || document.is_unsaved() {
                let path = document.program_path(&self.files)?;
                let program = hand_in::gather(&*self.files, &path, document.buffer.text(), &document.bytes())?;
                add(PROGRAMS, &file_stem(&path), &program)?;
            }
        }
        let mut courses: BTreeMap<&Path, Bundle> = BTreeMap::new();
        for folder in self.course.units.iter().filter_map(|unit| unit.lesson.folder()) {
            let course = courses.entry(folder.parent().unwrap_or(folder)).or_default();
            course.add_folder(Path::new(&file_name(folder)), &Bundle::read_folder(&*self.files, folder)?)?;
        }
        courses.iter().try_for_each(|(folder, course)| add(LESSONS, &file_name(folder), course))?;

        let keys = self.course.units.iter().map(|unit| &unit.lesson.key);
        for key in keys.clone() {
            if let Some(folder) = lesson_folder(&*self.files, key).filter(|folder| self.files.is_folder(folder)) {
                archive.add_folder(&Path::new(LESSON_FILES).join(key), &Bundle::read_folder(&*self.files, &folder)?)?;
            }
        }
        let progress = keys.map(|key| (key.clone(), self.store.progress(key)));
        let progress = progress.filter(|(_, progress)| *progress != Progress::default()).collect();
        archive.add(INDEX, &*serde_json::to_vec_pretty(&Index { sbrun_work: FORMAT, progress })?)?;
        archive.to_zip()
    }

    pub(super) fn unpack_work(&mut self, archive: &Bundle) -> io::Result<()> {
        let index = Index::read(archive)?;
        self.autosave();
        let programs = folders_in(archive, PROGRAMS);
        for folder in &programs {
            self.portfolio.adopt_program(&file_name(folder), archive.folder(folder))?;
        }
        // A course may have to take another name here, and its lessons other keys.
        let mut keys = BTreeMap::new();
        for folder in folders_in(archive, LESSONS) {
            let adopted = self.portfolio.adopt(LESSONS, &file_name(&folder), &archive.folder(&folder))?;
            self.add_lessons(&adopted);
            keys.insert(file_name(&folder), file_name(&adopted));
        }
        for (key, progress) in index.progress {
            let renamed =
                keys.iter().find_map(|(old, new)| Some(format!("{new}+{}", key.strip_prefix(old)?.strip_prefix('+')?)));
            let added = archive.folder(&Path::new(LESSON_FILES).join(&key));
            if let Some(number) = self.course.number_of(&renamed.unwrap_or(key)) {
                self.merge_progress(number, progress, added)?;
            }
        }
        self.side = if self.portfolio.programs.is_empty() { Side::Lessons } else { Side::Portfolio };
        self.notices = vec![message!("work-unpacked", count = programs.len())];
        Ok(())
    }

    /// If the lesson has a program here already, the one that arrives becomes a program of its own.
    fn merge_progress(&mut self, number: usize, arrived: Progress, mut added: Bundle) -> io::Result<()> {
        let lesson = &self.course.units[number].lesson;
        if let Some(folder) = lesson_folder(&*self.files, &lesson.key) {
            added.iter().try_for_each(|(name, bytes)| self.files.write_if_missing(&folder.join(name), bytes))?;
        }
        let mut own = self.store.progress(&lesson.key);
        own.passed |= arrived.passed;
        own.hints_shown = own.hints_shown.max(arrived.hints_shown);
        match arrived.program.filter(|text| own.program.as_ref() != Some(text)) {
            Some(text) if own.program.is_some() => {
                let name = self.lesson_name(number);
                added.add(format!("{name}.sb"), text.as_bytes())?;
                self.portfolio.adopt_program(&name, added)?;
            }
            Some(text) => {
                let open = self.documents.iter_mut().filter(|document| document.lesson() == Some(&lesson.key));
                open.for_each(|document| document.buffer.rewrite(&text));
                own.program = Some(text);
            }
            None => {}
        }
        let unit = &mut self.course.units[number];
        unit.progress = own;
        self.store.save_progress(&unit.lesson.key, &unit.progress)
    }
}

fn folders_in(archive: &Bundle, section: &str) -> BTreeSet<PathBuf> {
    let inside = archive.iter().filter(|(path, _)| path.starts_with(section) && path.iter().count() > 2);
    inside.map(|(path, _)| path.iter().take(2).collect()).collect()
}
