//! Tool tips, which show while the pointer rests on their shape.

use std::collections::BTreeMap;
use std::rc::Rc;
use std::time::Duration;

use engine::world::World;
use engine::world::color::Color;
use engine::world::graphics::{CustomFigure, ShapeId};
use paint::{Fonts, Point, Rect, Size, TextLayout, Vec2};

use super::overlays::{self, Level, Overlay, drawn_overlay};
use super::routing;
use super::sketch::{Drawing, Sketch, system_font};

const DELAY: Duration = Duration::from_millis(500);
const STAY: Duration = Duration::from_secs(5);
const PADDING: Vec2 = Vec2::new(6.0, 3.0);
/// How far below the pointer's point a tip starts.
const DROP: f64 = 20.0;
/// A tip is cut after this many bytes.
const LONGEST_TIP: usize = 10_000;

#[derive(Clone, Default)]
struct Tips {
    by_shape: Rc<BTreeMap<ShapeId, Rc<TextLayout>>>,
    /// The shape with a tip that the pointer is on.
    visited: Option<ShapeId>,
    /// Counts the visits, so that what was planned for an earlier one is not done.
    visit: u64,
    showing: Option<(Rect, Rc<TextLayout>)>,
    fonts: Fonts,
}

pub fn set(world: &mut World, id: ShapeId, tip: &str) {
    let (scene, fonts) = (world.graphics.scene.clone(), world.graphics.fonts().clone());
    let text = TextLayout::new(&tip[..tip.floor_char_boundary(LONGEST_TIP)], system_font(), &fonts);
    text.charge_to(&world.memory);
    let tips = overlays::get_or_default::<Tips>(&mut world.graphics);
    tips.fonts = fonts;
    let by_shape = Rc::make_mut(&mut tips.by_shape);
    if by_shape.insert(id, Rc::new(text)).is_none() && by_shape.len().is_power_of_two() {
        by_shape.retain(|&id, _| scene.get(id).is_some());
    }
}

pub fn follow_pointer(world: &mut World, pointer: (i32, i32)) {
    let Some(tips) = overlays::get::<Tips>(&world.graphics) else { return };
    let visited = routing::shape_at(world, pointer).filter(|id| tips.by_shape.contains_key(id));
    if visited == tips.visited {
        return;
    }
    let tips = overlays::get_or_default::<Tips>(&mut world.graphics);
    (tips.visited, tips.visit, tips.showing) = (visited, tips.visit + 1, None);
    let visit = tips.visit;
    if visited.is_some() {
        plan(world, DELAY, visit, move |world| {
            show(world);
            plan(world, STAY, visit, hide);
        });
    }
}

/// The tip does not come back until the pointer has left its shape.
pub fn hide(world: &mut World) {
    if let Some(tips) = overlays::get_mut::<Tips>(&mut world.graphics) {
        (tips.visit, tips.showing) = (tips.visit + 1, None);
    }
}

fn plan(world: &mut World, delay: Duration, visit: u64, change: impl Fn(&mut World) + 'static) {
    world.extension.schedule(world.clock.now() + delay, move |world| {
        if overlays::get::<Tips>(&world.graphics).is_some_and(|tips| tips.visit == visit) {
            change(world);
        }
    });
}

fn show(world: &mut World) {
    let (pointer, (width, height)) = (routing::pointer(world), world.graphics.size());
    let id = routing::shape_at(world, pointer).filter(|_| world.graphics.window.takes_input());
    let tips = overlays::get_or_default::<Tips>(&mut world.graphics);
    let Some(text) = id.and_then(|id| tips.by_shape.get(&id)) else { return };
    let size = (text.size() + (2.0 * PADDING).to_size()).ceil();
    let (room, x, y) = (Size::new(width.into(), height.into()) - size, f64::from(pointer.0), f64::from(pointer.1));
    let top = if y + DROP <= room.height { y + DROP } else { y - size.height - 2.0 };
    let corner = Point::new(x.min(room.width).max(0.0), top.max(0.0));
    tips.showing = Some((Rect::from_origin_size(corner, size), text.clone()));
}

impl Drawing for Tips {
    fn bounds(&self) -> Rect {
        self.showing.as_ref().map_or(Rect::ZERO, |(rect, _)| *rect)
    }

    fn fonts(&self) -> &Fonts {
        &self.fonts
    }

    fn draw(&self, sketch: &mut Sketch) {
        if let Some((rect, text)) = &self.showing {
            sketch.panel(*rect, Color::rgb(0xF1F2F7), Color::rgb(0x767676));
            sketch.text(text, rect.origin() + PADDING, Color::rgb(0x333333));
            sketch.say(text.content());
        }
    }
}

impl CustomFigure for Tips {
    drawn_overlay!();
}

impl Overlay for Tips {
    const LEVEL: Level = Level::Tips;
}
