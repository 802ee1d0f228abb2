//! Lets the user fly or orbit the camera of every view, with the mouse and the keys.

use std::time::Duration;

use engine::library::Context;
use engine::world::World;
use engine::world::graphics::{CustomFigure, GraphicsInput, Key, MouseButton};
use glam::{DVec2, DVec3};
use paint::Point;

use super::access::{self, Registry};
use super::hit::hit_test;
use super::rotation;
use super::view::View;
use crate::errors::fail;
use crate::input::Devices;

const KEY_INTERVAL: Duration = Duration::from_millis(20);
const KEY_STEP: f64 = 0.1;
const KEY_DEGREES: f64 = 3.0;
const WHEEL_STEP: f64 = 1.2;
/// What Shift multiplies the speed by, and Ctrl divides it by.
const HASTE: f64 = 5.0;

const FORWARD: [Key; 2] = [Key::W, Key::Up];
const BACK: [Key; 2] = [Key::S, Key::Down];
const LEFT: [Key; 2] = [Key::A, Key::Left];
const RIGHT: [Key; 2] = [Key::D, Key::Right];
const SHIFT: [Key; 2] = [Key::LeftShift, Key::RightShift];
const CONTROL: [Key; 2] = [Key::LeftCtrl, Key::RightCtrl];

#[derive(Clone, Copy)]
pub struct Control {
    /// A drag orbits and the keys slide. Otherwise both fly.
    pub orbits: bool,
    pub pitches_and_rolls: bool,
    pub heeds_shift: bool,
    pub key_distance: f64,
    pub speed: f64,
}

/// What a view's camera goes round.
#[derive(Clone, Copy, Default)]
pub struct Orbit {
    target: Option<u64>,
    /// How far the camera stands from the pivot, along its right and its up.
    offset: DVec2,
}

#[derive(Clone, Default)]
struct Steering {
    control: Option<Control>,
    is_step_scheduled: bool,
}

impl Control {
    pub fn start(self, cx: &mut Context) -> Option<()> {
        if !cx.world.graphics.window.is_visible() && Registry::views(cx.world).is_empty() {
            return fail(cx, "Add a view first.");
        }
        cx.world.extension.get_mut::<Steering>().control = Some(self);
        Some(())
    }

    fn speed_with(self, devices: &Devices) -> f64 {
        let factor = |keys: [Key; 2]| if self.heeds_shift && holds(devices, keys) { HASTE } else { 1.0 };
        self.speed * factor(SHIFT) / factor(CONTROL)
    }
}

/// Takes an input that [`Devices`] has noted, and that the window has yet to see.
pub fn accept(world: &mut World, input: &GraphicsInput) {
    let now = world.clock.now();
    let Some((control, devices)) = listening(world) else { return };
    match *input {
        GraphicsInput::MouseMove { .. } => drag(world, control, &devices),
        GraphicsInput::Wheel(notches) => {
            let distance = -WHEEL_STEP * f64::from(notches) * control.speed_with(&devices);
            steer(world, |view, _| view.fly(0.0, 0.0, 0.0, distance, now));
        }
        GraphicsInput::MouseDown(MouseButton::Left) if devices.is_double_click => {
            let pointer = Point::new(devices.pointer.0.into(), devices.pointer.1.into());
            steer(world, |view, corner| view.face(pointer - corner.to_vec2(), now));
        }
        GraphicsInput::MouseDown(MouseButton::Right) if devices.is_double_click => {
            steer(world, |view, _| view.camera.aim(view.camera.look, DVec3::Y));
        }
        GraphicsInput::KeyDown(key @ (Key::X | Key::Y | Key::Z)) if control.key_distance > 0.0 => {
            let (axis, up) = match key {
                Key::X => (DVec3::X, DVec3::Y),
                Key::Y => (DVec3::Y, DVec3::Z),
                _ => (DVec3::Z, DVec3::Y),
            };
            let side = if holds(&devices, SHIFT) { -axis } else { axis };
            steer(world, |view, _| view.stand_at(side * control.key_distance, up, now));
        }
        GraphicsInput::KeyDown(_) => schedule_step(world, control, &devices),
        _ => {}
    }
}

/// There is none while the user has no control, or the window takes no input.
fn listening(world: &World) -> Option<(Control, Devices)> {
    let (control, window) = (world.extension.get::<Steering>()?.control?, &world.graphics.window);
    let devices = world.extension.get::<Devices>()?;
    (window.is_visible() && window.message().is_none()).then(|| (control, devices.clone()))
}

/// Changes every view. `change` is also told where its top left corner is.
fn steer(world: &mut World, change: impl Fn(&mut View, Point)) {
    for &id in Registry::views(world).iter() {
        let corner = access::corner(world, id);
        if let Some(view) = access::view_mut(world, id) {
            change(view, corner);
        }
    }
}

fn drag(world: &mut World, control: Control, devices: &Devices) {
    let is_left = devices.buttons.contains(&MouseButton::Left);
    let is_right = devices.buttons.contains(&MouseButton::Right) && control.pitches_and_rolls;
    if !is_left && !is_right {
        return;
    }
    let place = |(x, y): (i32, i32)| DVec2::new(x.into(), y.into());
    let (moved, now) = (place(devices.pointer) - place(devices.previous_pointer), world.clock.now());
    let orbits = control.orbits || (control.heeds_shift && holds(devices, SHIFT));
    steer(world, |view, _| {
        let across = -180.0 * moved.x / view.size().width.max(1.0);
        let down = if control.pitches_and_rolls { 180.0 * moved.y / view.size().height.max(1.0) } else { 0.0 };
        match (is_left, orbits) {
            (true, true) => view.go_round(across, down, now),
            (true, false) => view.fly(across, down, 0.0, 0.0, now),
            (false, _) => view.fly(0.0, 0.0, across, 0.0, now),
        }
    });
}

fn schedule_step(world: &mut World, control: Control, devices: &Devices) {
    let is_wanted =
        control.key_distance >= 0.0 && [FORWARD, BACK, LEFT, RIGHT].iter().any(|&keys| holds(devices, keys));
    if is_wanted && !std::mem::replace(&mut world.extension.get_mut::<Steering>().is_step_scheduled, true) {
        let time = world.clock.now().saturating_add(KEY_INTERVAL);
        world.extension.schedule(time, step);
    }
}

fn step(world: &mut World) {
    world.extension.get_mut::<Steering>().is_step_scheduled = false;
    let Some((control, devices)) = listening(world) else { return };
    let held = |keys: [Key; 2]| f64::from(u8::from(holds(&devices, keys)));
    let push = DVec2::new(held(RIGHT) - held(LEFT), held(FORWARD) - held(BACK));
    let (distance, now) = (KEY_STEP * control.speed_with(&devices), world.clock.now());
    if push != DVec2::ZERO && control.key_distance >= 0.0 {
        steer(world, |view, _| {
            if control.orbits {
                view.slide(-push * distance);
            } else {
                view.fly(push.x * KEY_DEGREES, 0.0, 0.0, push.y * distance, now);
            }
        });
    }
    schedule_step(world, control, &devices);
}

fn holds(devices: &Devices, keys: [Key; 2]) -> bool {
    keys.iter().any(|key| devices.keys.contains(key))
}

impl View {
    pub fn fly(&mut self, yaw: f64, pitch: f64, roll: f64, distance: f64, now: Duration) {
        self.camera.fly(yaw, pitch, roll, distance);
        self.measure_offset(now);
    }

    fn pivot(&self, now: Duration) -> Option<DVec3> {
        Some(self.geometry(self.orbit.target?)?.pivot(now))
    }

    fn measure_offset(&mut self, now: Duration) {
        if let Some(pivot) = self.pivot(now) {
            let away = self.camera.position - pivot;
            self.orbit.offset = DVec2::new(away.dot(self.camera.right()), away.dot(self.camera.up.normalize_or_zero()));
        }
    }

    /// A way along the camera's right and up, in the scene's coordinates.
    fn sideways(&self, way: DVec2) -> DVec3 {
        self.camera.right() * way.x + self.camera.up.normalize_or_zero() * way.y
    }

    fn slide(&mut self, way: DVec2) {
        let shift = self.sideways(way);
        self.camera.position += shift;
        self.orbit.offset += way;
    }

    fn go_round(&mut self, across: f64, down: f64, now: Duration) {
        if self.pivot(now).is_none() {
            let in_the_middle = hit_test(self, self.size().to_rect().center(), now);
            self.orbit.target = in_the_middle.map(|hit| hit.number).or_else(|| self.oldest_geometry());
            self.measure_offset(now);
        }
        let Some(pivot) = self.pivot(now) else { return };
        let turn = rotation(self.camera.right(), -down) * rotation(self.camera.up, across);
        let (away, offset) = (turn * (self.camera.position - pivot), turn * self.sideways(self.orbit.offset));
        self.camera.position = pivot + away;
        self.camera.aim(offset - away, turn * self.camera.up);
    }

    /// Makes the geometry at `pixel` the target, and looks at it.
    fn face(&mut self, pixel: Point, now: Duration) {
        let Some(hit) = hit_test(self, pixel, now) else { return };
        self.orbit = Orbit { target: Some(hit.number), offset: DVec2::ZERO };
        let pivot = self.pivot(now).unwrap_or_default();
        self.camera.aim(pivot - self.camera.position, self.camera.up);
    }

    fn stand_at(&mut self, away: DVec3, up: DVec3, now: Duration) {
        self.camera.position = self.pivot(now).unwrap_or_default() + away;
        self.camera.aim(-away, up);
        self.orbit.offset = DVec2::ZERO;
    }
}
