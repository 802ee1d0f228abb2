//! Pictures of the window for the program itself.

use std::time::Duration;

use paint::{Area, Canvas, Painter, Picture};

use super::effects::EffectCache;
use super::ground::paint_ground;
use super::shape::Stage;
use crate::world::graphics::Graphics;

/// A part of the region as it is at `now`, even if it is frozen, covered or scrolled out of sight. It is not empty.
pub fn capture(graphics: &Graphics, part: Area, now: Duration) -> Picture {
    let mut canvas = Canvas::new(part.width() as u32, part.height() as u32);
    let whole = canvas.area();
    let mut painter = Painter::new(&mut canvas);
    paint_ground(&mut painter, graphics, part);
    let view = graphics.view.transform.then_translate(-part.rect().origin().to_vec2());
    let mut stage = Stage { scene: &graphics.scene, view, now, effects: &mut EffectCache::default() };
    for (id, shape) in graphics.scene.stack() {
        let placed = shape.placed(view, now);
        let area = placed.area().intersect(whole);
        if !area.is_empty() {
            stage.paint(&mut painter.within(area), id, placed);
        }
    }
    Picture::from_canvas(&canvas)
}
