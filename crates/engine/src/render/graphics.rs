//! Paints the graphics window, redoing only what differs from the last frame.
//!
//! The renderer keeps a clone of what it last showed and compares the next one with that. So it
//! needs no word of what changed, and is as right after a rewind as after a step forward.

use std::collections::BTreeMap;
use std::time::Duration;

use paint::{Area, Canvas, Pixel, TileSet};

use super::frame::{self, Frame};
use super::layer::Layer;
use crate::world::color::Color;
use crate::world::graphics::{Graphics, Scene, ShapeId};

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
}

impl Default for Renderer {
    fn default() -> Self {
        Self::of_size((1, 1))
    }
}

impl Renderer {
    /// The client area as it looks at program time `now`.
    pub fn render(&mut self, graphics: &Graphics, now: Duration) -> &Frame {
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
        self.update_layers(&graphics.scene, now, &mut damage);

        if !damage.is_empty() {
            let background = graphics.background.pixel().over(Pixel::rgb(0));
            let layers = self.layers.values().map(|layer| &layer.canvas);
            frame::compose(&mut self.frame, &damage, background, std::iter::once(&self.drawing).chain(layers));
            self.revision += 1;
        }
        &self.frame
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
        }
    }

    fn size(&self) -> (u32, u32) {
        (self.frame.width(), self.frame.height())
    }

    fn update_layers(&mut self, scene: &Scene, now: Duration, damage: &mut TileSet) {
        let size = self.size();
        let changed = self.changed_shapes(scene, now);
        for &id in &changed {
            if let Some(old) = self.scene.get(id)
                && let Some(layer) = self.layers.get_mut(&old.batch)
            {
                let area = old.area(self.time);
                layer.damage(area);
                damage.insert(area);
            }
        }
        self.unsettled.clear();
        for (id, shape) in changed.iter().filter_map(|&id| Some((id, scene.get(id)?))) {
            let area = shape.area(now);
            if !area.is_empty() {
                self.layers.entry(shape.batch).or_insert_with(|| Layer::new(size)).add(id, shape, area, now);
                damage.insert(area);
            }
            if shape.settles_at() > now {
                self.unsettled.push(id);
            }
        }
        self.layers.retain(|&batch, layer| {
            layer.repair(scene, batch, now);
            scene.shapes_of_batch(batch).next().is_some()
        });
        (self.scene, self.time) = (scene.clone(), now);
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
