//! Says what is seen on a pixel, so that a replay can find the statement that put it there.

use std::time::Duration;

use super::{Figure, Graphics, Name, Shape};
use crate::paint::Pixel;
use crate::world::color::Color;

/// What is seen on a pixel.
#[derive(Clone, Debug, PartialEq)]
pub enum Probe {
    /// A shape, control or turtle line.
    Shape(Name),
    Drawing(Pixel),
    Background(Color),
}

impl Graphics {
    pub fn probe(&self, x: i32, y: i32, now: Duration) -> Probe {
        let mut shapes = self.scene.shapes_from(0).map(|(_, shape)| shape);
        match (shapes.rfind(|shape| is_seen_on(shape, x, y, now)), self.drawing.pixel(x, y)) {
            (Some(shape), _) => Probe::Shape(shape.name),
            (None, Pixel::CLEAR) => Probe::Background(self.background),
            (None, pixel) => Probe::Drawing(pixel),
        }
    }

    /// Whether what was found exists yet. This is cheap enough to ask after every statement.
    pub fn shows(&self, probe: &Probe, x: i32, y: i32) -> bool {
        match *probe {
            Probe::Shape(name) => self.scene.find(name).is_some(),
            Probe::Drawing(pixel) => self.drawing.pixel(x, y) == pixel,
            Probe::Background(color) => self.background == color,
        }
    }
}

fn is_seen_on(shape: &Shape, x: i32, y: i32, now: Duration) -> bool {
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::play;

    const PROGRAM: &str = "GraphicsWindow.FillRectangle(0, 0, 100, 100)
        Program.Delay(10)
        Shapes.AddEllipse(50, 50)
        Shapes.SetOpacity(Shapes.AddRectangle(50, 50), 0)
        Turtle.Move(100)";

    fn graphics_after(script: &str) -> Graphics {
        play(PROGRAM, script).player.machine.world().graphics.clone()
    }

    #[test]
    fn a_probe_finds_the_topmost_thing_that_is_seen() {
        let graphics = graphics_after("wait idle");
        let found = [(25, 25), (320, 200), (2, 2), (200, 2)].map(|(x, y)| match graphics.probe(x, y, Duration::MAX) {
            Probe::Shape(name) => name.to_string(),
            Probe::Drawing(pixel) => format!("{:?}", pixel.channels()),
            Probe::Background(color) => color.to_string(),
        });
        assert_eq!(found, ["Ellipse1", "_turtleLine1", "[106, 90, 205, 255]", "#FFFFFF"]);
    }

    #[test]
    fn what_was_found_shows_only_once_it_has_been_made() {
        let (early, late) = (graphics_after(""), graphics_after("wait idle"));
        let [shape, drawing] = [25, 2].map(|place| late.probe(place, place, Duration::MAX));
        assert!(late.shows(&shape, 25, 25) && !early.shows(&shape, 25, 25));
        assert!(early.shows(&drawing, 2, 2) && !Graphics::default().shows(&drawing, 2, 2));
    }
}
