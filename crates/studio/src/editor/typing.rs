//! The edits that keys make, with automatic indentation.

use syntax::source::{Fix, LineEnding};
use syntax::{INDENT, TokenKind};

use super::{Motion, TextBuffer};

impl TextBuffer {
    /// Puts `text` in place of the selection, exactly as it is.
    pub fn insert(&mut self, text: &str) {
        self.replace(self.selection(), text);
    }

    /// Like [`Self::insert`], but a word such as `EndIf` lines up with its block as it is finished.
    pub fn type_text(&mut self, text: &str) {
        self.as_one_step(|buffer| {
            buffer.insert(text);
            buffer.line_up_closer();
        });
    }

    pub fn new_line(&mut self) {
        self.as_one_step(|buffer| {
            buffer.insert("\n");
            buffer.indent_caret_line();
        });
    }

    /// Removes the selection, or else the text that `motion` would pass.
    pub fn erase(&mut self, motion: Motion) {
        if self.selection().is_empty() {
            let before = self.before_caret();
            let is_in_indentation = before.ends_with(INDENT) && before.trim_start().is_empty();
            let target = if motion == Motion::Left && is_in_indentation {
                self.caret() - INDENT.len()
            } else {
                self.target(motion)
            };
            self.replace(target.min(self.caret())..target.max(self.caret()), "");
        } else {
            self.insert("");
        }
    }

    /// Removes characters beside the caret, as a screen keyboard does when it corrects a word.
    pub fn erase_around(&mut self, before: usize, after: usize) {
        self.compose("", None);
        let (text, selection) = (self.text(), self.selection());
        let before: usize = text[..selection.start].chars().rev().take(before).map(char::len_utf8).sum();
        let after: usize = text[selection.end..].chars().take(after).map(char::len_utf8).sum();
        // Its Backspace comes this way too, and removes a selection as any other does.
        self.replace(
            if selection.is_empty() { selection.start - before..selection.end + after } else { selection },
            "",
        );
    }

    pub fn indent(&mut self) {
        if self.selection().is_empty() {
            self.insert(INDENT);
        } else {
            self.change_lines(|line| format!("{INDENT}{line}"));
        }
    }

    pub fn unindent(&mut self) {
        self.change_lines(|line| {
            line.strip_prefix(INDENT).or(line.strip_prefix([' ', '\t'])).unwrap_or(line).to_owned()
        });
    }

    /// Changes the whole text in one step, and leaves the caret on its line.
    pub fn rewrite(&mut self, text: &str) {
        let (line, text) = (self.caret_line(), LineEnding::Lf.apply(text));
        let old = self.text();
        let start = common_length(old.chars(), text.chars());
        let tail = common_length(old[start..].chars().rev(), text[start..].chars().rev());
        self.replace(start..old.len() - tail, &text[start..text.len() - tail]);
        self.go_to_line(line);
    }

    pub fn apply(&mut self, fix: &Fix) {
        self.rewrite(&fix.apply(self.text()));
        if let Some(first) = fix.edits.first() {
            self.place_caret(first.span.start as usize + first.replacement.len(), false);
        }
    }

    fn line_up_closer(&mut self) {
        use TokenKind::*;
        let tokens = syntax::tokenize(self.line(self.caret_line()));
        if matches!(tokens[..], [only] if matches!(only.kind, Else | ElseIf | EndFor | EndIf | EndSub | EndWhile)) {
            let to_end = self.text().len() - self.caret();
            self.indent_caret_line();
            self.place_caret(self.caret().max(self.text().len().saturating_sub(to_end)), false);
        }
    }

    fn indent_caret_line(&mut self) {
        self.replace(self.indentation(self.caret_line()), &syntax::indentation_at(self.text(), self.caret()));
    }

    fn change_lines(&mut self, change: impl Fn(&str) -> String) {
        let selection = self.selection();
        let last = self.line_of(selection.end - usize::from(!selection.is_empty()));
        let range = self.line_range(self.line_of(selection.start)).start..self.line_range(last).end;
        let lines: Vec<_> = self.text()[range.clone()].split('\n').map(change).collect();
        self.replace(range.clone(), &lines.join("\n"));
        if !selection.is_empty() {
            self.select(range.start..self.caret());
        }
    }
}

/// How many bytes are the same at the start of both.
fn common_length(one: impl Iterator<Item = char>, other: impl Iterator<Item = char>) -> usize {
    one.zip(other).take_while(|(one, other)| one == other).map(|(same, _)| same.len_utf8()).sum()
}
