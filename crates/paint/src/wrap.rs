//! Breaks a paragraph into lines that fit a width.

use std::ops::Range;

use unicode_linebreak::{BreakClass, break_property, linebreaks};
use unicode_segmentation::UnicodeSegmentation;

use super::Face;
use super::line::Typesetter;

/// Takes the words of paragraphs, and keeps their text and the range of each line in it.
pub(super) struct Wrapper<'a> {
    typesetter: Typesetter<'a>,
    width: f64,
    /// How much of the last line is taken.
    used: f64,
    pub content: String,
    pub lines: Vec<Range<usize>>,
}

impl<'a> Wrapper<'a> {
    pub fn new(typesetter: Typesetter<'a>, width: f64) -> Self {
        Self { typesetter, width, used: 0.0, content: String::new(), lines: Vec::new() }
    }

    pub fn add_paragraph(&mut self, paragraph: &str) {
        if !self.lines.is_empty() {
            self.content.push('\n');
        }
        self.start_line();
        if !paragraph.chars().any(|character| character == '\u{200B}' || Face::for_character(character).is_some()) {
            // Unicode's rules would also break after a slash or a question mark, and so change saved frames.
            return paragraph.split_inclusive([' ', '\t', '-']).for_each(|word| self.add_word(word));
        }
        let mut start = 0;
        for (end, _) in linebreaks(paragraph) {
            let phrase = &paragraph[std::mem::replace(&mut start, end)..end];
            if !phrase.chars().any(is_unspaced) || self.fits_a_line(phrase) {
                self.add_word(phrase);
                continue;
            }
            for part in syllables(phrase) {
                if self.fits_a_line(part) {
                    self.add_word(part);
                } else {
                    part.graphemes(true).for_each(|grapheme| self.add_word(grapheme));
                }
            }
        }
    }

    fn fits_a_line(&mut self, word: &str) -> bool {
        self.typesetter.width(word.trim_end()) <= self.width
    }

    /// A word that is wider than a line ends in an ellipsis.
    fn add_word(&mut self, word: &str) {
        let trimmed = word.trim_end();
        let needed = self.typesetter.width(trimmed);
        if self.used > 0.0 && needed > 0.0 && self.used + needed > self.width {
            self.start_line();
        }
        if needed > self.width {
            let room = self.width - self.typesetter.width("…");
            self.content += &word[..self.typesetter.fitting(word, room)];
            self.content.push('…');
            self.content += &word[trimmed.len()..];
        } else {
            self.content += word;
        }
        self.used += if trimmed.len() == word.len() { needed } else { self.typesetter.width(word) };
        if let Some(line) = self.lines.last_mut() {
            line.end = self.content.len();
        }
    }

    fn start_line(&mut self) {
        self.lines.push(self.content.len()..self.content.len());
        self.used = 0.0;
    }
}

/// Thai, Lao, Khmer and Burmese put spaces only between phrases. Finding their words would take a dictionary.
fn is_unspaced(character: char) -> bool {
    break_property(character.into()) == BreakClass::ComplexContext
}

/// Splits before the vowels that begin a Thai or Lao syllable, and after the signs that end one.
fn syllables(mut phrase: &str) -> impl Iterator<Item = &str> {
    let begins = |character| matches!(character, 'เ'..='ไ' | 'ເ'..='ໄ');
    let ends = |character| matches!(character, 'ะ' | 'ำ' | 'ๆ' | '\u{E4C}' | 'ະ' | 'ຳ' | 'ໆ');
    std::iter::from_fn(move || {
        let mut pairs = phrase.chars().zip(phrase.char_indices().skip(1));
        let cut =
            pairs.find(|&(before, (_, after))| begins(after) || ends(before) && matches!(after, 'ก'..='ฮ' | 'ກ'..='ຮ'));
        let (syllable, rest) = phrase.split_at(cut.map_or(phrase.len(), |(_, (offset, _))| offset));
        phrase = rest;
        Some(syllable).filter(|syllable| !syllable.is_empty())
    })
}
