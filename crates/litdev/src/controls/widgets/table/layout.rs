//! Where a table's cells are, and how they look.

use engine::world::color::Color;
use engine::world::graphics::Intent;
use paint::{Point, Rect, Size, Vec2};

use super::{Alignment, Cell, Column, Fitting, Table};
use crate::controls::control::{Look, Reaction, Stimulus, Widget};
use crate::controls::sketch::{ACCENT, BORDER, SELECTION, Sketch, shrunk};
use crate::controls::widgets::ComboBox;

const PADDING: f64 = 6.0;
/// What a column that fits its contents leaves for an arrow.
const ARROW_ROOM: f64 = 14.0;
const MARGIN_WIDTH: f64 = 44.0;
const GRID: Color = Color::rgb(0xD0D0D0);
const HEADER: Color = Color::rgb(0xFAFAFA);

impl Table {
    pub const DATA_VIEW_BACKGROUND: Color = Color::rgb(0xABABAB);

    pub(super) fn row_height(look: &Look) -> f64 {
        look.row_height() + 2.0
    }

    pub(super) fn arrange(&mut self, look: &Look) {
        let inside = shrunk(look.rect(), 1.0);
        let (x0, y0) = (inside.x0 + self.margin(), inside.y0 + Self::row_height(look));
        let width = self.columns.iter().map(|column| self.width(column)).sum();
        let content = Size::new(width, self.shown_row_count() as f64 * Self::row_height(look));
        self.scroll.fit(Rect { x0: x0.min(inside.x1), y0: y0.min(inside.y1), ..inside }, content);
    }

    /// In the contents' coordinates.
    pub(super) fn cell_rect(&self, cell: Cell, look: &Look) -> Rect {
        let left: f64 = self.columns[..cell.column].iter().map(|column| self.width(column)).sum();
        let (width, height) = (self.width(&self.columns[cell.column]), Self::row_height(look));
        Rect::from_origin_size((left, cell.row as f64 * height), (width, height))
    }

    /// The row and the column that are level with a point of the control, each if there is one.
    pub(super) fn locate(&self, point: Point, look: &Look) -> (Option<usize>, Option<usize>) {
        let Point { x, y } = point - self.scroll.shift();
        let row = Some((y / Self::row_height(look)) as usize).filter(|&row| row < self.shown_row_count());
        (row, self.spans().find(|&(_, _, right)| x < right).map(|(column, ..)| column))
    }

    pub(super) fn field_look(&self, cell: Cell, look: &Look) -> Look {
        Look { size: self.cell_rect(cell, look).size(), background: Color::WHITE.into(), ..look.clone() }
    }

    fn margin(&self) -> f64 {
        if self.is_data_view { MARGIN_WIDTH } else { 0.0 }
    }

    fn width(&self, column: &Column) -> f64 {
        if self.fitting == Fitting::Always { column.widest + 2.0 * PADDING + ARROW_ROOM } else { column.width }
    }

    /// Each column's number, left and right.
    fn spans(&self) -> impl Iterator<Item = (usize, f64, f64)> {
        self.columns.iter().enumerate().scan(0.0, |right, (number, column)| {
            let left = std::mem::replace(right, *right + self.width(column));
            Some((number, left, *right))
        })
    }

    fn spans_in_view(&self) -> impl Iterator<Item = (usize, f64, f64)> {
        let seen = self.scroll.seen();
        self.spans().filter(move |&(_, left, right)| right > seen.x0 && left < seen.x1)
    }

    fn is_selected(&self, cell: Cell) -> bool {
        let between = |own: usize, one: usize, other: usize| (one.min(other)..=one.max(other)).contains(&own);
        self.selection.is_some_and(|(anchor, current)| {
            between(cell.row, anchor.row, current.row)
                && (!self.is_data_view || between(cell.column, anchor.column, current.column))
        })
    }

    fn draw_cell(&self, cell: Cell, rect: Rect, look: &Look, sketch: &mut Sketch) {
        if let Some(field) = self.field.as_ref().filter(|_| self.current() == Some(cell)) {
            return sketch.shifted(rect.origin().to_vec2(), |sketch| field.draw(&self.field_look(cell, look), sketch));
        }
        let own = self.rows.get(cell.row).map(|row| row.colors).unwrap_or_default();
        let stripes = if cell.row % 2 == 1 { self.stripes } else { Default::default() };
        let color = match (self.is_selected(cell), self.is_data_view) {
            (true, true) => {
                draw_box(sketch, rect, ACCENT);
                Color::WHITE
            }
            (false, true) => {
                draw_box(sketch, rect, own[0].or(stripes[0]).unwrap_or(Color::WHITE));
                own[1].or(stripes[1]).unwrap_or(look.foreground)
            }
            (is_selected, false) => {
                is_selected.then(|| sketch.fill(rect, SELECTION));
                look.foreground
            }
        };
        let (column, text) = (&self.columns[cell.column], self.text(cell));
        if column.choices.is_some() {
            return ComboBox::draw_choice(text, rect, look, color, sketch);
        }
        let spare = (rect.width() - 2.0 * PADDING - look.width_of(text)).max(0.0);
        let indent = match column.alignment {
            Alignment::Left => 0.0,
            Alignment::Center => (spare / 2.0).round(),
            Alignment::Right => spare,
        };
        sketch.line(text, look.font, color, rect.x0 + PADDING + indent, rect);
        if !text.is_empty() {
            sketch.offer(text, rect);
        }
    }

    fn draw_headers(&self, look: &Look, sketch: &mut Sketch) {
        let (inside, view) = (shrunk(look.rect(), 1.0), self.scroll.view());
        draw_box(sketch, Rect::new(inside.x0, inside.y0, view.x0, view.y0), HEADER);
        for (number, left, right) in self.spans_in_view() {
            let rect = Rect::new(left, inside.y0, right, view.y0) + Vec2::new(self.scroll.shift().x, 0.0);
            sketch.within(rect.intersect(Rect { x0: view.x0, ..inside }), |sketch| {
                draw_box(sketch, rect, HEADER);
                sketch.line(&self.columns[number].heading, look.font, look.foreground, rect.x0 + PADDING, rect);
                sketch.offer(&self.columns[number].heading, rect);
                if let Some((_, is_upward)) = self.sorted.filter(|&(column, _)| column == number) {
                    let middle = Point::new(rect.x1 - 10.0, rect.center().y.round());
                    sketch.arrow(middle, Vec2::new(0.0, if is_upward { -1.0 } else { 1.0 }));
                }
            });
        }
        let height = Self::row_height(look);
        sketch.within(Rect { x0: inside.x0, x1: view.x0, ..view }, |sketch| {
            for row in self.scroll.rows(height, self.shown_row_count()) {
                let top = row as f64 * height + self.scroll.shift().y;
                let rect = Rect::new(inside.x0, top, view.x0, top + height);
                draw_box(sketch, rect, HEADER);
                let number = if row < self.rows.len() { (row + 1).to_string() } else { "*".to_owned() };
                sketch.centered(&number, look.font, look.foreground, rect);
            }
        });
    }
}

fn draw_box(sketch: &mut Sketch, rect: Rect, fill: Color) {
    sketch.fill(rect, GRID);
    sketch.fill(Rect { x1: rect.x1 - 1.0, y1: rect.y1 - 1.0, ..rect }, fill);
}

impl Widget for Table {
    fn draw(&self, look: &Look, sketch: &mut Sketch) {
        sketch.panel(
            look.rect(),
            look.background.clone(),
            if self.is_data_view { Color::rgb(0x646464) } else { BORDER },
        );
        self.draw_headers(look, sketch);
        let height = Self::row_height(look);
        self.scroll.draw(sketch, |sketch| {
            for row in self.scroll.rows(height, self.shown_row_count()) {
                for (column, left, right) in self.spans_in_view() {
                    let rect = Rect::new(left, row as f64 * height, right, (row + 1) as f64 * height);
                    sketch.within(rect, |sketch| self.draw_cell(Cell { row, column }, rect, look, sketch));
                }
            }
        });
    }

    fn handle(&mut self, look: &Look, stimulus: Stimulus, out: &mut Reaction) -> bool {
        self.scroll.handle(stimulus, Self::row_height(look)) || self.answer(look, stimulus, out)
    }

    fn fit(&mut self, look: &Look) {
        if self.measured.replace(look.font) != Some(look.font) {
            for row in 0..self.rows.len() {
                self.row_mut(row).cells.iter_mut().for_each(|(text, width)| *width = look.width_of(text));
            }
            self.meter.add_traffic(self.text_bytes);
            (0..self.columns.len()).for_each(|column| self.find_widest(column, look));
        }
        self.arrange(look);
    }

    fn takes(&self, intent: &Intent) -> bool {
        matches!(intent, Intent::Choose(words) if self.choice_with(words).is_some() || self.cell_with(words).is_some())
    }

    /// Typing starts an edit, so a data view has a use for text before there is one.
    fn caret(&self, look: &Look) -> Option<Rect> {
        let corner = self.cell_rect(self.current().filter(|_| self.is_data_view)?, look).origin() + self.scroll.shift();
        let at_start = Rect::new(PADDING, 0.0, PADDING + 1.0, Self::row_height(look));
        Some(self.field.as_ref().and_then(|field| field.caret(look)).unwrap_or(at_start) + corner.to_vec2())
    }
}
