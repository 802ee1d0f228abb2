//! Finds the shapes at a point, and whether two shapes meet.

use std::time::Duration;

use engine::library::graphics::NamedShape;
use engine::world::graphics::{Figure, Geometry, Scene, Shape, ShapeName};
use kurbo::{Line, ParamCurveNearest};
use paint::{Affine, Outline, Point, Rect};

use crate::errors::known_shape;
use crate::library::Context;

/// A point counts as a square whose side is a pixel divided by this.
const FINENESS: f64 = 64.0;
/// A box with no size counts as one of this size.
const LEAST_SIDE: f64 = 1e-6;

/// From front to back.
pub fn shapes_at(scene: &Scene, point: Point, now: Duration) -> Vec<ShapeName> {
    let shapes = scene.stack().rev().filter(|(_, shape)| shape.placed(close_up(point), now).covers(0, 0));
    shapes.map(|(_, shape)| shape.name).collect()
}

/// Asks `test` about two shapes. An unknown one is reported.
pub fn compare(
    cx: &mut Context,
    [one, other]: [NamedShape; 2],
    test: fn(&Shape, &Shape, Duration) -> bool,
) -> Option<bool> {
    let (one, other, scene) = (known_shape(cx, one)?, known_shape(cx, other)?, &cx.world.graphics.scene);
    Some(test(scene.get(one)?, scene.get(other)?, cx.now()))
}

/// Whether the box or ellipse of `one`, unturned, meets what `other` paints.
pub fn meets(one: &Shape, other: &Shape, now: Duration) -> bool {
    if other.figure.takes_focus() || other.pose().hidden {
        return false;
    }
    let (rect, placed) = (placed_box(one, now), other.placed(Affine::IDENTITY, now));
    let is_round = matches!(one.figure, Figure::Solid { geometry: Geometry::Ellipse(_), .. });
    // In these coordinates the first shape reaches 1 from the origin.
    let to_unit = Affine::scale_non_uniform(2.0 / rect.width().max(LEAST_SIDE), 2.0 / rect.height().max(LEAST_SIDE))
        .pre_translate(-rect.center().to_vec2());
    let is_met = |side: Line| match to_unit * placed.transform * side {
        side if is_round => side.nearest(Point::ZERO, 0.0).distance_sq <= 1.0,
        side => crosses_square(side),
    };
    let holds_center = |outline: &Outline| outline.touches(close_up(rect.center()) * placed.transform, 0, 0);
    placed.outlines().iter().any(|outline| holds_center(outline) || sides(outline).any(is_met))
}

pub fn circles_meet(one: &Shape, other: &Shape, now: Duration) -> bool {
    let [one, other] = [one, other].map(|shape| placed_box(shape, now));
    let radius = |rect: Rect| (rect.size().to_vec2().hypot2() / 2.0).sqrt() / 2.0;
    (one.center() - other.center()).hypot2().sqrt() <= radius(one) + radius(other)
}

/// Puts `point` at the corner of the pixel 0, 0.
fn close_up(point: Point) -> Affine {
    Affine::scale(FINENESS).pre_translate(-point.to_vec2())
}

fn placed_box(shape: &Shape, now: Duration) -> Rect {
    Rect::from_origin_size(shape.pose().origin_at(now), shape.size())
}

fn sides(outline: &Outline) -> impl Iterator<Item = Line> {
    let pairs = outline.loops().flat_map(|corners| corners.iter().zip(corners.iter().cycle().skip(1)));
    pairs.map(|(&from, &to)| Line::new(from, to))
}

/// They meet unless one of the axes, or the side's own normal, separates them.
fn crosses_square(Line { p0, p1 }: Line) -> bool {
    let normal = (p1 - p0).turn_90();
    Rect::from_points(p0, p1).overlaps(Rect::new(-1.0, -1.0, 1.0, 1.0))
        && normal.dot(p0.to_vec2()).abs() <= normal.x.abs() + normal.y.abs()
}
