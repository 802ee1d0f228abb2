//! What keys do to text that is being edited.

use std::ops::Range;
use std::rc::Rc;

use unicode_segmentation::UnicodeSegmentation;

use super::{Key, Modifiers};

/// What became of a key that was pressed in a text box.
pub enum EditOutcome {
    /// It means nothing here, so the window gets it.
    Ignored,
    Used,
    Copy(Rc<str>),
}

/// Text with a caret, however it is laid out. Offsets count bytes.
pub trait Editor {
    fn content(&self) -> &str;

    /// The anchor and the caret, between which the selection runs.
    fn ends(&self) -> (usize, usize);

    fn set_ends(&mut self, anchor: usize, caret: usize);

    fn replace(&mut self, range: Range<usize>, text: &str);

    fn scroll_to_caret(&mut self);

    fn caret_line(&self) -> Range<usize>;

    /// The place that is this many lines below the caret, or as far as there are lines.
    fn offset_below(&self, lines: isize) -> usize;

    fn lines_in_view(&self) -> usize;

    fn is_multi_line(&self) -> bool;

    fn is_read_only(&self) -> bool;

    fn selection(&self) -> Range<usize> {
        let (anchor, caret) = self.ends();
        caret.min(anchor)..caret.max(anchor)
    }

    fn move_caret(&mut self, offset: usize, is_selecting: bool) {
        self.set_ends(if is_selecting { self.ends().0 } else { offset }, offset);
        self.scroll_to_caret();
    }

    fn press(&mut self, key: Key, held: Modifiers) -> EditOutcome {
        let (shift, control) = (held.shift(), held.control());
        if let Some(offset) = destination(self, key, held) {
            self.move_caret(offset, shift);
            return EditOutcome::Used;
        }
        match key {
            Key::Back | Key::Delete => {
                if self.selection().is_empty() && !self.is_read_only() {
                    self.set_ends(self.ends().0, step(self, key == Key::Delete, control));
                }
                self.type_text("");
            }
            Key::Return if self.is_multi_line() => self.type_text("\n"),
            Key::A if control => self.set_ends(0, self.content().len()),
            Key::C | Key::X if control && !self.selection().is_empty() => {
                let selected = self.content()[self.selection()].into();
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
    fn type_text(&mut self, typed: &str) {
        if self.is_read_only() {
            return;
        }
        let lines: Vec<_> = typed.split('\n').map(|line| line.replace('\r', "")).collect();
        let typed = lines[..if self.is_multi_line() { lines.len() } else { 1 }].join("\r\n");
        let selection = self.selection();
        self.replace(selection.clone(), &typed);
        self.move_caret(selection.start + typed.len(), false);
    }

    /// Selects the word that the caret is in.
    fn select_word(&mut self) {
        let (before, after) = self.content().split_at(self.ends().1);
        let is_letter = |grapheme: &&str| grapheme.starts_with(char::is_alphanumeric);
        let start = before.len() - before.graphemes(true).rev().take_while(is_letter).map(str::len).sum::<usize>();
        let end = before.len() + after.graphemes(true).take_while(is_letter).map(str::len).sum::<usize>();
        self.set_ends(start, end);
    }
}

/// Where a key sends the caret, if it is a key that does.
fn destination(editor: &(impl Editor + ?Sized), key: Key, held: Modifiers) -> Option<usize> {
    let leaves_selection = !held.shift() && !editor.selection().is_empty();
    let page = || isize::try_from(editor.lines_in_view()).unwrap_or(isize::MAX);
    Some(match key {
        Key::Left if leaves_selection => editor.selection().start,
        Key::Right if leaves_selection => editor.selection().end,
        Key::Left | Key::Right => step(editor, key == Key::Right, held.control()),
        Key::Home if held.control() => 0,
        Key::End if held.control() => editor.content().len(),
        Key::Home => editor.caret_line().start,
        Key::End => editor.caret_line().end,
        Key::Up => editor.offset_below(-1),
        Key::Down => editor.offset_below(1),
        Key::PageUp => editor.offset_below(-page()),
        Key::Next => editor.offset_below(page()),
        _ => return None,
    })
}

/// The offset one grapheme or word away from the caret.
fn step(editor: &(impl Editor + ?Sized), forward: bool, by_word: bool) -> usize {
    let (before, after) = editor.content().split_at(editor.ends().1);
    let in_word = |character: char| !character.is_whitespace();
    let end = before.len() + after.len();
    match (forward, by_word) {
        (true, true) => end - after.trim_start_matches(in_word).trim_start().len(),
        (false, true) => before.trim_end().trim_end_matches(in_word).len(),
        (true, false) => before.len() + after.graphemes(true).next().map_or(0, str::len),
        (false, false) => before.len() - before.graphemes(true).next_back().map_or(0, str::len),
    }
}
