//! What each effect does to the picture of a shape, and how its options are read.

use engine::value::Value;
use engine::world::color::Color;
use engine::world::graphics::Effect;
use paint::{Picture, Pixel, Point, Vec2};

use super::blur::Grid;
use crate::arrays::{entries, to_double, values};
use crate::errors::known_color;
use crate::library::Context;

/// A greater radius counts as this.
const LARGEST_RADIUS: f64 = 100.0;

pub struct Shadow {
    color: Pixel,
    offset: Vec2,
    radius: f64,
}

pub struct Blur {
    radius: f64,
    is_even: bool,
}

pub struct Swirl {
    /// As shares of the width and the height.
    center: Point,
    twist: f64,
}

impl Shadow {
    /// A bad color is reported, and leaves only the blur as it was asked for.
    pub fn read(cx: &mut Context, options: &Value) -> Self {
        let radius = radius(options, "BlurRadius");
        let color = option(options, "Color").map_or(Some(Color::BLACK), |color| known_color(cx, color));
        let (color, options) = color.map_or((Color::BLACK, &Value::EMPTY), |color| (color, options));
        let alpha = (number(options, "Opacity", 1.0) * 255.0).round() as u8;
        let (sin, cos) = libm::sincos(number(options, "Direction", 315.0).to_radians());
        let offset = Vec2::new(cos, -sin) * number(options, "ShadowDepth", 5.0);
        Self { color: Color { alpha, ..color }.pixel(), offset, radius }
    }
}

impl Effect for Shadow {
    fn spread(&self) -> f64 {
        self.radius
    }

    fn offset(&self) -> Vec2 {
        self.offset
    }

    fn is_behind(&self) -> bool {
        true
    }

    fn apply(&self, picture: &Picture, scale: f64) -> Picture {
        let Grid { width, pixels } = grid(picture, |pixel| [pixel.alpha()]).gaussian_blurred(self.radius * scale / 3.0);
        Picture::new(width, pixels.into_iter().map(|[alpha]| self.color.faded(alpha)).collect())
    }
}

impl Blur {
    pub fn read(options: &Value) -> Self {
        let is_even = option(options, "KernelType").is_some_and(|kernel| is_word(kernel, "Box"));
        Self { radius: radius(options, "Radius"), is_even }
    }
}

impl Effect for Blur {
    fn spread(&self) -> f64 {
        self.radius
    }

    fn apply(&self, picture: &Picture, scale: f64) -> Picture {
        let (sharp, radius) = (grid(picture, Pixel::channels), self.radius * scale);
        let Grid { width, pixels } =
            if self.is_even { sharp.box_blurred(radius as usize) } else { sharp.gaussian_blurred(radius / 3.0) };
        Picture::new(width, pixels.into_iter().map(Pixel::from_channels).collect())
    }
}

impl Swirl {
    pub fn read(options: &Value) -> Self {
        let center = match option(options, "Center").into_iter().flat_map(values).take(3).collect::<Vec<_>>()[..] {
            [x, y] => Point::new(to_double(x), to_double(y)),
            _ => Point::new(0.5, 0.5),
        };
        Self { center, twist: number(options, "TwistAmount", 10.0) }
    }
}

impl Effect for Swirl {
    fn spread(&self) -> f64 {
        0.0
    }

    fn apply(&self, picture: &Picture, _: f64) -> Picture {
        let (size, width) = (picture.size(), picture.size().width as usize);
        let pixel = |number: usize| {
            let [x, y] = [number % width, number / width].map(|place| place as f64 + 0.5);
            let arm = Point::new(x / size.width, y / size.height) - self.center;
            let (sin, cos) = libm::sincos(self.twist * arm.hypot2().sqrt());
            let source = self.center + arm * cos + arm.turn_90() * sin;
            let source = Point::new(source.x * size.width, source.y * size.height);
            if size.to_rect().contains(source) { picture.sample(source) } else { Pixel::CLEAR }
        };
        Picture::new(width, (0..picture.pixels().len()).map(pixel).collect())
    }
}

fn grid<const N: usize>(picture: &Picture, channels: impl Fn(Pixel) -> [u8; N]) -> Grid<N> {
    Grid { width: picture.size().width as usize, pixels: picture.pixels().iter().copied().map(channels).collect() }
}

fn option<'a>(options: &'a Value, name: &str) -> Option<&'a Value> {
    entries(options).find(|(key, _)| is_word(key, name)).map(|(_, value)| value)
}

fn number(options: &Value, name: &str, default: f64) -> f64 {
    option(options, name).map_or(default, to_double)
}

fn radius(options: &Value, name: &str) -> f64 {
    number(options, name, 5.0).clamp(0.0, LARGEST_RADIUS)
}

fn is_word(value: &Value, word: &str) -> bool {
    value.to_text().is_ok_and(|text| text.eq_ignore_ascii_case(word))
}
