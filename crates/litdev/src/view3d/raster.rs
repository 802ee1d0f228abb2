//! Fills triangles row by row, behind a depth test.
//!
//! Edges are in fixed point and a pixel belongs to the triangle that holds its middle, top and left edges included.
//! So two triangles that share an edge leave no gap and paint no pixel twice.

use std::array::from_fn;
use std::ops::Range;

use glam::{DVec2, Vec2, Vec3};
use paint::{Picture, Pixel, Point};

const SUBPIXEL_BITS: u32 = 8;
const PIXEL: i64 = 1 << SUBPIXEL_BITS;
const HALF: i64 = PIXEL / 2;
/// In pixels. It keeps products of coordinates far from overflowing.
const FARTHEST: f64 = 100_000.0;

/// What starting a row costs, and a sample that is not simply covered.
const ROW_WORK: usize = 16;
const SHADING_WORK: usize = 4;
/// Adding it leaves a small number, rounded, in the low bits. Unlike a cast, that can be done for several pixels at once.
const ROUNDER: f32 = (1 << 23) as f32;

/// What varies in a straight line across the screen: the nearness, 1 / w, and then red, green, blue, u and v over w.
type Varyings<T> = [T; 7];

#[derive(Default)]
pub struct Target {
    width: usize,
    height: usize,
    colors: Vec<Pixel>,
    /// Larger is nearer.
    nearness: Vec<f32>,
    /// Roughly what the frame has cost so far, in samples.
    pub work: usize,
}

/// A place in 256ths of a pixel.
#[derive(Clone, Copy, Default)]
pub struct Spot {
    x: i64,
    y: i64,
}

#[derive(Clone, Copy)]
pub struct Corner {
    spot: Spot,
    varyings: Varyings<f64>,
}

/// How a layer's pixels are made and laid on.
#[derive(Clone, Copy)]
pub struct Shader<'a> {
    /// The corners' colors multiply it. With none they are the paint itself, from 0 to 255.
    pub picture: Option<&'a Picture>,
    /// Of the paint, if there is no picture.
    pub alpha: u8,
    /// It adds light and hides nothing.
    pub is_additive: bool,
}

impl Spot {
    pub fn new(pixel: DVec2) -> Self {
        // The bias makes the cast round down on both sides of 0, and is cheaper than `round`.
        let fixed = |at: f64| {
            ((at.clamp(-FARTHEST, FARTHEST) + FARTHEST) * PIXEL as f64 + 0.5) as i64 - FARTHEST as i64 * PIXEL
        };
        Self { x: fixed(pixel.x), y: fixed(pixel.y) }
    }
}

impl Corner {
    pub fn new(spot: Spot, nearness: f64, weight: f64, color: Vec3, texel: Vec2) -> Self {
        let [red, green, blue, u, v] = [color.x, color.y, color.z, texel.x, texel.y].map(|at| f64::from(at) * weight);
        Self { spot, varyings: [nearness, weight, red, green, blue, u, v] }
    }
}

/// Whether the corners run the wanted way round, and their box holds the middle of a pixel.
#[inline]
pub fn may_show([a, b, c]: [Spot; 3], is_anticlockwise: bool) -> bool {
    let area = double_area(a, b, c);
    let spans = |a: i64, b: i64, c: i64| first_pixel(a.min(b).min(c)) < first_pixel(a.max(b).max(c));
    area != 0 && (area < 0) == is_anticlockwise && spans(a.x, b.x, c.x) && spans(a.y, b.y, c.y)
}

impl Target {
    /// Makes it clear and of this size. New memory for each frame would cost a sixth of the time.
    pub fn reset(&mut self, width: usize, height: usize) {
        (self.width, self.height, self.work) = (width, height, 0);
        self.colors.clear();
        self.colors.resize(width * height, Pixel::CLEAR);
        self.nearness.clear();
        self.nearness.resize(width * height, f32::NEG_INFINITY);
    }

    pub fn size(&self) -> DVec2 {
        DVec2::new(self.width as f64, self.height as f64)
    }

    pub fn take_picture(&mut self) -> Picture {
        Picture::new(self.width, std::mem::take(&mut self.colors))
    }

    /// Each pixel is the mean of two by two.
    pub fn halved_picture(&self) -> Picture {
        let mut pixels = Vec::with_capacity(self.colors.len() / 4);
        for rows in self.colors.chunks_exact(2 * self.width) {
            let (upper, lower) = rows.split_at(self.width);
            let squares = upper.as_chunks::<2>().0.iter().zip(lower.as_chunks::<2>().0);
            pixels.extend(squares.map(|(&[a, b], &[c, d])| a.toward(b, 128).toward(c.toward(d, 128), 128)));
        }
        Picture::new(self.width / 2, pixels)
    }

    /// Takes a triangle that [`may_show`].
    pub fn fill(&mut self, corners: [Corner; 3], shader: Shader) {
        // Each case gets an inner loop of its own.
        match (shader.picture, shader.is_additive) {
            (None, false) if shader.alpha == 255 => self.scan::<true>(corners, true, |color, _, _| solid(color)),
            (None, false) => {
                self.scan::<false>(corners, true, |color, _, below| faint(color, shader.alpha).over(below))
            }
            (None, true) => self.scan::<false>(corners, false, |color, _, below| add(solid(color), below)),
            (Some(picture), false) => {
                self.scan::<false>(corners, true, |light, at, below| lit(picture, at, light).over(below))
            }
            (Some(picture), true) => {
                self.scan::<false>(corners, false, |light, at, below| add(lit(picture, at, light), below))
            }
        }
    }

    /// `shade` takes the color, the texel and the pixel that was there. A cheap one shades hidden pixels too, so that
    /// the loop has no branch and does several at once.
    fn scan<const IS_CHEAP: bool>(
        &mut self,
        mut corners: [Corner; 3],
        hides: bool,
        shade: impl Fn(Vec3, Vec2, Pixel) -> Pixel,
    ) {
        corners.sort_by_key(|corner| corner.spot.y);
        let [top, middle, bottom] = corners.map(|corner| corner.spot);
        let (per_column, per_row) = gradients(&corners);
        let step = per_column.map(|slope| slope as f32);
        for (upper, lower) in [(top, middle), (middle, bottom)] {
            for row in within(first_pixel(upper.y), first_pixel(lower.y), self.height) {
                let y = row as i64 * PIXEL + HALF;
                let (long, short) = (first_column(top, bottom, y), first_column(upper, lower, y));
                let columns = within(long.min(short), long.max(short), self.width);
                let across = (columns.start as i64 * PIXEL + HALF - top.x) as f64 / PIXEL as f64;
                let down = (y - top.y) as f64 / PIXEL as f64;
                let first: Varyings<f32> =
                    from_fn(|at| (corners[0].varyings[at] + per_column[at] * across + per_row[at] * down) as f32);

                let span = row * self.width + columns.start..row * self.width + columns.end;
                self.work += ROW_WORK + span.len() * if IS_CHEAP { 1 } else { SHADING_WORK };
                let samples = self.colors[span.clone()].iter_mut().zip(&mut self.nearness[span]);
                for (column, (pixel, stored)) in samples.enumerate() {
                    let varying = |at: usize| first[at] + step[at] * column as i32 as f32;
                    let (nearness, w) = (varying(0), 1.0 / varying(1));
                    let is_seen = nearness >= *stored;
                    if IS_CHEAP || is_seen {
                        let color = Vec3::new(varying(2), varying(3), varying(4)) * w;
                        let shaded = shade(color, Vec2::new(varying(5), varying(6)) * w, *pixel);
                        *pixel = if is_seen { shaded } else { *pixel };
                        *stored = if is_seen && hides { nearness } else { *stored };
                    }
                }
            }
        }
    }
}

/// It is negative for corners that run anticlockwise, since y points down.
fn double_area(a: Spot, b: Spot, c: Spot) -> i64 {
    (b.x - a.x) * (c.y - a.y) - (c.x - a.x) * (b.y - a.y)
}

/// How much each varying grows from one column to the next, and from one row to the next.
fn gradients([a, b, c]: &[Corner; 3]) -> (Varyings<f64>, Varyings<f64>) {
    let scale = PIXEL as f64 / double_area(a.spot, b.spot, c.spot) as f64;
    let slopes = |for_b: i64, for_c: i64| -> Varyings<f64> {
        let (for_b, for_c) = (for_b as f64 * scale, for_c as f64 * scale);
        from_fn(|at| (b.varyings[at] - a.varyings[at]) * for_b + (c.varyings[at] - a.varyings[at]) * for_c)
    };
    (slopes(c.spot.y - a.spot.y, a.spot.y - b.spot.y), slopes(a.spot.x - c.spot.x, b.spot.x - a.spot.x))
}

/// The first row or column whose middle is at or past the coordinate.
fn first_pixel(coordinate: i64) -> i64 {
    (coordinate + HALF - 1) >> SUBPIXEL_BITS
}

/// The first column whose middle is on or right of the edge, at a height between its ends.
fn first_column(upper: Spot, lower: Spot, y: i64) -> i64 {
    let height = lower.y - upper.y;
    let crossing = (upper.x - HALF) * height + (y - upper.y) * (lower.x - upper.x);
    (crossing + height * PIXEL - 1).div_euclid(height * PIXEL)
}

fn within(start: i64, end: i64, count: usize) -> Range<usize> {
    start.clamp(0, count as i64) as usize..end.clamp(0, count as i64) as usize
}

#[inline(always)]
fn solid(color: Vec3) -> Pixel {
    faint(color, 255)
}

/// Takes a color that is already multiplied by `alpha`.
#[inline(always)]
fn faint(color: Vec3, alpha: u8) -> Pixel {
    let level = |channel: f32| {
        let above_zero = if channel > 0.0 { channel } else { 0.0 };
        let bounded = if above_zero < alpha.into() { above_zero } else { alpha.into() };
        (bounded + ROUNDER).to_bits() as u8
    };
    Pixel::from_channels([level(color.x), level(color.y), level(color.z), alpha])
}

#[inline(always)]
fn lit(picture: &Picture, texel: Vec2, light: Vec3) -> Pixel {
    // The bound keeps a wild coordinate within what sampling can count.
    let bounded = |at: f32| f64::from(at).clamp(0.0, 4e6);
    let [red, green, blue, alpha] = picture.sample(Point::new(bounded(texel.x), bounded(texel.y))).channels();
    faint(Vec3::new(red.into(), green.into(), blue.into()) * light, alpha)
}

/// No channel may be above alpha, so light that is added to a clear pixel also makes it less clear.
#[inline(always)]
fn add(light: Pixel, below: Pixel) -> Pixel {
    let (light, below) = (light.channels(), below.channels());
    let [red, green, blue]: [u8; 3] = from_fn(|at| light[at].saturating_add(below[at]));
    Pixel::from_channels([red, green, blue, below[3].max(red).max(green).max(blue)])
}
