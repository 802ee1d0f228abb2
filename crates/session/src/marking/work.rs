//! Finds the programs in one hand-in, however it was packed, or says why there is none.

use std::cmp::Reverse;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use engine::library::find_object;
use syntax::source::{MAX_SOURCE_BYTES, decode};
use syntax::{Message, TokenKind, message};

use super::Work;
use crate::bundle::Bundle;
use crate::files::{FileSystem, cause, has_ending};
use crate::hand_in::{self, CoverSheet};
use crate::load::read_program;

pub(super) const PROGRAM_ENDINGS: [&str; 2] = ["sb", "smallbasic"];
const OTHER_ARCHIVES: [&str; 5] = ["rar", "7z", "tar", "gz", "tgz"];
/// How many zips may lie inside each other, and how many side by side are opened.
const DEEPEST_ZIP: usize = 3;
const MOST_ZIPS: usize = 8;

pub struct Submission {
    files: Arc<Bundle>,
    /// Never empty. The highest come first, and among those the last by name, as a later version mostly is.
    pub programs: Vec<PathBuf>,
    pub cover: Option<CoverSheet>,
}

impl Submission {
    pub fn read(files: &dyn FileSystem, path: &Path) -> Result<Self, Message> {
        let unreadable = |error: io::Error| message!("work-unreadable", cause = cause(&error));
        let (mut bundle, mut damage) = (read_files(files, path).map_err(unreadable)?, None);
        for _ in 0..DEEPEST_ZIP {
            // A zip beside a program is more likely a backup than the work.
            if paths(&bundle, &PROGRAM_ENDINGS).is_empty() {
                for zip in paths(&bundle, &["zip"]).iter().take(MOST_ZIPS) {
                    let inside = Bundle::from_zip(&bundle.remove(zip).unwrap_or_default()).map(Bundle::without_hidden);
                    damage = damage.or(inside.and_then(|inside| bundle.add_folder(zip, &inside)).err());
                }
            }
        }
        let mut programs = paths(&bundle, &PROGRAM_ENDINGS);
        if programs.is_empty() {
            programs.extend(bundle.iter().filter(|(_, bytes)| is_program(bytes)).map(|(path, _)| path.to_owned()));
        }
        if programs.is_empty() {
            return Err(damage.map_or_else(|| why_none(&bundle), unreadable));
        }
        programs.sort_by_cached_key(|path| (path.iter().count(), Reverse(path.to_string_lossy().to_lowercase())));
        Ok(Self { cover: CoverSheet::find(&bundle), files: Arc::new(bundle), programs })
    }

    pub fn work(&self, program: &Path) -> Work {
        Work { files: self.files.clone(), program: program.to_owned() }
    }
}

/// What a loose program uses of the class's folder, apart from the other pupils' work.
pub(super) fn used_files(files: &dyn FileSystem, program: &Path) -> Vec<PathBuf> {
    let text = files.is_file(program).then(|| read_program(files, program).ok()).flatten();
    let mut assets = text.map(|decoded| hand_in::assets(files, program, &decoded.text)).unwrap_or_default();
    let holds_program = |asset: &Path| {
        files.read_at_most(&program.with_file_name(asset), MAX_SOURCE_BYTES).is_ok_and(|bytes| is_program(&bytes))
    };
    assets
        .retain(|asset| !has_ending(asset, &PROGRAM_ENDINGS) && !has_ending(asset, &["zip"]) && !holds_program(asset));
    assets
}

fn read_files(files: &dyn FileSystem, path: &Path) -> io::Result<Bundle> {
    if files.is_folder(path) {
        return Bundle::read_folder(files, path);
    } else if has_ending(path, &["zip"]) {
        return Ok(Bundle::read_zip(files, path)?.without_hidden());
    }
    // Opening a pipe would wait forever, and this refuses one.
    files.read_at_most(path, 0)?;
    let mut bundle = Bundle::default();
    for name in used_files(files, path).into_iter().chain(path.file_name().map(PathBuf::from)) {
        bundle.add(&name, files.open(&path.with_file_name(&name))?)?;
    }
    Ok(bundle)
}

fn paths(bundle: &Bundle, endings: &[&str]) -> Vec<PathBuf> {
    bundle.iter().map(|(path, _)| path).filter(|path| has_ending(path, endings)).map(Path::to_owned).collect()
}

/// Whether it is text in which a line starts with one of Small Basic's objects.
fn is_program(bytes: &[u8]) -> bool {
    let starts_with_object = |line: &str| match syntax::tokenize(line)[..] {
        [object, dot, ..] => dot.kind == TokenKind::Dot && find_object(object.span.of(line)).is_some(),
        _ => false,
    };
    decode(bytes).is_ok_and(|decoded| decoded.text.lines().any(starts_with_object))
}

/// The largest file is most likely the one that was meant.
fn why_none(bundle: &Bundle) -> Message {
    let Some((path, bytes)) = bundle.iter().max_by_key(|(_, bytes)| bytes.len()) else {
        return message!("work-empty");
    };
    let problem = match decode(bytes) {
        _ if has_ending(path, &OTHER_ARCHIVES) => message!("work-other-archive"),
        Err(kind) => kind.into(),
        Ok(_) => message!("work-without-program"),
    };
    message!("problem-in-file", path = shown_path(path), problem)
}

/// The same on every system.
pub(super) fn shown_path(path: &Path) -> String {
    path.to_string_lossy().replace('\\', "/")
}
