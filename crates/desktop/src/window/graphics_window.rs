//! Keeps a real window in step with a [`Graphics`].

use std::time::Duration;

use engine::render::Renderer;
use engine::world::Input;
use engine::world::graphics::{Graphics, GraphicsInput, WindowState};

use super::NoDisplay;
use super::native_window::{Caret, Form, NativeWindow, PointerShape};

#[derive(Default)]
pub(super) struct GraphicsWindow {
    /// minifb can't hide a window, so this is dropped and opened again.
    native: Option<NativeWindow>,
    renderer: Renderer,
    has_been_open: bool,
    /// The number of the latest request to move that was carried out.
    moved: u64,
    changed_state: u64,
    /// minifb never takes back that a window was closed, so a program that keeps its window gets a new one.
    is_spent: bool,
    /// The inputs that would let go of whatever is held.
    releases: Vec<GraphicsInput>,
    /// Whether a window has been dropped, which will never send those.
    owes_releases: bool,
}

impl GraphicsWindow {
    pub fn native(&self) -> Option<&NativeWindow> {
        self.native.as_ref()
    }

    pub fn native_mut(&mut self) -> Option<&mut NativeWindow> {
        self.native.as_mut()
    }

    pub fn has_pointer(&self) -> bool {
        self.native().is_some_and(NativeWindow::has_pointer)
    }

    /// Collects its input, and says whether the user has closed it.
    pub fn is_closed(&mut self) -> bool {
        self.collect_input().iter().any(|input| matches!(input, Input::Close | Input::Quit))
    }

    pub fn is_painting(&self) -> bool {
        self.native.is_some() && self.renderer.is_painting()
    }

    /// Says whether a new frame was shown.
    pub fn show(&mut self, graphics: &Graphics, now: Duration) -> Result<bool, NoDisplay> {
        let form =
            Form { size: graphics.size(), can_resize: graphics.window.can_resize && !graphics.window.is_borrowed() };
        let mut state = graphics.requests.change_state.news(&mut self.changed_state).copied();
        // A maximized window would ignore its new size.
        if let Some(native) = &mut self.native
            && let Some(normal) = state.take_if(|state| *state == WindowState::Normal)
        {
            native.set_state(normal);
        }
        let must_go = std::mem::take(&mut self.is_spent) || !graphics.is_visible();
        self.owes_releases |= self.native.take_if(|native| must_go || !native.reform(form)).is_some();
        if !graphics.is_visible() {
            return Ok(false);
        }
        self.renderer.render_briefly(graphics, now, &crate::stopwatch());

        let is_reopening = self.native.is_none() && std::mem::replace(&mut self.has_been_open, true);
        let native = match &mut self.native {
            Some(native) => native,
            closed => closed.insert(NativeWindow::open(graphics.title(), form)?),
        };
        match graphics.requests.move_window.news(&mut self.moved) {
            Some(&position) => native.move_to(position),
            None if is_reopening => native.move_to(graphics.window.position()),
            None => {}
        }
        if let Some(state) = state {
            native.set_state(state);
        }
        if graphics.window.message().is_some() {
            native.forget_pointer();
        }
        native.set_title(graphics.title());
        native.set_cursor(match graphics.requests.hide_cursor {
            true => PointerShape::Hidden,
            false if graphics.is_pointer_on_text_box() => PointerShape::Text,
            false => PointerShape::Arrow,
        });
        let caret = graphics.caret(now).unwrap_or_default();
        let caret = Caret { left: caret.x0 as i32, top: caret.y0 as i32, bottom: caret.y1 as i32 };
        native.set_caret(graphics.takes_text().then_some(caret));
        native.present(self.renderer.frame(), self.renderer.revision())
    }

    pub fn collect_input(&mut self) -> Vec<Input> {
        let mut inputs = Vec::new();
        if std::mem::take(&mut self.owes_releases) {
            inputs.extend(self.releases.drain(..).map(Input::Graphics));
        }
        for input in self.native.iter_mut().flat_map(NativeWindow::collect_input) {
            if let Input::Graphics(input) = &input {
                note_held(&mut self.releases, input);
            }
            if input != Input::Close || !std::mem::replace(&mut self.is_spent, true) {
                inputs.push(input);
            }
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
