//! Says what is seen on a pixel, so that a replay can find the statement that put it there.

use std::time::Duration;

use paint::Pixel;

use super::{Figure, Graphics, Shape, ShapeName};
use crate::world::color::Color;

/// What is seen on a pixel.
#[derive(Clone, Debug, PartialEq)]
pub enum Probe {
    /// A shape, control or turtle line.
    Shape(ShapeName),
    /// A part of an extension's figure.
    Part(ShapeName, u64),
    Drawing(Pixel),
    Background(Color),
}

impl Graphics {
    pub fn probe(&self, x: i32, y: i32, now: Duration) -> Probe {
        let mut shapes = self.scene.shapes_from(0).map(|(_, shape)| shape);
        match (shapes.rfind(|shape| is_seen_on(shape, x, y, now)), self.drawing.pixel(x, y)) {
            (Some(shape @ Shape { figure: Figure::Custom(figure), .. }), _) => {
                Probe::Part(shape.name, figure.part_at(shape.locate(x, y, now), now).unwrap_or_default())
            }
            (Some(shape), _) => Probe::Shape(shape.name),
            (None, Pixel::CLEAR) => Probe::Background(self.background),
            (None, pixel) => Probe::Drawing(pixel),
        }
    }

    /// Whether what was found exists yet. This is cheap enough to ask after every statement.
    pub fn shows(&self, probe: &Probe, x: i32, y: i32) -> bool {
        match *probe {
            Probe::Shape(name) => self.scene.find(name).is_some(),
            Probe::Part(name, part) => {
                let shape = self.scene.find(name).and_then(|id| self.scene.get(id));
                matches!(shape, Some(Shape { figure: Figure::Custom(figure), .. }) if figure.has_part(part))
            }
            Probe::Drawing(pixel) => self.drawing.pixel(x, y) == pixel,
            Probe::Background(color) => self.background == color,
        }
    }
}

fn is_seen_on(shape: &Shape, x: i32, y: i32, now: Duration) -> bool {
    if let Figure::Custom(figure) = &shape.figure {
        return shape.area(now).contains(x, y) && figure.part_at(shape.locate(x, y, now), now).is_some();
    }
    shape.pose().is_seen()
        && shape.covers(x, y, now)
        && match &shape.figure {
            Figure::Image { picture, size } => {
                picture.sample(picture.fitted_to(size.to_rect()).inverse() * shape.locate(x, y, now)).alpha() > 0
            }
            Figure::Solid { geometry, pen, brush } if brush.alpha == 0 => {
                geometry.edge(*pen, 1.0).touches(shape.transform(now), x, y)
            }
            _ => true,
        }
}
