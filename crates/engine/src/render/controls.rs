//! Paints buttons and text boxes as Windows 8 and later do: square, with a thin border.

use std::ops::Range;

use paint::{Affine, Area, Outline, Painter, Pixel, Rect, Size, Vec2};

use crate::world::color::Color;
use crate::world::graphics::{Axis, Brush, Button, ButtonLook, Editor, TextBox};

const BLACK: Pixel = Pixel::rgb(0x000000);
const SELECTION: Pixel = Pixel::rgb(0x99C9EF);
const TRACK: Pixel = Pixel::rgb(0xF0F0F0);
const THUMB: Pixel = Pixel::rgb(0xCDCDCD);

pub fn paint_button(painter: &mut Painter, button: &Button, transform: Affine) {
    if let Some(skin) = &button.skin {
        return skin(painter, button, transform);
    }
    let (fill, border) = match button.look {
        ButtonLook::Plain => (button.background.clone(), 0x707070),
        ButtonLook::Hovered => (Color::rgb(0xBEE6FD).into(), 0x3C7FB1),
        ButtonLook::Pressed => (Color::rgb(0xC4E5F6).into(), 0x2C628B),
    };
    let inside = paint_panel(painter, button.size(), transform, &fill, border);
    if button.has_ring {
        painter.fill(&Outline::border(shrunk(inside), 1.0), transform, Pixel::rgb(border));
    }
    paint_caption(painter, button, transform, button.color);
}

/// Paints a button's caption, or the picture that stands for it.
pub fn paint_caption(painter: &mut Painter, button: &Button, transform: Affine, color: Color) {
    let inside = shrunk(button.size().to_rect());
    if let Some(picture) = &button.picture {
        return painter.picture(picture, transform * picture.fitted_to(inside));
    }
    // A caption that is too large keeps its start in view.
    let spare = (button.size() - button.caption().size()) / 2.0;
    let corner = Vec2::new(spare.width.max(1.0), spare.height.max(0.0));
    clipped(painter, inside, transform).text(button.caption(), transform.pre_translate(corner), color.pixel());
}

pub fn paint_text_box(painter: &mut Painter, text_box: &TextBox, transform: Affine) {
    let border = if text_box.has_focus { 0x569DE5 } else { 0xABADB3 };
    paint_panel(painter, text_box.size(), transform, &text_box.background, border);
    for bar in [Axis::Vertical, Axis::Horizontal].into_iter().filter_map(|axis| text_box.scroll_bar(axis)) {
        painter.fill_rect(bar.track, transform, TRACK);
        painter.fill_rect(shrunk(bar.thumb), transform, THUMB);
    }

    let mut painter = clipped(painter, text_box.viewport(), transform);
    let transform = transform.pre_translate(text_box.text_corner());
    if text_box.has_focus && !text_box.selection().is_empty() {
        for rect in selected_rects(text_box) {
            painter.fill_rect(rect, transform, SELECTION);
        }
    }
    painter.text(text_box.text(), transform, text_box.color.pixel());
    // The caret does not blink, so that a waiting program stays still.
    if text_box.has_focus && text_box.selection().is_empty() && !text_box.is_read_only {
        painter.fill_rect(text_box.caret_rect(), transform, BLACK);
    }
}

/// Paints a bordered rectangle, and gives what is inside the border.
fn paint_panel(painter: &mut Painter, size: Size, transform: Affine, fill: &Brush, border: u32) -> Rect {
    let inside = shrunk(size.to_rect());
    if matches!(fill, Brush::Solid(Color { alpha: 255, .. })) {
        painter.fill_rect(size.to_rect(), transform, Pixel::rgb(border));
    } else {
        painter.fill(&Outline::border(size.to_rect(), 1.0), transform, Pixel::rgb(border));
    }
    fill.fill_rect(painter, inside, transform);
    inside
}

/// The selected part of each line in view, in the text's coordinates.
fn selected_rects(text_box: &TextBox) -> impl Iterator<Item = Rect> {
    let (text, selection) = (text_box.text(), text_box.selection());
    let height = text.font().line_height();
    let view = text_box.viewport() - text_box.text_corner();
    let first = text.line_of(selection.start).max((view.y0 / height) as usize);
    let last = text.line_of(selection.end).min((view.y1 / height) as usize);
    (first..=last).flat_map(move |number| {
        let rect = move |span: Range<f64>| {
            Rect::new(span.start, number as f64 * height, span.end, (number + 1) as f64 * height)
        };
        text.spans(number, selection.clone()).into_iter().map(move |span| rect(span).round())
    })
}

fn clipped<'a>(painter: &'a mut Painter, rect: Rect, transform: Affine) -> Painter<'a> {
    painter.within(Area::around(transform.transform_rect_bbox(rect)))
}

/// `rect` less one pixel on every side, or nothing if it is too small for that.
fn shrunk(rect: Rect) -> Rect {
    if rect.size().min_side() > 2.0 { rect.inset(-1.0) } else { Rect::ZERO }
}
