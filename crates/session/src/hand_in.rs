//! A program with its pictures and sounds, as one zip file.

use std::io::{self, Cursor, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use engine::limits::MEGABYTE;
use syntax::message;
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use crate::files::{FileSystem, failure, has_ending};

const MAX_BYTES: usize = 200 * MEGABYTE;
/// A zip also holds its files' names, and may fail to make them smaller.
const MAX_ZIP_BYTES: usize = MAX_BYTES + 8 * MEGABYTE;
const MAX_FILES: usize = 5_000;
const MEDIA: [&str; 10] = ["png", "jpg", "jpeg", "gif", "bmp", "ico", "tif", "tiff", "wav", "mp3"];

/// The files beside a program that it seems to use, as paths from its folder.
///
/// These are the files whose names stand in its texts. Names are often put together while running
/// (`"card" + n + ".png"`), so pictures and sounds also count if a text holds the start of their path.
pub fn assets(files: &dyn FileSystem, program: &Path, text: &str) -> Vec<PathBuf> {
    let folder = program.parent().unwrap_or(Path::new("."));
    let code = text.to_lowercase().replace('\\', "/");
    let quoted: Vec<_> = code
        .lines()
        .flat_map(|line| line.split('"').skip(1).step_by(2))
        .map(|text| text.trim_start_matches(['.', '/']))
        .collect();
    let is_used = |path: &PathBuf| {
        let spelled = path.to_string_lossy().to_lowercase().replace('\\', "/");
        let name = spelled.rsplit('/').next().unwrap_or_default();
        let in_named_folder =
            spelled.split_once('/').is_none_or(|(top, _)| quoted.iter().any(|text| text.contains(top)));
        let is_named = quoted.iter().any(|text| text.rsplit('/').next() == Some(name));
        let starts_so = quoted.iter().any(|text| text.len() >= 3 && spelled.starts_with(text));
        in_named_folder && (is_named || (starts_so && has_ending(path, &MEDIA)))
    };
    let beside = files.files_in(folder).into_iter().filter_map(|path| Some(path.strip_prefix(folder).ok()?.to_owned()));
    beside.filter(|path| Some(path.as_os_str()) != program.file_name()).filter(is_used).collect()
}

/// The zip of a program, under `program`'s name, and of the files that it uses.
/// `bytes` are `text` as its file would hold it.
pub fn pack(files: &dyn FileSystem, program: &Path, text: &str, bytes: &[u8]) -> io::Result<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let name = program.with_extension("sb");
    zip.start_file(name.file_name().unwrap_or_default().to_string_lossy(), SimpleFileOptions::default())?;
    zip.write_all(bytes)?;
    let mut room = Room::default();
    for asset in assets(files, program, text) {
        zip.start_file_from_path(&asset, SimpleFileOptions::default())?;
        room.fit(files.open(&program.with_file_name(&asset))?, |contents| io::copy(contents, &mut zip).map(drop))?;
    }
    Ok(zip.finish()?.into_inner())
}

/// Unpacks a zip into `folder`, replacing nothing, and gives the path of its program.
pub fn unpack(files: &dyn FileSystem, zip: &Path, folder: &Path) -> io::Result<PathBuf> {
    unpack_all(files, zip, folder)?;
    main_program(files, folder, None)
}

pub(crate) fn unpack_all(files: &dyn FileSystem, zip: &Path, folder: &Path) -> io::Result<()> {
    let packed = files.read_at_most(zip, MAX_ZIP_BYTES + 1)?;
    if packed.len() > MAX_ZIP_BYTES {
        return Err(too_large());
    }
    let mut archive = ZipArchive::new(Cursor::new(packed))?;
    if archive.len() > MAX_FILES {
        return Err(failure(ErrorKind::FileTooLarge, message!("cause-too-many-files", limit = MAX_FILES)));
    }
    let mut room = Room::default();
    for index in 0..archive.len() {
        let entry = archive.by_index(index)?;
        if let Some(name) = entry.enclosed_name().filter(|_| entry.is_file()) {
            room.create(files, &folder.join(name), entry)?;
        }
    }
    Ok(())
}

/// The program of this name in `folder`, or else the one that lies highest.
pub(crate) fn main_program(files: &dyn FileSystem, folder: &Path, name: Option<&str>) -> io::Result<PathBuf> {
    let programs = files.files_in(folder).into_iter().filter(|path| has_ending(path, &["sb", "smallbasic"]));
    let best = programs.min_by_key(|path| {
        (path.file_name().zip(name).is_none_or(|(own, name)| !own.eq_ignore_ascii_case(name)), path.iter().count())
    });
    best.ok_or_else(|| failure(ErrorKind::NotFound, message!("cause-no-program")))
}

/// The bytes that one pupil's work may still take.
pub(crate) struct Room(u64);

impl Default for Room {
    fn default() -> Self {
        Self(MAX_BYTES as u64)
    }
}

impl Room {
    /// Makes a new file, and the folders that it needs.
    pub fn create(&mut self, files: &dyn FileSystem, path: &Path, contents: impl Read) -> io::Result<()> {
        path.parent().map_or(Ok(()), |folder| files.create_folders(folder))?;
        self.fit(contents, |contents| files.create_new(path, contents))
    }

    fn fit(&mut self, contents: impl Read, copy: impl FnOnce(&mut dyn Read) -> io::Result<()>) -> io::Result<()> {
        let mut counted = contents.take(self.0 + 1);
        copy(&mut counted)?;
        self.0 = counted.limit().checked_sub(1).ok_or_else(too_large)?;
        Ok(())
    }
}

fn too_large() -> io::Error {
    failure(ErrorKind::FileTooLarge, message!("cause-too-large", megabytes = MAX_BYTES / MEGABYTE))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::files::{FileTree, MemoryFileSystem};

    #[test]
    fn a_zip_holds_the_programs_bytes_and_only_what_it_uses() {
        let (files, zip, away) = (MemoryFileSystem::default(), Path::new("/work.zip"), Path::new("/away"));
        for name in ["Cat.PNG", "Cards/1.png", "Cards/diary.txt", "holiday.jpg", "levels.txt", "Other.sb"] {
            files.write_if_missing(&Path::new("/home").join(name), name.as_bytes()).unwrap();
        }
        let text = "a = Program.Directory + \"\\cat.png\"\nb = \"cards\\\" + n + \".png\"\nc = \"levels.txt\"";
        let bytes = [text.as_bytes(), b" ' caf\xE9\r\n"].concat();
        files.save(zip, &pack(&files, Path::new("/home/Game.sb"), text, &bytes).unwrap()).unwrap();

        assert_eq!(files.read(&unpack(&files, zip, away).unwrap()).unwrap(), bytes);
        assert_eq!(
            files.files_in(away),
            ["Cards/1.png", "Cat.PNG", "Game.sb", "levels.txt"].map(|name| away.join(name))
        );
    }

    #[test]
    fn unpacking_stays_inside_its_folder() {
        let (files, path) = (MemoryFileSystem::default(), Path::new("/outer/work.zip"));
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        for name in ["../escaped.sb", "Game.sb"] {
            zip.start_file(name, SimpleFileOptions::default()).unwrap();
        }
        files.write_if_missing(path, &zip.finish().unwrap().into_inner()).unwrap();
        assert!(unpack(&files, path, Path::new("/outer/inner")).unwrap().ends_with("inner/Game.sb"));
        assert!(!files.exists(Path::new("/outer/escaped.sb")));
    }
}
