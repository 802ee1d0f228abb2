//! The TextWindow's characters, its cursor and its scrollback.

use std::collections::VecDeque;
use std::rc::Rc;

use super::{CellPosition, Colors};
use crate::limits::{MemoryCharge, MemoryMeter};

pub const COLUMNS: usize = 80;
/// How many rows the window shows.
pub const ROWS: usize = 25;
/// How many rows there are with the scrollback, as on Windows 10.
pub const BUFFER_ROWS: usize = 9001;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Cell {
    pub character: char,
    pub colors: Colors,
}

#[derive(Debug, Clone)]
struct GridRow {
    cells: [Cell; COLUMNS],
    _charge: MemoryCharge,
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

impl Grid {
    pub fn new(colors: Colors, meter: &MemoryMeter) -> Self {
        let blank =
            GridRow { cells: [Cell { character: ' ', colors }; COLUMNS], _charge: meter.charge(size_of::<GridRow>()) };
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
        &self.rows.get(row).unwrap_or(&self.blank).cells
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
    /// A full row sends the cursor to the next one.
    pub(super) fn put<'t>(&mut self, text: &'t str, colors: Colors) -> &'t str {
        let CellPosition { column, row } = self.cursor;
        if self.rows.len() <= row {
            self.rows.resize(row + 1, self.blank.clone());
        }
        let mut characters = text.chars();
        for (cell, character) in Rc::make_mut(&mut self.rows[row]).cells[column..].iter_mut().zip(&mut characters) {
            *cell = Cell { character, colors };
            self.cursor.column += 1;
        }
        if self.cursor.column == COLUMNS {
            self.new_line();
        }
        characters.as_str()
    }
}
