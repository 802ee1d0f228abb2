//! What a shape is made of, in its own coordinates.

use std::rc::Rc;
use std::time::Duration;

use paint::{Dashes, Outline, Picture, Point, Rect, Size, TextLayout};

use super::pose::Period;
use super::{Brush, Button, CustomFigure, Pen, TextBox, Walk};
use crate::world::color::Color;

#[derive(Clone)]
pub enum Figure {
    Solid {
        geometry: Geometry,
        pen: Pen,
        brush: Brush,
    },
    /// A turtle's line is not shown until it is whole. Its growing is a figure of its own.
    Line {
        line: Line,
        shown_from: Duration,
    },
    GrowingLine(Box<(Line, Period)>),
    Image {
        picture: Rc<Picture>,
        size: Size,
    },
    Text {
        text: Rc<TextLayout>,
        color: Color,
    },
    Button(Box<Button>),
    TextBox(Box<TextBox>),
    Turtle(Box<Walk>),
    Custom(Rc<dyn CustomFigure>),
}

/// Something with an inside to fill and an edge to stroke.
#[derive(Clone, PartialEq)]
pub enum Geometry {
    Rectangle(Size),
    Ellipse(Size),
    Polygon(Rc<[Point]>),
}

#[derive(Clone, Copy, PartialEq)]
pub struct Line {
    pub from: Point,
    pub to: Point,
    pub pen: Pen,
}

impl Figure {
    /// The text of a text shape, button or text box.
    pub fn text(&self) -> Option<&TextLayout> {
        match self {
            Self::Text { text, .. } => Some(text),
            Self::Button(button) => Some(button.caption()),
            Self::TextBox(text_box) => Some(text_box.text()),
            _ => None,
        }
    }

    /// Fixes the outer size of a figure that has one. A picture keeps its proportions.
    pub fn set_size(&mut self, new_size: Size) {
        match self {
            Self::Solid { geometry: Geometry::Rectangle(size) | Geometry::Ellipse(size), .. } => *size = new_size,
            Self::Image { picture, size } => {
                let own = picture.size();
                *size = own * (new_size.width / own.width).min(new_size.height / own.height);
            }
            Self::Button(button) => button.set_size(new_size),
            Self::TextBox(text_box) => text_box.set_size(new_size),
            Self::Custom(figure) => dyn_clone::rc_make_mut(figure).set_size(new_size),
            _ => {}
        }
    }

    /// The line that this is at `now`, if it is one and can be seen.
    pub fn line_at(&self, now: Duration) -> Option<Line> {
        match self {
            Self::Line { line, shown_from } => (now >= *shown_from).then_some(*line),
            Self::GrowingLine(growing) => {
                let (line, period) = **growing;
                (now < period.end).then(|| Line { to: line.from.lerp(line.to, period.progress(now)), ..line })
            }
            _ => None,
        }
    }

    /// The rectangle that the figure takes up.
    pub fn extent(&self) -> Rect {
        match self {
            Self::Solid { geometry: Geometry::Rectangle(size) | Geometry::Ellipse(size), .. }
            | Self::Image { size, .. } => size.to_rect(),
            Self::Solid { geometry, pen, .. } => {
                geometry.edge(*pen, 1.0).bounds().union(geometry.inside(*pen, 1.0).bounds())
            }
            Self::Line { line, .. } => line.extent(),
            Self::GrowingLine(growing) => growing.0.extent(),
            Self::Text { text, .. } => text.size().to_rect(),
            Self::Button(button) => button.size().to_rect(),
            Self::TextBox(text_box) => text_box.size().to_rect(),
            Self::Turtle(walk) => walk.extent(),
            Self::Custom(figure) => figure.extent(),
        }
    }

    /// Holds all that it paints, perhaps with room to spare.
    pub(super) fn reach(&self) -> Rect {
        match self {
            Self::Solid { geometry: Geometry::Polygon(corners), pen, .. } => {
                Outline::polygon_reach(corners, pen.thickness())
            }
            // Accents and slanted letters reach outside their own box.
            Self::Text { text, .. } => self.extent().inset(text.font().size / 2.0 + 1.0),
            _ => self.extent(),
        }
    }

    /// Whether the two are sure to be painted alike.
    pub(super) fn looks_like(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Solid { geometry, pen, brush }, Self::Solid { geometry: g, pen: p, brush: b }) => {
                (geometry, pen, brush) == (g, p, b)
            }
            (Self::Line { line, .. }, Self::Line { line: l, .. }) => line == l,
            (Self::Image { picture, size }, Self::Image { picture: p, size: s }) => Rc::ptr_eq(picture, p) && size == s,
            (Self::Text { text, color }, Self::Text { text: t, color: c }) => Rc::ptr_eq(text, t) && color == c,
            (Self::Custom(one), Self::Custom(other)) => Rc::ptr_eq(one, other),
            _ => false,
        }
    }

    /// The time after which the figure no longer changes by itself.
    pub fn settles_at(&self) -> Duration {
        match self {
            Self::Line { shown_from, .. } => *shown_from,
            Self::GrowingLine(growing) => growing.1.end,
            Self::Turtle(walk) => walk.end(),
            Self::Custom(figure) => figure.settles_at(),
            _ => Duration::ZERO,
        }
    }
}

/// Rectangles and ellipses keep their edge inside their size. A polygon's is centered on its sides.
impl Geometry {
    pub fn inside(&self, pen: Pen, magnification: f64) -> Outline {
        match self {
            Self::Rectangle(size) => Outline::rectangle(pen_path(*size, pen).0),
            Self::Ellipse(size) => Outline::ellipse(pen_path(*size, pen).0, magnification),
            Self::Polygon(corners) if corners.len() <= 3 => Outline::polygon(corners.iter().copied()),
            Self::Polygon(corners) => Outline::polygon(corners.iter().copied()).even_odd(),
        }
    }

    pub fn edge(&self, pen: Pen, magnification: f64) -> Outline {
        match self {
            _ if pen.thickness() == 0.0 => Outline::default(),
            Self::Rectangle(size) => Outline::border(size.to_rect(), pen.thickness()),
            Self::Ellipse(size) => {
                let (path, thickness) = pen_path(*size, pen);
                Outline::ellipse_stroke(path, thickness, magnification)
            }
            Self::Polygon(corners) => Outline::polygon_stroke(corners, pen.thickness()),
        }
    }

    /// There is none if it would look like [`Self::edge`].
    pub fn dashed_edge(&self, pen: Pen, magnification: f64, dashes: Dashes) -> Option<Outline> {
        Outline::dashed_stroke(self.inside(pen, magnification).loops().next()?, true, pen.thickness(), dashes)
    }
}

impl Line {
    pub fn dashed_outline(self, dashes: Dashes) -> Option<Outline> {
        Outline::dashed_stroke(&[self.from, self.to], false, self.pen.thickness(), dashes)
    }

    pub fn outline(self) -> Outline {
        Outline::line(self.from, self.to, self.pen.thickness())
    }

    fn extent(self) -> Rect {
        let reach = self.pen.thickness() / 2.0;
        Rect::from_points(self.from, self.to).inflate(reach, reach)
    }
}

/// Where the middle of the pen runs so that it stays inside `size`, and how thick it can be.
fn pen_path(size: Size, pen: Pen) -> (Rect, f64) {
    let thickness = pen.thickness().min(size.min_side());
    (size.to_rect().inset(-thickness / 2.0), thickness)
}
