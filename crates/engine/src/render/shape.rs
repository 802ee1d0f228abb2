//! Paints one shape.

use std::time::Duration;

use paint::{Painter, magnification};

use super::controls::{paint_button, paint_text_box};
use super::turtle::paint_turtle;
use crate::world::graphics::{Figure, Shape};

pub(super) fn paint_shape(painter: &mut Painter, shape: &Shape, now: Duration) {
    let transform = shape.transform(now);
    let strength = (shape.pose().opacity * 255.0 / 100.0 + 0.5) as u8;
    painter.faded(strength, |painter| match &shape.figure {
        Figure::Solid { geometry, pen, brush } => {
            let magnification = magnification(transform);
            painter.fill(&geometry.inside(*pen, magnification), transform, brush.pixel());
            painter.fill(&geometry.edge(*pen, magnification), transform, pen.color.pixel());
        }
        Figure::Line { .. } | Figure::GrowingLine(_) => {
            if let Some(line) = shape.figure.line_at(now) {
                painter.fill(&line.outline(), transform, line.pen.color.pixel());
            }
        }
        Figure::Image { picture, size } => painter.picture(picture, transform * picture.fitted_to(size.to_rect())),
        // Piled marks could reach past what is repainted when the shape moves.
        Figure::Text { text, color } => painter.within(shape.area(now)).text(text, transform, color.pixel()),
        Figure::Button(button) => paint_button(painter, button, transform),
        Figure::TextBox(text_box) => paint_text_box(painter, text_box, transform),
        Figure::Custom(figure) => figure.paint(&mut painter.within(shape.area(now)), transform, now),
        Figure::Turtle(walk) => paint_turtle(painter, walk.stride(now), transform),
    });
}
