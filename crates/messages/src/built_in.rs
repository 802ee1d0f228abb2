//! The languages that are in the binary, and choosing among languages.

use std::sync::LazyLock;

use fluent_langneg::{NegotiationStrategy, negotiate_languages};
use include_dir::{Dir, DirEntry, include_dir};
use unic_langid::LanguageIdentifier;

use crate::{Catalogue, LanguageFile};

/// The player never refers to it, and so is built without it.
static FOLDERS: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../languages");

impl Catalogue {
    /// English comes first.
    pub fn built_in() -> impl Iterator<Item = &'static Self> + Clone {
        static TRANSLATIONS: LazyLock<Vec<Catalogue>> = LazyLock::new(|| {
            let codes = FOLDERS.dirs().filter_map(|folder| folder.path().to_str()).filter(|&code| code != "en");
            codes.map(|code| Catalogue::new(code, built_in_files(code))).collect()
        });
        [Self::english()].into_iter().chain(&*TRANSLATIONS)
    }
}

/// All that is in the folder of a built-in language.
pub fn built_in_files(code: &str) -> Vec<LanguageFile> {
    FOLDERS.get_dir(code).map(files_of).unwrap_or_default()
}

/// The text files in and below an embedded folder, by their paths from it.
pub fn files_of(folder: &'static Dir) -> Vec<LanguageFile> {
    let (mut files, mut to_visit) = (Vec::new(), Vec::from_iter(folder.entries()));
    while let Some(entry) = to_visit.pop() {
        let path = entry.path().strip_prefix(folder.path()).unwrap_or(entry.path()).to_string_lossy();
        match entry {
            DirEntry::Dir(inner) => to_visit.extend(inner.entries()),
            DirEntry::File(file) => {
                files.extend(file.contents_utf8().map(|text| (path.replace('\\', "/"), text.into())))
            }
        }
    }
    files
}

/// `text` in the usual spelling, if it is a language's code. A system's, such as `pt_BR.UTF-8`, counts too.
pub fn language_code(text: &str) -> Option<String> {
    identifier(text).map(|identifier| identifier.to_string())
}

/// The place in `available` of the code that best suits someone who reads `wanted`, the first of them best.
pub fn negotiate(wanted: &[impl AsRef<str>], available: &[impl AsRef<str>]) -> Option<usize> {
    let wanted: Vec<_> = wanted.iter().filter_map(|code| identifier(code.as_ref())).collect();
    let available: Vec<_> = available.iter().map(|code| identifier(code.as_ref())).collect();
    let readable: Vec<_> = available.iter().flatten().collect();
    let best = **negotiate_languages(&wanted, &readable, None, NegotiationStrategy::Lookup).first()?;
    available.iter().position(|code| code.as_ref() == Some(best))
}

fn identifier(text: &str) -> Option<LanguageIdentifier> {
    let identifier: LanguageIdentifier = text.split(['.', '@']).next()?.parse().ok()?;
    // The standard allows longer ones, so that "French" would pass, but none is in use.
    (!identifier.language.is_empty() && identifier.language.as_str().len() <= 3).then_some(identifier)
}
