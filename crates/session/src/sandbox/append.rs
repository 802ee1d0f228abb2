//! Adds a line to a file in the file's own encoding, mostly without reading the file again.

use std::collections::HashMap;
use std::io::{self, ErrorKind};
use std::path::PathBuf;

use syntax::source::{Decoded, Encoding, decode_text};

use super::change::LINE_END;
use super::program_files::{ProgramFiles, is_missing, read_bytes};
use super::quota::ENTRY_BYTES;
use super::roots::Location;
use crate::files::Metadata;

/// How each file that was appended to takes more, for as long as its metadata stays the same.
#[derive(Default)]
pub struct AppendCache(HashMap<PathBuf, (Metadata, StoredAs)>);

#[derive(Clone, Copy)]
enum StoredAs {
    Utf8,
    /// Only ASCII is sure to read back, since anything else may change the guess of its encoding.
    CodePage,
    Utf16(Encoding),
}

impl StoredAs {
    fn of(bytes: &[u8]) -> Self {
        let Decoded { text, encoding, .. } = Decoded::new(bytes);
        if encoding.is_exact() && text.is_empty() == bytes.is_empty() && bytes.ends_with(text.as_bytes()) {
            Self::Utf8
        } else if decode_text(&[bytes, LINE_END.as_bytes()].concat()).ends_with(LINE_END) {
            Self::CodePage
        } else {
            Self::Utf16(encoding)
        }
    }

    /// The bytes that add `line`, if they read back whatever stands before them.
    fn addition(self, line: &str) -> Option<Vec<u8>> {
        match self {
            Self::Utf8 => Some(line.into()),
            Self::CodePage => line.is_ascii().then(|| line.into()),
            // What a file of one empty line would grow by has no byte order mark.
            Self::Utf16(encoding) => {
                let [short, long] = [LINE_END, &[LINE_END, line].concat()].map(|text| encoding.write(text).ok());
                Some(long?.strip_prefix(&*short?)?.to_vec())
            }
        }
    }
}

impl AppendCache {
    /// A rewrite can leave a file's size and time as they were.
    pub fn forget(&mut self, changed: &Location) {
        self.0.remove(&changed.full_path());
    }

    fn storage(&self, file: &Location, now: Option<Metadata>) -> io::Result<StoredAs> {
        match self.0.get(&file.full_path()) {
            Some(&(then, storage)) if Some(then) == now => Ok(storage),
            _ => match read_bytes(file) {
                // No program can read back a file that is too large, and only a program's own log grows so.
                Err(error) if is_missing(&error) || error.kind() == ErrorKind::FileTooLarge => Ok(StoredAs::Utf8),
                bytes => Ok(StoredAs::of(&bytes?)),
            },
        }
    }
}

impl ProgramFiles {
    pub(super) fn append_line(&mut self, path: &str, text: &str) -> io::Result<()> {
        let (file, line) = (self.locate(path)?, format!("{text}{LINE_END}"));
        let before = self.may_write(&file)?;
        let storage = self.appends.storage(&file, before)?;
        let Some(addition) = storage.addition(&line) else {
            let old = Decoded::new(&read_bytes(&file)?);
            return self.rewrite(&file, old.encoding, &(old.text + &line));
        };
        let growth = addition.len() as u64 + if before.is_none() { ENTRY_BYTES } else { 0 };
        self.quota.spend(0, growth, || file.tree().append(&file.inside, &addition))?;
        if let Ok(after) = file.tree().metadata(&file.inside) {
            self.appends.0.insert(file.full_path(), (after, storage));
            self.lines.appended(&file, &line, after);
        }
        self.note(&file, true);
        Ok(())
    }
}
