//! Dialogs that tell something, ask for a yes or a no, or ask for a line of text.

use engine::value::Value;
use engine::world::color::Color;
use paint::{Font, Outline, Size};
use syntax::message;

use super::panel::{FIELD_HEIGHT, MARGIN, Panel};
use super::parts::Label;
use super::{Dialog, Form};
use crate::controls::control::{Look, Widget};
use crate::controls::sketch::{ACCENT, Sketch};
use crate::controls::widgets::Field;
use crate::controls::words::words;
use crate::library::Context;

const SMALLEST_TEXT: Size = Size::new(290.0, 20.0);
const LARGEST_TEXT: Size = Size::new(420.0, 480.0);
const SIGN_SIDE: f64 = 32.0;

#[derive(Clone, Copy)]
pub enum Sign {
    Question,
    Information,
    Warning,
    Error,
}

#[derive(Clone, Copy)]
pub enum Replies {
    Ok,
    YesNo,
    YesNoCancel,
}

impl Replies {
    /// As the program is told them.
    fn answers(self) -> &'static [&'static str] {
        match self {
            Self::Ok => &["OK"],
            Self::YesNo => &["Yes", "No"],
            Self::YesNoCancel => &["Yes", "No", "Cancel"],
        }
    }

    fn find(self, reply: &str) -> Option<Value> {
        self.answers().iter().find(|answer| answer.eq_ignore_ascii_case(reply)).map(|&answer| answer.into())
    }
}

pub fn message(cx: &mut Context, text: &str, title: &str, sign: Option<Sign>, replies: Replies) -> Dialog {
    let captions = match replies {
        Replies::Ok => words(cx, [message!("alert-ok")]).to_vec(),
        _ => words(cx, [message!("dialog-yes"), message!("dialog-no"), message!("dialog-cancel")]).to_vec(),
    };
    let (label, size) = fitted_label(cx, text);
    let (left, height) =
        if sign.is_some() { (SIGN_SIDE + MARGIN, size.height.max(SIGN_SIDE)) } else { (0.0, size.height) };
    let mut panel = Panel::new(title, Size::new(left + size.width, height), cx.world.graphics.fonts());
    sign.map(|sign| panel.add([0.0, 0.0, SIGN_SIDE, SIGN_SIDE], |_| sign));
    panel.add([left, 0.0, size.width, height], |_| label);
    panel.add_buttons(&captions[..replies.answers().len()]);
    Dialog::new(panel, replies)
}

pub fn prompt(cx: &mut Context, text: &str, title: &str) -> Dialog {
    let (label, Size { width, height }) = fitted_label(cx, text);
    let mut panel = Panel::new(title, Size::new(width, height + 8.0 + FIELD_HEIGHT), cx.world.graphics.fonts());
    panel.add([0.0, 0.0, width, height], |_| label);
    let field = panel.add([0.0, height + 8.0, width, FIELD_HEIGHT], |look| Field::new("", look));
    panel.add_buttons(&words(cx, [message!("alert-ok"), message!("dialog-cancel")]));
    panel.set_focus(field, false);
    Dialog::new(panel, Prompt { field })
}

fn fitted_label(cx: &Context, text: &str) -> (Label, Size) {
    let mut look = Look::of_system(LARGEST_TEXT, cx.world.graphics.fonts());
    look.font.size = 14.0;
    let label = Label::new(text, &look);
    let size = label.layout.size().ceil().clamp(SMALLEST_TEXT, LARGEST_TEXT);
    (label, size)
}

impl Form for Replies {
    /// Only the button in the middle neither accepts nor cancels.
    fn follow(&mut self, _: &mut Panel, _: usize, is_activated: bool) -> Option<Value> {
        is_activated.then(|| "No".into())
    }

    fn accept(&mut self, _: &mut Panel) -> Option<Value> {
        Some(self.answers()[0].into())
    }

    fn cancel(&self, _: &Panel) -> Value {
        self.answers()[self.answers().len() - 1].into()
    }

    fn reply(&mut self, _: &mut Panel, text: &str) -> Option<Value> {
        self.find(text)
    }

    fn understands(&self, reply: &str) -> bool {
        self.find(reply).is_some()
    }
}

#[derive(Clone)]
struct Prompt {
    field: usize,
}

impl Form for Prompt {
    fn accept(&mut self, panel: &mut Panel) -> Option<Value> {
        Some(panel.get::<Field>(self.field).text().into())
    }

    fn reply(&mut self, _: &mut Panel, text: &str) -> Option<Value> {
        Some(text.into())
    }
}

impl Widget for Sign {
    fn draw(&self, look: &Look, sketch: &mut Sketch) {
        let (mark, color) = match self {
            Self::Question => ("?", ACCENT),
            Self::Information => ("i", ACCENT),
            Self::Warning => ("!", Color::rgb(0xE69500)),
            Self::Error => ("×", Color::rgb(0xD83B2B)),
        };
        sketch.outline(|| Outline::ellipse(look.rect(), 1.0), color);
        sketch.centered(mark, Font { size: 22.0, bold: true, ..look.font }, Color::WHITE, look.rect());
    }

    fn takes_focus(&self) -> bool {
        false
    }
}
