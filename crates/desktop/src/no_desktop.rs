//! Stands in for the desktop in a build without the `window` feature.

use std::time::Duration;

use engine::world::{Input, World};
use thiserror::Error;

#[derive(Debug, Error)]
#[error("This program needs a display for its window, but this sbrun was built without windows.")]
pub struct NoDisplay;

pub struct Desktop {
    has_text_window: bool,
}

impl Desktop {
    pub fn new(has_text_window: bool) -> Self {
        Self { has_text_window }
    }

    pub fn collect_input(&mut self, _: &World, _: &mut Vec<Input>) {}

    pub fn show(&mut self, world: &World, _: Duration) -> Result<(), NoDisplay> {
        if world.graphics.is_visible() || (self.has_text_window && world.console.visible) {
            Err(NoDisplay)
        } else {
            Ok(())
        }
    }

    pub fn linger(self, _: &World) -> Result<(), NoDisplay> {
        Ok(())
    }

    pub fn wait(&self, time: Duration) {
        std::thread::sleep(time);
    }
}

pub fn show_message(_title: &str, _text: &str) {}
