//! What the user does in a table: selecting, sorting and changing cells.

use engine::value::Value;
use engine::world::color::Color;
use engine::world::graphics::{Intent, Key};
use paint::Point;

use super::{Cell, Table};
use crate::controls::control::{Look, Reaction, Stimulus, Widget};
use crate::controls::events::{self, Detail};
use crate::controls::popup::{Opening, PopupKind};
use crate::controls::widgets::Field;

const DROP_DOWN_HEIGHT: f64 = 180.0;

impl Table {
    /// Ends any edit, makes `cell` the current one and scrolls to it.
    pub fn select(&mut self, cell: Cell, look: &Look, out: &mut Reaction) {
        self.select_between(cell, cell, look, out);
    }

    pub fn current(&self) -> Option<Cell> {
        self.selection.map(|(_, current)| current)
    }

    pub(super) fn cell_with(&self, words: &str) -> Option<Cell> {
        let mut rows = self.rows.iter().enumerate();
        rows.find_map(|(row, own)| Some(Cell { row, column: own.cells.iter().position(|(text, _)| text == words)? }))
    }

    /// Among those that the current cell drops down.
    pub(super) fn choice_with(&self, words: &str) -> Option<usize> {
        self.columns[self.current()?.column].choices.as_ref()?.with_text(words)
    }

    pub(super) fn answer(&mut self, look: &Look, stimulus: Stimulus, out: &mut Reaction) -> bool {
        if self.offer_to_field(look, stimulus, out) {
            return true;
        }
        match stimulus {
            Stimulus::Press { point, is_double } => self.press(point, is_double, look, out),
            Stimulus::Drag(point) if self.is_selecting => {
                if let ((Some(row), Some(column)), Some((anchor, _))) = (self.locate(point, look), self.selection) {
                    self.select_between(anchor, Cell { row, column }, look, out);
                }
            }
            Stimulus::Release(_) => self.is_selecting = false,
            Stimulus::Blur => self.finish_edit(look, out),
            Stimulus::Key(key) => return self.press_key(key, look, out),
            Stimulus::Text(_) => return self.start_edit(look) && self.offer_to_field(look, stimulus, out),
            Stimulus::Picked(place) => self.pick(place, look, out),
            Stimulus::Intent(Intent::Choose(words)) => match self.choice_with(words) {
                Some(place) => self.pick(place, look, out),
                None => self.cell_with(words).into_iter().for_each(|cell| self.select(cell, look, out)),
            },
            _ => return false,
        }
        true
    }

    fn offer_to_field(&mut self, look: &Look, stimulus: Stimulus, out: &mut Reaction) -> bool {
        let Some(cell) = self.current().filter(|_| self.field.is_some()) else { return false };
        let (rect, own_look) = (self.cell_rect(cell, look) + self.scroll.shift(), self.field_look(cell, look));
        match stimulus {
            Stimulus::Press { point, .. } if !rect.contains(point) => false,
            Stimulus::Drag(point) if !rect.contains(point) => true,
            _ => self
                .field
                .as_mut()
                .is_some_and(|field| field.handle(&own_look, stimulus.shifted(-rect.origin().to_vec2()), out)),
        }
    }

    fn press(&mut self, point: Point, is_double: bool, look: &Look, out: &mut Reaction) {
        self.finish_edit(look, out);
        let (view, last) = (self.scroll.view(), self.columns.len().saturating_sub(1));
        match self.locate(point, look) {
            (_, column) if point.y < view.y0 => {
                if let Some(column) = column.filter(|&column| point.x >= view.x0 && self.columns[column].sorts) {
                    self.sort(column, self.sorted != Some((column, true)));
                }
            }
            (Some(row), Some(_)) if point.x < view.x0 => {
                self.select_between(Cell { row, column: last }, Cell { row, column: 0 }, look, out);
            }
            (Some(row), Some(column)) => {
                let (cell, was_current) = (Cell { row, column }, self.current());
                self.move_to(cell, look, out);
                if self.is_data_view {
                    out.raise(events::DATA_VIEW_CLICKED, Detail::DataView, []);
                }
                let edits =
                    self.drop_down(look, out) || ((is_double || was_current == Some(cell)) && self.start_edit(look));
                self.is_selecting = self.is_data_view && !edits;
            }
            (Some(row), None) if !self.is_data_view && !self.columns.is_empty() => {
                self.select(Cell { row, column: last }, look, out);
            }
            _ => {}
        }
    }

    fn press_key(&mut self, key: Key, look: &Look, out: &mut Reaction) -> bool {
        let page = (self.scroll.view().height() / Self::row_height(look)) as isize;
        let (down, across) = match key {
            Key::Escape => return self.field.take().is_some(),
            Key::F2 | Key::F4 => return self.drop_down(look, out) || self.start_edit(look),
            Key::Back | Key::Delete => {
                return self.start_edit(look) && self.offer_to_field(look, Stimulus::Key(key), out);
            }
            Key::C if out.held.control() => {
                out.copied = self.current().map(|cell| self.text(cell).into());
                return true;
            }
            Key::Up => (-1, 0),
            Key::Down => (1, 0),
            Key::Return if self.is_data_view => (1, 0),
            Key::PageUp => (-page, 0),
            Key::Next => (page, 0),
            Key::Left => (0, -1),
            Key::Right => (0, 1),
            Key::Home => (0, isize::MIN),
            Key::End => (0, isize::MAX),
            Key::Tab if self.is_data_view => return self.tab(look, out),
            _ => return false,
        };
        self.finish_edit(look, out);
        if let (Some(last_row), Some(last_column)) =
            (self.shown_row_count().checked_sub(1), self.columns.len().checked_sub(1))
        {
            let cell = self.current().map_or(Cell { row: 0, column: 0 }, |Cell { row, column }| Cell {
                row: row.saturating_add_signed(down).min(last_row),
                column: column.saturating_add_signed(across).min(last_column),
            });
            self.move_to(cell, look, out);
        }
        true
    }

    /// Tab goes from cell to cell, and past the last one to the next control.
    fn tab(&mut self, look: &Look, out: &mut Reaction) -> bool {
        self.finish_edit(look, out);
        let count = self.columns.len();
        let next = self.current().and_then(|cell| {
            (cell.row * count + cell.column).checked_add_signed(if out.held.shift() { -1 } else { 1 })
        });
        let next = next.filter(|&next| next < self.shown_row_count() * count);
        next.inspect(|next| self.select(Cell { row: next / count, column: next % count }, look, out)).is_some()
    }

    /// With Shift, the selection stretches there.
    fn move_to(&mut self, cell: Cell, look: &Look, out: &mut Reaction) {
        let anchor =
            self.selection.filter(|_| self.is_data_view && out.held.shift()).map_or(cell, |(anchor, _)| anchor);
        self.select_between(anchor, cell, look, out);
    }

    fn select_between(&mut self, anchor: Cell, current: Cell, look: &Look, out: &mut Reaction) {
        self.finish_edit(look, out);
        self.scroll.reveal(self.cell_rect(current, look));
        let before = self.selection.replace((anchor, current));
        if !self.is_data_view {
            if before.is_none_or(|(_, before)| before.row != current.row) {
                let row = Value::int(current.row as i64 + 1);
                out.raise(events::LIST_VIEW_SELECTION, Detail::ListView, [(Detail::ListViewRow, row)]);
            }
        } else if before != self.selection
            && anchor.row.min(current.row) < self.rows.len()
            && self.columns[current.column].choices.is_none()
        {
            out.raise(events::DATA_VIEW_SELECTION, Detail::DataView, []);
        }
    }

    fn drop_down(&self, look: &Look, out: &mut Reaction) -> bool {
        out.popup = self.current().and_then(|cell| {
            let items = self.columns[cell.column].choices.clone()?;
            Some(Opening {
                kind: PopupKind::DropDown {
                    greatest_height: DROP_DOWN_HEIGHT,
                    selected: items.with_text(self.text(cell)),
                },
                items,
                parent: None,
                anchor: self.cell_rect(cell, look) + self.scroll.shift(),
                look: Look { background: Color::WHITE.into(), ..look.clone() },
            })
        });
        out.popup.is_some()
    }

    fn pick(&mut self, place: usize, look: &Look, out: &mut Reaction) {
        let choice = self.current().and_then(|cell| self.columns[cell.column].choices.as_ref()?.all.get(place));
        if let Some(text) = choice.map(|choice| choice.text.clone()) {
            self.enter(text, look, out);
        }
    }

    fn start_edit(&mut self, look: &Look) -> bool {
        let cell = self.current().filter(|cell| self.is_data_view && self.columns[cell.column].choices.is_none());
        if let Some(cell) = cell.filter(|_| self.field.is_none()) {
            self.field = Some(Field::new(self.text(cell), &self.field_look(cell, look)));
        }
        self.field.is_some()
    }

    fn finish_edit(&mut self, look: &Look, out: &mut Reaction) {
        if let Some(field) = self.field.take() {
            self.enter(field.text().to_owned(), look, out);
        }
    }

    /// Puts the user's text in the current cell, unless the table is full.
    fn enter(&mut self, text: String, look: &Look, out: &mut Reaction) {
        if let Some(cell) = self.current().filter(|&cell| self.text(cell) != text)
            && (cell.row < self.rows.len() || self.add_row().is_ok())
        {
            self.set_cell(cell, text, look, out).ok();
        }
    }
}
