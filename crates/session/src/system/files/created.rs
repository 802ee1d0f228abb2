//! Remembers which files a program made in a guarded folder, so that it can change them next time.

use std::collections::BTreeSet;
use std::fs::{self, OpenOptions};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

/// One line of the list. The number in the list's name is the version of this format.
#[derive(Serialize, Deserialize)]
struct Entry {
    program: PathBuf,
    path: PathBuf,
    exists: bool,
}

#[derive(Default)]
pub struct CreatedFiles {
    program: PathBuf,
    paths: BTreeSet<PathBuf>,
}

fn list_path() -> Option<PathBuf> {
    Some(crate::system::state_folder()?.join("made-files-1.jsonl"))
}

impl CreatedFiles {
    pub fn load(program: &Path) -> Self {
        let list = list_path().and_then(|path| fs::read_to_string(path).ok()).unwrap_or_default();
        let mut made = Self { program: program.to_owned(), paths: BTreeSet::new() };
        let entries = list.lines().filter_map(|line| serde_json::from_str::<Entry>(line).ok());
        for Entry { path, exists, .. } in entries.filter(|entry| entry.program == program) {
            made.change(&path, exists);
        }
        made
    }

    /// Whether the program made `path`.
    pub fn contains(&self, path: &Path) -> bool {
        self.paths.contains(path)
    }

    pub fn note(&mut self, path: PathBuf, exists: bool) {
        self.change(&path, exists);
        // If the list can't be saved, the next run is only more careful than it needs to be.
        let _ = save(&Entry { program: self.program.clone(), path, exists });
    }

    fn change(&mut self, path: &Path, exists: bool) {
        if exists {
            self.paths.insert(path.to_owned());
        } else {
            self.paths.retain(|made| !made.starts_with(path));
        }
    }
}

fn save(entry: &Entry) -> io::Result<()> {
    let path = list_path().ok_or(io::ErrorKind::NotFound)?;
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    let line = serde_json::to_string(entry)? + "\n";
    OpenOptions::new().append(true).create(true).open(path)?.write_all(line.as_bytes())
}
