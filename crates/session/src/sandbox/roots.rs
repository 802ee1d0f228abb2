//! Decides which folder a program's path belongs to, the way Windows would read it.
//!
//! This only picks a folder. What keeps a program inside it, through `..` and links too, is that
//! every later access goes through that folder's confined [`FileTree`].

use std::ffi::{OsStr, OsString};
use std::fmt;
use std::io::{self, ErrorKind};
use std::path::{Component, MAIN_SEPARATOR_STR, Path, PathBuf};
use std::rc::Rc;

use super::windows_path;
use crate::files::{EntryKind, FileSystem, FileTree, folded, without_dots};

/// A folder that the program may use.
pub struct Root {
    pub tree: Box<dyn FileTree>,
    /// Its path with links followed.
    pub path: PathBuf,
    /// Its path as the user gave it, which a program may use too.
    alias: PathBuf,
    /// It holds the user's other things, so the program may change only what it made.
    pub is_guarded: bool,
    /// In a guarded root, the home folder if that is in it.
    home: Option<PathBuf>,
}

/// A path inside a root, with links followed and letter case matched as far as it exists.
pub struct Location {
    pub root: Rc<Root>,
    pub inside: PathBuf,
}

impl Root {
    pub fn open(files: &dyn FileSystem, folder: &Path, is_guarded: bool) -> io::Result<Self> {
        let path = files.canonicalize(folder)?;
        let alias = without_dots(&files.absolute(folder)?);
        let home = is_guarded.then(|| home_folder(files)).flatten().filter(|home| home.starts_with(&path));
        Ok(Self { tree: files.confine(&path)?, path, alias, is_guarded, home })
    }

    /// The rest of `path` after this root's own, in any letter case.
    fn rest_of<'a>(&self, path: &'a Path) -> Option<&'a Path> {
        [&self.path, &self.alias].into_iter().find_map(|start| {
            let mut rest = path.components();
            let mut matches =
                |part: Component| rest.next().is_some_and(|own| same_name(own.as_os_str(), part.as_os_str()));
            start.components().all(&mut matches).then_some(rest.as_path())
        })
    }

    fn locate(self: &Rc<Self>, rest: &Path, follow_last_link: bool) -> io::Result<Location> {
        let mut inside = PathBuf::from(".");
        let mut names = rest.iter().peekable();
        while let Some(name) = names.next() {
            let mut found = self.tree.link_metadata(&inside.join(name)).ok();
            let respelled = found.is_none().then(|| self.spelling(&inside, name)).flatten();
            inside.push(respelled.as_deref().unwrap_or(name));
            if respelled.is_some() {
                found = self.tree.link_metadata(&inside).ok();
            }
            if found.is_some_and(|found| found.kind == EntryKind::Link) && (follow_last_link || names.peek().is_some())
            {
                inside = Path::new(".").join(self.tree.canonicalize(&inside).map_err(|_| not_allowed())?);
            }
        }
        if self.is_private(&inside) { Err(not_allowed()) } else { Ok(Location { root: self.clone(), inside }) }
    }

    /// Hidden files, and the folders where Windows and macOS keep settings, hold keys and start programs.
    fn is_private(&self, inside: &Path) -> bool {
        let is_hidden = |name: &OsStr| name.as_encoded_bytes().starts_with(b".");
        let is_for_settings = |name: &OsStr| {
            let name = name.to_string_lossy().trim_end_matches(['.', ' ']).to_lowercase();
            // On Windows, `SSH~1` is another name of `.ssh`.
            name == "library" || name == "appdata" || (cfg!(windows) && name.contains('~'))
        };
        let full_path = without_dots(&self.path.join(inside));
        let in_home = self.home.as_ref().and_then(|home| full_path.strip_prefix(home).ok()?.iter().next());
        (self.is_guarded && inside.iter().nth(1).is_some_and(is_hidden))
            || in_home.is_some_and(|name| is_hidden(name) || is_for_settings(name))
    }

    /// How `folder` spells `name`.
    fn spelling(&self, folder: &Path, name: &OsStr) -> Option<OsString> {
        let names = self.tree.list(folder).ok()?.into_iter();
        names.filter(|own| same_name(own, name)).min()
    }
}

impl Location {
    pub fn tree(&self) -> &dyn FileTree {
        &*self.root.tree
    }

    pub fn full_path(&self) -> PathBuf {
        self.root.path.join(&self.inside).components().collect()
    }
}

/// Finds `written` in the first of `roots` that holds it. A relative path starts at `folder`.
pub fn locate(roots: &[Rc<Root>], folder: &Path, written: &str, follow_last_link: bool) -> io::Result<Location> {
    if written.trim().is_empty() {
        return Err(io::Error::new(ErrorKind::InvalidInput, "the path is empty"));
    }
    let outside = || match windows_path::below_root(written) {
        Some(_) => refusal(NotAllowed::Elsewhere { path: written.to_owned(), is_read: false }),
        None => not_allowed(),
    };
    if (windows_path::has_drive(written) && !cfg!(windows)) || written.starts_with("file:///") {
        return Err(outside());
    }
    // Windows ignores spaces at the end of a path.
    let path = without_dots(&folder.join(written.trim_end_matches(' ').replace(['\\', '/'], MAIN_SEPARATOR_STR)));
    let (root, rest) = roots.iter().find_map(|root| Some((root, root.rest_of(&path)?))).ok_or_else(outside)?;
    root.locate(rest, follow_last_link)
}

/// Whether `folder` is one where people keep everything: home, Desktop, Documents or Downloads.
pub fn is_personal(files: &dyn FileSystem, folder: &Path) -> bool {
    files
        .personal_folders()
        .iter()
        .filter_map(|path| files.canonicalize(path).ok())
        .any(|path| path.starts_with(folder))
}

/// The personal folder that the others are in.
fn home_folder(files: &dyn FileSystem) -> Option<PathBuf> {
    let all = files.personal_folders();
    files.canonicalize(all.iter().find(|folder| all.iter().any(|other| other.parent() == Some(folder)))?).ok()
}

#[derive(Debug)]
pub enum NotAllowed {
    NotOwn,
    /// A path from a Windows root. One that is to be read has been looked for beside the program too.
    Elsewhere {
        path: String,
        is_read: bool,
    },
}

impl std::error::Error for NotAllowed {}

impl fmt::Display for NotAllowed {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("the program may not use this place")
    }
}

pub fn not_allowed() -> io::Error {
    refusal(NotAllowed::NotOwn)
}

pub fn refusal(reason: NotAllowed) -> io::Error {
    io::Error::new(ErrorKind::PermissionDenied, reason)
}

pub fn why_refused(error: &io::Error) -> Option<&NotAllowed> {
    error.get_ref()?.downcast_ref()
}

pub fn same_name(one: &OsStr, other: &OsStr) -> bool {
    one.eq_ignore_ascii_case(other)
        || (!one.is_ascii() && folded(&one.to_string_lossy()) == folded(&other.to_string_lossy()))
}
