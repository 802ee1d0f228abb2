//! What stops a program that draws, and the limits on drawing.

use paint::Size;
use syntax::{Message, message};

pub const MAX_SHAPES: usize = 2_000_000;
pub const MAX_FONT_SIZE: f64 = 10_000.0;
pub const MAX_WINDOW_SIDE: u32 = 8_000;
pub const MAX_IMAGE_PIXELS: u64 = 52_000_000;
pub const MAX_QUEUED_EVENTS: usize = 100_000;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum GraphicsError {
    NegativeWidth(f64),
    NegativeHeight(f64),
    NoFontSize(f64),
    FontTooLarge(f64),
    WindowTooLarge(f64),
    ImageTooLarge { width: u32, height: u32 },
    TooManyShapes,
    TooManyEvents,
}

/// A size, unless one of its sides is negative.
pub fn checked_size(width: f64, height: f64) -> Result<Size, GraphicsError> {
    if width < 0.0 {
        Err(GraphicsError::NegativeWidth(width))
    } else if height < 0.0 {
        Err(GraphicsError::NegativeHeight(height))
    } else {
        Ok(Size::new(width, height))
    }
}

impl From<GraphicsError> for Message {
    fn from(error: GraphicsError) -> Self {
        match error {
            GraphicsError::NegativeWidth(width) => message!("negative-width", width = width.to_string()),
            GraphicsError::NegativeHeight(height) => message!("negative-height", height = height.to_string()),
            GraphicsError::NoFontSize(size) => message!("no-font-size", size = size.to_string()),
            GraphicsError::FontTooLarge(size) => {
                message!("limit-font-size", size = size.to_string(), limit = MAX_FONT_SIZE as u32)
            }
            GraphicsError::WindowTooLarge(pixels) => {
                message!("limit-window-size", pixels = pixels.to_string(), limit = MAX_WINDOW_SIDE)
            }
            GraphicsError::ImageTooLarge { width, height } => {
                message!("limit-image-size", width, height, limit = MAX_IMAGE_PIXELS)
            }
            GraphicsError::TooManyShapes => message!("limit-shapes", limit = MAX_SHAPES),
            GraphicsError::TooManyEvents => message!("limit-events", limit = MAX_QUEUED_EVENTS),
        }
    }
}
