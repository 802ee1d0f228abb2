//! A dialog's frame, and the sharing of the mouse and keys among its parts.

use std::rc::Rc;

use engine::world::color::Color;
use engine::world::graphics::{CustomFigure, Intent, Key};
use paint::{Fonts, Outline, Rect, Size, Vec2};

use super::parts::{Label, PushButton};
use crate::controls::control::{Control, Look, Reaction, Stimulus, Widget};
use crate::controls::sketch::{ACCENT, Drawing, GLYPH, PANEL, Sketch, system_font};

pub const MARGIN: f64 = 14.0;
pub const FIELD_HEIGHT: f64 = 24.0;
const TITLE_HEIGHT: f64 = 30.0;
const BUTTON: Size = Size::new(88.0, 26.0);
/// From the panel's corner to that of the room for its parts.
const INSET: Vec2 = Vec2::new(MARGIN, TITLE_HEIGHT + MARGIN);

pub enum Action {
    Accept,
    Cancel,
    Part(usize),
}

#[derive(Clone)]
pub struct Panel {
    pub title: Rc<str>,
    pub fonts: Fonts,
    /// Above the buttons.
    room: Size,
    /// Each with its corner in the panel.
    parts: Vec<(Vec2, Control)>,
    /// The buttons that Enter and Esc stand for.
    accepting: Option<usize>,
    cancelling: Option<usize>,
    focus: Option<usize>,
    holder: Option<usize>,
}

impl Panel {
    pub fn new(title: &str, room: Size, fonts: &Fonts) -> Self {
        let (title, fonts, parts) = (title.into(), fonts.clone(), Vec::new());
        Self { title, fonts, room: room.ceil(), parts, accepting: None, cancelling: None, focus: None, holder: None }
    }

    pub fn size(&self) -> Size {
        self.room + Size::new(2.0 * MARGIN, TITLE_HEIGHT + 3.0 * MARGIN + BUTTON.height)
    }

    /// `place` is the left, top, width and height in the room. It gives the part's number.
    pub fn add<W: Widget>(
        &mut self,
        [left, top, width, height]: [f64; 4],
        build: impl FnOnce(&mut Look) -> W,
    ) -> usize {
        let mut look = Look::of_system(Size::new(width, height), &self.fonts);
        let widget = build(&mut look);
        self.parts.push((INSET + Vec2::new(left, top), Control::new(look, widget)));
        self.parts.len() - 1
    }

    pub fn add_label(&mut self, place: [f64; 4], text: &str) -> usize {
        self.add(place, |look| Label::new(text, look))
    }

    /// Adds the row of buttons. The first accepts, and the last of several cancels.
    pub fn add_buttons(&mut self, captions: &[String]) {
        for (caption, from_right) in captions.iter().zip((0..captions.len()).rev()) {
            let left = self.room.width - BUTTON.width - (BUTTON.width + 8.0) * from_right as f64;
            let place = [left, self.room.height + MARGIN, BUTTON.width, BUTTON.height];
            let is_default = self.accepting.is_none();
            let part = Some(self.add(place, |look| PushButton::new(caption, is_default, look)));
            *(if is_default { &mut self.accepting } else { &mut self.cancelling }) = part;
        }
    }

    pub fn get<W: Widget>(&self, part: usize) -> &W {
        self.parts[part].1.widget().expect("a form knows its own parts")
    }

    pub fn change<W: Widget>(&mut self, part: usize, change: impl FnOnce(&mut W, &Look)) {
        let (widget, look) = self.parts[part].1.parts_mut().expect("a form knows its own parts");
        change(widget, look);
    }

    pub fn restyle(&mut self, part: usize, change: impl FnOnce(&mut Look)) {
        self.parts[part].1.restyle(change);
    }

    pub fn set_label(&mut self, part: usize, text: &str) {
        self.change(part, |label, look| *label = Label::new(text, look));
    }

    pub fn set_focus(&mut self, part: usize, by_keyboard: bool) {
        self.focus = Some(part);
        for (number, (_, control)) in self.parts.iter_mut().enumerate() {
            control.set_focus(number == part, by_keyboard);
        }
    }

    pub fn part_that_takes(&self, intent: &Intent) -> Option<usize> {
        self.parts.iter().position(|(_, control)| matches!(intent, Intent::Choose(_)) && control.takes(intent))
    }

    pub fn caret(&self) -> Option<Rect> {
        let (corner, control) = &self.parts[self.focus?];
        Some(control.caret()? + *corner)
    }

    pub fn handle(&mut self, stimulus: Stimulus, out: &mut Reaction) -> Option<Action> {
        let part = match stimulus {
            Stimulus::Press { point, .. } if self.close_box().contains(point) => return Some(Action::Cancel),
            Stimulus::Press { point, .. } => {
                let is_hit =
                    |(corner, own): &(Vec2, Control)| own.takes_focus() && own.bounds().contains(point - *corner);
                self.holder = self.parts.iter().position(is_hit);
                self.holder.inspect(|&part| self.set_focus(part, false))
            }
            Stimulus::Drag(_) => self.holder,
            Stimulus::Release(_) => self.holder.take(),
            Stimulus::Wheel(_) => return self.roll_wheel(stimulus, out),
            Stimulus::Intent(intent) => self.part_that_takes(intent),
            Stimulus::Key(Key::Escape) => return Some(Action::Cancel),
            Stimulus::Key(Key::Tab) => {
                let count = self.parts.len();
                let (from, step) = (self.focus.unwrap_or(count - 1), if out.held.shift() { count - 1 } else { 1 });
                let next = (1..=count)
                    .map(|ahead| (from + ahead * step) % count)
                    .find(|&part| self.parts[part].1.takes_focus());
                self.set_focus(next?, true);
                return None;
            }
            _ => self.focus,
        };
        let is_used = part.is_some_and(|part| self.send(part, stimulus, out));
        match stimulus {
            Stimulus::Key(Key::Return) if !is_used => Some(Action::Accept),
            _ if out.is_activated && part == self.accepting => Some(Action::Accept),
            _ if out.is_activated && part == self.cancelling => Some(Action::Cancel),
            Stimulus::Drag(_) | Stimulus::Release(_) | Stimulus::Key(_) if !is_used => None,
            _ => part.map(Action::Part),
        }
    }

    /// No dialog has two parts that scroll, so it does not matter where the pointer is.
    fn roll_wheel(&mut self, stimulus: Stimulus, out: &mut Reaction) -> Option<Action> {
        (0..self.parts.len()).find(|&part| self.send(part, stimulus, out));
        None
    }

    fn send(&mut self, part: usize, stimulus: Stimulus, out: &mut Reaction) -> bool {
        let (corner, control) = &mut self.parts[part];
        let is_used = control.handle(stimulus.shifted(-*corner), out);
        out.popup.iter_mut().for_each(|opening| opening.anchor = opening.anchor + *corner);
        is_used
    }

    fn close_box(&self) -> Rect {
        Rect::new(self.size().width - 40.0, 0.0, self.size().width, TITLE_HEIGHT)
    }

    pub fn draw(&self, sketch: &mut Sketch) {
        let (whole, cross) = (self.size().to_rect(), self.close_box().center());
        let bar = Rect { y1: TITLE_HEIGHT, ..whole };
        sketch.fill(whole, PANEL);
        sketch.fill(bar, Color::WHITE);
        sketch.border(whole, ACCENT);
        sketch.within(Rect { x1: self.close_box().x0, ..bar }, |sketch| {
            sketch.line(&self.title, system_font(), Color::BLACK, MARGIN, bar);
        });
        sketch.say(&self.title);
        for arm in [Vec2::new(5.0, 5.0), Vec2::new(5.0, -5.0)] {
            sketch.outline(|| Outline::line(cross - arm, cross + arm, 1.2), GLYPH);
        }
        for (corner, control) in &self.parts {
            sketch.shifted(*corner, |sketch| control.draw(sketch));
        }
    }
}
