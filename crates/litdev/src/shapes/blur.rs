//! Blurs by running means, whose cost does not grow with their radius.
//!
//! The `image` crate has no even mean, its true Gaussian takes `exp` from the system, and its quick one rounds small
//! radii up by as much as half.

/// Rows of pixels with `N` channels. All that lies outside counts as 0.
pub struct Grid<const N: usize> {
    pub width: usize,
    pub pixels: Vec<[u8; N]>,
}

impl<const N: usize> Grid<N> {
    /// Each pixel becomes the mean of the square that reaches `radius` from it.
    pub fn box_blurred(self, radius: usize) -> Self {
        self.blurred_across(radius).blurred_across(radius)
    }

    /// Three means in a row are within a few percent of a Gaussian.
    pub fn gaussian_blurred(self, deviation: f64) -> Self {
        let mut variance = deviation * deviation;
        [3.0, 2.0, 1.0].into_iter().fold(self, |grid, passes_left| {
            // A mean of radius r has the variance r (r + 1) / 3.
            let radius = ((0.25 + 3.0 * variance.max(0.0) / passes_left).sqrt() - 0.5).round();
            variance -= radius * (radius + 1.0) / 3.0;
            if radius > 0.0 { grid.box_blurred(radius as usize) } else { grid }
        })
    }

    /// Blurs each row, and makes it a column.
    fn blurred_across(self, radius: usize) -> Self {
        let (height, radius) = (self.pixels.len() / self.width, radius.min(u16::MAX.into()));
        let (count, mut pixels) = (2 * radius as u32 + 1, vec![[0; N]; self.pixels.len()]);
        for (y, row) in self.pixels.chunks(self.width).enumerate() {
            let level = |x: usize, channel: usize| row.get(x).map_or(0, |pixel| u32::from(pixel[channel]));
            for channel in 0..N {
                let mut sum: u32 = (0..radius.min(row.len())).map(|x| level(x, channel)).sum();
                for (x, column) in pixels.chunks_mut(height).enumerate() {
                    sum += level(x + radius, channel);
                    column[y][channel] = ((sum + count / 2) / count) as u8;
                    sum -= level(x.wrapping_sub(radius), channel);
                }
            }
        }
        Self { width: height, pixels }
    }
}
