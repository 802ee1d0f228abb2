//! Moves, sizes and animates shapes in the ways that the standard objects can't.

use engine::library::graphics::NamedShape;
use engine::world::graphics::{Cycle, DistortionKind, Figure, Geometry, Graphics, Shape, ShapeId};
use paint::{Affine, Point, Size, Vec2};

use super::looks::is_stretched;
use super::{changed, polygons};
use crate::errors::fail;
use crate::library::Context;

/// Sets the position without `Shapes.GetLeft` noticing. It has no effect after `Shapes.Animate`.
pub fn place(shape: &mut Shape, origin: Point) {
    if !shape.pose().has_glide() {
        shape.pose_mut().move_to(origin);
    }
}

pub fn move_corner(shape: &mut Shape, corner: Point) {
    if shift_points(shape, |points| corner - polygons::bounds(points).origin()).is_none() {
        let pose = shape.pose_mut();
        pose.reported = corner;
        pose.move_to(corner);
    }
}

pub fn move_center(shape: &mut Shape, center: Point) {
    let mean = |points: &[Point]| points.iter().map(|point| point.to_vec2()).sum::<Vec2>() / points.len() as f64;
    if shift_points(shape, |points| center.to_vec2() - mean(points)).is_none() {
        place(shape, center - shape.size().to_vec2() / 2.0);
    }
}

/// Nothing has a size while it is hidden.
pub fn shown_size(shape: &Shape) -> Size {
    if shape.pose().hidden { Size::ZERO } else { shape.size() }
}

pub fn checked_size(cx: &mut Context, width: f64, height: f64) -> Option<Size> {
    if width < 0.0 || height < 0.0 { fail(cx, "A size can't be negative.") } else { Some(Size::new(width, height)) }
}

pub fn set_size(graphics: &mut Graphics, id: ShapeId, new_size: Size) -> Option<()> {
    let is_stretched = is_stretched(graphics, id);
    let shape = graphics.scene.get_mut(id)?;
    match &mut shape.figure {
        Figure::Image { size, .. } if is_stretched => *size = new_size,
        Figure::Image { .. } => {
            shape.figure.set_size(new_size);
            let inset = (new_size - shape.figure.extent().size()).to_vec2() / 2.0;
            let finish = shape.finish_mut();
            (finish.frame, finish.inset) = (Some(new_size), inset);
        }
        Figure::Text { .. } | Figure::Line { .. } | Figure::Solid { geometry: Geometry::Polygon(_), .. } => {
            shape.finish_mut().frame = Some(new_size);
        }
        figure => figure.set_size(new_size),
    }
    Some(())
}

/// Scales a shape that has a set size, by its width both ways, as the original does. Any other is given the size.
pub fn resize(cx: &mut Context, id: ShapeId, width: f64, height: f64) -> Option<()> {
    let shape = cx.world.graphics.scene.get_mut(id)?;
    let has_set_size = match &shape.figure {
        Figure::Text { .. } | Figure::Line { .. } | Figure::Solid { geometry: Geometry::Polygon(_), .. } => false,
        Figure::Button(button) => button.has_fixed_size(),
        _ => true,
    };
    if !has_set_size && shape.finish().frame.is_none() {
        let size = checked_size(cx, width, height)?;
        return set_size(&mut cx.world.graphics, id, size);
    }
    let own = shape.size().width;
    (own > 0.0).then(|| shape.distort(DistortionKind::Stretch, Affine::scale_non_uniform(width / own, height / own)))
}

pub fn zoom_all(cx: &mut Context, across: f64, down: f64) {
    for id in ids_where(cx, |_| true) {
        let Some(shape) = cx.world.graphics.scene.get_mut(id) else { continue };
        if shape.pose().has_distortion(DistortionKind::Stretch) {
            shape.distort(DistortionKind::Stretch, Affine::scale_non_uniform(across, down));
        } else {
            shape.zoom(across, down);
        }
    }
}

/// Hands `start` the shape and its new cycle, which is none if the interval stops it.
pub fn animate(
    cx: &mut Context,
    shape: NamedShape,
    (interval, count): (f64, f64),
    start: impl FnOnce(&mut Shape, Option<Cycle>),
) -> Option<()> {
    let cycle = Cycle::new(cx.now(), interval, count);
    start(changed(cx, shape)?, cycle);
    cx.world.graphics.scene.animate_until(cycle?.end());
    Some(())
}

/// Oldest first.
pub fn ids_where(cx: &mut Context, is_wanted: impl Fn(&Shape) -> bool) -> Vec<ShapeId> {
    let scene = &cx.world.graphics.scene;
    cx.world.memory.add_traffic(scene.bytes());
    scene.shapes_from(0).filter(|(_, shape)| is_wanted(shape)).map(|(id, _)| id).collect()
}

/// Rewrites the points of a polygon or a line. Other figures have none.
fn shift_points(shape: &mut Shape, shift_for: impl FnOnce(&[Point]) -> Vec2) -> Option<()> {
    match &mut shape.figure {
        Figure::Solid { geometry: Geometry::Polygon(corners), .. } => {
            let shift = shift_for(corners);
            *corners = corners.iter().map(|&corner| corner + shift).collect();
        }
        Figure::Line { line, .. } => {
            let shift = shift_for(&[line.from, line.to]);
            (line.from, line.to) = (line.from + shift, line.to + shift);
        }
        _ => return None,
    }
    Some(())
}
