//! Widgets that only dialogs have.

use std::rc::Rc;

use engine::render::paint_button;
use engine::world::color::Color;
use engine::world::graphics::{Button, ButtonLook, Key};
use paint::{Point, TextLayout};

use crate::controls::control::{Look, Reaction, Stimulus, Widget};
use crate::controls::sketch::{ACCENT, BORDER, Sketch};

/// No dialog has room for more than this many bytes of a text.
const LONGEST_LABEL: usize = 10_000;

/// Words that wrap.
#[derive(Clone)]
pub struct Label {
    text: Rc<str>,
    pub layout: Rc<TextLayout>,
}

impl Label {
    pub fn new(text: &str, look: &Look) -> Self {
        let text = &text[..text.floor_char_boundary(LONGEST_LABEL)];
        Self { text: text.into(), layout: Rc::new(TextLayout::wrapped(text, look.font, &look.fonts, look.size.width)) }
    }

    pub fn one_line(text: &str, look: &Look) -> Self {
        Self { text: text.into(), layout: Rc::new(TextLayout::new(text, look.font, &look.fonts)) }
    }

    pub fn text(&self) -> &str {
        &self.text
    }
}

impl Widget for Label {
    fn draw(&self, look: &Look, sketch: &mut Sketch) {
        let top = ((look.size.height - self.layout.size().height) / 2.0).round().max(0.0);
        sketch.text(&self.layout, Point::new(0.0, top), look.foreground);
        if !self.text.is_empty() {
            sketch.say(&self.text);
        }
    }

    fn takes_focus(&self) -> bool {
        false
    }
}

/// A box that shows its look: its background, and these letters in its font.
#[derive(Clone)]
pub struct Sample(pub &'static str);

impl Widget for Sample {
    fn draw(&self, look: &Look, sketch: &mut Sketch) {
        sketch.panel(look.rect(), look.background.clone(), BORDER);
        sketch.centered(self.0, look.font, look.foreground, look.rect());
    }

    fn takes_focus(&self) -> bool {
        false
    }
}

#[derive(Clone)]
pub struct PushButton {
    button: Button,
    is_default: bool,
}

impl PushButton {
    pub fn new(caption: &str, is_default: bool, look: &Look) -> Self {
        let mut button = Button::new(TextLayout::new(caption, look.font, &look.fonts), Color::BLACK);
        button.set_size(look.size);
        Self { button, is_default }
    }
}

impl Widget for PushButton {
    fn draw(&self, look: &Look, sketch: &mut Sketch) {
        let mut button = self.button.clone();
        button.has_ring = look.has_ring;
        sketch.paint(|painter, transform| paint_button(painter, &button, transform));
        if self.is_default {
            sketch.border(look.rect(), ACCENT);
        }
        sketch.offer(button.caption().content(), look.rect());
    }

    fn handle(&mut self, look: &Look, stimulus: Stimulus, out: &mut Reaction) -> bool {
        let is_held =
            matches!(stimulus, Stimulus::Press { point, .. } | Stimulus::Drag(point) if look.rect().contains(point));
        self.button.look = if is_held { ButtonLook::Pressed } else { ButtonLook::Plain };
        out.is_activated = match stimulus {
            Stimulus::Release(point) => look.rect().contains(point),
            other => matches!(other, Stimulus::Key(Key::Return | Key::Space)),
        };
        out.is_activated
    }
}
