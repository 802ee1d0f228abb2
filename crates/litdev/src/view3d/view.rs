//! The figure that holds a scene. Clones share all that neither of them changes.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;
use std::time::Duration;

use engine::world::graphics::{CustomFigure, IdMap, MAX_WINDOW_SIDE};
use paint::{Affine, MemoryCharge, MemoryMeter, Painter, Picture, Pixel, Point, Rect, Size};

use super::camera::Camera;
use super::control::Orbit;
use super::geometry::Geometry;
use super::hit::hit_test;
use super::light::Light;
use super::raster::Target;
use super::render::render;

/// It bounds a frame's samples too, so a view of over a quarter of this is not antialiased.
pub const MAX_VIEW_PIXELS: f64 = 16_000_000.0;

#[derive(Clone)]
pub struct View {
    size: Size,
    /// The program chose speed: edges are not antialiased, and the scene spills over the window.
    pub is_fast: bool,
    /// The window, in the view's coordinates.
    pub window: Rect,
    pub camera: Camera,
    pub orbit: Orbit,
    pub lights: Rc<BTreeMap<u64, Light>>,
    geometries: IdMap<Entry>,
    /// The numbers of the geometries that are shown, by their places in the drawing order.
    order: IdMap<u64>,
    last_place: u64,
    triangles: usize,
    endless_animations: usize,
    last_animation_end: Duration,
    revision: u64,
    cache: Rc<FrameCache>,
}

#[derive(Clone)]
struct Entry {
    geometry: Rc<Geometry>,
    /// In the drawing order, unless it is hidden.
    place: Option<u64>,
}

/// The latest frame of a view or any clone of it, so that snapshots do not keep one each.
struct FrameCache {
    /// Counted here, since clones that go separate ways must not use one number twice.
    last_revision: Cell<u64>,
    frame: RefCell<Option<Frame>>,
    target: RefCell<Target>,
    _charge: MemoryCharge,
}

struct Frame {
    revision: u64,
    time: Duration,
    picture: Option<Picture>,
}

impl View {
    pub fn new(size: Size, is_fast: bool, window: Rect, meter: &MemoryMeter) -> Self {
        // A pixel of the frame, and a color and a depth for each of its samples.
        let (area, samples) = (extent(size, is_fast, window).area() as usize, if is_fast { 1 } else { 4 });
        let charge = meter.charge((area + 2 * (area * samples).min(MAX_VIEW_PIXELS as usize)) * size_of::<Pixel>());
        Self {
            size,
            is_fast,
            window,
            camera: Camera::default(),
            orbit: Orbit::default(),
            lights: Rc::default(),
            geometries: IdMap::default(),
            order: IdMap::default(),
            last_place: 0,
            triangles: 0,
            endless_animations: 0,
            last_animation_end: Duration::ZERO,
            revision: 0,
            cache: Rc::new(FrameCache {
                last_revision: Cell::new(0),
                frame: RefCell::new(None),
                target: RefCell::default(),
                _charge: charge,
            }),
        }
    }

    /// Must come before each change, so that the cached frame is not used again.
    pub fn revise(&mut self, window: Rect) {
        self.window = window;
        self.revision = self.cache.last_revision.get() + 1;
        self.cache.last_revision.set(self.revision);
    }

    /// Those of hidden geometries included.
    pub fn triangles(&self) -> usize {
        self.triangles
    }

    pub fn geometry(&self, number: u64) -> Option<&Geometry> {
        self.geometries.get(number).map(|entry| &*entry.geometry)
    }

    pub fn oldest_geometry(&self) -> Option<u64> {
        self.geometries.iter().next().map(|(number, _)| number)
    }

    /// In drawing order, each with its number.
    pub fn shown(&self) -> impl Iterator<Item = (u64, &Geometry)> {
        self.order.iter().filter_map(|(_, &number)| Some((number, self.geometry(number)?)))
    }

    /// Takes one that is not animated.
    pub fn add(&mut self, number: u64, geometry: Geometry) {
        self.triangles += geometry.mesh().triangles.len();
        self.geometries.insert(number, Entry { geometry: Rc::new(geometry), place: None });
        self.set_hidden(number, false);
    }

    pub fn change(&mut self, number: u64, change: impl FnOnce(&mut Geometry)) {
        let Some(entry) = self.geometries.get_mut(number) else { return };
        self.endless_animations -= endless_animations(&entry.geometry);
        change(Rc::make_mut(&mut entry.geometry));
        self.endless_animations += endless_animations(&entry.geometry);
        let ends = entry.geometry.timings().filter_map(|timing| timing.end);
        self.last_animation_end = ends.fold(self.last_animation_end, Duration::max);
    }

    pub fn set_hidden(&mut self, number: u64, is_hidden: bool) {
        let Some(entry) = self.geometries.get_mut(number) else { return };
        if let Some(place) = entry.place.take() {
            self.order.remove(place);
        }
        if !is_hidden {
            self.last_place += 1;
            entry.place = Some(self.last_place);
            self.order.insert(self.last_place, number);
        }
    }

    pub fn remove(&mut self, number: u64) {
        self.set_hidden(number, true);
        if let Some(Entry { geometry, .. }) = self.geometries.remove(number) {
            self.triangles -= geometry.mesh().triangles.len();
            self.endless_animations -= endless_animations(&geometry);
        }
    }
}

impl CustomFigure for View {
    fn size(&self) -> Size {
        self.size
    }

    fn set_size(&mut self, size: Size) {
        if is_allowed_size(size) {
            self.revise(self.window);
            self.size = size;
        }
    }

    fn paint(&self, painter: &mut Painter, transform: Affine, now: Duration) {
        let (revision, time) = (self.revision, now.min(self.settles_at()));
        let mut cached = self.cache.frame.borrow_mut();
        cached.take_if(|frame| (frame.revision, frame.time) != (revision, time));
        let frame = cached.get_or_insert_with(|| Frame {
            revision,
            time,
            picture: render(self, time, &mut self.cache.target.borrow_mut()),
        });
        if let Some(picture) = &frame.picture {
            painter.picture(picture, transform.pre_translate(self.extent().origin().to_vec2()));
        }
    }

    fn extent(&self) -> Rect {
        extent(self.size, self.is_fast, self.window)
    }

    fn covers(&self, point: Point, now: Duration) -> bool {
        !self.is_fast && self.part_at(point, now).is_some()
    }

    fn part_at(&self, point: Point, now: Duration) -> Option<u64> {
        self.extent().contains(point).then(|| hit_test(self, point, now))?.map(|hit| hit.number)
    }

    fn has_part(&self, part: u64) -> bool {
        part == 0 || self.geometry(part).is_some()
    }

    fn settles_at(&self) -> Duration {
        if self.endless_animations > 0 { Duration::MAX } else { self.last_animation_end }
    }
}

pub fn is_allowed_size(size: Size) -> bool {
    let sides = 0.0..=f64::from(MAX_WINDOW_SIDE);
    sides.contains(&size.width) && sides.contains(&size.height) && size.area() <= MAX_VIEW_PIXELS
}

/// The whole pixels that a view's frames cover.
fn extent(size: Size, is_fast: bool, window: Rect) -> Rect {
    let own = size.ceil().to_rect();
    let with_spill = own.union(window.expand());
    if is_fast && is_allowed_size(with_spill.size()) { with_spill } else { own }
}

fn endless_animations(geometry: &Geometry) -> usize {
    geometry.timings().filter(|timing| timing.end.is_none()).count()
}
