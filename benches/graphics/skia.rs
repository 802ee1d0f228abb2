//! The second baseline: the same pictures as a Rust programmer would paint them with tiny-skia.

use std::hint::black_box;

use engine::render::Frame;
use tiny_skia::{Color, FillRule, Paint, PathBuilder, Rect, Stroke, Transform};

use super::direct::{HEIGHT, WIDTH, blank_frame, row_color, shapes_in, turtle_lines};

pub fn pixels(_: usize) -> Frame {
    let mut frame = blank_frame();
    for y in 0..HEIGHT {
        let paint = Paint { anti_alias: false, ..paint(row_color(y as i32)) };
        for pixel in (0..WIDTH).filter_map(|x| Rect::from_xywh(x as f32, y as f32, 1.0, 1.0)) {
            frame.fill_rect(pixel, &paint, Transform::identity(), None);
        }
    }
    for (x, y) in (0..HEIGHT).flat_map(|y| (0..WIDTH).map(move |x| (x, y))) {
        black_box(frame.pixel(x, y));
    }
    frame
}

pub fn shapes(_: usize) -> Frame {
    let mut frame = blank_frame();
    let bounds = Rect::from_xywh(1.0, 1.0, 22.0, 14.0).expect("the size is valid");
    let (rectangle, ellipse) =
        (PathBuilder::from_rect(bounds), PathBuilder::from_oval(bounds).expect("the size is valid"));
    let (black, pen) = (paint([0, 0, 0, 255]), Stroke { width: 2.0, ..Stroke::default() });
    for number in 1..=300 {
        frame.fill(Color::WHITE);
        for (is_rectangle, color, transform) in shapes_in(number) {
            let path = if is_rectangle { &rectangle } else { &ellipse };
            let [a, b, c, d, x, y] = transform.as_coeffs().map(|coefficient| coefficient as f32);
            let transform = Transform::from_row(a, b, c, d, x, y);
            frame.fill_path(path, &paint(color), FillRule::Winding, transform, None);
            frame.stroke_path(path, &black, &pen, transform, None);
        }
    }
    frame
}

pub fn turtle(_: usize) -> Frame {
    let mut frame = blank_frame();
    frame.fill(Color::WHITE);
    for (from, to, color) in turtle_lines() {
        let mut path = PathBuilder::new();
        path.move_to(from.x as f32, from.y as f32);
        path.line_to(to.x as f32, to.y as f32);
        if let Some(path) = path.finish() {
            frame.stroke_path(&path, &paint(color), &Stroke::default(), Transform::identity(), None);
        }
    }
    frame
}

fn paint([red, green, blue, alpha]: [u8; 4]) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, alpha);
    paint
}
