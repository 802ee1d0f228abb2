//! Check boxes and radio buttons.

use std::rc::Rc;

use engine::world::color::Color;
use engine::world::graphics::{Intent, Key};
use paint::{Outline, Point, Rect, Size, TextLayout};

use crate::controls::control::{Look, Reaction, Stimulus, Widget};
use crate::controls::events::{self, Detail};
use crate::controls::sketch::{ACCENT, GLYPH, Sketch};

const MARK_SIDE: f64 = 13.0;
const TITLE_LEFT: f64 = 18.0;

#[derive(Clone)]
pub struct Toggle {
    title: Rc<TextLayout>,
    /// Only a radio button has one.
    group: Option<Rc<str>>,
    pub is_on: bool,
}

impl Toggle {
    pub fn new(title: TextLayout, group: Option<Rc<str>>) -> Self {
        Self { title: Rc::new(title), group, is_on: false }
    }

    pub fn is_radio_button(&self) -> bool {
        self.group.is_some()
    }

    pub fn is_in(&self, group: &str) -> bool {
        self.group.as_deref() == Some(group)
    }

    pub fn set(&mut self, is_on: bool, out: &mut Reaction) {
        if std::mem::replace(&mut self.is_on, is_on) == is_on {
            return;
        }
        out.radio_group.clone_from(&self.group);
        match self.group.as_deref() {
            Some(group) => {
                out.raise(events::RADIO_BUTTON, Detail::RadioButton, [(Detail::RadioButtonGroup, group.into())]);
            }
            None => out.raise(events::CHECK_BOX, Detail::CheckBox, [(Detail::CheckBoxState, is_on.into())]),
        }
    }

    fn title_in(&self, look: &Look) -> Rc<TextLayout> {
        if self.title.font() == look.font { self.title.clone() } else { Rc::new(self.title.with_font(look.font)) }
    }
}

impl Widget for Toggle {
    fn draw(&self, look: &Look, sketch: &mut Sketch) {
        let top = ((look.font.line_height() - MARK_SIDE) / 2.0).round().max(0.0);
        let mark = Rect::from_origin_size((0.0, top), (MARK_SIDE, MARK_SIDE));
        let border = if look.has_ring { ACCENT } else { Color::rgb(0x707070) };
        if self.is_radio_button() {
            sketch.paint(|painter, transform| look.background.fill(painter, &Outline::ellipse(mark, 2.0), transform));
            sketch.outline(|| Outline::ellipse_stroke(mark.inset(-0.5), 1.0, 2.0), border);
        } else {
            sketch.panel(mark, look.background.clone(), border);
        }
        match (self.is_on, self.is_radio_button()) {
            (true, true) => sketch.outline(|| Outline::ellipse(mark.inset(-3.0), 2.0), GLYPH),
            (true, false) => sketch.tick(mark.center()),
            (false, _) => {}
        }
        sketch.text(&self.title, Point::new(TITLE_LEFT, 0.0), look.foreground);
        sketch.offer(self.title.content(), look.rect());
    }

    fn handle(&mut self, look: &Look, stimulus: Stimulus, out: &mut Reaction) -> bool {
        let is_clicked = match stimulus {
            Stimulus::Release(point) => look.rect().contains(point),
            other => matches!(other, Stimulus::Key(Key::Space) | Stimulus::Intent(_)),
        };
        if is_clicked {
            self.set(self.is_radio_button() || !self.is_on, out);
        }
        is_clicked
    }

    fn fit(&mut self, look: &Look) {
        self.title = self.title_in(look);
    }

    fn natural_size(&self, look: &Look) -> Size {
        let title = self.title_in(look).size().ceil();
        Size::new(TITLE_LEFT + title.width + 1.0, title.height.max(MARK_SIDE))
    }

    fn takes(&self, intent: &Intent) -> bool {
        matches!(intent, Intent::Choose(words) if words == self.title.content())
    }
}
