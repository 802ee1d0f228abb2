//! A program's file: reading it, writing it back as it was found, and noticing others' changes.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use desktop::Disk;
use session::files::FileSystem;
use syntax::source::{self, Encoding, LineEnding, MAX_SOURCE_BYTES, NotText};
use syntax::{Message, message};

#[derive(Debug, Clone)]
pub struct DiskFile {
    pub path: PathBuf,
    encoding: Encoding,
    line_ending: LineEnding,
    /// Its time and length at the last look.
    stamp: Option<(SystemTime, u64)>,
}

#[derive(Debug)]
pub struct OpenError(pub Message);

impl From<io::Error> for OpenError {
    fn from(error: io::Error) -> Self {
        Self(explain(&error))
    }
}

impl From<NotText> for OpenError {
    fn from(kind: NotText) -> Self {
        Self(kind.into())
    }
}

impl DiskFile {
    /// A file that has not been read.
    pub fn new(path: &Path) -> Self {
        Self {
            path: Disk.full_path(path),
            encoding: Encoding::default(),
            line_ending: LineEnding::default(),
            stamp: None,
        }
    }

    /// Another file, to be written in the same way as this one.
    pub fn moved_to(&self, path: &Path) -> Self {
        Self { path: Disk.full_path(path), stamp: None, ..*self }
    }

    /// The text, with LF line ends.
    pub fn read(&mut self) -> Result<String, OpenError> {
        self.stamp = self.stamp_now();
        let decoded = source::decode(&read_bytes(&self.path, MAX_SOURCE_BYTES + 1)?)?;
        (self.encoding, self.line_ending) = (decoded.encoding, decoded.line_ending);
        Ok(LineEnding::Lf.apply(&decoded.text))
    }

    pub fn write(&mut self, text: &str) -> io::Result<()> {
        Disk.save(
            &self.path,
            &self.encoding.write(&self.line_ending.apply(text)).map_err(|_| io::ErrorKind::InvalidData)?,
        )?;
        self.stamp = self.stamp_now();
        Ok(())
    }

    /// Whether it may have changed since it was last read or written.
    pub fn is_touched(&self) -> bool {
        self.stamp != self.stamp_now()
    }

    fn stamp_now(&self) -> Option<(SystemTime, u64)> {
        let facts = self.path.metadata().ok()?;
        Some((facts.modified().ok()?, facts.len()))
    }
}

/// The first `limit` bytes of a plain file. Reading a pipe or a device might never end.
pub fn read_bytes(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    if !path.metadata()?.is_file() {
        return Err(io::Error::other("it is not an ordinary file"));
    }
    let mut bytes = Vec::new();
    File::open(path)?.take(limit as u64).read_to_end(&mut bytes)?;
    Ok(bytes)
}

pub fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

/// Why a file could not be used, as a sentence.
pub fn explain(error: &io::Error) -> Message {
    use io::ErrorKind::*;
    match (error.get_ref(), error.kind()) {
        (Some(_), _) => message!("trouble-other", error = session::files::cause(error)),
        (None, NotFound | NotADirectory) => message!("trouble-not-found"),
        (None, PermissionDenied | ReadOnlyFilesystem) => message!("trouble-forbidden"),
        (None, StorageFull | QuotaExceeded) => message!("trouble-disk-full"),
        (None, _) => message!("trouble-other", error = error.to_string()),
    }
}
