//! The lines of recently read files, so that reading a file line by line takes linear time.

use std::collections::VecDeque;
use std::io;
use std::path::PathBuf;

use syntax::Message;
use syntax::source::{Decoded, Encoding};

use super::decode;
use super::program_files::read_bytes;
use super::roots::Location;
use crate::files::Metadata;

const FILES_KEPT: usize = 4;

#[derive(Default)]
pub struct LineCache(VecDeque<CachedFile>);

struct CachedFile {
    path: PathBuf,
    /// It tells whether someone else has written the file.
    stamp: Metadata,
    lines: Vec<Box<str>>,
    encoding: Encoding,
    /// It is plain UTF-8 that ends with a whole line, so appending only adds lines.
    can_grow: bool,
}

fn split(text: &str) -> Vec<Box<str>> {
    text.replace("\r\n", "\n").split_terminator(['\r', '\n']).map(Box::from).collect()
}

impl LineCache {
    pub fn lines(&mut self, file: &Location, notices: &mut Vec<Message>) -> io::Result<(&[Box<str>], Encoding)> {
        let (path, stamp) = (file.full_path(), file.tree().metadata(&file.inside)?);
        let known = self.0.iter().position(|known| known.path == path && known.stamp == stamp);
        if known.is_none() {
            let bytes = read_bytes(file)?;
            let Decoded { text, encoding, .. } = decode(&path, &bytes, notices);
            let can_grow = text.as_bytes() == bytes && (text.is_empty() || text.ends_with('\n'));
            self.0.retain(|known| known.path != path);
            self.0.truncate(FILES_KEPT - 1);
            self.0.push_front(CachedFile { path, stamp, lines: split(&text), encoding, can_grow });
        }
        let cached = &self.0[known.unwrap_or(0)];
        Ok((&cached.lines, cached.encoding))
    }

    /// Notes that `text`, which ends a line, has been added to `file`.
    pub fn appended(&mut self, file: &Location, text: &str, stamp: Metadata) {
        let path = file.full_path();
        if let Some(known) = self.0.iter_mut().find(|known| known.path == path && known.can_grow)
            && stamp.length == known.stamp.length + text.len() as u64
        {
            known.stamp = stamp;
            known.lines.extend(split(text));
        }
    }

    /// A rewrite can leave a file's size and time as they were.
    pub fn forget(&mut self, changed: &Location) {
        let path = changed.full_path();
        self.0.retain(|known| !known.path.starts_with(&path));
    }
}
