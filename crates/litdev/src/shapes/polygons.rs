//! Makes polygons from a program's points, or from a count and radii.

use std::f64::consts::TAU;
use std::rc::Rc;

use engine::library::graphics::changing;
use engine::value::Value;
use engine::world::graphics::{Figure, Geometry, GraphicsError, ShapeKind, ShapeName};
use paint::{Point, Rect};

use crate::arrays::{to_double, values};
use crate::errors::fail;
use crate::library::Context;

const MAX_CORNERS: usize = 100_000;

/// The rows that have exactly two values. There are none if those are too few for a polygon.
pub fn read_corners(cx: &mut Context, points: &Value) -> Option<Rc<[Point]>> {
    let corner = |row| {
        let mut numbers = values(row).map(to_double);
        let point = Point::new(numbers.next()?, numbers.next()?);
        numbers.next().is_none().then_some(point)
    };
    let corners: Vec<_> = values(points).filter_map(corner).take(MAX_CORNERS + 1).collect();
    cx.world.memory.add_traffic(size_of_val(&*corners));
    match corners.len() {
        ..3 => None,
        3..=MAX_CORNERS => Some(corners.into()),
        _ => too_many(cx),
    }
}

/// Each of `count` turns, from the top, has a corner at each radius. They touch the two axes.
pub fn round_corners(cx: &mut Context, count: f64, radii: &[f64]) -> Option<Rc<[Point]>> {
    let total = (count.ceil() as usize).saturating_mul(radii.len());
    if total > MAX_CORNERS {
        return too_many(cx);
    }
    let corner = |(number, radius): (usize, &f64)| {
        let (sin, cos) = libm::sincos(TAU * number as f64 / radii.len() as f64 / count);
        Point::new(radius * sin, -radius * cos)
    };
    let corners: Vec<_> = (0..total).zip(radii.iter().cycle()).map(corner).collect();
    let least = bounds(&corners).origin().to_vec2();
    Some(corners.into_iter().map(|corner| corner - least).collect())
}

/// With no corners it only uses up a number.
pub fn add(cx: &mut Context, corners: Option<Rc<[Point]>>) -> Result<Option<ShapeName>, GraphicsError> {
    let graphics = changing(cx);
    let Some(corners) = corners else {
        graphics.scene.new_name(ShapeKind::Polygon);
        return Ok(None);
    };
    let (pen, brush) = (graphics.style.pen, graphics.style.brush.into());
    let figure = Figure::Solid { geometry: Geometry::Polygon(corners), pen, brush };
    Ok(Some(graphics.scene.add(ShapeKind::Polygon, figure)?.name))
}

pub fn bounds(points: &[Point]) -> Rect {
    let dots = points.iter().map(|&point| Rect::from_points(point, point));
    dots.reduce(|bounds, dot| bounds.union(dot)).unwrap_or_default()
}

fn too_many<T>(cx: &mut Context) -> Option<T> {
    fail(cx, format_args!("A polygon can have at most {MAX_CORNERS} corners."))
}
