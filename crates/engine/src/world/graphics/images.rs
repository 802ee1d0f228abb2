//! The pictures that a program has loaded.

use std::collections::BTreeMap;
use std::rc::Rc;

use paint::{Affine, Canvas, Outline, Painter, Picture, Pixel, Rect};

use super::id_map::IdMap;
use super::name::number_after;
use crate::limits::{MemoryCharge, MemoryMeter};

const PREFIX: &str = "ImageList";
/// Pictures are no longer remembered by their address once those hold this many pixels.
const RECENT_PIXELS: f64 = 16e6;
/// Each address counts as at least this many, which bounds their number.
const LEAST_COST: f64 = 1e3;
const PLACEHOLDER_SIDE: u32 = 48;

#[derive(Clone, Default)]
pub struct Images {
    /// By the number in their name. One that failed to load is left out.
    listed: IdMap<Rc<Picture>>,
    count: u64,
    /// For the list itself, which may hold one picture many times.
    charge: Rc<MemoryCharge>,
    /// By path or web address, so that a drawing loop reads each file once.
    recent: Rc<BTreeMap<Rc<str>, Option<Rc<Picture>>>>,
    recent_pixels: f64,
    placeholder: Option<Rc<Picture>>,
    /// Whether `Shapes.AddImage` has ever given out a name without a shape.
    pub has_left_shape_unmade: bool,
}

impl Images {
    /// Gives a new name, whether or not there is a picture.
    pub fn add(&mut self, picture: Option<Rc<Picture>>, meter: &MemoryMeter) -> String {
        self.count += 1;
        if let Some(picture) = picture {
            self.charge.attach(meter);
            self.charge.set(self.count as usize * size_of_val(&picture));
            self.listed.insert(self.count, picture);
        }
        format!("{PREFIX}{}", self.count)
    }

    /// What was loaded under `name`, if that is a name that [`Self::add`] gave.
    pub fn named(&self, name: &[u16]) -> Option<Option<Rc<Picture>>> {
        let number = number_after(PREFIX, name).filter(|number| (1..=self.count).contains(number))?;
        Some(self.listed.get(number).cloned())
    }

    /// Puts another picture, or none, under a name that [`Self::add`] gave.
    pub fn replace(&mut self, name: &[u16], picture: Option<Rc<Picture>>) {
        match (number_after(PREFIX, name).filter(|number| (1..=self.count).contains(number)), picture) {
            (Some(number), Some(picture)) => drop(self.listed.insert(number, picture)),
            (Some(number), None) => drop(self.listed.remove(number)),
            (None, _) => {}
        }
    }

    pub fn recall(&self, address: &str) -> Option<Option<Rc<Picture>>> {
        self.recent.get(address).cloned()
    }

    pub fn remember(&mut self, address: &str, picture: Option<Rc<Picture>>) {
        if self.recent_pixels > RECENT_PIXELS {
            (self.recent, self.recent_pixels) = Default::default();
        }
        self.recent_pixels += picture.as_ref().map_or(0.0, |picture| picture.size().area()).max(LEAST_COST);
        self.recent_pixels += address.len() as f64;
        Rc::make_mut(&mut self.recent).insert(address.into(), picture);
    }

    /// Has every file read anew, since one has been written and a file has many paths. Downloads are kept.
    pub fn forget_files(&mut self) {
        Rc::make_mut(&mut self.recent).retain(|address, _| address.contains("://") && !address.starts_with("file:"));
    }

    /// Stands in for a picture that could not be fetched. Its true size is unknown, and a game may lie under it.
    pub fn placeholder(&mut self) -> Rc<Picture> {
        let make = || {
            let mut canvas = Canvas::new(PLACEHOLDER_SIDE, PLACEHOLDER_SIDE);
            let side = f64::from(PLACEHOLDER_SIDE);
            mark_place(&mut canvas, Rect::new(0.0, 0.0, side, side));
            Rc::new(Picture::from_canvas(&canvas))
        };
        self.placeholder.get_or_insert_with(make).clone()
    }

    pub fn is_placeholder(&self, picture: &Picture) -> bool {
        self.placeholder.as_deref().is_some_and(|placeholder| std::ptr::eq(placeholder, picture))
    }
}

/// Draws a thin frame that can be seen through, and that shows on light and dark.
pub(super) fn mark_place(canvas: &mut Canvas, rect: Rect) {
    Painter::new(canvas).fill(&Outline::border(rect, 1.0), Affine::IDENTITY, Pixel::from_rgba([0x60, 0x90, 0xC8, 160]));
}
