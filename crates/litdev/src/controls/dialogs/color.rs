//! The color dialog: swatches, a slider for each of red, green and blue, and a box for a code or a name.

use engine::value::Value;
use engine::world::color::Color;
use engine::world::graphics::{Intent, Key};
use paint::{Rect, Size};
use syntax::message;

use super::panel::{FIELD_HEIGHT, Panel};
use super::parts::Sample;
use super::{Dialog, Form};
use crate::controls::control::{Look, Reaction, Stimulus, Widget};
use crate::controls::sketch::{ACCENT, BORDER, PANEL, Sketch};
use crate::controls::widgets::{Field, Slider};
use crate::controls::words::words;
use crate::library::Context;

const COLUMNS: usize = 10;
const SWATCH: Size = Size::new(32.0, 26.0);
#[rustfmt::skip]
const SWATCHES: [&str; 4 * COLUMNS] = [
    "Pink", "PeachPuff", "LemonChiffon", "PaleGreen", "PaleTurquoise", "LightSkyBlue", "Lavender", "Thistle", "Wheat", "White",
    "Salmon", "Orange", "Yellow", "Lime", "Cyan", "DodgerBlue", "MediumPurple", "Violet", "Tan", "Silver",
    "Red", "OrangeRed", "Gold", "LimeGreen", "Turquoise", "Blue", "BlueViolet", "Magenta", "Chocolate", "Gray",
    "Maroon", "Brown", "Olive", "Green", "Teal", "Navy", "Indigo", "Purple", "SaddleBrown", "Black",
];
/// A slider's steps to one of a channel's.
const STEP: f64 = 100.0 / 255.0;

#[derive(Clone)]
struct ColorForm {
    color: Color,
    swatches: usize,
    sliders: [usize; 3],
    sample: usize,
    field: usize,
}

pub fn color(cx: &mut Context) -> Dialog {
    let [title, red, green, blue, ok, cancel] = words(
        cx,
        [
            message!("dialog-color"),
            message!("dialog-red"),
            message!("dialog-green"),
            message!("dialog-blue"),
            message!("alert-ok"),
            message!("dialog-cancel"),
        ],
    );
    let (width, height) = (COLUMNS as f64 * SWATCH.width, 4.0 * SWATCH.height);
    let mut panel = Panel::new(&title, Size::new(width, height + 90.0), cx.world.graphics.fonts());
    let swatches = panel.add([0.0, 0.0, width, height], |_| Swatches { chosen: None });
    let sliders = [(red, 12.0), (green, 40.0), (blue, 68.0)].map(|(name, below)| {
        panel.add_label([2.0, height + below, 60.0, 18.0], &name);
        panel.add([62.0, height + below, 160.0, 18.0], |look| {
            look.background = PANEL.into();
            Slider::new("H")
        })
    });
    let sample = panel.add([232.0, height + 10.0, 86.0, 50.0], |_| Sample(""));
    let field = panel.add([232.0, height + 66.0, 86.0, FIELD_HEIGHT], |look| Field::new("", look));
    panel.add_buttons(&[ok, cancel]);
    let mut form = ColorForm { color: Color::BLACK, swatches, sliders, sample, field };
    form.show(&mut panel, Color::BLACK, sample);
    Dialog::new(panel, form)
}

impl ColorForm {
    /// Brings all parts in line, apart from the one that the color came from.
    fn show(&mut self, panel: &mut Panel, color: Color, source: usize) {
        self.color = Color { alpha: 255, ..color };
        panel.restyle(self.sample, |look| look.background = self.color.into());
        let chosen = (0..SWATCHES.len()).find(|&place| swatch(place) == self.color);
        panel.change(self.swatches, |swatches: &mut Swatches, _| swatches.chosen = chosen);
        for (part, channel) in self.sliders.into_iter().zip([color.red, color.green, color.blue]) {
            if part != source {
                panel.change(part, |own: &mut Slider, _| own.set(f64::from(channel) * STEP, &mut Reaction::default()));
            }
        }
        if source != self.field {
            panel.change(self.field, |field: &mut Field, _| field.set_text(&self.color.to_string()));
        }
    }
}

impl Form for ColorForm {
    fn follow(&mut self, panel: &mut Panel, part: usize, is_activated: bool) -> Option<Value> {
        let color = if part == self.swatches {
            swatch(panel.get::<Swatches>(part).chosen?)
        } else if part == self.field {
            Color::parse(panel.get::<Field>(part).text().trim())?
        } else {
            let [red, green, blue] = self.sliders.map(|part| (panel.get::<Slider>(part).value() / STEP).round() as u8);
            Color { red, green, blue, alpha: 255 }
        };
        self.show(panel, color, part);
        is_activated.then(|| self.color.into())
    }

    fn accept(&mut self, _: &mut Panel) -> Option<Value> {
        Some(self.color.into())
    }

    fn reply(&mut self, _: &mut Panel, text: &str) -> Option<Value> {
        Color::parse(text).map(|color| Color { alpha: 255, ..color }.into())
    }

    fn understands(&self, reply: &str) -> bool {
        Color::parse(reply).is_some()
    }
}

#[derive(Clone)]
struct Swatches {
    chosen: Option<usize>,
}

fn swatch(place: usize) -> Color {
    Color::parse(SWATCHES[place]).unwrap_or(Color::BLACK)
}

fn swatch_rect(place: usize) -> Rect {
    Rect::from_origin_size(((place % COLUMNS) as f64 * SWATCH.width, (place / COLUMNS) as f64 * SWATCH.height), SWATCH)
}

impl Widget for Swatches {
    fn draw(&self, look: &Look, sketch: &mut Sketch) {
        for (place, name) in SWATCHES.iter().enumerate() {
            let rect = swatch_rect(place);
            if self.chosen == Some(place) {
                sketch.fill(rect, if look.has_focus { ACCENT } else { Color::BLACK });
            }
            sketch.panel(rect.inset(-2.0), swatch(place), BORDER);
            sketch.offer(name, rect);
        }
    }

    fn handle(&mut self, _: &Look, stimulus: Stimulus, out: &mut Reaction) -> bool {
        let step = |by: isize| self.chosen.map_or(Some(0), |place| place.checked_add_signed(by));
        let wanted = match stimulus {
            Stimulus::Press { point, is_double } => {
                out.is_activated = is_double;
                (0..SWATCHES.len()).find(|&place| swatch_rect(place).contains(point))
            }
            Stimulus::Intent(Intent::Choose(words)) => SWATCHES.iter().position(|name| name == words),
            Stimulus::Key(Key::Left) => step(-1),
            Stimulus::Key(Key::Right) => step(1),
            Stimulus::Key(Key::Up) => step(-(COLUMNS as isize)),
            Stimulus::Key(Key::Down) => step(COLUMNS as isize),
            _ => return false,
        };
        self.chosen = wanted.filter(|&place| place < SWATCHES.len()).or(self.chosen);
        true
    }

    fn takes(&self, intent: &Intent) -> bool {
        matches!(intent, Intent::Choose(words) if SWATCHES.contains(&words.as_str()))
    }
}
