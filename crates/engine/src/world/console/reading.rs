//! Typing into the TextWindow: the keys that wait, and the line being edited.

use std::collections::VecDeque;
use std::task::Poll;

use serde::{Deserialize, Serialize};
use syntax::{Message, message};

use super::{COLUMNS, CellPosition, Console};
use crate::host::Host;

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
    line: Vec<char>,
    /// How many characters of `line` stand before the cursor.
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
                    self.keyboard.line.extend(line.chars());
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
        Poll::Ready(Ok(self.keyboard.line.drain(..).collect()))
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
        match (key, wanted) {
            (ConsoleKey::Character(character), _) if fits(character, line, wanted) => {
                self.keyboard.line.insert(caret, character);
                self.redraw_from_caret("", caret + 1, host);
            }
            (ConsoleKey::Character(','), ReadMode::Number) if length > 0 => self.keyboard.has_refused_comma = true,
            (ConsoleKey::Backspace, _) if caret > 0 => {
                self.move_caret(caret - 1, host);
                self.keyboard.line.remove(caret - 1);
                self.redraw_from_caret(" ", caret - 1, host);
            }
            (ConsoleKey::Delete, _) if caret < length => {
                self.keyboard.line.remove(caret);
                self.redraw_from_caret(" ", caret, host);
            }
            (ConsoleKey::Left, ReadMode::Line) => self.move_caret(caret.saturating_sub(1), host),
            (ConsoleKey::Right, ReadMode::Line) => self.move_caret(length.min(caret + 1), host),
            (ConsoleKey::Home, ReadMode::Line) => self.move_caret(0, host),
            (ConsoleKey::End, ReadMode::Line) => self.move_caret(length, host),
            _ => {}
        }
    }

    /// Shows the rest of the line and `eraser`, then leaves the caret at `new_caret`.
    fn redraw_from_caret(&mut self, eraser: &str, new_caret: usize, host: &mut dyn Host) {
        let rest: String = self.keyboard.line[self.keyboard.caret..].iter().copied().chain(eraser.chars()).collect();
        self.show(&rest, host);
        self.keyboard.caret = self.keyboard.line.len() + eraser.len();
        self.move_caret(new_caret, host);
    }

    fn move_caret(&mut self, caret: usize, host: &mut dyn Host) {
        let old_caret = std::mem::replace(&mut self.keyboard.caret, caret);
        if caret != old_caret {
            let CellPosition { column, row } = self.grid().cursor();
            let place =
                (row * COLUMNS + column + caret).saturating_sub(old_caret).min(super::BUFFER_ROWS * COLUMNS - 1);
            self.move_to(CellPosition { column: place % COLUMNS, row: place / COLUMNS }, host);
        }
    }
}

fn fits(character: char, line: &[char], wanted: ReadMode) -> bool {
    match (character, wanted) {
        ('-', ReadMode::Number) => line.is_empty(),
        ('.', ReadMode::Number) => !line.contains(&'.'),
        (_, ReadMode::Number) => character.is_ascii_digit(),
        _ => !character.is_control(),
    }
}

impl From<OutOfInput> for Message {
    fn from(_: OutOfInput) -> Self {
        message!("out-of-input")
    }
}
