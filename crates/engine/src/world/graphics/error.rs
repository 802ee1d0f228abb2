//! What stops a program that draws, and the limits on drawing.

use paint::Size;
use thiserror::Error;

pub const MAX_SHAPES: usize = 2_000_000;
pub const MAX_FONT_SIZE: f64 = 10_000.0;
pub const MAX_WINDOW_SIDE: u32 = 8_000;
pub const MAX_IMAGE_PIXELS: u64 = 50_000_000;
pub const MAX_QUEUED_EVENTS: usize = 100_000;

#[derive(Debug, Clone, Copy, PartialEq, Error)]
pub enum GraphicsError {
    #[error("The {side} is {value}, but a {side} can't be less than 0.")]
    NegativeSize { side: &'static str, value: f64 },
    #[error("GraphicsWindow.FontSize is {0}, but text needs a size above 0.")]
    NoFontSize(f64),
    #[error("GraphicsWindow.FontSize is {0}, which is past the font size limit of {MAX_FONT_SIZE}.")]
    FontTooLarge(f64),
    #[error("A window of {0} pixels is past the window size limit of {MAX_WINDOW_SIDE}.")]
    WindowTooLarge(f64),
    #[error("This picture is {width} by {height}, which is past the image size limit of {MAX_IMAGE_PIXELS} pixels.")]
    ImageTooLarge { width: u32, height: u32 },
    #[error(
        "The window has reached the limit of {MAX_SHAPES} shapes and turtle lines. \
         Shapes.Remove and GraphicsWindow.Clear make room."
    )]
    TooManyShapes,
    #[error(
        "This passes the limit of {MAX_QUEUED_EVENTS} events waiting for their turn. \
         Is the sub of an earlier event still running?"
    )]
    TooManyEvents,
}

/// A size, unless one of its sides is negative.
pub fn checked_size(width: f64, height: f64) -> Result<Size, GraphicsError> {
    match [("width", width), ("height", height)].into_iter().find(|&(_, value)| value < 0.0) {
        Some((side, value)) => Err(GraphicsError::NegativeSize { side, value }),
        None => Ok(Size::new(width, height)),
    }
}
