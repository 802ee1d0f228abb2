//! The examples and lessons that are built into the binary.

mod example;
mod grader;
mod lesson;
pub mod prose;

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

pub use example::{EXAMPLES, Example};
pub use grader::Verdict;
pub use lesson::{BadLesson, Lesson};

/// Writes a file, and the folders that it needs, unless there is one of that name already.
pub fn write_if_missing(path: &Path, bytes: &[u8]) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    match File::create_new(path) {
        Err(error) if error.kind() == io::ErrorKind::AlreadyExists => Ok(()),
        file => file?.write_all(bytes),
    }
}
