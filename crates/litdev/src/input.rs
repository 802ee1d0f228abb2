//! Shares each input out between the objects and the window, and remembers what is held.

use std::time::Duration;

use engine::world::graphics::{GraphicsInput, Key, MouseButton};
use engine::world::{Input, World};

use crate::system::{events, text_window, windows};
use crate::window::{closing, scrolling};
use crate::{controls, shapes, view3d};

const DOUBLE_CLICK_TIME: Duration = Duration::from_millis(500);
const DOUBLE_CLICK_REACH: u32 = 2;

/// The keys and the mouse, with the present input counted in.
#[derive(Clone, Default)]
pub struct Devices {
    pub keys: Vec<Key>,
    pub buttons: Vec<MouseButton>,
    /// In the client area's pixels.
    pub pointer: (i32, i32),
    /// Where it was before its last move.
    pub previous_pointer: (i32, i32),
    /// Whether the last press was the second of a double click.
    pub is_double_click: bool,
    first_click: Option<(MouseButton, (i32, i32), Duration)>,
}

pub fn accept(world: &mut World, input: &Input) {
    windows::route(world, input, accept_in_window);
}

fn accept_in_window(world: &mut World, input: &Input) {
    if *input == Input::Close && closing::intercept(&mut world.graphics) {
        return;
    }
    if let Input::Graphics(input) = input {
        let now = world.clock.now();
        world.extension.get_mut::<Devices>().note(input, now);
        if scrolling::accept(world, input) || controls::intercept(world, input) {
            return;
        }
        shapes::events::note_press(world, input);
        events::observe(world, input);
        view3d::accept(world, input);
    }
    text_window::overhear(world, input);
    world.accept(input);
    fit_to_window(world);
    shapes::events::look(world);
}

/// From now on follows what the program does to its window, too.
pub fn watch_window(world: &mut World) {
    world.extension.watch_window(|world| {
        fit_to_window(world);
        shapes::events::look_soon(world);
    });
}

fn fit_to_window(world: &mut World) {
    scrolling::fit(&mut world.graphics);
    view3d::fit_views(world);
    windows::fit(world);
}

impl Devices {
    fn note(&mut self, input: &GraphicsInput, now: Duration) {
        match *input {
            GraphicsInput::KeyDown(key) if !self.keys.contains(&key) => self.keys.push(key),
            GraphicsInput::KeyUp(key) => self.keys.retain(|held| *held != key),
            GraphicsInput::MouseMove { x, y } => self.previous_pointer = std::mem::replace(&mut self.pointer, (x, y)),
            GraphicsInput::MouseDown(button) => self.press(button, now),
            GraphicsInput::MouseUp(button) => self.buttons.retain(|held| *held != button),
            _ => {}
        }
    }

    fn press(&mut self, button: MouseButton, now: Duration) {
        self.buttons.retain(|held| *held != button);
        self.buttons.push(button);
        self.is_double_click = self.first_click.take().is_some_and(|(first, (x, y), time)| {
            let distance = x.abs_diff(self.pointer.0).max(y.abs_diff(self.pointer.1));
            first == button && distance <= DOUBLE_CLICK_REACH && now.abs_diff(time) <= DOUBLE_CLICK_TIME
        });
        self.first_click = (!self.is_double_click).then_some((button, self.pointer, now));
    }
}
