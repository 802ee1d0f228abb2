//! Lets a script work an extension's controls and dialogs by their words, wherever they stand.

use std::time::Duration;

use paint::{Area, Rect};
use serde::{Deserialize, Serialize};

use super::{CustomFigure, Figure, Graphics, ShapeId};

/// What a user would do with several clicks and keys.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Intent {
    /// Picks the item with these words from a list, a tree or a menu, even if it is out of sight.
    Choose(String),
    /// Sets a slider. Those that show count from 1, in the order of their making.
    Slide { slider: usize, value: f64 },
    /// Answers the dialog.
    Reply(String),
}

#[derive(Clone, Copy)]
pub enum Taker {
    Control(ShapeId),
    /// By its level.
    Overlay(u8),
}

impl Graphics {
    /// What can carry it out. The control with the focus goes before other controls.
    pub fn taker(&self, intent: &Intent) -> Option<Taker> {
        let mut overlays = self.reachable_overlays().filter(|(_, overlay)| overlay.takes(intent));
        if !self.window.takes_input() {
            return overlays.next().map(|(level, _)| Taker::Overlay(level));
        }
        let mut ids: Vec<_> = self.custom_controls().filter(|(_, own)| own.takes(intent)).map(|(id, _)| id).collect();
        ids.sort_unstable();
        let control = match intent {
            Intent::Slide { slider, .. } => ids.get(slider.wrapping_sub(1)),
            _ => ids.iter().find(|&&id| Some(id) == self.focus).or(ids.first()),
        };
        control.map(|&id| Taker::Control(id)).or_else(|| overlays.next().map(|(level, _)| Taker::Overlay(level)))
    }

    /// A pixel at which a click hits these words, on a button or on a part of a control, a menu or a dialog.
    pub fn find_target(&self, words: &str, now: Duration) -> Option<(i32, i32)> {
        let client = Area::new(0, 0, self.size().0, self.size().1);
        let places = |figure: &dyn CustomFigure| {
            figure.targets().into_iter().filter(|(own, _)| own == words).map(|(_, rect)| rect)
        };
        let middle = |rect: Rect| {
            let seen = Area::around(rect).intersect(client);
            (!seen.is_empty()).then(|| (seen.left + seen.width() as i32 / 2, seen.top + seen.height() as i32 / 2))
        };
        let in_front = self.reachable_overlays().find_map(|(_, overlay)| places(overlay).find_map(middle));
        if in_front.is_some() || self.window.modal.is_some() {
            return in_front;
        }
        self.find_button(words, now).or_else(|| {
            self.custom_controls().find_map(|(id, figure)| {
                let transform = self.transform_of(id, now)?;
                let mut pixels = places(figure).filter_map(|rect| middle(transform.transform_rect_bbox(rect)));
                pixels.find(|&(x, y)| self.control_at(x, y, now) == Some(id))
            })
        })
    }

    /// Whether a click on this pixel goes to a menu or a dialog, and not to the shapes.
    pub fn is_overlaid(&self, x: i32, y: i32) -> bool {
        let is_hit =
            |overlay: &dyn CustomFigure| Area::around(overlay.extent()).contains(x, y) && !overlay.targets().is_empty();
        self.window.modal.is_some() || self.overlays.values().any(|overlay| is_hit(&**overlay))
    }

    /// From front to back. A dialog keeps the user from those behind it.
    fn reachable_overlays(&self) -> impl Iterator<Item = (u8, &dyn CustomFigure)> {
        let lowest = self.window.modal.as_ref().map_or(0, |modal| modal.level);
        let overlays = self.overlays.range(lowest..).rev().filter(|_| self.window.message().is_none());
        overlays.map(|(&level, overlay)| (level, &**overlay))
    }

    fn custom_controls(&self) -> impl Iterator<Item = (ShapeId, &dyn CustomFigure)> {
        self.scene.controls().into_iter().filter_map(|(id, shape)| match &shape.figure {
            Figure::Custom(figure) if shape.pose().is_seen() => Some((id, &**figure)),
            _ => None,
        })
    }
}
