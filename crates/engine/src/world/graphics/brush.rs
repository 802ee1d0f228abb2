//! What the inside of a figure is painted with.

use std::rc::Rc;

use paint::{Affine, Outline, Painter, Pattern, Picture, Rect};

use crate::world::color::Color;

#[derive(Clone)]
pub enum Brush {
    Solid(Color),
    /// It is stretched over the bounds of what it fills.
    Pattern(Rc<Pattern>),
}

impl Brush {
    pub const CLEAR: Self = Self::Solid(Color { red: 255, green: 255, blue: 255, alpha: 0 });

    pub fn picture(picture: Rc<Picture>) -> Self {
        Self::Pattern(Rc::new(Pattern::Picture(picture)))
    }

    pub fn is_clear(&self) -> bool {
        matches!(self, Self::Solid(Color { alpha: 0, .. }))
    }

    #[inline]
    pub fn fill(&self, painter: &mut Painter, outline: &Outline, transform: Affine) {
        match self {
            Self::Solid(color) => painter.fill(outline, transform, color.pixel()),
            Self::Pattern(pattern) => painter.fill_pattern(outline, transform, pattern),
        }
    }

    pub fn fill_rect(&self, painter: &mut Painter, rect: Rect, transform: Affine) {
        match self {
            Self::Solid(color) => painter.fill_rect(rect, transform, color.pixel()),
            Self::Pattern(_) => self.fill(painter, &Outline::rectangle(rect), transform),
        }
    }
}

impl From<Color> for Brush {
    fn from(color: Color) -> Self {
        Self::Solid(color)
    }
}

/// Patterns are the same only if they are one.
impl PartialEq for Brush {
    fn eq(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Solid(one), Self::Solid(other)) => one == other,
            (Self::Pattern(one), Self::Pattern(other)) => Rc::ptr_eq(one, other),
            _ => false,
        }
    }
}
