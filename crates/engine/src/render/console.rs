//! Paints the TextWindow, redoing only the rows that differ from the last frame.

use std::ops::Range;

use paint::{Affine, Area, Canvas, Face, Font, Fonts, Painter, Pixel, TileSet, Typeface, directional_runs, is_plain};

use super::frame::{self, Frame};
use crate::world::console::{COLUMNS, CellPosition, Colors, Console, Palette, ROWS, Row};

const CELL_WIDTH: u32 = 9;
const CELL_HEIGHT: u32 = 18;
/// Letters of this size slightly overfill a cell, so the lines of boxes join up.
const FONT_SIZE: f64 = 15.5;
/// Emoji, and scripts that pile up marks, need more height than Latin letters.
const SMALL_FONT_SIZE: f64 = 14.0;
const BASELINE: f64 = 14.0;
const CURSOR_HEIGHT: u32 = 3;

pub struct ConsoleRenderer {
    frame: Frame,
    canvas: Canvas,
    /// Goes up whenever the frame changes.
    revision: u64,
    /// What each row of the frame shows.
    rows: Vec<Option<ShownRow>>,
}

#[derive(Clone, PartialEq)]
struct ShownRow {
    row: Row,
    cursor: Option<usize>,
    palette: Palette,
}

impl Default for ConsoleRenderer {
    fn default() -> Self {
        let (width, height) = Self::SIZE;
        Self {
            frame: frame::blank(Self::SIZE),
            canvas: Canvas::new(width, height),
            revision: 0,
            rows: vec![None; ROWS],
        }
    }
}

impl ConsoleRenderer {
    pub const SIZE: (u32, u32) = (COLUMNS as u32 * CELL_WIDTH, ROWS as u32 * CELL_HEIGHT);

    /// The window as it looks when the user has scrolled back by this many rows.
    pub fn render(&mut self, console: &Console, scrolled_back: usize) -> &Frame {
        let grid = console.grid();
        let CellPosition { column, row: cursor_row } = grid.cursor();
        let first = grid.top().saturating_sub(scrolled_back);
        let mut damage = TileSet::new(Self::SIZE.0, Self::SIZE.1);
        for (number, shown) in self.rows.iter_mut().enumerate() {
            let cursor = (first + number == cursor_row).then_some(column);
            let row = ShownRow { row: grid.whole_row(first + number).clone(), cursor, palette: *console.palette() };
            if shown.as_ref() != Some(&row) {
                let top = number as i32 * CELL_HEIGHT as i32;
                paint_row(&mut Painter::new(&mut self.canvas), &console.fonts, shown.insert(row), top);
                damage.insert(Area::new(0, top, Self::SIZE.0, CELL_HEIGHT));
            }
        }
        if !damage.is_empty() {
            frame::compose(&mut self.frame, &damage, Pixel::rgb(0), std::iter::once(&self.canvas));
            self.revision += 1;
        }
        &self.frame
    }

    /// The frame that was rendered last.
    pub fn frame(&self) -> &Frame {
        &self.frame
    }

    /// A number that changes whenever the frame does.
    pub fn revision(&self) -> u64 {
        self.revision
    }
}

/// One plain character, or a word whose letters are shaped together over all of their cells.
struct Piece {
    text: String,
    columns: Range<usize>,
    colors: Colors,
    is_plain: bool,
    is_rtl: bool,
}

fn paint_row(painter: &mut Painter, fonts: &Fonts, shown: &ShownRow, top: i32) {
    let cells = |first: usize, count: usize| {
        Area::new(first as i32 * CELL_WIDTH as i32, top, count as u32 * CELL_WIDTH, CELL_HEIGHT)
    };
    let pixel = |color| {
        let [red, green, blue] = shown.palette.rgb(color);
        Pixel::from_rgba([red, green, blue, 255])
    };
    let mut left = 0;
    for piece in pieces(&shown.row) {
        let area = cells(left, piece.columns.len());
        let mut painter = painter.within(area);
        painter.fill_area(area, pixel(piece.colors.background));
        if piece.text != " " {
            paint_piece(&mut painter, fonts, &piece, area, pixel(piece.colors.foreground));
        }
        if let Some(cursor) = shown.cursor.filter(|cursor| piece.columns.contains(cursor)) {
            let within = if piece.is_rtl { piece.columns.end - 1 - cursor } else { cursor - piece.columns.start };
            let cell = cells(left + within, 1);
            painter.fill_area(Area { top: cell.bottom - CURSOR_HEIGHT as i32, ..cell }, pixel(piece.colors.foreground));
        }
        left += piece.columns.len();
    }
}

/// A row in the order in which it shows, from left to right.
fn pieces(row: &Row) -> Vec<Piece> {
    let mut line = String::new();
    let mut starts = Vec::new();
    for column in 0..COLUMNS {
        starts.push(line.len());
        if is_divider(row, column) {
            // Any letter that is written from left to right keeps the two sides in their places.
            line.push('l');
        } else {
            line.extend(row.characters(column));
        }
    }
    let mut all = Vec::new();
    for (run, is_rtl) in directional_runs(&line) {
        let mut pieces: Vec<Piece> = Vec::new();
        for column in
            (0..COLUMNS).filter(|&column| run.contains(&starts[column]) && !row.cells[column].is_second_half())
        {
            let (text, colors) = (String::from_iter(row.characters(column)), row.cells[column].colors);
            let end = column + 1 + usize::from(row.cells.get(column + 1).is_some_and(|next| next.is_second_half()));
            let is_plain = text.chars().all(is_plain);
            match pieces.last_mut() {
                Some(word) if !is_plain && !word.is_plain && word.colors == colors => {
                    word.text += &text;
                    word.columns.end = end;
                }
                _ => pieces.push(Piece { text, columns: column..end, colors, is_plain, is_rtl }),
            }
        }
        if is_rtl {
            pieces.reverse();
        }
        all.extend(pieces);
    }
    all
}

/// Whether a cell parts the columns of a table, which must not change places.
fn is_divider(row: &Row, column: usize) -> bool {
    let is_blank = |column: usize| row.cells.get(column).is_some_and(|cell| cell.character == ' ');
    matches!(row.cells[column].character, '|' | '─'..='▟')
        || is_blank(column) && (is_blank(column + 1) || is_blank(column.wrapping_sub(1)))
}

fn paint_piece(painter: &mut Painter, fonts: &Fonts, piece: &Piece, area: Area, ink: Pixel) {
    let is_tall =
        |character| Face::for_character(character).is_some_and(|face| ![Face::CJK, Face::ARABIC].contains(&face));
    let size = if piece.text.chars().any(is_tall) { SMALL_FONT_SIZE } else { FONT_SIZE };
    let font = Font { typeface: Typeface::MONO, size, bold: false, italic: false };
    // The override tells a lone bracket that it stands among letters that run from right to left.
    let text = if piece.is_rtl { &format!("\u{202E}{}", piece.text) } else { &piece.text };
    let (room, width) = (area.width() as f64, fonts.width_of(text, &font));
    let is_one_cell = piece.is_plain && piece.columns.len() == 1;
    let narrowing = if width > room * if is_one_cell { 1.1 } else { 1.0 } { room / width } else { 1.0 };
    let spare = if is_one_cell { 0.0 } else { room - width * narrowing };
    let origin = Affine::translate((f64::from(area.left) + spare / 2.0, f64::from(area.top) + BASELINE));
    painter.line(text, &font, fonts, narrowing, origin, ink);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::host::NullHost;
    use crate::world::console::ConsoleColor;

    /// The color in the middle of a cell.
    fn middle(frame: &Frame, column: u32, row: u32) -> [u8; 3] {
        let pixel = frame.pixel(column * CELL_WIDTH + 4, row * CELL_HEIGHT + 9).unwrap();
        [pixel.red(), pixel.green(), pixel.blue()]
    }

    #[test]
    fn cells_have_the_colors_that_they_were_written_in() {
        let mut console = Console::default();
        console.colors.foreground = ConsoleColor::parse("Yellow").unwrap();
        console.colors.background = ConsoleColor::parse("DarkBlue").unwrap();
        console.write("█ ", &mut NullHost);
        let mut renderer = ConsoleRenderer::default();
        let frame = renderer.render(&console, 0);
        assert_eq!([0, 1, 2].map(|column| middle(frame, column, 0)), [[255, 255, 0], [0, 0, 128], [0, 0, 0]]);
    }

    #[test]
    fn words_are_ordered_by_their_direction_within_each_column_of_a_table() {
        let shown = |text: &str| {
            let mut console = Console::default();
            console.write(text, &mut NullHost);
            let pieces = pieces(console.grid().whole_row(0));
            assert_eq!(pieces.iter().map(|piece| piece.columns.len()).sum::<usize>(), COLUMNS);
            pieces.into_iter().map(|piece| piece.text).filter(|text| text != " ").collect::<Vec<_>>()
        };
        assert_eq!(shown("a אב 12 גד b"), ["a", "גד", "1", "2", "אב", "b"]);
        assert_eq!(shown("אב  גד|1"), ["אב", "גד", "|", "1"]);
        assert_eq!(shown("किताब 山川"), ["किताब", "山", "川"]);
    }

    #[test]
    fn a_wide_character_is_painted_over_two_cells() {
        let (mut console, mut renderer) = (Console::default(), ConsoleRenderer::default());
        console.write("一\n", &mut NullHost);
        let frame = renderer.render(&console, 0);
        let has_ink = |x| (0..CELL_HEIGHT).any(|y| frame.pixel(x, y).unwrap().red() > 64);
        assert_eq!([3, 9, 14, 19].map(has_ink), [true, true, true, false]);
    }

    #[test]
    fn scrolling_back_shows_earlier_rows_and_leaves_nothing_behind() {
        let (mut console, mut renderer) = (Console::default(), ConsoleRenderer::default());
        console.write(&format!("█{}Åg", "\n".repeat(ROWS + 2)), &mut NullHost);
        assert_eq!(middle(renderer.render(&console, 99), 0, 0), [192; 3]);
        assert_eq!(middle(renderer.render(&console, 0), 0, 0), [0; 3]);
        assert!(renderer.frame() == ConsoleRenderer::default().render(&console, 0));
    }
}
