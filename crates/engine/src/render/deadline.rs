//! Tells a renderer when to stop for now, with few looks at the clock.

use std::task::Poll;

use paint::Area;

/// Looking at a shape counts as this many pixels.
const LEAST_WORK: usize = 1_000;
const PIXELS_BETWEEN_LOOKS: usize = 20_000;

pub(super) struct Deadline<'a> {
    is_time_up: &'a dyn Fn() -> bool,
    /// The work since the last look.
    pixels: usize,
}

impl<'a> Deadline<'a> {
    pub fn new(is_time_up: &'a dyn Fn() -> bool) -> Self {
        Self { is_time_up, pixels: 0 }
    }

    pub fn note_work(&mut self, area: Area) {
        self.pixels = self.pixels.saturating_add(area.width().saturating_mul(area.height()));
    }

    /// Comes before each shape. The first few always pass, so that every call gets somewhere.
    pub fn check(&mut self) -> Poll<()> {
        self.pixels = self.pixels.saturating_add(LEAST_WORK);
        if self.pixels >= PIXELS_BETWEEN_LOOKS {
            if (self.is_time_up)() {
                return Poll::Pending;
            }
            self.pixels = 0;
        }
        Poll::Ready(())
    }
}
