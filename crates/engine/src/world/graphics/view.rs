//! How the window looks onto what a program has made: moved, scrolled or frozen.
//!
//! Shapes are put in *view* coordinates. Drawing is done in those of the *region*, of which the client area shows a
//! part. All three are the same unless an extension changes them.

use std::rc::Rc;
use std::time::Duration;

use paint::{Affine, Point, Vec2};

use super::Graphics;

/// No point is said to be further out than this.
const FAR: f64 = 1e15;

#[derive(Clone, Default)]
pub struct View {
    /// From view coordinates to the region's.
    pub transform: Affine,
    /// The region's pixel at the client area's top left corner.
    pub scroll: (i32, i32),
    /// The region's size, if that is not the client area's.
    region: Option<(u32, u32)>,
    frozen: Option<Rc<(Graphics, Duration)>>,
}

impl View {
    /// From view coordinates to the client area's.
    pub fn to_client(&self) -> Affine {
        self.transform.then_translate(-Vec2::new(self.scroll.0.into(), self.scroll.1.into()))
    }

    /// Where a pixel of the client area is in the region.
    pub fn in_region(&self, (x, y): (i32, i32)) -> (i32, i32) {
        (x.saturating_add(self.scroll.0), y.saturating_add(self.scroll.1))
    }

    /// A point of the region in view coordinates, unless the view is squashed flat.
    pub fn in_view(&self, point: Point) -> Option<Point> {
        Some(self.transform.inverse() * point).filter(|point| point.x.abs() < FAR && point.y.abs() < FAR)
    }
}

impl Graphics {
    /// What a program takes for the window's size.
    #[inline]
    pub fn region_size(&self) -> (u32, u32) {
        self.view.region.unwrap_or(self.window.size)
    }

    pub fn set_region(&mut self, width: u32, height: u32) {
        self.view.region = Some((width, height));
        self.drawing.grow(width, height);
    }

    /// Keeps the picture as it is now, whatever the program goes on to do.
    pub fn freeze(&mut self, now: Duration) {
        self.unfreeze();
        self.view.frozen = Some(Rc::new((self.clone(), now)));
    }

    pub fn unfreeze(&mut self) {
        self.view.frozen = None;
    }

    /// What the user sees at `now`, and the time that it is from.
    pub fn shown(&self, now: Duration) -> (&Self, Duration) {
        self.view.frozen.as_deref().map_or((self, now), |(graphics, time)| (graphics, *time))
    }
}
