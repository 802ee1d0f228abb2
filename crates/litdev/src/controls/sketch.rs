//! What a control draws on. One drawing routine gives its pixels, its words and the places to click.

use engine::world::color::Color;
use engine::world::graphics::Brush;
use paint::{Affine, Area, Font, Fonts, Outline, Painter, Picture, Point, Rect, TextLayout, Typeface, Vec2};

/// No window has room for more of a one-line label than this many bytes.
const LONGEST_LABEL: usize = 2_000;
const ICON_SIDE: f64 = 16.0;

pub const BORDER: Color = Color::rgb(0xABADB3);
pub const ACCENT: Color = Color::rgb(0x0078D7);
pub const SELECTION: Color = Color::rgb(0xCBE8F6);
pub const PANEL: Color = Color::rgb(0xF0F0F0);
pub const GLYPH: Color = Color::rgb(0x404040);

pub fn system_font() -> Font {
    Font { typeface: Typeface::named("Segoe UI"), size: 12.0, bold: false, italic: false }
}

/// The part of a label that is drawn: the start of its first line.
fn shown(label: &str) -> &str {
    label[..label.floor_char_boundary(LONGEST_LABEL)].split(['\r', '\n']).next().unwrap_or_default()
}

pub fn label_width(fonts: &Fonts, label: &str, font: Font) -> f64 {
    fonts.width_of(shown(label), &font).ceil()
}

pub trait Drawing {
    fn bounds(&self) -> Rect;
    fn fonts(&self) -> &Fonts;
    fn draw(&self, sketch: &mut Sketch);
}

pub fn paint(drawing: &impl Drawing, painter: &mut Painter, transform: Affine) {
    let painter = painter.within(Area::around(transform.transform_rect_bbox(drawing.bounds())));
    drawing.draw(&mut Sketch { painter: Some(painter), transform, ..Sketch::of(drawing) });
}

pub fn texts(drawing: &impl Drawing) -> Vec<String> {
    Sketch::notes(drawing).into_iter().map(|(words, _)| words).collect()
}

pub fn targets(drawing: &impl Drawing) -> Vec<(String, Rect)> {
    Sketch::notes(drawing).into_iter().filter_map(|(words, target)| Some((words, target?))).collect()
}

pub struct Sketch<'a> {
    /// Without one, it takes notes.
    painter: Option<Painter<'a>>,
    transform: Affine,
    clip: Rect,
    fonts: Fonts,
    notes: Vec<(String, Option<Rect>)>,
}

impl Sketch<'_> {
    fn of(drawing: &impl Drawing) -> Self {
        let (clip, fonts) = (drawing.bounds(), drawing.fonts().clone());
        Self { painter: None, transform: Affine::IDENTITY, clip, fonts, notes: Vec::new() }
    }

    fn notes(drawing: &impl Drawing) -> Vec<(String, Option<Rect>)> {
        let mut sketch = Self::of(drawing);
        drawing.draw(&mut sketch);
        sketch.notes
    }

    pub fn within(&mut self, rect: Rect, draw: impl FnOnce(&mut Self)) {
        let outer = self.clip;
        self.clip = outer.intersect(rect);
        if !self.clip.is_zero_area() {
            draw(self);
        }
        self.clip = outer;
    }

    pub fn shifted(&mut self, by: Vec2, draw: impl FnOnce(&mut Self)) {
        let before = (self.transform, self.clip);
        (self.transform, self.clip) = (self.transform.pre_translate(by), self.clip - by);
        draw(self);
        (self.transform, self.clip) = before;
    }

    /// Fades all that `draw` paints as one picture. It takes no notes.
    pub fn faded(&mut self, strength: u8, draw: impl FnOnce(&mut Sketch)) {
        let (clip, fonts) = (self.clip, self.fonts.clone());
        self.paint(|painter, transform| {
            painter.faded(strength, |painter| {
                let painter = Some(painter.within(Area::around(transform.transform_rect_bbox(clip))));
                draw(&mut Sketch { painter, transform, clip, fonts, notes: Vec::new() });
            });
        });
    }

    pub fn paint(&mut self, paint: impl FnOnce(&mut Painter, Affine)) {
        if let Some(painter) = &mut self.painter {
            paint(&mut painter.within(Area::around(self.transform.transform_rect_bbox(self.clip))), self.transform);
        }
    }

    pub fn fill(&mut self, rect: Rect, color: Color) {
        let seen = rect.intersect(self.clip);
        self.paint(|painter, transform| painter.fill_rect(seen, transform, color.pixel()));
    }

    pub fn fill_with(&mut self, rect: Rect, brush: &Brush) {
        self.paint(|painter, transform| brush.fill_rect(painter, rect, transform));
    }

    pub fn outline(&mut self, outline: impl FnOnce() -> Outline, color: Color) {
        self.paint(|painter, transform| painter.fill(&outline(), transform, color.pixel()));
    }

    pub fn border(&mut self, rect: Rect, color: Color) {
        self.outline(|| Outline::border(rect, 1.0), color);
    }

    pub fn panel(&mut self, rect: Rect, fill: impl Into<Brush>, border: Color) {
        self.fill_with(rect, &fill.into());
        self.border(rect, border);
    }

    /// A small triangle that points along one axis.
    pub fn arrow(&mut self, middle: Point, toward: Vec2) {
        let (ahead, aside) = (toward * 2.0, toward.turn_90() * 4.0);
        self.outline(|| Outline::polygon([middle + ahead, middle - ahead + aside, middle - ahead - aside]), GLYPH);
    }

    pub fn tick(&mut self, middle: Point) {
        let corners = [(-4.7, 0.4), (-3.4, -0.9), (-1.4, 1.3), (3.4, -4.4), (4.8, -3.2), (-1.3, 4.1)];
        self.outline(|| Outline::polygon(corners.map(|corner| middle + Vec2::from(corner))), GLYPH);
    }

    /// A picture at the size of a menu's icons.
    pub fn icon(&mut self, icon: &Picture, middle: Point) {
        let place = Rect::from_center_size(middle, icon.size() * (ICON_SIDE / icon.size().max_side()));
        self.paint(|painter, transform| painter.picture(icon, transform * icon.fitted_to(place)));
    }

    /// Draws one line from `left`, halfway down `row`.
    pub fn line(&mut self, label: &str, font: Font, color: Color, left: f64, row: Rect) {
        if self.painter.is_some() {
            let top = (row.center().y - font.line_height() / 2.0).round();
            self.text(&TextLayout::new(shown(label), font, &self.fonts), Point::new(left, top), color);
        }
    }

    pub fn centered(&mut self, label: &str, font: Font, color: Color, rect: Rect) {
        self.line(label, font, color, (rect.center().x - label_width(&self.fonts, label, font) / 2.0).round(), rect);
    }

    pub fn text(&mut self, text: &TextLayout, corner: Point, color: Color) {
        self.paint(|painter, transform| painter.text(text, transform.pre_translate(corner.to_vec2()), color.pixel()));
    }

    /// Notes words that it shows.
    pub fn say(&mut self, words: &str) {
        if self.painter.is_none() {
            self.notes.push((words.to_owned(), None));
        }
    }

    /// The same for words that a click in `rect` picks.
    pub fn offer(&mut self, words: &str, rect: Rect) {
        let seen = rect.intersect(self.clip);
        if self.painter.is_none() && !seen.is_zero_area() {
            self.notes.push((words.to_owned(), Some(self.transform.transform_rect_bbox(seen))));
        }
    }
}

/// `rect` less `by` on every side, and never inside out.
pub fn shrunk(rect: Rect, by: f64) -> Rect {
    rect.inset(-by.min(rect.size().min_side() / 2.0))
}
