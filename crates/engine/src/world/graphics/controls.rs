//! Buttons, and the changes that a program makes to controls.

use std::rc::Rc;
use std::time::Duration;

use paint::{Affine, Area, Painter, Picture, Point, Size, TextLayout};

use super::events::Occurrence;
use super::{Brush, Figure, Graphics, GraphicsError, ShapeId, ShapeKind, ShapeName, TextBox};
use crate::world::color::Color;

/// The room between a button's caption and its outside.
const PADDING: f64 = 5.0;
/// `find_button` tries this many places across a button, and as many down.
const TRIES: u32 = 9;

/// Paints a whole button in place of the usual way.
pub type ButtonSkin = Rc<dyn Fn(&mut Painter, &Button, Affine)>;

#[derive(Clone)]
pub struct Button {
    caption: Rc<TextLayout>,
    pub color: Color,
    /// Without one, the button follows its caption.
    fixed_size: Option<Size>,
    pub look: ButtonLook,
    /// Whether Tab brought the focus here, which shows as a ring.
    pub has_ring: bool,
    pub has_focus: bool,
    /// Its fill at rest.
    pub background: Brush,
    /// It shows in place of the caption.
    pub picture: Option<Rc<Picture>>,
    pub skin: Option<ButtonSkin>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum ButtonLook {
    Plain,
    Hovered,
    Pressed,
}

impl Button {
    pub fn new(caption: TextLayout, color: Color) -> Self {
        Self {
            caption: Rc::new(caption),
            color,
            fixed_size: None,
            look: ButtonLook::Plain,
            has_ring: false,
            has_focus: false,
            background: Color::rgb(0xDDDDDD).into(),
            picture: None,
            skin: None,
        }
    }

    pub fn set_layout(&mut self, caption: TextLayout) {
        self.caption = Rc::new(caption);
    }

    pub fn caption(&self) -> &TextLayout {
        &self.caption
    }

    pub fn set_caption(&mut self, caption: String) {
        (self.caption, self.picture) = (Rc::new(self.caption.with_content(caption)), None);
    }

    pub fn size(&self) -> Size {
        let around_caption = || self.caption.size() + Size::new(2.0 * PADDING, 2.0 * PADDING);
        let around_picture = self.picture.as_ref().map(|picture| picture.size() + Size::new(2.0, 2.0));
        self.fixed_size.or(around_picture).unwrap_or_else(around_caption).round()
    }

    pub fn has_fixed_size(&self) -> bool {
        self.fixed_size.is_some()
    }

    pub fn set_size(&mut self, size: Size) {
        self.fixed_size = Some(size);
    }
}

impl Figure {
    pub fn takes_focus(&self) -> bool {
        match self {
            Self::Custom(figure) => figure.takes_focus(),
            figure => matches!(figure, Self::Button(_) | Self::TextBox(_)),
        }
    }
}

impl Graphics {
    /// The control that keys go to.
    pub fn focus(&self) -> Option<ShapeId> {
        self.focus.filter(|&id| self.scene.get(id).is_some())
    }

    /// From a shape's coordinates to the window's.
    pub fn transform_of(&self, id: ShapeId, now: Duration) -> Option<Affine> {
        Some(self.placed(id, now)?.transform)
    }

    pub fn add_button(&mut self, caption: String, corner: Point) -> Result<ShapeName, GraphicsError> {
        let button = Button::new(self.lay_out(caption)?, self.style.brush);
        self.add_control(ShapeKind::Button, Figure::Button(Box::new(button)), corner)
    }

    pub fn add_text_box(&mut self, is_multi_line: bool, corner: Point) -> Result<ShapeName, GraphicsError> {
        let text_box = TextBox::new(self.lay_out("")?, self.style.brush, is_multi_line);
        self.add_control(ShapeKind::TextBox, Figure::TextBox(Box::new(text_box)), corner)
    }

    pub fn set_text_box_text(&mut self, id: ShapeId, text: String) -> Result<(), GraphicsError> {
        let Some(shape) = self.scene.get_mut(id) else {
            return Ok(());
        };
        if let Figure::TextBox(text_box) = &mut shape.figure
            && text_box.text().content() != text
        {
            text_box.set_text(text);
            self.last.typed_text_box = Some(shape.name);
            self.events.add_own(Occurrence::TextTyped(shape.name))?;
        }
        Ok(())
    }

    pub fn set_hidden(&mut self, id: ShapeId, hidden: bool) {
        if hidden && self.focus == Some(id) {
            self.set_focus(None, false);
        }
        if let Some(shape) = self.scene.get_mut(id) {
            shape.pose_mut().hidden = hidden;
        }
    }

    /// The caption and place of each button that shows.
    pub fn buttons(&self, now: Duration) -> impl Iterator<Item = (&str, Area)> {
        self.scene.controls().into_iter().filter_map(move |(id, shape)| match &shape.figure {
            Figure::Button(button) if shape.pose().is_seen() => {
                Some((button.caption.content(), self.placed(id, now)?.area()))
            }
            _ => None,
        })
    }

    /// A pixel at which a click hits the button with this caption: its middle, if that is free.
    pub fn find_button(&self, caption: &str, now: Duration) -> Option<(i32, i32)> {
        let client = Area::new(0, 0, self.size().0, self.size().1);
        let mut buttons = self.scene.controls().into_iter().rev().filter(|(_, shape)| {
            self.is_visible() && matches!(&shape.figure, Figure::Button(button) if button.caption.content() == caption)
        });
        buttons.find_map(|(id, _)| {
            let seen = self.placed(id, now)?.area().intersect(client);
            let spread = |start: i32, length: usize| {
                let places = (0..TRIES).map(|number| (number + TRIES / 2) % TRIES);
                places.map(move |place| start + (length as u32 * (2 * place + 1) / (2 * TRIES)) as i32)
            };
            let mut pixels =
                spread(seen.top, seen.height()).flat_map(|y| spread(seen.left, seen.width()).map(move |x| (x, y)));
            pixels.find(|&(x, y)| seen.contains(x, y) && self.control_at(x, y, now) == Some(id))
        })
    }

    /// The control on a pixel, unless another shape lies over it there.
    pub fn control_at(&self, x: i32, y: i32, now: Duration) -> Option<ShapeId> {
        let view = self.view.to_client();
        let (id, _) = self.scene.controls().into_iter().rfind(|(_, control)| control.placed(view, now).covers(x, y))?;
        self.shapes_at(x, y, now).next().filter(|&(front, _)| front == id).map(|_| id)
    }

    pub fn set_focus(&mut self, focus: Option<ShapeId>, by_keyboard: bool) {
        let old_focus = std::mem::replace(&mut self.focus, focus);
        for (id, has_focus) in [(old_focus, false), (focus, true)] {
            match self.figure_mut(id) {
                Some(Figure::Button(button)) => {
                    button.has_focus = has_focus;
                    button.has_ring = has_focus && by_keyboard;
                    button.look = ButtonLook::Plain;
                }
                Some(Figure::TextBox(text_box)) => text_box.has_focus = has_focus,
                Some(Figure::Custom(figure)) => dyn_clone::rc_make_mut(figure).set_focus(has_focus, by_keyboard),
                _ => {}
            }
        }
    }

    pub(super) fn set_look(&mut self, id: Option<ShapeId>, look: ButtonLook) {
        // Looking first keeps a mere movement of the mouse from causing a repaint.
        if matches!(self.figure(id), Some(Figure::Button(button)) if button.look != look)
            && let Some(Figure::Button(button)) = self.figure_mut(id)
        {
            button.look = look;
        }
    }

    pub(super) fn click(&mut self, id: Option<ShapeId>) {
        if let Some(shape) = id.and_then(|id| self.scene.get(id)) {
            self.events.add(Occurrence::ButtonClicked(shape.name));
        }
    }

    pub(super) fn figure(&self, id: Option<ShapeId>) -> Option<&Figure> {
        Some(&self.scene.get(id?)?.figure)
    }

    pub(super) fn figure_mut(&mut self, id: Option<ShapeId>) -> Option<&mut Figure> {
        Some(&mut self.scene.get_mut(id?)?.figure)
    }

    fn add_control(&mut self, kind: ShapeKind, figure: Figure, corner: Point) -> Result<ShapeName, GraphicsError> {
        let shape = self.scene.add(kind, figure)?;
        shape.pose_mut().move_to(corner);
        Ok(shape.name)
    }
}
