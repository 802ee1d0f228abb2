//! What keys do to the text in a text box.

use std::ops::Range;
use std::rc::Rc;

use unicode_segmentation::UnicodeSegmentation;

use super::keyboard::Modifiers;
use super::{Key, TextBox};

/// What became of a key that was pressed in a text box.
pub(super) enum EditOutcome {
    /// It means nothing here, so the window gets it.
    Ignored,
    Used,
    Copy(Rc<str>),
}

impl TextBox {
    pub(super) fn press(&mut self, key: Key, held: Modifiers) -> EditOutcome {
        let (shift, control) = (held.shift(), held.control());
        if let Some(offset) = self.destination(key, held) {
            self.move_caret(offset, shift);
            return EditOutcome::Used;
        }
        match key {
            Key::Back | Key::Delete => {
                if self.selection().is_empty() {
                    self.caret = self.step(key == Key::Delete, control);
                }
                self.type_text("");
            }
            Key::Return if self.is_multi_line => self.type_text("\n"),
            Key::A if control => (self.anchor, self.caret) = (0, self.text.content().len()),
            Key::C | Key::X if control && !self.selection().is_empty() => {
                let selected = self.text.content()[self.selection()].into();
                if key == Key::X {
                    self.type_text("");
                }
                return EditOutcome::Copy(selected);
            }
            // A space and pasted text arrive as inputs of their own.
            Key::Space => {}
            Key::C | Key::X | Key::V | Key::Y | Key::Z if control => {}
            _ => return EditOutcome::Ignored,
        }
        EditOutcome::Used
    }

    /// Replaces the selection. A one-line box takes only the first line.
    pub(super) fn type_text(&mut self, typed: &str) {
        let lines: Vec<_> = typed.split('\n').map(|line| line.replace('\r', "")).collect();
        let typed = lines[..if self.is_multi_line { lines.len() } else { 1 }].join("\r\n");
        let (Range { start, end }, content) = (self.selection(), self.text.content());
        self.text = Rc::new(self.text.with_content([&content[..start], &typed, &content[end..]].concat()));
        self.move_caret(start + typed.len(), false);
    }

    /// Selects the word that the caret is in.
    pub(super) fn select_word(&mut self) {
        let (before, after) = self.text.content().split_at(self.caret);
        let is_letter = |grapheme: &&str| grapheme.starts_with(char::is_alphanumeric);
        self.anchor = self.caret - before.graphemes(true).rev().take_while(is_letter).map(str::len).sum::<usize>();
        self.caret += after.graphemes(true).take_while(is_letter).map(str::len).sum::<usize>();
    }

    /// Where a key sends the caret, if it is a key that does.
    fn destination(&self, key: Key, held: Modifiers) -> Option<usize> {
        let line = self.text.line_of(self.caret);
        let above_or_below = |line| self.text.offset_near(line, self.text.x_of(self.caret));
        let leaves_selection = !held.shift() && !self.selection().is_empty();
        Some(match key {
            Key::Left if leaves_selection => self.selection().start,
            Key::Right if leaves_selection => self.selection().end,
            Key::Left | Key::Right => self.step(key == Key::Right, held.control()),
            Key::Home if held.control() => 0,
            Key::End if held.control() => self.text.content().len(),
            Key::Home => self.text.lines()[line].start,
            Key::End => self.text.lines()[line].end,
            Key::Up => above_or_below(line.saturating_sub(1)),
            Key::Down => above_or_below(line + 1),
            Key::PageUp => above_or_below(line.saturating_sub(self.lines_in_view())),
            Key::Next => above_or_below(line.saturating_add(self.lines_in_view())),
            _ => return None,
        })
    }

    /// The offset one grapheme or word away from the caret.
    fn step(&self, forward: bool, by_word: bool) -> usize {
        let (before, after) = self.text.content().split_at(self.caret);
        let in_word = |character: char| !character.is_whitespace();
        let end = before.len() + after.len();
        match (forward, by_word) {
            (true, true) => end - after.trim_start_matches(in_word).trim_start().len(),
            (false, true) => before.trim_end().trim_end_matches(in_word).len(),
            (true, false) => self.caret + after.graphemes(true).next().map_or(0, str::len),
            (false, false) => self.caret - before.graphemes(true).next_back().map_or(0, str::len),
        }
    }
}
