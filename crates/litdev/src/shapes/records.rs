//! What `LDFastShapes` has noted for each shape, until an update shows it.

use std::rc::Rc;

use engine::library::graphics::NamedShape;
use engine::limits::MemoryCharge;
use engine::world::graphics::{DistortionKind, IdMap, ShapeName};
use paint::{Affine, Point, Vec2};

use super::changed;
use super::placing::place;
use crate::errors::fail;
use crate::library::Context;

#[derive(Clone, Default)]
struct Records {
    by_number: IdMap<Record>,
    count: u64,
    /// The numbers of those that have changed since the last update.
    pending: Rc<Vec<u64>>,
    charge: Rc<MemoryCharge>,
}

#[derive(Clone, Copy)]
pub struct Record {
    shape: ShapeName,
    is_pending: bool,
    pub position: Point,
    pub degrees: f64,
    pub zoom: Vec2,
    pub opacity: f64,
    pub is_hidden: bool,
}

pub fn add(cx: &mut Context, shape: NamedShape) -> Option<u64> {
    let shape = changed(cx, shape)?;
    let position = shape.pose().reported;
    if position == Point::ZERO {
        place(shape, position);
    }
    for kind in [DistortionKind::Rotation, DistortionKind::Zoom] {
        if !shape.pose().has_distortion(kind) {
            shape.distort(kind, Affine::IDENTITY);
        }
    }
    let (shape, zoom) = (shape.name, Vec2::new(1.0, 1.0));
    let Records { by_number, count, charge, .. } = cx.world.extension.get_mut();
    *count += 1;
    by_number.insert(
        *count,
        Record { shape, is_pending: false, position, degrees: 0.0, zoom, opacity: 100.0, is_hidden: false },
    );
    charge.attach(&cx.world.memory);
    charge.set(*count as usize * size_of::<Record>());
    Some(*count)
}

pub fn get(cx: &mut Context, index: f64) -> Option<Record> {
    let record = cx.world.extension.get::<Records>().and_then(|records| records.by_number.get(index as u64).copied());
    record.or_else(|| fail(cx, format_args!("No shape has the index {index}.")))
}

pub fn change(cx: &mut Context, index: f64, change: impl FnOnce(&mut Record)) -> Option<()> {
    get(cx, index)?;
    let Records { by_number, pending, .. } = cx.world.extension.get_mut();
    let record = by_number.get_mut(index as u64)?;
    change(record);
    if !std::mem::replace(&mut record.is_pending, true) {
        Rc::make_mut(pending).push(index as u64);
    }
    Some(())
}

pub fn update(cx: &mut Context) {
    cx.changed_window();
    let (Records { by_number, pending, .. }, graphics) = (cx.world.extension.get_mut(), &mut cx.world.graphics);
    let mut numbers = Rc::unwrap_or_clone(std::mem::take(pending));
    numbers.sort_unstable();
    cx.world.memory.add_traffic(numbers.len() * size_of::<Record>());
    for number in numbers {
        let Some(record) = by_number.get_mut(number) else { continue };
        record.is_pending = false;
        let Some(id) = graphics.scene.find(record.shape) else { continue };
        graphics.set_hidden(id, record.is_hidden);
        if let Some(shape) = graphics.scene.get_mut(id) {
            place(shape, record.position);
            shape.rotate(record.degrees);
            shape.distort(DistortionKind::Zoom, Affine::scale_non_uniform(record.zoom.x, record.zoom.y));
            shape.pose_mut().opacity = record.opacity.clamp(0.0, 100.0);
        }
    }
}
