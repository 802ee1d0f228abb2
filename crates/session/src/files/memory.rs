//! Files that are kept in memory. They fail in the same ways as those on a disk, and have no links.

use std::collections::{BTreeMap, BTreeSet};
use std::ffi::OsString;
use std::io::{self, Cursor, ErrorKind, Read};
use std::path::{Component, MAIN_SEPARATOR_STR, Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use engine::limits::MEGABYTE;

use super::{EntryKind, FileSystem, FileTree, Metadata, without_dots};

/// Room for the largest hand-in, and a stop to a program that writes without end.
const CAPACITY: usize = 256 * MEGABYTE;

/// Its clones share their files. A relative path starts at the top.
#[derive(Clone)]
pub struct MemoryFileSystem {
    volume: Arc<Mutex<Volume>>,
    /// The folder that this is confined to.
    confined_to: Option<PathBuf>,
}

struct Volume {
    /// By full path, so what is in a folder follows it.
    nodes: BTreeMap<PathBuf, MemoryNode>,
    room: usize,
    /// Stands in for the time.
    changes: u64,
    /// What has been made, changed or removed, while anyone wants to know.
    touched: Option<BTreeSet<PathBuf>>,
}

enum MemoryNode {
    Folder,
    File { bytes: Vec<u8>, changed: u64 },
}

fn top() -> &'static Path {
    Path::new(MAIN_SEPARATOR_STR)
}

impl Default for MemoryFileSystem {
    fn default() -> Self {
        Self::with_capacity(CAPACITY)
    }
}

impl MemoryFileSystem {
    /// One that is full once its names and contents take this many bytes.
    pub fn with_capacity(room: usize) -> Self {
        let volume = Volume { nodes: [(top().to_owned(), MemoryNode::Folder)].into(), room, changes: 0, touched: None };
        Self { volume: Arc::new(Mutex::new(volume)), confined_to: None }
    }

    /// The paths that were made, changed or removed since the last call. The first call starts the list.
    pub fn take_touched(&self) -> BTreeSet<PathBuf> {
        self.volume().touched.replace(BTreeSet::new()).unwrap_or_default()
    }

    fn volume(&self) -> MutexGuard<'_, Volume> {
        self.volume.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn resolve(&self, path: &Path) -> io::Result<PathBuf> {
        if path.as_os_str().is_empty() {
            return Err(ErrorKind::NotFound.into());
        }
        let Some(folder) = &self.confined_to else {
            return Ok(without_dots(&top().join(path)));
        };
        let depth = path.components().try_fold(0_usize, |depth, part| match part {
            Component::Normal(_) => Some(depth + 1),
            Component::CurDir => Some(depth),
            Component::ParentDir => depth.checked_sub(1),
            Component::RootDir | Component::Prefix(_) => None,
        });
        depth.map(|_| without_dots(&folder.join(path))).ok_or_else(|| ErrorKind::PermissionDenied.into())
    }

    fn write(&self, path: &Path, contents: &mut dyn Read, may_replace: bool) -> io::Result<()> {
        let (path, mut bytes) = (self.resolve(path)?, Vec::new());
        // The contents may come from this very volume, so it is not held meanwhile.
        let room = self.volume().room;
        let old_length = self.volume().nodes.get(&path).map_or(0, MemoryNode::length);
        contents.take((room + old_length) as u64 + 1).read_to_end(&mut bytes)?;
        let mut volume = self.volume();
        match volume.nodes.get(&path) {
            Some(_) if !may_replace => return Err(ErrorKind::AlreadyExists.into()),
            Some(MemoryNode::Folder) => return Err(ErrorKind::IsADirectory.into()),
            _ => {}
        }
        let changed = volume.next_change();
        volume.put(path, MemoryNode::File { bytes, changed })
    }
}

impl MemoryNode {
    fn length(&self) -> usize {
        match self {
            Self::Folder => 0,
            Self::File { bytes, .. } => bytes.len(),
        }
    }

    fn size_at(&self, path: &Path) -> usize {
        path.as_os_str().len() + self.length()
    }
}

impl Volume {
    fn get(&self, path: &Path) -> io::Result<&MemoryNode> {
        self.nodes.get(path).ok_or_else(|| match path.ancestors().find_map(|above| self.nodes.get(above)) {
            Some(MemoryNode::File { .. }) => ErrorKind::NotADirectory.into(),
            _ => ErrorKind::NotFound.into(),
        })
    }

    /// `folder`, and then all that is in and below it.
    fn tree<'a>(&'a self, folder: &'a Path) -> io::Result<impl Iterator<Item = &'a PathBuf>> {
        let MemoryNode::Folder = self.get(folder)? else {
            return Err(ErrorKind::NotADirectory.into());
        };
        Ok(self.nodes.range(folder.to_owned()..).map(|(path, _)| path).take_while(move |path| path.starts_with(folder)))
    }

    fn put(&mut self, path: PathBuf, node: MemoryNode) -> io::Result<()> {
        drop(self.tree(path.parent().unwrap_or(top()))?);
        let freed = self.nodes.get(&path).map_or(0, |old| old.size_at(&path));
        self.room = (self.room + freed).checked_sub(node.size_at(&path)).ok_or(ErrorKind::StorageFull)?;
        self.touch(&path);
        self.nodes.insert(path, node);
        Ok(())
    }

    fn remove(&mut self, path: &Path) {
        self.room += self.nodes.remove(path).map_or(0, |old| old.size_at(path));
        self.touch(path);
    }

    fn touch(&mut self, path: &Path) {
        if let Some(touched) = &mut self.touched {
            touched.insert(path.to_owned());
        }
    }

    fn next_change(&mut self) -> u64 {
        self.changes += 1;
        self.changes
    }
}

impl FileTree for MemoryFileSystem {
    fn metadata(&self, path: &Path) -> io::Result<Metadata> {
        let (kind, length, modified) = match self.volume().get(&self.resolve(path)?)? {
            MemoryNode::Folder => (EntryKind::Folder, 0, None),
            MemoryNode::File { bytes, changed } => (EntryKind::File, bytes.len(), Some(Duration::from_nanos(*changed))),
        };
        Ok(Metadata { kind, length: length as u64, modified, is_read_only: false })
    }

    fn link_metadata(&self, path: &Path) -> io::Result<Metadata> {
        self.metadata(path)
    }

    fn canonicalize(&self, path: &Path) -> io::Result<PathBuf> {
        self.metadata(path)?;
        if self.confined_to.is_some() { Ok(without_dots(path)) } else { self.resolve(path) }
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<OsString>> {
        let (folder, volume) = (self.resolve(folder)?, self.volume());
        let inside = volume.tree(&folder)?.filter(|path| path.parent() == Some(&folder));
        Ok(inside.filter_map(|path| Some(path.file_name()?.to_owned())).collect())
    }

    fn open(&self, path: &Path) -> io::Result<Box<dyn Read>> {
        match self.volume().get(&self.resolve(path)?)? {
            MemoryNode::Folder => Err(ErrorKind::IsADirectory.into()),
            MemoryNode::File { bytes, .. } => Ok(Box::new(Cursor::new(bytes.clone()))),
        }
    }

    fn create_new(&self, path: &Path, contents: &mut dyn Read) -> io::Result<()> {
        self.write(path, contents, false)
    }

    fn replace(&self, path: &Path, contents: &mut dyn Read) -> io::Result<()> {
        self.write(path, contents, true)
    }

    fn append(&self, path: &Path, more: &[u8]) -> io::Result<()> {
        let (path, volume) = (self.resolve(path)?, &mut *self.volume());
        let now = volume.next_change();
        match volume.nodes.get_mut(&path) {
            None => volume.put(path, MemoryNode::File { bytes: more.to_vec(), changed: now }),
            Some(MemoryNode::Folder) => Err(ErrorKind::IsADirectory.into()),
            Some(MemoryNode::File { bytes, changed }) => {
                volume.room = volume.room.checked_sub(more.len()).ok_or(ErrorKind::StorageFull)?;
                bytes.extend_from_slice(more);
                *changed = now;
                volume.touch(&path);
                Ok(())
            }
        }
    }

    fn create_folders(&self, folder: &Path) -> io::Result<()> {
        let (folder, mut volume) = (self.resolve(&Path::new(".").join(folder))?, self.volume());
        if let Some(MemoryNode::File { .. }) = volume.nodes.get(&folder) {
            return Err(ErrorKind::AlreadyExists.into());
        }
        let missing: Vec<_> = folder.ancestors().take_while(|above| !volume.nodes.contains_key(*above)).collect();
        missing.into_iter().rev().try_for_each(|path| volume.put(path.to_owned(), MemoryNode::Folder))
    }

    fn remove_file(&self, path: &Path) -> io::Result<()> {
        let (path, mut volume) = (self.resolve(path)?, self.volume());
        if let MemoryNode::Folder = volume.get(&path)? {
            return Err(ErrorKind::IsADirectory.into());
        }
        volume.remove(&path);
        Ok(())
    }

    fn remove_folder(&self, folder: &Path) -> io::Result<()> {
        let (folder, mut volume) = (self.resolve(folder)?, self.volume());
        let paths: Vec<_> = volume.tree(&folder)?.filter(|path| *path != top()).cloned().collect();
        paths.iter().for_each(|path| volume.remove(path));
        Ok(())
    }
}

impl FileSystem for MemoryFileSystem {
    fn absolute(&self, path: &Path) -> io::Result<PathBuf> {
        self.resolve(path)
    }

    fn confine(&self, folder: &Path) -> io::Result<Box<dyn FileTree>> {
        let folder = self.resolve(folder)?;
        drop(self.volume().tree(&folder)?);
        Ok(Box::new(Self { volume: self.volume.clone(), confined_to: Some(folder) }))
    }

    fn create_temporary_folder(&self) -> io::Result<PathBuf> {
        let folder = top().join("tmp").join(format!("sbrun-{}", self.volume().next_change()));
        self.create_folders(&folder).map(|()| folder)
    }

    fn state_folder(&self) -> Option<PathBuf> {
        Some(top().join("state"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_full_volume_keeps_what_it_had_and_has_room_again_after_a_removal() {
        let (files, a, b) = (MemoryFileSystem::with_capacity(100), Path::new("a"), Path::new("b"));
        files.save(a, &[1; 60]).unwrap();
        for refused in [files.save(b, &[2; 60]), files.save(a, &[2; 200]), files.append(a, &[2; 60])] {
            assert_eq!(refused.unwrap_err().kind(), ErrorKind::StorageFull);
        }
        assert_eq!(files.read(a).unwrap(), [1; 60]);
        files.save(a, &[3; 90]).unwrap();
        files.remove_file(a).unwrap();
        files.save(b, &[2; 90]).unwrap();
    }
}
