//! Finds the user's language, among the built-in ones and those that are folders of text files.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use messages::{Catalogue, LanguageFile, built_in_files, files_of, language_code, negotiate};
use syntax::source::Decoded;
use syntax::{Message, message};

use crate::content::LESSONS;
use crate::files::{FileSystem, cause, failure, has_ending};
use crate::replay::Script;

/// Several times the size of a whole language.
const MOST_BYTES: usize = 4 * engine::limits::MEGABYTE;
const ENDINGS: [&str; 4] = ["ftl", "md", "sb", "replay"];

/// The language that is in use.
#[derive(Clone)]
pub struct Language {
    pub catalogue: &'static Catalogue,
    /// The code or folder that the user asked for. It is empty if the language follows the system.
    pub choice: Option<String>,
    /// What was left out, and why.
    pub problems: Vec<Message>,
}

impl Default for Language {
    fn default() -> Self {
        Self { catalogue: Catalogue::english(), choice: None, problems: Vec::new() }
    }
}

impl Language {
    /// The language that `choice` names, or else the best for someone who reads `preferred`, or else English.
    pub fn find(files: &dyn FileSystem, choice: Option<&str>, preferred: &[String]) -> Self {
        Self::default().change(files, choice, preferred)
    }

    /// As [`Self::find`]. A folder's catalogue is kept until the process ends, so one that is unchanged is used again.
    pub fn change(&self, files: &dyn FileSystem, choice: Option<&str>, preferred: &[String]) -> Self {
        let (codes, mut problems) = (codes(files), Vec::new());
        let among_codes = |wanted: &[String]| {
            let code = &codes[negotiate(wanted, &codes)?];
            Some((code.clone(), installed(files).into_iter().find(|folder| code_of(folder).as_ref() == Some(code))))
        };
        let chosen = choice.and_then(|choice| {
            let folder = Path::new(choice);
            let found = match among_codes(&[choice.to_owned()]) {
                _ if choice.eq_ignore_ascii_case(Catalogue::pseudo().code()) => Ok((choice.to_owned(), None)),
                Some(found) => Ok(found),
                None if files.is_folder(folder) => identify(files, folder).map(|code| (code, Some(folder.to_owned()))),
                None => Err(message!("language-unknown", code = choice, known = codes.clone())),
            };
            found.map_err(|problem| problems.push(problem)).ok()
        });
        let choice = choice.filter(|_| chosen.is_some()).map(str::to_owned);
        let (code, folder) = chosen.or_else(|| among_codes(preferred)).unwrap_or_default();
        let mut built_in = Catalogue::built_in().chain([Catalogue::pseudo()]);
        let built_in = built_in.find(|catalogue| catalogue.code().eq_ignore_ascii_case(&code));
        let catalogue = folder.map_or(built_in.unwrap_or(Catalogue::english()), |folder| {
            let all = [built_in.map_or(&[][..], Catalogue::files), &read(files, &folder, &mut problems)].concat();
            let is_same = self.catalogue.code() == code && self.catalogue.files() == all;
            if is_same { self.catalogue } else { Box::leak(Box::new(Catalogue::new(&code, all))) }
        });
        Self { catalogue, choice, problems }
    }
}

/// The code and own name of each language that can be chosen by its code.
pub fn names(files: &dyn FileSystem) -> Vec<(String, String)> {
    let built_in = Catalogue::built_in().map(|catalogue| (catalogue.code().to_owned(), catalogue.name()));
    let mut names: Vec<_> = built_in.collect();
    for (code, folder) in installed(files).into_iter().filter_map(|folder| Some((code_of(&folder)?, folder))) {
        if names.iter().all(|(known, _)| *known != code) {
            let name = Catalogue::new(&code, read(files, &folder, &mut Vec::new())).name();
            names.push((code, name));
        }
    }
    names
}

/// Where a language's folder is put, to be on offer like a built-in one.
pub fn home(files: &dyn FileSystem) -> Option<PathBuf> {
    Some(files.state_folder()?.join("languages"))
}

/// Whether a language's sentences are in a file of this name.
pub fn is_sentences(path: &Path) -> bool {
    has_ending(&as_meant(path), &["ftl"])
}

/// Makes a folder for the language with this code inside `parent`, with all that there is to translate or correct.
pub fn copy_out(files: &dyn FileSystem, code: &str, parent: &Path) -> Result<PathBuf, Message> {
    let code = language_code(code).ok_or_else(|| message!("language-not-a-code", name = code))?;
    let folder = parent.join(&code);
    let lessons = files_of(&LESSONS).into_iter().map(|(path, text)| (format!("lessons/{path}"), text));
    // A regional form starts from its language.
    let own = built_in_files(code.split('-').next().unwrap_or_default());
    // The first of two with one path is the one that is written.
    let mut all = own.into_iter().chain(built_in_files("en")).chain(lessons);
    let written = match files.exists(&folder) {
        true => Err(ErrorKind::AlreadyExists.into()),
        false => all.try_for_each(|(path, text)| files.write_if_missing(&folder.join(path), text.as_bytes())),
    };
    written.map_err(|error| message!("language-not-copied", folder = &*folder, cause = cause(&error)))?;
    Ok(folder)
}

fn installed(files: &dyn FileSystem) -> Vec<PathBuf> {
    let inside = home(files).and_then(|home| files.entries(&home).ok()).unwrap_or_default();
    inside.into_iter().filter(|path| files.is_folder(path)).collect()
}

/// The code of the language in a folder that the user has pointed at.
fn identify(files: &dyn FileSystem, folder: &Path) -> Result<String, Message> {
    let whole = files.canonicalize(folder).unwrap_or_else(|_| folder.to_owned());
    let name = Path::new(whole.file_name().unwrap_or_default());
    if !files.entries(folder).unwrap_or_default().iter().any(|path| is_sentences(path)) {
        return Err(message!("language-folder-empty", folder));
    }
    code_of(&whole).ok_or_else(|| message!("language-not-a-code", name))
}

/// Notepad adds an ending of its own.
fn as_meant(path: &Path) -> PathBuf {
    if has_ending(path, &["txt"]) { path.with_extension("") } else { path.to_owned() }
}

fn code_of(folder: &Path) -> Option<String> {
    language_code(folder.file_name()?.to_str()?)
}

fn codes(files: &dyn FileSystem) -> Vec<String> {
    let mut codes: Vec<_> = Catalogue::built_in().map(|catalogue| catalogue.code().to_owned()).collect();
    let added: Vec<_> = installed(files).iter().filter_map(|folder| code_of(folder)).collect();
    codes.extend(Vec::from_iter(added.into_iter().filter(|code| !codes.contains(code))));
    codes
}

/// The files of a language's folder that can be used.
fn read(files: &dyn FileSystem, folder: &Path, problems: &mut Vec<Message>) -> Vec<LanguageFile> {
    let (mut usable, mut room) = (Vec::new(), MOST_BYTES);
    for path in files.files_in(folder).iter().filter(|path| has_ending(&as_meant(path), &ENDINGS)) {
        let bytes = files.read_at_most(path, room + 1).and_then(|bytes| {
            room = room.checked_sub(bytes.len()).ok_or_else(too_large)?;
            Ok(bytes)
        });
        let is_full = bytes.as_ref().is_err_and(|error| error.kind() == ErrorKind::FileTooLarge);
        let bytes = bytes.map_err(|error| message!("language-file-unreadable", path = &**path, cause = cause(&error)));
        match bytes.and_then(|bytes| reviewed(path, &bytes, problems)) {
            Ok(text) => {
                let name = as_meant(path.strip_prefix(folder).unwrap_or(path));
                usable.push((name.to_string_lossy().replace('\\', "/").to_lowercase(), text.into()));
            }
            Err(problem) => problems.push(problem),
        }
        if is_full {
            break;
        }
    }
    usable
}

fn reviewed(path: &Path, bytes: &[u8], problems: &mut Vec<Message>) -> Result<String, Message> {
    let Decoded { text, encoding, .. } = Decoded::new(bytes);
    let mut text = text.replace("\r\n", "\n").replace('\r', "\n");
    if is_sentences(path) {
        // Fluent indents only with spaces.
        text = text.replace('\t', "    ");
        problems.extend(messages::review(path, &text)?);
    } else if has_ending(&as_meant(path), &["replay"]) {
        Script::read(&text).map_err(|error| message!("language-file-skipped", path, line = error.line))?;
    }
    problems.extend(encoding.warning().map(|problem| message!("problem-in-file", path, problem)));
    Ok(text)
}

fn too_large() -> io::Error {
    failure(ErrorKind::FileTooLarge, message!("cause-too-large", megabytes = MOST_BYTES / engine::limits::MEGABYTE))
}
