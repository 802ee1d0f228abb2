//! Shows the TextWindow in a window of its own.

use engine::render::ConsoleRenderer;
use engine::world::Input;
use engine::world::console::{COLUMNS, Console, ConsoleInput, ConsoleKey, ROWS};
use engine::world::graphics::GraphicsInput;

use super::NoDisplay;
use super::native_window::{Caret, Form, NativeWindow};

const ROWS_PER_NOTCH: isize = 3;

#[derive(Default)]
pub(super) struct TextWindow {
    /// Dropped while the window is hidden.
    open: Option<Open>,
    /// Where the window was last seen on the screen.
    position: Option<(i32, i32)>,
    /// The `Left` and `Top` that were last obeyed.
    obeyed: (Option<i32>, Option<i32>),
}

struct Open {
    native: NativeWindow,
    renderer: ConsoleRenderer,
    /// How many rows the user has gone back with the wheel.
    scrolled_back: usize,
    /// The console's revision at the last frame.
    revision: u64,
}

impl TextWindow {
    pub fn native(&self) -> Option<&NativeWindow> {
        Some(&self.open.as_ref()?.native)
    }

    /// Says whether a new frame was shown.
    pub fn show(&mut self, console: &Console) -> Result<bool, NoDisplay> {
        if !console.visible {
            self.open = None;
            return Ok(false);
        }
        let was_asked_to_move = std::mem::replace(&mut self.obeyed, (console.left, console.top)) != self.obeyed;
        if was_asked_to_move {
            let (left, top) = self.position.unwrap_or_default();
            self.position = Some((console.left.unwrap_or(left), console.top.unwrap_or(top)));
        }
        let must_move = was_asked_to_move || self.open.is_none();
        let open = match &mut self.open {
            Some(open) => open,
            closed => closed.insert(Open::new(console)?),
        };
        if let Some(position) = self.position.filter(|_| must_move) {
            open.native.move_to(position);
        }
        if std::mem::replace(&mut open.revision, console.revision()) != console.revision() {
            open.scrolled_back = 0;
        }
        open.native.set_title(&console.title);
        open.native.set_caret(Some(cursor(console)));
        open.renderer.render(console, open.scrolled_back);
        open.native.present(open.renderer.frame(), open.renderer.revision())
    }

    pub fn collect_input(&mut self, console: &Console, inputs: &mut Vec<Input>) {
        let Some(open) = &mut self.open else { return };
        let press = |key| Input::Console(ConsoleInput::Key(key));
        for input in open.native.collect_input() {
            let Input::Graphics(input) = input else {
                inputs.push(Input::Quit);
                continue;
            };
            match input {
                GraphicsInput::Wheel(notches) => {
                    let rows = open.scrolled_back.saturating_add_signed(notches as isize * ROWS_PER_NOTCH);
                    open.scrolled_back = rows.min(console.grid().top());
                }
                GraphicsInput::Moved { left, top, .. } => self.position = Some((left, top)),
                _ => inputs.extend(ConsoleKey::typed_by(&input).into_iter().map(press)),
            }
        }
        inputs.extend(open.native.is_interrupted().then_some(Input::Quit));
    }
}

/// Text may be typed ahead, so it is wanted even while the program is not reading.
fn cursor(console: &Console) -> Caret {
    let (width, height) = (ConsoleRenderer::SIZE.0 as usize / COLUMNS, ConsoleRenderer::SIZE.1 as usize / ROWS);
    let (grid, cursor) = (console.grid(), console.grid().cursor());
    let top = cursor.row.saturating_sub(grid.top()) * height;
    Caret { left: (cursor.column * width) as i32, top: top as i32, bottom: (top + height) as i32 }
}

impl Open {
    fn new(console: &Console) -> Result<Self, NoDisplay> {
        Ok(Self {
            native: NativeWindow::open(&console.title, Form { size: ConsoleRenderer::SIZE, can_resize: false })?,
            renderer: ConsoleRenderer::default(),
            scrolled_back: 0,
            revision: console.revision(),
        })
    }
}
