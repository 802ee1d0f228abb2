//! Files that travel together: in a zip, a link, a page or an upload.

mod legacy_names;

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
        Self::from_zip(&Self::read_packed(files, path)?)
    }

    /// No more of a zip than it takes to see that it is too large.
    pub fn read_packed(files: &dyn FileSystem, path: &Path) -> io::Result<Vec<u8>> {
        files.read_at_most(path, MAX_ZIP_BYTES + 1)
    }

    /// The folders that a zip lists. A bundle keeps only those that hold a file.
    pub(crate) fn folders_in_zip(packed: &[u8]) -> Vec<PathBuf> {
        let Ok(mut archive) = ZipArchive::new(Cursor::new(packed)) else { return Vec::new() };
        let folder = |index| {
            archive
                .by_index_raw(index)
                .ok()
                .filter(|entry| entry.is_dir() && str::from_utf8(entry.name_raw()).is_ok())?
                .enclosed_name()
        };
        (0..MAX_FILES).filter_map(folder).filter(|path| !path.ancestors().any(is_hidden)).collect()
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
        let mut legacy = Vec::new();
        for index in 0..archive.len() {
            let entry = archive.by_index(index).map_err(|_| damaged())?;
            if let Some(name) = entry.enclosed_name().filter(|name| entry.is_file() && name.file_name().is_some()) {
                if str::from_utf8(entry.name_raw()).is_err() {
                    legacy.push((name.clone(), entry.name_raw().to_vec()));
                }
                let added = bundle.add(name, entry);
                added.map_err(|error| if error.kind() == ErrorKind::FileTooLarge { error } else { damaged() })?;
            }
        }
        for (old, new) in legacy_names::corrections(&bundle, legacy) {
            if let Some(bytes) = bundle.remove(&old) {
                bundle.add(new, &*bytes)?;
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
        self.files.retain(|path, _| !path.ancestors().any(is_hidden));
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

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::sample::Index;

    use super::*;
    use crate::files::{FileTree, cause};
    use crate::testing::{FOLDER, bundle_of, folder_with, path, seeded};

    fn names(bundle: &Bundle) -> Vec<&Path> {
        bundle.iter().map(|(name, _)| name).collect()
    }

    fn zip_of_empty_files(names: impl IntoIterator<Item = impl ToString>) -> Vec<u8> {
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        let stored = SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
        names.into_iter().for_each(|name| zip.start_file(name.to_string(), stored).unwrap());
        zip.finish().unwrap().into_inner()
    }

    #[test]
    fn a_zip_gives_back_every_name_and_byte() {
        let bundle = bundle_of(&[("Spiel ü.sb", b"x = 1\r\n"), ("cards/猫.png", &[0, 255]), ("empty.txt", b"")]);
        assert_eq!(Bundle::from_zip(&bundle.to_zip().unwrap()).unwrap(), bundle);
    }

    #[test]
    fn no_name_in_a_zip_leads_out_of_its_folder() {
        let zip = zip_of_empty_files(["../up.sb", "a/../../up.sb", "..\\up.sb", "/top.sb", "C:\\top.sb", ".", "in.sb"]);
        let files = folder_with(&[]);
        Bundle::from_zip(&zip).unwrap().write_to(&files, &path("inner")).unwrap();
        let written = files.files_in(Path::new("/"));
        assert!(files.is_file(&path("inner/in.sb")));
        assert!(written.iter().all(|file| file.starts_with(files.full_path(&path("inner")))), "{written:?}");
    }

    #[test]
    fn too_many_files_are_refused_when_packing_and_when_unpacking() {
        let mut bundle = Bundle::default();
        (0..MAX_FILES).for_each(|number| bundle.add(number.to_string(), io::empty()).unwrap());
        bundle.add("0", &b"again"[..]).unwrap();
        assert_eq!(cause(&bundle.add("more", io::empty()).unwrap_err()).id, "cause-too-many-files");
        let zip = zip_of_empty_files((0..=MAX_FILES).map(|number| number.to_string()));
        assert_eq!(cause(&Bundle::from_zip(&zip).unwrap_err()).id, "cause-too-many-files");
    }

    #[test]
    fn an_endless_file_is_refused() {
        let mut bundle = bundle_of(&[("game.sb", b"x = 1")]);
        assert_eq!(cause(&bundle.add("endless", io::repeat(0)).unwrap_err()).id, "cause-too-large");
        assert_eq!(bundle, bundle_of(&[("game.sb", b"x = 1")]));
    }

    #[test]
    fn a_folder_is_told_from_names_that_start_alike() {
        let bundle = bundle_of(&[("a/one", b"1"), ("a/b/two", b"22"), ("a 2/three", b"333"), ("a.sb", b"4444")]);
        assert_eq!(bundle.folder(Path::new("a")), bundle_of(&[("one", b"1"), ("b/two", b"22")]));
        assert_eq!(bundle.folder(Path::new("")), bundle);
    }

    #[test]
    fn hidden_things_are_left_out() {
        let contents: [(&str, &[u8]); 3] = [("art/cat.png", b"cat"), ("art/.DS_Store", b"x"), (".git/HEAD", b"x")];
        let read = Bundle::read_folder(&folder_with(&contents), Path::new(FOLDER)).unwrap();
        assert_eq!(names(&read), [Path::new("art/cat.png")]);
        let mut from_mac = bundle_of(&contents);
        from_mac.add("__MACOSX/art/cat.png", &b"x"[..]).unwrap();
        assert_eq!(from_mac.without_hidden(), read);
    }

    #[test]
    fn writing_replaces_nothing() {
        let files = folder_with(&[("game.sb", b"mine")]);
        let written = bundle_of(&[("game.sb", b"theirs")]).write_to(&files, Path::new(FOLDER));
        assert_eq!(written.unwrap_err().kind(), ErrorKind::AlreadyExists);
        assert_eq!(files.read(&path("game.sb")).unwrap(), b"mine");
    }

    proptest! {
        #![proptest_config(seeded(500))]

        #[test]
        fn a_damaged_zip_never_gives_other_contents(place: Index, byte: u8) {
            let text = b"TextWindow.WriteLine(1)";
            let mut zip = bundle_of(&[("game.sb", text)]).to_zip().unwrap();
            *place.get_mut(&mut zip) = byte;
            match Bundle::from_zip(&zip) {
                Ok(bundle) => prop_assert!(bundle.iter().all(|(_, bytes)| bytes == text)),
                Err(error) => prop_assert_eq!(cause(&error).id, "cause-damaged-zip"),
            }
        }
    }
}
