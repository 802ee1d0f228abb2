//! The drawing layer, which keeps pixels rather than calls, so that drawing more never costs more.

use paint::{Affine, Canvas, MemoryMeter, Outline, Painter, Picture, Point, Rect, TextLayout};

use super::window::FRAME;
use super::{Graphics, GraphicsError, Line};
use crate::world::color::Color;

/// How far the drawing reaches past the window's frame when it is made or regrown.
const MARGIN: u32 = 120;

pub(super) fn blank(meter: &MemoryMeter) -> Canvas {
    Canvas::charged_to(meter, 640 + MARGIN, 480 + MARGIN)
}

impl Graphics {
    /// `content` in the present font.
    pub fn lay_out(&self, content: impl Into<String>) -> Result<TextLayout, GraphicsError> {
        Ok(TextLayout::new(content, self.style.usable_font()?, &self.fonts))
    }

    pub fn lay_out_wrapped(&self, content: &str, width: f64) -> Result<TextLayout, GraphicsError> {
        Ok(TextLayout::wrapped(content, self.style.usable_font()?, &self.fonts, width))
    }

    pub fn drawing(&self) -> &Canvas {
        &self.drawing
    }

    pub fn drawing_mut(&mut self) -> &mut Canvas {
        &mut self.drawing
    }

    pub fn fill_rectangle(&mut self, rect: Rect) {
        Painter::new(&mut self.drawing).fill_rect(rect, Affine::IDENTITY, self.style.brush.pixel());
    }

    pub fn draw_rectangle(&mut self, rect: Rect) {
        self.stroke(|width| Outline::border(rect.inflate(width / 2.0, width / 2.0), width));
    }

    pub fn fill_ellipse(&mut self, rect: Rect) {
        self.fill(&Outline::ellipse(rect, 1.0), self.style.brush);
    }

    pub fn draw_ellipse(&mut self, rect: Rect) {
        self.stroke(|width| Outline::ellipse_stroke(rect, width, 1.0));
    }

    pub fn fill_triangle(&mut self, corners: [Point; 3]) {
        self.fill(&Outline::polygon(corners), self.style.brush);
    }

    pub fn draw_triangle(&mut self, corners: [Point; 3]) {
        self.stroke(|width| Outline::polygon_stroke(&corners, width));
    }

    pub fn draw_line(&mut self, from: Point, to: Point) {
        let pen = self.style.pen;
        self.fill(&Line { from, to, pen }.outline(), pen.color);
    }

    pub fn draw_text(&mut self, text: &TextLayout, corner: Point) {
        self.note_drawn_text(text, corner);
        Painter::new(&mut self.drawing).text(text, Affine::translate(corner.to_vec2()), self.style.brush.pixel());
    }

    /// Stretches a picture to fill `rect`.
    pub fn draw_picture(&mut self, picture: &Picture, rect: Rect) {
        if self.images.is_placeholder(picture) {
            // Stretched, its frame would grow thick.
            return super::images::mark_place(&mut self.drawing, rect);
        }
        Painter::new(&mut self.drawing).picture(picture, picture.fitted_to(rect));
    }

    pub fn set_pixel(&mut self, x: i32, y: i32, color: Color) {
        self.drawing.blend_pixel(x, y, color.pixel());
    }

    /// The drawing's own color at a place in the window, darkened as far as it is see-through.
    #[inline(always)]
    pub fn pixel(&self, x: i32, y: i32) -> Color {
        let (width, height) = self.region_size();
        let pixel = self.drawing.pixel(x.min(width as i32).max(0), y.min(height as i32).max(0));
        let [red, green, blue, _] = pixel.channels();
        Color { red, green, blue, alpha: 255 }
    }

    pub(super) fn grow_drawing(&mut self) {
        let (width, height) = (self.window.size.0 + FRAME.0, self.window.size.1 + FRAME.1);
        if width > self.drawing.size().0 || height > self.drawing.size().1 {
            self.drawing.grow(width + MARGIN, height + MARGIN);
        }
    }

    fn stroke(&mut self, outline: impl FnOnce(f64) -> Outline) {
        let pen = self.style.pen;
        if pen.thickness() > 0.0 {
            self.fill(&outline(pen.thickness()), pen.color);
        }
    }

    fn fill(&mut self, outline: &Outline, color: Color) {
        Painter::new(&mut self.drawing).fill(outline, Affine::IDENTITY, color.pixel());
    }
}
