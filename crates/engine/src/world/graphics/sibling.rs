//! Further windows of one program, which take turns in the one real window.

use std::mem::swap;

use paint::MemoryMeter;

use super::Graphics;

/// Overlays from this level up belong to the real window. Those below belong to what it shows.
pub const FIRST_SHARED_LEVEL: u8 = 50;

impl Graphics {
    /// A new, empty window with this one's background color, pen, brush and font.
    pub fn sibling(&self, memory: &MemoryMeter) -> Self {
        let mut sibling =
            Self { style: self.style.clone(), background: self.background, ..Self::new(&self.fonts, memory) };
        sibling.drawn_texts = self.drawn_texts.as_ref().map(|_| Default::default());
        sibling.window.show();
        sibling
    }

    /// Changes places with `other`, but keeps all that the windows share.
    pub fn switch_with(&mut self, other: &mut Self) {
        swap(self, other);
        swap(&mut self.requests, &mut other.requests);
        swap(&mut self.turtle, &mut other.turtle);
        swap(&mut self.images, &mut other.images);
        swap(&mut self.events, &mut other.events);
        swap(&mut self.pointer, &mut other.pointer);
        swap(&mut self.modifiers, &mut other.modifiers);
        swap(&mut self.last, &mut other.last);
        self.overlays.append(&mut other.overlays.split_off(&FIRST_SHARED_LEVEL));
        self.scene.count_on_from(&other.scene);
        self.window.take_place_of(&mut other.window);
    }
}
