//! What an extension can add to the look of any shape.

use std::rc::Rc;

use paint::{Dashes, Picture, Size, Vec2};

use super::Brush;

#[derive(Clone)]
pub struct Finish {
    pub dashes: Option<Dashes>,
    /// Fills the box of a text.
    pub backdrop: Option<Brush>,
    /// A box that takes the place of the figure's own, and cuts off what is outside it.
    pub frame: Option<Size>,
    /// Where the figure lies in that box.
    pub inset: Vec2,
    pub effect: Option<Rc<dyn Effect>>,
}

impl Finish {
    pub(super) const NONE: Self = Self { dashes: None, backdrop: None, frame: None, inset: Vec2::ZERO, effect: None };
}

/// Changes the picture of a shape as a whole. Lengths are in the figure's own coordinates.
///
/// The renderer keeps the result for as long as the shape is only moved, turned or faded.
pub trait Effect {
    /// How far the result spreads past the shape.
    fn spread(&self) -> f64;

    /// How far the result lies from the shape.
    fn offset(&self) -> Vec2 {
        Vec2::ZERO
    }

    /// Whether the shape itself is painted over the result.
    fn is_behind(&self) -> bool {
        false
    }

    /// `picture` has room for the spread, and `scale` pixels to a unit. The result has the same size.
    fn apply(&self, picture: &Picture, scale: f64) -> Picture;
}
