//! All that touches the window's shapes: reading one, placing one, and adding those of anchors and links.

use engine::library::graphics::changing;
use engine::world::color::Color;
use engine::world::graphics::{Figure, Geometry, GraphicsError, Pen, Shape, ShapeId, ShapeKind, ShapeName};
use paint::{Point, Size};

use super::outline::Form;
use super::simulation::Placement;
use crate::library::Context;

const CLEAR: Color = Color { red: 0, green: 0, blue: 0, alpha: 0 };
const NO_PEN: Pen = Pen { color: CLEAR, width: 0.0 };

/// A shape as it stands in the window.
pub struct Survey {
    pub name: ShapeName,
    pub form: Form,
    /// The middle of its box, which starts at its origin.
    pub middle: Point,
    pub degrees: f64,
}

/// A line gives nothing.
pub fn survey(cx: &Context, id: ShapeId, images_are_circles: bool) -> Option<Survey> {
    let shape = cx.world.graphics.scene.get(id)?;
    let size = match &shape.figure {
        Figure::Custom(figure) => figure.size(),
        figure => Size::new(figure.extent().x1.max(0.0), figure.extent().y1.max(0.0)),
    };
    let form = match &shape.figure {
        Figure::Line { .. } | Figure::GrowingLine(_) => return None,
        Figure::Solid { geometry: Geometry::Polygon(corners), .. } => Form::Polygon(corners.to_vec()),
        Figure::Solid { geometry: Geometry::Ellipse(_), .. } => Form::Ellipse(size),
        Figure::Image { .. } if images_are_circles => Form::Ellipse(size),
        _ => Form::Box(size),
    };
    let middle = shape.pose().origin_at(cx.now()) + size.to_vec2() / 2.0;
    Some(Survey { name: shape.name, form, middle, degrees: shape.pose().degrees() })
}

pub fn place(cx: &mut Context, placements: Vec<Placement>) {
    let now = cx.now();
    let scene = &mut changing(cx).scene;
    for Placement { name, pivot, centre, degrees } in placements {
        let origin = centre - pivot.to_vec2();
        // A shape that is left alone is not painted again.
        let has_moved = |shape: &Shape| shape.pose().origin_at(now) != origin || shape.pose().degrees() != degrees;
        let moved = scene.find(name).filter(|id| scene.get(*id).is_some_and(has_moved));
        if let Some(id) = moved
            && let Some(shape) = scene.get_mut(id)
        {
            shape.pose_mut().move_to(origin);
            shape.rotate_about(degrees, pivot);
        }
    }
}

pub fn remove(cx: &mut Context, names: impl IntoIterator<Item = ShapeName>) {
    let scene = &mut changing(cx).scene;
    for name in names {
        if let Some(id) = scene.find(name) {
            scene.remove(id);
        }
    }
}

pub fn add_unseen_ellipse(cx: &mut Context, size: Size) -> Result<ShapeName, GraphicsError> {
    let (pen, brush) = (cx.world.graphics.style.pen, cx.world.graphics.style.brush);
    let shape = changing(cx).scene.add(ShapeKind::Ellipse, solid(Geometry::Ellipse(size), pen, brush))?;
    shape.pose_mut().opacity = 0.0;
    Ok(shape.name)
}

pub fn add_ring(cx: &mut Context, size: Size) -> Result<ShapeName, GraphicsError> {
    let ring = solid(Geometry::Ellipse(size), Pen { color: Color::BLACK, width: 2.0 }, CLEAR);
    Ok(changing(cx).scene.add(ShapeKind::Ellipse, ring)?.name)
}

pub fn add_bar(cx: &mut Context, size: Size, color: Color) -> Result<ShapeName, GraphicsError> {
    Ok(changing(cx).scene.add(ShapeKind::Rectangle, solid(Geometry::Rectangle(size), NO_PEN, color))?.name)
}

fn solid(geometry: Geometry, pen: Pen, brush: Color) -> Figure {
    Figure::Solid { geometry, pen, brush: brush.into() }
}
