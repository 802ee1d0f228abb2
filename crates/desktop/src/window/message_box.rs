//! Shows a message box without waiting for it.
//!
//! We draw it ourselves. Linux has no box that can be relied on, and Windows' own would keep the user from closing a
//! program that shows one after another.

use std::time::Duration;

use engine::world::Input;
use engine::world::graphics::{Alert, Graphics};
use messages::Catalogue;
use syntax::message;

use super::NoDisplay;
use super::graphics_window::GraphicsWindow;
use super::native_window::NativeWindow;

pub(super) struct MessageBox {
    window: GraphicsWindow,
    graphics: Graphics,
    has_owner: bool,
}

impl MessageBox {
    pub fn new(catalogue: &Catalogue, message: &Alert) -> Self {
        Self::with_replies(message, &[catalogue.word(&message!("alert-ok"))])
    }

    pub fn with_replies(message: &Alert, replies: &[String]) -> Self {
        let graphics = Graphics::message_box(message, replies, &paint::Fonts::new(crate::fonts::FALLBACK));
        Self { window: GraphicsWindow::default(), graphics, has_owner: false }
    }

    pub fn native(&self) -> Option<&NativeWindow> {
        self.window.native()
    }

    /// A click on `owner` will not bury it.
    pub fn show(&mut self, owner: Option<&NativeWindow>) -> Result<(), NoDisplay> {
        self.window.show(&self.graphics, Duration::ZERO)?;
        if let Some((native, owner)) = self.window.native_mut().zip(owner).filter(|_| !self.has_owner) {
            self.has_owner = native.stay_above(owner);
        }
        Ok(())
    }

    pub fn is_dismissed(&mut self) -> bool {
        self.reply().is_some()
    }

    /// The number of the reply that was chosen, from 1. Closing it gives 0.
    pub fn reply(&mut self) -> Option<u64> {
        self.window.collect_input().iter().find_map(|input| match input {
            Input::Graphics(input) => self.graphics.reply(input),
            _ => Some(0),
        })
    }
}
