//! A shape as it lies in the window at one moment, and which pixels it is on.

use std::time::Duration;

use paint::{Affine, Area, Outline, Point, magnification};

use super::{Figure, Graphics, Shape, ShapeId};

#[derive(Clone, Copy)]
pub struct Placed<'a> {
    pub shape: &'a Shape,
    /// From the figure's coordinates to the window's.
    pub transform: Affine,
    pub now: Duration,
}

impl Shape {
    /// `view` leads from where shapes are put to the window's pixels.
    pub fn placed(&self, view: Affine, now: Duration) -> Placed<'_> {
        Placed { shape: self, transform: view * self.transform(now), now }
    }
}

impl Graphics {
    pub fn placed(&self, id: ShapeId, now: Duration) -> Option<Placed<'_>> {
        Some(self.scene.get(id)?.placed(self.view.to_client(), now))
    }

    /// The shapes that the mouse would be on at a pixel of the client area, from front to back.
    pub fn shapes_at(&self, x: i32, y: i32, now: Duration) -> impl Iterator<Item = (ShapeId, &Shape)> {
        let view = self.view.to_client();
        self.scene.stack().rev().filter(move |(_, shape)| shape.placed(view, now).covers(x, y))
    }
}

impl Placed<'_> {
    /// Holds every pixel that the shape may paint. It is empty if the shape is not seen.
    pub fn area(&self) -> Area {
        let Self { shape, transform, now } = *self;
        let is_line = matches!(shape.figure, Figure::Line { .. } | Figure::GrowingLine(_));
        let is_flat = transform.determinant() == 0.0;
        if !shape.pose().is_seen() || is_flat || (is_line && shape.figure.line_at(now).is_none()) {
            return Area::default();
        }
        let own = Area::around(transform.transform_rect_bbox(shape.reach()));
        match &shape.finish().effect {
            None => own,
            // Its picture is put on whole pixels.
            Some(effect) => {
                let spread = shape.reach().inset(effect.spread()) + effect.offset();
                own.union(Area::around(transform.transform_rect_bbox(spread.expand()).inset(1.0)))
            }
        }
    }

    /// Whether the shape is on a pixel, even if it is see-through there.
    pub fn covers(&self, x: i32, y: i32) -> bool {
        let Self { shape, transform, now } = *self;
        if shape.pose().hidden || !Area::around(transform.transform_rect_bbox(shape.reach())).contains(x, y) {
            return false;
        }
        match &shape.figure {
            Figure::Custom(figure) => figure.covers(self.locate(x, y), now),
            _ => self.outlines().iter().any(|outline| outline.touches(transform, x, y)),
        }
    }

    /// All that it covers, in the figure's coordinates.
    pub fn outlines(&self) -> Vec<Outline> {
        match &self.shape.figure {
            Figure::Solid { geometry, pen, .. } => {
                let magnification = magnification(self.transform);
                vec![geometry.inside(*pen, magnification), geometry.edge(*pen, magnification)]
            }
            figure @ (Figure::Line { .. } | Figure::GrowingLine(_)) => {
                figure.line_at(self.now).map(|line| line.outline()).into_iter().collect()
            }
            Figure::Text { .. } => vec![Outline::rectangle(self.shape.size().to_rect())],
            figure => vec![Outline::rectangle(figure.extent())],
        }
    }

    /// The middle of a window's pixel, in the figure's coordinates.
    pub fn locate(&self, x: i32, y: i32) -> Point {
        self.transform.inverse() * Point::new(f64::from(x) + 0.5, f64::from(y) + 0.5)
    }
}
