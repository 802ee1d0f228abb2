//! One-line boxes, made of the standard text box: plain ones for dialogs and cells, and password boxes.

use std::ops::Range;

use engine::render::paint_text_box;
use engine::world::Event;
use engine::world::graphics::{Editor, Key, TextBox};
use paint::{Rect, TextLayout};

use crate::controls::access::MAX_TEXT_BYTES;
use crate::controls::control::{Look, Reaction, Stimulus, Widget};
use crate::controls::events::{self, Detail};
use crate::controls::sketch::Sketch;

const DOT: &str = "●";

#[derive(Clone)]
pub struct Field(TextBox);

impl Field {
    /// All of `text` starts selected.
    pub fn new(text: &str, look: &Look) -> Self {
        let mut field = Self(TextBox::new(TextLayout::new("", look.font, &look.fonts), look.foreground, false));
        field.fit(look);
        field.set_text(text);
        field
    }

    pub fn text(&self) -> &str {
        self.0.content()
    }

    pub fn set_text(&mut self, text: &str) {
        self.0.set_text(text.to_owned());
        self.0.set_ends(0, text.len());
    }
}

impl Widget for Field {
    fn draw(&self, look: &Look, sketch: &mut Sketch) {
        let mut text_box = self.0.clone();
        text_box.has_focus = look.has_focus;
        sketch.paint(|painter, transform| paint_text_box(painter, &text_box, transform));
        sketch.offer(self.text(), look.rect());
    }

    fn handle(&mut self, _: &Look, stimulus: Stimulus, out: &mut Reaction) -> bool {
        match stimulus {
            Stimulus::Press { point, is_double } => self.0.press_mouse(point, is_double, out.held.shift()),
            Stimulus::Drag(point) => self.0.drag_mouse(point),
            Stimulus::Text(text) if self.text().len() + text.len() > MAX_TEXT_BYTES => {}
            Stimulus::Key(Key::Up | Key::Down) => return false,
            other => return out.edit(&mut self.0, other),
        }
        true
    }

    fn fit(&mut self, look: &Look) {
        if self.0.text().font() != look.font {
            self.0.set_layout(self.0.text().with_font(look.font));
        }
        (self.0.color, self.0.background) = (look.foreground, look.background.clone());
        self.0.set_size(look.size);
    }

    fn caret(&self, _: &Look) -> Option<Rect> {
        Some(self.0.caret_rect() + self.0.text_corner())
    }

    fn is_text_box(&self) -> bool {
        true
    }
}

#[derive(Clone)]
pub struct PasswordBox {
    /// A dot for each character of the secret.
    dots: Field,
    secret: Vec<char>,
    greatest_length: usize,
}

impl PasswordBox {
    /// A length of 0 is no limit.
    pub fn new(length: usize, look: &Look) -> Self {
        let greatest_length = Some(length).filter(|&length| length > 0).unwrap_or(usize::MAX);
        let greatest_length = greatest_length.min(MAX_TEXT_BYTES / DOT.len());
        Self { dots: Field::new("", look), secret: Vec::new(), greatest_length }
    }

    fn selection(&self) -> Range<usize> {
        let Range { start, end } = self.dots.0.selection();
        start / DOT.len()..end / DOT.len()
    }

    fn raise(&self, event: Event, out: &mut Reaction) {
        out.raise(event, Detail::PasswordBox, [(Detail::Password, String::from_iter(&self.secret).into())]);
    }
}

impl Widget for PasswordBox {
    fn draw(&self, look: &Look, sketch: &mut Sketch) {
        self.dots.draw(look, sketch);
    }

    fn handle(&mut self, look: &Look, stimulus: Stimulus, out: &mut Reaction) -> bool {
        match stimulus {
            Stimulus::Key(Key::Return) => self.raise(events::PASSWORD_ENTERED, out),
            Stimulus::Key(Key::C | Key::X) if out.held.control() => {}
            Stimulus::Text(text) => {
                let room = self.greatest_length - (self.secret.len() - self.selection().len());
                let typed: Vec<_> = text.chars().take_while(|typed| !matches!(typed, '\r' | '\n')).take(room).collect();
                let dots = DOT.repeat(typed.len());
                self.secret.splice(self.selection(), typed);
                self.dots.0.type_text(&dots);
                self.raise(events::PASSWORD_TYPED, out);
            }
            other => {
                let is_used = self.dots.handle(look, other, out);
                // A key can only take dots away, and leaves the caret where they were.
                let (start, removed) = (self.selection().start, self.secret.len() - self.dots.text().len() / DOT.len());
                if self.secret.drain(start..start + removed).count() > 0 {
                    self.raise(events::PASSWORD_TYPED, out);
                }
                return is_used;
            }
        }
        true
    }

    fn fit(&mut self, look: &Look) {
        self.dots.fit(look);
    }

    fn caret(&self, look: &Look) -> Option<Rect> {
        self.dots.caret(look)
    }

    fn is_text_box(&self) -> bool {
        true
    }
}
