//! A drop-down list.

use std::rc::Rc;

use engine::value::Value;
use engine::world::color::Color;
use engine::world::graphics::{Intent, Key};
use paint::{Point, Rect, Size, Vec2};

use crate::controls::control::{Look, Reaction, Stimulus, Widget};
use crate::controls::events::{self, Detail};
use crate::controls::items::Items;
use crate::controls::popup::{Opening, PopupKind};
use crate::controls::sketch::{ACCENT, Sketch};

const ARROW_ROOM: f64 = 18.0;

#[derive(Clone)]
pub struct ComboBox {
    items: Rc<Items>,
    selected: Option<usize>,
    greatest_height: f64,
}

impl ComboBox {
    pub const BACKGROUND: Color = Color::rgb(0xEAEAEA);

    pub fn new(items: Items, greatest_height: f64) -> Self {
        Self { selected: (!items.all.is_empty()).then_some(0), items: Rc::new(items), greatest_height }
    }

    pub fn set_items(&mut self, items: Items) {
        *self = Self::new(items, self.greatest_height);
    }

    pub fn selected(&self) -> Option<usize> {
        self.selected
    }

    pub fn selected_key(&self) -> Option<Value> {
        Some(self.items.key(self.selected?))
    }

    pub fn select_key(&mut self, key: &str, out: &mut Reaction) {
        self.move_to(self.items.with_key(key), out);
    }

    /// The closed box, which a table's cell shows too.
    pub fn draw_choice(text: &str, rect: Rect, look: &Look, color: Color, sketch: &mut Sketch) {
        sketch.within(Rect { x1: rect.x1 - ARROW_ROOM, ..rect }, |sketch| {
            sketch.line(text, look.font, color, rect.x0 + 6.0, rect);
        });
        sketch.arrow(Point::new(rect.x1 - ARROW_ROOM / 2.0, rect.center().y.round()), Vec2::new(0.0, 1.0));
        sketch.offer(text, rect);
    }

    fn move_to(&mut self, place: Option<usize>, out: &mut Reaction) {
        self.pick(place.filter(|_| place != self.selected), out);
    }

    fn pick(&mut self, place: Option<usize>, out: &mut Reaction) {
        // The program may have changed the items while the list was open.
        if let Some(place) = place.filter(|&place| place < self.items.all.len()) {
            self.selected = Some(place);
            out.raise(events::COMBO_BOX, Detail::ComboBox, [(Detail::ComboBoxIndex, self.items.key(place))]);
        }
    }
}

impl Widget for ComboBox {
    fn draw(&self, look: &Look, sketch: &mut Sketch) {
        sketch.panel(look.rect(), look.background.clone(), if look.has_focus { ACCENT } else { Color::rgb(0xACACAC) });
        let text = self.selected.map_or("", |place| &self.items.all[place].text);
        Self::draw_choice(text, look.rect(), look, look.foreground, sketch);
    }

    fn handle(&mut self, look: &Look, stimulus: Stimulus, out: &mut Reaction) -> bool {
        let step = |by: isize| self.selected.and_then(|place| place.checked_add_signed(by));
        match stimulus {
            Stimulus::Press { .. } | Stimulus::Key(Key::F4) => {
                out.popup = Some(Opening {
                    items: self.items.clone(),
                    parent: None,
                    anchor: look.rect(),
                    look: Look { background: Color::WHITE.into(), ..look.clone() },
                    kind: PopupKind::DropDown { greatest_height: self.greatest_height, selected: self.selected },
                });
            }
            Stimulus::Picked(place) => self.pick(Some(place), out),
            Stimulus::Intent(Intent::Choose(words)) => self.pick(self.items.with_text(words), out),
            Stimulus::Key(Key::Up | Key::Left) => self.move_to(step(-1), out),
            Stimulus::Key(Key::Down | Key::Right) => self.move_to(step(1), out),
            Stimulus::Key(Key::Home) => self.move_to(Some(0), out),
            Stimulus::Key(Key::End) => self.move_to(self.items.all.len().checked_sub(1), out),
            Stimulus::Wheel(notches) if look.has_focus => self.move_to(step(-notches.signum() as isize), out),
            _ => return false,
        }
        true
    }

    fn natural_size(&self, look: &Look) -> Size {
        Size::new(look.size.width, look.row_height() + 2.0)
    }

    fn takes(&self, intent: &Intent) -> bool {
        matches!(intent, Intent::Choose(words) if self.items.with_text(words).is_some())
    }
}
