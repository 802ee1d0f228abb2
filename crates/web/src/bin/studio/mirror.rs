//! The studio's files, which are in memory, and which the page copies to and from the browser's storage.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use engine::limits::MEGABYTE;
use session::files::{FileSystem, FileTree, MemoryFileSystem};
use wasm_bindgen::prelude::*;

pub const HOME: &str = "/home";
pub const PLAYER: &str = "/player";
/// What is stored. The rest is scratch, and the player.
const STORED: [&str; 2] = [HOME, "/state"];
const CAPACITY: usize = 512 * MEGABYTE;

#[wasm_bindgen]
pub struct Mirror {
    files: MemoryFileSystem,
    /// What has changed here, and has not been handed to the page.
    unstored: BTreeSet<PathBuf>,
}

impl Mirror {
    pub fn files(&self) -> MemoryFileSystem {
        self.files.clone()
    }

    fn note_changes(&mut self) {
        let is_stored = |path: &PathBuf| STORED.iter().any(|folder| path.starts_with(folder));
        self.unstored.extend(self.files.take_touched().into_iter().filter(is_stored));
    }
}

#[wasm_bindgen]
impl Mirror {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self { files: MemoryFileSystem::with_capacity(CAPACITY), unstored: BTreeSet::new() }
    }

    /// Takes in a stored file, or a folder if there are no bytes, and tells whether it could.
    /// A change of our own that is not stored yet comes later, and so stands.
    pub fn put(&mut self, path: &str, bytes: Option<Vec<u8>>) -> bool {
        self.apply(Path::new(path), |files, path| match bytes {
            None => files.create_folders(path).is_ok(),
            Some(bytes) => {
                files.create_folders(path.parent().unwrap_or(path)).and_then(|()| files.save(path, &bytes)).is_ok()
            }
        })
    }

    /// Takes in that another tab has removed a file or an empty folder.
    pub fn remove(&mut self, path: &str) {
        self.apply(Path::new(path), |files, path| match files.list(path) {
            Ok(inside) => inside.is_empty() && files.remove_folder(path).is_ok(),
            Err(_) => files.remove_file(path).is_ok(),
        });
    }

    #[wasm_bindgen(js_name = addPlayerPart)]
    pub fn add_player_part(&mut self, name: &str, bytes: Vec<u8>) {
        self.put(&format!("{PLAYER}/{name}"), Some(bytes));
    }

    #[wasm_bindgen(js_name = takeChanges)]
    pub fn take_changes(&mut self) -> Vec<String> {
        self.note_changes();
        std::mem::take(&mut self.unstored).iter().map(|path| path.to_string_lossy().into_owned()).collect()
    }

    #[wasm_bindgen(js_name = isFolder)]
    pub fn is_folder(&self, path: &str) -> bool {
        self.files.is_folder(Path::new(path))
    }

    pub fn read(&self, path: &str) -> Option<Vec<u8>> {
        self.files.read(Path::new(path)).ok()
    }

    fn apply(&mut self, path: &Path, change: impl FnOnce(&MemoryFileSystem, &Path) -> bool) -> bool {
        self.note_changes();
        let is_done = self.unstored.contains(path) || change(&self.files, path);
        self.files.take_touched();
        is_done
    }
}
