//! A lesson is a folder that holds `lesson.md`, and mostly `start.sb` and `check.replay` too.

use std::io;
use std::path::{Path, PathBuf};

use include_dir::Dir;
use messages::Catalogue;
use percent_encoding::percent_decode_str;
use syntax::source::Decoded;
use syntax::{Message, message};

use super::prose::{self, Block, BlockKind};
use super::{BuiltInMedia, LESSONS};
use crate::bundle::{Bundle, MAX_BYTES};
use crate::files::{FileSystem, FileTree};
use crate::replay::Script;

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
    /// About each of its files whose letters may be wrong.
    pub warnings: Vec<Message>,
    /// Where the pupil's own pictures and sounds for it are. They count among its files.
    pub pupil_folder: Option<PathBuf>,
    /// The built-in files that its explanation names, which it brings along.
    media: Vec<&'static BuiltInMedia>,
    /// An empty script if the lesson has no check.
    pub(super) check: Script,
    has_check: bool,
    /// Empty for a built-in lesson.
    pub(super) folder: Option<PathBuf>,
}

impl Lesson {
    /// Each of their files is the language's own if it has one, and else the English one.
    pub fn built_in(catalogue: &Catalogue) -> Vec<Self> {
        let read = |folder: &Dir| {
            let key = folder.path().to_str()?;
            let english = |name| LESSONS.get_file(folder.path().join(name))?.contents_utf8();
            let text = |name| catalogue.file(&format!("lessons/{key}/{name}")).or_else(|| english(name));
            let check = Script::read(text(CHECK)?).ok()?;
            Some(Self::new(key, text(EXPLANATION)?, text(START)?.to_owned(), Some(check)))
        };
        LESSONS.dirs().filter_map(read).collect()
    }

    /// The lesson that `folder` is, or else those in it, in the order of their folders' names.
    ///
    /// One that can't be read is a message that names it. It fails only if there is no lesson at all.
    pub fn each_in(files: &dyn FileSystem, folder: &Path) -> Result<Vec<Result<Self, Message>>, Message> {
        let inside = files.entries(folder).unwrap_or_default();
        let candidates = [folder.to_owned()].into_iter().chain(inside);
        let folders: Vec<_> = candidates.filter(|folder| files.is_file(&folder.join(EXPLANATION))).collect();
        if folders.is_empty() {
            return Err(message!("lesson-not-found", folder, explanation = EXPLANATION));
        }
        Ok(folders.iter().map(|lesson| Self::read(files, folder, lesson)).collect())
    }

    /// As [`Self::each_in`], but it fails if any can't be read.
    pub fn all_in(files: &dyn FileSystem, folder: &Path) -> Result<Vec<Self>, Message> {
        Self::each_in(files, folder)?.into_iter().collect()
    }

    /// Without a check, the pupil says when they are done.
    pub fn has_check(&self) -> bool {
        self.has_check
    }

    /// The file of a picture in its explanation. No address leads out of the lesson's own folder.
    pub fn picture(&self, files: &dyn FileSystem, address: &str) -> Option<Vec<u8>> {
        let name = percent_decode_str(address).decode_utf8().ok()?.replace('\\', "/");
        match &self.folder {
            Some(folder) => files.confine(folder).ok()?.read_at_most(Path::new(&name), MAX_BYTES).ok(),
            None => Some(LESSONS.get_file(Path::new(&self.key).join(name))?.contents().to_vec()),
        }
    }

    /// The folders of `bundle` that are lessons.
    pub fn folders_in(bundle: &Bundle) -> Vec<&Path> {
        bundle.iter().filter(|(path, _)| path.ends_with(EXPLANATION)).filter_map(|(path, _)| path.parent()).collect()
    }

    /// Empty for a built-in lesson.
    pub fn folder(&self) -> Option<&Path> {
        self.folder.as_deref()
    }

    /// Copies the pictures and other files of the lesson, and of its pupil, into `folder`.
    pub fn copy_files_to(&self, files: &dyn FileSystem, folder: &Path) -> io::Result<()> {
        self.copy_files(files, files, folder)
    }

    pub(super) fn copy_files(&self, from: &dyn FileSystem, to: &dyn FileSystem, folder: &Path) -> io::Result<()> {
        let put = |name: &Path, bytes: &dyn Fn() -> io::Result<Vec<u8>>| {
            let path = folder.join(name);
            if to.exists(&path) { Ok(()) } else { to.write_if_missing(&path, &bytes()?) }
        };
        for own in [&self.pupil_folder, &self.folder].into_iter().flatten() {
            for file in from.files_in(own) {
                put(file.strip_prefix(own).unwrap_or(&file), &|| from.read(&file))?;
            }
        }
        self.media.iter().try_for_each(|media| put(media.file_name().as_ref(), &|| Ok(media.bytes())))
    }

    /// A course may come from anyone, so no link leads out of the `chosen` folder.
    fn read(files: &dyn FileSystem, chosen: &Path, folder: &Path) -> Result<Self, Message> {
        let (course, mut warnings) = (files.confine(chosen).ok(), Vec::new());
        let mut text = |name| -> Result<String, Message> {
            let path = &*folder.join(name);
            let read = |course: &dyn FileTree| course.read_at_most(path.strip_prefix(chosen).ok()?, MAX_BYTES).ok();
            let decoded =
                Decoded::new(&course.as_deref().and_then(read).ok_or_else(|| message!("lesson-unreadable", path))?);
            warnings.extend(decoded.encoding.warning().map(|problem| message!("problem-in-file", path, problem)));
            Ok(decoded.text)
        };
        let mut optional = |name| files.link_metadata(&folder.join(name)).is_ok().then(|| text(name)).transpose();
        let (check, start) = (optional(CHECK)?, optional(START)?.unwrap_or_default());
        let check =
            check.as_deref().map(Script::read).transpose().map_err(|error| error.in_file(&folder.join(CHECK)))?;
        // Two courses may both have a lesson called "1".
        let [course, name] = [folder.parent(), Some(folder)]
            .map(|folder| folder.and_then(Path::file_name).unwrap_or_default().to_string_lossy());
        let lesson = Self::new(&format!("{course}+{name}"), &text(EXPLANATION)?, start, check);
        Ok(Self { folder: Some(folder.to_owned()), warnings, ..lesson })
    }

    fn new(key: &str, markdown: &str, start: String, check: Option<Script>) -> Self {
        let mut body = prose::read(markdown);
        let has_title = body.first().is_some_and(|first| first.kind == BlockKind::Heading);
        let title = if has_title { body.remove(0).text() } else { key.to_owned() };
        let is_hints_heading =
            |block: &Block| block.kind == BlockKind::Heading && block.text().eq_ignore_ascii_case("hints");
        let tail = body.split_off(body.iter().position(is_hints_heading).unwrap_or(body.len()));
        let hints = tail.get(1..).unwrap_or_default().chunk_by(|_, next| !matches!(next.kind, BlockKind::Item(_)));
        Self {
            key: key.to_owned(),
            title,
            body,
            hints: hints.map(<[_]>::to_vec).collect(),
            start,
            warnings: Vec::new(),
            pupil_folder: None,
            media: BuiltInMedia::named_in(markdown).collect(),
            has_check: check.is_some(),
            check: check.unwrap_or_default(),
            folder: None,
        }
    }
}
