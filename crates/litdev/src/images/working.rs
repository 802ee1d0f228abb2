//! Working copies, which programs read and set one pixel at a time.

use std::collections::BTreeMap;
use std::rc::Rc;

use engine::limits::MemoryCharge;
use engine::value::Value;
use image::{Rgba, RgbaImage};

use super::colors;
use super::store::{self, Image};
use crate::errors::fail;
use crate::library::Context;

/// After a snapshot, setting a pixel copies only this many.
const CHUNK_LENGTH: usize = 4096;

/// By the name of their image.
#[derive(Clone, Default)]
struct WorkingCopies(BTreeMap<Vec<u16>, Rc<WorkingCopy>>);

#[derive(Clone)]
struct WorkingCopy {
    width: u32,
    height: u32,
    chunks: Vec<Rc<Chunk>>,
}

#[derive(Clone)]
struct Chunk {
    colors: Vec<Rgba<u8>>,
    _charge: MemoryCharge,
}

impl WorkingCopy {
    /// Places count from 1, and an x beyond either side runs on into another row.
    fn index(&self, x: f64, y: f64) -> Option<usize> {
        let width = f64::from(self.width);
        let index = (y - 1.0).trunc() * width + (x - 1.0).trunc();
        (0.0..width * f64::from(self.height)).contains(&index).then_some(index as usize)
    }

    fn color(&self, index: usize) -> Rgba<u8> {
        self.chunks[index / CHUNK_LENGTH].colors[index % CHUNK_LENGTH]
    }
}

pub fn open(cx: &mut Context, name: &Value) -> Option<()> {
    let pixels = Image::find(cx, name)?.pixels(cx)?;
    let chunks = pixels.as_raw().chunks(4 * CHUNK_LENGTH).map(|bytes| {
        let colors = bytes.as_chunks::<4>().0.iter().copied().map(Rgba).collect();
        Rc::new(Chunk { colors, _charge: cx.world.memory.charge(bytes.len()) })
    });
    let copy = WorkingCopy { width: pixels.width(), height: pixels.height(), chunks: chunks.collect() };
    cx.world.extension.get_mut::<WorkingCopies>().0.insert(name.units().ok()?.to_vec(), Rc::new(copy));
    Some(())
}

pub fn get(cx: &mut Context, name: &Value, x: f64, y: f64) -> Option<Rgba<u8>> {
    let name = name.units().ok()?;
    let copy = cx.world.extension.get::<WorkingCopies>()?.0.get(&name[..])?;
    let color = copy.index(x, y).map(|index| copy.color(index));
    color.or_else(|| fail_outside(cx, x, y))
}

pub fn set(cx: &mut Context, name: &Value, x: f64, y: f64, color: &Value) -> Option<()> {
    let name = name.units().ok()?;
    let index = cx.world.extension.get::<WorkingCopies>()?.0.get(&name[..])?.index(x, y);
    let index: usize = index.or_else(|| fail_outside(cx, x, y))?;
    let color = colors::read(cx, color)?;
    let copy = Rc::make_mut(cx.world.extension.get_mut::<WorkingCopies>().0.get_mut(&name[..])?);
    Rc::make_mut(&mut copy.chunks[index / CHUNK_LENGTH]).colors[index % CHUNK_LENGTH] = color;
    Some(())
}

pub fn close(cx: &mut Context, name: &Value) -> Option<()> {
    let units = name.units().ok()?;
    let copy = cx.world.extension.get_mut::<WorkingCopies>().0.remove(&units[..])?;
    let pixels = RgbaImage::from_fn(copy.width, copy.height, |x, y| copy.color((y * copy.width + x) as usize));
    drop(copy);
    store::replace(cx, name, Some(pixels));
    Some(())
}

#[cold]
fn fail_outside<T>(cx: &mut Context, x: f64, y: f64) -> Option<T> {
    fail(cx, format_args!("The place {x}, {y} is outside the image."))
}
