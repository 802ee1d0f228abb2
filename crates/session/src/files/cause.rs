//! Why a file could not be used, as a message that can travel inside an [`io::Error`].

use std::fmt;
use std::io::{self, ErrorKind};

use syntax::{Message, message};

#[derive(Debug)]
struct WordedCause(Message);

impl std::error::Error for WordedCause {}

/// For a panic or a log. A user is shown [`cause`].
impl fmt::Display for WordedCause {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(self.0.id)
    }
}

/// An error whose [`cause`] is `message`.
pub fn failure(kind: ErrorKind, message: Message) -> io::Error {
    io::Error::new(kind, WordedCause(message))
}

/// A few words with no full stop, such as "the file is read-only". Rare ones are the system's own.
pub fn cause(error: &io::Error) -> Message {
    match (error.get_ref(), error.kind()) {
        (Some(inner), _) if let Some(WordedCause(message)) = inner.downcast_ref() => message.clone(),
        (None, ErrorKind::NotFound) => message!("cause-not-found"),
        (None, ErrorKind::PermissionDenied) => message!("cause-permission-denied"),
        (None, ErrorKind::AlreadyExists) => message!("cause-name-taken"),
        (None, ErrorKind::IsADirectory) => message!("cause-is-folder"),
        (None, ErrorKind::NotADirectory) => message!("cause-not-folder"),
        (None, ErrorKind::StorageFull | ErrorKind::QuotaExceeded) => message!("cause-disk-full"),
        _ => Message::verbatim(error.to_string()),
    }
}
