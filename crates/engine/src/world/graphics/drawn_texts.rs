//! The texts on the drawing layer, which is only pixels to a program, but words to a check.

use std::rc::Rc;

use paint::{Area, Pixel, Point, Rect, TextLayout};

use super::Graphics;

/// Past this many that still show, the oldest is forgotten.
const MOST_KEPT: usize = 200;
/// How far a channel may be from the ink's, as it is in thin strokes.
const INK_TOLERANCE: u8 = 110;

#[derive(Clone)]
pub struct DrawnText {
    pub content: Rc<str>,
    pub area: Area,
    /// It was drawn over other words that had not been erased.
    pub is_garbled: bool,
    ink: Pixel,
}

impl Graphics {
    /// Only a check asks for them, so no other run pays for keeping them.
    pub fn keep_drawn_texts(&mut self) {
        self.drawn_texts.get_or_insert_default();
    }

    /// Those that have not been painted over, oldest first.
    pub fn drawn_texts(&self) -> impl Iterator<Item = &DrawnText> {
        self.drawn_texts.iter().flat_map(|texts| texts.iter()).filter(|text| self.still_shows(text))
    }

    /// Comes before the text is painted, since its ink would revive an erased one in the same place.
    pub(super) fn note_drawn_text(&mut self, text: &TextLayout, corner: Point) {
        let Some(mut kept) = self.drawn_texts.take() else { return };
        let area = Area::around(Rect::from_origin_size(corner, text.size()));
        let texts = Rc::make_mut(&mut kept);
        // Programs erase a text by drawing it again in the color behind it.
        let is_redrawn = |old: &DrawnText| old.area == area && *old.content == *text.content();
        texts.retain(|old| old.area.intersect(area).is_empty() || (!is_redrawn(old) && self.still_shows(old)));
        texts.drain(..texts.len().saturating_sub(MOST_KEPT - 1));
        let size = |area: Area| area.width() * area.height();
        let is_under = |old: &DrawnText| 2 * size(old.area.intersect(area)) > size(area).max(size(old.area));
        let is_garbled = texts.iter().any(|old| *old.content != *text.content() && is_under(old));
        texts.push(DrawnText { content: text.content().into(), area, is_garbled, ink: self.style.brush.pixel() });
        self.drawn_texts = Some(kept);
    }

    /// Whether its place holds its ink, on another color.
    fn still_shows(&self, text: &DrawnText) -> bool {
        let area = text.area.intersect(Area::new(0, 0, self.size().0, self.size().1));
        let seen = |x, y| self.drawing().pixel(x, y).over(self.background.pixel());
        let paper = seen(area.left, area.top);
        let is_ink = |pixel: Pixel| {
            let from_ink = distance(pixel, text.ink.over(paper));
            from_ink <= INK_TOLERANCE && from_ink < distance(pixel, paper)
        };
        area.rows().any(|y| area.columns().any(|x| is_ink(seen(x, y))))
    }
}

fn distance(one: Pixel, other: Pixel) -> u8 {
    one.channels().into_iter().zip(other.channels()).map(|(one, other)| one.abs_diff(other)).max().unwrap_or(0)
}
