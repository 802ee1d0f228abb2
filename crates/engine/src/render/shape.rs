//! Paints one shape.

use std::time::Duration;

use paint::{Affine, Area, Painter, magnification};

use super::controls::{paint_button, paint_text_box};
use super::effects::EffectCache;
use super::turtle::paint_turtle;
use crate::world::graphics::{Figure, Placed, Scene, Shape, ShapeId};

/// The shapes of one frame, and what it takes to paint them.
pub(super) struct Stage<'a> {
    pub scene: &'a Scene,
    /// From where shapes are put to the canvas.
    pub view: Affine,
    pub now: Duration,
    pub effects: &'a mut EffectCache,
}

impl Stage<'_> {
    /// The painter must keep within the shape's area.
    pub fn paint(&mut self, painter: &mut Painter, id: ShapeId, placed: Placed) {
        let Placed { shape, transform, now } = placed;
        let strength = (shape.pose().opacity_at(now) * 255.0 / 100.0 + 0.5) as u8;
        painter.faded(strength, |painter| {
            if let Some(effect) = &shape.finish().effect {
                self.effects.paint(painter, self.scene, id, placed, &**effect);
                if !effect.is_behind() {
                    return;
                }
            }
            paint_figure(painter, shape, transform, now);
        });
    }
}

/// Paints it at full strength and with no effect.
pub(super) fn paint_figure(painter: &mut Painter, shape: &Shape, transform: Affine, now: Duration) {
    let finish = shape.finish();
    let framed = finish.frame.map(|_| Area::around(transform.transform_rect_bbox(shape.reach())));
    let painter = &mut painter.within(framed.unwrap_or(painter.clip()));
    match &shape.figure {
        Figure::Solid { geometry, pen, brush } => {
            let magnification = magnification(transform);
            brush.fill(painter, &geometry.inside(*pen, magnification), transform);
            let dashed = finish.dashes.and_then(|dashes| geometry.dashed_edge(*pen, magnification, dashes));
            painter.fill(&dashed.unwrap_or_else(|| geometry.edge(*pen, magnification)), transform, pen.color.pixel());
        }
        Figure::Line { .. } | Figure::GrowingLine(_) => {
            if let Some(line) = shape.figure.line_at(now) {
                let dashed = finish.dashes.and_then(|dashes| line.dashed_outline(dashes));
                painter.fill(&dashed.unwrap_or_else(|| line.outline()), transform, line.pen.color.pixel());
            }
        }
        Figure::Image { picture, size } => painter.picture(picture, transform * picture.fitted_to(size.to_rect())),
        Figure::Text { text, color } => {
            if let Some(backdrop) = &finish.backdrop {
                backdrop.fill_rect(painter, shape.size().to_rect(), transform);
            }
            painter.text(text, transform, color.pixel());
        }
        Figure::Button(button) => paint_button(painter, button, transform),
        Figure::TextBox(text_box) => paint_text_box(painter, text_box, transform),
        Figure::Custom(figure) => figure.paint(painter, transform, now),
        Figure::Turtle(walk) => match &walk.costume {
            Some(costume) => painter.picture(&costume.picture, transform * costume.picture.fitted_to(walk.extent())),
            None => paint_turtle(painter, walk.stride(now), transform),
        },
    }
}
