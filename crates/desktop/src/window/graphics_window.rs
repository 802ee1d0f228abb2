//! Keeps a real window in step with a [`Graphics`].

use std::time::Duration;

use engine::render::Renderer;
use engine::world::Input;
use engine::world::graphics::{Graphics, GraphicsInput};

use super::NoDisplay;
use super::native_window::{Cursor, Form, NativeWindow};

#[derive(Default)]
pub(super) struct GraphicsWindow {
    /// minifb can't hide a window, so this is dropped and opened again.
    pane: Option<NativeWindow>,
    renderer: Renderer,
    has_been_open: bool,
    /// The number of the latest request to move that was carried out.
    moved: u64,
    /// The inputs that would let go of whatever is held.
    releases: Vec<GraphicsInput>,
    /// Whether a window has been dropped, which will never send those.
    owes_releases: bool,
}

impl GraphicsWindow {
    pub fn pane(&self) -> Option<&NativeWindow> {
        self.pane.as_ref()
    }

    pub fn has_pointer(&self) -> bool {
        self.pane().is_some_and(NativeWindow::has_pointer)
    }

    /// Says whether a new frame was shown.
    pub fn show(&mut self, graphics: &Graphics, now: Duration) -> Result<bool, NoDisplay> {
        let form = Form { size: graphics.size(), can_resize: graphics.window.can_resize };
        self.owes_releases |= self.pane.take_if(|pane| !graphics.is_visible() || !pane.reform(form)).is_some();
        if !graphics.is_visible() {
            return Ok(false);
        }
        self.renderer.render(graphics, now);

        let is_reopening = self.pane.is_none() && std::mem::replace(&mut self.has_been_open, true);
        let pane = match &mut self.pane {
            Some(pane) => pane,
            closed => closed.insert(NativeWindow::open(graphics.title(), form)?),
        };
        match graphics.requests.move_window.news(&mut self.moved) {
            Some(&position) => pane.move_to(position),
            None if is_reopening => pane.move_to(graphics.window.position()),
            None => {}
        }
        if graphics.window.message().is_some() {
            pane.forget_pointer();
        }
        pane.set_title(graphics.title());
        pane.set_cursor(match graphics.requests.hide_cursor {
            true => Cursor::Hidden,
            false if graphics.is_pointer_on_text_box() => Cursor::Text,
            false => Cursor::Arrow,
        });
        pane.present(self.renderer.frame(), self.renderer.revision())
    }

    pub fn collect_input(&mut self) -> Vec<Input> {
        let mut inputs = Vec::new();
        if std::mem::take(&mut self.owes_releases) {
            inputs.extend(self.releases.drain(..).map(Input::Graphics));
        }
        for input in self.pane.iter_mut().flat_map(NativeWindow::collect_input) {
            if let Input::Graphics(input) = &input {
                note_held(&mut self.releases, input);
            }
            inputs.push(input);
        }
        inputs
    }
}

fn note_held(releases: &mut Vec<GraphicsInput>, input: &GraphicsInput) {
    let release = match *input {
        GraphicsInput::KeyDown(key) => GraphicsInput::KeyUp(key),
        GraphicsInput::MouseDown(button) => GraphicsInput::MouseUp(button),
        _ => return releases.retain(|release| release != input),
    };
    if !releases.contains(&release) {
        releases.push(release);
    }
}
