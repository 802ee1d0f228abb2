//! List views and data views: the cells of a table, and what a program can do to them.

mod editing;
mod layout;

use std::cmp::Ordering;
use std::rc::Rc;

use engine::limits::Limit;
use engine::value::Value;
use engine::world::color::Color;
use paint::{Font, MemoryCharge, MemoryMeter};

use super::Field;
use crate::arrays::{numbered, values};
use crate::controls::access::{MAX_ITEMS, MAX_TEXT_BYTES, TooMuch, text_of};
use crate::controls::control::{Look, Reaction};
use crate::controls::events::{self, Detail};
use crate::controls::items::Items;
use crate::controls::scroll::Scroll;
use crate::data::text_order;

const MAX_COLUMNS: usize = 1_000;
const MAX_CELLS: usize = 1_000_000;
const FIRST_WIDTH: f64 = 100.0;

/// Both count from 0.
#[derive(Clone, Copy, PartialEq)]
pub struct Cell {
    pub row: usize,
    pub column: usize,
}

#[derive(Clone, Copy, Default)]
pub enum Alignment {
    #[default]
    Left,
    Center,
    Right,
}

#[derive(Clone, Default)]
struct Column {
    heading: Rc<str>,
    /// Its width while the columns do not fit their contents.
    width: f64,
    /// Of its heading and its cells.
    widest: f64,
    alignment: Alignment,
    /// What its cells drop down, if they do.
    choices: Option<Rc<Items>>,
    sorts: bool,
}

/// A background and a text color, each of which may be left as it is.
pub type RowColors = [Option<Color>; 2];

#[derive(Clone, Default)]
struct Row {
    /// Each with its width.
    cells: Vec<(String, f64)>,
    colors: RowColors,
    charge: MemoryCharge,
}

#[derive(Clone, Copy, PartialEq)]
enum Fitting {
    /// From when a cell changes.
    Later,
    Always,
    Never,
}

#[derive(Clone)]
pub struct Table {
    pub is_data_view: bool,
    columns: Vec<Column>,
    rows: Rc<Vec<Rc<Row>>>,
    text_bytes: usize,
    has_entry_row: bool,
    fitting: Fitting,
    /// The font that the widths are in.
    measured: Option<Font>,
    /// Those of every second row.
    pub stripes: RowColors,
    /// Where the selection started, and the current cell at its other corner.
    selection: Option<(Cell, Cell)>,
    /// The current cell's text box, while it is edited.
    field: Option<Field>,
    /// The column that the rows were last sorted by, and whether upward.
    sorted: Option<(usize, bool)>,
    is_selecting: bool,
    scroll: Scroll,
    meter: MemoryMeter,
}

impl Alignment {
    pub fn named(name: &str) -> Self {
        match name.to_lowercase().as_str() {
            "center" | "centre" => Self::Center,
            "right" => Self::Right,
            _ => Self::Left,
        }
    }
}

impl Cell {
    fn to_array(self, text: &str) -> Result<Value, Limit> {
        numbered([Value::int(self.row as i64 + 1), Value::int(self.column as i64 + 1), text.into()])
    }
}

impl Row {
    fn text_bytes(&self) -> usize {
        self.cells.iter().map(|(text, _)| text.len()).sum()
    }
}

impl Table {
    pub fn new(headings: &Value, is_data_view: bool, meter: &MemoryMeter) -> Result<Self, TooMuch> {
        let headings = Items::of_array(headings, meter)?.all;
        if headings.len() > MAX_COLUMNS {
            return Err(TooMuch);
        }
        let column = |heading: &str| Column {
            heading: heading.into(),
            width: FIRST_WIDTH,
            sorts: is_data_view,
            ..Column::default()
        };
        Ok(Self {
            is_data_view,
            columns: headings.iter().map(|heading| column(&heading.text)).collect(),
            rows: Rc::default(),
            text_bytes: 0,
            has_entry_row: is_data_view,
            fitting: if is_data_view { Fitting::Later } else { Fitting::Always },
            measured: None,
            stripes: RowColors::default(),
            selection: None,
            field: None,
            sorted: None,
            is_selecting: false,
            scroll: Scroll::default(),
            meter: meter.clone(),
        })
    }

    pub fn row_count(&self) -> usize {
        self.rows.len()
    }

    /// With the entry row.
    pub fn shown_row_count(&self) -> usize {
        self.rows.len() + usize::from(self.has_entry_row)
    }

    pub fn column_count(&self) -> usize {
        self.columns.len()
    }

    pub fn text(&self, cell: Cell) -> &str {
        self.rows.get(cell.row).and_then(|row| row.cells.get(cell.column)).map_or("", |(text, _)| text)
    }

    pub fn row_array(&self, row: usize) -> Result<Value, Limit> {
        numbered((0..self.columns.len()).map(|column| self.text(Cell { row, column }).into()))
    }

    pub fn current_array(&self) -> Result<Value, Limit> {
        self.selection.map_or(Ok(Value::EMPTY), |(_, current)| current.to_array(""))
    }

    /// The current cell comes first.
    pub fn selection_array(&self) -> Result<Value, Limit> {
        let Some((anchor, current)) = self.selection else { return Ok(Value::EMPTY) };
        let between = |from: usize, to: usize| {
            (0..=from.abs_diff(to)).map(move |step| if from < to { from + step } else { from - step })
        };
        let rows = between(current.row, anchor.row).filter(|&row| row < self.rows.len());
        let cells = rows.flat_map(|row| between(current.column, anchor.column).map(move |column| Cell { row, column }));
        numbered(cells.map(|cell| cell.to_array("")).collect::<Result<Vec<_>, _>>()?)
    }

    /// Any row past the end adds one.
    pub fn set_row(&mut self, row: usize, texts: &Value, look: &Look, out: &mut Reaction) -> Result<(), TooMuch> {
        let (is_new, row) = (row >= self.rows.len(), row.min(self.rows.len()));
        if is_new {
            self.add_row()?;
        }
        let mut texts = values(texts).map(text_of);
        let stored = (0..self.columns.len()).try_for_each(|column| {
            let (cell, text) = (Cell { row, column }, texts.next().unwrap_or_default());
            if is_new { self.store(cell, text, look) } else { self.change(cell, text, look, out) }
        });
        self.arrange(look);
        stored
    }

    pub fn set_cell(&mut self, cell: Cell, text: String, look: &Look, out: &mut Reaction) -> Result<(), TooMuch> {
        let changed = self.change(cell, text, look, out);
        self.arrange(look);
        changed
    }

    pub fn remove_rows(&mut self, rows: std::ops::Range<usize>, look: &Look) {
        let removed: usize = Rc::make_mut(&mut self.rows).drain(rows).map(|row| row.text_bytes()).sum();
        (self.text_bytes, self.selection, self.field) = (self.text_bytes - removed, None, None);
        (0..self.columns.len()).for_each(|column| self.find_widest(column, look));
        self.arrange(look);
    }

    pub fn set_row_colors(&mut self, row: usize, colors: RowColors) {
        self.row_mut(row).colors = colors;
    }

    pub fn set_entry_row(&mut self, has_entry_row: bool, look: &Look) {
        self.has_entry_row = has_entry_row;
        if self.selection.is_some_and(|(anchor, current)| anchor.row.max(current.row) >= self.shown_row_count()) {
            (self.selection, self.field) = (None, None);
        }
        self.arrange(look);
    }

    pub fn allow_sorting(&mut self, allows: bool) {
        self.columns.iter_mut().for_each(|column| column.sorts = allows);
    }

    /// Without one for each column, the columns fit their contents.
    pub fn set_widths(&mut self, widths: &[f64], look: &Look) {
        self.fitting = if widths.len() == self.columns.len() { Fitting::Never } else { Fitting::Always };
        self.columns
            .iter_mut()
            .zip(widths)
            .for_each(|(column, width)| column.width = width.trunc().clamp(5.0, 65_536.0));
        self.arrange(look);
    }

    pub fn align(&mut self, column: usize, alignment: Alignment) {
        self.columns[column].alignment = alignment;
    }

    /// The column's contents are lost.
    pub fn set_choices(&mut self, column: usize, choices: Items, look: &Look) {
        (self.columns[column].choices, self.columns[column].sorts, self.field) = (Some(Rc::new(choices)), true, None);
        for row in 0..self.rows.len() {
            self.text_bytes -= std::mem::take(&mut self.row_mut(row).cells[column]).0.len();
        }
        self.find_widest(column, look);
        self.arrange(look);
    }

    pub fn sort(&mut self, column: usize, is_upward: bool) {
        let key = |row: &Rc<Row>| {
            (Value::from(row.cells[column].0.as_str()).as_number().map(|number| number.to_double()), row.clone())
        };
        let mut keyed: Vec<_> = self.rows.iter().map(key).collect();
        // Numbers go before words, so that the order holds however the two are mixed.
        keyed.sort_by(|(one, one_row), (other, other_row)| {
            let order = match (one, other) {
                (Some(one), Some(other)) => one.total_cmp(other),
                (Some(_), None) => Ordering::Less,
                (None, Some(_)) => Ordering::Greater,
                (None, None) => text_order(&one_row.cells[column].0, &other_row.cells[column].0),
            };
            if is_upward { order } else { order.reverse() }
        });
        self.meter.add_traffic(self.text_bytes + size_of_val(&*keyed));
        self.rows = Rc::new(keyed.into_iter().map(|(_, row)| row).collect());
        (self.sorted, self.field) = (Some((column, is_upward)), None);
    }

    fn row_mut(&mut self, row: usize) -> &mut Row {
        Rc::make_mut(&mut Rc::make_mut(&mut self.rows)[row])
    }

    fn add_row(&mut self) -> Result<(), TooMuch> {
        if self.rows.len() >= MAX_ITEMS || (self.rows.len() + 1) * self.columns.len() > MAX_CELLS {
            return Err(TooMuch);
        }
        let cells = vec![Default::default(); self.columns.len()];
        let charge = self.meter.charge(size_of::<Row>() + size_of_val(&*cells));
        Rc::make_mut(&mut self.rows).push(Rc::new(Row { cells, charge, ..Row::default() }));
        Ok(())
    }

    fn change(&mut self, cell: Cell, text: String, look: &Look, out: &mut Reaction) -> Result<(), TooMuch> {
        if self.text(cell) == text {
            return Ok(());
        }
        self.store(cell, text, look)?;
        if self.fitting == Fitting::Later {
            self.fitting = Fitting::Always;
        }
        if self.is_data_view {
            let details = cell.to_array(self.text(cell)).unwrap_or_default();
            out.raise(events::DATA_VIEW_CELL, Detail::DataView, [(Detail::DataViewCell, details)]);
        }
        Ok(())
    }

    fn store(&mut self, cell: Cell, text: String, look: &Look) -> Result<(), TooMuch> {
        let text_bytes = self.text_bytes - self.text(cell).len() + text.len();
        if text_bytes > MAX_TEXT_BYTES {
            return Err(TooMuch);
        }
        self.text_bytes = text_bytes;
        let (width, row) = (look.width_of(&text), self.row_mut(cell.row));
        let (_, old_width) = std::mem::replace(&mut row.cells[cell.column], (text, width));
        row.charge.set(size_of::<Row>() + size_of_val(&*row.cells) + row.text_bytes());
        let widest = &mut self.columns[cell.column].widest;
        if width >= *widest {
            *widest = width;
        } else if old_width == *widest {
            self.find_widest(cell.column, look);
        }
        Ok(())
    }

    fn find_widest(&mut self, column: usize, look: &Look) {
        self.meter.add_traffic(size_of_val(&**self.rows));
        let heading = look.width_of(&self.columns[column].heading);
        self.columns[column].widest = self.rows.iter().map(|row| row.cells[column].1).fold(heading, f64::max);
    }
}
