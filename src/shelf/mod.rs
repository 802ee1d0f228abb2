//! The examples and lessons that are built into the binary.

mod example;
#[cfg(feature = "studio")]
mod lesson;
#[cfg(feature = "studio")]
pub mod prose;
#[cfg(feature = "studio")]
mod trial;

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

pub use example::{EXAMPLES, Example};
#[cfg(feature = "studio")]
pub use lesson::{BadLesson, Lesson};
#[cfg(feature = "studio")]
pub use trial::Verdict;

/// Writes a file, and the folders that it needs, unless there is one of that name already.
pub fn write_if_missing(path: &Path, bytes: &[u8]) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    match File::create_new(path) {
        Err(error) if error.kind() == io::ErrorKind::AlreadyExists => Ok(()),
        file => file?.write_all(bytes),
    }
}
