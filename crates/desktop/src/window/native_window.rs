//! One real window: frames go in, and what the user does comes out, in order.

use std::collections::VecDeque;

use engine::render::Frame;
use engine::world::Input;
use engine::world::graphics::{GraphicsInput, WindowState};
use minifb::{CursorStyle, ScaleMode, UseGPU, Window, WindowOptions};

use super::keyboard::{KeyEvent, Keyboard};
use super::system::Watcher;
use super::{NoDisplay, clipboard};

/// Systems refuse very long titles.
const LONGEST_TITLE: usize = 1000;

pub(super) struct NativeWindow {
    /// Gone if something else has destroyed the window.
    window: Option<Window>,
    watcher: Watcher,
    keyboard: Keyboard,
    /// The last frame, as minifb wants it. On some systems minifb goes on reading it.
    pixels: Vec<u32>,
    /// The revision of that frame, while the window still shows it.
    revision: Option<u64>,
    title: String,
    form: Form,
    /// The size that the window was last seen to have, and those that it has been asked to take.
    seen_size: (u32, u32),
    asked_sizes: VecDeque<(u32, u32)>,
    cursor: PointerShape,
    pointer: Option<(i32, i32)>,
    /// The last `Moved` that was reported.
    placement: Option<GraphicsInput>,
}

/// What minifb fixes when a window opens.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Form {
    pub size: (u32, u32),
    pub can_resize: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum PointerShape {
    Arrow,
    Text,
    Hidden,
}

/// Where typed text will go, in the program's pixels.
#[derive(Clone, Copy, Default)]
#[allow(dead_code, reason = "no system needs them all")]
pub(super) struct Caret {
    pub left: i32,
    pub top: i32,
    pub bottom: i32,
}

/// What a [`Watcher`] has noticed.
#[derive(Debug, PartialEq)]
#[allow(dead_code, reason = "no system tells of them all")]
pub(super) enum Signal {
    PointerAt(i32, i32),
    Input(GraphicsInput),
    Key(KeyEvent),
    /// The last frame must be shown again.
    Uncovered,
    Destroyed,
}

impl NativeWindow {
    pub fn open(title: &str, form: Form) -> Result<Self, NoDisplay> {
        let options = WindowOptions {
            resize: form.can_resize,
            scale_mode: ScaleMode::UpperLeft,
            use_gpu: UseGPU::Disabled,
            ..WindowOptions::default()
        };
        let (mut window, watcher) = Watcher::open(|scale| {
            let [width, height] = [form.size.0, form.size.1].map(|side| (side * scale) as usize);
            Window::new(&printable(title), width, height, options).ok()
        })
        .ok_or(NoDisplay)?;
        window.set_target_fps(0);
        Ok(Self {
            window: Some(window),
            watcher,
            keyboard: Keyboard::new(cfg!(target_os = "macos"), clipboard::text),
            pixels: Vec::new(),
            revision: None,
            title: title.into(),
            form,
            seen_size: form.size,
            asked_sizes: VecDeque::new(),
            cursor: PointerShape::Arrow,
            pointer: None,
            placement: None,
        })
    }

    pub fn watcher(&self) -> &Watcher {
        &self.watcher
    }

    pub fn has_pointer(&self) -> bool {
        let (width, height) = self.seen_size;
        self.pointer.is_some_and(|(x, y)| (0..width as i32).contains(&x) && (0..height as i32).contains(&y))
    }

    /// Whether the user has pressed Ctrl+C.
    pub fn is_interrupted(&self) -> bool {
        self.keyboard.is_interrupted()
    }

    /// Puts the window in the middle of `owner`, and keeps it in front. It fails until `owner` has told its place.
    pub fn stay_above(&mut self, owner: &Self) -> bool {
        let Some(GraphicsInput::Moved { left, top, .. }) = owner.placement else { return false };
        // One that is larger than its owner would otherwise stick out above, perhaps off the screen.
        let margin = |outer: u32, inner: u32| (outer.saturating_sub(inner) / 2) as i32;
        let (outer, inner) = (owner.seen_size, self.form.size);
        self.watcher.stay_above(&owner.watcher);
        self.move_to((left + margin(outer.0, inner.0), top + margin(outer.1, inner.1)));
        true
    }

    /// Makes the next click report its place, for when the program may have missed a move.
    pub fn forget_pointer(&mut self) {
        self.pointer = None;
    }

    /// Gives the window this form, or says that only a new window can have it.
    pub fn reform(&mut self, form: Form) -> bool {
        let old = std::mem::replace(&mut self.form, form);
        if old.size != form.size {
            self.asked_sizes.push_back(form.size);
        }
        old == form || self.watcher.reform(form)
    }

    pub fn set_state(&mut self, state: WindowState) {
        if self.window.is_some() {
            self.watcher.set_state(state);
        }
    }

    pub fn set_title(&mut self, title: &str) {
        if let Some(window) = self.window.as_mut().filter(|_| self.title != title) {
            window.set_title(&printable(title));
            self.title = title.into();
        }
    }

    /// Puts the frame's top left corner here on the screen.
    pub fn move_to(&mut self, (left, top): (i32, i32)) {
        let [left, top] = [left, top].map(|value| value.clamp(i16::MIN.into(), i16::MAX.into()));
        if let Some(window) = &mut self.window {
            self.watcher.move_to(window, (left, top));
        }
    }

    pub fn set_cursor(&mut self, cursor: PointerShape) {
        if let Some(window) = self.window.as_mut().filter(|_| self.cursor != cursor) {
            window.set_cursor_style(if cursor == PointerShape::Text { CursorStyle::Ibeam } else { CursorStyle::Arrow });
            if [cursor, self.cursor].contains(&PointerShape::Hidden) {
                self.watcher.hide_cursor(window, cursor == PointerShape::Hidden);
            }
            self.cursor = cursor;
        }
    }

    /// Tells an input method where to show its word, or with none, that no text is wanted.
    pub fn set_caret(&mut self, caret: Option<Caret>) {
        self.watcher.set_caret(caret);
    }

    /// Shows a frame unless that revision is showing, and says whether it did.
    pub fn present(&mut self, frame: &Frame, revision: u64) -> Result<bool, NoDisplay> {
        let Some(window) = self.window.as_mut().filter(|_| self.revision != Some(revision)) else {
            return Ok(false);
        };
        let scale = self.watcher.scale() as usize;
        convert(frame, scale, &mut self.pixels);
        let [width, height] = [frame.width(), frame.height()].map(|side| side as usize * scale);
        window.update_with_buffer(&self.pixels, width, height).map_err(|_| NoDisplay)?;
        self.revision = Some(revision);
        Ok(true)
    }

    /// What the user has done since the last call. It is all graphics input, `Close` or `Quit`.
    pub fn collect_input(&mut self) -> Vec<Input> {
        let signals = self.window.as_mut().map(|window| self.watcher.listen(window)).unwrap_or_default();
        if signals.contains(&Signal::Destroyed) {
            // Xlib ends the process if minifb touches a window that is gone, even to drop it.
            std::mem::forget(self.window.take());
        }
        let Some(window) = &self.window else {
            return vec![Input::Quit];
        };
        let (is_open, (width, height)) = (window.is_open(), window.get_size());
        let [width, height] = [width, height].map(|side| (side as u32).div_ceil(self.watcher.scale()));

        let mut inputs = Vec::from_iter(self.notice_size((width, height)));
        for signal in signals {
            match signal {
                Signal::PointerAt(x, y) if self.pointer.replace((x, y)) != Some((x, y)) => {
                    inputs.pop_if(|last| matches!(last, GraphicsInput::MouseMove { .. }));
                    inputs.push(GraphicsInput::MouseMove { x, y });
                }
                Signal::Input(input @ GraphicsInput::Moved { .. }) => {
                    let old = self.placement.replace(input.clone());
                    inputs.extend(Some(input).filter(|new| Some(new) != old.as_ref()));
                }
                Signal::Input(input) => inputs.push(input),
                Signal::Key(event) => inputs.extend(self.keyboard.accept(event)),
                Signal::Uncovered => self.revision = None,
                Signal::PointerAt(..) | Signal::Destroyed => {}
            }
        }
        inputs.into_iter().map(Input::Graphics).chain((!is_open).then_some(Input::Close)).collect()
    }

    /// Reports a new size, unless it is one that the program asked for.
    fn notice_size(&mut self, size: (u32, u32)) -> Option<GraphicsInput> {
        // Windows gives a minimized window no size at all.
        if size.0 == 0 || size.1 == 0 || std::mem::replace(&mut self.seen_size, size) == size {
            return None;
        }
        self.revision = None;
        while let Some(asked) = self.asked_sizes.pop_front() {
            if asked == size {
                return None;
            }
        }
        self.form.size = size;
        Some(GraphicsInput::Resize { width: size.0, height: size.1 })
    }
}

/// Fills `pixels` with the frame as minifb wants it, `scale` times as wide and high.
fn convert(frame: &Frame, scale: usize, pixels: &mut Vec<u32>) {
    let convert = |&bytes: &[u8; 4]| {
        let pixel = u32::from_le_bytes(bytes);
        ((pixel & 0xFF) << 16) | (pixel & 0xFF00) | ((pixel >> 16) & 0xFF)
    };
    pixels.clear();
    let all = frame.data().as_chunks::<4>().0;
    if scale == 1 {
        return pixels.extend(all.iter().map(convert));
    }
    for row in all.chunks(frame.width() as usize) {
        let start = pixels.len();
        pixels.extend(row.iter().flat_map(|pixel| std::iter::repeat_n(convert(pixel), scale)));
        (1..scale).for_each(|_| pixels.extend_from_within(start..start + row.len() * scale));
    }
}

fn printable(title: &str) -> String {
    title.chars().take(LONGEST_TITLE).map(|character| if character.is_control() { ' ' } else { character }).collect()
}
