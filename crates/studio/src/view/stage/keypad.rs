//! Buttons for a game's keys, on a touch screen. Several can be held at once, and a held one repeats.

use std::time::Duration;

use egui::{Align2, Event, FontId, Pos2, Rect, Role, Sense, TouchId, TouchPhase, Ui, pos2, vec2};
use engine::world::Input;
use engine::world::graphics::{GraphicsInput, Key};
use syntax::{Message, message};

use crate::view::controls::name;
use crate::view::theme::palette;
use crate::view::words::Wording;

const HEIGHT: f32 = 48.0;
const NARROWEST: f32 = 44.0;
const WIDEST: f32 = 90.0;
const GAP: f32 = 6.0;
const REPEAT_DELAY: Duration = Duration::from_millis(400);
const REPEAT_INTERVAL: Duration = Duration::from_millis(50);

#[derive(Default)]
pub struct Keypad {
    /// Each finger's key, and when that next repeats.
    held: Vec<(TouchId, Key, Duration)>,
    /// The user has asked for the whole keyboard.
    pub wants_keyboard: bool,
}

impl Keypad {
    /// How much of `room` it takes for `keys` and the keyboard's button.
    pub fn height(room: Rect, keys: &[Key]) -> f32 {
        (keys.len() + 1).div_ceil(columns(room, keys)) as f32 * (HEIGHT + GAP)
    }

    /// Draws it along the top of `room`, and adds what was pressed.
    pub fn show(&mut self, ui: &Ui, room: Rect, keys: &[Key], now: Duration, inputs: &mut Vec<Input>) {
        let columns = columns(room, keys);
        let width = (room.width() / columns as f32).min(WIDEST);
        let left = room.center().x - width * columns as f32 / 2.0;
        let place = |number: usize| {
            let corner = pos2(left, room.top())
                + vec2((number % columns) as f32 * width, (number / columns) as f32 * (HEIGHT + GAP));
            Rect::from_min_size(corner + vec2(GAP / 2.0, GAP), vec2(width - GAP, HEIGHT))
        };
        let key_at = |position: Pos2| (0..keys.len()).find(|&number| place(number).contains(position));
        for event in ui.input(|input| input.events.clone()) {
            match event {
                Event::Touch { id, phase: TouchPhase::Start, pos, .. } if let Some(number) = key_at(pos) => {
                    self.held.push((id, keys[number], now + REPEAT_DELAY));
                    inputs.extend(GraphicsInput::press(keys[number]).map(Input::Graphics));
                }
                Event::Touch { id, phase: TouchPhase::End | TouchPhase::Cancel, .. } => {
                    let lifted = self.held.extract_if(.., |(finger, ..)| *finger == id);
                    inputs.extend(lifted.map(|(_, key, _)| Input::Graphics(GraphicsInput::KeyUp(key))));
                }
                _ => {}
            }
        }
        if let Some((_, key, due)) = self.held.last_mut() {
            if *due <= now {
                *due = now + REPEAT_INTERVAL;
                inputs.extend(GraphicsInput::press(*key).map(Input::Graphics));
            }
            ui.request_repaint_after(REPEAT_INTERVAL);
        }
        for (number, key) in keys.iter().enumerate() {
            let is_held = self.held.iter().any(|(_, held, _)| held == key);
            cap(ui, place(number), &key.legend(), Message::verbatim(key.to_string()), is_held);
        }
        let keyboard = place(keys.len());
        cap(ui, keyboard, &ui.word(message!("keypad-letters")), message!("page-keyboard"), self.wants_keyboard);
        let tapped = ui.input(|input| input.pointer.interact_pos().filter(|_| input.pointer.primary_pressed()));
        self.wants_keyboard ^= tapped.is_some_and(|position| keyboard.contains(position));
    }

    pub fn release(&mut self, inputs: &mut Vec<Input>) {
        inputs.extend(self.held.drain(..).map(|(_, key, _)| Input::Graphics(GraphicsInput::KeyUp(key))));
        self.wants_keyboard = false;
    }
}

fn columns(room: Rect, keys: &[Key]) -> usize {
    ((room.width() / (NARROWEST + GAP)) as usize).clamp(1, keys.len() + 1)
}

fn cap(ui: &Ui, rect: Rect, legend: &str, label: Message, is_held: bool) {
    let palette = palette(ui);
    ui.painter().rect_filled(rect, 8, if is_held { palette.selection } else { palette.button });
    let font = FontId::proportional(if legend.chars().count() > 1 { 13.0 } else { 20.0 });
    ui.painter_at(rect).text(rect.center(), Align2::CENTER_CENTER, legend, font, palette.text);
    name(&ui.interact(rect, super::id().with(&label), Sense::hover()), Role::Button, label);
}
