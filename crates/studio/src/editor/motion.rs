//! Moving the caret, which never stops between a letter and its marks.

use std::ops::Range;

use ide::is_in_word;
use unicode_segmentation::UnicodeSegmentation;

use super::TextBuffer;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Motion {
    Left,
    Right,
    WordLeft,
    WordRight,
    /// Down by this many lines.
    Lines(isize),
    /// To the line's first word, or from there to its very start.
    LineStart,
    LineEnd,
    Start,
    End,
}

impl TextBuffer {
    pub fn go(&mut self, motion: Motion, is_selecting: bool) {
        let selection = self.selection();
        let collapses = !is_selecting && !selection.is_empty();
        let column = self.column();
        let target = match motion {
            Motion::Left if collapses => selection.start,
            Motion::Right if collapses => selection.end,
            _ => self.target(motion),
        };
        self.place_caret(target, is_selecting);
        self.wanted_column = matches!(motion, Motion::Lines(_)).then_some(column);
    }

    /// Puts the caret before the first word of `line`.
    pub fn go_to_line(&mut self, line: usize) {
        self.place_caret(self.indentation(line).end, false);
    }

    pub fn word_at(&self, offset: usize) -> Range<usize> {
        let (before, after) = self.text().split_at(offset);
        offset - word_length(before.graphemes(true).rev())..offset + word_length(after.graphemes(true))
    }

    fn offset_at(&self, line: usize, column: usize) -> usize {
        let range = self.line_range(line);
        self.line(line).grapheme_indices(true).nth(column).map_or(range.end, |(offset, _)| range.start + offset)
    }

    pub(super) fn indentation(&self, line: usize) -> Range<usize> {
        let range = self.line_range(line);
        range.start..range.end - self.line(line).trim_start().len()
    }

    pub(super) fn target(&self, motion: Motion) -> usize {
        let (text, caret, line) = (self.text(), self.caret(), self.caret_line());
        match motion {
            Motion::Left => caret - text[..caret].graphemes(true).next_back().map_or(0, str::len),
            Motion::Right => caret + text[caret..].graphemes(true).next().map_or(0, str::len),
            Motion::WordLeft => {
                let before = text[..caret].trim_end_matches([' ', '\t']);
                self.word_at(before.len()).start.min(self.target(Motion::Left))
            }
            Motion::WordRight => {
                let after = text[caret..].trim_start_matches([' ', '\t']);
                self.word_at(text.len() - after.len()).end.max(self.target(Motion::Right))
            }
            Motion::Lines(count) => {
                line.checked_add_signed(count).map_or(0, |line| self.offset_at(line, self.column()))
            }
            Motion::LineStart if caret == self.indentation(line).end => self.line_range(line).start,
            Motion::LineStart => self.indentation(line).end,
            Motion::LineEnd => self.line_range(line).end,
            Motion::Start => 0,
            Motion::End => text.len(),
        }
    }

    fn column(&self) -> usize {
        self.wanted_column.unwrap_or_else(|| self.before_caret().graphemes(true).count())
    }
}

fn word_length<'a>(graphemes: impl Iterator<Item = &'a str>) -> usize {
    graphemes.take_while(|grapheme| grapheme.starts_with(is_in_word)).map(str::len).sum()
}
