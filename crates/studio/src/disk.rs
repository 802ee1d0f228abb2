//! A program's file: reading it, writing it back as it was found, and noticing others' changes.

use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use session::files::{FileSystem, cause, failure};
use syntax::source::{self, Encoding, LineEnding, MAX_SOURCE_BYTES, NotText};
use syntax::{Message, message};

#[derive(Debug, Clone)]
pub struct DiskFile {
    pub path: PathBuf,
    encoding: Encoding,
    line_ending: LineEnding,
    /// Its time and length at the last look.
    stamp: Option<(Option<Duration>, u64)>,
}

/// Why a file can't be opened, as a sentence.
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
    pub fn new(files: &dyn FileSystem, path: &Path) -> Self {
        let path = files.full_path(path);
        Self { path, encoding: Encoding::default(), line_ending: LineEnding::default(), stamp: None }
    }

    /// The file at `path`, to be written in the same way as this one. Another file takes UTF-8 if `text` needs it.
    pub fn moved_to(&self, files: &dyn FileSystem, path: &Path, text: &str) -> Self {
        let mut moved = Self { path: files.full_path(path), stamp: None, ..*self };
        if moved.path != self.path && self.bytes(text).is_err() {
            moved.use_utf8();
        }
        moved
    }

    /// Gives up whatever was not understood when the file was read.
    pub fn use_utf8(&mut self) {
        self.encoding = Encoding::default();
    }

    /// What to tell the user if the text may not be what was written.
    pub fn warning(&self) -> Option<Message> {
        self.encoding.warning()
    }

    /// `text` as this file would hold it, or why writing that would lose something.
    pub fn bytes(&self, text: &str) -> Result<Vec<u8>, Message> {
        self.encoding.write(&self.line_ending.apply(text))
    }

    /// The text, with LF line ends.
    pub fn read(&mut self, files: &dyn FileSystem) -> Result<String, OpenError> {
        self.stamp = self.stamp_now(files);
        let decoded = source::decode(&files.read_at_most(&self.path, MAX_SOURCE_BYTES + 1)?)?;
        (self.encoding, self.line_ending) = (decoded.encoding, decoded.line_ending);
        Ok(LineEnding::Lf.apply(&decoded.text))
    }

    pub fn write(&mut self, files: &dyn FileSystem, text: &str) -> io::Result<()> {
        let bytes = self.bytes(text).map_err(|_| failure(io::ErrorKind::InvalidData, message!("cause-encoding")))?;
        files.save(&self.path, &bytes)?;
        self.stamp = self.stamp_now(files);
        Ok(())
    }

    /// Whether it may have changed since it was last read or written.
    pub fn is_touched(&self, files: &dyn FileSystem) -> bool {
        self.stamp != self.stamp_now(files)
    }

    fn stamp_now(&self, files: &dyn FileSystem) -> Option<(Option<Duration>, u64)> {
        files.metadata(&self.path).ok().map(|facts| (facts.modified, facts.length))
    }
}

pub fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

pub fn file_stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

/// Why a file could not be used, as a sentence.
pub fn explain(error: &io::Error) -> Message {
    use io::ErrorKind::*;
    match (error.get_ref(), error.kind()) {
        (Some(_), _) => message!("trouble-known", cause = cause(error)),
        (None, NotFound | NotADirectory) => message!("trouble-not-found"),
        (None, PermissionDenied | ReadOnlyFilesystem) => message!("trouble-forbidden"),
        (None, StorageFull | QuotaExceeded) => message!("trouble-disk-full"),
        (None, _) => message!("trouble-other", error = error.to_string()),
    }
}
