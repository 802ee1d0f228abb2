//! A program with its pictures and sounds, as one zip file.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use syntax::message;

use crate::bundle::Bundle;
use crate::files::{EntryKind, FileSystem, failure, folded, has_ending, is_hidden};

/// The endings of pictures and sounds.
pub const MEDIA: [&str; 11] = ["png", "jpg", "jpeg", "gif", "bmp", "ico", "tif", "tiff", "wav", "mp3", "m4a"];

pub(crate) const COVER_SHEET: &str = "hand-in.json";

/// Who handed a program in, and how far they had got with their lessons.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct CoverSheet {
    pub name: String,
    /// Those that were begun.
    pub lessons: Vec<LessonRecord>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct LessonRecord {
    pub title: String,
    pub passed: bool,
    pub hints_shown: usize,
}

impl CoverSheet {
    pub fn add_to(&self, hand_in: &mut Bundle) -> io::Result<()> {
        hand_in.add(COVER_SHEET, &*serde_json::to_vec_pretty(self)?)
    }

    /// The program can be marked without one, so a damaged one counts as none.
    pub(crate) fn find(hand_in: &Bundle) -> Option<Self> {
        hand_in
            .iter()
            .filter(|(path, _)| path.ends_with(COVER_SHEET))
            .find_map(|(_, json)| serde_json::from_slice(json).ok())
    }
}

/// The files beside a program that it seems to use, as paths from its folder.
///
/// These are the files whose names stand in its texts. Names are often put together while running
/// (`"card" + n + ".png"`), so pictures and sounds also count if a text holds the start of their path.
pub fn assets(files: &dyn FileSystem, program: &Path, text: &str) -> Vec<PathBuf> {
    let folder = program.parent().unwrap_or(Path::new("."));
    let code = folded(text).replace('\\', "/");
    let quoted: Vec<_> = code
        .lines()
        .flat_map(|line| line.split('"').skip(1).step_by(2))
        .map(|text| text.trim_start_matches(['.', '/']))
        .collect();
    let is_used = |path: &PathBuf| {
        let spelled = folded(&path.to_string_lossy()).replace('\\', "/");
        let name = spelled.rsplit('/').next().unwrap_or_default();
        let is_named = quoted.iter().any(|text| text.rsplit('/').next() == Some(name));
        let starts_so = quoted.iter().any(|text| text.len() >= 3 && spelled.starts_with(text));
        is_named || (starts_so && has_ending(path, &MEDIA))
    };
    // The program may lie in a home folder, so only the folders that it names are searched.
    let is_named = |inner: &Path| {
        let name = folded(&inner.file_name().unwrap_or_default().to_string_lossy());
        quoted.iter().any(|text| text.contains(&name))
    };
    let entries = files.entries(folder).unwrap_or_default().into_iter().filter(|path| !is_hidden(path));
    let found = entries.flat_map(|path| match files.link_metadata(&path).map(|entry| entry.kind) {
        Ok(EntryKind::File) => vec![path],
        Ok(EntryKind::Folder) if is_named(&path) => files.files_in(&path),
        _ => Vec::new(),
    });
    let beside = found.filter_map(|path| Some(path.strip_prefix(folder).ok()?.to_owned()));
    beside.filter(|path| Some(path.as_os_str()) != program.file_name()).filter(is_used).collect()
}

pub fn read_assets(files: &dyn FileSystem, program: &Path, text: &str) -> io::Result<Bundle> {
    let mut bundle = Bundle::default();
    for asset in assets(files, program, text) {
        bundle.add(&asset, files.open(&program.with_file_name(&asset))?)?;
    }
    Ok(bundle)
}

/// A program, under `program`'s name, and the files that it uses. `bytes` are `text` as its file would hold it.
pub fn gather(files: &dyn FileSystem, program: &Path, text: &str, bytes: &[u8]) -> io::Result<Bundle> {
    let mut bundle = read_assets(files, program, text)?;
    bundle.add(program.with_extension("sb").file_name().unwrap_or_default(), bytes)?;
    Ok(bundle)
}

/// Unpacks a zip into `folder`, replacing nothing, and gives the path of its program.
pub fn unpack(files: &dyn FileSystem, zip: &Path, folder: &Path) -> io::Result<PathBuf> {
    Bundle::read_zip(files, zip)?.write_to(files, folder)?;
    let programs = files.files_in(folder).into_iter().filter(|path| has_ending(path, &["sb", "smallbasic"]));
    let highest = programs.min_by_key(|path| path.iter().count());
    highest.ok_or_else(|| failure(ErrorKind::NotFound, message!("cause-no-program")))
}

#[cfg(test)]
mod tests {
    use std::io::Cursor;

    use zip::ZipWriter;
    use zip::write::SimpleFileOptions;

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
        files.save(zip, &gather(&files, Path::new("/home/Game.sb"), text, &bytes).unwrap().to_zip().unwrap()).unwrap();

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
