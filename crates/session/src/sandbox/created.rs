//! Remembers which files a program made in a guarded folder, so that it can change them next time.

use std::collections::BTreeSet;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::files::FileSystem;

/// One line of the list. The number in the list's name is the version of this format.
#[derive(Serialize, Deserialize)]
struct CreatedEntry {
    program: PathBuf,
    path: PathBuf,
    exists: bool,
}

pub struct CreatedFiles {
    files: Arc<dyn FileSystem>,
    program: PathBuf,
    paths: BTreeSet<PathBuf>,
}

fn list_path(files: &dyn FileSystem) -> Option<PathBuf> {
    Some(files.state_folder()?.join("made-files-1.jsonl"))
}

impl CreatedFiles {
    pub fn load(files: Arc<dyn FileSystem>, program: &Path) -> Self {
        let list = list_path(&*files).and_then(|path| files.read(&path).ok()).unwrap_or_default();
        let list = String::from_utf8_lossy(&list);
        let mut created = Self { files, program: program.to_owned(), paths: BTreeSet::new() };
        let entries = list.lines().filter_map(|line| serde_json::from_str::<CreatedEntry>(line).ok());
        for CreatedEntry { path, exists, .. } in entries.filter(|entry| entry.program == program) {
            created.change(&path, exists);
        }
        created
    }

    /// Whether the program made `path`.
    pub fn contains(&self, path: &Path) -> bool {
        self.paths.contains(path)
    }

    pub fn note(&mut self, path: PathBuf, exists: bool) {
        if self.contains(&path) == exists {
            return;
        }
        self.change(&path, exists);
        // If the list can't be saved, the next run is only more careful than it needs to be.
        let _ = save(&*self.files, &CreatedEntry { program: self.program.clone(), path, exists });
    }

    fn change(&mut self, path: &Path, exists: bool) {
        if exists {
            self.paths.insert(path.to_owned());
        } else {
            self.paths.retain(|created| !created.starts_with(path));
        }
    }
}

fn save(files: &dyn FileSystem, entry: &CreatedEntry) -> io::Result<()> {
    let path = list_path(files).ok_or(io::ErrorKind::NotFound)?;
    path.parent().map_or(Ok(()), |folder| files.create_folders(folder))?;
    files.append(&path, (serde_json::to_string(entry)? + "\n").as_bytes())
}
