//! Recognises files that are not programs, so that the message can say what they are.

use thiserror::Error;

/// The largest program, far above any real one.
pub const MAX_SOURCE_BYTES: usize = 8 << 20;

const SAVE_AS_TEXT: &str = "Copy the program out of it, and save that as plain text in a .sb file.";

#[derive(Debug, Clone, Copy, PartialEq, Eq, Error)]
pub enum NotText {
    #[error("This is a Word document, not a plain text file. {SAVE_AS_TEXT}")]
    Word,
    #[error("This is a word processor's document, not a plain text file. {SAVE_AS_TEXT}")]
    OpenDocument,
    #[error("This is a Rich Text (RTF) document, not a plain text file. {SAVE_AS_TEXT}")]
    RichText,
    #[error("This is a PDF document, not a plain text file. {SAVE_AS_TEXT}")]
    Pdf,
    #[error("This is a compiled program (an .exe file). Look for the .sb file that it was made from.")]
    Executable,
    #[error("This is a picture, not a Small Basic program.")]
    Picture,
    #[error("This is a sound, not a Small Basic program.")]
    Sound,
    #[error("This is a zip file. Unpack it first, and look for a .sb file inside.")]
    Zip,
    #[error("This is not a text file, so it can't be a Small Basic program.")]
    Binary,
    #[error("This file is too big. The size limit for a program is {} MB.", MAX_SOURCE_BYTES >> 20)]
    TooBig,
}

/// What a file's first bytes say that it is.
pub(super) fn by_signature(bytes: &[u8]) -> Option<NotText> {
    let holds = |part: &[u8]| bytes.windows(part.len()).any(|window| window == part);
    // A program may start with a variable called MZ or BM, but has no control characters there.
    let is_binary = bytes.iter().take(64).any(|byte| is_control((*byte).into()));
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

/// Whether decoded text has far more control characters than anyone types.
///
/// Those in a comment or after a NUL do not count, because a program may hold anything there.
pub(super) fn looks_binary(text: &str) -> bool {
    let code = text.split(['\r', '\n']).filter_map(|line| line.split(['\0', '\'', '"']).next());
    let (mut controls, mut total) = (0, 0);
    for character in code.flat_map(str::chars).take(4096) {
        total += 1;
        controls += usize::from(is_control(character.into()));
    }
    controls >= 4 && controls * 25 > total
}

fn is_control(code: u32) -> bool {
    matches!(code, 0..=8 | 0x0E..=0x19 | 0x1B..=0x1F)
}
