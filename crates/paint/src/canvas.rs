//! A sheet of pixels, kept as square tiles that clones share until one of them is painted on.

use std::rc::Rc;

use super::coverage::Rasterizer;
use super::{Area, MemoryCharge, MemoryMeter, Pixel};

/// The side of a tile, in pixels.
const TILE: usize = 64;

/// A sheet of pixels that starts out clear. Tiles that were never painted take no memory.
#[derive(Clone)]
pub struct Canvas {
    tiling: Tiling,
    tiles: Vec<Option<Rc<Tile>>>,
    meter: MemoryMeter,
    /// Kept for the next painter.
    pub(super) rasterizer: Option<Box<Rasterizer>>,
}

/// Some of the tiles of canvases of one size.
#[derive(Clone)]
pub struct TileSet {
    tiling: Tiling,
    members: Vec<bool>,
    /// Encloses every member.
    bounds: Area,
}

#[derive(Clone)]
struct Tile {
    /// Boxed, or every caller that might copy a tile would need room for one on its stack.
    rows: Box<[[Pixel; TILE]; TILE]>,
    _charge: MemoryCharge,
}

/// How a sheet divides into tiles, which are numbered row by row.
#[derive(Clone, Copy, PartialEq)]
struct Tiling {
    area: Area,
    columns: usize,
}

impl Canvas {
    pub fn new(width: u32, height: u32) -> Self {
        Self::charged_to(&MemoryMeter::default(), width, height)
    }

    pub fn charged_to(meter: &MemoryMeter, width: u32, height: u32) -> Self {
        let tiling = Tiling::new(width, height);
        Self { tiling, tiles: vec![None; tiling.tile_count()], meter: meter.clone(), rasterizer: None }
    }

    pub fn area(&self) -> Area {
        self.tiling.area
    }

    pub fn size(&self) -> (u32, u32) {
        (self.area().width() as u32, self.area().height() as u32)
    }

    /// Makes the canvas at least this large, keeping what is on it.
    pub fn grow(&mut self, width: u32, height: u32) {
        let (old_width, old_height) = self.size();
        let mut grown = Self::charged_to(&self.meter, width.max(old_width), height.max(old_height));
        for (index, part) in self.tiling.parts(self.area()) {
            grown.tiles[grown.tiling.index(part.left, part.top)] = self.tiles[index].take();
        }
        *self = grown;
    }

    /// The size of its list of tiles, which a clone does not share.
    pub fn table_bytes(&self) -> usize {
        size_of_val(&*self.tiles)
    }

    pub fn clear(&mut self) {
        self.tiles.fill(None);
    }

    pub fn clear_tiles(&mut self, set: &TileSet) {
        for (index, _) in set.iter() {
            self.tiles[index] = None;
        }
    }

    /// The pixel at a place, which is clear outside the canvas.
    #[inline(always)]
    pub fn pixel(&self, x: i32, y: i32) -> Pixel {
        match self.tiling.find(x, y).and_then(|index| self.tiles.get(index)) {
            Some(Some(tile)) => tile.rows[y as usize % TILE][x as usize % TILE],
            _ => Pixel::CLEAR,
        }
    }

    /// Lays `pixel` over the one at a place.
    #[inline]
    pub fn blend_pixel(&mut self, x: i32, y: i32, pixel: Pixel) {
        if let Some(index) = self.tiling.find(x, y) {
            self.tile_mut(index).blend_pixel(x, y, pixel);
        }
    }

    /// The parts of `area` that this canvas does not share with `other`.
    pub fn differences(&self, other: &Self, area: Area) -> impl Iterator<Item = Area> {
        let is_alike = self.tiling == other.tiling;
        let parts = self.tiling.parts(area).filter(move |&(index, _)| {
            let address = |canvas: &Self| canvas.tiles[index].as_ref().map(Rc::as_ptr);
            is_alike && address(self) != address(other)
        });
        parts.map(|(_, part)| part).chain((!is_alike).then_some(area))
    }

    /// Puts `pixel` in the place of all that is on `area`.
    pub fn replace(&mut self, area: Area, pixel: Pixel) {
        for (index, part) in self.tiling.parts(area) {
            self.rows_mut(index, part).for_each(|row| row.fill(pixel));
        }
    }

    /// The rows of `part`, which lies within one tile, unless nothing was painted on that tile.
    pub fn rows(&self, part: Area) -> Option<impl Iterator<Item = &[Pixel]>> {
        let (x, y) = (part.left, part.top);
        let tile = self.area().contains(x, y).then(|| self.tiles[self.tiling.index(x, y)].as_ref())??;
        let rows = &tile.rows[y as usize % TILE..][..part.height()];
        Some(rows.iter().map(move |row| &row[x as usize % TILE..][..part.width()]))
    }

    /// Cuts `area` at the edges of tiles, giving each part with the number of its tile.
    pub(super) fn parts(&self, area: Area) -> impl Iterator<Item = (usize, Area)> + use<> {
        self.tiling.parts(area)
    }

    /// The rows of a part that [`Self::parts`] gave, for painting on.
    pub(super) fn rows_mut(&mut self, index: usize, part: Area) -> impl Iterator<Item = &mut [Pixel]> {
        self.meter.add_traffic(part.width() * part.height() * size_of::<Pixel>());
        let rows = &mut self.tile_mut(index).rows[part.top as usize % TILE..][..part.height()];
        rows.iter_mut().map(move |row| &mut row[part.left as usize % TILE..][..part.width()])
    }

    #[inline]
    fn tile_mut(&mut self, index: usize) -> &mut Tile {
        Rc::make_mut(self.tiles[index].get_or_insert_with(|| Tile::clear(&self.meter)))
    }
}

impl Tile {
    #[inline(never)]
    fn clear(meter: &MemoryMeter) -> Rc<Self> {
        let rows = Box::new([[Pixel::CLEAR; TILE]; TILE]);
        Rc::new(Self { _charge: meter.charge(size_of_val(&*rows)), rows })
    }

    /// Takes a place on the whole sheet.
    #[inline(always)]
    fn blend_pixel(&mut self, x: i32, y: i32, pixel: Pixel) {
        let below = &mut self.rows[y as usize % TILE][x as usize % TILE];
        *below = if pixel.alpha() == 255 { pixel } else { pixel.over(*below) };
    }
}

impl TileSet {
    /// None of the tiles of a canvas of this size.
    pub fn new(width: u32, height: u32) -> Self {
        let tiling = Tiling::new(width, height);
        Self { tiling, members: vec![false; tiling.tile_count()], bounds: Area::default() }
    }

    /// Adds every tile that `area` touches.
    pub fn insert(&mut self, area: Area) {
        for (index, _) in self.tiling.parts(area) {
            if !std::mem::replace(&mut self.members[index], true) {
                self.bounds = self.bounds.union(self.tiling.tile_area(index));
            }
        }
    }

    pub fn is_empty(&self) -> bool {
        self.bounds.is_empty()
    }

    pub fn touches(&self, area: Area) -> bool {
        self.tiling.parts(area.intersect(self.bounds)).any(|(index, _)| self.members[index])
    }

    /// The area of each member.
    pub fn areas(&self) -> impl Iterator<Item = Area> {
        self.iter().map(|(_, area)| area)
    }

    pub(super) fn bounds(&self) -> Area {
        self.bounds
    }

    pub(super) fn contains(&self, index: usize) -> bool {
        self.members[index]
    }

    fn iter(&self) -> impl Iterator<Item = (usize, Area)> {
        self.tiling.parts(self.bounds).filter(|&(index, _)| self.members[index])
    }
}

impl Tiling {
    fn new(width: u32, height: u32) -> Self {
        Self { area: Area::new(0, 0, width, height), columns: (width as usize).div_ceil(TILE) }
    }

    fn tile_count(self) -> usize {
        self.columns * self.area.height().div_ceil(TILE)
    }

    /// The tile that a place is on. A sheet starts at 0, 0, so as unsigned numbers all other places are past its end.
    #[inline(always)]
    fn find(self, x: i32, y: i32) -> Option<usize> {
        ((x as u32) < self.area.right as u32 && (y as u32) < self.area.bottom as u32).then(|| self.index(x, y))
    }

    #[inline(always)]
    fn index(self, x: i32, y: i32) -> usize {
        y as usize / TILE * self.columns + x as usize / TILE
    }

    fn tile_area(self, index: usize) -> Area {
        square(index % self.columns, index / self.columns).intersect(self.area)
    }

    fn parts(self, area: Area) -> impl Iterator<Item = (usize, Area)> {
        let area = area.intersect(self.area);
        let area = if area.is_empty() { Area::default() } else { area };
        let span = |from: i32, to: i32| from as usize / TILE..(to as usize).div_ceil(TILE);
        span(area.top, area.bottom).flat_map(move |row| {
            span(area.left, area.right)
                .map(move |column| (row * self.columns + column, square(column, row).intersect(area)))
        })
    }
}

fn square(column: usize, row: usize) -> Area {
    Area::new((column * TILE) as i32, (row * TILE) as i32, TILE as u32, TILE as u32)
}

#[cfg(test)]
mod tests {
    use super::*;

    const RED: Pixel = Pixel::rgb(0xFF0000);

    #[test]
    fn painting_on_a_clone_copies_only_that_tile() {
        let mut original = Canvas::new(200, 200);
        original.blend_pixel(5, 5, RED);
        original.blend_pixel(70, 5, RED);
        let mut clone = original.clone();
        clone.blend_pixel(71, 5, RED);

        assert_eq!(clone.differences(&original, clone.area()).collect::<Vec<_>>(), [Area::new(64, 0, 64, 64)]);
        assert_eq!(original.pixel(71, 5), Pixel::CLEAR);
    }

    #[test]
    fn growing_keeps_every_pixel_in_place() {
        let mut canvas = Canvas::new(100, 100);
        canvas.blend_pixel(99, 99, RED);
        canvas.blend_pixel(100, 99, RED);
        canvas.grow(300, 50);
        assert_eq!(canvas.size(), (300, 100));
        assert_eq!([canvas.pixel(99, 99), canvas.pixel(100, 99)], [RED, Pixel::CLEAR]);
    }
}
