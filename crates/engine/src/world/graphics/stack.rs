//! The order of shapes from back to front: by level, and then by age.
//!
//! Nearly all shapes stay at level 0, where they cost nothing here. All others share two strata, so that a program
//! that gives each shape a level of its own does not make a renderer keep a layer for each.

use std::ops::Bound::{self, Excluded, Included, Unbounded};
use std::rc::Rc;

use super::{Scene, Shape, ShapeId};

/// A shape's level and id. The greater is in front.
pub type Depth = (i32, ShapeId);

/// Shapes that are neighbours in the order, and are painted together.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stratum {
    Behind,
    Batch(ShapeId),
    InFront,
}

impl Shape {
    pub fn depth(&self, id: ShapeId) -> Depth {
        (self.pose().level, id)
    }

    pub fn stratum(&self) -> Stratum {
        match self.pose().level {
            ..0 => Stratum::Behind,
            0 => Stratum::Batch(self.batch),
            _ => Stratum::InFront,
        }
    }
}

impl Scene {
    pub fn set_level(&mut self, id: ShapeId, level: i32) {
        if self.get(id).is_some_and(|shape| shape.pose().level != level)
            && let Some(shape) = self.get_mut(id)
        {
            let old = std::mem::replace(&mut shape.pose_mut().level, level);
            let levelled = Rc::make_mut(&mut self.levelled);
            levelled.remove(&(old, id));
            levelled.extend((level != 0).then_some((level, id)));
        }
    }

    /// All shapes, from back to front.
    pub fn stack(&self) -> impl DoubleEndedIterator<Item = (ShapeId, &Shape)> {
        let behind = self.levelled_in(Unbounded, Excluded((0, 0)));
        let level = self.shapes_from(0).filter(|(_, shape)| shape.pose().level == 0);
        behind.chain(level).chain(self.levelled_in(Included((0, 0)), Unbounded))
    }

    /// The shapes of a stratum from back to front, starting at one of them if that is given.
    pub fn shapes_in(&self, stratum: Stratum, first: Option<Depth>) -> impl Iterator<Item = (ShapeId, &Shape)> {
        let (levelled, batch) = match stratum {
            Stratum::Behind => (Some(self.levelled_in(first.map_or(Unbounded, Included), Excluded((0, 0)))), None),
            Stratum::InFront => (Some(self.levelled_in(Included(first.unwrap_or((0, 0))), Unbounded)), None),
            Stratum::Batch(batch) => {
                let shapes = self.shapes_from(first.map_or(batch, |(_, id)| id));
                (None, Some(shapes.take_while(move |(_, shape)| shape.batch == batch)))
            }
        };
        levelled.into_iter().flatten().chain(batch.into_iter().flatten().filter(|(_, shape)| shape.pose().level == 0))
    }

    fn levelled_in(&self, from: Bound<Depth>, to: Bound<Depth>) -> impl DoubleEndedIterator<Item = (ShapeId, &Shape)> {
        self.levelled.range((from, to)).filter_map(|&(_, id)| Some((id, self.get(id)?)))
    }
}
