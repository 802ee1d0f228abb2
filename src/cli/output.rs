//! Standard output, and saving what a command made.

use std::io::{self, Write};
use std::path::Path;

use desktop::Disk;
use desktop::stdout::printable;
use messages::Catalogue;
use session::files::{FileSystem, cause};
use syntax::source::safe;
use syntax::{Message, message};

/// A reader that has seen enough and gone is no failure.
pub fn print(text: impl AsRef<[u8]>) -> Result<(), Message> {
    io::stdout().write_all(&printable(text.as_ref())).and_then(|()| io::stdout().flush()).or_else(unless_closed)
}

pub fn print_line(catalogue: &Catalogue, message: &Message) -> Result<(), Message> {
    print(safe(&catalogue.word(message)) + "\n")
}

pub fn eprint_line(catalogue: &Catalogue, message: &Message) {
    desktop::stderr::eprint(&safe(&catalogue.word(message)));
}

pub fn unless_closed(error: io::Error) -> Result<(), Message> {
    match error.kind() {
        io::ErrorKind::BrokenPipe => Ok(()),
        _ => Err(message!("output-failed", cause = cause(&error))),
    }
}

pub fn save(path: &Path, bytes: impl AsRef<[u8]>) -> Result<(), Message> {
    Disk.save(path, bytes.as_ref()).map_err(|error| message!("file-not-saved", path, cause = cause(&error)))
}
