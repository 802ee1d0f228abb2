//! Turns a stream's bytes into text as its lines arrive, in one encoding throughout.

use engine::limits::MAX_TEXT_LENGTH;
use syntax::source::decode_text;

/// The encoding is taken as settled after this many bytes that tell something about it.
const SAMPLE_BYTES: usize = 4096;

#[derive(Default)]
pub struct StreamDecoder {
    /// The first lines that were not plain ASCII. Later ones are read as following them.
    sample: Vec<u8>,
    /// The start of a line.
    held: Vec<u8>,
}

impl StreamDecoder {
    /// The lines that `block` completes, or a line's start if it is too long to hold.
    pub fn push(&mut self, block: &[u8]) -> String {
        let searched = self.held.len().saturating_sub(1);
        self.held.extend_from_slice(block);
        let feed = self.held[searched..].iter().rposition(|&byte| byte == b'\n').map(|place| searched + place);
        // In UTF-16 a line feed may have another byte to come, and its byte may be half of another character.
        let ends = feed.into_iter().flat_map(|feed| [feed + 1, feed + 2]).filter(|&end| end <= self.held.len());
        let lines = ends.map(|end| (end, self.decode(&self.held[..end]))).find(|(_, text)| text.ends_with('\n'));
        let Some((end, text)) = lines else {
            return if self.held.len() > MAX_TEXT_LENGTH { self.finish() } else { String::new() };
        };
        let bytes = self.held.drain(..end);
        let is_plain = self.sample.is_empty() && text.is_ascii() && text.len() == end;
        if !is_plain && self.sample.len() < SAMPLE_BYTES {
            self.sample.extend(bytes);
        }
        text
    }

    /// What is left, with no line end.
    pub fn finish(&mut self) -> String {
        let rest = std::mem::take(&mut self.held);
        self.decode(&rest)
    }

    fn decode(&self, bytes: &[u8]) -> String {
        let earlier = decode_text(&self.sample);
        // A stream that began as UTF-8 stays so, whatever stray bytes follow.
        if !earlier.is_empty() && self.sample.ends_with(earlier.as_bytes()) {
            return String::from_utf8_lossy(bytes).into_owned();
        }
        let all = decode_text(&[&self.sample, bytes].concat());
        all.split_inclusive('\n').skip(earlier.matches('\n').count()).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn decode_in_blocks(bytes: &[u8], size: usize) -> String {
        let mut decoder = StreamDecoder::default();
        bytes.chunks(size).map(|block| decoder.push(block)).collect::<String>() + &decoder.finish()
    }

    #[test]
    fn how_the_bytes_arrive_changes_no_text() {
        let text = "name\r\nZoë Ċ ਅ\n\n日本\nend é";
        let marked = format!("\u{FEFF}{text}");
        let mut streams = vec![
            (b"1\n\xCF\xF0\xE8\xE2\xE5\xF2, \xEC\xE8\xF0!\n\xFF\n\xE4\xE0".to_vec(), "1\nПривет, мир!\nя\nда"),
            (b"M\xFCller\nZo\xEB\n".to_vec(), "Müller\nZoë\n"),
        ];
        for form in [text, &marked] {
            streams.push((form.into(), text));
            streams.push((form.encode_utf16().flat_map(u16::to_le_bytes).collect(), text));
            streams.push((form.encode_utf16().flat_map(u16::to_be_bytes).collect(), text));
        }
        for (bytes, text) in streams {
            (1..=bytes.len()).for_each(|size| assert_eq!(decode_in_blocks(&bytes, size), text, "{size} of {bytes:?}"));
        }
    }

    #[test]
    fn a_line_is_given_as_soon_as_it_is_whole() {
        let mut decoder = StreamDecoder::default();
        assert_eq!(
            [&b"a"[..], b"\xC3", b"\xA9\nb", b"\xFF\xC3\xA9\n"].map(|block| decoder.push(block)),
            ["", "", "aé\n", "b\u{FFFD}é\n"]
        );
    }
}
