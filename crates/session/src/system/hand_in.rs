//! A program with its pictures and sounds, as one zip file.

use std::fs::{self, File};
use std::io::{self, Cursor, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use engine::limits::MEGABYTE;
use walkdir::WalkDir;
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use super::has_ending;

pub const MAX_BYTES: u64 = 200 * MEGABYTE as u64;
const MAX_FILES: usize = 5_000;
const DEEPEST_FOLDER: usize = 3;
const MEDIA: [&str; 10] = ["png", "jpg", "jpeg", "gif", "bmp", "ico", "tif", "tiff", "wav", "mp3"];

/// The files beside a program that it seems to use, as paths from its folder.
///
/// These are the files whose names stand in its texts. Names are often put together while running
/// (`"card" + n + ".png"`), so pictures and sounds also count if a text holds the start of their path.
pub fn assets(program: &Path, text: &str) -> Vec<PathBuf> {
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
    let files = files_in(folder).filter_map(|path| Some(path.strip_prefix(folder).ok()?.to_owned()));
    files.filter(|path| Some(path.as_os_str()) != program.file_name()).filter(is_used).collect()
}

/// The plain files in and below `folder`, leaving out links and hidden things.
pub fn files_in(folder: &Path) -> impl Iterator<Item = PathBuf> {
    let is_shown = |entry: &walkdir::DirEntry| {
        entry.depth() == 0
            || !(entry.file_name().as_encoded_bytes().starts_with(b".") || entry.file_name() == "__MACOSX")
    };
    let entries = WalkDir::new(folder).max_depth(DEEPEST_FOLDER).sort_by_file_name().into_iter().filter_entry(is_shown);
    entries.flatten().filter(|entry| entry.file_type().is_file()).take(10 * MAX_FILES).map(walkdir::DirEntry::into_path)
}

/// The zip of `text`, under `program`'s name, and of the files that it uses.
pub fn pack(program: &Path, text: &str) -> io::Result<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let name = program.with_extension("sb");
    zip.start_file(name.file_name().unwrap_or_default().to_string_lossy(), SimpleFileOptions::default())?;
    zip.write_all(text.as_bytes())?;
    let mut room = MAX_BYTES;
    for asset in assets(program, text) {
        zip.start_file_from_path(&asset, SimpleFileOptions::default())?;
        copy_within(File::open(program.with_file_name(&asset))?, &mut zip, &mut room)?;
    }
    Ok(zip.finish()?.into_inner())
}

/// Unpacks a zip into `folder`, replacing nothing, and gives the path of its program.
pub fn unpack(zip: &Path, folder: &Path) -> io::Result<PathBuf> {
    unpack_all(zip, folder)?;
    main_program(folder, None).ok_or_else(|| io::Error::new(ErrorKind::NotFound, "there is no .sb file in it"))
}

pub fn unpack_all(zip: &Path, folder: &Path) -> io::Result<()> {
    let mut archive = ZipArchive::new(File::open(zip)?)?;
    if archive.len() > MAX_FILES {
        return Err(io::Error::other(format!("it holds more than the limit of {MAX_FILES} files")));
    }
    let mut room = MAX_BYTES;
    for place in 0..archive.len() {
        let entry = archive.by_index(place)?;
        if let Some(name) = entry.enclosed_name().filter(|_| entry.is_file()) {
            let path = folder.join(name);
            fs::create_dir_all(path.parent().unwrap_or(folder))?;
            copy_within(entry, &mut File::create_new(path)?, &mut room)?;
        }
    }
    Ok(())
}

/// The program of this name in `folder`, or else the one that lies highest.
pub fn main_program(folder: &Path, name: Option<&str>) -> Option<PathBuf> {
    let programs = files_in(folder).filter(|path| has_ending(path, &["sb", "smallbasic"]));
    programs.min_by_key(|path| {
        (path.file_name().zip(name).is_none_or(|(own, name)| !own.eq_ignore_ascii_case(name)), path.iter().count())
    })
}

/// Copies, and counts the bytes off `room`.
pub fn copy_within(from: impl Read, to: &mut impl Write, room: &mut u64) -> io::Result<()> {
    let copied = io::copy(&mut from.take(*room + 1), to)?;
    let too_large = || {
        io::Error::new(
            ErrorKind::FileTooLarge,
            format!("it is larger than the limit of {} MB", MAX_BYTES / MEGABYTE as u64),
        )
    };
    *room = room.checked_sub(copied).ok_or_else(too_large)?;
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_zip_holds_the_program_and_only_what_it_uses() {
        let (home, away) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
        fs::create_dir(home.path().join("Cards")).unwrap();
        for name in ["Cat.PNG", "Cards/1.png", "Cards/diary.txt", "holiday.jpg", "levels.txt", "Other.sb"] {
            fs::write(home.path().join(name), name).unwrap();
        }
        let text = "a = Program.Directory + \"\\cat.png\"\nb = \"cards\\\" + n + \".png\"\nc = \"levels.txt\"";
        let zip = home.path().join("work.zip");
        fs::write(&zip, pack(&home.path().join("Game.sb"), text).unwrap()).unwrap();

        let program = unpack(&zip, away.path()).unwrap();
        assert_eq!(fs::read_to_string(program).unwrap(), text);
        let unpacked: Vec<_> =
            files_in(away.path()).map(|path| path.strip_prefix(away.path()).unwrap().to_owned()).collect();
        assert_eq!(unpacked, ["Cards/1.png", "Cat.PNG", "Game.sb", "levels.txt"].map(PathBuf::from));
    }

    #[test]
    fn unpacking_stays_inside_its_folder() {
        let outer = tempfile::tempdir().unwrap();
        let path = outer.path().join("work.zip");
        let mut zip = ZipWriter::new(File::create(&path).unwrap());
        for name in ["../escaped.sb", "Game.sb"] {
            zip.start_file(name, SimpleFileOptions::default()).unwrap();
        }
        zip.finish().unwrap();
        assert!(unpack(&path, &outer.path().join("inner")).unwrap().ends_with("inner/Game.sb"));
        assert!(!outer.path().join("escaped.sb").exists());
    }
}
