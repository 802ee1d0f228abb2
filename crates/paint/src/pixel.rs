//! One pixel, and blending in whole numbers.

/// Red, green and blue, each already multiplied by alpha, and alpha, from the low byte up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pixel(u32);

/// Selects every second channel, so that one multiplication serves two.
const PAIR: u32 = 0x00FF_00FF;

impl Pixel {
    pub const CLEAR: Self = Self(0);

    /// The solid color `0xRRGGBB`.
    pub const fn rgb(value: u32) -> Self {
        Self(((value << 8) | 0xFF).swap_bytes())
    }

    /// Takes channels that are not yet multiplied by alpha.
    pub const fn from_rgba([red, green, blue, alpha]: [u8; 4]) -> Self {
        Self(u32::from_le_bytes([red, green, blue, 255])).faded(alpha)
    }

    /// Takes channels that are already multiplied by alpha, so that none is above it.
    pub const fn from_channels(channels: [u8; 4]) -> Self {
        Self(u32::from_le_bytes(channels))
    }

    /// Red, green, blue and alpha as stored.
    pub const fn channels(self) -> [u8; 4] {
        self.0.to_le_bytes()
    }

    pub const fn alpha(self) -> u8 {
        (self.0 >> 24) as u8
    }

    /// Keeps `strength / 255` of the pixel.
    #[inline(always)]
    pub const fn faded(self, strength: u8) -> Self {
        const fn scale(pair: u32, strength: u8) -> u32 {
            let product = (pair & PAIR) * strength as u32 + 0x0080_0080;
            ((product + ((product >> 8) & PAIR)) >> 8) & PAIR
        }
        Self(scale(self.0, strength) | (scale(self.0 >> 8, strength) << 8))
    }

    /// What is seen when this pixel lies on top of `below`.
    #[inline(always)]
    pub const fn over(self, below: Self) -> Self {
        Self(self.0 + below.faded(255 - self.alpha()).0)
    }

    /// The pixel `share / 256` of the way to `other`.
    #[inline]
    pub fn toward(self, other: Self, share: u8) -> Self {
        let share = u32::from(share);
        let mix = |from: u32, to: u32| (((from & PAIR) * (256 - share) + (to & PAIR) * share) >> 8) & PAIR;
        Self(mix(self.0, other.0) | (mix(self.0 >> 8, other.0 >> 8) << 8))
    }

    /// Lays this pixel on each of `below`, faded to the matching one of `levels`.
    #[inline]
    pub fn lay_through(self, levels: &[u8], below: &mut [Self]) {
        let is_solid = self.alpha() == 255;
        // Four levels are tested at once, since most are wholly outside or inside an outline.
        let ((groups, last_pixels), (level_groups, last_levels)) =
            (below.as_chunks_mut::<4>(), levels.as_chunks::<4>());
        for (pixels, levels) in groups.iter_mut().zip(level_groups) {
            match u32::from_ne_bytes(*levels) {
                0 => {}
                u32::MAX if is_solid => *pixels = [self; 4],
                _ => *pixels = std::array::from_fn(|at| self.faded(levels[at]).over(pixels[at])),
            }
        }
        for (pixel, &level) in last_pixels.iter_mut().zip(last_levels) {
            *pixel = self.faded(level).over(*pixel);
        }
    }

    /// Lays each of `above` on the matching pixel of `below`.
    pub fn lay(above: &[Self], below: &mut [Self]) {
        // Most stretches are wholly clear or wholly solid, and need no arithmetic.
        for (above, below) in above.chunks(16).zip(below.chunks_mut(16)) {
            let (any, all) = above.iter().fold((0, !0), |(any, all), pixel| (any | pixel.0, all & pixel.0));
            let pairs = above.iter().zip(below);
            if Self(all).alpha() == 255 {
                pairs.for_each(|(above, below)| *below = *above);
            } else if any != 0 {
                pairs.for_each(|(above, below)| *below = above.over(*below));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn fading_rounds_to_the_nearest_level() {
        for level in 0..=255_u8 {
            for strength in 0..=255_u8 {
                let expected = (f64::from(level) * f64::from(strength) / 255.0).round() as u8;
                let faded = Pixel::from_rgba([level, level, level, strength]);
                assert_eq!(faded.channels(), [expected, expected, expected, strength]);
            }
        }
    }

    #[test]
    fn half_clear_red_over_blue_is_purple() {
        let seen = Pixel::from_rgba([255, 0, 0, 128]).over(Pixel::rgb(0x0000FF));
        assert_eq!(seen, Pixel::rgb(0x80007F));
    }
}
