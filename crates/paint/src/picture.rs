//! Pictures read from files, and looking up their colors between pixels.

use std::cell::OnceCell;

use kurbo::{Affine, Point, Rect, Size};

use super::area::floor;
use super::{Area, Canvas, PictureError, Pixel, codec};
use crate::{MemoryCharge, MemoryMeter};

/// A grid of pixels that never changes. It is at least one pixel wide and high.
pub struct Picture {
    width: usize,
    pixels: Vec<Pixel>,
    painted: OnceCell<Area>,
    charge: MemoryCharge,
}

impl Picture {
    /// Reads a PNG, JPEG, GIF, BMP, TIFF or ICO file of at most `pixel_limit` pixels.
    pub fn decode(bytes: &[u8], pixel_limit: u64) -> Result<Self, PictureError> {
        let image = codec::decode(bytes, pixel_limit)?;
        Ok(Self::new(image.width() as usize, image.pixels().map(|pixel| Pixel::from_rgba(pixel.0)).collect()))
    }

    /// A copy of all that is on `canvas`.
    pub fn from_canvas(canvas: &Canvas) -> Self {
        let area = canvas.area();
        let pixels = area.rows().flat_map(|y| area.columns().map(move |x| canvas.pixel(x, y)));
        Self::new(area.width(), pixels.collect())
    }

    /// Whole rows, of which there is at least one.
    pub fn new(width: usize, pixels: Vec<Pixel>) -> Self {
        Self { width, painted: OnceCell::new(), charge: MemoryCharge::new(size_of_val(pixels.as_slice())), pixels }
    }

    pub fn charged_to(self, meter: &MemoryMeter) -> Self {
        self.charge.attach(meter);
        self
    }

    /// Row by row.
    pub fn pixels(&self) -> &[Pixel] {
        &self.pixels
    }

    pub fn size(&self) -> Size {
        Size::new(self.width as f64, (self.pixels.len() / self.width) as f64)
    }

    /// The transform that stretches the picture over `rect`.
    pub fn fitted_to(&self, rect: Rect) -> Affine {
        // The sides are worked out from the corners, which may have lost their last digits.
        let scale = |side: f64, own: f64| {
            if (side - own).abs() < 1e-9 { 1.0 } else { side / own }
        };
        let Size { width, height } = self.size();
        Affine::new([scale(rect.width(), width), 0.0, 0.0, scale(rect.height(), height), rect.x0, rect.y0])
    }

    /// The color at `point`, mixed from the four nearest pixels.
    #[inline]
    pub fn sample(&self, point: Point) -> Pixel {
        let last_row = self.pixels.len() - self.width;
        let (x, across) = split(point.x);
        let (y, down) = split(point.y);
        let [left, right] = [x, x + 1].map(|x| (x.max(0) as usize).min(self.width - 1));
        let [upper, lower] = [y, y + 1].map(|y| {
            let row = (y.max(0) as usize).saturating_mul(self.width).min(last_row);
            self.pixels[row + left].toward(self.pixels[row + right], across)
        });
        upper.toward(lower, down)
    }

    /// Holds every pixel that is not clear.
    pub(super) fn painted_area(&self) -> Area {
        let span = |(row, y): (&[Pixel], i32)| {
            let is_painted = |pixel: &Pixel| *pixel != Pixel::CLEAR;
            let (first, last) = (row.iter().position(is_painted)?, row.iter().rposition(is_painted)?);
            Some(Area { left: first as i32, top: y, right: last as i32 + 1, bottom: y + 1 })
        };
        let spans = || self.pixels.chunks(self.width).zip(0..).filter_map(span);
        *self.painted.get_or_init(|| spans().fold(Area::default(), Area::union))
    }

    pub(super) fn row(&self, y: usize) -> &[Pixel] {
        &self.pixels[y * self.width..][..self.width]
    }
}

/// The last pixel whose middle is at or before `coordinate`, and how far past it that is, in 256ths.
fn split(coordinate: f64) -> (i32, u8) {
    let fixed = floor((coordinate - 0.5) * 256.0 + 0.5);
    (fixed >> 8, fixed as u8)
}
