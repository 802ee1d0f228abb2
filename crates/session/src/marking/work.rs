//! Finds each pupil's work in a class's folder, and the program in it.

use std::io::{self, Read};
use std::path::{Path, PathBuf};

use syntax::{Message, message};

use crate::bundle::{Bundle, MAX_BYTES, too_large};
use crate::files::{FileSystem, cause, has_ending, is_hidden};
use crate::hand_in;
use crate::load::read_program;

/// Each pupil has a program, a zip or a folder. They come in the order of their names.
pub fn find_work(files: &dyn FileSystem, folder: &Path) -> Result<Vec<PathBuf>, Message> {
    let mut work =
        files.entries(folder).map_err(|error| message!("file-not-read", path = folder, cause = cause(&error)))?;
    work.retain(|path| !is_hidden(path) && (files.is_folder(path) || has_ending(path, &["sb", "smallbasic", "zip"])));
    work.sort_by_cached_key(|path| path.to_string_lossy().to_lowercase());
    if work.is_empty() { Err(message!("class-empty", folder)) } else { Ok(work) }
}

pub fn pupil_name(files: &dyn FileSystem, work: &Path) -> String {
    let name = if files.is_folder(work) { work.file_name() } else { work.file_stem() };
    name.unwrap_or_default().to_string_lossy().into_owned()
}

/// Gives the path of the copy's program, which is the one called `wanted_name` if there is one.
pub fn copy(files: &dyn FileSystem, work: &Path, copy: &Path, wanted_name: Option<&str>) -> io::Result<PathBuf> {
    let (folder, originals) = if files.is_folder(work) {
        (work, files.files_in(work))
    } else if has_ending(work, &["zip"]) {
        Bundle::read_zip(files, work)?.write_to(files, copy)?;
        (work, Vec::new())
    } else {
        (work.parent().unwrap_or(work), with_assets(files, work))
    };
    let mut room = MAX_BYTES as u64;
    for original in originals {
        let target = copy.join(original.strip_prefix(folder).map_err(io::Error::other)?);
        files.create_folders(target.parent().unwrap_or(copy))?;
        let mut counted = files.open(&original)?.take(room + 1);
        files.create_new(&target, &mut counted)?;
        room = counted.limit().checked_sub(1).ok_or_else(too_large)?;
    }
    hand_in::main_program(files, copy, wanted_name).or_else(|no_program| {
        // A learning platform puts each pupil's upload in a folder.
        let mut zips = files.files_in(copy).into_iter().filter(|path| has_ending(path, &["zip"]));
        let (Some(zip), None) = (zips.next(), zips.next()) else { return Err(no_program) };
        let unpacked = zip.with_extension("unpacked");
        Bundle::read_zip(files, &zip)?.write_to(files, &unpacked)?;
        hand_in::main_program(files, &unpacked, wanted_name)
    })
}

/// A loose program, and what it uses of the class's folder, apart from the other pupils' work.
fn with_assets(files: &dyn FileSystem, program: &Path) -> Vec<PathBuf> {
    if !files.is_file(program) {
        return Vec::new();
    }
    let text = read_program(files, program).map(|decoded| decoded.text).unwrap_or_default();
    let assets = hand_in::assets(files, program, &text).into_iter().filter(|asset| !has_ending(asset, &["sb", "zip"]));
    assets.map(|asset| program.with_file_name(asset)).chain([program.to_owned()]).collect()
}
