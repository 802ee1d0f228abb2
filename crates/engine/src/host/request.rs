//! What a program can ask of the outside, and the answers. Paths are as the program wrote them.

use std::sync::Arc;

use syntax::Message;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Request<'a> {
    File(FileRequest<'a>),
    /// The [`Answer::Bytes`] of a picture, by path or web address.
    Picture(&'a str),
    /// Gets a sound ready to play, by path or web address, and gives its [`Answer::Milliseconds`].
    Sound(&'a str),
    /// The [`Answer::Text`] at a web address.
    WebPage(&'a str),
    /// Saves what is at a web address in a temporary file, and gives its path.
    Download(&'a str),
    /// A word's meaning, or an empty text, from the teacher's word list of this name if there is one.
    Definition {
        list: &'a str,
        word: &'a str,
    },
    /// An [`Answer::List`] of these in the user's language, for a dialog that the program draws.
    Words(&'a [Message]),
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum FileRequest<'a> {
    Read(&'a str),
    /// Lines count from 1.
    ReadLine(&'a str, usize),
    Write(&'a str, &'a str),
    WriteBytes(&'a str, &'a [u8]),
    AppendLine(&'a str, &'a str),
    /// `line` has had any fraction cut off. One that had a fraction can only add a last line.
    PutLine {
        path: &'a str,
        line: usize,
        is_whole: bool,
        text: &'a str,
        replace: bool,
    },
    Copy {
        from: &'a str,
        to: &'a str,
    },
    Delete(&'a str),
    CreateFolder(&'a str),
    DeleteFolder(&'a str),
    ListFiles(&'a str),
    ListFolders(&'a str),
    /// The names in a folder, for a dialog: first its folders, which end in `/`. One that may not be used is missing.
    Browse(&'a str),
    CreateTemporary,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum Answer {
    Done,
    Text(String),
    List(Vec<String>),
    Bytes(Arc<[u8]>),
    Milliseconds(u64),
    /// There is no such file.
    Missing,
    /// It did not work, or is not allowed, for this reason. The host has given any notice.
    Failed(String),
    /// It would take the program's files past this many megabytes, so the program stops.
    DiskLimit(u32),
    /// It is on its way over the network: ask again.
    Pending,
}
