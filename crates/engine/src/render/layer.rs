//! The pixels of one stratum of shapes, kept from frame to frame.

use std::task::{Poll, ready};

use paint::{Area, Canvas, Painter, TileSet};

use super::deadline::Deadline;
use super::shape::Stage;
use crate::world::graphics::{Depth, Placed, ShapeId, Stratum};

pub(super) struct Layer {
    pub canvas: Canvas,
    /// The frontmost shape that has been painted here.
    front: Option<Depth>,
    /// The tiles that [`Self::repair`] must paint afresh.
    damage: Option<TileSet>,
    /// The shape at which an unfinished repair goes on.
    resume_at: Option<Depth>,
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
    pub fn add(&mut self, stage: &mut Stage, id: ShapeId, placed: Placed, area: Area) {
        let depth = Some(placed.shape.depth(id));
        if self.front < depth && !self.damage.as_ref().is_some_and(|damage| damage.touches(area)) {
            stage.paint(&mut Painter::new(&mut self.canvas).within(area), id, placed);
        } else {
            self.damage(area);
        }
        self.front = self.front.max(depth);
    }

    pub fn repair(&mut self, stage: &mut Stage, stratum: Stratum, deadline: &mut Deadline) -> Poll<()> {
        if let Some(damage) = self.damage.as_ref().filter(|damage| !damage.is_empty()) {
            if self.resume_at.is_none() {
                self.canvas.clear_tiles(damage);
            }
            let mut painter = Painter::on_tiles(&mut self.canvas, damage);
            for (id, shape) in stage.scene.shapes_in(stratum, self.resume_at) {
                self.resume_at = Some(shape.depth(id));
                ready!(deadline.check());
                let placed = shape.placed(stage.view, stage.now);
                let area = placed.area();
                if damage.touches(area) {
                    stage.paint(&mut painter.within(area), id, placed);
                    deadline.note_work(area);
                }
            }
        }
        (self.damage, self.resume_at) = (None, None);
        Poll::Ready(())
    }
}
