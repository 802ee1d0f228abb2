//! What the studio remembers from one day to the next.
//!
//! Each file is a JSON object with a `format` number. A file of a newer format is neither read nor
//! replaced, so an old release can't damage what a new one has saved.

mod drafts;
#[cfg(test)]
mod tests;

use std::io;
use std::path::{Path, PathBuf};
use std::rc::Rc;

pub use drafts::{Draft, Drafts, Place, Workspace};
use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Serialize};
use session::files::{FileSystem, failure, has_ending};
use syntax::message;

use crate::Platform;
use crate::disk::file_name;

const FORMAT: u32 = 1;
const CHECK: &str = "check.json";

pub struct StateStore {
    platform: Rc<dyn Platform>,
    folder: PathBuf,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// Empty to follow the system.
    pub dark: Option<bool>,
    /// The size of text, in percent.
    pub zoom: u32,
    /// Newest first.
    pub recent_files: Vec<PathBuf>,
    pub lesson_folders: Vec<PathBuf>,
    pub classic_speed: bool,
    /// What goes on a hand-in. Empty until the first.
    pub pupil_name: String,
    /// A code or a folder. Empty to follow the system.
    pub language: Option<String>,
}

/// How far a pupil has got with one lesson.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    pub passed: bool,
    pub hints_shown: usize,
    pub program: Option<String>,
}

/// The check that a teacher has open.
#[derive(Serialize, Deserialize)]
pub struct StoredCheck {
    pub name: String,
    pub path: Option<PathBuf>,
    pub script: String,
    pub is_saved: bool,
}

#[derive(Serialize, Deserialize)]
struct CheckFile {
    check: Option<StoredCheck>,
}

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    format: u32,
    #[serde(flatten)]
    contents: T,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            dark: None,
            zoom: 100,
            recent_files: Vec::new(),
            lesson_folders: Vec::new(),
            classic_speed: false,
            pupil_name: String::new(),
            language: None,
        }
    }
}

impl StateStore {
    pub fn new(platform: Rc<dyn Platform>) -> Self {
        let state = platform.files().state_folder().unwrap_or_else(|| platform.documents_folder().join(".sbrun"));
        Self { platform, folder: state.join("studio") }
    }

    pub fn drafts(&self) -> Drafts {
        Drafts::new(self.platform.clone(), self.folder.join("drafts"))
    }

    pub fn settings(&self) -> Settings {
        read(&*self.platform.files(), &self.settings_path()).unwrap_or_default()
    }

    pub fn save_settings(&self, settings: &Settings) -> io::Result<()> {
        write(&*self.platform.files(), &self.settings_path(), settings)
    }

    pub fn check(&self) -> Option<StoredCheck> {
        read::<CheckFile>(&*self.platform.files(), &self.folder.join(CHECK))?.check
    }

    pub fn save_check(&self, check: Option<StoredCheck>) -> io::Result<()> {
        write(&*self.platform.files(), &self.folder.join(CHECK), &CheckFile { check })
    }

    pub fn progress(&self, lesson: &str) -> Progress {
        read(&*self.platform.files(), &self.progress_path(lesson)).unwrap_or_default()
    }

    pub fn save_progress(&self, lesson: &str, progress: &Progress) -> io::Result<()> {
        write(&*self.platform.files(), &self.progress_path(lesson), progress)
    }

    /// Gives each file that can't be read another ending, so that nothing replaces it, and gives the last one's name.
    pub fn set_damaged_aside(&self) -> Option<String> {
        let files = self.platform.files();
        let is_damaged = |path: &PathBuf| {
            let is_garbled = |bytes: Vec<u8>| serde_json::from_slice::<Versioned<IgnoredAny>>(&bytes).is_err();
            has_ending(path, &["json"]) && files.read(path).is_ok_and(is_garbled)
        };
        let mut last = None;
        for path in files.files_in(&self.folder).into_iter().filter(is_damaged) {
            let copied = files.read(&path).and_then(|bytes| files.save(&path.with_extension("damaged"), &bytes));
            // At worst the user is told again.
            let _ = copied.and_then(|()| files.remove_file(&path));
            last = Some(file_name(&path));
        }
        last
    }

    fn settings_path(&self) -> PathBuf {
        self.folder.join("settings.json")
    }

    fn progress_path(&self, lesson: &str) -> PathBuf {
        self.folder.join("progress").join(format!("{lesson}.json"))
    }
}

fn read<T: DeserializeOwned>(files: &dyn FileSystem, path: &Path) -> Option<T> {
    parse(files, path).filter(|file| file.format <= FORMAT).map(|file| file.contents)
}

fn write(files: &dyn FileSystem, path: &Path, contents: &impl Serialize) -> io::Result<()> {
    if parse::<IgnoredAny>(files, path).is_some_and(|file| file.format > FORMAT) {
        return Err(failure(io::ErrorKind::Unsupported, message!("cause-newer-format")));
    }
    path.parent().map_or(Ok(()), |folder| files.create_folders(folder))?;
    files.save(path, &serde_json::to_vec_pretty(&Versioned { format: FORMAT, contents })?)
}

fn parse<T: DeserializeOwned>(files: &dyn FileSystem, path: &Path) -> Option<Versioned<T>> {
    serde_json::from_slice(&files.read(path).ok()?).ok()
}
