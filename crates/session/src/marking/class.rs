//! Finds the hand-ins in a class's folder or zip.

use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::path::{Path, PathBuf};

use syntax::{Message, message};

use super::work::{PROGRAM_ENDINGS, used_files};
use crate::bundle::Bundle;
use crate::files::{FileSystem, cause, has_ending, is_hidden};
use crate::hand_in::COVER_SHEET;
use crate::replay::Script;

/// What Windows and the studio leave beside the work.
const SYSTEM_FILES: [&str; 3] = ["desktop.ini", "thumbs.db", COVER_SHEET];
/// How the name of a class's page and spreadsheet ends.
pub const RESULTS: &str = "-results";

/// A file or a folder that one pupil handed in.
#[derive(Debug, Clone, PartialEq)]
pub struct HandIn {
    /// No other in its class has it.
    pub pupil: String,
    pub path: PathBuf,
}

/// Unpacks a class's zip into `folder`, and gives the folder in there that holds the hand-ins.
pub fn unpack_class(zip: &[u8], files: &dyn FileSystem, folder: &Path) -> io::Result<PathBuf> {
    lay_out_class(Bundle::from_zip(zip)?, &Bundle::folders_in_zip(zip), files, folder)
}

/// The same for files that are not packed. `folders` may be empty ones, of pupils who handed in nothing.
pub fn lay_out_class(class: Bundle, folders: &[PathBuf], files: &dyn FileSystem, folder: &Path) -> io::Result<PathBuf> {
    let class = class.without_hidden();
    let mut around = PathBuf::new();
    // A platform may put it all in a folder that is named for the task.
    while let Some((first, _)) = class.iter().next()
        && let Some(inner) = first.ancestors().skip(1).find(|inner| inner.parent() == Some(&around))
        && class.iter().all(|(path, _)| path.starts_with(inner))
        && folders.iter().all(|other| other.starts_with(inner) || inner.starts_with(other))
    {
        around = inner.to_owned();
    }
    files.create_folders(folder)?;
    class.write_to(files, folder)?;
    folders.iter().try_for_each(|inner| files.create_folders(&folder.join(inner)))?;
    Ok(folder.join(around))
}

/// All that is in `folder`, in the order of the names, but for what the programs or the check use and what it made.
pub fn find_hand_ins(files: &dyn FileSystem, folder: &Path, script: &Script) -> Result<Vec<HandIn>, Message> {
    let mut paths =
        files.entries(folder).map_err(|error| message!("file-not-read", path = folder, cause = cause(&error)))?;
    let programs = paths.iter().filter(|path| has_ending(path, &PROGRAM_ENDINGS) || has_ending(path, &["txt"]));
    let used: BTreeSet<_> = programs.flat_map(|program| used_files(files, program)).collect();
    let script = script.to_string();
    paths.retain(|path| {
        let name = file_name(path);
        let is_report = has_ending(path, &["csv", "html"]) && name.contains(RESULTS);
        let is_checks =
            has_ending(path, &["replay"]) || (has_ending(path, &["png"]) && script.contains(&format!("{name}\"")));
        let is_left_out = is_report || is_checks || SYSTEM_FILES.contains(&&*name.to_lowercase());
        !is_hidden(path) && (files.is_folder(path) || !(is_left_out || used.contains(Path::new(&name))))
    });
    paths.sort_by_cached_key(|path| path.to_string_lossy().to_lowercase());

    let mut counts = BTreeMap::<_, usize>::new();
    paths.iter().for_each(|path| *counts.entry(short_name(files, path).to_lowercase()).or_default() += 1);
    let hand_in = |path: PathBuf| {
        let short = Some(short_name(files, &path)).filter(|short| counts[&short.to_lowercase()] == 1);
        HandIn { pupil: short.unwrap_or_else(|| file_name(&path)), path }
    };
    if paths.is_empty() { Err(message!("class-empty", folder)) } else { Ok(paths.into_iter().map(hand_in).collect()) }
}

fn short_name(files: &dyn FileSystem, path: &Path) -> String {
    let stem = path.with_extension("");
    match () {
        () if files.is_folder(path) => file_name(path),
        // Notepad adds an ending of its own.
        () if has_ending(path, &["txt"]) && has_ending(&stem, &PROGRAM_ENDINGS) => file_name(&stem.with_extension("")),
        () => file_name(&stem),
    }
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}
