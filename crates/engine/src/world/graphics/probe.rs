//! Says what is seen on a pixel, so that a replay can find the statement that put it there.

use std::time::Duration;

use paint::{Pixel, Point};

use super::{Brush, Figure, Graphics, Placed, ShapeName};
use crate::world::color::Color;

/// What is seen on a pixel.
#[derive(Clone, Debug, PartialEq)]
pub enum Probe {
    /// A shape, control or turtle line.
    Shape(ShapeName),
    /// A part of an extension's figure.
    Part(ShapeName, u64),
    /// With its place on the drawing, which may have been scrolled since it was drawn.
    Drawing(Pixel, (i32, i32)),
    Background(Color),
}

impl Graphics {
    pub fn probe(&self, x: i32, y: i32, now: Duration) -> Probe {
        let (shown, now) = self.shown(now);
        let (view, place) = (shown.view.to_client(), shown.view.in_region((x, y)));
        let mut shapes = shown.scene.stack().rev().map(|(_, shape)| shape.placed(view, now));
        shapes.find_map(|placed| probe_shape(placed, x, y)).unwrap_or_else(|| {
            match shown.drawing.pixel(place.0, place.1) {
                Pixel::CLEAR => Probe::Background(shown.background_at(x, y)),
                pixel => Probe::Drawing(pixel, place),
            }
        })
    }

    /// Whether what was found exists yet. This is cheap enough to ask after every statement.
    pub fn shows(&self, probe: &Probe, x: i32, y: i32) -> bool {
        [self, self.shown(Duration::ZERO).0].into_iter().any(|graphics| match *probe {
            Probe::Shape(name) => graphics.scene.find(name).is_some(),
            Probe::Part(name, part) => {
                let figure = graphics.figure(graphics.scene.find(name));
                matches!(figure, Some(Figure::Custom(figure)) if figure.has_part(part))
            }
            Probe::Drawing(pixel, (x, y)) => graphics.drawing.pixel(x, y) == pixel,
            Probe::Background(color) => graphics.background_at(x, y) == color,
        })
    }

    fn background_at(&self, x: i32, y: i32) -> Color {
        match self.backdrop() {
            Brush::Solid(color) => color,
            Brush::Pattern(pattern) => {
                let share = |place: i32, side: u32| (f64::from(place) + 0.5) / f64::from(side);
                let point = Point::new(share(x, self.size().0), share(y, self.size().1));
                let [red, green, blue, alpha] = pattern.sample(point).channels();
                Color { red, green, blue, alpha }
            }
        }
    }
}

fn probe_shape(placed: Placed, x: i32, y: i32) -> Option<Probe> {
    let shape = placed.shape;
    if !placed.area().contains(x, y) {
        return None;
    }
    let is_painted = match &shape.figure {
        Figure::Custom(figure) => {
            return Some(Probe::Part(shape.name, figure.part_at(placed.locate(x, y), placed.now)?));
        }
        Figure::Image { picture, size } => {
            picture.sample(picture.fitted_to(size.to_rect()).inverse() * placed.locate(x, y)).alpha() > 0
        }
        Figure::Solid { geometry, pen, brush } if brush.is_clear() => {
            geometry.edge(*pen, 1.0).touches(placed.transform, x, y)
        }
        _ => true,
    };
    (is_painted && placed.covers(x, y)).then_some(Probe::Shape(shape.name))
}
