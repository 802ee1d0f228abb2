//! The one way to files, whether they are on a disk or in memory.

mod cause;
mod memory;
mod paths;

use std::ffi::OsString;
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

pub use cause::{cause, failure};
pub use memory::MemoryFileSystem;
pub(crate) use paths::{folded, without_dots};
pub use paths::{has_ending, path_from};
use syntax::message;

/// How deep and how far [`FileSystem::files_in`] looks.
const DEEPEST_FOLDER: usize = 20;
const MOST_ENTRIES_VISITED: usize = 50_000;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum EntryKind {
    File,
    Folder,
    Link,
    /// A pipe or a device, which might keep a reader waiting forever.
    Other,
}

/// It differs after a file has changed, unless a rewrite of the same length came very soon.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Metadata {
    pub kind: EntryKind,
    pub length: u64,
    /// Only good for comparing.
    pub modified: Option<Duration>,
    pub is_read_only: bool,
}

/// Files and folders: all of a [`FileSystem`]'s, or those inside one folder.
pub trait FileTree: Send + Sync {
    fn metadata(&self, path: &Path) -> io::Result<Metadata>;
    /// As [`Self::metadata`], but a link stands for itself.
    fn link_metadata(&self, path: &Path) -> io::Result<Metadata>;
    /// The path of something that exists, with its links followed.
    fn canonicalize(&self, path: &Path) -> io::Result<PathBuf>;
    /// The names in a folder, in no order.
    fn list(&self, folder: &Path) -> io::Result<Vec<OsString>>;
    fn open(&self, path: &Path) -> io::Result<Box<dyn Read>>;
    /// Makes a file, and fails if the name is taken.
    fn create_new(&self, path: &Path, contents: &mut dyn Read) -> io::Result<()>;
    /// Makes or replaces a file all at once: if anything goes wrong, what was there is still there.
    fn replace(&self, path: &Path, contents: &mut dyn Read) -> io::Result<()>;
    /// Makes the file if it is missing.
    fn append(&self, path: &Path, bytes: &[u8]) -> io::Result<()>;
    /// Makes a folder and those above it, where they are missing.
    fn create_folders(&self, folder: &Path) -> io::Result<()>;
    fn remove_file(&self, path: &Path) -> io::Result<()>;
    /// Removes a folder with all that is in it.
    fn remove_folder(&self, folder: &Path) -> io::Result<()>;

    fn exists(&self, path: &Path) -> bool {
        self.metadata(path).is_ok()
    }

    fn is_file(&self, path: &Path) -> bool {
        self.metadata(path).is_ok_and(|found| found.kind == EntryKind::File)
    }

    fn is_folder(&self, path: &Path) -> bool {
        self.metadata(path).is_ok_and(|found| found.kind == EntryKind::Folder)
    }

    /// The first `limit` bytes of a plain file.
    fn read_at_most(&self, path: &Path, limit: usize) -> io::Result<Vec<u8>> {
        if self.metadata(path)?.kind != EntryKind::File {
            return Err(failure(ErrorKind::InvalidInput, message!("cause-not-ordinary-file")));
        }
        let mut bytes = Vec::new();
        self.open(path)?.take(limit as u64).read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    /// All of a plain file.
    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        self.read_at_most(path, usize::MAX)
    }
}

/// All the files that a front end offers, and the places in them that are the user's.
pub trait FileSystem: FileTree {
    /// `path` from the top, by its spelling alone.
    fn absolute(&self, path: &Path) -> io::Result<PathBuf>;
    /// What is inside `folder`, by relative paths. Neither `..` nor a link leads out of it.
    fn confine(&self, folder: &Path) -> io::Result<Box<dyn FileTree>>;
    /// A new, empty folder, which [`TemporaryFolder`] removes again.
    fn create_temporary_folder(&self) -> io::Result<PathBuf>;

    /// Where autosaves, settings, progress and the list of created files live.
    fn state_folder(&self) -> Option<PathBuf> {
        None
    }

    /// The folders where people keep everything, such as home and Desktop.
    fn personal_folders(&self) -> Vec<PathBuf> {
        Vec::new()
    }

    /// What `%NAME%` stands for in a path.
    fn variable(&self, _name: &str) -> Option<String> {
        None
    }

    /// Saves the user's own work all at once.
    fn save(&self, path: &Path, mut bytes: &[u8]) -> io::Result<()> {
        self.replace(path, &mut bytes)
    }

    /// Writes a file, and the folders that it needs, unless there is one of that name already.
    fn write_if_missing(&self, path: &Path, mut bytes: &[u8]) -> io::Result<()> {
        path.parent().map_or(Ok(()), |folder| self.create_folders(folder))?;
        match self.create_new(path, &mut bytes) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => Ok(()),
            created => created,
        }
    }

    /// `path` from the top, with links to its folder followed. The file itself need not exist.
    fn full_path(&self, path: &Path) -> PathBuf {
        let path = self.absolute(path).unwrap_or_else(|_| path.to_owned());
        let parts = path.parent().zip(path.file_name());
        parts.and_then(|(folder, name)| Some(self.canonicalize(folder).ok()?.join(name))).unwrap_or(path)
    }

    /// The paths of what is in a folder, sorted by name.
    fn entries(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        let mut names = self.list(folder)?;
        names.sort();
        Ok(names.iter().map(|name| folder.join(name)).collect())
    }

    /// The plain files in and below `folder`, leaving out links and hidden things.
    fn files_in(&self, folder: &Path) -> Vec<PathBuf> {
        let (mut found, mut to_visit) = (Vec::new(), vec![(folder.to_owned(), 0)]);
        for _ in 0..MOST_ENTRIES_VISITED {
            let Some((path, depth)) = to_visit.pop() else { break };
            let metadata = if depth == 0 { self.metadata(&path) } else { self.link_metadata(&path) };
            match metadata.map(|metadata| metadata.kind) {
                Ok(EntryKind::File) => found.push(path),
                Ok(EntryKind::Folder) if depth < DEEPEST_FOLDER => {
                    let inside = self.entries(&path).unwrap_or_default().into_iter().rev();
                    to_visit.extend(inside.filter(|path| !is_hidden(path)).map(|path| (path, depth + 1)));
                }
                _ => {}
            }
        }
        found
    }
}

/// It goes for the folder that a Mac adds to a zip too.
pub(crate) fn is_hidden(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b".") || name == "__MACOSX")
}

/// A folder that is removed, with all that is in it, when this is dropped.
pub struct TemporaryFolder {
    files: Arc<dyn FileSystem>,
    path: PathBuf,
}

impl TemporaryFolder {
    pub fn new(files: Arc<dyn FileSystem>) -> io::Result<Self> {
        Ok(Self { path: files.create_temporary_folder()?, files })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }
}

impl Drop for TemporaryFolder {
    fn drop(&mut self) {
        // What is left behind only takes room.
        let _ = self.files.remove_folder(&self.path);
    }
}
