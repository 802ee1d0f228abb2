//! Changes files by their paths, for Windows.
//!
//! `cap_std` does that too there, but it works a folder's path out from its handle, and gets a network drive's wrong.

use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::{Component, Path, PathBuf};

use cap_std::fs::Dir;
use session::files::{FileTree, Metadata, failure};
use syntax::message;

use super::{ConfinedFolder, Disk, folder_and_name};

/// A confined folder in which `cap_std` still finds every place, but changes no folder's list of names.
pub struct ChangedByPath {
    confined: ConfinedFolder,
    /// In the form that Windows takes letter for letter.
    path: PathBuf,
}

/// Writes a new file that then takes the old one's place. See [`super::replace_in`].
pub fn replace(path: &Path, contents: &mut dyn Read, is_durable: bool) -> io::Result<()> {
    let (folder, name) = folder_and_name(path)?;
    // Only in this form can a path be longer than 260 letters.
    let folder = fs::canonicalize(folder)?;
    let mut fresh = tempfile::Builder::new().make_in(&folder, |path| File::create_new(path))?;
    io::copy(contents, fresh.as_file_mut())?;
    if is_durable {
        fresh.as_file().sync_all()?;
    }
    // A file server may refuse to rename a file that is open.
    let mut fresh = fresh.into_temp_path();
    // Unlike `persist`, this can replace a file that a virus scanner is reading.
    fs::rename(&fresh, folder.join(name))?;
    fresh.disable_cleanup(true);
    Ok(())
}

pub fn reserved_name() -> io::Error {
    failure(ErrorKind::InvalidFilename, message!("cause-reserved-name"))
}

/// Refuses a path with a name that Windows would take for a device, or that Explorer could not delete.
fn check_names(path: &Path) -> io::Result<&Path> {
    let is_reserved = |name: &OsStr| {
        let name = name.to_string_lossy().to_uppercase();
        let stem = name.split('.').next().unwrap_or_default().trim_end();
        let port = stem.strip_prefix("COM").or(stem.strip_prefix("LPT")).and_then(|rest| rest.parse::<char>().ok());
        ["CON", "PRN", "AUX", "NUL"].contains(&stem)
            || port.is_some_and(char::is_numeric)
            || name.ends_with(['.', ' '])
            || name.contains(':')
    };
    let has_reserved = path.components().any(|part| matches!(part, Component::Normal(name) if is_reserved(name)));
    if has_reserved { Err(reserved_name()) } else { Ok(path) }
}

impl ChangedByPath {
    pub fn new(folder: &Path) -> io::Result<Self> {
        Ok(Self { confined: ConfinedFolder::new(folder)?, path: fs::canonicalize(folder)? })
    }

    /// The full path of a folder inside, and a handle that keeps Windows from swapping it for a link meanwhile.
    fn hold(&self, folder: &Path) -> io::Result<(PathBuf, Dir)> {
        let inside = self.confined.canonicalize(check_names(folder)?)?;
        let names = inside.components().filter(|part| *part != Component::CurDir);
        Ok((self.path.components().chain(names).collect(), self.confined.0.open_dir(&inside)?))
    }

    fn change(&self, path: &Path, change: impl FnOnce(&Path) -> io::Result<()>) -> io::Result<()> {
        let (folder, name) = folder_and_name(check_names(path)?)?;
        let (folder, _held) = self.hold(&folder)?;
        change(&folder.join(name))
    }
}

impl FileTree for ChangedByPath {
    fn metadata(&self, path: &Path) -> io::Result<Metadata> {
        self.confined.metadata(check_names(path)?)
    }

    fn link_metadata(&self, path: &Path) -> io::Result<Metadata> {
        self.confined.link_metadata(check_names(path)?)
    }

    fn canonicalize(&self, path: &Path) -> io::Result<PathBuf> {
        self.confined.canonicalize(check_names(path)?)
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<OsString>> {
        let (folder, _held) = self.hold(folder)?;
        Disk.list(&folder)
    }

    fn open(&self, path: &Path) -> io::Result<Box<dyn Read>> {
        self.confined.open(check_names(path)?)
    }

    fn create_new(&self, path: &Path, contents: &mut dyn Read) -> io::Result<()> {
        self.confined.create_new(check_names(path)?, contents)
    }

    fn replace(&self, path: &Path, contents: &mut dyn Read) -> io::Result<()> {
        self.change(path, |path| replace(path, contents, false))
    }

    fn append(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        self.confined.append(check_names(path)?, bytes)
    }

    fn create_folders(&self, folder: &Path) -> io::Result<()> {
        let mut made = PathBuf::new();
        for part in check_names(folder)?.components() {
            made.push(part);
            if !self.is_folder(&made) {
                self.change(&made, |path| fs::create_dir(path))?;
            }
        }
        Ok(())
    }

    fn remove_file(&self, path: &Path) -> io::Result<()> {
        self.change(path, |path| fs::remove_file(path))
    }

    fn remove_folder(&self, folder: &Path) -> io::Result<()> {
        self.change(folder, |path| fs::remove_dir_all(path))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn game() -> (tempfile::TempDir, ChangedByPath) {
        let scratch = tempfile::tempdir().unwrap();
        fs::create_dir(scratch.path().join("game")).unwrap();
        let game = ChangedByPath::new(&scratch.path().join("game")).unwrap();
        (scratch, game)
    }

    #[test]
    fn files_and_folders_are_made_listed_and_removed() {
        let (_scratch, game) = game();
        let (folder, file) = (Path::new("./saves/old"), Path::new("./saves/old/1.txt"));
        game.create_folders(folder).unwrap();
        ["first", "second"].iter().for_each(|text| game.replace(file, &mut text.as_bytes()).unwrap());
        assert_eq!((game.read(file).unwrap(), game.list(folder).unwrap()), (b"second".into(), vec!["1.txt".into()]));
        game.remove_file(file).unwrap();
        game.remove_folder(Path::new("./saves")).unwrap();
        assert!(game.list(Path::new(".")).unwrap().is_empty());
    }

    #[test]
    fn names_that_windows_reads_otherwise_are_refused() {
        let (_scratch, game) = game();
        for name in ["NUL", "con.txt", "aux .sb", "Com1/a.txt", "...", ".. ", "a.", "notes:hidden"] {
            let error = game.replace(Path::new(name), &mut io::empty()).unwrap_err();
            assert_eq!(error.kind(), ErrorKind::InvalidFilename, "{name}");
        }
        for name in ["console.txt", "com.txt", "com10", ".a"] {
            game.replace(Path::new(name), &mut io::empty()).unwrap();
        }
    }

    #[cfg(unix)]
    #[test]
    fn neither_dots_nor_links_lead_out() {
        let (scratch, game) = game();
        let other = scratch.path().join("other");
        fs::create_dir_all(other.join("box")).unwrap();
        fs::write(other.join("diary"), "secret").unwrap();
        std::os::unix::fs::symlink("../other", scratch.path().join("game/link")).unwrap();
        for way in [Path::new("../other"), Path::new("link"), Path::new("link/../other"), &other] {
            assert!(game.list(way).is_err());
            assert!(game.replace(&way.join("diary"), &mut io::empty()).is_err());
            assert!(game.remove_file(&way.join("diary")).is_err());
            assert!(game.create_folders(&way.join("new")).is_err());
            assert!(game.remove_folder(&way.join("box")).is_err());
        }
        assert!(game.remove_folder(Path::new("..")).is_err());
        game.remove_folder(Path::new("link")).unwrap();
        assert_eq!((Disk.list(&other).unwrap().len(), fs::read(other.join("diary")).unwrap()), (2, b"secret".into()));
    }
}
