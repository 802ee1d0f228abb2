//! A lesson is a folder that holds `lesson.md`, `start.sb` and `check.replay`.

use std::path::{Path, PathBuf};
use std::{fs, io};

use include_dir::{Dir, include_dir};
use syntax::source::decode_text;
use thiserror::Error;

use super::prose::{self, Block, BlockKind};
use super::write_if_missing;
use crate::replay::Script;
use crate::system::hand_in::files_in;

static BUILT_IN: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../lessons");

const EXPLANATION: &str = "lesson.md";
const START: &str = "start.sb";
const CHECK: &str = "check.replay";

#[derive(Debug, Clone)]
pub struct Lesson {
    /// The name that progress is saved under.
    pub key: String,
    pub title: String,
    /// The explanation and the task.
    pub body: Vec<Block>,
    pub hints: Vec<Vec<Block>>,
    pub start: String,
    pub(super) check: String,
    /// Empty for a built-in lesson.
    pub(super) folder: Option<PathBuf>,
}

#[derive(Debug, Error)]
pub enum BadLesson {
    #[error("There is no lesson in {}. A lesson is a folder with {EXPLANATION}, {START} and {CHECK} in it.", .0.display())]
    NoLesson(PathBuf),
    #[error("I can't read {}.", .0.display())]
    Unreadable(PathBuf),
    #[error("{}:{problem}", path.display())]
    Check { path: PathBuf, problem: String },
}

impl Lesson {
    pub fn built_in() -> Vec<Self> {
        let read = |folder: &Dir| {
            let text = |name| Some(decode_text(BUILT_IN.get_file(folder.path().join(name))?.contents()));
            Some(Self::new(folder.path().to_str()?, &text(EXPLANATION)?, text(START)?, text(CHECK)?))
        };
        BUILT_IN.dirs().filter_map(read).collect()
    }

    /// The lesson that `folder` is, or else those in it, in the order of their folders' names.
    pub fn all_in(folder: &Path) -> Result<Vec<Self>, BadLesson> {
        let inside = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
        let mut folders: Vec<_> =
            inside.chain([folder.to_owned()]).filter(|folder| folder.join(EXPLANATION).is_file()).collect();
        if folders.is_empty() {
            return Err(BadLesson::NoLesson(folder.to_owned()));
        }
        folders.sort();
        folders.iter().map(|folder| Self::read(folder)).collect()
    }

    /// Copies the pictures and other files of a teacher's lesson into `folder`.
    pub fn copy_files_to(&self, folder: &Path) -> io::Result<()> {
        let Some(own) = &self.folder else {
            return Ok(());
        };
        files_in(own).try_for_each(|file| {
            write_if_missing(&folder.join(file.strip_prefix(own).unwrap_or(&file)), &fs::read(&file)?)
        })
    }

    fn read(folder: &Path) -> Result<Self, BadLesson> {
        let text = |name| {
            let path = folder.join(name);
            fs::read(&path).map(|bytes| decode_text(&bytes)).map_err(|_| BadLesson::Unreadable(path))
        };
        let check = text(CHECK)?;
        Script::read(&check)
            .map_err(|malformed| BadLesson::Check { path: folder.join(CHECK), problem: malformed.to_string() })?;
        // Two courses may both have a lesson called "1".
        let [course, name] = [folder.parent(), Some(folder)]
            .map(|folder| folder.and_then(Path::file_name).unwrap_or_default().to_string_lossy());
        let lesson = Self::new(&format!("{course}+{name}"), &text(EXPLANATION)?, text(START)?, check);
        Ok(Self { folder: Some(folder.to_owned()), ..lesson })
    }

    fn new(key: &str, markdown: &str, start: String, check: String) -> Self {
        let mut body = prose::read(markdown);
        let has_title = body.first().is_some_and(|first| first.kind == BlockKind::Heading);
        let title = if has_title { body.remove(0).text() } else { key.to_owned() };
        let is_hints_heading =
            |block: &Block| block.kind == BlockKind::Heading && block.text().eq_ignore_ascii_case("hints");
        let tail = body.split_off(body.iter().position(is_hints_heading).unwrap_or(body.len()));
        let hints = tail.get(1..).unwrap_or_default().chunk_by(|_, next| !matches!(next.kind, BlockKind::Item(_)));
        Self { key: key.to_owned(), title, body, hints: hints.map(<[_]>::to_vec).collect(), start, check, folder: None }
    }
}
