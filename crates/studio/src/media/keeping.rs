//! Keeps the files of a program that has no folder of its own, and takes them along when it gets one.
//!
//! Such a program runs in a temporary folder, so each file that is added to it also goes into the studio's state.

use std::io;
use std::path::{Path, PathBuf};

use session::files::{FileSystem, has_ending};
use session::hand_in;

use super::{free_name, missing};
use crate::Studio;
use crate::disk::file_name;

const PROGRAMS: &str = "unsaved-files";
const LESSONS: &str = "lesson-files";

/// The path of a copy of an unsaved program, which lies with the files that were added to it.
///
/// A draft holds it where a saved program's path would be.
#[derive(Default)]
pub struct KeptFiles(Option<PathBuf>);

/// Where the files are that a pupil has added to a lesson.
pub fn lesson_folder(files: &dyn FileSystem, key: &str) -> Option<PathBuf> {
    Some(files.state_folder()?.join(LESSONS).join(key))
}

impl KeptFiles {
    /// It is empty if `path` is an ordinary file's.
    pub fn from_draft(files: &dyn FileSystem, path: Option<&Path>) -> Self {
        let all = files.state_folder().map(|state| state.join(PROGRAMS));
        Self(path.filter(|path| all.is_some_and(|all| path.ancestors().nth(2) == Some(&all))).map(Path::to_owned))
    }

    pub fn program(&self) -> Option<&Path> {
        self.0.as_deref()
    }

    pub fn folder(&self) -> Option<&Path> {
        self.program()?.parent()
    }

    /// Of the added files, from their folder.
    pub fn names(&self, files: &dyn FileSystem) -> Vec<PathBuf> {
        let Some(folder) = self.folder() else { return Vec::new() };
        let added = files.files_in(folder).into_iter().filter(|path| Some(&**path) != self.program());
        added.filter_map(|path| Some(path.strip_prefix(folder).ok()?.to_owned())).collect()
    }

    /// For when the files are safe elsewhere.
    pub fn remove(&mut self, files: &dyn FileSystem) {
        // What is left behind only takes room.
        let _ = self.folder().map(|folder| files.remove_folder(folder));
        self.0 = None;
    }
}

impl Studio {
    /// A lesson's check looks for its files here too, so they are kept even if its program has been saved.
    pub(super) fn keep_added_file(&mut self, name: &Path, bytes: &[u8]) -> io::Result<()> {
        let document = self.document();
        if document.lesson().is_none() && document.file.is_none() && document.media.kept.0.is_none() {
            self.document_mut().media.kept = KeptFiles(self.keep_new_program()?);
        }
        let Some(path) = self.document().kept_folder(&*self.files).map(|folder| folder.join(name)) else {
            return Ok(());
        };
        path.parent().map_or(Ok(()), |folder| self.files.create_folders(folder))?;
        self.files.save(&path, bytes)
    }

    fn keep_new_program(&mut self) -> io::Result<Option<PathBuf>> {
        let Some(state) = self.files.state_folder() else { return Ok(None) };
        self.remove_abandoned_files(&state);
        let folder = state.join(PROGRAMS).join(format!("{:016x}", self.platform.random()));
        let program = folder.join(&self.document().name);
        self.files.write_if_missing(&program, self.document().buffer.text().as_bytes())?;
        Ok(Some(program))
    }

    /// Those of programs that were closed without saving, which no studio's draft names any more.
    fn remove_abandoned_files(&self, state: &Path) {
        let stored = self.files.files_in(&state.join("studio")).into_iter().filter(|path| !has_ending(path, &["lock"]));
        let Ok(stored) = stored.map(|path| self.files.read(&path)).collect::<io::Result<Vec<_>>>() else { return };
        let stored = String::from_utf8_lossy(&stored.concat()).into_owned();
        for folder in self.files.entries(&state.join(PROGRAMS)).unwrap_or_default() {
            let is_open = self.documents.iter().any(|document| document.media.kept.folder() == Some(&folder));
            if !is_open && !stored.contains(&file_name(&folder)) {
                // What is left behind only takes room.
                let _ = self.files.remove_folder(&folder);
            }
        }
    }
}

/// Copies `assets` from beside one program to beside another, and changes `text` to suit.
///
/// A picture or sound whose name is taken there gets a number, so the program never shows another's.
pub fn carry_along(
    files: &dyn FileSystem,
    assets: &[PathBuf],
    (from, to): (&Path, &Path),
    text: &mut String,
) -> io::Result<()> {
    for asset in assets {
        let (bytes, mut name) = (files.read(&from.with_file_name(asset))?, asset.to_string_lossy().into_owned());
        let mentions = missing::mentions(text, &name);
        if has_ending(asset, &hand_in::MEDIA) && !mentions.is_empty() {
            let free = free_name(files, to, &name, &bytes);
            if free != name {
                mentions.into_iter().rev().for_each(|mention| text.replace_range(mention, &free.replace('/', "\\")));
                name = free;
            }
        }
        files.write_if_missing(&to.with_file_name(name), &bytes)?;
    }
    Ok(())
}
