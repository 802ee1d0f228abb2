//! Pans, scales and turns all shapes at once, and maps the pointer through that.

use engine::library::graphics::changing;
use engine::world::graphics::Graphics;
use paint::{Affine, Point, Vec2, about, rotation};

use crate::library::Context;

/// The middle of a window when it was first repositioned.
#[derive(Clone, Default)]
struct Middle(Option<Point>);

pub fn reposition(graphics: &mut Graphics, scale: Vec2, pan: Vec2, degrees: f64) {
    let (width, height) = graphics.region_size();
    let present = Point::new(f64::from(width) / 2.0, f64::from(height) / 2.0);
    let middle = *graphics.extension.get_mut::<Middle>().0.get_or_insert(present);
    // The original takes half the width for both coordinates, and programs have been tuned to that.
    let scaling = about(Point::new(middle.x, middle.x), Affine::scale_non_uniform(scale.x, scale.y));
    graphics.view.transform = rotation(degrees, middle) * scaling * Affine::translate(pan);
}

/// Where the pointer was last seen, in the drawing's coordinates.
pub fn pointer(graphics: &Graphics) -> (i32, i32) {
    graphics.view.in_region(graphics.pointer.in_client().unwrap_or_default())
}

/// Moves the pointer to the point of the view that `change` makes of its present one.
pub fn move_pointer(cx: &mut Context, change: impl FnOnce(&mut Point)) {
    let (now, graphics) = (cx.now(), changing(cx));
    let (x, y) = pointer(graphics);
    let mut point = graphics.view.in_view(Point::new(x.into(), y.into())).unwrap_or_default();
    change(&mut point);
    let pixel = (graphics.view.to_client() * point).round();
    graphics.warp_pointer_in_client(pixel.x as i32, pixel.y as i32, now);
    let (x, y) = pointer(graphics);
    graphics.last.mouse = graphics.view.in_view(Point::new(x.into(), y.into())).unwrap_or_default();
}
