//! One real window: frames go in, and what the user does comes out, in order.

use std::collections::VecDeque;

use engine::render::Frame;
use engine::world::Input;
use engine::world::graphics::{GraphicsInput, Key};
use minifb::{CursorStyle, ScaleMode, UseGPU, Window, WindowOptions};

use super::NoDisplay;
use super::keys::Keyboard;
use super::system::Watcher;

/// Systems refuse very long titles.
const LONGEST_TITLE: usize = 1000;
/// Input that never pauses must not keep the window from painting.
const MOST_TURNS: usize = 100;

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
    is_active: bool,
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

/// What a [`Watcher`] has noticed.
#[cfg_attr(any(windows, target_os = "macos"), expect(dead_code, reason = "only X11 tells of some"))]
pub(super) enum Signal {
    PointerAt(i32, i32),
    Input(GraphicsInput),
    /// A key went down or up. minifb has the details; this is its place among the clicks.
    Key,
    /// A key that minifb has no name for went down, or up.
    UnnamedKey(Key, bool),
    /// A key went down or up, and minifb has given it the wrong name.
    MisnamedKey {
        given: Key,
        key: Key,
    },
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
        let (width, height) = form.size;
        let mut window =
            Window::new(&printable(title), width as usize, height as usize, options).map_err(|_| NoDisplay)?;
        let keyboard = Keyboard::default();
        window.set_input_callback(Box::new(keyboard.clone()));
        window.set_target_fps(0);
        Ok(Self {
            watcher: Watcher::attach(&window).ok_or(NoDisplay)?,
            window: Some(window),
            keyboard,
            pixels: Vec::new(),
            revision: None,
            title: title.into(),
            form,
            seen_size: form.size,
            asked_sizes: VecDeque::new(),
            cursor: PointerShape::Arrow,
            pointer: None,
            is_active: false,
        })
    }

    pub fn watcher(&self) -> &Watcher {
        &self.watcher
    }

    pub fn has_pointer(&self) -> bool {
        let (width, height) = self.seen_size;
        self.pointer.is_some_and(|(x, y)| (0..width as i32).contains(&x) && (0..height as i32).contains(&y))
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

    pub fn set_title(&mut self, title: &str) {
        if let Some(window) = self.window.as_mut().filter(|_| self.title != title) {
            window.set_title(&printable(title));
            self.title = title.into();
        }
    }

    /// Puts the frame's top left corner here on the screen.
    pub fn move_to(&mut self, (left, top): (i32, i32)) {
        let [left, top] = [left, top].map(|value| value.clamp(i16::MIN.into(), i16::MAX.into()) as isize);
        if let Some(window) = &mut self.window {
            window.set_position(left, top);
        }
    }

    pub fn set_cursor(&mut self, cursor: PointerShape) {
        if let Some(window) = self.window.as_mut().filter(|_| self.cursor != cursor) {
            window.set_cursor_style(if cursor == PointerShape::Text { CursorStyle::Ibeam } else { CursorStyle::Arrow });
            if [cursor, self.cursor].contains(&PointerShape::Hidden) {
                window.set_cursor_visibility(cursor != PointerShape::Hidden);
            }
            self.cursor = cursor;
        }
    }

    /// Shows a frame unless that revision is showing, and says whether it did.
    pub fn present(&mut self, frame: &Frame, revision: u64) -> Result<bool, NoDisplay> {
        let Some(window) = self.window.as_mut().filter(|_| self.revision != Some(revision)) else {
            return Ok(false);
        };
        let pixels = frame.data().as_chunks::<4>().0.iter().map(|&bytes| {
            let pixel = u32::from_le_bytes(bytes);
            ((pixel & 0xFF) << 16) | (pixel & 0xFF00) | ((pixel >> 16) & 0xFF)
        });
        self.pixels.clear();
        self.pixels.extend(pixels);
        window
            .update_with_buffer(&self.pixels, frame.width() as usize, frame.height() as usize)
            .map_err(|_| NoDisplay)?;
        self.revision = Some(revision);
        Ok(true)
    }

    /// What the user has done since the last call. It is all graphics input, or `Close`.
    pub fn collect_input(&mut self) -> Vec<Input> {
        let signals = self.listen();
        let Some(window) = &mut self.window else {
            return vec![Input::Close];
        };
        let (is_open, (width, height)) = (window.is_open(), window.get_size());
        if std::mem::replace(&mut self.is_active, window.is_active()) && !self.is_active {
            self.keyboard.release_all();
        }

        let mut inputs = Vec::from_iter(self.notice_size((width as u32, height as u32)));
        for signal in signals {
            match signal {
                Signal::PointerAt(x, y) if self.pointer.replace((x, y)) != Some((x, y)) => {
                    inputs.pop_if(|last| matches!(last, GraphicsInput::MouseMove { .. }));
                    inputs.push(GraphicsInput::MouseMove { x, y });
                }
                Signal::Input(input) => inputs.push(input),
                Signal::Key => inputs.extend(self.keyboard.take_stroke()),
                Signal::UnnamedKey(key, is_down) => inputs.extend(self.keyboard.take_stroke_of(key, is_down)),
                Signal::MisnamedKey { given, key } => inputs.extend(self.keyboard.take_renamed_stroke(given, key)),
                Signal::Uncovered => self.revision = None,
                Signal::PointerAt(..) | Signal::Destroyed => {}
            }
        }
        inputs.extend(self.keyboard.take_all());
        inputs.into_iter().map(Input::Graphics).chain((!is_open).then_some(Input::Close)).collect()
    }

    /// Lets minifb and the watcher listen in turn until both have heard the same keys.
    ///
    /// Each knows half of a stroke, so one that came between their turns would be misnamed.
    fn listen(&mut self) -> Vec<Signal> {
        let mut signals = self.window.as_ref().map_or(Vec::new(), |window| self.watcher.drain(window));
        for turn in 1.. {
            if signals.iter().any(|signal| matches!(signal, Signal::Destroyed)) {
                // Xlib ends the process if minifb touches a window that is gone, even to drop it.
                std::mem::forget(self.window.take());
            }
            let Some(window) = &mut self.window else { break };
            window.update();
            let may_lag = self.keyboard.has_strokes() && turn < MOST_TURNS;
            let late = if may_lag { self.watcher.catch_up(window) } else { Vec::new() };
            if late.is_empty() {
                break;
            }
            signals.extend(late);
        }
        signals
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

fn printable(title: &str) -> String {
    title.chars().take(LONGEST_TITLE).map(|character| if character.is_control() { ' ' } else { character }).collect()
}
