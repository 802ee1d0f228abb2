//! The font dialog. Its sizes are in points.

use engine::value::Value;
use paint::{Font, Size, TextLayout, Typeface};
use syntax::message;

use super::panel::{FIELD_HEIGHT, Panel};
use super::parts::Sample;
use super::{Dialog, Form};
use crate::arrays::{entries, numbered, to_double};
use crate::controls::access::text_of;
use crate::controls::control::Reaction;
use crate::controls::items::Items;
use crate::controls::widgets::{Field, ItemList, Toggle};
use crate::controls::words::words;
use crate::library::Context;

/// Each has a stand-in with its own widths or looks.
const FAMILIES: [&str; 14] = [
    "Arial",
    "Calibri",
    "Cambria",
    "Comic Sans MS",
    "Consolas",
    "Courier New",
    "Georgia",
    "Impact",
    "Lucida Console",
    "Segoe UI",
    "Tahoma",
    "Times New Roman",
    "Trebuchet MS",
    "Verdana",
];
const PIXELS_PER_POINT: f64 = 4.0 / 3.0;
const LARGEST_SIZE: f64 = 1_638.0;
const LARGEST_SAMPLE: f64 = 60.0;

#[derive(Clone)]
struct Choice {
    family: String,
    size: f64,
    bold: bool,
    italic: bool,
}

#[derive(Clone)]
struct FontForm {
    choice: Choice,
    families: usize,
    size: usize,
    toggles: [usize; 2],
    sample: usize,
}

impl Choice {
    fn of_array(font: &Value) -> Self {
        if entries(font).count() != 4 {
            return Self { family: "Segoe UI".into(), size: 9.0, bold: false, italic: false };
        }
        let part = |key| font.element(&Value::int(key), None).cloned().unwrap_or_default();
        let size = usable_size(to_double(&part(2))).unwrap_or(12.0);
        Self { family: text_of(&part(1)), size, bold: part(3).is_true(), italic: part(4).is_true() }
    }

    fn to_array(&self) -> Option<Value> {
        let size = Value::from_double(self.size).ok()?;
        numbered([self.family.as_str().into(), size, self.bold.into(), self.italic.into()]).ok()
    }
}

fn usable_size(size: f64) -> Option<f64> {
    (size > 0.0).then_some(size.min(LARGEST_SIZE))
}

pub fn font(cx: &mut Context, start: &Value) -> Dialog {
    let [title, size, bold, italic, ok, cancel] = words(
        cx,
        [
            message!("dialog-font"),
            message!("dialog-size"),
            message!("dialog-bold"),
            message!("dialog-italic"),
            message!("alert-ok"),
            message!("dialog-cancel"),
        ],
    );
    let choice = Choice::of_array(start);
    let known = FAMILIES.iter().position(|family| family.eq_ignore_ascii_case(&choice.family));
    let own = (known.is_none() && !choice.family.is_empty()).then(|| choice.family.clone());
    let items = Items::of_texts(own.into_iter().chain(FAMILIES.map(String::from)));

    let mut panel = Panel::new(&title, Size::new(350.0, 204.0), cx.world.graphics.fonts());
    let families = panel.add([0.0, 0.0, 170.0, 204.0], |_| ItemList::new(items, false));
    panel.change(families, |list: &mut ItemList, look| {
        if !list.items().all.is_empty() {
            list.select(known.unwrap_or(0), look, &mut Reaction::default());
        }
    });
    panel.add_label([184.0, 0.0, 80.0, FIELD_HEIGHT], &size);
    let size = panel.add([270.0, 0.0, 80.0, FIELD_HEIGHT], |look| Field::new(&choice.size.to_string(), look));
    let toggles = [(bold, choice.bold, 40.0), (italic, choice.italic, 66.0)].map(|(title, is_on, top)| {
        panel.add([184.0, top, 0.0, 0.0], |look| {
            let mut toggle = Toggle::new(TextLayout::new(title, look.font, &look.fonts), None);
            toggle.is_on = is_on;
            toggle
        })
    });
    let sample = panel.add([184.0, 100.0, 166.0, 104.0], |_| Sample("AaBbYyZz"));
    panel.add_buttons(&[ok, cancel]);
    panel.set_focus(families, false);
    let mut form = FontForm { choice, families, size, toggles, sample };
    form.follow(&mut panel, families, false);
    Dialog::new(panel, form)
}

impl Form for FontForm {
    fn follow(&mut self, panel: &mut Panel, _: usize, is_activated: bool) -> Option<Value> {
        let (list, choice) = (panel.get::<ItemList>(self.families), &mut self.choice);
        list.selected().inspect(|&place| choice.family.clone_from(&list.items().all[place].text));
        let typed = panel.get::<Field>(self.size).text().trim().replace(',', ".");
        choice.size = typed.parse().ok().and_then(usable_size).unwrap_or(choice.size);
        [choice.bold, choice.italic] = self.toggles.map(|part| panel.get::<Toggle>(part).is_on);
        let (typeface, size) = (Typeface::named(&choice.family), (choice.size * PIXELS_PER_POINT).min(LARGEST_SAMPLE));
        panel
            .restyle(self.sample, |look| look.font = Font { typeface, size, bold: choice.bold, italic: choice.italic });
        choice.to_array().filter(|_| is_activated)
    }

    fn accept(&mut self, _: &mut Panel) -> Option<Value> {
        self.choice.to_array()
    }

    /// Such as `Times New Roman 14 bold italic`. A family or a size that is left out stays as it is.
    fn reply(&mut self, _: &mut Panel, text: &str) -> Option<Value> {
        let mut words: Vec<_> = text.split_whitespace().collect();
        let mut take = |style: &str| words.extract_if(.., |word| word.eq_ignore_ascii_case(style)).count() > 0;
        (self.choice.bold, self.choice.italic) = (take("bold"), take("italic"));
        if let Some(size) = words.last().and_then(|word| usable_size(word.parse().ok()?)) {
            self.choice.size = size;
            words.pop();
        }
        if !words.is_empty() {
            self.choice.family = words.join(" ");
        }
        self.choice.to_array()
    }
}
