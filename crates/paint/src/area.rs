//! Rectangles of whole pixels.

use std::ops::Range;

use kurbo::Rect;

/// The pixels from `left`, `top` up to but not including `right`, `bottom`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Area {
    pub left: i32,
    pub top: i32,
    pub right: i32,
    pub bottom: i32,
}

/// Far outside every canvas, yet small enough that sums of coordinates cannot overflow.
const FAR: f64 = 1e8;

impl Area {
    pub fn new(left: i32, top: i32, width: u32, height: u32) -> Self {
        Self { left, top, right: left.saturating_add_unsigned(width), bottom: top.saturating_add_unsigned(height) }
    }

    /// Every pixel that `rect` touches.
    pub fn around(rect: Rect) -> Self {
        Self { left: floor(rect.x0), top: floor(rect.y0), right: -floor(-rect.x1), bottom: -floor(-rect.y1) }
    }

    pub fn is_empty(self) -> bool {
        self.right <= self.left || self.bottom <= self.top
    }

    pub fn contains(self, x: i32, y: i32) -> bool {
        self.columns().contains(&x) && self.rows().contains(&y)
    }

    pub fn width(self) -> usize {
        self.columns().len()
    }

    pub fn height(self) -> usize {
        self.rows().len()
    }

    pub fn columns(self) -> Range<i32> {
        self.left..self.right
    }

    pub fn rows(self) -> Range<i32> {
        self.top..self.bottom
    }

    pub fn intersect(self, other: Self) -> Self {
        Self {
            left: self.left.max(other.left),
            top: self.top.max(other.top),
            right: self.right.min(other.right),
            bottom: self.bottom.min(other.bottom),
        }
    }

    pub fn union(self, other: Self) -> Self {
        match (self.is_empty(), other.is_empty()) {
            (true, _) => other,
            (_, true) => self,
            _ => Self {
                left: self.left.min(other.left),
                top: self.top.min(other.top),
                right: self.right.max(other.right),
                bottom: self.bottom.max(other.bottom),
            },
        }
    }

    pub fn shifted(self, x: i32, y: i32) -> Self {
        Self { left: self.left + x, top: self.top + y, right: self.right + x, bottom: self.bottom + y }
    }

    pub fn rect(self) -> Rect {
        Rect::new(self.left.into(), self.top.into(), self.right.into(), self.bottom.into())
    }
}

/// Rounds down. `f64::floor` is a library call on the plainest x86-64, and this is a hot path.
pub(super) fn floor(value: f64) -> i32 {
    let value = value.clamp(-FAR, FAR);
    let whole = value as i32;
    whole - i32::from(f64::from(whole) > value)
}
