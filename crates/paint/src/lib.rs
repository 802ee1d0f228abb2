//! Puts outlines, pictures and text onto a canvas. It knows nothing of Small Basic.
//!
//! Two promises hold throughout, and both are easy to break. The result is the same on every
//! system, so there are no sines or powers from the platform. And a pixel gets the same value
//! whichever part of the canvas is being painted, so repainting a part leaves no seam.

mod area;
mod canvas;
pub mod codec;
mod coverage;
mod face;
mod font;
mod fonts;
mod glyph;
mod line;
mod memory;
mod open_stroke;
mod outline;
mod painter;
mod palette_tiff;
mod pattern;
mod picture;
mod pixel;
mod scan;
mod shaping;
mod sources;
mod symbols;
mod text;
mod widths;
mod wrap;

pub use area::Area;
pub use canvas::{Canvas, TileSet};
pub use codec::PictureError;
pub use face::Face;
pub use font::{Font, Typeface};
pub use fonts::Fonts;
pub use kurbo::{Affine, Point, Rect, Size, Vec2};
pub use memory::{HEAVY_TRAFFIC, MemoryCharge, MemoryMeter};
pub use outline::{Dashes, Outline};
pub use painter::Painter;
pub use pattern::{Gradient, Pattern, Ramp};
pub use picture::Picture;
pub use pixel::Pixel;
pub use shaping::{directional_runs, is_plain};
pub use sources::{FontFallback, FontFile};
pub use text::TextLayout;

/// A clockwise turn about `center`.
pub fn rotation(degrees: f64, center: Point) -> Affine {
    let (sin, cos) = match degrees.rem_euclid(360.0) {
        // Exact quarter turns keep edges crisp.
        0.0 => return Affine::IDENTITY,
        90.0 => (1.0, 0.0),
        180.0 => (0.0, -1.0),
        270.0 => (-1.0, 0.0),
        degrees => libm::sincos(degrees.to_radians()),
    };
    about(center, Affine::new([cos, sin, -sin, cos, 0.0, 0.0]))
}

/// Makes `transform` leave `center` in place instead of the origin.
pub fn about(center: Point, transform: Affine) -> Affine {
    transform.pre_translate(-center.to_vec2()).then_translate(center.to_vec2())
}

/// How far `transform` moves things, if it does nothing else.
pub fn pure_shift(transform: Affine) -> Option<Vec2> {
    let [a, b, c, d, x, y] = transform.as_coeffs();
    ([a, b, c, d] == [1.0, 0.0, 0.0, 1.0]).then_some(Vec2::new(x, y))
}

/// Roughly how many times larger `transform` makes things, in the direction it stretches most.
pub fn magnification(transform: Affine) -> f64 {
    let [a, b, c, d, ..] = transform.as_coeffs();
    (a * a + b * b).max(c * c + d * d).sqrt()
}
