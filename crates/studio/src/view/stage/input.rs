//! Turns egui's events into a program's inputs.

use egui::{self, Event, MouseWheelUnit, PointerButton, Ui};
use engine::world::console::{ConsoleInput, ConsoleKey};
use engine::world::graphics::{GraphicsInput, Key, MouseButton};
use engine::world::{Input, World};

use super::picture::Placement;

const POINTS_PER_NOTCH: f32 = 40.0;

/// What the program has been told is held down.
#[derive(Default)]
pub struct Held {
    keys: Vec<Key>,
    buttons: Vec<MouseButton>,
    /// The part of a notch that a touchpad's small steps have added up to.
    turned: f32,
}

impl Held {
    /// `picture` is given when the mouse may be meant for it.
    pub fn translate(
        &mut self,
        ui: &Ui,
        events: Vec<Event>,
        world: &World,
        picture: Option<Placement>,
        has_keys: bool,
        inputs: &mut Vec<Input>,
    ) {
        let is_for_console = world.console.wanted().is_some() || !world.graphics.is_visible();
        for event in events {
            let from_mouse = picture.map(|picture| self.mouse(&event, picture)).unwrap_or_default();
            inputs.extend(from_mouse.into_iter().map(Input::Graphics));
            for input in keyboard(&event).into_iter().filter(|_| has_keys) {
                if is_for_console && !matches!(input, GraphicsInput::KeyUp(_)) {
                    inputs.extend(console_keys(&input).into_iter().map(|key| Input::Console(ConsoleInput::Key(key))));
                } else if self.note_key(&input) {
                    inputs.push(Input::Graphics(input));
                }
            }
        }
        if !has_keys {
            self.release(inputs);
        } else if ui.input(|input| !input.pointer.any_down()) {
            inputs.extend(self.buttons.drain(..).map(GraphicsInput::MouseUp).map(Input::Graphics));
        }
    }

    pub fn release(&mut self, inputs: &mut Vec<Input>) {
        let releases =
            self.keys.drain(..).map(GraphicsInput::KeyUp).chain(self.buttons.drain(..).map(GraphicsInput::MouseUp));
        inputs.extend(releases.map(Input::Graphics));
    }

    /// False for the release of a key that the program never saw go down, such as a shortcut's.
    fn note_key(&mut self, input: &GraphicsInput) -> bool {
        match input {
            GraphicsInput::KeyDown(key) if !self.keys.contains(key) => self.keys.push(*key),
            GraphicsInput::KeyUp(key) => {
                return self.keys.extract_if(.., |held| held == key).count() > 0;
            }
            _ => {}
        }
        true
    }

    fn mouse(&mut self, event: &Event, picture: Placement) -> Vec<GraphicsInput> {
        let move_to = |position| {
            let (x, y) = picture.pixel_at(position);
            GraphicsInput::MouseMove { x, y }
        };
        match *event {
            Event::PointerMoved(position) if picture.rect.contains(position) || !self.buttons.is_empty() => {
                vec![move_to(position)]
            }
            Event::PointerButton { pos, button, pressed, .. } => {
                let button = match button {
                    PointerButton::Primary => MouseButton::Left,
                    PointerButton::Secondary => MouseButton::Right,
                    _ => MouseButton::Middle,
                };
                if pressed && picture.rect.contains(pos) {
                    self.buttons.push(button);
                    vec![move_to(pos), GraphicsInput::MouseDown(button)]
                } else {
                    self.buttons.extract_if(.., |held| *held == button).map(GraphicsInput::MouseUp).collect()
                }
            }
            Event::MouseWheel { unit, delta, .. } => {
                let notches = if unit == MouseWheelUnit::Point { delta.y / POINTS_PER_NOTCH } else { delta.y };
                self.turned += notches.clamp(-1.0, 1.0);
                let whole = self.turned.trunc();
                self.turned -= whole;
                Vec::from_iter((whole != 0.0).then_some(GraphicsInput::Wheel(whole as i32)))
            }
            _ => Vec::new(),
        }
    }
}

fn keyboard(event: &Event) -> Vec<GraphicsInput> {
    match event {
        Event::Key { key, pressed, .. } => match program_key(*key) {
            // egui reports no text for Enter, Backspace, Tab and Esc, but Windows does.
            Some(key) if *pressed => [GraphicsInput::KeyDown(key)]
                .into_iter()
                .chain(key.character(false).filter(|typed| typed.is_control()).map(GraphicsInput::Text))
                .collect(),
            key => key.map(GraphicsInput::KeyUp).into_iter().collect(),
        },
        Event::Text(text) => text.chars().map(GraphicsInput::Text).collect(),
        Event::Paste(text) => vec![GraphicsInput::Paste(text.clone())],
        Event::Copy => vec![GraphicsInput::KeyDown(Key::C)],
        Event::Cut => vec![GraphicsInput::KeyDown(Key::X)],
        _ => Vec::new(),
    }
}

fn console_keys(input: &GraphicsInput) -> Vec<ConsoleKey> {
    let typed = |character| match character {
        '\r' | '\n' => ConsoleKey::Enter,
        '\u{8}' => ConsoleKey::Backspace,
        _ => ConsoleKey::Character(character),
    };
    vec![match input {
        GraphicsInput::Paste(text) => return text.chars().map(typed).collect(),
        GraphicsInput::Text(character) => typed(*character),
        GraphicsInput::KeyDown(Key::Left) => ConsoleKey::Left,
        GraphicsInput::KeyDown(Key::Right) => ConsoleKey::Right,
        GraphicsInput::KeyDown(Key::Home) => ConsoleKey::Home,
        GraphicsInput::KeyDown(Key::End) => ConsoleKey::End,
        GraphicsInput::KeyDown(Key::Delete) => ConsoleKey::Delete,
        GraphicsInput::KeyDown(key @ (Key::Up | Key::Down | Key::PageUp | Key::Next | Key::Insert)) => {
            ConsoleKey::Silent(*key)
        }
        _ => return Vec::new(),
    }]
}

fn program_key(key: egui::Key) -> Option<Key> {
    Some(match key {
        egui::Key::Enter => Key::Return,
        egui::Key::Backspace => Key::Back,
        egui::Key::PageDown => Key::Next,
        egui::Key::Minus => Key::OemMinus,
        egui::Key::Quote => Key::OemQuotes,
        egui::Key::ShiftLeft => Key::LeftShift,
        egui::Key::ShiftRight => Key::RightShift,
        egui::Key::ControlLeft => Key::LeftCtrl,
        egui::Key::ControlRight => Key::RightCtrl,
        egui::Key::AltLeft | egui::Key::AltRight => Key::System,
        egui::Key::CapsLock => Key::Capital,
        // The other keys have the same name, or are known by the character on them.
        _ => {
            return key.name().parse().ok().or_else(|| Some(Key::for_char(key.symbol_or_name().parse().ok()?)?.0));
        }
    })
}
