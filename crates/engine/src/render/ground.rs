//! What lies behind all shapes: the background, and the part of the drawing that is in view.

use paint::{Affine, Area, Canvas, Painter, Pixel, TileSet};

use crate::world::graphics::{Brush, Graphics};

pub(super) struct Ground {
    /// There is none before the first frame.
    background: Option<Brush>,
    /// The background, if it is a pattern.
    pattern: Canvas,
    drawing: Canvas,
    scroll: (i32, i32),
    /// The drawing as it lies in the window, while it is scrolled.
    scrolled: Canvas,
}

impl Ground {
    pub fn new((width, height): (u32, u32)) -> Self {
        let blank = Canvas::new(width, height);
        Self { background: None, pattern: blank.clone(), drawing: Canvas::new(0, 0), scroll: (0, 0), scrolled: blank }
    }

    pub fn update(&mut self, graphics: &Graphics, damage: &mut TileSet) {
        let (window, background, drawing) = (self.pattern.area(), graphics.backdrop(), graphics.drawing());
        if self.background.as_ref() != Some(&background) {
            self.pattern.clear();
            if let Brush::Pattern(_) = background {
                background.fill_rect(&mut Painter::new(&mut self.pattern), window.rect(), Affine::IDENTITY);
            }
            self.background = Some(background);
            damage.insert(window);
        }
        if std::mem::replace(&mut self.scroll, graphics.view.scroll) != self.scroll {
            damage.insert(window);
        }
        let (x, y) = self.scroll;
        drawing.differences(&self.drawing, window.shifted(x, y)).for_each(|area| damage.insert(area.shifted(-x, -y)));
        self.drawing.clone_from(drawing);
        if self.scroll != (0, 0) {
            self.scrolled.clear_tiles(damage);
            Painter::on_tiles(&mut self.scrolled, damage).canvas(drawing, -x, -y);
        }
    }

    /// The solid color behind the canvases.
    pub fn color(&self) -> Pixel {
        match self.background {
            Some(Brush::Solid(color)) => color.pixel().over(Pixel::rgb(0)),
            _ => Pixel::rgb(0),
        }
    }

    /// From back to front.
    pub fn canvases(&self) -> [&Canvas; 2] {
        [&self.pattern, if self.scroll == (0, 0) { &self.drawing } else { &self.scrolled }]
    }
}

/// Paints both afresh, for a canvas that shows `part` of the region.
pub(super) fn paint_ground(painter: &mut Painter, graphics: &Graphics, part: Area) {
    let ((width, height), shift) = (graphics.region_size(), Affine::translate(-part.rect().origin().to_vec2()));
    painter.fill_area(part.shifted(-part.left, -part.top), Pixel::rgb(0));
    graphics.backdrop().fill_rect(painter, Area::new(0, 0, width, height).rect(), shift);
    painter.canvas(graphics.drawing(), -part.left, -part.top);
}
