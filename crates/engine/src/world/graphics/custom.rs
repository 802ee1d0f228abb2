//! Figures that an extension defines.

use std::any::Any;
use std::rc::Rc;
use std::time::Duration;

use dyn_clone::DynClone;
use paint::{Affine, Painter, Point, Rect, Size};

use super::{Figure, Intent};

/// All places are in the figure's own coordinates. What it paints must follow from itself and the time alone.
pub trait CustomFigure: Any + DynClone {
    /// Its box, which starts at the origin.
    fn size(&self) -> Size;

    fn set_size(&mut self, size: Size);

    /// The painter may be clipped, and this may be called several times for one frame.
    fn paint(&self, painter: &mut Painter, transform: Affine, now: Duration);

    /// Holds all that it paints.
    fn extent(&self) -> Rect {
        self.size().to_rect()
    }

    /// Whether the mouse is on it there.
    fn covers(&self, point: Point, _now: Duration) -> bool {
        self.size().to_rect().contains(point)
    }

    /// The number of the part that is seen there, which says more closely who drew it. 0 is the figure itself.
    fn part_at(&self, point: Point, now: Duration) -> Option<u64> {
        self.covers(point, now).then_some(0)
    }

    fn has_part(&self, _part: u64) -> bool {
        true
    }

    /// The time after which it no longer changes by itself.
    fn settles_at(&self) -> Duration {
        Duration::ZERO
    }

    /// The words that it shows.
    fn texts(&self) -> Vec<String> {
        Vec::new()
    }

    /// The words that can be clicked, and where.
    fn targets(&self) -> Vec<(String, Rect)> {
        Vec::new()
    }

    /// Whether it could carry this out.
    fn takes(&self, _intent: &Intent) -> bool {
        false
    }

    /// Whether it is a control, which shares the focus and the mouse with the buttons and text boxes.
    fn takes_focus(&self) -> bool {
        false
    }

    fn set_focus(&mut self, _has_focus: bool, _by_keyboard: bool) {}

    /// Where typed text would go, if it takes any.
    fn caret(&self) -> Option<Rect> {
        None
    }

    /// Whether it is all text to edit, so that the pointer over it is a beam.
    fn is_text_box(&self) -> bool {
        false
    }
}

impl Figure {
    pub fn custom(figure: impl CustomFigure) -> Self {
        Self::Custom(Rc::new(figure))
    }

    pub fn as_custom<T: CustomFigure>(&self) -> Option<&T> {
        let Self::Custom(figure) = self else { return None };
        (&**figure as &dyn Any).downcast_ref()
    }

    pub fn as_custom_mut<T: CustomFigure>(&mut self) -> Option<&mut T> {
        self.as_custom::<T>()?;
        let Self::Custom(figure) = self else { return None };
        (dyn_clone::rc_make_mut(figure) as &mut dyn Any).downcast_mut()
    }
}
