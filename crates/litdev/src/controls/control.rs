//! A control is a look, which all kinds share, and a widget, which draws it and answers the user.

use std::any::Any;
use std::rc::Rc;
use std::time::Duration;

use dyn_clone::DynClone;
use engine::value::Value;
use engine::world::color::Color;
use engine::world::graphics::{Brush, CustomFigure, EditOutcome, Editor, Intent, Key, Modifiers};
use engine::world::{Event, Raised};
use paint::{Affine, Font, Fonts, MemoryCharge, Painter, Point, Rect, Size, Vec2};

use super::events::{self, Detail};
use super::popup::Opening;
use super::sketch::{self, Drawing, Sketch, system_font};

/// A control that is asked to be wider or taller stops at this many pixels.
const MAX_SIDE: f64 = 32_000.0;

#[derive(Clone)]
pub struct Look {
    pub size: Size,
    pub font: Font,
    pub fonts: Fonts,
    pub foreground: Color,
    pub background: Brush,
    pub has_focus: bool,
    /// Whether Tab brought the focus here.
    pub has_ring: bool,
}

impl Look {
    /// That of dialogs, which take nothing from the program's style.
    pub fn of_system(size: Size, fonts: &Fonts) -> Self {
        Self {
            size: bounded(size),
            font: system_font(),
            fonts: fonts.clone(),
            foreground: Color::BLACK,
            background: Color::WHITE.into(),
            has_focus: false,
            has_ring: false,
        }
    }

    pub fn rect(&self) -> Rect {
        self.size.to_rect()
    }

    /// The height of one item of a list.
    pub fn row_height(&self) -> f64 {
        self.font.line_height().ceil() + 4.0
    }

    pub fn width_of(&self, label: &str) -> f64 {
        sketch::label_width(&self.fonts, label, self.font)
    }
}

/// What the user does to a control. Points are in its own coordinates.
#[derive(Clone, Copy)]
pub enum Stimulus<'a> {
    Press {
        point: Point,
        is_double: bool,
    },
    Drag(Point),
    Release(Point),
    /// Only for a widget that [follows the pointer](Widget::follows_pointer).
    Hover(Option<Point>),
    Wheel(i32),
    Key(Key),
    Text(&'a str),
    Intent(&'a Intent),
    /// The item with this number was picked from its pop-up.
    Picked(usize),
    PopupClosed,
    /// It is about to lose the focus.
    Blur,
}

impl Stimulus<'_> {
    /// The same with any point moved.
    pub fn shifted(self, by: Vec2) -> Self {
        match self {
            Self::Press { point, is_double } => Self::Press { point: point + by, is_double },
            Self::Drag(point) => Self::Drag(point + by),
            Self::Release(point) => Self::Release(point + by),
            other => other,
        }
    }
}

/// What a widget knows and asks of its surroundings while it changes.
#[derive(Default)]
pub struct Reaction {
    pub name: Value,
    pub held: Modifiers,
    pub raised: Vec<Raised>,
    pub copied: Option<Rc<str>>,
    pub popup: Option<Opening>,
    /// The group of a radio button that has become selected.
    pub radio_group: Option<Rc<str>>,
    /// A button was clicked, or an item double-clicked.
    pub is_activated: bool,
}

impl Reaction {
    /// Raises an event, with the control's name under `source`.
    pub fn raise(&mut self, event: Event, source: Detail, details: impl IntoIterator<Item = (Detail, Value)>) {
        self.raised.push(events::with(event, [(source, self.name.clone())].into_iter().chain(details)));
    }

    /// Hands a key or a text to an editor, and says whether it had a use there.
    pub fn edit(&mut self, editor: &mut impl Editor, stimulus: Stimulus) -> bool {
        match stimulus {
            Stimulus::Text(text) => editor.type_text(text),
            Stimulus::Key(key) => match editor.press(key, self.held) {
                EditOutcome::Ignored => return false,
                EditOutcome::Used => {}
                EditOutcome::Copy(text) => self.copied = Some(text),
            },
            _ => return false,
        }
        true
    }
}

pub trait Widget: Any + DynClone {
    fn draw(&self, look: &Look, sketch: &mut Sketch);

    /// Says whether it had a use for the stimulus, which then does not reach the window.
    fn handle(&mut self, _look: &Look, _stimulus: Stimulus, _out: &mut Reaction) -> bool {
        false
    }

    /// Follows a change of the look.
    fn fit(&mut self, _look: &Look) {}

    /// Its size until the program sets one.
    fn natural_size(&self, look: &Look) -> Size {
        look.size
    }

    fn takes_focus(&self) -> bool {
        true
    }

    fn follows_pointer(&self) -> bool {
        false
    }

    fn takes(&self, _intent: &Intent) -> bool {
        false
    }

    fn caret(&self, _look: &Look) -> Option<Rect> {
        None
    }

    fn is_text_box(&self) -> bool {
        false
    }
}

dyn_clone::clone_trait_object!(Widget);

#[derive(Clone)]
pub struct Control {
    look: Look,
    widget: Box<dyn Widget>,
    is_sized: bool,
    pub charge: MemoryCharge,
}

impl Control {
    pub fn new(look: Look, widget: impl Widget) -> Self {
        let charge = MemoryCharge::new(size_of::<Self>() + size_of_val(&widget));
        let mut control = Self { look, widget: Box::new(widget), is_sized: false, charge };
        control.restyle(|_| {});
        control
    }

    pub fn look(&self) -> &Look {
        &self.look
    }

    pub fn restyle(&mut self, change: impl FnOnce(&mut Look)) {
        change(&mut self.look);
        self.look.size = bounded(if self.is_sized { self.look.size } else { self.widget.natural_size(&self.look) });
        self.widget.fit(&self.look);
    }

    pub fn follows_pointer(&self) -> bool {
        self.widget.follows_pointer()
    }

    pub fn widget<W: Widget>(&self) -> Option<&W> {
        (&*self.widget as &dyn Any).downcast_ref()
    }

    pub fn parts_mut<W: Widget>(&mut self) -> Option<(&mut W, &Look)> {
        Some(((&mut *self.widget as &mut dyn Any).downcast_mut()?, &self.look))
    }

    pub fn handle(&mut self, stimulus: Stimulus, out: &mut Reaction) -> bool {
        self.widget.handle(&self.look, stimulus, out)
    }
}

fn bounded(size: Size) -> Size {
    size.round().clamp(Size::ZERO, Size::new(MAX_SIDE, MAX_SIDE))
}

impl Drawing for Control {
    fn bounds(&self) -> Rect {
        self.look.rect()
    }

    fn fonts(&self) -> &Fonts {
        &self.look.fonts
    }

    fn draw(&self, sketch: &mut Sketch) {
        sketch.within(self.bounds(), |sketch| self.widget.draw(&self.look, sketch));
    }
}

impl CustomFigure for Control {
    fn size(&self) -> Size {
        self.look.size
    }

    fn set_size(&mut self, size: Size) {
        self.is_sized = true;
        self.restyle(|look| look.size = bounded(size));
    }

    fn paint(&self, painter: &mut Painter, transform: Affine, _: Duration) {
        sketch::paint(self, painter, transform);
    }

    fn texts(&self) -> Vec<String> {
        sketch::texts(self)
    }

    fn targets(&self) -> Vec<(String, Rect)> {
        sketch::targets(self)
    }

    fn takes(&self, intent: &Intent) -> bool {
        self.widget.takes(intent)
    }

    fn takes_focus(&self) -> bool {
        self.widget.takes_focus()
    }

    fn set_focus(&mut self, has_focus: bool, by_keyboard: bool) {
        (self.look.has_focus, self.look.has_ring) = (has_focus, has_focus && by_keyboard);
    }

    fn caret(&self) -> Option<Rect> {
        self.widget.caret(&self.look)
    }

    fn is_text_box(&self) -> bool {
        self.widget.is_text_box()
    }
}
