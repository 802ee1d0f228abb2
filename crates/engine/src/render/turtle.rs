//! Our turtle, seen from above and facing up, in a square of 16 pixels.

use paint::{Affine, Outline, Painter, Pixel, Point, Rect, magnification};

use crate::world::graphics::TURTLE_SIZE;

/// No color has a name for it, so it tells where a screenshot shows the turtle.
pub const SKIN: Pixel = Pixel::rgb(0x5DB83A);
const RIM: Pixel = Pixel::rgb(0x14501E);
const SHELL: Pixel = Pixel::rgb(0x228B22);
const PLATE: Pixel = Pixel::rgb(0x4CB04A);

/// `stride` swings the legs, from -1 to 1.
pub(super) fn paint_turtle(painter: &mut Painter, stride: f64, transform: Affine) {
    let transform = transform.pre_translate((TURTLE_SIZE / 2.0, TURTLE_SIZE / 2.0).into());
    let tail = [(-1.2, 5.0), (1.2, 5.0), (0.0, 8.0)];
    painter.fill(&Outline::polygon(tail.map(Point::from)), transform, SKIN);

    let mut oval = |center: (f64, f64), size: (f64, f64), paint| {
        let outline = Outline::ellipse(Rect::from_center_size(center, size), magnification(transform));
        painter.fill(&outline, transform, paint);
    };
    for side in [-1.0, 1.0] {
        oval((side * 4.8, -2.6 + side * stride), (4.4, 3.0), SKIN);
        oval((side * 4.4, 4.6 - side * stride), (3.8, 3.0), SKIN);
    }
    oval((0.0, -5.5), (4.4, 5.0), SKIN);
    oval((-1.0, -6.3), (0.9, 0.9), RIM);
    oval((1.0, -6.3), (0.9, 0.9), RIM);
    oval((0.0, 1.0), (9.6, 10.6), RIM);
    oval((0.0, 1.0), (7.8, 8.8), SHELL);
    for plate in [(0.0, -1.7), (-2.2, 1.0), (2.2, 1.0), (0.0, 3.7)] {
        oval(plate, (2.2, 2.2), PLATE);
    }
}
