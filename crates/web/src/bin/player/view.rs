//! What the page shows of a run. `web/src/player/view.ts` has the same shapes.

use engine::check::{Needs, check};
use engine::machine::Ending;
use engine::world::console::{Cell, Grid};
use engine::world::graphics::{Graphics, Window};
use messages::Catalogue;
use serde::Serialize;
use serde_json::json;
use session::RunError;
use session::host::Report;
use session::share::without_options;
use syntax::source::Source;
use wasm_bindgen::prelude::*;
use web::clock::stopwatch;

use super::run::Run;

/// More than this would only hold up a screen reader, or the page.
const MOST_DESCRIBED: usize = 200;
const LONGEST_TEXT: usize = 10_000;
/// How much of the scrollback is shown while the program is still writing.
const ROWS_WHILE_BUSY: usize = 100;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "{ paint(pixels: Uint8Array, width: number, height: number): void }")]
    pub type Canvas;
    #[wasm_bindgen(method)]
    fn paint(this: &Canvas, pixels: &[u8], width: u32, height: u32);
}

/// Characters in one pair of colors.
#[derive(Serialize)]
struct Stretch {
    text: String,
    color: [u8; 3],
    background: [u8; 3],
    is_cursor: bool,
}

#[wasm_bindgen]
impl Run {
    /// Paints the graphics window, if it has changed.
    pub fn draw(&mut self, canvas: &Canvas) {
        let machine = &self.live.session.machine;
        let graphics = &machine.world().graphics;
        let preview = wallpaper(graphics).filter(|_| !graphics.is_visible() && self.is_finished);
        self.renderer.render_briefly(preview.as_ref().unwrap_or(graphics), machine.now(), &stopwatch);
        if self.shown.replace(self.renderer.revision()) != self.shown {
            let frame = self.renderer.frame();
            canvas.paint(frame.data(), frame.width(), frame.height());
        }
    }

    /// Whether a slow frame needs more calls of [`Self::draw`].
    #[wasm_bindgen(js_name = isPainting)]
    pub fn is_painting(&self) -> bool {
        self.renderer.is_painting() && self.machine().world().graphics.is_visible()
    }

    /// All that is quick to tell, as JSON. Each notice is given once.
    pub fn state(&mut self) -> String {
        let notices = self.live.host.sink.take_reports().into_iter().filter_map(|report| match report {
            Report::Notice { message, .. } => Some(self.catalogue.word(&without_options(message))),
            Report::Hint(_) => None,
        });
        let (notices, machine) = (notices.collect::<Vec<_>>(), self.machine());
        let (graphics, console) = (&machine.world().graphics, &machine.world().console);
        let failure = match machine.ending() {
            Some(Ending::Failed(failure)) => Some(explain(
                &self.catalogue,
                &RunError::Failed(machine.code().source().clone(), Box::new(failure.diagnostic.clone())),
            )),
            _ => None,
        };
        let has_wallpaper = self.is_finished && graphics.requests.wallpaper.news(&mut 0).is_some();
        let cursor = match graphics.requests.hide_cursor {
            true if !self.is_finished => "none",
            _ if graphics.is_pointer_on_text_box() => "text",
            _ => "default",
        };
        let message = graphics.window.message().filter(|_| !self.is_finished);
        let mut copies = 0;
        let copied = graphics.requests.copy.news(&mut copies).map(|text| json!({ "number": copies, "text": &**text }));
        let own_title = if graphics.window.title == Window::default().title { "" } else { graphics.title() };
        let title = if *console.title == machine.world().setup.program { "" } else { &console.title };
        json!({
            "isFinished": self.is_finished,
            "failure": failure,
            "notices": notices,
            "copied": copied,
            "message": message.map(|message| json!({ "title": cut(&message.title), "text": cut(&message.text) })),
            "graphics": (graphics.is_visible() || has_wallpaper).then(|| {
                let caret = graphics.caret(machine.now()).map(|at| json!({ "x": at.x0, "y": at.y0, "height": at.height() }));
                json!({ "title": cut(own_title), "cursor": cursor, "isReading": graphics.has_text_focus(), "caret": caret })
            }),
            "console": console.visible.then(|| {
                json!({ "title": cut(title), "revision": console.revision(), "isReading": console.wanted().is_some() })
            }),
        })
        .to_string()
    }

    /// The graphics window's texts and buttons, as JSON. This looks at every shape.
    pub fn describe(&self) -> String {
        let (graphics, now) = (&self.machine().world().graphics, self.machine().now());
        let buttons = graphics.buttons(now).take(MOST_DESCRIBED).map(|(caption, area)| {
            json!({ "caption": cut(caption), "x": area.left, "y": area.top, "width": area.width(), "height": area.height() })
        });
        let texts = graphics.visible_texts().into_iter().filter(|text| !text.is_empty()).take(MOST_DESCRIBED);
        json!({ "texts": cut(&texts.collect::<Vec<_>>().join(". ")), "buttons": buttons.collect::<Vec<_>>() })
            .to_string()
    }

    /// The TextWindow's rows, as JSON, with the number of the first.
    pub fn rows(&self, is_stopped: bool) -> String {
        let console = &self.machine().world().console;
        let (grid, is_reading) = (console.grid(), console.wanted().is_some() && !is_stopped);
        let is_still = is_reading || is_stopped || self.is_finished;
        let first = if is_still { 0 } else { grid.top().saturating_sub(ROWS_WHILE_BUSY) };
        let end = if is_still { grid.height() } else { grid.height().min(grid.top() + ROWS_WHILE_BUSY) };
        let rows: Vec<_> = (first..end).map(|row| stretches(grid, console.palette(), row, is_reading)).collect();
        let background = console.palette().rgb(grid.row(grid.height())[0].colors.background);
        json!({ "first": first, "cursor": grid.cursor().row, "background": background, "rows": rows }).to_string()
    }
}

pub fn keys(source: &Source) -> String {
    let keys = Needs::of(&check(source)).keys.into_iter();
    serde_json::Value::from_iter(keys.map(|key| json!({ "name": key.to_string(), "legend": key.legend() }))).to_string()
}

pub fn explain(catalogue: &Catalogue, error: &RunError) -> String {
    error.plain_lines().iter().map(|line| catalogue.word(line)).collect::<Vec<_>>().join("\n")
}

fn wallpaper(graphics: &Graphics) -> Option<Graphics> {
    Some(Graphics::wallpaper_preview(graphics.requests.wallpaper.news(&mut 0)?, ""))
}

fn stretches(grid: &Grid, palette: &engine::host::Palette, row: usize, shows_cursor: bool) -> Vec<Stretch> {
    let cursor = (shows_cursor && grid.cursor().row == row).then_some(grid.cursor().column);
    let (cells, blank) = (grid.row(row), grid.row(grid.height())[0].colors.background);
    let is_seen = |(column, cell): &(usize, &Cell)| {
        cell.character != ' ' || cell.colors.background != blank || Some(*column) == cursor
    };
    let length = cells.iter().enumerate().rfind(is_seen).map_or(0, |(column, _)| column + 1);
    let marked: Vec<_> = (0..length).map(|column| (column, Some(column) == cursor)).collect();
    let alike = marked
        .chunk_by(|(one, is_one), (other, is_other)| cells[*one].colors == cells[*other].colors && is_one == is_other);
    let stretch = |columns: &[(usize, bool)]| Stretch {
        text: columns.iter().flat_map(|(column, _)| grid.whole_row(row).characters(*column)).collect(),
        color: palette.rgb(cells[columns[0].0].colors.foreground),
        background: palette.rgb(cells[columns[0].0].colors.background),
        is_cursor: columns[0].1,
    };
    alike.map(stretch).collect()
}

fn cut(text: &str) -> &str {
    &text[..text.floor_char_boundary(LONGEST_TEXT)]
}
