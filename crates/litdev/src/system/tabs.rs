//! How several windows share the real one: a row of tabs, and a picture of the active window over the current one.

use std::time::Duration;

use engine::render::Renderer;
use engine::world::graphics::{CustomFigure, Graphics, Intent};
use paint::{Affine, Font, Fonts, Painter, Picture, Pixel, Point, Rect, Size, TextLayout, Typeface};

const TAB: Size = Size::new(28.0, 22.0);
const FONT: Font = Font { typeface: Typeface::SANS, size: 12.0, bold: true, italic: false };

/// One for each window that shows, in rows from the top right corner.
#[derive(Clone)]
pub struct Tabs {
    pub windows: Vec<usize>,
    pub active: usize,
    pub room: Size,
    pub fonts: Fonts,
}

impl Tabs {
    fn places(&self) -> impl Iterator<Item = (usize, Rect)> {
        let columns = ((self.room.width / TAB.width) as usize).min(self.windows.len()).max(1);
        let left = self.room.width - TAB.width * columns as f64;
        self.windows.iter().enumerate().map(move |(place, &window)| {
            let corner = Point::new(left + TAB.width * (place % columns) as f64, TAB.height * (place / columns) as f64);
            (window, Rect::from_origin_size(corner, TAB))
        })
    }

    pub fn window_at(&self, point: Point) -> Option<usize> {
        self.places().find(|(_, place)| place.contains(point)).map(|(window, _)| window)
    }

    pub fn window_chosen_by(&self, intent: &Intent) -> Option<usize> {
        let Intent::Choose(words) = intent else { return None };
        words.strip_prefix("Window ")?.parse().ok().filter(|window| self.windows.contains(window))
    }
}

impl CustomFigure for Tabs {
    fn size(&self) -> Size {
        self.room
    }

    fn set_size(&mut self, size: Size) {
        self.room = size;
    }

    fn extent(&self) -> Rect {
        self.places().map(|(_, place)| place).reduce(|all, place| all.union(place)).unwrap_or_default()
    }

    fn paint(&self, painter: &mut Painter, transform: Affine, _: Duration) {
        for (window, place) in self.places() {
            let (fill, ink) = if window == self.active { (0x0067C0, 0xFFFFFF) } else { (0xF0F0F0, 0x000000) };
            painter.fill_rect(place, transform, Pixel::rgb(0x707070));
            painter.fill_rect(place.inset(-1.0), transform, Pixel::rgb(fill));
            let label = TextLayout::new(window.to_string(), FONT, &self.fonts);
            let corner = (place.center() - label.size().to_vec2() / 2.0).round();
            painter.text(&label, transform.pre_translate(corner.to_vec2()), Pixel::rgb(ink));
        }
    }

    fn takes(&self, intent: &Intent) -> bool {
        self.window_chosen_by(intent).is_some()
    }
}

#[derive(Clone)]
pub struct Cover {
    pub window: Graphics,
    /// When it was put up. Its animations stand still meanwhile.
    pub time: Duration,
    pub room: Size,
}

impl CustomFigure for Cover {
    fn size(&self) -> Size {
        self.room
    }

    fn set_size(&mut self, size: Size) {
        self.room = size;
    }

    fn paint(&self, painter: &mut Painter, transform: Affine, _: Duration) {
        let mut renderer = Renderer::default();
        let frame = renderer.render(&self.window, self.time);
        let pixels = frame.data().as_chunks().0.iter().copied().map(Pixel::from_channels);
        painter.fill_rect(self.room.to_rect(), transform, Pixel::rgb(0xABABAB));
        painter.picture(&Picture::new(frame.width() as usize, pixels.collect()), transform);
    }

    fn texts(&self) -> Vec<String> {
        self.window.visible_texts()
    }
}
