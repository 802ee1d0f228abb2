//! Shows a world in real windows, and turns what the user does to them into inputs.
//!
//! The windows follow the world and never change it. Use them on the main thread only.

mod clipboard;
#[cfg(any(target_os = "macos", test))]
mod cocoa_keys;
mod graphics_window;
mod keyboard;
mod message_box;
#[cfg(any(windows, target_os = "macos", test))]
mod mouse;
mod native_window;
#[cfg_attr(windows, path = "win32/mod.rs")]
#[cfg_attr(target_os = "macos", path = "cocoa/mod.rs")]
#[cfg_attr(not(any(windows, target_os = "macos")), path = "x11/mod.rs")]
mod system;
mod text_window;
#[cfg(any(windows, test))]
mod win32_keys;

use std::task::Poll;
use std::time::{Duration, Instant};

use engine::world::graphics::{Alert, Graphics, GraphicsInput};
use engine::world::{Input, World};
use graphics_window::GraphicsWindow;
use message_box::MessageBox;
use messages::Catalogue;
use syntax::{Message, message};
use system::NativeScreen;
use text_window::TextWindow;

use crate::runner::{NoDisplay, Windows};

const FRAME_TIME: Duration = Duration::from_nanos(1_000_000_000 / 60);

pub struct NativeWindows {
    catalogue: &'static Catalogue,
    /// These come first so as to be dropped before the window that they belong to.
    message_box: Option<MessageBox>,
    network_question: Option<MessageBox>,
    graphics_window: GraphicsWindow,
    /// Absent when the TextWindow is shown somewhere else.
    text_window: Option<TextWindow>,
    wallpaper: Option<(GraphicsWindow, Graphics)>,
    /// Set when input is first collected.
    screen: Option<Option<NativeScreen>>,
    /// The numbers of the latest requests that were carried out.
    done: CarriedOut,
    /// What the program was last told of the pointer.
    pointer: Option<GraphicsInput>,
    /// The earliest time for the next frame.
    next_frame: Instant,
}

#[derive(Default)]
struct CarriedOut {
    move_pointer: u64,
    copy: u64,
    wallpaper: u64,
}

impl NativeWindows {
    /// Opens nothing yet, so a program that never shows a window needs no display.
    pub fn new(catalogue: &'static Catalogue) -> Self {
        Self {
            catalogue,
            graphics_window: GraphicsWindow::default(),
            text_window: None,
            message_box: None,
            network_question: None,
            wallpaper: None,
            screen: None,
            done: CarriedOut::default(),
            pointer: None,
            next_frame: Instant::now(),
        }
    }

    fn carry_out_requests(&mut self, graphics: &Graphics) {
        let requests = &graphics.requests;
        if let Some(text) = requests.copy.news(&mut self.done.copy) {
            clipboard::set_text(text);
        }
        if let Some(&(x, y)) = requests.move_pointer.news(&mut self.done.move_pointer)
            && let Some(Some(screen)) = &mut self.screen
        {
            screen.move_pointer(x, y);
        }
        if let Some(picture) = requests.wallpaper.news(&mut self.done.wallpaper) {
            let window = self.wallpaper.take().map(|(window, _)| window).unwrap_or_default();
            self.wallpaper = Some((
                window,
                Graphics::wallpaper_preview(picture, &self.catalogue.word(&message!("wallpaper-title"))),
            ));
        }
    }

    fn observe_screen(&mut self, graphics: &Graphics) -> Vec<GraphicsInput> {
        let is_first = self.screen.is_none();
        let Some(screen) = self.screen.get_or_insert_with(NativeScreen::connect) else {
            return Vec::new();
        };
        let mut inputs = Vec::new();
        if is_first {
            let (width, height) = screen.size();
            inputs.push(GraphicsInput::Screen { width, height });
        }
        // Over the window, the mouse's own events say the same, and in the right order.
        if self.graphics_window.has_pointer() {
            self.pointer = None;
        } else if is_first || graphics.requests.watch_pointer {
            let pointer = screen.pointer();
            if pointer != self.pointer {
                inputs.extend(pointer.clone());
                self.pointer = pointer;
            }
        }
        inputs
    }
}

impl Windows for NativeWindows {
    fn add_text_window(&mut self) {
        self.text_window = Some(TextWindow::default());
    }

    fn show(&mut self, world: &World, now: Duration) -> Result<(), NoDisplay> {
        let start = Instant::now();
        if start < self.next_frame {
            return Ok(());
        }
        let graphics = &world.graphics;
        // Windows destroys a box along with its owner, so the box goes first and is opened anew.
        if !graphics.is_visible() && self.graphics_window.native().is_some() {
            (self.message_box, self.network_question) = (None, None);
        }
        let mut has_changed = self.graphics_window.show(graphics, now)?;
        if let Some(text_window) = &mut self.text_window {
            has_changed |= text_window.show(&world.console)?;
        }
        if has_changed {
            // A late frame lets the next come sooner, so that the rate averages out at 60.
            self.next_frame = (self.next_frame + FRAME_TIME).max(start + FRAME_TIME / 2);
        }

        self.carry_out_requests(graphics);
        if let Some((window, preview)) = &mut self.wallpaper {
            window.show(preview, now)?;
        }
        if let Some(message) = graphics.window.message() {
            let message_box = self.message_box.get_or_insert_with(|| MessageBox::new(self.catalogue, message));
            message_box.show(self.graphics_window.native())?;
        }
        Ok(())
    }

    fn ask_about_network(&mut self, question: &Message) -> Result<Poll<bool>, NoDisplay> {
        let word = |message: &Message| self.catalogue.word(message);
        let dialog = self.network_question.get_or_insert_with(|| {
            let (title, text) = (word(&message!("ask-network-title")).into(), word(question).into());
            let replies = [word(&message!("reply-network-allow")), word(&message!("reply-network-refuse"))];
            MessageBox::with_replies(&Alert { text, title, caller: Default::default() }, &replies)
        });
        dialog.show(self.graphics_window.native())?;
        let Some(reply) = dialog.reply() else { return Ok(Poll::Pending) };
        self.network_question = None;
        Ok(Poll::Ready(reply == 1))
    }

    fn is_painting(&self) -> bool {
        self.graphics_window.is_painting()
    }

    fn collect_input(&mut self, world: &World, inputs: &mut Vec<Input>) {
        let graphics = &world.graphics;
        let mut own = self.graphics_window.collect_input();
        // Closing a window that holds only a dialog cancels that, and the program goes on.
        if graphics.window.is_borrowed() && own.pop_if(|last| *last == Input::Close).is_some() {
            own.push(Input::Graphics(GraphicsInput::Dismiss));
        }
        inputs.extend(own);
        inputs.extend(self.observe_screen(graphics).into_iter().map(Input::Graphics));
        if let Some(text_window) = &mut self.text_window {
            text_window.collect_input(&world.console, inputs);
        }
        if self.message_box.take_if(MessageBox::is_dismissed).is_some() {
            inputs.push(Input::Graphics(GraphicsInput::Dismiss));
        }
        self.wallpaper.take_if(|(window, _)| window.is_closed());
    }

    fn wait(&self, timeout: Duration) {
        let natives = [
            self.graphics_window.native(),
            self.text_window.as_ref().and_then(TextWindow::native),
            self.message_box.as_ref().and_then(MessageBox::native),
        ];
        let until_frame = self.next_frame.checked_duration_since(Instant::now()).unwrap_or(FRAME_TIME);
        system::wait(natives.into_iter().flatten().map(native_window::NativeWindow::watcher), timeout.min(until_frame));
    }

    fn linger(mut self: Box<Self>, world: &World) -> Result<(), NoDisplay> {
        self.carry_out_requests(&world.graphics);
        let Some((mut window, preview)) = self.wallpaper.take() else {
            return Ok(());
        };
        drop(self);
        while !window.is_closed() && !crate::interrupt::is_raised() {
            window.show(&preview, Duration::ZERO)?;
            system::wait(window.native().into_iter().map(native_window::NativeWindow::watcher), FRAME_TIME);
        }
        Ok(())
    }

    fn alert(&self, title: &str, text: &str) {
        let alert = Alert { text: text.into(), title: title.into(), caller: Default::default() };
        let mut message_box = MessageBox::new(self.catalogue, &alert);
        while message_box.show(None).is_ok() && !message_box.is_dismissed() && !crate::interrupt::is_raised() {
            system::wait(message_box.native().into_iter().map(native_window::NativeWindow::watcher), FRAME_TIME);
        }
    }
}
