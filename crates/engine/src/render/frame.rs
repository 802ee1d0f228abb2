//! Finished pictures, made by stacking canvases on a background.

use paint::{Area, Canvas, Pixel, TileSet};

/// An opaque picture, four bytes to a pixel: red, green, blue and 255.
pub type Frame = tiny_skia::Pixmap;

pub(super) fn blank((width, height): (u32, u32)) -> Frame {
    Frame::new(width, height).expect("a window is at least 1 pixel and at most the size limit")
}

/// Repaints `tiles` of the frame with `canvases`, from back to front, on a solid `background`.
pub fn compose<'a>(
    frame: &mut Frame,
    tiles: &TileSet,
    background: Pixel,
    canvases: impl Iterator<Item = &'a Canvas> + Clone,
) {
    let mut pixels = Vec::new();
    for area in tiles.areas() {
        pixels.clear();
        pixels.resize(area.width() * area.height(), background);
        for rows in canvases.clone().filter_map(|canvas| canvas.rows(area)) {
            for (above, below) in rows.zip(pixels.chunks_exact_mut(area.width())) {
                Pixel::lay(above, below);
            }
        }
        store(frame, area, &pixels);
    }
}

fn store(frame: &mut Frame, area: Area, pixels: &[Pixel]) {
    let width = frame.width() as usize;
    let rows = frame.data_mut().as_chunks_mut::<4>().0.chunks_exact_mut(width).skip(area.top as usize);
    for (row, pixels) in rows.zip(pixels.chunks_exact(area.width())) {
        for (bytes, pixel) in row[area.left as usize..].iter_mut().zip(pixels) {
            *bytes = pixel.channels();
        }
    }
}
