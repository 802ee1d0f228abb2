//! Makes a window a viewport on a larger region, with bars that the user works.

use std::rc::Rc;
use std::time::Duration;

use engine::library::graphics::changing;
use engine::world::graphics::{CustomFigure, Figure, Graphics, GraphicsInput, Key, MouseButton};
use engine::world::{Event, World};
use paint::{Affine, Outline, Painter, Pixel, Point, Rect, Size};

use crate::errors::fail;
use crate::input::Devices;
use crate::library::Context;

pub const CHANGED: Event = Event::of_window("scrolled");
pub const ACROSS: usize = 0;
pub const DOWN: usize = 1;

const MAX_REGION_SIDE: f64 = 200_000.0;
const MAX_REGION_PIXELS: f64 = 128e6;
/// Among the overlays, behind all menus and dialogs.
const LEVEL: u8 = 10;
const THICKNESS: f64 = 17.0;
const SHORTEST_THUMB: f64 = 17.0;
const LINE: f64 = 16.0;
const NOTCH_DOWN: f64 = 48.0;
const NOTCH_ACROSS: f64 = 120.0;
const TRACK: Pixel = Pixel::rgb(0xF0F0F0);
const THUMB: Pixel = Pixel::rgb(0xCDCDCD);
const ARROW: Pixel = Pixel::rgb(0x606060);

/// A window's bars, which are also the overlay that shows them. Pairs are indexed by [`ACROSS`] and [`DOWN`].
#[derive(Clone, Default, PartialEq)]
pub struct Bars {
    pub offset: [f64; 2],
    /// Whether each shows when it is needed.
    pub is_allowed: [bool; 2],
    region: [f64; 2],
    client: [f64; 2],
}

/// What the user is doing with a window's bars.
#[derive(Clone, Default)]
struct Grip {
    is_pressed: bool,
    /// The bar whose thumb is held, and how far along the thumb.
    thumb: Option<(usize, f64)>,
    /// Whether a click has given the region the arrow keys.
    has_focus: bool,
}

pub fn add(cx: &mut Context, width: f64, height: f64) -> Option<()> {
    let least = changing(cx).region_size();
    let region = [width.round().max(least.0.into()), height.round().max(least.1.into())];
    if region[ACROSS].max(region[DOWN]) > MAX_REGION_SIDE || region[ACROSS] * region[DOWN] > MAX_REGION_PIXELS {
        let limits = format!("{MAX_REGION_SIDE} pixels long, and hold {MAX_REGION_PIXELS} pixels");
        return fail(cx, format_args!("The region can be at most {limits}."));
    }
    crate::input::watch_window(cx.world);
    let graphics = &mut cx.world.graphics;
    graphics.set_region(region[ACROSS] as u32, region[DOWN] as u32);
    graphics.overlays.entry(LEVEL).or_insert_with(|| Rc::new(Bars::default()));
    change(graphics, |bars| (bars.region, bars.is_allowed) = (region, [width > 0.0, height > 0.0]))
}

pub fn bars(graphics: &Graphics) -> Option<&Bars> {
    (&**graphics.overlays.get(&LEVEL)? as &dyn std::any::Any).downcast_ref()
}

/// Changes the bars, if the window has any, and fits them and the view to its present size.
pub fn change(graphics: &mut Graphics, change: impl FnOnce(&mut Bars)) -> Option<()> {
    let (old, (width, height)) = (bars(graphics)?.clone(), graphics.window.size());
    let mut new = Bars { client: [width.into(), height.into()], ..old };
    change(&mut new);
    new.offset = [ACROSS, DOWN].map(|axis| new.offset[axis].min(new.room(axis)).max(0.0));
    if (new.offset, new.region, new.client) != (old.offset, old.region, old.client) {
        graphics.raise(CHANGED.into());
    }
    if new != old {
        graphics.view.scroll = (new.offset[ACROSS].round() as i32, new.offset[DOWN].round() as i32);
        graphics.overlays.insert(LEVEL, Rc::new(new));
    }
    Some(())
}

pub fn fit(graphics: &mut Graphics) {
    change(graphics, |_| {});
}

/// Scrolls as the input asks, and says whether that uses it up.
pub fn accept(world: &mut World, input: &GraphicsInput) -> bool {
    let graphics = &mut world.graphics;
    let (Some(mut bars), Some(devices)) = (bars(graphics).cloned(), world.extension.get::<Devices>()) else {
        return false;
    };
    let pointer = [devices.pointer.0, devices.pointer.1].map(f64::from);
    // Controls other than buttons have their own use for the wheel and the arrow keys.
    let [is_wheel_free, are_keys_free] = [graphics.pointer.hovered(), graphics.focus()].map(|id| {
        id.and_then(|id| graphics.scene.get(id)).is_none_or(|shape| matches!(shape.figure, Figure::Button(_)))
    });
    let is_open = graphics.window.takes_input() && !crate::controls::has_popup(graphics);
    let grip = graphics.extension.get_mut::<Grip>();
    let mut is_used = false;
    match *input {
        GraphicsInput::MouseUp(_) => (is_used, grip.thumb) = (std::mem::take(&mut grip.is_pressed), None),
        _ if !is_open => {}
        GraphicsInput::MouseDown(button) => {
            is_used = bars.covers(Point::new(pointer[ACROSS], pointer[DOWN]), Duration::ZERO);
            let thumb = if is_used && button == MouseButton::Left { bars.press(pointer) } else { None };
            *grip = Grip { is_pressed: is_used, thumb, has_focus: true };
        }
        GraphicsInput::MouseMove { x, y } => {
            if let Some((axis, hold)) = grip.thumb {
                bars.drag(axis, pointer[axis] - hold);
                graphics.track_pointer(x, y);
                is_used = true;
            }
        }
        GraphicsInput::Wheel(notches) if is_wheel_free => {
            let is_shifted = devices.keys.iter().any(|key| matches!(key, Key::LeftShift | Key::RightShift));
            let (axis, step) = if is_shifted { (ACROSS, NOTCH_ACROSS) } else { (DOWN, -NOTCH_DOWN) };
            bars.offset[axis] += step * f64::from(notches);
        }
        GraphicsInput::KeyDown(key) if grip.has_focus && are_keys_free => match key {
            Key::Left => bars.offset[ACROSS] -= LINE,
            Key::Right => bars.offset[ACROSS] += LINE,
            Key::Up => bars.offset[DOWN] -= LINE,
            Key::Down => bars.offset[DOWN] += LINE,
            _ => {}
        },
        _ => {}
    }
    change(graphics, |own| own.offset = bars.offset);
    is_used
}

impl Bars {
    /// Carries out one of `Modify`'s actions.
    pub fn act(&mut self, action: &str) {
        let ([x, y], [width, height]) = (self.offset, [ACROSS, DOWN].map(|axis| self.page(axis)));
        self.offset = match &*action.to_lowercase() {
            "pageup" => [x, y - height],
            "pagedown" => [x, y + height],
            "pageleft" => [x - width, y],
            "pageright" => [x + width, y],
            "scrolltotop" => [x, 0.0],
            "scrolltobottom" => [x, f64::MAX],
            "scrolltoleftend" => [0.0, y],
            "scrolltorightend" => [f64::MAX, y],
            "scrolltohome" => [0.0, 0.0],
            "scrolltoend" => [0.0, f64::MAX],
            _ => [x, y],
        };
    }

    fn shows(&self, axis: usize) -> bool {
        self.is_allowed[axis] && self.region[axis] > self.client[axis]
    }

    /// How much of the region is seen, which is also the length of that bar.
    fn page(&self, axis: usize) -> f64 {
        (self.client[axis] - if self.shows(1 - axis) { THICKNESS } else { 0.0 }).max(0.0)
    }

    fn room(&self, axis: usize) -> f64 {
        self.region[axis] - self.page(axis)
    }

    /// Where the thumb starts, how long it is, and how far it can travel between the arrows.
    fn thumb(&self, axis: usize) -> (f64, f64, f64) {
        let track = (self.page(axis) - 2.0 * THICKNESS).max(0.0);
        let length = (track * self.page(axis) / self.region[axis]).max(SHORTEST_THUMB).min(track).round();
        let travel = track - length;
        ((THICKNESS + travel * self.offset[axis] / self.room(axis)).round(), length, travel)
    }

    /// Steps or pages, or else gives the grip on a thumb.
    fn press(&mut self, pointer: [f64; 2]) -> Option<(usize, f64)> {
        let axis = [ACROSS, DOWN].into_iter().find(|&axis| self.shows(axis) && pointer[axis] < self.page(axis))?;
        let ((start, length, _), page) = (self.thumb(axis), self.page(axis));
        self.offset[axis] += match pointer[axis] {
            place if place < THICKNESS => -LINE,
            place if place >= page - THICKNESS => LINE,
            place if place < start => -page,
            place if place >= start + length => page,
            place => return Some((axis, place - start)),
        };
        None
    }

    fn drag(&mut self, axis: usize, thumb_start: f64) {
        self.offset[axis] = (thumb_start - THICKNESS) / self.thumb(axis).2.max(1.0) * self.room(axis);
    }
}

impl CustomFigure for Bars {
    fn size(&self) -> Size {
        Size::new(self.client[ACROSS], self.client[DOWN])
    }

    fn set_size(&mut self, _: Size) {}

    fn paint(&self, painter: &mut Painter, transform: Affine, _: Duration) {
        for axis in [ACROSS, DOWN].into_iter().filter(|&axis| self.shows(axis)) {
            // Each bar is drawn as if it lay along the top.
            let edge = self.client[1 - axis] - THICKNESS;
            let placement =
                if axis == ACROSS { [1.0, 0.0, 0.0, 1.0, 0.0, edge] } else { [0.0, 1.0, 1.0, 0.0, edge, 0.0] };
            let (transform, (start, length, _)) = (transform * Affine::new(placement), self.thumb(axis));
            painter.fill_rect(Rect::new(0.0, 0.0, self.client[axis], THICKNESS), transform, TRACK);
            painter.fill_rect(Rect::new(start, 1.0, start + length, THICKNESS - 1.0), transform, THUMB);
            for (end, inward) in [(0.0, 1.0), (self.page(axis), -1.0)] {
                let corners = [(6.0, 8.5), (10.0, 4.5), (10.0, 12.5)].map(|(x, y)| Point::new(end + inward * x, y));
                painter.fill(&Outline::polygon(corners), transform, ARROW);
            }
        }
    }

    fn covers(&self, point: Point, _: Duration) -> bool {
        self.size().to_rect().contains(point) && (point.x >= self.page(ACROSS) || point.y >= self.page(DOWN))
    }
}
