//! Paints the graphics window, redoing only what differs from the last frame.
//!
//! The renderer keeps a clone of what it last showed and compares the next one with that. So it
//! needs no word of what changed, and is as right after a rewind as after a step forward.

use std::collections::BTreeMap;
use std::task::{Poll, ready};
use std::time::Duration;

use paint::{Area, Canvas, Pixel, TileSet};

use super::deadline::Deadline;
use super::frame::{self, Frame};
use super::layer::Layer;
use super::overlays::Overlays;
use crate::world::color::Color;
use crate::world::graphics::{Graphics, Scene, ShapeId};

/// How long [`Renderer::render_briefly`] paints for.
const PAINTING_TIME: Duration = Duration::from_millis(40);

pub struct Renderer {
    frame: Frame,
    /// Goes up whenever the frame changes.
    revision: u64,
    /// What the frame shows. There is no background before the first one.
    background: Option<Color>,
    drawing: Canvas,
    scene: Scene,
    time: Duration,
    /// The shapes that were still changing by themselves at that time.
    unsettled: Vec<ShapeId>,
    /// By batch.
    layers: BTreeMap<ShapeId, Layer>,
    overlays: Overlays,
    update: Option<Update>,
}

/// The way from the last frame to the next.
struct Update {
    scene: Scene,
    time: Duration,
    changed: Vec<ShapeId>,
    /// How many of those have been taken off their layers, and then put on again.
    erased: usize,
    added: usize,
    damage: TileSet,
}

impl Default for Renderer {
    fn default() -> Self {
        Self::of_size((1, 1))
    }
}

impl Renderer {
    /// The client area as it looks at program time `now`, however long that takes.
    pub fn render(&mut self, graphics: &Graphics, now: Duration) -> &Frame {
        self.go_on(&|| false);
        self.begin(graphics, now);
        self.go_on(&|| false);
        &self.frame
    }

    /// Like [`Self::render`], but leaves the rest of a slow frame to later calls, so that a window stays alive.
    /// Until then the last frame stays, and the program should wait: see [`Self::is_painting`].
    pub fn render_briefly(&mut self, graphics: &Graphics, now: Duration, stopwatch: &dyn Fn() -> Duration) -> &Frame {
        let end = stopwatch() + PAINTING_TIME;
        if !self.is_painting() || graphics.size() != self.size() {
            self.begin(graphics, now);
        }
        self.go_on(&|| stopwatch() > end);
        &self.frame
    }

    /// Whether a frame has been begun and not finished.
    pub fn is_painting(&self) -> bool {
        self.update.is_some()
    }

    /// The frame that was rendered last.
    pub fn frame(&self) -> &Frame {
        &self.frame
    }

    /// A number that changes whenever the frame may have.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    fn of_size(size: (u32, u32)) -> Self {
        Self {
            frame: frame::blank(size),
            revision: 0,
            background: None,
            drawing: Canvas::new(0, 0),
            scene: Scene::default(),
            time: Duration::ZERO,
            unsettled: Vec::new(),
            layers: BTreeMap::new(),
            overlays: Overlays::new(size),
            update: None,
        }
    }

    fn size(&self) -> (u32, u32) {
        (self.frame.width(), self.frame.height())
    }

    fn begin(&mut self, graphics: &Graphics, now: Duration) {
        let (width, height) = graphics.size();
        if (width, height) != self.size() {
            *self = Self { revision: self.revision, ..Self::of_size((width, height)) };
        }
        let mut damage = TileSet::new(width, height);
        if self.background.replace(graphics.background) != Some(graphics.background) {
            damage.insert(Area::new(0, 0, width, height));
        }
        graphics.drawing().mark_differences(&self.drawing, &mut damage);
        self.drawing.clone_from(graphics.drawing());
        self.overlays.update(graphics, now, &mut damage);
        let changed = self.changed_shapes(&graphics.scene, now);
        self.unsettled.clear();
        self.update = Some(Update { scene: graphics.scene.clone(), time: now, changed, erased: 0, added: 0, damage });
    }

    fn go_on(&mut self, is_time_up: &dyn Fn() -> bool) {
        let Some(mut update) = self.update.take() else {
            return;
        };
        if self.update_layers(&mut update, &mut Deadline::new(is_time_up)).is_pending() {
            self.update = Some(update);
            return;
        }
        if let Some(background) = self.background.filter(|_| !update.damage.is_empty()) {
            let layers = self.layers.values().map(|layer| &layer.canvas);
            let canvases = std::iter::once(&self.drawing).chain(layers).chain([&self.overlays.canvas]);
            frame::compose(&mut self.frame, &update.damage, background.pixel().over(Pixel::rgb(0)), canvases);
            self.revision += 1;
        }
        (self.scene, self.time) = (update.scene, update.time);
    }

    fn update_layers(&mut self, update: &mut Update, deadline: &mut Deadline) -> Poll<()> {
        let (size, Update { scene, time, changed, erased, added, damage }) = (self.size(), update);
        while let Some(&id) = changed.get(*erased) {
            ready!(deadline.check());
            if let Some(old) = self.scene.get(id)
                && let Some(layer) = self.layers.get_mut(&old.batch)
            {
                let area = old.area(self.time);
                layer.damage(area);
                damage.insert(area);
            }
            *erased += 1;
        }
        while let Some(&id) = changed.get(*added) {
            ready!(deadline.check());
            *added += 1;
            let Some(shape) = scene.get(id) else { continue };
            let area = shape.area(*time);
            if !area.is_empty() {
                self.layers.entry(shape.batch).or_insert_with(|| Layer::new(size)).add(id, shape, area, *time);
                damage.insert(area);
                deadline.note_work(area);
            }
            if shape.settles_at() > *time {
                self.unsettled.push(id);
            }
        }
        for (&batch, layer) in &mut self.layers {
            ready!(layer.repair(scene, batch, *time, deadline));
        }
        self.layers.retain(|&batch, _| scene.shapes_of_batch(batch).next().is_some());
        Poll::Ready(())
    }

    /// The shapes that may not look as they did, from back to front.
    fn changed_shapes(&self, scene: &Scene, now: Duration) -> Vec<ShapeId> {
        let mut changed = scene.differences(&self.scene);
        changed.extend(&self.unsettled);
        if now < self.time {
            changed.extend(scene.shapes_from(0).filter(|(_, shape)| shape.settles_at() > now).map(|(id, _)| id));
        }
        changed.sort();
        changed.dedup();
        changed
    }
}
