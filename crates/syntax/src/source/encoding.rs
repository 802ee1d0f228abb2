//! From a file's bytes to text, and back to the same encoding and line ends.

use encoding_rs::{UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::kind::{self, MAX_SOURCE_BYTES, NotText};
use super::text::lines;

/// How many bytes are looked at to recognise UTF-16 that has no byte order mark.
const SAMPLE_BYTES: usize = 4096;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Decoded {
    /// With its line ends as they are in the file, and no byte order mark.
    pub text: String,
    pub encoding: Encoding,
    /// That of the first line.
    pub line_ending: LineEnding,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Encoding {
    #[default]
    Utf8,
    Utf8WithMark,
    Utf16 {
        big_endian: bool,
        has_mark: bool,
    },
    Windows1252,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum LineEnding {
    #[default]
    Lf,
    CrLf,
    Cr,
}

/// Reads a program's file.
pub fn decode(bytes: &[u8]) -> Result<Decoded, NotText> {
    if let Some(kind) = kind::by_signature(bytes) {
        return Err(kind);
    }
    if bytes.len() > MAX_SOURCE_BYTES {
        return Err(NotText::TooBig);
    }
    let encoding = Encoding::of(bytes);
    let text = encoding.read(bytes);
    if kind::looks_binary(&text) {
        return Err(NotText::Binary);
    }
    let line_ending = LineEnding::of(&text);
    Ok(Decoded { text, encoding, line_ending })
}

/// Reads any file as text, whatever its kind and size.
pub fn decode_text(bytes: &[u8]) -> String {
    Encoding::of(bytes).read(bytes)
}

/// The bytes to save. Text that Windows-1252 cannot hold is saved as UTF-8, so nothing is lost.
pub fn encode(text: &str, encoding: Encoding, line_ending: LineEnding) -> Vec<u8> {
    encoding.write(&line_ending.apply(text))
}

impl Encoding {
    /// The bytes of `text`, with its line ends left as they are.
    pub fn write(self, text: &str) -> Vec<u8> {
        match self {
            Self::Utf8 => text.into(),
            Self::Utf8WithMark => ["\u{FEFF}", text].concat().into(),
            Self::Utf16 { big_endian, has_mark } => {
                let units = has_mark.then_some(0xFEFF).into_iter().chain(text.encode_utf16());
                units.flat_map(if big_endian { u16::to_be_bytes } else { u16::to_le_bytes }).collect()
            }
            Self::Windows1252 => {
                let (bytes, _, _) = WINDOWS_1252.encode(text);
                if decode_text(&bytes) == text { bytes.into() } else { Self::Utf8WithMark.write(text) }
            }
        }
    }

    fn of(bytes: &[u8]) -> Self {
        match bytes {
            [0xEF, 0xBB, 0xBF, ..] => Self::Utf8WithMark,
            [0xFF, 0xFE, ..] => Self::Utf16 { big_endian: false, has_mark: true },
            [0xFE, 0xFF, ..] => Self::Utf16 { big_endian: true, has_mark: true },
            _ => match unmarked_utf16(bytes) {
                Some(encoding) => encoding,
                None if is_mostly_utf8(bytes) => Self::Utf8,
                None => Self::Windows1252,
            },
        }
    }

    fn read(self, bytes: &[u8]) -> String {
        let encoding = match self {
            Self::Utf8 | Self::Utf8WithMark => encoding_rs::UTF_8,
            Self::Utf16 { big_endian: true, .. } => UTF_16BE,
            Self::Utf16 { big_endian: false, .. } => UTF_16LE,
            Self::Windows1252 => WINDOWS_1252,
        };
        encoding.decode_with_bom_removal(bytes).0.into_owned()
    }
}

impl LineEnding {
    fn of(text: &str) -> Self {
        match text.find(['\r', '\n']).map(|offset| &text.as_bytes()[offset..]) {
            Some([b'\r', b'\n', ..]) => Self::CrLf,
            Some([b'\r', ..]) => Self::Cr,
            _ => Self::Lf,
        }
    }

    /// `text` with every line end changed to this one.
    pub fn apply(self, text: &str) -> String {
        let ending = match self {
            Self::Lf => "\n",
            Self::CrLf => "\r\n",
            Self::Cr => "\r",
        };
        lines(text).map(|line| line.of(text)).collect::<Vec<_>>().join(ending)
    }
}

/// In UTF-16 each ASCII character has a zero byte, always on the same side.
fn unmarked_utf16(bytes: &[u8]) -> Option<Encoding> {
    let (pairs, _) = bytes[..bytes.len().min(SAMPLE_BYTES)].as_chunks::<2>();
    let zeros_on = |side: usize| pairs.iter().filter(|pair| pair[side] == 0 && pair[1 - side] != 0).count();
    let (first, second) = (zeros_on(0), zeros_on(1));
    let (most, least) = (first.max(second), first.min(second));
    (most >= 2 && most * 3 > pairs.len() && least * 10 <= most)
        .then_some(Encoding::Utf16 { big_endian: first > second, has_mark: false })
}

/// A UTF-8 file with a few damaged bytes is still UTF-8.
fn is_mostly_utf8(bytes: &[u8]) -> bool {
    if std::str::from_utf8(bytes).is_ok() {
        return true;
    }
    let (mut sound, mut damaged) = (0, 0);
    for chunk in bytes.utf8_chunks() {
        sound += chunk.valid().chars().filter(|character| !character.is_ascii()).count();
        damaged += usize::from(!chunk.invalid().is_empty());
    }
    sound > damaged
}

#[cfg(test)]
mod tests {
    use super::*;

    const PROGRAM: &str = "größe = \"5 €\"\nTextWindow.WriteLine(größe)\n";

    #[test]
    fn every_way_of_saving_reads_back_and_is_remembered() {
        let wide = [(false, false), (false, true), (true, false), (true, true)]
            .map(|(big_endian, has_mark)| Encoding::Utf16 { big_endian, has_mark });
        for encoding in [Encoding::Utf8, Encoding::Utf8WithMark, Encoding::Windows1252].into_iter().chain(wide) {
            for line_ending in [LineEnding::Lf, LineEnding::CrLf, LineEnding::Cr] {
                let text = line_ending.apply(PROGRAM);
                let bytes = encode(PROGRAM, encoding, line_ending);
                assert_eq!(decode_text(&bytes), text);
                assert_eq!(decode(&bytes), Ok(Decoded { text, encoding, line_ending }));
            }
        }
    }

    #[test]
    fn windows_1252_has_curly_quotes() {
        assert_eq!(decode_text(b"\x93caf\xE9\x94"), "“café”");
    }

    #[test]
    fn saving_loses_no_character() {
        for text in ["x = \"日本\"", "x = \"Ã©\""] {
            assert_eq!(decode_text(&Encoding::Windows1252.write(text)), text);
        }
    }

    #[test]
    fn one_damaged_byte_does_not_garble_the_rest() {
        assert_eq!(decode_text(b"\xC3\xA4\xC3\xB6\xFF"), "äö\u{FFFD}");
    }

    #[test]
    fn other_kinds_of_file_are_named() {
        let files: [(&[u8], NotText); 8] = [
            (b"PK\x03\x04\x14\0word/document.xml", NotText::Word),
            (b"\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1", NotText::Word),
            (b"PK\x03\x04\x14\0game.sb", NotText::Zip),
            (b"{\\rtf1\\ansi x = 1}", NotText::RichText),
            (b"%PDF-1.7\n", NotText::Pdf),
            (b"MZ\x90\0\x03\0", NotText::Executable),
            (b"\x89PNG\r\n\x1A\n", NotText::Picture),
            (b"\x01\x02\x83\x04\x05\x06", NotText::Binary),
        ];
        for (bytes, kind) in files {
            assert_eq!(decode(bytes), Err(kind));
        }
        assert_eq!(decode(&vec![b' '; MAX_SOURCE_BYTES + 1]), Err(NotText::TooBig));
    }

    #[test]
    fn programs_that_only_resemble_other_files_are_read() {
        for text in ["MZ = 1\n", "BMI = 20\n", "x = 1\0\x01\x02\x03\x04\x05\ny = x\n", "x = 1\n\0\0\0\0\0\0\0\0", ""] {
            assert_eq!(decode(text.as_bytes()).map(|decoded| decoded.text).as_deref(), Ok(text));
        }
    }
}
