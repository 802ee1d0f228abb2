//! Adds pictures and sounds to a program, with the line that uses each.
//!
//! The result is plain Small Basic with files beside it. No file that is there already is ever replaced.

mod import;
mod keeping;
mod lines;
mod missing;

use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use ide::SuggestionKind;
use import::{Import, Usage};
pub use import::{MAX_FILE_BYTES, Rejection, shrunk, to_png};
pub use keeping::{KeptFiles, carry_along, lesson_folder};
pub use missing::{MissingFile, Remedy};
use session::bundle::Bundle;
use session::content::{BuiltInMedia, MediaKind};
use session::files::{FileSystem, has_ending};
use session::hand_in;
use syntax::{Message, message};

use crate::Studio;
use crate::disk::{explain, file_name, file_stem};
use crate::portfolio::numbered;

/// More files than this at once are a set, such as a pack of cards, and get no lines.
const MOST_FILES_WITH_LINES: usize = 8;
/// A program may lie among thousands of photos.
const MOST_FILES_LISTED: usize = 200;
const RELISTING_INTERVAL: Duration = Duration::from_secs(2);

/// A file's name and contents, or why it could not be read.
pub type Arrival = (String, Result<Vec<u8>, Rejection>);

/// What a document has to do with pictures and sounds.
#[derive(Default)]
pub struct DocumentMedia {
    pub kept: KeptFiles,
    /// The missing file that the next one of its kind is to stand in for.
    pub wanted: Option<MissingFile>,
    /// A line that was being typed, and the built-in files that completion last offered for it.
    offered: Option<(usize, Vec<String>)>,
    /// The pictures and sounds beside it, as they were last listed.
    pub own_files: Vec<String>,
    /// When the files beside it were last listed.
    listed: Option<Duration>,
}

impl Studio {
    pub fn add_built_in(&mut self, media: &BuiltInMedia) {
        self.add_files(vec![(media.file_name(), Ok(media.bytes()))]);
    }

    /// Uses a file that is beside the program already.
    pub fn add_own(&mut self, name: &str) {
        let bytes = self.program_path().map(|program| import::read(&*self.files, &beside(&program, name)));
        self.add_files(vec![(name.to_owned(), bytes.unwrap_or_else(|error| Err(error.into())))]);
    }

    pub fn add_from_disk(&mut self, paths: &[PathBuf]) {
        self.add_files(paths.iter().map(|path| (file_name(path), import::read(&*self.files, path))).collect());
    }

    pub(crate) fn add_assets(&mut self, assets: &Bundle) {
        let named = assets.iter().map(|(path, bytes)| (path.to_string_lossy().into_owned(), Ok(bytes.to_vec())));
        self.add_files(named.collect());
    }

    /// Puts files beside the program in view. All the lines that use them are one step to undo.
    pub fn add_files(&mut self, files: Vec<Arrival>) {
        if let [(name, Ok(bytes))] = &files[..]
            && let Some(missing) =
                self.document_mut().media.wanted.take_if(|missing| MediaKind::of(Path::new(name)) == Some(missing.kind))
        {
            return self.stand_in(&missing, name, bytes);
        }
        let (buffer, writes_lines) = (&self.document().buffer, files.len() <= MOST_FILES_WITH_LINES);
        let (mut text, mut caret) = (buffer.text().to_owned(), buffer.caret());
        let (mut news, mut without_lines) = (Vec::new(), Vec::new());
        for (name, bytes) in files {
            match bytes.and_then(|bytes| self.add_file(&name, bytes, writes_lines, &mut news)) {
                Ok((name, None)) => without_lines.push(name),
                Ok((name, Some(usage))) => caret = lines::write(&mut text, caret, &name, usage),
                Err(rejection) => news.push(rejection.about(&name)),
            }
        }
        news.truncate(MOST_FILES_WITH_LINES);
        news.extend(without_lines.last().map(|name| message!("assets-added", count = without_lines.len(), name)));
        if text != self.document().buffer.text() {
            self.edit(|buffer| {
                buffer.rewrite(&text);
                buffer.place_caret(caret, false);
            });
        }
        self.notices = news;
        self.focus_editor();
        self.autosave();
    }

    /// Reads which pictures and sounds lie beside the program in view, those that it uses first. Tells whether it was due.
    pub fn list_own_files(&mut self) -> bool {
        let (now, document) = (self.now, self.document_mut());
        if document.media.listed.is_some_and(|time| now < time + RELISTING_INTERVAL) {
            return false;
        }
        document.media.listed = Some(now);
        let Some(Ok(program)) = document.may_have_files().then(|| self.program_path()) else { return true };
        let used = hand_in::assets(&*self.files, &program, self.document().buffer.text());
        let beside = self.files.entries(&program.with_file_name("")).unwrap_or_default();
        let unused = beside.iter().map(|path| PathBuf::from(file_name(path))).filter(|name| !used.contains(name));
        let usable = used.iter().cloned().chain(unused).filter(|name| has_ending(name, &hand_in::MEDIA));
        let names = usable.filter_map(|name| Some(name.to_str()?.replace('/', "\\")));
        let names = names.filter(|name| !name.starts_with('.') && !name.contains('"')).take(MOST_FILES_LISTED);
        self.document_mut().media.own_files = names.collect();
        true
    }

    /// Keeps up with the list of suggestions, which offers files too.
    pub(crate) fn follow_completion(&mut self) {
        let Some(completion) = &self.completion else { return self.add_completed_file() };
        let built_in = completion
            .suggestions
            .iter()
            .filter(|file| matches!(file.kind, SuggestionKind::File { is_built_in: true, .. }));
        let offered = (self.document().buffer.caret_line(), built_in.map(|file| file.word.clone()).collect());
        self.document_mut().media.offered = Some(offered);
        self.list_own_files();
    }

    /// Brings in a built-in file whose name has just been completed, or typed out under the list.
    pub(crate) fn add_completed_file(&mut self) {
        if let Some((line, offered)) = self.document_mut().media.offered.take() {
            let named = BuiltInMedia::named_in(self.document().buffer.line(line));
            self.supply(named.filter(|media| offered.contains(&media.file_name())).collect());
        }
    }

    fn supply(&mut self, built_in: Vec<&BuiltInMedia>) {
        for media in built_in {
            let name = media.file_name();
            let program = self.program_path();
            if program.is_ok_and(|program| find(&*self.files, &program.with_file_name(&name)).is_none())
                && let Err(error) = self.put_file(&name, &media.bytes())
            {
                self.notices.push(Rejection::from(error).about(&name));
            }
            self.autosave();
        }
    }

    /// Gives the name that it got, and how to use it if it needs a line.
    fn add_file(
        &mut self,
        name: &str,
        bytes: Vec<u8>,
        writes_lines: bool,
        news: &mut Vec<Message>,
    ) -> Result<(String, Option<Usage>), Rejection> {
        let program = self.program_path()?;
        let found = find(&*self.files, &beside(&program, name));
        let is_awaited = found.is_none() && !missing::mentions(self.document().buffer.text(), name).is_empty();
        let import = match Import::new(name, &bytes) {
            // It is a part of the program, so it comes along whatever its state.
            Err(Rejection::Unusable(problem)) if is_awaited => {
                news.push(message!("problem-in-file", path = name, problem));
                Import::as_it_is(name, &bytes)
            }
            Ok(import) if is_awaited => import.named(name),
            import => import?,
        };
        let name = self.put_file(&import.name, &import.bytes)?;
        if (is_awaited && name == import.name) || !writes_lines {
            return Ok((name, None));
        }
        // A large picture that is chosen a second time is wanted as it is.
        let is_new = found.is_none() || name != import.name;
        match is_new.then(|| import.small_copy(&name)).flatten() {
            Some(small) => {
                let copy = self.put_file(&small.name, &small.bytes)?;
                news.push(message!("media-made-smaller", name, copy = &copy));
                Ok((copy, small.usage))
            }
            None => Ok((name, import.usage)),
        }
    }

    /// Gives its name, which has a number if another file had taken it.
    fn put_file(&mut self, name: &str, bytes: &[u8]) -> io::Result<String> {
        if self.is_in_browser() && self.document().lesson().is_none() {
            self.keep(self.current)?;
        }
        let program = self.program_path()?;
        let name = free_name(&*self.files, &program, name, bytes);
        let path = PathBuf::from(name.replace('\\', "/"));
        self.keep_added_file(&path, bytes)?;
        if find(&*self.files, &program.with_file_name(&path)).is_none() {
            self.files.write_if_missing(&program.with_file_name(&path), bytes)?;
        }
        self.document_mut().media.listed = None;
        self.list_own_files();
        Ok(name)
    }
}

impl From<io::Error> for Rejection {
    fn from(error: io::Error) -> Self {
        Self::Failed(explain(&error))
    }
}

/// Puts the built-in files that `text` names beside `program`, if it is a member's example, which should run as it stands.
pub fn supply_example(files: &dyn FileSystem, program: &Path, text: &str) -> io::Result<()> {
    let mut members = engine::library::OBJECTS.iter().flat_map(|object| object.members);
    if !members.any(|member| member.example().trim() == text.trim()) {
        return Ok(());
    }
    let paths = BuiltInMedia::named_in(text).map(|media| (program.with_file_name(media.file_name()), media));
    paths
        .filter(|(path, _)| !files.exists(path))
        .try_for_each(|(path, media)| files.write_if_missing(&path, &media.bytes()))
}

/// `name`, or the first with a number, under which nothing but `bytes` lies beside `program`.
fn free_name(files: &dyn FileSystem, program: &Path, name: &str, bytes: &[u8]) -> String {
    let ending = Path::new(name).extension().map_or(0, |ending| ending.len() + 1);
    let (stem, ending) = name.split_at(name.len() - ending);
    let is_same = |path: PathBuf| files.read_at_most(&path, bytes.len() + 1).is_ok_and(|found| found == bytes);
    let is_free = |name: &String| find(files, &beside(program, name)).is_none_or(is_same);
    numbered(stem).map(|stem| stem + ending).find(is_free).unwrap_or_default()
}

/// A program's names have `\` between their folders.
pub fn beside(program: &Path, name: &str) -> PathBuf {
    program.with_file_name(name.replace('\\', "/"))
}

/// A program finds its files in any letter case.
fn find(files: &dyn FileSystem, path: &Path) -> Option<PathBuf> {
    if files.exists(path) {
        return Some(path.to_owned());
    }
    let name = file_name(path).to_lowercase();
    files.entries(path.parent()?).ok()?.into_iter().find(|other| file_name(other).to_lowercase() == name)
}

/// The name without its folders and its ending.
fn stem(name: &str) -> String {
    file_stem(Path::new(engine::host::file_name(name)))
}
