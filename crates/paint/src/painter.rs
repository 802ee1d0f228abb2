//! Paints on part of a canvas.

use kurbo::{Affine, Point, Rect};

use super::coverage::Coverage;
use super::{Area, Canvas, Outline, Pattern, Picture, Pixel, TileSet, pure_shift};

/// Lays paint over a canvas, within a clip.
pub struct Painter<'a> {
    canvas: &'a mut Canvas,
    clip: Area,
    /// If given, other tiles are left alone.
    tiles: Option<&'a TileSet>,
}

impl<'a> Painter<'a> {
    pub fn new(canvas: &'a mut Canvas) -> Self {
        Self { clip: canvas.area(), canvas, tiles: None }
    }

    /// A painter that changes only `tiles`.
    pub fn on_tiles(canvas: &'a mut Canvas, tiles: &'a TileSet) -> Self {
        Self { clip: tiles.bounds(), canvas, tiles: Some(tiles) }
    }

    /// A painter that also keeps inside `area`.
    pub fn within(&mut self, area: Area) -> Painter<'_> {
        Painter { canvas: self.canvas, clip: self.clip.intersect(area), tiles: self.tiles }
    }

    pub fn fill(&mut self, outline: &Outline, transform: Affine, paint: Pixel) {
        if paint != Pixel::CLEAR {
            self.through(outline, transform, |painter, coverage| painter.stamp(coverage, 0, 0, paint));
        }
    }

    pub fn fill_rect(&mut self, rect: Rect, transform: Affine, paint: Pixel) {
        match whole_pixels(rect, transform) {
            Some(area) => self.fill_area(area, paint),
            None => self.fill(&Outline::rectangle(rect), transform, paint),
        }
    }

    pub fn fill_area(&mut self, area: Area, paint: Pixel) {
        for (tile, part) in self.parts(area) {
            for row in self.canvas.rows_mut(tile, part) {
                if paint.alpha() == 255 {
                    row.fill(paint);
                } else {
                    row.iter_mut().for_each(|pixel| *pixel = paint.over(*pixel));
                }
            }
        }
    }

    /// Paints a picture whose top left corner is at the origin before `transform`.
    pub fn picture(&mut self, picture: &Picture, transform: Affine) {
        let rect = picture.size().to_rect();
        if let Some(area) = whole_pixels(rect, transform) {
            return self.copy_picture(picture, area);
        }
        let to_picture = transform.inverse();
        // A sprite that was cut from a picture of the window is mostly clear.
        let painted = Area::around(transform.transform_rect_bbox(picture.painted_area().rect().inset(1.0)).inset(1.0));
        self.within(painted).shade(&Outline::rectangle(rect), transform, |point| picture.sample(to_picture * point));
    }

    /// Stretches the pattern over the outline's bounds.
    pub fn fill_pattern(&mut self, outline: &Outline, transform: Affine, pattern: &Pattern) {
        let bounds = outline.bounds();
        let from_square = Affine::new([bounds.width(), 0.0, 0.0, bounds.height(), bounds.x0, bounds.y0]);
        let to_square = (transform * from_square).inverse();
        if to_square.is_finite() {
            self.shade(outline, transform, |point| pattern.sample(to_square * point));
        }
    }

    /// Fills with the color that `color_at` gives for the middle of each pixel.
    fn shade(&mut self, outline: &Outline, transform: Affine, color_at: impl Fn(Point) -> Pixel) {
        self.through(outline, transform, |painter, coverage| {
            for (tile, part) in painter.parts(coverage.area) {
                let rows = painter.canvas.rows_mut(tile, part).zip(coverage.rows(part));
                for ((pixels, (skipped, levels)), y) in rows.zip(part.rows()) {
                    for ((pixel, x), &level) in pixels.iter_mut().zip(part.columns()).skip(skipped).zip(levels) {
                        if level != 0 {
                            let center = Point::new(f64::from(x) + 0.5, f64::from(y) + 0.5);
                            *pixel = color_at(center).faded(level).over(*pixel);
                        }
                    }
                }
            }
        });
    }

    /// Lays another canvas over this one, with its top left corner at `x`, `y`.
    pub fn canvas(&mut self, above: &Canvas, x: i32, y: i32) {
        for (tile, whole) in self.parts(above.area().shifted(x, y)) {
            for (_, source) in above.parts(whole.shifted(-x, -y)) {
                let Some(rows) = above.rows(source) else { continue };
                rows.zip(self.canvas.rows_mut(tile, source.shifted(x, y)))
                    .for_each(|(row, below)| Pixel::lay(row, below));
            }
        }
    }

    /// Fades all that `paint` paints as one picture, so its parts do not show through each other.
    pub fn faded(&mut self, strength: u8, paint: impl FnOnce(&mut Painter)) {
        if strength == 255 {
            return paint(self);
        }
        let (width, height) = self.canvas.size();
        let mut sheet = Canvas::new(width, height);
        paint(&mut Painter { canvas: &mut sheet, clip: self.clip, tiles: self.tiles });
        for (tile, part) in self.parts(self.clip) {
            let Some(rows) = sheet.rows(part) else {
                continue;
            };
            for (above, below) in rows.zip(self.canvas.rows_mut(tile, part)) {
                for (above, below) in above.iter().zip(below) {
                    *below = above.faded(strength).over(*below);
                }
            }
        }
    }

    pub fn clip(&self) -> Area {
        self.clip
    }

    /// Paints through `coverage`, moved by `x` and `y`.
    pub(super) fn stamp(&mut self, coverage: &Coverage, x: i32, y: i32, paint: Pixel) {
        for (tile, part) in self.parts(coverage.area.shifted(x, y)) {
            let source = part.shifted(-x, -y);
            if !coverage.misses(source) {
                for (pixels, (skipped, levels)) in self.canvas.rows_mut(tile, part).zip(coverage.rows(source)) {
                    paint.lay_through(levels, &mut pixels[skipped..][..levels.len()]);
                }
            }
        }
    }

    /// Hands `paint` the pixels that the transformed outline covers.
    fn through(&mut self, outline: &Outline, transform: Affine, paint: impl FnOnce(&mut Self, &Coverage)) {
        let mut rasterizer = self.canvas.rasterizer.take().unwrap_or_default();
        let coverage = rasterizer.measure(outline, transform, self.canvas.area(), self.clip);
        paint(self, coverage);
        self.canvas.rasterizer = Some(rasterizer);
    }

    fn copy_picture(&mut self, picture: &Picture, area: Area) {
        for (tile, part) in self.parts(area) {
            for (pixels, y) in self.canvas.rows_mut(tile, part).zip(part.rows()) {
                let row = picture.row((y - area.top) as usize);
                Pixel::lay(&row[(part.left - area.left) as usize..][..pixels.len()], pixels);
            }
        }
    }

    /// The parts of `area` that may be painted, each with its tile.
    fn parts(&self, area: Area) -> impl Iterator<Item = (usize, Area)> + use<'a> {
        let tiles = self.tiles;
        let parts = self.canvas.parts(area.intersect(self.clip));
        parts.filter(move |&(tile, _)| tiles.is_none_or(|tiles| tiles.contains(tile)))
    }
}

/// The pixels that the transformed `rect` covers, if it covers each of them wholly.
fn whole_pixels(rect: Rect, transform: Affine) -> Option<Area> {
    let rect = rect + pure_shift(transform)?;
    let area = Area::around(rect);
    (area.rect() == rect).then_some(area)
}
