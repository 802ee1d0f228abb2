//! The TextWindow. Where there is no room for all of it, the part with text in it is shown.

use egui::{Rect, Role, Sense, Ui, pos2, vec2};
use engine::render::ConsoleRenderer;
use engine::world::console::{COLUMNS, Console, Grid, ROWS};
use syntax::message;

use super::screen::FrameTexture;
use crate::view::controls::name;
use crate::view::theme::code_font;

/// The size of code at which the TextWindow is shown pixel for pixel.
const MATCHING_FONT_SIZE: f32 = 15.0;

#[derive(Default)]
pub struct ConsolePane {
    /// Whether it is made larger where all of it fits.
    pub may_grow: bool,
    renderer: ConsoleRenderer,
    screen: FrameTexture,
    /// How many rows the user has gone back with the wheel or a finger.
    scrolled_back: f32,
    /// The console's revision at the last frame.
    revision: u64,
}

impl ConsolePane {
    /// Tells where the cursor is.
    pub fn show(&mut self, ui: &Ui, room: Rect, console: &Console, has_keys: bool) -> Rect {
        let grid = console.grid();
        let whole = vec2(COLUMNS as f32, ROWS as f32);
        let cell = vec2(ConsoleRenderer::SIZE.0 as f32, ConsoleRenderer::SIZE.1 as f32) / whole;
        let zoom = code_font(ui).size / MATCHING_FONT_SIZE;
        let zoom = if self.may_grow { zoom.max((room.size() / (cell * whole)).min_elem()) } else { zoom };
        let in_window = grid.top()..grid.top() + ROWS;
        let used_columns =
            in_window.clone().map(|row| grid.whole_row(row).used_columns()).fold(grid.cursor().column + 1, usize::max);
        // Text keeps its full size until a line needs the room.
        let fits = used_columns as f32 * cell.x * zoom <= room.width();
        let cell = cell * if fits { zoom } else { room.width() / (cell.x * whole.x) };
        let shown = (room.size() / cell).min(whole).max(vec2(1.0, 1.0));
        let shown = vec2(shown.x, shown.y.floor());

        if std::mem::replace(&mut self.revision, console.revision()) != console.revision() {
            self.scrolled_back = 0.0;
        }
        let newest = (grid.cursor().row + 1).saturating_sub(shown.y as usize).max(grid.top());
        if ui.rect_contains_pointer(room) {
            let swiped = ui.input(|input| if input.any_touches() { input.pointer.delta().y } else { 0.0 });
            let moved = swiped + ui.input(|input| input.smooth_scroll_delta.y);
            self.scrolled_back = (self.scrolled_back + moved / cell.y).clamp(0.0, newest as f32);
        }
        let first = newest.saturating_sub(self.scrolled_back as usize);
        self.renderer.render(console, grid.top().saturating_sub(first));

        let part = Rect::from_min_size(pos2(0.0, first.saturating_sub(grid.top()) as f32 / whole.y), shown / whole);
        let margin = if self.may_grow { (room.width() - shown.x * cell.x) / 2.0 } else { 0.0 };
        let rect = Rect::from_min_size((room.min + vec2(margin, 0.0)).round(), shown * cell);
        self.screen.paint(ui, (self.renderer.frame(), self.renderer.revision()), part, rect, has_keys);
        let response = ui.interact(rect, super::id().with("text"), Sense::hover());
        name(&response, Role::Terminal, message!("pane-text-window"));
        ui.accesskit_node_builder(response.id, |node| {
            node.set_value(in_window.map(|row| text_of(grid, row)).collect::<Vec<_>>().join("\n").trim_end())
        });
        let cursor = vec2(grid.cursor().column as f32, grid.cursor().row.saturating_sub(first) as f32);
        Rect::from_min_size(rect.min + cursor * cell, vec2(0.0, cell.y))
    }
}

fn text_of(grid: &Grid, row: usize) -> String {
    grid.whole_row(row).text()
}
