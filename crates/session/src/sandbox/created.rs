//! Remembers which files a program made in a guarded folder, so that it can change them next time.

use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::files::FileSystem;

const DELETIONS_BEFORE_TIDYING: usize = 1_000;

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
    deletions: usize,
}

fn list_path(files: &dyn FileSystem) -> Option<PathBuf> {
    Some(files.state_folder()?.join("made-files-1.jsonl"))
}

impl CreatedFiles {
    pub fn load(files: Arc<dyn FileSystem>, program: &Path) -> Self {
        let paths = read_list(&*files).remove(program).unwrap_or_default();
        Self { files, program: program.to_owned(), paths, deletions: 0 }
    }

    /// Whether the program made `path`.
    pub fn contains(&self, path: &Path) -> bool {
        self.paths.contains(path)
    }

    pub fn note(&mut self, path: PathBuf, exists: bool) {
        if self.contains(&path) == exists {
            return;
        }
        change(&mut self.paths, &path, exists);
        // If the list can't be saved, the next run is only more careful than it needs to be.
        let _ = save(&*self.files, &CreatedEntry { program: self.program.clone(), path, exists });
        self.deletions += usize::from(!exists);
        if self.deletions == DELETIONS_BEFORE_TIDYING {
            self.deletions = 0;
            let _ = tidy(&*self.files);
        }
    }
}

fn change(paths: &mut BTreeSet<PathBuf>, path: &Path, exists: bool) {
    if exists {
        paths.insert(path.to_owned());
    } else {
        let gone: Vec<_> = paths.range(path.to_owned()..).take_while(|own| own.starts_with(path)).cloned().collect();
        for own in gone {
            paths.remove(&own);
        }
    }
}

/// What each program has made and not deleted.
fn read_list(files: &dyn FileSystem) -> BTreeMap<PathBuf, BTreeSet<PathBuf>> {
    let (list, mut made) =
        (list_path(files).and_then(|path| files.read(&path).ok()).unwrap_or_default(), BTreeMap::new());
    for entry in String::from_utf8_lossy(&list).lines().filter_map(|line| serde_json::from_str(line).ok()) {
        let CreatedEntry { program, path, exists } = entry;
        change(made.entry(program).or_default(), &path, exists);
    }
    made
}

/// Leaves out what has been deleted, so that making and deleting a file in a loop does not fill the disk.
fn tidy(files: &dyn FileSystem) -> io::Result<()> {
    let mut list = String::new();
    for (program, paths) in read_list(files) {
        for path in paths {
            list += &(serde_json::to_string(&CreatedEntry { program: program.clone(), path, exists: true })? + "\n");
        }
    }
    files.replace(&list_path(files).ok_or(io::ErrorKind::NotFound)?, &mut list.as_bytes())
}

fn save(files: &dyn FileSystem, entry: &CreatedEntry) -> io::Result<()> {
    let path = list_path(files).ok_or(io::ErrorKind::NotFound)?;
    path.parent().map_or(Ok(()), |folder| files.create_folders(folder))?;
    files.append(&path, (serde_json::to_string(entry)? + "\n").as_bytes())
}
