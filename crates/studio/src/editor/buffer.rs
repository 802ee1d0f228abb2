//! A text with a selection, breakpoints and an undo history.
//!
//! Lines end in LF and count from 0. Offsets count bytes, and never lie inside a character.

use std::collections::BTreeSet;
use std::ops::Range;

use syntax::source::LineEnding;
use unicode_segmentation::UnicodeSegmentation;

pub struct TextBuffer {
    text: String,
    line_starts: Vec<usize>,
    /// The end of the selection that stays when the caret moves.
    anchor: usize,
    caret: usize,
    /// The column to come back to after passing shorter lines.
    pub(super) wanted_column: Option<usize>,
    done: Vec<UndoEntry>,
    undone: Vec<UndoEntry>,
    revision: u64,
    shifts: Vec<Shift>,
    breakpoints: BTreeSet<usize>,
    composed: Option<Composed>,
}

/// The word that an input method is making. It stands in the text, as the last change.
#[derive(Clone)]
pub struct Composed {
    pub word: Range<usize>,
    /// The part that is being converted, or if it is empty, the input method's caret.
    pub active: Range<usize>,
}

struct UndoEntry {
    start: usize,
    removed: String,
    inserted: String,
    selection_before: Range<usize>,
    /// Whether it is undone together with the change before it.
    is_joined: bool,
}

/// How one change moved lines.
struct Shift {
    revision: u64,
    /// The first line that moved, and where it went.
    from: usize,
    to: usize,
}

impl Shift {
    fn apply(&self, line: usize) -> usize {
        match line.checked_sub(self.from) {
            Some(further) => self.to + further,
            None => line.min(self.to),
        }
    }
}

impl TextBuffer {
    pub fn new(text: &str) -> Self {
        let text = LineEnding::Lf.apply(text);
        Self {
            line_starts: line_starts(&text),
            text,
            anchor: 0,
            caret: 0,
            wanted_column: None,
            done: Vec::new(),
            undone: Vec::new(),
            revision: 0,
            shifts: Vec::new(),
            breakpoints: BTreeSet::new(),
            composed: None,
        }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// Goes up with every change.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn line_count(&self) -> usize {
        self.line_starts.len()
    }

    pub fn line_of(&self, offset: usize) -> usize {
        self.line_starts.partition_point(|&start| start <= offset) - 1
    }

    /// Without the line end. Past the last line, the text's end.
    pub fn line_range(&self, line: usize) -> Range<usize> {
        let start = self.line_starts.get(line).copied().unwrap_or(self.text.len());
        start..self.line_starts.get(line + 1).map_or(self.text.len(), |next| next - 1)
    }

    pub fn line(&self, line: usize) -> &str {
        &self.text[self.line_range(line)]
    }

    /// Where a line of an earlier revision is now.
    pub fn follow_line(&self, line: usize, revision: u64) -> usize {
        let since = self.shifts.partition_point(|shift| shift.revision <= revision);
        self.shifts[since..].iter().fold(line, |line, shift| shift.apply(line))
    }

    pub fn caret(&self) -> usize {
        self.caret
    }

    pub fn caret_line(&self) -> usize {
        self.line_of(self.caret)
    }

    /// The part of the caret's line that stands before it.
    pub fn before_caret(&self) -> &str {
        &self.text[self.line_range(self.caret_line()).start..self.caret]
    }

    pub fn selection(&self) -> Range<usize> {
        self.anchor.min(self.caret)..self.anchor.max(self.caret)
    }

    pub fn selected_text(&self) -> &str {
        &self.text[self.selection()]
    }

    pub fn select(&mut self, range: Range<usize>) {
        self.place_caret(range.start, false);
        self.place_caret(range.end, true);
    }

    pub fn place_caret(&mut self, offset: usize, is_selecting: bool) {
        self.caret = self.text.floor_char_boundary(offset);
        (self.wanted_column, self.composed) = (None, None);
        if !is_selecting {
            self.anchor = self.caret;
        }
    }

    /// One on a line that doesn't run, such as a comment, counts for the next that does.
    pub fn breakpoints(&self) -> BTreeSet<usize> {
        self.breakpoints.iter().filter_map(|&line| self.stop_from(line)).collect()
    }

    pub fn toggle_breakpoint(&mut self, line: usize) {
        let Some(stop) = self.stop_from(line) else { return };
        let others: BTreeSet<_> =
            self.breakpoints.iter().copied().filter(|&other| self.stop_from(other) != Some(stop)).collect();
        if others.len() == self.breakpoints.len() {
            self.breakpoints.insert(stop);
        } else {
            self.breakpoints = others;
        }
    }

    fn stop_from(&self, line: usize) -> Option<usize> {
        (line..self.line_count()).find(|&line| ide::can_stop_at(self.line(line)))
    }

    /// Puts `text` in place of `range`, and the caret after it.
    pub fn replace(&mut self, range: Range<usize>, text: &str) {
        let (removed, inserted) = (&self.text[range.clone()], LineEnding::Lf.apply(text));
        if removed == inserted {
            return self.place_caret(range.end, false);
        }
        // A word is undone as a whole, with the space or sign after it.
        let continues_word = |last: &UndoEntry| {
            last.start + last.inserted.len() == range.start && last.inserted.parse().is_ok_and(is_letter)
        };
        let is_joined = removed.is_empty()
            && inserted.chars().count() == 1
            && inserted != "\n"
            && self.done.last().is_some_and(continues_word);
        self.change(range, inserted, is_joined);
    }

    pub fn composed(&self) -> Option<Composed> {
        self.composed.clone()
    }

    /// Shows a half-made `word` in place of the last, or of the selection. An empty one leaves no trace.
    ///
    /// `active` counts characters of `word`.
    pub fn compose(&mut self, word: &str, active: Option<Range<usize>>) {
        if self.composed.is_some() {
            self.undo();
            self.undone.pop();
        }
        if !word.is_empty() {
            let (start, word) = (self.selection().start, LineEnding::Lf.apply(word));
            let offset = |count| start + word.char_indices().nth(count).map_or(word.len(), |(offset, _)| offset);
            let active = active.unwrap_or(usize::MAX..usize::MAX);
            let composed = Composed {
                word: start..start + word.len(),
                active: offset(active.start.min(active.end))..offset(active.end),
            };
            self.change(self.selection(), word, false);
            self.composed = Some(composed);
        }
    }

    /// Makes the half-made word plain text. So does any other change, or a move of the caret.
    pub fn keep_composed(&mut self) {
        self.composed = None;
    }

    fn change(&mut self, range: Range<usize>, inserted: String, is_joined: bool) {
        let (removed, selection_before) = (self.text[range.clone()].to_owned(), self.anchor..self.caret);
        self.splice(range.clone(), &inserted);
        self.done.push(UndoEntry { start: range.start, removed, inserted, selection_before, is_joined });
        self.undone.clear();
    }

    /// Makes all that `edit` changes one step of the undo history.
    pub(super) fn as_one_step(&mut self, edit: impl FnOnce(&mut Self)) {
        let first = self.done.len();
        edit(self);
        self.done.iter_mut().skip(first + 1).for_each(|change| change.is_joined = true);
    }

    pub fn can_undo(&self) -> bool {
        !self.done.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    pub fn undo(&mut self) {
        while let Some(change) = self.done.pop() {
            self.splice(change.start..change.start + change.inserted.len(), &change.removed);
            self.select(change.selection_before.clone());
            let is_joined = change.is_joined;
            self.undone.push(change);
            if !is_joined {
                break;
            }
        }
    }

    pub fn redo(&mut self) {
        let mut next = self.undone.pop();
        while let Some(change) = next {
            self.splice(change.start..change.start + change.removed.len(), &change.inserted);
            self.done.push(change);
            next = self.undone.pop_if(|change| change.is_joined);
        }
    }

    fn splice(&mut self, range: Range<usize>, text: &str) {
        // A line moves with its first character.
        let last = self.line_of(range.end);
        let from = last + usize::from(range.end > self.line_starts[last]);
        let count_before = self.line_count();
        self.text.replace_range(range.clone(), text);
        self.line_starts = line_starts(&self.text);
        self.revision += 1;
        self.place_caret(range.start + text.len(), false);
        if self.line_count() != count_before {
            let shift = Shift { revision: self.revision, from, to: from + self.line_count() - count_before };
            let last = self.line_count() - 1;
            self.breakpoints = self.breakpoints.iter().map(|&line| shift.apply(line).min(last)).collect();
            self.shifts.push(shift);
        }
    }
}

/// With the marks that some scripts put on their letters.
fn is_letter(character: char) -> bool {
    character.is_alphanumeric() || format!("a{character}").graphemes(true).count() == 1
}

fn line_starts(text: &str) -> Vec<usize> {
    [0].into_iter().chain(text.match_indices('\n').map(|(offset, _)| offset + 1)).collect()
}
