//! Reads back what the window shows.

use engine::library::graphics::opened;
use engine::render::capture;
use engine::world::color::Color;
use engine::world::graphics::MAX_IMAGE_PIXELS;
use paint::{Area, Picture};

use crate::errors::fail;
use crate::library::Context;

/// Saves the whole region, or with no path adds it to the image list and gives its name.
pub fn save(cx: &mut Context, path: &str) -> Option<String> {
    cx.world.graphics.window.show();
    let (width, height) = cx.world.graphics.region_size();
    if u64::from(width) * u64::from(height) > MAX_IMAGE_PIXELS {
        return fail(cx, format_args!("A picture can have at most {MAX_IMAGE_PIXELS} pixels."));
    }
    let picture = take(cx, Area::new(0, 0, width, height)).charged_to(&cx.world.memory);
    if path.is_empty() {
        return Some(cx.world.graphics.images.add(Some(picture.into()), &cx.world.memory));
    }
    crate::images::save(cx, path, &picture);
    None
}

pub fn color_at(cx: &mut Context, x: i32, y: i32) -> Color {
    let (width, height) = opened(cx).region_size();
    if !Area::new(0, 0, width, height).contains(x, y) {
        return Color::BLACK;
    }
    let [red, green, blue, alpha] = take(cx, Area::new(x, y, 1, 1)).pixels()[0].channels();
    Color { red, green, blue, alpha }
}

fn take(cx: &mut Context, part: Area) -> Picture {
    cx.changed_window();
    let graphics = &cx.world.graphics;
    cx.world.memory.add_traffic(graphics.scene.bytes());
    capture(graphics, part, cx.now())
}
