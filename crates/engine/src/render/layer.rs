//! The pixels of one batch of shapes, kept from frame to frame.

use std::task::{Poll, ready};
use std::time::Duration;

use paint::{Area, Canvas, Painter, TileSet};

use super::deadline::Deadline;
use super::shape::paint_shape;
use crate::world::graphics::{Scene, Shape, ShapeId};

pub(super) struct Layer {
    pub canvas: Canvas,
    /// The frontmost shape that has been painted here.
    front: Option<ShapeId>,
    /// The tiles that [`Self::repair`] must paint afresh.
    damage: Option<TileSet>,
    /// The shape at which an unfinished repair goes on.
    resume_at: Option<ShapeId>,
}

impl Layer {
    pub fn new((width, height): (u32, u32)) -> Self {
        Self { canvas: Canvas::new(width, height), front: None, damage: None, resume_at: None }
    }

    /// Notes that what is painted on `area` is out of date.
    pub fn damage(&mut self, area: Area) {
        let (width, height) = self.canvas.size();
        self.damage.get_or_insert_with(|| TileSet::new(width, height)).insert(area);
    }

    /// Adds a shape that is on `area`. One in front of all the others needs no repainting of them.
    pub fn add(&mut self, id: ShapeId, shape: &Shape, area: Area, now: Duration) {
        if self.front < Some(id) && !self.damage.as_ref().is_some_and(|damage| damage.touches(area)) {
            paint_shape(&mut Painter::new(&mut self.canvas).within(area), shape, now);
        } else {
            self.damage(area);
        }
        self.front = self.front.max(Some(id));
    }

    pub fn repair(&mut self, scene: &Scene, batch: ShapeId, now: Duration, deadline: &mut Deadline) -> Poll<()> {
        if let Some(damage) = self.damage.as_ref().filter(|damage| !damage.is_empty()) {
            let first = self.resume_at.unwrap_or_else(|| {
                self.canvas.clear_tiles(damage);
                batch
            });
            let mut painter = Painter::on_tiles(&mut self.canvas, damage);
            for (id, shape) in scene.shapes_from(first).take_while(|(_, shape)| shape.batch == batch) {
                self.resume_at = Some(id);
                ready!(deadline.check());
                let area = shape.area(now);
                if damage.touches(area) {
                    paint_shape(&mut painter.within(area), shape, now);
                    deadline.note_work(area);
                }
            }
        }
        (self.damage, self.resume_at) = (None, None);
        Poll::Ready(())
    }
}
