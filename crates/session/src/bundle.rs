//! Files that travel together: in a zip, a link, a page or an upload.

use std::collections::BTreeMap;
use std::io::{self, Cursor, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use engine::limits::MEGABYTE;
use syntax::message;
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use crate::files::{EntryKind, FileSystem, failure, is_hidden};

pub(crate) const MAX_BYTES: usize = 200 * MEGABYTE;
/// A zip also holds its files' names, and may fail to make them smaller.
const MAX_ZIP_BYTES: usize = MAX_BYTES + 8 * MEGABYTE;
const MAX_FILES: usize = 5_000;

/// By relative path. It refuses to grow past its limits, so whatever is packed can be unpacked.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Bundle {
    files: BTreeMap<PathBuf, Vec<u8>>,
    bytes: usize,
}

impl Bundle {
    pub fn read_zip(files: &dyn FileSystem, path: &Path) -> io::Result<Self> {
        Self::from_zip(&files.read_at_most(path, MAX_ZIP_BYTES + 1)?)
    }

    /// Entries that would lead out of a folder are left out.
    pub fn from_zip(packed: &[u8]) -> io::Result<Self> {
        if packed.len() > MAX_ZIP_BYTES {
            return Err(too_large());
        }
        let damaged = || failure(ErrorKind::InvalidData, message!("cause-damaged-zip"));
        let (mut archive, mut bundle) = (ZipArchive::new(Cursor::new(packed)).map_err(|_| damaged())?, Self::default());
        if archive.len() > MAX_FILES {
            return Err(too_many());
        }
        for index in 0..archive.len() {
            let entry = archive.by_index(index).map_err(|_| damaged())?;
            if let Some(name) = entry.enclosed_name().filter(|_| entry.is_file()) {
                let added = bundle.add(name, entry);
                added.map_err(|error| if error.kind() == ErrorKind::FileTooLarge { error } else { damaged() })?;
            }
        }
        Ok(bundle)
    }

    /// All that is in and below `folder`, leaving out links and hidden things.
    pub fn read_folder(files: &dyn FileSystem, folder: &Path) -> io::Result<Self> {
        let (mut bundle, mut to_visit) = (Self::default(), files.entries(folder)?);
        while let Some(path) = to_visit.pop() {
            match files.link_metadata(&path)?.kind {
                _ if is_hidden(&path) => {}
                EntryKind::File => bundle.add(path.strip_prefix(folder).unwrap_or(&path), files.open(&path)?)?,
                EntryKind::Folder => to_visit.extend(files.entries(&path)?),
                EntryKind::Link | EntryKind::Other => {}
            }
        }
        Ok(bundle)
    }

    /// It takes the place of any file of that name.
    pub fn add(&mut self, name: impl Into<PathBuf>, contents: impl Read) -> io::Result<()> {
        let (name, mut bytes) = (name.into(), Vec::new());
        self.remove(&name);
        let room = MAX_BYTES - self.bytes;
        if contents.take(room as u64 + 1).read_to_end(&mut bytes)? > room {
            return Err(too_large());
        } else if self.files.len() == MAX_FILES {
            return Err(too_many());
        }
        self.bytes += bytes.len();
        self.files.insert(name, bytes);
        Ok(())
    }

    /// Fails if a file of this size could not be added, even as a zip.
    pub fn check_room(&self, size: usize) -> io::Result<()> {
        if self.bytes.saturating_add(size) > MAX_ZIP_BYTES { Err(too_large()) } else { Ok(()) }
    }

    pub fn add_folder(&mut self, name: &Path, inside: &Self) -> io::Result<()> {
        inside.iter().try_for_each(|(path, bytes)| self.add(name.join(path), bytes))
    }

    pub fn remove(&mut self, name: &Path) -> Option<Vec<u8>> {
        self.files.remove(name).inspect(|bytes| self.bytes -= bytes.len())
    }

    pub fn get(&self, name: &Path) -> Option<&[u8]> {
        self.files.get(name).map(Vec::as_slice)
    }

    pub fn iter(&self) -> impl Iterator<Item = (&Path, &[u8])> {
        self.files.iter().map(|(path, bytes)| (path.as_path(), bytes.as_slice()))
    }

    /// Its files, leaving out hidden ones and what a Mac adds to a zip.
    pub fn without_hidden(mut self) -> Self {
        self.files.retain(|path, _| !path.ancestors().any(|part| is_hidden(part) || part.ends_with("__MACOSX")));
        Self { bytes: self.files.values().map(Vec::len).sum(), ..self }
    }

    /// What is in and below `folder`, by paths from there.
    pub fn folder(&self, folder: &Path) -> Self {
        let inside = self
            .files
            .range(folder.to_owned()..)
            .map_while(|(path, bytes)| Some((path.strip_prefix(folder).ok()?.to_owned(), bytes.clone())));
        let files: BTreeMap<_, _> = inside.filter(|(path, _)| !path.as_os_str().is_empty()).collect();
        Self { bytes: files.values().map(Vec::len).sum(), files }
    }

    /// The size of its files together.
    pub fn bytes(&self) -> usize {
        self.bytes
    }

    pub fn to_zip(&self) -> io::Result<Vec<u8>> {
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        for (path, bytes) in self.iter() {
            zip.start_file_from_path(path, SimpleFileOptions::default())?;
            zip.write_all(bytes)?;
        }
        Ok(zip.finish()?.into_inner())
    }

    /// It fails rather than replace a file.
    pub fn write_to(&self, files: &dyn FileSystem, folder: &Path) -> io::Result<()> {
        self.iter().try_for_each(|(name, mut bytes)| {
            let path = folder.join(name);
            files.create_folders(path.parent().unwrap_or(folder))?;
            files.create_new(&path, &mut bytes)
        })
    }
}

pub(crate) fn too_large() -> io::Error {
    failure(ErrorKind::FileTooLarge, message!("cause-too-large", megabytes = MAX_BYTES / MEGABYTE))
}

fn too_many() -> io::Error {
    failure(ErrorKind::FileTooLarge, message!("cause-too-many-files", limit = MAX_FILES))
}
