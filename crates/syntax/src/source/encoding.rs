//! From a file's bytes to text, and back.
//!
//! Unicode says what it is. For anything else chardetng guesses, and a guess can be wrong, so
//! [`Encoding::write`] refuses whatever could destroy bytes that were not understood.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::LineEnding;
use super::kind::{self, MAX_SOURCE_BYTES, NotText};
use crate::{Message, message};

pub type Charset = &'static encoding_rs::Encoding;

/// The guess is made from this much, counted from the first byte that is not ASCII.
const SAMPLE_BYTES: usize = 4096;
/// The detector takes a country as its hint. Without one it reads `£5` as `Ł5`.
const WESTERN_COUNTRY: &[u8] = b"de";

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Decoded {
    /// With its line ends as they are in the file, and no byte order mark.
    pub text: String,
    pub encoding: Encoding,
    pub line_ending: LineEnding,
}

/// How a file's text was stored, and how sure that is.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Encoding {
    charset: Charset,
    has_mark: bool,
    fidelity: Fidelity,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Fidelity {
    Certain,
    /// The text gives the same bytes again, but may show the wrong letters.
    Guessed,
    /// Some bytes are missing from the text.
    Lossy,
}

/// Reads a program's file.
pub fn decode(bytes: &[u8]) -> Result<Decoded, NotText> {
    if let Some(kind) = kind::by_signature(bytes) {
        return Err(kind);
    }
    if bytes.len() > MAX_SOURCE_BYTES {
        return Err(NotText::TooBig);
    }
    let decoded = Decoded::new(bytes);
    if !decoded.encoding.is_unicode() && decoded.text.trim_end_matches('\0').contains('\0') {
        return Err(NotText::Binary);
    }
    Ok(decoded)
}

/// Reads any file as text, for a reader that will not write it back.
pub fn decode_text(bytes: &[u8]) -> String {
    Decoded::new(bytes).text
}

impl Decoded {
    /// Reads any file as text, whatever its kind and size.
    pub fn new(bytes: &[u8]) -> Self {
        Self::with_declaration(bytes, || None)
    }

    /// `declared` is what a file that is not Unicode says of itself, as a web page can.
    pub fn with_declaration(bytes: &[u8], declared: impl FnOnce() -> Option<Charset>) -> Self {
        let mark = encoding_rs::Encoding::for_bom(bytes);
        let stated = mark.map(|(charset, _)| charset).or_else(|| unmarked_unicode(bytes)).or_else(declared);
        let (charset, fidelity) = stated.map_or_else(|| guess(bytes), |charset| (charset, Fidelity::Certain));
        let (text, has_errors) = charset.decode_with_bom_removal(bytes);
        let mut encoding = Encoding { charset, has_mark: mark.is_some(), fidelity };
        // Some old encodings have two ways to write a character, and write only one.
        if has_errors || (!encoding.is_unicode() && encoding.bytes_of(&text) != bytes) {
            encoding.fidelity = Fidelity::Lossy;
        }
        Self { line_ending: LineEnding::of(&text), text: text.into_owned(), encoding }
    }
}

/// UTF-16 that starts with two Latin characters is its own mark, as it is in XML.
fn unmarked_unicode(bytes: &[u8]) -> Option<Charset> {
    match bytes {
        [1..=255, 0, 1..=255, 0, ..] => Some(UTF_16LE),
        [0, 1..=255, 0, 1..=255, ..] => Some(UTF_16BE),
        _ => str::from_utf8(bytes).is_ok().then_some(UTF_8),
    }
}

fn guess(bytes: &[u8]) -> (Charset, Fidelity) {
    let end = bytes.len().min(encoding_rs::Encoding::ascii_valid_up_to(bytes) + SAMPLE_BYTES);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..end], end == bytes.len());
    match [Some(WESTERN_COUNTRY), None].map(|country| detector.guess(country, Utf8Detection::Deny)) {
        [charset, _] if charset.is_single_byte() && is_damaged_utf8(bytes) => (UTF_8, Fidelity::Lossy),
        guesses if guesses == [WINDOWS_1252; 2] => (WINDOWS_1252, Fidelity::Certain),
        [charset, _] => (charset, Fidelity::Guessed),
    }
}

/// The detector rules UTF-8 out at the first stray byte, though Small Basic itself reads past one.
fn is_damaged_utf8(bytes: &[u8]) -> bool {
    let text = String::from_utf8_lossy(bytes);
    text.matches(|letter: char| !letter.is_ascii()).count() > 2 * text.matches(char::REPLACEMENT_CHARACTER).count()
}

impl Default for Encoding {
    fn default() -> Self {
        Self { charset: UTF_8, has_mark: false, fidelity: Fidelity::Certain }
    }
}

impl Encoding {
    /// Whether the text holds every byte of the file.
    pub fn is_exact(self) -> bool {
        self.fidelity != Fidelity::Lossy
    }

    /// What the user should know, if the text may not be what was written.
    pub fn warning(self) -> Option<Message> {
        let encoding = self.charset.name();
        match self.fidelity {
            Fidelity::Certain => None,
            Fidelity::Guessed => Some(message!("encoding-guessed", encoding)),
            Fidelity::Lossy => Some(message!("encoding-damaged", encoding)),
        }
    }

    /// The bytes that replace the file with `text`, or why that would lose something.
    ///
    /// They are in the same encoding. Only text that was read for certain may move to UTF-8, when it has to.
    pub fn write(self, text: &str) -> Result<Vec<u8>, Message> {
        let (bytes, encoding) = (self.bytes_of(text), self.charset.name());
        match self.fidelity {
            Fidelity::Lossy => Err(message!("encoding-would-lose-bytes", encoding)),
            _ if self.charset == UTF_8 || decode_text(&bytes) == text => Ok(bytes),
            Fidelity::Certain => Ok(Self { has_mark: true, ..Self::default() }.bytes_of(text)),
            Fidelity::Guessed => Err(message!("encoding-cannot-hold", encoding)),
        }
    }

    fn is_unicode(self) -> bool {
        [UTF_8, UTF_16LE, UTF_16BE].contains(&self.charset)
    }

    fn bytes_of(self, text: &str) -> Vec<u8> {
        let marked = [if self.has_mark { "\u{FEFF}" } else { "" }, text].concat();
        // encoding_rs reads UTF-16 but does not write it.
        match self.charset {
            charset if charset == UTF_16LE => marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            charset if charset == UTF_16BE => marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            charset => charset.encode(&marked).0.into_owned(),
        }
    }
}
