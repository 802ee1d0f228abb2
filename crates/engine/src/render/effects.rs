//! Paints effects, and keeps each one's picture while its shape is only moved, turned or faded.

use std::collections::BTreeMap;
use std::rc::Rc;
use std::time::Duration;

use paint::{Affine, Canvas, Painter, Picture, Rect, magnification, pure_shift};

use super::shape::paint_figure;
use crate::world::graphics::{Effect, Placed, Scene, Shape, ShapeId};

/// A larger shape's effect is worked out more coarsely.
const MOST_PIXELS: f64 = 2e6;
/// A zoomed shape's effect is worked out at most this many times as finely.
const FINEST_SCALE: f64 = 4.0;
/// Past this many pixels in all, effects are worked out whenever they are painted.
const MOST_KEPT_PIXELS: usize = 32_000_000;

#[derive(Default)]
pub(super) struct EffectCache {
    kept: BTreeMap<ShapeId, Outcome>,
    pixels: usize,
}

struct Outcome {
    /// What it was made from.
    shape: Rc<Shape>,
    time: Duration,
    scale: f64,
    picture: Picture,
}

impl EffectCache {
    pub fn paint(&mut self, painter: &mut Painter, scene: &Scene, id: ShapeId, placed: Placed, effect: &dyn Effect) {
        let Placed { shape, transform, now } = placed;
        let rect = (shape.reach().inset(effect.spread()) + effect.offset()).expand();
        let (scale, time) = (scale_for(rect, transform), now.min(shape.figure.settles_at()));
        let is_current = |old: &Outcome| old.scale == scale && old.time == time && old.shape.looks_like(shape);
        if let Some(kept) = self.kept.get(&id).filter(|kept| is_current(kept)) {
            return lay(painter, &kept.picture, rect, transform);
        }
        self.forget(id);
        let size = (rect.size() * scale).ceil();
        let (Some(shape), true) = (scene.shared(id), size.min_side() >= 1.0 && size.area() <= MOST_PIXELS) else {
            return;
        };
        let mut canvas = Canvas::new(size.width as u32, size.height as u32);
        let fitted = Affine::scale_non_uniform(size.width / rect.width(), size.height / rect.height());
        let to_canvas = fitted.pre_translate(effect.offset() - rect.origin().to_vec2());
        paint_figure(&mut Painter::new(&mut canvas), &shape, to_canvas, now);
        let picture = effect.apply(&Picture::from_canvas(&canvas), scale);
        lay(painter, &picture, rect, transform);
        if self.pixels < MOST_KEPT_PIXELS {
            self.pixels += picture.pixels().len();
            self.kept.insert(id, Outcome { shape, time, scale, picture });
        }
    }

    pub fn forget(&mut self, id: ShapeId) {
        self.pixels -= self.kept.remove(&id).map_or(0, |kept| kept.picture.pixels().len());
    }
}

/// A power of two, so that it seldom changes while a shape is zoomed.
fn scale_for(rect: Rect, transform: Affine) -> f64 {
    let is_too_fine = |scale: f64| {
        scale >= 1.5 * magnification(transform).max(1.0) || (rect.size() * scale).ceil().area() > MOST_PIXELS
    };
    let mut scales = std::iter::successors(Some(FINEST_SCALE), |scale| Some(scale / 2.0));
    scales.find(|&scale| scale == 0.0 || !is_too_fine(scale)).unwrap_or_default()
}

fn lay(painter: &mut Painter, picture: &Picture, rect: Rect, transform: Affine) {
    // On whole pixels a picture is only copied.
    let transform = pure_shift(transform).map_or(transform, |shift| Affine::translate(shift.round()));
    painter.picture(picture, transform * picture.fitted_to(rect));
}
