//! Typing into the TextWindow: the keys that wait, and the line being edited.

use std::collections::VecDeque;
use std::ops::Range;
use std::task::Poll;

use serde::{Deserialize, Serialize};
use syntax::{Message, message};
use unicode_segmentation::UnicodeSegmentation;

use super::{COLUMNS, CellPosition, Console};
use crate::host::Host;
use crate::world::graphics::Key;

/// Keys beyond these are dropped while the program is not reading.
const MAX_WAITING_KEYS: usize = 100_000;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum ConsoleInput {
    /// A whole line, from a pipe or a script.
    Line(String),
    Key(ConsoleKey),
    /// There will be no more.
    End,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum ConsoleKey {
    Character(char),
    Enter,
    Backspace,
    Delete,
    Left,
    Right,
    Home,
    End,
    /// A key that types nothing, such as Up or F1.
    Silent(Key),
    /// The same, where it is not known which.
    Other,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ReadMode {
    Line,
    Number,
    Key,
}

#[derive(Debug)]
pub struct OutOfInput;

#[derive(Debug, Clone, Default)]
pub(super) struct InputQueue {
    waiting: VecDeque<ConsoleInput>,
    wanted: Option<ReadMode>,
    is_paused: bool,
    line: String,
    /// For each byte of `line` that has been shown, how many cells the line takes up to the end of its character.
    ends: Vec<usize>,
    /// How many bytes of `line` stand before the cursor.
    caret: usize,
    /// A comma was typed after a digit, and was not let into the number.
    has_refused_comma: bool,
}

impl Console {
    pub fn accept(&mut self, input: ConsoleInput) {
        if self.keyboard.waiting.len() < MAX_WAITING_KEYS || !matches!(input, ConsoleInput::Key(_)) {
            self.keyboard.waiting.push_back(input);
        }
    }

    /// What the program is waiting for, if it is.
    pub fn wanted(&self) -> Option<ReadMode> {
        self.keyboard.wanted
    }

    /// Whether it waits for any key at all, and will not look at which.
    pub fn is_paused(&self) -> bool {
        self.keyboard.is_paused
    }

    /// A pause needs no answer, so it goes on when input has run out.
    pub fn pause(&mut self) -> Poll<()> {
        let key = self.read_key();
        self.keyboard.is_paused = key.is_pending();
        key.map(drop)
    }

    /// Whether a comma has been kept out of a number since this was last asked.
    pub fn take_refused_comma(&mut self) -> bool {
        std::mem::take(&mut self.keyboard.has_refused_comma)
    }

    /// One key's character, without echo. A whole line counts as its first key.
    pub fn read_key(&mut self) -> Poll<Result<char, OutOfInput>> {
        self.next_input(ReadMode::Key).map_ok(|input| match input {
            ConsoleInput::Line(line) => line.chars().next().unwrap_or('\r'),
            ConsoleInput::Key(ConsoleKey::Character(character)) => character,
            ConsoleInput::Key(ConsoleKey::Enter) => '\r',
            ConsoleInput::Key(ConsoleKey::Backspace) => '\u{8}',
            ConsoleInput::Key(_) | ConsoleInput::End => '\0',
        })
    }

    /// Edits a line with the keys that are waiting, until one of them is Enter.
    pub fn read_line(&mut self, wanted: ReadMode, host: &mut dyn Host) -> Poll<Result<String, OutOfInput>> {
        loop {
            match std::task::ready!(self.next_input(wanted))? {
                ConsoleInput::Key(ConsoleKey::Enter) | ConsoleInput::End => break,
                ConsoleInput::Key(key) => self.edit(key, wanted, host),
                ConsoleInput::Line(line) if wanted == ReadMode::Line => {
                    self.show(&line, host);
                    self.keyboard.line += &line;
                    self.keyboard.caret = self.keyboard.line.len();
                    break;
                }
                ConsoleInput::Line(line) => {
                    line.chars().for_each(|character| self.edit(ConsoleKey::Character(character), wanted, host));
                    break;
                }
            }
        }
        self.move_caret(self.keyboard.line.len(), host);
        self.show("\n", host);
        self.keyboard.caret = 0;
        self.keyboard.ends.clear();
        Poll::Ready(Ok(std::mem::take(&mut self.keyboard.line)))
    }

    fn next_input(&mut self, wanted: ReadMode) -> Poll<Result<ConsoleInput, OutOfInput>> {
        let InputQueue { waiting, wanted: waiting_for, .. } = &mut self.keyboard;
        *waiting_for = waiting.is_empty().then_some(wanted);
        if waiting.front() == Some(&ConsoleInput::End) {
            return Poll::Ready(Err(OutOfInput));
        }
        waiting.pop_front().map_or(Poll::Pending, |input| Poll::Ready(Ok(input)))
    }

    fn edit(&mut self, key: ConsoleKey, wanted: ReadMode, host: &mut dyn Host) {
        let InputQueue { line, caret, .. } = &self.keyboard;
        let (caret, length) = (*caret, line.len());
        let previous = || caret - line[..caret].graphemes(true).next_back().map_or(0, str::len);
        let next = || caret + line[caret..].graphemes(true).next().map_or(0, str::len);
        match (key, wanted) {
            (ConsoleKey::Character(character), _) if fits(character, line, wanted) => {
                self.replace(caret..caret, character.encode_utf8(&mut [0; 4]), host)
            }
            (ConsoleKey::Character(','), ReadMode::Number) if length > 0 => self.keyboard.has_refused_comma = true,
            (ConsoleKey::Backspace, _) if caret > 0 => self.replace(previous()..caret, "", host),
            (ConsoleKey::Delete, _) if caret < length => self.replace(caret..next(), "", host),
            (ConsoleKey::Left, ReadMode::Line) => self.move_caret(previous(), host),
            (ConsoleKey::Right, ReadMode::Line) => self.move_caret(next(), host),
            (ConsoleKey::Home, ReadMode::Line) => self.move_caret(0, host),
            (ConsoleKey::End, ReadMode::Line) => self.move_caret(length, host),
            _ => {}
        }
    }

    /// Changes a part of the line, shows the line from there on, and leaves the caret after the change.
    fn replace(&mut self, part: Range<usize>, typed: &str, host: &mut dyn Host) {
        let InputQueue { line, ends, .. } = &self.keyboard;
        let old_end = self.keyboard.cells_before(line.len());
        // Marks may come to the cell before the change or leave it, so that is written again too.
        let cell = self.keyboard.cells_before(part.start);
        let start = if part.start == line.len() { part.start } else { ends.partition_point(|&end| end < cell) };
        self.move_caret(start, host);
        self.keyboard.line.replace_range(part.clone(), typed);
        self.keyboard.ends.truncate(start);

        let mut end = self.keyboard.cells_before(start);
        let rest = self.keyboard.line[start..].to_owned();
        for character in rest.split_inclusive(|_| true) {
            let column = self.grid().cursor().column;
            self.show(character, host);
            end += (self.grid().cursor().column + COLUMNS - column) % COLUMNS;
            self.keyboard.ends.extend(std::iter::repeat_n(end, character.len()));
        }
        self.show(&" ".repeat(old_end.saturating_sub(end)), host);
        self.keyboard.caret = part.start + typed.len();
        self.move_cursor(end.max(old_end), self.keyboard.cells_before(self.keyboard.caret), host);
    }

    fn move_caret(&mut self, caret: usize, host: &mut dyn Host) {
        let old_caret = std::mem::replace(&mut self.keyboard.caret, caret);
        if caret != old_caret {
            self.move_cursor(self.keyboard.cells_before(old_caret), self.keyboard.cells_before(caret), host);
        }
    }

    /// Moves the cursor as far as it is from one of the line's cells to another.
    fn move_cursor(&mut self, from: usize, to: usize, host: &mut dyn Host) {
        if from != to {
            let CellPosition { column, row } = self.grid().cursor();
            let place = (row * COLUMNS + column + to).saturating_sub(from).min(super::BUFFER_ROWS * COLUMNS - 1);
            self.move_to(CellPosition { column: place % COLUMNS, row: place / COLUMNS }, host);
        }
    }
}

impl InputQueue {
    fn cells_before(&self, offset: usize) -> usize {
        self.ends[..offset].last().copied().unwrap_or(0)
    }
}

fn fits(character: char, line: &str, wanted: ReadMode) -> bool {
    match (character, wanted) {
        ('-', ReadMode::Number) => line.is_empty(),
        ('.', ReadMode::Number) => !line.contains('.'),
        (_, ReadMode::Number) => character.is_ascii_digit(),
        _ => !character.is_control(),
    }
}

impl From<OutOfInput> for Message {
    fn from(_: OutOfInput) -> Self {
        message!("out-of-input")
    }
}
