//! Recognises files that are not programs, so that the message can say what they are.

use crate::{Message, message};

/// The largest program, far above any real one.
pub const MAX_SOURCE_BYTES: usize = 8 << 20;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum NotText {
    Word,
    OpenDocument,
    RichText,
    Pdf,
    Executable,
    Picture,
    Sound,
    Zip,
    Binary,
    TooBig,
}

impl From<NotText> for Message {
    fn from(kind: NotText) -> Self {
        match kind {
            NotText::Word => message!("not-text-word"),
            NotText::OpenDocument => message!("not-text-open-document"),
            NotText::RichText => message!("not-text-rich-text"),
            NotText::Pdf => message!("not-text-pdf"),
            NotText::Executable => message!("not-text-executable"),
            NotText::Picture => message!("not-text-picture"),
            NotText::Sound => message!("not-text-sound"),
            NotText::Zip => message!("not-text-zip"),
            NotText::Binary => message!("not-text-binary"),
            NotText::TooBig => message!("not-text-too-big", megabytes = MAX_SOURCE_BYTES >> 20),
        }
    }
}

/// What a file's first bytes say that it is.
pub(super) fn by_signature(bytes: &[u8]) -> Option<NotText> {
    let holds = |part: &[u8]| bytes.windows(part.len()).any(|window| window == part);
    // A program may start with a variable called MZ or BM, but has no control characters there.
    let is_binary = bytes.iter().take(64).any(|byte| matches!(byte, 0..=8 | 0x0E..=0x19 | 0x1B..=0x1F));
    Some(match bytes {
        [b'P', b'K', 3 | 5, 4 | 6, ..] if holds(b"word/") => NotText::Word,
        [b'P', b'K', 3, 4, ..] if holds(b"opendocument.text") => NotText::OpenDocument,
        [b'P', b'K', 3 | 5, 4 | 6, ..] => NotText::Zip,
        [0xD0, 0xCF, 0x11, 0xE0, ..] => NotText::Word,
        [b'{', b'\\', b'r', b't', b'f', ..] => NotText::RichText,
        [b'%', b'P', b'D', b'F', ..] => NotText::Pdf,
        [b'M', b'Z', ..] if is_binary => NotText::Executable,
        [0x7F, b'E', b'L', b'F', ..] | [0xCF, 0xFA, 0xED, 0xFE, ..] => NotText::Executable,
        [0x89, b'P', b'N', b'G', ..] | [0xFF, 0xD8, 0xFF, ..] => NotText::Picture,
        [b'G', b'I', b'F', b'8', ..] | [b'B', b'M', ..] if is_binary => NotText::Picture,
        [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'E', b'B', b'P', ..] => NotText::Picture,
        [b'R', b'I', b'F', b'F', ..] | [b'I', b'D', b'3', ..] if is_binary => NotText::Sound,
        _ => return None,
    })
}
