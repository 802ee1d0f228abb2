//! How members reach a list view or a data view, and its rows and cells by their numbers.

use engine::limits::Limit;
use engine::value::Value;
use engine::world::color::Color;
use engine::world::graphics::ShapeId;

use super::access::{self, Added, change_at, widget, within_limits, wrong_kind};
use super::control::{Look, Reaction};
use super::sketch::system_font;
use super::widgets::{Alignment, Cell, Table};
use crate::errors::{fail, known_color, known_shape};
use crate::library::Context;
use crate::library::graphics::{NamedShape, look_up};

/// A table that is there.
#[derive(Clone, Copy)]
pub struct Found(ShapeId);

/// A data view stays in front of all shapes.
pub fn add(cx: &mut Context, size: (f64, f64), headings: &Value, is_data_view: bool) -> Added {
    let name = access::add(cx, size, |cx, look| {
        if is_data_view {
            (look.font, look.foreground) = (system_font(), Color::BLACK);
            look.background = Table::DATA_VIEW_BACKGROUND.into();
        }
        let table = Table::new(headings, is_data_view, &cx.world.memory);
        within_limits(cx, table)
    })?;
    let scene = &mut cx.world.graphics.scene;
    if let Some(id) = name.filter(|_| is_data_view).and_then(|name| scene.find(name)) {
        scene.set_level(id, i32::MAX);
    }
    Ok(name)
}

pub fn list_view(cx: &mut Context, shape: NamedShape) -> Option<Found> {
    find(cx, shape, false).or_else(|| look_up(cx, shape).and_then(|_| wrong_kind(cx, shape, "list view")))
}

pub fn data_view(cx: &mut Context, shape: NamedShape) -> Option<Found> {
    find(cx, shape, true).or_else(|| look_up(cx, shape).and_then(|_| wrong_kind(cx, shape, "data view")))
}

/// The same for the members that say nothing of an unknown name.
pub fn data_view_if_known(cx: &mut Context, shape: NamedShape) -> Option<Found> {
    look_up(cx, shape).and_then(|_| data_view(cx, shape))
}

fn find(cx: &mut Context, shape: NamedShape, is_data_view: bool) -> Option<Found> {
    let id = known_shape(cx, shape)?;
    widget::<Table>(cx.world, id).filter(|table| table.is_data_view == is_data_view).map(|_| Found(id))
}

/// The place of a row or column that is numbered from 1.
fn place(cx: &mut Context, number: f64) -> Option<usize> {
    (number as usize).checked_sub(1).or_else(|| fail(cx, "Rows and columns count from 1."))
}

/// An empty text is the usual color.
pub fn optional_color(cx: &mut Context, color: &Value) -> Option<Option<Color>> {
    if color.is_empty() { Some(None) } else { known_color(cx, color).map(Some) }
}

impl Found {
    pub fn get<'a>(self, cx: &'a Context) -> &'a Table {
        widget(cx.world, self.0).expect("it has just been found")
    }

    pub fn change<T>(self, cx: &mut Context, work: impl FnOnce(&mut Table, &Look, &mut Reaction) -> T) -> Option<T> {
        change_at(cx, self.0, work)
    }

    pub fn column(self, cx: &mut Context, number: f64) -> Option<usize> {
        let column = Some(place(cx, number)?).filter(|&column| column < self.get(cx).column_count());
        column.or_else(|| fail(cx, "There is no such column."))
    }

    /// It says nothing of a row that is not there.
    pub fn row(self, cx: &Context, number: f64) -> Option<usize> {
        (number as usize).checked_sub(1).filter(|&row| row < self.get(cx).row_count())
    }

    /// It reports only a column below 1.
    pub fn cell(self, cx: &mut Context, row: f64, column: f64) -> Option<Cell> {
        let row = self.row(cx, row)?;
        Some(Cell { row, column: place(cx, column).filter(|&column| column < self.get(cx).column_count())? })
    }

    /// It may be in the entry row. One that is not there is reported.
    pub fn shown_cell(self, cx: &mut Context, row: f64, column: f64) -> Option<Cell> {
        let row = Some(place(cx, row)?).filter(|&row| row < self.get(cx).shown_row_count());
        Some(Cell { row: row.or_else(|| fail(cx, "There is no such row."))?, column: self.column(cx, column)? })
    }

    pub fn align(self, cx: &mut Context, column: f64, alignment: &str) -> Option<()> {
        let column = self.column(cx, column)?;
        self.change(cx, |table, _, _| table.align(column, Alignment::named(alignment)))
    }

    pub fn row_array(self, cx: &mut Context, row: f64) -> Option<Result<Value, Limit>> {
        let row = place(cx, row)?;
        Some(self.get(cx).row_array(row))
    }

    pub fn set_row(self, cx: &mut Context, row: f64, texts: &Value) -> Option<()> {
        let row = place(cx, row)?;
        let stored = self.change(cx, |table, look, out| table.set_row(row, texts, look, out))?;
        within_limits(cx, stored)
    }
}
