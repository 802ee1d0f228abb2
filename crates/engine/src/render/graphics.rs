//! Paints the graphics window, redoing only what differs from the last frame.
//!
//! The renderer keeps a clone of what it last showed and compares the next one with that. So it
//! needs no word of what changed, and is as right after a rewind as after a step forward.

use std::collections::BTreeMap;
use std::task::{Poll, ready};
use std::time::Duration;

use paint::{Affine, Area, TileSet};

use super::deadline::Deadline;
use super::effects::EffectCache;
use super::frame::{self, Frame};
use super::ground::Ground;
use super::layer::Layer;
use super::overlays::Overlays;
use super::shape::Stage;
use crate::world::graphics::{Graphics, Scene, ShapeId, Stratum};

/// How long [`Renderer::render_briefly`] paints for.
const PAINTING_TIME: Duration = Duration::from_millis(40);

pub struct Renderer {
    frame: Frame,
    /// Goes up whenever the frame changes.
    revision: u64,
    /// What the frame shows.
    ground: Ground,
    scene: Scene,
    view: Affine,
    time: Duration,
    /// The shapes that were still changing by themselves at that time.
    unsettled: Vec<ShapeId>,
    layers: BTreeMap<Stratum, Layer>,
    effects: EffectCache,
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
            ground: Ground::new(size),
            scene: Scene::default(),
            view: Affine::IDENTITY,
            time: Duration::ZERO,
            unsettled: Vec::new(),
            layers: BTreeMap::new(),
            effects: EffectCache::default(),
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
        self.overlays.update(graphics, now, &mut damage);
        let (graphics, now) = graphics.shown(now);
        self.ground.update(graphics, &mut damage);
        let mut changed = self.changed_shapes(&graphics.scene, now);
        if std::mem::replace(&mut self.view, graphics.view.to_client()) != self.view {
            self.layers.clear();
            damage.insert(Area::new(0, 0, width, height));
            changed.extend(graphics.scene.shapes_from(0).map(|(id, _)| id));
        }
        changed.sort();
        changed.dedup();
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
        if !update.damage.is_empty() {
            let layers = self.layers.values().map(|layer| &layer.canvas);
            let canvases = self.ground.canvases().into_iter().chain(layers).chain([&self.overlays.canvas]);
            frame::compose(&mut self.frame, &update.damage, self.ground.color(), canvases);
            self.revision += 1;
        }
        (self.scene, self.time) = (update.scene, update.time);
    }

    fn update_layers(&mut self, update: &mut Update, deadline: &mut Deadline) -> Poll<()> {
        let (size, Update { scene, time, changed, erased, added, damage }) = (self.size(), update);
        while let Some(&id) = changed.get(*erased) {
            ready!(deadline.check());
            if let Some(old) = self.scene.get(id)
                && let Some(layer) = self.layers.get_mut(&old.stratum())
            {
                let area = old.placed(self.view, self.time).area();
                layer.damage(area);
                damage.insert(area);
            }
            *erased += 1;
        }
        let mut stage = Stage { scene, view: self.view, now: *time, effects: &mut self.effects };
        while let Some(&id) = changed.get(*added) {
            ready!(deadline.check());
            *added += 1;
            let Some(shape) = scene.get(id) else {
                stage.effects.forget(id);
                continue;
            };
            let placed = shape.placed(self.view, *time);
            let area = placed.area();
            if !area.is_empty() {
                self.layers
                    .entry(shape.stratum())
                    .or_insert_with(|| Layer::new(size))
                    .add(&mut stage, id, placed, area);
                damage.insert(area);
                deadline.note_work(area);
            }
            if shape.settles_at() > *time {
                self.unsettled.push(id);
            }
        }
        for (&stratum, layer) in &mut self.layers {
            ready!(layer.repair(&mut stage, stratum, deadline));
        }
        self.layers.retain(|&stratum, _| scene.shapes_in(stratum, None).next().is_some());
        Poll::Ready(())
    }

    /// The shapes that may not look as they did.
    fn changed_shapes(&self, scene: &Scene, now: Duration) -> Vec<ShapeId> {
        let mut changed = scene.differences(&self.scene);
        changed.extend(&self.unsettled);
        if now < self.time {
            changed.extend(scene.shapes_from(0).filter(|(_, shape)| shape.settles_at() > now).map(|(id, _)| id));
        }
        changed
    }
}
