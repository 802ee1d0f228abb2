//! The graphics window: its drawing, shapes, controls and turtle, and what the user does to them.
//!
//! This is plain data that is cheap to clone. All that the system tells a program arrives as a
//! [`GraphicsInput`], and all that a program asks of the system is state for a host to look at.

mod brush;
mod caret;
mod controls;
mod custom;
mod cycle;
mod dialog;
mod distortion;
mod drawing;
mod drawn_texts;
mod editing;
mod error;
mod events;
mod figure;
mod finish;
mod id_map;
mod images;
mod input;
mod intent;
mod keyboard;
mod keys;
mod name;
mod placed;
mod pointer;
mod pose;
mod probe;
mod scene;
mod shape;
mod sibling;
mod stack;
mod style;
mod text_box;
mod turtle;
mod view;
mod window;

use std::collections::BTreeMap;
use std::rc::Rc;
use std::time::Duration;

pub use brush::Brush;
pub use controls::{Button, ButtonLook, ButtonSkin};
pub use custom::CustomFigure;
pub use cycle::Cycle;
pub use distortion::{DistortionKind, Motion};
pub use editing::{EditOutcome, Editor};
pub use error::{GraphicsError, MAX_FONT_SIZE, MAX_IMAGE_PIXELS, MAX_WINDOW_SIDE, checked_size};
pub use figure::{Figure, Geometry, Line};
pub use finish::{Effect, Finish};
pub use id_map::IdMap;
pub use images::Images;
pub use input::{GraphicsInput, MouseButton};
pub use intent::{Intent, Taker};
pub use keyboard::Modifiers;
pub use keys::Key;
pub use name::{ShapeKind, ShapeName};
use paint::{Canvas, Fonts, MemoryMeter};
pub use placed::Placed;
pub use pointer::Pointer;
pub use probe::Probe;
pub use scene::{Scene, ShapeId};
pub use shape::Shape;
pub use sibling::FIRST_SHARED_LEVEL;
pub use stack::{Depth, Stratum};
pub use style::{Pen, Style};
pub use text_box::{Axis, TextBox};
pub use turtle::{Costume, TURTLE_SIZE, Walk};
pub use view::View;
pub use window::{Alert, Modal, Requests, Window, WindowState};

use super::TypeMap;
use super::color::Color;

#[derive(Clone)]
pub struct Graphics {
    pub window: Window,
    pub requests: Requests,
    pub style: Style,
    pub background: Color,
    /// Takes the place of that color.
    pub background_brush: Option<Brush>,
    pub view: View,
    /// What an extension keeps for this window.
    pub extension: TypeMap,
    /// What the `Draw` and `Fill` methods have painted.
    drawing: Canvas,
    drawn_texts: Option<Rc<Vec<drawn_texts::DrawnText>>>,
    pub scene: Scene,
    /// Menus, bars and the like, in front of all shapes and in the window's own coordinates. Higher levels are in front.
    pub overlays: BTreeMap<u8, Rc<dyn CustomFigure>>,
    pub turtle: turtle::Turtle,
    pub images: Images,
    /// The details of the events that have had their turn.
    pub last: events::Last,
    events: events::Queue,
    pub pointer: Pointer,
    modifiers: keyboard::Modifiers,
    /// The control that keys go to.
    focus: Option<ShapeId>,
    /// The button that Space went down on.
    spaced: Option<ShapeId>,
    fonts: Fonts,
}

impl Default for Graphics {
    fn default() -> Self {
        Self::new(&Fonts::default(), &MemoryMeter::default())
    }
}

impl Graphics {
    pub fn new(fonts: &Fonts, memory: &MemoryMeter) -> Self {
        Self {
            window: Window::default(),
            requests: Requests::default(),
            style: Style::default(),
            background: Color::WHITE,
            background_brush: None,
            view: View::default(),
            extension: TypeMap::default(),
            drawing: drawing::blank(memory),
            drawn_texts: None,
            scene: Scene::new(memory),
            overlays: BTreeMap::new(),
            turtle: turtle::Turtle::default(),
            images: Images::default(),
            last: events::Last::default(),
            events: events::Queue::default(),
            pointer: Pointer::default(),
            modifiers: keyboard::Modifiers::default(),
            focus: None,
            spaced: None,
            fonts: fonts.clone(),
        }
    }

    pub fn is_visible(&self) -> bool {
        self.window.is_visible()
    }

    pub fn fonts(&self) -> &Fonts {
        &self.fonts
    }

    pub fn title(&self) -> &str {
        match &self.window.modal {
            Some(modal) if self.window.is_borrowed() => &modal.title,
            _ => &self.window.title,
        }
    }

    /// The width and height of the client area, which grows while a dialog needs the room.
    pub fn size(&self) -> (u32, u32) {
        match (&self.window.modal, self.window.size) {
            (None, own) => own,
            (Some(modal), _) if self.window.is_borrowed() => modal.size,
            (Some(modal), (width, height)) => (width.max(modal.size.0), height.max(modal.size.1)),
        }
    }

    /// What the message box, text shapes, buttons and text boxes are showing.
    pub fn visible_texts(&self) -> Vec<String> {
        let message = self.window.message().into_iter().flat_map(|message| [&*message.text, &*message.title]);
        let shapes = self.scene.shapes_from(0).map(|(_, shape)| shape);
        let shown = shapes.filter(|shape| self.window.is_shown() && shape.pose().is_seen());
        let texts = shown.flat_map(|shape| match &shape.figure {
            Figure::Custom(figure) => figure.texts(),
            figure => figure.text().map(|text| text.content().to_owned()).into_iter().collect(),
        });
        let overlays = self.overlays.values().flat_map(|overlay| overlay.texts());
        message.map(String::from).chain(overlays).chain(texts).collect()
    }

    /// What the background is painted with.
    pub fn backdrop(&self) -> Brush {
        self.background_brush.clone().unwrap_or(self.background.into())
    }

    /// Whether the picture may go on changing with no help from the program.
    pub fn is_animating(&self, now: Duration) -> bool {
        self.animating_until() > now || self.scene.is_looping()
    }

    /// The program time at which the last animation ends, of those that do.
    pub fn animating_until(&self) -> Duration {
        self.scene.animating_until()
    }

    /// Removes the drawing, and every shape and control.
    pub fn clear(&mut self) {
        self.drawing.clear();
        self.drawn_texts.iter_mut().for_each(|texts| *texts = Rc::default());
        self.scene.clear();
    }
}
