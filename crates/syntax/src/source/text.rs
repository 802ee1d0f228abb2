//! A named text, and the lines and columns in it.

use std::sync::Arc;

use super::Span;

/// Characters are counted ahead in blocks of this many bytes, so that a huge line costs no more.
const BLOCK: usize = 1024;

/// A file's name and text. Cloning it copies neither.
#[derive(Debug, Clone)]
pub struct Source(Arc<SourceData>);

/// A place as people count it: from 1, and in characters.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Position {
    pub line: usize,
    pub column: usize,
}

#[derive(Debug)]
struct SourceData {
    name: String,
    text: String,
    /// Each line without its line end. Never empty.
    lines: Vec<Span>,
    /// How many characters start before each block.
    characters_before: Vec<usize>,
}

impl Source {
    pub fn new(name: &str, text: &str) -> Self {
        let mut characters_before = vec![0];
        for block in text.as_bytes().chunks(BLOCK) {
            characters_before.push(characters_before[characters_before.len() - 1] + count_characters(block));
        }
        Self(Arc::new(SourceData {
            name: name.to_owned(),
            text: text.to_owned(),
            lines: lines(text).collect(),
            characters_before,
        }))
    }

    pub fn name(&self) -> &str {
        &self.0.name
    }

    pub fn text(&self) -> &str {
        &self.0.text
    }

    pub fn position(&self, offset: u32) -> Position {
        let line = self.line_number(offset);
        let column = self.characters_before(offset) - self.characters_before(self.line_span(line).start) + 1;
        Position { line, column }
    }

    /// The line, counted from 1, that holds `offset`.
    pub fn line_number(&self, offset: u32) -> usize {
        self.0.lines.partition_point(|line| line.start <= offset)
    }

    /// Line `number`, counted from 1, without its line end. Past the last line, the text's end.
    pub fn line_span(&self, number: usize) -> Span {
        let end = self.text().len();
        let line = self.0.lines.get(number.saturating_sub(1));
        line.copied().unwrap_or_else(|| (end..end).into())
    }

    fn characters_before(&self, offset: u32) -> usize {
        let offset = self.text().len().min(offset as usize);
        let block = offset / BLOCK;
        self.0.characters_before[block] + count_characters(&self.text().as_bytes()[block * BLOCK..offset])
    }
}

fn count_characters(utf8: &[u8]) -> usize {
    let continues_character = |byte: u8| byte & 0xC0 == 0x80;
    utf8.iter().filter(|byte| !continues_character(**byte)).count()
}

/// Each line of `text` without its CR LF, CR or LF. What follows the last line end is a line
/// too, even if it is empty.
pub fn lines(text: &str) -> impl Iterator<Item = Span> {
    let mut next_start = Some(0);
    std::iter::from_fn(move || {
        let start = next_start?;
        let rest = &text.as_bytes()[start..];
        let length = rest.iter().position(|byte| matches!(byte, b'\r' | b'\n'));
        next_start = length.map(|length| {
            let line_end = if rest[length..].starts_with(b"\r\n") { 2 } else { 1 };
            start + length + line_end
        });
        Some((start..start + length.unwrap_or(rest.len())).into())
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_kind_of_line_end_ends_one_line() {
        let text = "a\r\nb\rc\n\nd\n";
        let found: Vec<_> = lines(text).map(|line| line.of(text)).collect();
        assert_eq!(found, ["a", "b", "c", "", "d", ""]);
    }

    #[test]
    fn columns_count_characters() {
        let source = Source::new("a.sb", "x\r\ngröße = 1");
        assert_eq!(source.position(0), Position { line: 1, column: 1 });
        assert_eq!(source.position(11), Position { line: 2, column: 7 });
        let long = Source::new("a.sb", &"€".repeat(1000));
        assert_eq!(long.position(2997).column, 1000);
    }
}
