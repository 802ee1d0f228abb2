//! The pictures that a program has loaded.

use std::collections::BTreeMap;
use std::rc::Rc;

use paint::{Affine, Area, Canvas, Outline, Painter, Picture, Pixel, Point, Rect};

use super::id_map::IdMap;
use super::name::number_after;

const PREFIX: &str = "ImageList";
/// Pictures are no longer remembered by their address once those hold this many pixels.
const RECENT_PIXELS: f64 = 16e6;
/// Each address counts as at least this many, which bounds their number.
const LEAST_COST: f64 = 1e3;

#[derive(Clone, Default)]
pub struct Images {
    /// By the number in their name. One that failed to load is left out.
    listed: IdMap<Rc<Picture>>,
    count: u64,
    /// By path or web address, so that a drawing loop reads each file once.
    recent: Rc<BTreeMap<Rc<str>, Option<Rc<Picture>>>>,
    recent_pixels: f64,
    /// Whether `Shapes.AddImage` has ever given out a name without a shape.
    pub has_left_shape_unmade: bool,
}

impl Images {
    /// Gives a new name, whether or not there is a picture.
    pub fn add(&mut self, picture: Option<Rc<Picture>>) -> String {
        self.count += 1;
        if let Some(picture) = picture {
            self.listed.insert(self.count, picture);
        }
        format!("{PREFIX}{}", self.count)
    }

    /// What was loaded under `name`, if that is a name that [`Self::add`] gave.
    pub fn named(&self, name: &[u16]) -> Option<Option<Rc<Picture>>> {
        let number = number_after(PREFIX, name).filter(|number| (1..=self.count).contains(number))?;
        Some(self.listed.get(number).cloned())
    }

    pub fn recall(&self, address: &str) -> Option<Option<Rc<Picture>>> {
        self.recent.get(address).cloned()
    }

    pub fn remember(&mut self, address: &str, picture: Option<Rc<Picture>>) {
        if self.recent_pixels > RECENT_PIXELS {
            (self.recent, self.recent_pixels) = Default::default();
        }
        self.recent_pixels += picture.as_ref().map_or(0.0, |picture| picture.size().area()).max(LEAST_COST);
        Rc::make_mut(&mut self.recent).insert(address.into(), picture);
    }

    /// Stands in for a picture whose web address is dead: hills under a sun, in a frame.
    pub fn placeholder() -> Picture {
        let mut canvas = Canvas::new(48, 48);
        let mut painter = Painter::new(&mut canvas);
        painter.fill_area(Area::new(0, 0, 48, 48), Pixel::rgb(0x5A6470));
        painter.fill_area(Area::new(2, 2, 44, 44), Pixel::rgb(0xCFE8FA));
        let sun = Outline::ellipse(Rect::new(29.0, 7.0, 41.0, 19.0), 1.0);
        painter.fill(&sun, Affine::IDENTITY, Pixel::rgb(0xF5B82E));
        let hills = [(2.0, 46.0), (2.0, 36.0), (16.0, 19.0), (28.0, 34.0), (35.0, 28.0), (46.0, 38.0), (46.0, 46.0)];
        painter.fill(&Outline::polygon(hills.map(Point::from)), Affine::IDENTITY, Pixel::rgb(0x4C9A52));
        Picture::from_canvas(&canvas)
    }
}
