//! Paint that differs from place to place: gradients and stretched pictures.

use std::rc::Rc;

use kurbo::{Point, Vec2};

use super::{Picture, Pixel};

/// A gradient has this many steps of color.
const STEPS: usize = 512;
/// The side of the picture that stands for a gradient.
const PICTURE_SIDE: usize = 256;

/// The colors of the unit square, which is stretched over whatever is filled.
pub enum Pattern {
    Picture(Rc<Picture>),
    /// It goes on in its first and last color beyond its ends.
    Gradient(Gradient, Ramp),
}

/// Which way a gradient runs.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gradient {
    Linear {
        from: Point,
        to: Point,
    },
    /// From the middle to the circle that touches the sides.
    Radial,
}

/// Evenly spaced colors, blended.
pub struct Ramp(Box<[Pixel; STEPS]>);

impl Ramp {
    pub const BYTES: usize = STEPS * size_of::<Pixel>();

    /// Takes red, green, blue and alpha, not yet multiplied. There is no ramp of fewer than two.
    pub fn new(colors: &[[u8; 4]]) -> Option<Self> {
        let last_start = colors.len().checked_sub(2)?;
        Some(Self(Box::new(std::array::from_fn(|step| {
            let place = step as f64 / (STEPS - 1) as f64 * (colors.len() - 1) as f64;
            let start = (place as usize).min(last_start);
            Pixel::from_rgba(std::array::from_fn(|channel| {
                let [from, to] = [start, start + 1].map(|index| f64::from(colors[index][channel]));
                (from + (to - from) * (place - start as f64) + 0.5) as u8
            }))
        }))))
    }

    #[inline]
    fn at(&self, share: f64) -> Pixel {
        self.0[((share * (STEPS - 1) as f64 + 0.5) as usize).min(STEPS - 1)]
    }
}

impl Pattern {
    #[inline]
    pub fn sample(&self, point: Point) -> Pixel {
        match self {
            Self::Picture(picture) => {
                let size = picture.size();
                picture.sample(Point::new(point.x * size.width, point.y * size.height))
            }
            Self::Gradient(Gradient::Linear { from, to }, ramp) => {
                let way = *to - *from;
                ramp.at((point - *from).dot(way / way.hypot2()))
            }
            Self::Gradient(Gradient::Radial, ramp) => {
                ramp.at(2.0 * (point.to_vec2() - Vec2::new(0.5, 0.5)).hypot2().sqrt())
            }
        }
    }

    pub fn to_picture(&self) -> Rc<Picture> {
        if let Self::Picture(picture) = self {
            return picture.clone();
        }
        let places = || (0..PICTURE_SIDE).map(|index| (index as f64 + 0.5) / PICTURE_SIDE as f64);
        let pixels = places().flat_map(|y| places().map(move |x| self.sample(Point::new(x, y))));
        Rc::new(Picture::new(PICTURE_SIDE, pixels.collect()))
    }
}
