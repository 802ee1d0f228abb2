//! The pen, brush and font that new drawings and shapes are made with.

use std::rc::Rc;

use paint::{Font, Typeface};

use super::GraphicsError;
use super::error::MAX_FONT_SIZE;
use crate::world::color::Color;

#[derive(Clone)]
pub struct Style {
    pub pen: Pen,
    pub brush: Color,
    /// As the program wrote it.
    font_name: Rc<str>,
    pub font: Font,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Pen {
    pub color: Color,
    /// As the program wrote it, so it may be negative.
    pub width: f64,
}

impl Default for Style {
    fn default() -> Self {
        Self {
            pen: Pen { color: Color::BLACK, width: 2.0 },
            brush: Color::rgb(0x6A5ACD),
            font_name: "Tahoma".into(),
            font: Font { typeface: Typeface::SANS, size: 12.0, bold: true, italic: false },
        }
    }
}

impl Style {
    pub fn font_name(&self) -> &str {
        &self.font_name
    }

    pub fn set_font_name(&mut self, name: &str) {
        self.font.typeface = Typeface::named(name);
        self.font_name = name.into();
    }

    /// The font, if text can be written in it. Any size may be set as long as it is not used.
    pub fn usable_font(&self) -> Result<Font, GraphicsError> {
        match self.font.size {
            size if size <= 0.0 => Err(GraphicsError::NoFontSize(size)),
            size if size > MAX_FONT_SIZE => Err(GraphicsError::FontTooLarge(size)),
            _ => Ok(self.font),
        }
    }
}

impl Pen {
    pub fn thickness(self) -> f64 {
        self.width.abs()
    }
}
