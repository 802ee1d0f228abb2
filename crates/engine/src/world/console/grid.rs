//! The TextWindow's characters, its cursor and its scrollback.

use std::collections::VecDeque;
use std::ops::Range;
use std::rc::Rc;

use paint::is_plain;
use unicode_width::UnicodeWidthChar;

use super::{CellPosition, Colors};
use crate::limits::{MemoryCharge, MemoryMeter};

pub const COLUMNS: usize = 80;
/// How many rows the window shows.
pub const ROWS: usize = 25;
/// How many rows there are with the scrollback, as on Windows 10.
pub const BUFFER_ROWS: usize = 9001;
/// A cell drops any more marks than these. The longest emoji need nine.
const MOST_MARKS: usize = 12;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Cell {
    /// [`Row::characters`] gives it with its marks.
    pub character: char,
    pub colors: Colors,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Row {
    pub cells: [Cell; COLUMNS],
    /// The characters that take no column, each with that of the one that it belongs to, in the columns' order.
    marks: Vec<(u8, char)>,
}

#[derive(Debug, Clone)]
struct GridRow {
    row: Row,
    charge: MemoryCharge,
}

#[derive(Debug, Clone)]
pub struct Grid {
    /// The rows that have been written on, or passed.
    rows: VecDeque<Rc<GridRow>>,
    /// What the other rows look like.
    blank: Rc<GridRow>,
    cursor: CellPosition,
    /// The first row that the window shows.
    top: usize,
}

impl Cell {
    /// What the second cell of a wide character holds. No program can write it.
    const SECOND_HALF: char = '\0';

    pub fn is_second_half(self) -> bool {
        self.character == Self::SECOND_HALF
    }
}

impl Row {
    /// What a cell shows: a character and its marks, or nothing in the second half of a wide one.
    pub fn characters(&self, column: usize) -> impl Iterator<Item = char> {
        let cell = self.cells[column];
        let marks = self.marks[self.marks_of(column)].iter().map(|(_, mark)| *mark);
        (!cell.is_second_half()).then_some(cell.character).into_iter().chain(marks)
    }

    /// Without the spaces at its end.
    pub fn text(&self) -> String {
        (0..self.used_columns()).flat_map(|column| self.characters(column)).collect()
    }

    pub fn used_columns(&self) -> usize {
        (0..COLUMNS).rfind(|&column| self.characters(column).ne([' '])).map_or(0, |column| column + 1)
    }

    fn marks_of(&self, column: usize) -> Range<usize> {
        let first = |column: usize| self.marks.partition_point(|(owner, _)| usize::from(*owner) < column);
        first(column)..first(column + 1)
    }

    /// The first column of the character in `column`.
    fn start_of(&self, column: usize) -> usize {
        column - usize::from(self.cells[column].is_second_half())
    }

    /// Gives cells to be written on, without their marks and the other halves of wide characters that they cut.
    fn cleared(&mut self, columns: Range<usize>) -> &mut [Cell] {
        if !columns.is_empty() {
            let start = self.start_of(columns.start);
            self.cells[start].character = ' ';
            if let Some(next) = self.cells.get_mut(columns.end).filter(|next| next.is_second_half()) {
                next.character = ' ';
            }
            self.marks.retain(|(owner, _)| !(start..columns.end).contains(&usize::from(*owner)));
        }
        &mut self.cells[columns]
    }
}

impl Grid {
    pub fn new(colors: Colors, meter: &MemoryMeter) -> Self {
        let row = Row { cells: [Cell { character: ' ', colors }; COLUMNS], marks: Vec::new() };
        let blank = GridRow { row, charge: meter.charge(size_of::<GridRow>()) };
        Self { rows: VecDeque::new(), blank: Rc::new(blank), cursor: CellPosition::default(), top: 0 }
    }

    pub fn cursor(&self) -> CellPosition {
        self.cursor
    }

    /// The first row that the window shows, unless the user has scrolled back.
    pub fn top(&self) -> usize {
        self.top
    }

    /// How many rows have been written on or reached.
    pub fn height(&self) -> usize {
        self.rows.len().max(self.cursor.row + 1)
    }

    /// The cells of any row, counted from the start of the scrollback.
    pub fn row(&self, row: usize) -> &[Cell; COLUMNS] {
        &self.whole_row(row).cells
    }

    /// A row with its marks.
    pub fn whole_row(&self, row: usize) -> &Row {
        &self.rows.get(row).unwrap_or(&self.blank).row
    }

    pub(super) fn move_to(&mut self, cursor: CellPosition) {
        self.cursor = cursor;
        self.top = self.top.clamp((cursor.row + 1).saturating_sub(ROWS), cursor.row);
    }

    pub(super) fn new_line(&mut self) {
        if self.cursor.row + 1 == BUFFER_ROWS {
            self.rows.pop_front();
        }
        self.move_to(CellPosition { column: 0, row: (self.cursor.row + 1).min(BUFFER_ROWS - 1) });
    }

    /// Writes as much of `text` as fits on the cursor's row, and gives back the rest.
    /// A full row sends the cursor to the next one, and then there is a rest, even if it is empty.
    pub(super) fn put<'t>(&mut self, text: &'t str, colors: Colors) -> Option<&'t str> {
        let CellPosition { mut column, row } = self.cursor;
        let ascii = text.bytes().take(COLUMNS - column).take_while(u8::is_ascii).count();
        for (cell, byte) in self.row_mut(row).row.cleared(column..column + ascii).iter_mut().zip(text.bytes()) {
            *cell = Cell { character: byte.into(), colors };
        }
        column += ascii;

        let mut rest = "";
        for (offset, character) in text[ascii..].char_indices() {
            let width = self.columns_for(character, column);
            if width == 0 {
                self.add_mark(character, column);
                continue;
            }
            let cells = self.row_mut(row).row.cleared(column..COLUMNS.min(column + width));
            if cells.len() < width {
                cells.fill(Cell { character: ' ', colors });
                (column, rest) = (COLUMNS, &text[ascii + offset..]);
                break;
            }
            cells.fill(Cell { character: Cell::SECOND_HALF, colors });
            cells[0].character = character;
            column += width;
        }
        if column < COLUMNS {
            self.cursor.column = column;
            return None;
        }
        self.new_line();
        Some(rest)
    }

    /// How many columns a character takes, if it is written in this column of the cursor's row.
    fn columns_for(&self, character: char, column: usize) -> usize {
        let is_picture = |character| matches!(character, '\u{2190}'..'\u{2C00}' | '\u{1F300}'..'\u{1FB00}');
        let continues_emoji = is_picture(character)
            && self.cell_before(column).is_some_and(|CellPosition { column, row }| {
                let row = self.whole_row(row);
                let is_skin_tone = matches!(character, '\u{1F3FB}'..='\u{1F3FF}');
                is_picture(row.cells[column].character)
                    && (is_skin_tone || row.characters(column).last() == Some('\u{200D}'))
            });
        if continues_emoji { 0 } else { character.width().unwrap_or(1).clamp(usize::from(is_plain(character)), 2) }
    }

    /// Where the character before this column of the cursor's row starts.
    fn cell_before(&self, column: usize) -> Option<CellPosition> {
        let place = (self.cursor.row * COLUMNS + column).checked_sub(1)?;
        let row = place / COLUMNS;
        Some(CellPosition { column: self.whole_row(row).start_of(place % COLUMNS), row })
    }

    fn add_mark(&mut self, mark: char, column: usize) {
        let Some(owner) = self.cell_before(column) else { return };
        let GridRow { row, charge } = self.row_mut(owner.row);
        // A mark at the start of a row has an owner only if the row above was full.
        let has_owner = column > 0 || row.cells[owner.column].character != ' ';
        let others = row.marks_of(owner.column);
        if has_owner && others.len() < MOST_MARKS {
            row.marks.insert(others.end, (owner.column as u8, mark));
            charge.set(size_of::<GridRow>() + size_of_val(row.marks.as_slice()));
        }
    }

    fn row_mut(&mut self, row: usize) -> &mut GridRow {
        if self.rows.len() <= row {
            self.rows.resize(row + 1, self.blank.clone());
        }
        Rc::make_mut(&mut self.rows[row])
    }
}
