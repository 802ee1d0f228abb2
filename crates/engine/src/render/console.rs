//! Paints the TextWindow, redoing only the rows that differ from the last frame.

use paint::{Affine, Area, Canvas, Font, Fonts, Painter, Pixel, TileSet, Typeface};

use super::frame::{self, Frame};
use crate::world::console::{COLUMNS, Cell, CellPosition, Console, ConsoleColor, ROWS};

const CELL_WIDTH: u32 = 9;
const CELL_HEIGHT: u32 = 18;
/// Letters of this size slightly overfill a cell, so the lines of boxes join up.
const FONT_SIZE: f64 = 15.5;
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
    cells: [Cell; COLUMNS],
    cursor: Option<usize>,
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
            let row =
                ShownRow { cells: *grid.row(first + number), cursor: (first + number == cursor_row).then_some(column) };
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

fn paint_row(painter: &mut Painter, fonts: &Fonts, row: &ShownRow, top: i32) {
    let font = Font { typeface: Typeface::MONO, size: FONT_SIZE, bold: false, italic: false };
    for (column, Cell { character, colors }) in row.cells.into_iter().enumerate() {
        let cell = Area::new(column as i32 * CELL_WIDTH as i32, top, CELL_WIDTH, CELL_HEIGHT);
        let mut painter = painter.within(cell);
        painter.fill_area(cell, pixel(colors.background));
        if character != ' ' {
            let origin = Affine::translate((f64::from(cell.left), f64::from(top) + BASELINE));
            painter.letter(
                character,
                &font,
                fonts,
                origin * squeeze(character, &font, fonts),
                pixel(colors.foreground),
            );
        }
        if row.cursor == Some(column) {
            painter.fill_area(Area { top: cell.bottom - CURSOR_HEIGHT as i32, ..cell }, pixel(colors.foreground));
        }
    }
}

/// Narrows a character that had to come from a wider font, so that it fits its cell.
fn squeeze(character: char, font: &Font, fonts: &Fonts) -> Affine {
    let cells = if character.is_ascii() {
        1.0
    } else {
        fonts.width_of(character.encode_utf8(&mut [0; 4]), font) / f64::from(CELL_WIDTH)
    };
    if cells > 1.1 { Affine::scale_non_uniform(1.0 / cells, 1.0) } else { Affine::IDENTITY }
}

fn pixel(color: ConsoleColor) -> Pixel {
    let [red, green, blue] = color.rgb();
    Pixel::from_rgba([red, green, blue, 255])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::host::NullHost;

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
    fn scrolling_back_shows_earlier_rows_and_leaves_nothing_behind() {
        let (mut console, mut renderer) = (Console::default(), ConsoleRenderer::default());
        console.write(&format!("█{}Åg", "\n".repeat(ROWS + 2)), &mut NullHost);
        assert_eq!(middle(renderer.render(&console, 99), 0, 0), [192; 3]);
        assert_eq!(middle(renderer.render(&console, 0), 0, 0), [0; 3]);
        assert!(renderer.frame() == ConsoleRenderer::default().render(&console, 0));
    }
}
