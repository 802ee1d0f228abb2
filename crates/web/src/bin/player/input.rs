//! What the visitor does, as a program's inputs.

use engine::world::Input;
use engine::world::console::{ConsoleInput, ConsoleKey};
use engine::world::graphics::{GraphicsInput, Key, MouseButton};
use wasm_bindgen::prelude::*;
use web::keys::program_key;

use super::run::Run;

/// The name that a program knows a key by, from its event's `key` and `code`.
#[wasm_bindgen(js_name = keyName)]
pub fn key_name(meaning: &str, place: &str) -> Option<String> {
    program_key(meaning, place).map(|key| key.to_string())
}

#[wasm_bindgen]
impl Run {
    #[wasm_bindgen(js_name = setScreen)]
    pub fn set_screen(&mut self, width: u32, height: u32) {
        self.give(GraphicsInput::Screen { width, height });
    }

    #[wasm_bindgen(js_name = moveMouse)]
    pub fn move_mouse(&mut self, x: i32, y: i32) {
        self.give(GraphicsInput::MouseMove { x, y });
    }

    /// Buttons are numbered as in a mouse event.
    #[wasm_bindgen(js_name = setButton)]
    pub fn set_button(&mut self, number: u8, is_down: bool) {
        let button = match number {
            0 => MouseButton::Left,
            2 => MouseButton::Right,
            _ => MouseButton::Middle,
        };
        self.give(if is_down { GraphicsInput::MouseDown(button) } else { GraphicsInput::MouseUp(button) });
    }

    #[wasm_bindgen(js_name = rollWheel)]
    pub fn roll_wheel(&mut self, notches: i32) {
        self.give(GraphicsInput::Wheel(notches));
    }

    /// `typed` is what the key made. Without it, that is what the key makes on a US keyboard.
    #[wasm_bindgen(js_name = pressKey)]
    pub fn press_key(&mut self, name: &str, typed: Option<String>) {
        let Ok(key) = name.parse() else { return };
        match typed {
            Some(typed) => [GraphicsInput::KeyDown(key)]
                .into_iter()
                .chain(typed.chars().map(GraphicsInput::Text))
                .for_each(|input| self.type_in(input)),
            None => GraphicsInput::press(key).for_each(|input| self.type_in(input)),
        }
    }

    #[wasm_bindgen(js_name = releaseKey)]
    pub fn release_key(&mut self, name: &str) {
        name.parse().into_iter().for_each(|key| self.give(GraphicsInput::KeyUp(key)));
    }

    /// Text from a screen keyboard or an input method, which tell of no keys.
    #[wasm_bindgen(js_name = typeText)]
    pub fn type_text(&mut self, text: &str) {
        for character in text.chars() {
            let key = Key::for_char(character).map(|(key, _)| key);
            let inputs =
                [key.map(GraphicsInput::KeyDown), Some(GraphicsInput::Text(character)), key.map(GraphicsInput::KeyUp)];
            inputs.into_iter().flatten().for_each(|input| self.type_in(input));
        }
    }

    pub fn paste(&mut self, text: String) {
        self.type_in(GraphicsInput::Paste(text));
    }

    pub fn dismiss(&mut self) {
        self.give(GraphicsInput::Dismiss);
    }
}

impl Run {
    /// Keys go to the TextWindow while it is reading, or is the only window.
    fn type_in(&mut self, input: GraphicsInput) {
        let world = self.machine().world();
        if world.console.wanted().is_some() || !world.graphics.is_visible() {
            ConsoleKey::typed_by(&input)
                .into_iter()
                .for_each(|key| self.accept(Input::Console(ConsoleInput::Key(key))));
        } else {
            self.give(input);
        }
    }

    fn give(&mut self, input: GraphicsInput) {
        self.accept(Input::Graphics(input));
    }

    fn accept(&mut self, input: Input) {
        self.live.session.catch_up(self.elapsed());
        self.live.session.accept(input);
    }
}
