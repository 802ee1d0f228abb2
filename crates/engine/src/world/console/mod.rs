//! The TextWindow: a Windows console of 80 by 25 characters.
//!
//! It is kept here whoever shows it. A window draws the [`Grid`]; a terminal follows the
//! [`ConsoleEffect`]s; a pipe gets only [`ConsoleEffect::Output`].

mod grid;
mod keys;
mod reading;

use std::rc::Rc;

pub use grid::{BUFFER_ROWS, COLUMNS, Cell, Grid, ROWS, Row};
use paint::{Fonts, MemoryMeter};
use reading::InputQueue;
pub use reading::{ConsoleInput, ConsoleKey, OutOfInput, ReadMode};

pub use crate::host::{CellPosition, Colors, ConsoleColor, ConsoleEffect, Palette};
use crate::host::{Effect, Host};

const TAB_WIDTH: usize = 8;

#[derive(Debug, Clone)]
pub struct Console {
    grid: Rc<Grid>,
    keyboard: InputQueue,
    /// Counts changes to the grid, so that a window can tell when to repaint.
    revision: u64,
    pub colors: Colors,
    palette: Palette,
    pub title: Rc<str>,
    pub visible: bool,
    /// Where the program has put the window on the screen.
    pub left: Option<i32>,
    pub top: Option<i32>,
    pub fonts: Fonts,
    memory: MemoryMeter,
}

impl Default for Console {
    fn default() -> Self {
        Self::new("", &Fonts::default(), &MemoryMeter::default())
    }
}

impl Console {
    pub fn new(title: &str, fonts: &Fonts, memory: &MemoryMeter) -> Self {
        let colors = Colors::default();
        let (grid, keyboard) = (Rc::new(Grid::new(colors, memory)), InputQueue::default());
        Self {
            grid,
            keyboard,
            revision: 0,
            colors,
            palette: Palette::default(),
            title: title.into(),
            visible: false,
            left: None,
            top: None,
            fonts: fonts.clone(),
            memory: memory.clone(),
        }
    }

    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn palette(&self) -> &Palette {
        &self.palette
    }

    pub fn redefine(&mut self, color: ConsoleColor, rgb: [u8; 3], host: &mut dyn Host) {
        self.palette.redefine(color, rgb);
        self.revision += 1;
        host.emit(Effect::Console(ConsoleEffect::Palette(self.palette)));
    }

    /// Writes the program's own output.
    pub fn write(&mut self, text: &str, host: &mut dyn Host) {
        host.emit(Effect::Console(ConsoleEffect::Output(text)));
        self.show(text, host);
    }

    /// Puts text on the screen without counting it as output, as an echo does.
    pub fn show(&mut self, text: &str, host: &mut dyn Host) {
        let mut rest = text;
        while !rest.is_empty() {
            let (plain, after) = rest.split_at(rest.find(char::is_control).unwrap_or(rest.len()));
            self.put(plain, host);
            let mut characters = after.chars();
            let CellPosition { column, row } = self.grid.cursor();
            match characters.next() {
                Some('\n') => self.new_line(host),
                Some('\r') => self.move_to(CellPosition { column: 0, row }, host),
                Some('\u{8}') => self.move_to(CellPosition { column: column.saturating_sub(1), row }, host),
                Some('\t') => self.put(&" ".repeat(TAB_WIDTH - column % TAB_WIDTH), host),
                Some('\u{7}') | None => {}
                Some(control) => self.put(control_picture(control).encode_utf8(&mut [0; 4]), host),
            }
            rest = characters.as_str();
        }
    }

    pub fn move_to(&mut self, to: CellPosition, host: &mut dyn Host) {
        host.emit(Effect::Console(ConsoleEffect::Move { from: self.grid.cursor(), to }));
        self.grid_mut().move_to(to);
    }

    pub fn clear(&mut self, host: &mut dyn Host) {
        host.emit(Effect::Console(ConsoleEffect::Clear(self.colors)));
        self.grid = Rc::new(Grid::new(self.colors, &self.memory));
        self.revision += 1;
    }

    fn put(&mut self, mut text: &str, host: &mut dyn Host) {
        let colors = self.colors;
        while !text.is_empty() {
            let overflow = self.grid_mut().put(text, colors);
            let rest = overflow.unwrap_or("");
            host.emit(Effect::Console(ConsoleEffect::Put(&text[..text.len() - rest.len()], colors)));
            if overflow.is_some() {
                host.emit(Effect::Console(ConsoleEffect::NewLine));
            }
            text = rest;
        }
    }

    fn new_line(&mut self, host: &mut dyn Host) {
        host.emit(Effect::Console(ConsoleEffect::NewLine));
        self.grid_mut().new_line();
    }

    fn grid_mut(&mut self) -> &mut Grid {
        self.revision += 1;
        Rc::make_mut(&mut self.grid)
    }
}

/// The classic console draws the first 32 codes as little pictures, and text games use them.
fn control_picture(control: char) -> char {
    " ☺☻♥♦♣♠•◘○◙♂♀♪♫☼►◄↕‼¶§▬↨↑↓→←∟↔▲▼".chars().nth(control as usize).unwrap_or('?')
}
