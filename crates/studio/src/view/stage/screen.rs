//! Gets a renderer's frames onto the screen.

use egui::{Color32, ColorImage, Rect, Stroke, StrokeKind, TextureHandle, TextureOptions, Ui};
use engine::render::Frame;

use crate::view::theme::palette;

/// A texture, with the revision of the frame that it holds.
#[derive(Default)]
pub struct FrameTexture(Option<(TextureHandle, u64)>);

impl FrameTexture {
    /// Paints the `part` of `frame`, in fractions of its size, on `rect`.
    pub fn paint(&mut self, ui: &Ui, (frame, revision): (&Frame, u64), part: Rect, rect: Rect, has_keys: bool) {
        let image = || to_image(frame, ui.input(|input| input.max_texture_side));
        let (texture, shown) =
            self.0.get_or_insert_with(|| (ui.load_texture("stage", image(), TextureOptions::LINEAR), revision));
        if std::mem::replace(shown, revision) != revision {
            texture.set(image(), TextureOptions::LINEAR);
        }
        ui.painter().image(texture.id(), rect, part, Color32::WHITE);
        let outline = if has_keys { Stroke::new(2.0, palette(ui).accent) } else { Stroke::new(1.0, palette(ui).line) };
        ui.painter().rect_stroke(rect, 0, outline, StrokeKind::Outside);
    }
}

/// A frame that is too large for a texture has rows and columns left out.
fn to_image(frame: &Frame, longest_side: usize) -> ColorImage {
    let (width, height) = (frame.width() as usize, frame.height() as usize);
    let stride = width.max(height).div_ceil(longest_side);
    let rows = frame.data().as_chunks::<4>().0.chunks_exact(width).step_by(stride);
    let mut pixels = Vec::with_capacity(width * height / (stride * stride));
    for row in rows {
        pixels.extend(row.iter().step_by(stride).map(|&[red, green, blue, _]| Color32::from_rgb(red, green, blue)));
    }
    ColorImage::new([width.div_ceil(stride), height.div_ceil(stride)], pixels)
}
