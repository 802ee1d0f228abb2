//! The shapes, controls and turtle lines of a window, from back to front.
//!
//! Neighbouring shapes form a batch, which a renderer paints onto one layer and keeps. Batches are
//! few however many shapes there are, and a long turtle drawing gets one to itself, so that
//! whatever moves above or below it does not make it be painted again.

use std::collections::BTreeSet;
use std::rc::Rc;
use std::time::Duration;

use super::error::MAX_SHAPES;
use super::id_map::IdMap;
use super::{Depth, Figure, GraphicsError, Shape, ShapeKind, ShapeName};
use crate::limits::MemoryMeter;

/// A shape's place among those of its level, from back to front. Ids are never used twice.
pub type ShapeId = u64;

/// The turtle is the newest shape, and the line that it is drawing comes just before it.
pub(super) const TURTLE: ShapeId = ShapeId::MAX;
pub(super) const GROWING_LINE: ShapeId = TURTLE - 1;

/// A batch holds this many shapes, or a third of all there are if that is more.
const BATCH_SIZE: usize = 1024;
/// That doubles after this many batches, so that a program that removes most of each can't make them many.
const BATCHES_PER_DOUBLING: usize = 16;
/// This many turtle lines in a row make a batch that takes only more of them.
const TRAIL_SIZE: usize = 256;

#[derive(Clone, Default)]
pub struct Scene {
    shapes: IdMap<Rc<Shape>>,
    /// For each kind, the id that goes with each number.
    ids: [IdMap<ShapeId>; ShapeKind::COUNT],
    /// For each kind, the last number handed out.
    numbers: [u64; ShapeKind::COUNT],
    /// The shapes whose level is not 0.
    pub(super) levelled: Rc<BTreeSet<Depth>>,
    next_id: ShapeId,
    count: usize,
    newest_batch: Batch,
    older_batches: usize,
    animating_until: Duration,
    /// Whether some shape has been given an animation with no end.
    has_looped: bool,
    meter: MemoryMeter,
}

#[derive(Clone, Copy, Default)]
struct Batch {
    /// The id of the first shape that it ever held.
    start: ShapeId,
    count: usize,
    has_other_than_turtle_lines: bool,
}

impl Scene {
    pub fn new(meter: &MemoryMeter) -> Self {
        Self { meter: meter.clone(), ..Self::default() }
    }

    pub fn new_name(&mut self, kind: ShapeKind) -> ShapeName {
        self.numbers[kind as usize] += 1;
        ShapeName { kind, number: self.numbers[kind as usize] }
    }

    /// Makes sure that no later name or id is one that `other` has used.
    pub(super) fn count_on_from(&mut self, other: &Self) {
        (self.numbers, self.next_id) = (other.numbers, other.next_id);
    }

    /// Puts a new shape in front of the others.
    pub fn add(&mut self, kind: ShapeKind, figure: Figure) -> Result<&mut Shape, GraphicsError> {
        if self.count >= MAX_SHAPES {
            return Err(GraphicsError::TooManyShapes);
        }
        let (id, name) = (self.next_id, self.new_name(kind));
        let batch = self.join_batch(kind);
        self.next_id += 1;
        self.count += 1;
        self.ids[kind as usize].insert(name.number, id);
        Ok(self.put(id, Shape::new(name, batch, figure)))
    }

    pub fn remove(&mut self, id: ShapeId) {
        let Some(shape) = self.shapes.remove(id) else {
            return;
        };
        if shape.pose().level != 0 {
            Rc::make_mut(&mut self.levelled).remove(&shape.depth(id));
        }
        if id < GROWING_LINE {
            self.ids[shape.name.kind as usize].remove(shape.name.number);
            self.count -= 1;
            self.newest_batch.count -= usize::from(shape.batch == self.newest_batch.start);
        }
    }

    pub fn find(&self, name: ShapeName) -> Option<ShapeId> {
        match name {
            ShapeName::TURTLE => self.get(TURTLE).map(|_| TURTLE),
            _ => self.ids[name.kind as usize].get(name.number).copied(),
        }
    }

    /// The turtle does not count.
    pub fn is_empty(&self) -> bool {
        self.count == 0
    }

    /// About how much memory a look at every shape works through.
    pub fn bytes(&self) -> usize {
        self.count * size_of::<Shape>()
    }

    /// Whether this name was ever handed out, even if its shape is gone.
    pub fn has_issued(&self, name: ShapeName) -> bool {
        name == ShapeName::TURTLE || (1..=self.numbers[name.kind as usize]).contains(&name.number)
    }

    pub fn get(&self, id: ShapeId) -> Option<&Shape> {
        self.shapes.get(id).map(Rc::as_ref)
    }

    pub fn get_mut(&mut self, id: ShapeId) -> Option<&mut Shape> {
        self.shapes.get_mut(id).map(Rc::make_mut)
    }

    pub fn shared(&self, id: ShapeId) -> Option<Rc<Shape>> {
        self.shapes.get(id).cloned()
    }

    /// The shape at `first` and all newer ones, oldest first.
    pub fn shapes_from(&self, first: ShapeId) -> impl DoubleEndedIterator<Item = (ShapeId, &Shape)> {
        self.shapes.iter_from(first).map(|(id, shape)| (id, &**shape))
    }

    /// The shapes that may not be the same in `other`, oldest first.
    pub fn differences(&self, other: &Self) -> Vec<ShapeId> {
        self.shapes.differences(&other.shapes)
    }

    pub fn animating_until(&self) -> Duration {
        self.animating_until
    }

    /// Notes that some shape changes by itself until `time`, or with [`Duration::MAX`] for ever.
    pub fn animate_until(&mut self, time: Duration) {
        if time == Duration::MAX {
            self.has_looped = true;
        } else {
            self.animating_until = self.animating_until.max(time);
        }
    }

    pub(super) fn is_looping(&self) -> bool {
        self.has_looped && self.shapes_from(0).any(|(_, shape)| shape.settles_at() == Duration::MAX)
    }

    /// What can take the focus, from back to front.
    pub fn controls(&self) -> Vec<(ShapeId, &Shape)> {
        let kinds = [ShapeKind::Button, ShapeKind::TextBox, ShapeKind::Control];
        let ids = kinds.into_iter().flat_map(|kind| self.ids[kind as usize].iter_from(0));
        let mut controls: Vec<_> = ids.filter_map(|(_, &id)| Some((id, self.get(id)?))).collect();
        controls.retain(|(_, shape)| shape.figure.takes_focus());
        controls.sort_by_key(|&(id, shape)| shape.depth(id));
        controls
    }

    pub(super) fn put(&mut self, id: ShapeId, shape: Shape) -> &mut Shape {
        shape.charge_to(&self.meter);
        Rc::make_mut(self.shapes.insert(id, Rc::new(shape)))
    }

    pub(super) fn clear(&mut self) {
        let newest_batch = Batch { start: self.next_id, ..Batch::default() };
        *self = Self { numbers: self.numbers, next_id: self.next_id, newest_batch, ..Self::new(&self.meter) };
    }

    fn join_batch(&mut self, kind: ShapeKind) -> ShapeId {
        let batch = &mut self.newest_batch;
        let is_trail = !batch.has_other_than_turtle_lines && batch.count >= TRAIL_SIZE;
        let size = (BATCH_SIZE << (self.older_batches / BATCHES_PER_DOUBLING)).max(self.count / 3);
        let has_room = if is_trail { kind == ShapeKind::TurtleLine } else { batch.count < size };
        if !has_room {
            self.older_batches += 1;
            *batch = Batch { start: self.next_id, ..Batch::default() };
        }
        batch.count += 1;
        batch.has_other_than_turtle_lines |= kind != ShapeKind::TurtleLine;
        batch.start
    }
}
