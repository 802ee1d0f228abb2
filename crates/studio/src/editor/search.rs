//! Find and replace. Like the language, it ignores letter case.

use std::ops::Range;

use super::TextBuffer;

#[derive(Debug, Default)]
pub struct Search {
    pub wanted: String,
    pub replacement: String,
}

impl Search {
    pub fn matches(&self, text: &str) -> Vec<Range<usize>> {
        if self.wanted.is_empty() {
            return Vec::new();
        }
        let wanted = fold_case(&self.wanted);
        fold_case(text).match_indices(&wanted).map(|(start, _)| start..start + wanted.len()).collect()
    }

    /// Selects the first match that starts at `offset` or later, going round at the end.
    pub fn find_from(&self, buffer: &mut TextBuffer, offset: usize) {
        let matches = self.matches(buffer.text());
        if let Some(found) = matches.iter().find(|found| found.start >= offset).or(matches.first()) {
            buffer.select(found.clone());
        }
    }

    pub fn find_next(&self, buffer: &mut TextBuffer) {
        self.find_from(buffer, buffer.selection().end);
    }

    pub fn find_previous(&self, buffer: &mut TextBuffer) {
        let matches = self.matches(buffer.text());
        if let Some(found) = matches.iter().rfind(|found| found.start < buffer.selection().start).or(matches.last()) {
            buffer.select(found.clone());
        }
    }

    /// Replaces the selection if it is a match, and selects the next one.
    pub fn replace(&self, buffer: &mut TextBuffer) {
        if self.matches(buffer.text()).contains(&buffer.selection()) {
            buffer.insert(&self.replacement);
        }
        self.find_next(buffer);
    }

    pub fn replace_all(&self, buffer: &mut TextBuffer) {
        let (mut replaced, mut copied) = (String::new(), 0);
        for found in self.matches(buffer.text()) {
            replaced.extend([&buffer.text()[copied..found.start], &self.replacement]);
            copied = found.end;
        }
        buffer.rewrite(&(replaced + &buffer.text()[copied..]));
    }
}

/// Lower case, except where that would move the offsets.
fn fold_case(text: &str) -> String {
    let fold = |letter: char| {
        letter.to_lowercase().next().filter(|lower| lower.len_utf8() == letter.len_utf8()).unwrap_or(letter)
    };
    text.chars().map(fold).collect()
}
