//! The shapes of `LDFigures`: a design, laid out in a box with a pen and a brush.

use std::rc::Rc;
use std::time::Duration;

use engine::library::graphics::changing;
use engine::world::color::Color;
use engine::world::graphics::{CustomFigure, Figure, GraphicsError, ShapeKind, ShapeName};
use paint::{Affine, MemoryCharge, Outline, Painter, Pixel, Point, Rect, Size, TextLayout, Vec2};

use super::arrows::{self, Direction, LineArrow};
use super::callout::Bubble;
use super::{arc, callout};
use crate::errors::fail;
use crate::library::Context;

/// A corner is kept once for the fill, and about four times for the stroke.
const BYTES_PER_CORNER: usize = 5 * size_of::<Point>();

#[derive(Clone, Copy)]
pub enum Design {
    Arc { start: f64, end: f64, thickness: f64 },
    BlockArrow { thickness: f64, tip_angle: f64, direction: Direction },
    Callout { bubble: Bubble, anchor: Point },
    LineArrow(LineArrow),
}

/// How some points are painted.
#[derive(Clone, Copy)]
pub enum Finish {
    /// Filled with the brush and edged with the pen.
    Solid,
    /// Filled and edged with the pen.
    Inked,
    FillOnly,
    EdgeOnly,
    /// An open line in the pen.
    Line,
}

pub type Contour = (Finish, Vec<Point>);

#[derive(Clone)]
struct Drawing {
    design: Design,
    size: Size,
    pen_width: f64,
    pen: Pixel,
    brush: Pixel,
    text: Option<Rc<TextLayout>>,
    /// From back to front.
    layers: Vec<(Outline, Pixel)>,
    extent: Rect,
    charge: MemoryCharge,
}

pub fn add(
    cx: &mut Context,
    width: f64,
    height: f64,
    design: Design,
    text: Option<String>,
) -> Result<Option<ShapeName>, GraphicsError> {
    let style = changing(cx).style.clone();
    if width < 0.0 || height < 0.0 {
        return Ok(fail(cx, "The width and height cannot be below 0."));
    }
    let text = match text {
        Some(text) => Some(Rc::new(TextLayout::new(text, style.usable_font()?, cx.world.graphics.fonts()))),
        None => None,
    };
    text.iter().for_each(|text| text.charge_to(&cx.world.memory));
    let opaque = |color: Color| Color { alpha: 255, ..color }.pixel();
    let mut drawing = Drawing {
        design,
        size: Size::ZERO,
        pen_width: style.pen.thickness(),
        pen: opaque(style.pen.color),
        brush: opaque(style.brush),
        text,
        layers: Vec::new(),
        extent: Rect::ZERO,
        charge: cx.world.memory.charge(0),
    };
    drawing.set_size(Size::new(width, height));
    Ok(Some(cx.world.graphics.scene.add(ShapeKind::Figure, Figure::custom(drawing))?.name))
}

/// One step away, at an angle that runs clockwise from the top.
pub fn heading(degrees: f64) -> Vec2 {
    let (sin, cos) = libm::sincos(degrees.to_radians());
    Vec2::new(sin, -cos)
}

/// Points all the way round a circle.
pub fn circle(center: Point, radius: f64) -> Vec<Point> {
    (0..120).map(|step| center + heading(f64::from(step) * 3.0) * radius).collect()
}

impl Design {
    fn contours(self, size: Size) -> Vec<Contour> {
        match self {
            Self::Arc { start, end, thickness } => arc::contours(size, start, end, thickness),
            Self::BlockArrow { thickness, tip_angle, direction } => {
                vec![(Finish::Solid, arrows::block(size, thickness, tip_angle, direction))]
            }
            Self::Callout { bubble, anchor } => callout::contours(size, bubble, anchor),
            Self::LineArrow(arrow) => arrow.contours(size),
        }
    }
}

impl Drawing {
    fn add_layers(&mut self, finish: Finish, points: &[Point]) {
        let fill = match finish {
            Finish::Solid | Finish::FillOnly => Some(self.brush),
            Finish::Inked => Some(self.pen),
            Finish::EdgeOnly | Finish::Line => None,
        };
        let edge = match finish {
            _ if self.pen_width == 0.0 => None,
            Finish::FillOnly => None,
            Finish::Line => Some(Outline::open_stroke(points, self.pen_width)),
            _ => Some(Outline::polygon_stroke(points, self.pen_width)),
        };
        let pen = self.pen;
        self.layers.extend(fill.map(|paint| (Outline::polygon(points.iter().copied()), paint)));
        self.layers.extend(edge.map(|edge| (edge, pen)));
    }

    fn text_box(&self) -> Option<Rect> {
        self.text.as_ref().map(|text| Rect::from_center_size(self.size.to_rect().center(), text.size()))
    }
}

impl CustomFigure for Drawing {
    fn size(&self) -> Size {
        self.size
    }

    fn set_size(&mut self, size: Size) {
        // The middle of the pen runs half its width inside the box.
        let inner = Size::new((size.width - self.pen_width).max(0.0), (size.height - self.pen_width).max(0.0));
        let inset = (size - inner).to_vec2() / 2.0;
        self.size = size;
        self.layers.clear();
        let mut corners = 0;
        for (finish, mut points) in self.design.contours(inner) {
            points.iter_mut().for_each(|point| *point += inset);
            corners += points.len();
            self.add_layers(finish, &points);
        }
        self.charge.set(size_of::<Self>() + corners * BYTES_PER_CORNER);
        let parts = self.layers.iter().map(|(outline, _)| outline.bounds()).chain(self.text_box());
        self.extent = parts.fold(size.to_rect(), |extent, part| extent.union(part));
    }

    fn paint(&self, painter: &mut Painter, transform: Affine, _: Duration) {
        self.layers.iter().for_each(|(outline, paint)| painter.fill(outline, transform, *paint));
        if let (Some(text), Some(place)) = (&self.text, self.text_box()) {
            painter.text(text, transform.pre_translate(place.origin().to_vec2()), self.pen);
        }
    }

    fn extent(&self) -> Rect {
        self.extent
    }

    fn covers(&self, point: Point, _: Duration) -> bool {
        let to_first_pixel = Affine::translate(Point::new(0.5, 0.5) - point);
        self.text_box().is_some_and(|place| place.contains(point))
            || self.layers.iter().any(|(outline, _)| outline.touches(to_first_pixel, 0, 0))
    }

    fn texts(&self) -> Vec<String> {
        self.text.iter().map(|text| text.content().to_owned()).collect()
    }
}
