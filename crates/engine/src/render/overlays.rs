//! The pixels of what lies in front of all shapes, kept from frame to frame.

use std::rc::Rc;
use std::time::Duration;

use paint::{Affine, Area, Canvas, Painter, TileSet};

use crate::world::graphics::{CustomFigure, Graphics};

pub(super) struct Overlays {
    pub canvas: Canvas,
    painted: Vec<Rc<dyn CustomFigure>>,
}

impl Overlays {
    pub fn new((width, height): (u32, u32)) -> Self {
        Self { canvas: Canvas::new(width, height), painted: Vec::new() }
    }

    pub fn update(&mut self, graphics: &Graphics, now: Duration, damage: &mut TileSet) {
        let address = |overlay: &Rc<dyn CustomFigure>| Rc::as_ptr(overlay).cast::<()>();
        if self.painted.iter().map(address).eq(graphics.overlays.values().map(address)) {
            return;
        }
        let old = std::mem::replace(&mut self.painted, graphics.overlays.values().cloned().collect());
        old.iter().chain(&self.painted).for_each(|overlay| damage.insert(Area::around(overlay.extent())));
        self.canvas.clear();
        for overlay in &self.painted {
            let area = Area::around(overlay.extent());
            overlay.paint(&mut Painter::new(&mut self.canvas).within(area), Affine::IDENTITY, now);
        }
    }
}
