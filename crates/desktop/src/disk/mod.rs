//! The real disk. A confined folder is a `cap_std` handle, which the system itself holds to its bounds.

mod by_path;

use std::ffi::OsString;
use std::fs::{self, File, OpenOptions};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Component, Path, PathBuf, Prefix};
use std::time::{SystemTime, UNIX_EPOCH};

use by_path::ChangedByPath;
use cap_std::ambient_authority;
use cap_std::fs::Dir;
use session::files::{EntryKind, FileSystem, FileTree, Metadata, failure};
use syntax::message;

/// All of this computer's files. As on any command line, opening `-` gives standard input.
pub struct Disk;

struct ConfinedFolder(Dir);

fn describe(found: cap_std::fs::Metadata) -> Metadata {
    let kind = match found.file_type() {
        kind if kind.is_file() => EntryKind::File,
        kind if kind.is_dir() => EntryKind::Folder,
        kind if kind.is_symlink() => EntryKind::Link,
        _ => EntryKind::Other,
    };
    let since_epoch = |time: SystemTime| time.duration_since(UNIX_EPOCH).ok();
    let modified = found.modified().ok().and_then(|time| since_epoch(time.into_std()));
    Metadata { kind, length: found.len(), modified, is_read_only: found.permissions().readonly() }
}

fn folder_and_name(path: &Path) -> io::Result<(PathBuf, &Path)> {
    let (folder, name) = path.parent().zip(path.file_name()).ok_or(ErrorKind::IsADirectory)?;
    Ok((Path::new(".").join(folder), Path::new(name)))
}

/// Writes a new file that then takes the old one's place and permissions.
/// A durable one is sure to have reached the disk by then, which takes a while.
fn replace_in(folder: &Dir, name: &Path, contents: &mut dyn Read, is_durable: bool) -> io::Result<()> {
    let mut fresh = cap_tempfile::TempFile::new(folder)?;
    io::copy(contents, &mut fresh)?;
    if let Some(old) = folder.symlink_metadata(name).ok().filter(|old| old.is_file()) {
        fresh.as_file().set_permissions(old.permissions())?;
    }
    if is_durable {
        fresh.as_file().sync_all()?;
    }
    fresh.replace(name)
}

fn replace_at(path: &Path, contents: &mut dyn Read, is_durable: bool) -> io::Result<()> {
    if cfg!(windows) {
        return by_path::replace(path, contents, is_durable);
    }
    let (folder, name) = folder_and_name(path)?;
    replace_in(&Dir::open_ambient_dir(folder, ambient_authority())?, name, contents, is_durable)
}

/// Whether Windows takes an ordinary-looking name, such as `con.sb`, for the keyboard or another device.
fn is_device(path: &Path) -> bool {
    let names_device = |path: &Path| matches!(path.components().next(), Some(Component::Prefix(start)) if matches!(start.kind(), Prefix::DeviceNS(_)));
    cfg!(windows) && !names_device(path) && std::path::absolute(path).is_ok_and(|full| names_device(&full))
}

impl FileTree for Disk {
    fn metadata(&self, path: &Path) -> io::Result<Metadata> {
        fs::metadata(path).map(cap_std::fs::Metadata::from_just_metadata).map(describe)
    }

    fn link_metadata(&self, path: &Path) -> io::Result<Metadata> {
        fs::symlink_metadata(path).map(cap_std::fs::Metadata::from_just_metadata).map(describe)
    }

    fn canonicalize(&self, path: &Path) -> io::Result<PathBuf> {
        dunce::canonicalize(path)
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<OsString>> {
        fs::read_dir(folder)?.map(|entry| Ok(entry?.file_name())).collect()
    }

    fn open(&self, path: &Path) -> io::Result<Box<dyn Read>> {
        if is_device(path) {
            return Err(by_path::reserved_name());
        }
        Ok(if path == Path::new("-") { Box::new(io::stdin()) } else { Box::new(File::open(path)?) })
    }

    fn create_new(&self, path: &Path, contents: &mut dyn Read) -> io::Result<()> {
        io::copy(contents, &mut File::create_new(path)?).map(drop)
    }

    fn replace(&self, path: &Path, contents: &mut dyn Read) -> io::Result<()> {
        replace_at(path, contents, false)
    }

    fn append(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        OpenOptions::new().append(true).create(true).open(path)?.write_all(bytes)
    }

    fn create_folders(&self, folder: &Path) -> io::Result<()> {
        fs::create_dir_all(folder)
    }

    fn remove_file(&self, path: &Path) -> io::Result<()> {
        fs::remove_file(path)
    }

    fn remove_folder(&self, folder: &Path) -> io::Result<()> {
        fs::remove_dir_all(folder)
    }
}

impl FileSystem for Disk {
    fn absolute(&self, path: &Path) -> io::Result<PathBuf> {
        std::path::absolute(path)
    }

    fn confine(&self, folder: &Path) -> io::Result<Box<dyn FileTree>> {
        Ok(if cfg!(windows) { Box::new(ChangedByPath::new(folder)?) } else { Box::new(ConfinedFolder::new(folder)?) })
    }

    fn create_temporary_folder(&self) -> io::Result<PathBuf> {
        Ok(tempfile::Builder::new().prefix("sbrun-").tempdir()?.keep())
    }

    /// `SBRUN_HOME` moves it.
    fn state_folder(&self) -> Option<PathBuf> {
        std::env::var_os("SBRUN_HOME").map(PathBuf::from).or_else(|| Some(dirs::data_local_dir()?.join("sbrun")))
    }

    fn personal_folders(&self) -> Vec<PathBuf> {
        let Some(home) = dirs::home_dir() else {
            return Vec::new();
        };
        let by_name = ["Desktop", "Documents", "Downloads"].map(|name| Some(home.join(name)));
        let by_setting = [dirs::desktop_dir(), dirs::document_dir(), dirs::download_dir(), Some(home)];
        by_name.into_iter().chain(by_setting).flatten().collect()
    }

    fn variable(&self, name: &str) -> Option<String> {
        std::env::var(name).ok()
    }

    fn save(&self, path: &Path, mut bytes: &[u8]) -> io::Result<()> {
        if is_device(path) {
            return Err(by_path::reserved_name());
        }
        // A link is kept, and the file that it leads to is replaced.
        let path = self.canonicalize(path).or_else(|_| self.absolute(path))?;
        match self.metadata(&path) {
            Ok(old) if old.is_read_only => Err(failure(ErrorKind::PermissionDenied, message!("cause-read-only"))),
            Ok(old) if old.kind != EntryKind::File => fs::write(path, bytes),
            _ => replace_at(&path, &mut bytes, true),
        }
    }
}

impl ConfinedFolder {
    fn new(folder: &Path) -> io::Result<Self> {
        Dir::open_ambient_dir(folder, ambient_authority()).map(Self)
    }
}

impl FileTree for ConfinedFolder {
    fn metadata(&self, path: &Path) -> io::Result<Metadata> {
        self.0.metadata(path).map(describe)
    }

    fn link_metadata(&self, path: &Path) -> io::Result<Metadata> {
        self.0.symlink_metadata(path).map(describe)
    }

    fn canonicalize(&self, path: &Path) -> io::Result<PathBuf> {
        self.0.canonicalize(path)
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<OsString>> {
        self.0.read_dir(folder)?.map(|entry| Ok(entry?.file_name())).collect()
    }

    fn open(&self, path: &Path) -> io::Result<Box<dyn Read>> {
        Ok(Box::new(self.0.open(path)?))
    }

    fn create_new(&self, path: &Path, contents: &mut dyn Read) -> io::Result<()> {
        let mut file = self.0.open_with(path, cap_std::fs::OpenOptions::new().write(true).create_new(true))?;
        io::copy(contents, &mut file).map(drop)
    }

    fn replace(&self, path: &Path, contents: &mut dyn Read) -> io::Result<()> {
        let (folder, name) = folder_and_name(path)?;
        replace_in(&self.0.open_dir(folder)?, name, contents, false)
    }

    fn append(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        self.0.open_with(path, cap_std::fs::OpenOptions::new().append(true).create(true))?.write_all(bytes)
    }

    fn create_folders(&self, folder: &Path) -> io::Result<()> {
        self.0.create_dir_all(folder)
    }

    fn remove_file(&self, path: &Path) -> io::Result<()> {
        self.0.remove_file(path)
    }

    fn remove_folder(&self, folder: &Path) -> io::Result<()> {
        self.0.remove_dir_all(folder)
    }
}
