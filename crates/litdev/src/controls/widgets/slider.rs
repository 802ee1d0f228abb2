//! Sliders and progress bars, which run from 0 to 100 toward the right or the top.

use engine::value::Value;
use engine::world::color::Color;
use engine::world::graphics::{Intent, Key};
use paint::{Point, Rect};

use crate::controls::control::{Look, Reaction, Stimulus, Widget};
use crate::controls::events::{self, Detail};
use crate::controls::sketch::{ACCENT, PANEL, Sketch, shrunk};

const FULL: f64 = 100.0;
const THUMB_LENGTH: f64 = 11.0;
const THUMB_BREADTH: f64 = 18.0;

#[derive(Clone, Copy)]
struct Direction {
    is_vertical: bool,
}

impl Direction {
    fn named(name: &str) -> Self {
        Self { is_vertical: name.eq_ignore_ascii_case("v") }
    }

    fn length(self, frame: Rect) -> f64 {
        if self.is_vertical { frame.height() } else { frame.width() }
    }

    fn along(self, frame: Rect, point: Point) -> f64 {
        if self.is_vertical { frame.y1 - point.y } else { point.x - frame.x0 }
    }

    /// Where a part of `frame` is that is given as if it ran toward the right.
    fn place(self, frame: Rect, Rect { x0, y0, x1, y1 }: Rect) -> Rect {
        let turned = Rect::new(y0, frame.height() - x1, y1, frame.height() - x0);
        (if self.is_vertical { turned } else { Rect::new(x0, y0, x1, y1) }) + frame.origin().to_vec2()
    }
}

#[derive(Clone)]
pub struct Slider {
    direction: Direction,
    value: f64,
    /// While the thumb is dragged: where the pointer took it, and the value then.
    grip: Option<(f64, f64)>,
}

impl Slider {
    pub fn new(orientation: &str) -> Self {
        Self { direction: Direction::named(orientation), value: 0.0, grip: None }
    }

    pub fn value(&self) -> f64 {
        self.value
    }

    pub fn set(&mut self, value: f64, out: &mut Reaction) {
        let value = value.clamp(0.0, FULL);
        if !value.is_nan() && std::mem::replace(&mut self.value, value) != value {
            let value = Value::from_double(value).unwrap_or_default();
            out.raise(events::SLIDER, Detail::Slider, [(Detail::SliderValue, value)]);
        }
    }

    fn travel(&self, look: &Look) -> f64 {
        (self.direction.length(look.rect()) - THUMB_LENGTH).max(1.0)
    }

    fn thumb_start(&self, look: &Look) -> f64 {
        (self.travel(look) * self.value / FULL).round()
    }
}

impl Widget for Slider {
    fn draw(&self, look: &Look, sketch: &mut Sketch) {
        let (place, start) = (|part| self.direction.place(look.rect(), part), self.thumb_start(look));
        sketch.fill_with(look.rect(), &look.background);
        let track = Rect::new(5.0, 7.0, self.travel(look) + 6.0, 11.0);
        sketch.panel(place(track), Color::rgb(0xE7EAEA), Color::rgb(0xD6D6D6));
        let border = if look.has_focus { ACCENT } else { Color::rgb(0xACACAC) };
        sketch.panel(place(Rect::new(start, 0.0, start + THUMB_LENGTH, THUMB_BREADTH)), PANEL, border);
    }

    fn handle(&mut self, look: &Look, stimulus: Stimulus, out: &mut Reaction) -> bool {
        let along = |point| self.direction.along(look.rect(), point);
        let value = match (stimulus, self.grip) {
            (Stimulus::Press { point, .. }, _) => {
                let beyond = along(point) - self.thumb_start(look);
                self.grip = (0.0..THUMB_LENGTH).contains(&beyond).then_some((along(point), self.value));
                if self.grip.is_some() { self.value } else { self.value + beyond.signum() }
            }
            (Stimulus::Drag(point), Some((start, value))) => value + (along(point) - start) * FULL / self.travel(look),
            (Stimulus::Key(Key::Right | Key::Up), _) => self.value + 0.1,
            (Stimulus::Key(Key::Left | Key::Down), _) => self.value - 0.1,
            (Stimulus::Key(Key::PageUp), _) => self.value + 1.0,
            (Stimulus::Key(Key::Next), _) => self.value - 1.0,
            (Stimulus::Key(Key::Home), _) => 0.0,
            (Stimulus::Key(Key::End), _) => FULL,
            (Stimulus::Intent(&Intent::Slide { value, .. }), _) => value,
            _ => return false,
        };
        self.set(value, out);
        true
    }

    fn takes(&self, intent: &Intent) -> bool {
        matches!(intent, Intent::Slide { .. })
    }
}

#[derive(Clone)]
pub struct ProgressBar {
    direction: Direction,
    percent: f64,
}

impl ProgressBar {
    pub const BACKGROUND: Color = Color::rgb(0xE6E6E6);

    pub fn new(orientation: &str) -> Self {
        Self { direction: Direction::named(orientation), percent: 0.0 }
    }

    pub fn set(&mut self, percent: f64) {
        self.percent = percent.trunc().clamp(0.0, FULL);
    }
}

impl Widget for ProgressBar {
    fn draw(&self, look: &Look, sketch: &mut Sketch) {
        sketch.panel(look.rect(), look.background.clone(), Color::rgb(0xBCBCBC));
        let inside = shrunk(look.rect(), 1.0);
        let length = (self.direction.length(inside) * self.percent / FULL).round();
        let bar = self.direction.place(inside, Rect::new(0.0, 0.0, length, inside.size().max_side()));
        sketch.fill(bar.intersect(inside), look.foreground);
    }

    fn takes_focus(&self) -> bool {
        false
    }
}
