//! Shares the mouse out between the controls and the window.

use std::time::Duration;

use paint::{Area, Point};

use super::events::Occurrence;
use super::{ButtonLook, Figure, Graphics, MouseButton, Shape, ShapeId, TextBox};

const DOUBLE_CLICK: Duration = Duration::from_millis(500);

#[derive(Clone, Default)]
pub struct Pointer {
    pub on_screen: (i32, i32),
    pub is_left_down: bool,
    pub is_right_down: bool,
    in_client: (i32, i32),
    has_moved: bool,
    hovered: Option<ShapeId>,
    /// The control that the left button went down on. It keeps the mouse until that comes up.
    holder: Option<ShapeId>,
    /// Where and when the left button last went down on a text box.
    last_press: Option<((i32, i32), Duration)>,
}

impl Pointer {
    /// The control under the pointer.
    pub fn hovered(&self) -> Option<ShapeId> {
        self.hovered
    }

    /// The last place known, in the client area's pixels.
    pub fn in_client(&self) -> Option<(i32, i32)> {
        self.has_moved.then_some(self.in_client)
    }

    pub fn holder(&self) -> Option<ShapeId> {
        self.holder
    }

    pub(super) fn observe(&mut self, on_screen: (i32, i32), left: bool, right: bool) {
        (self.on_screen, self.is_left_down, self.is_right_down) = (on_screen, left, right);
    }

    fn set_button(&mut self, button: MouseButton, is_down: bool) {
        match button {
            MouseButton::Left => self.is_left_down = is_down,
            MouseButton::Right => self.is_right_down = is_down,
            MouseButton::Middle => {}
        }
    }
}

impl Graphics {
    /// Puts the pointer somewhere on the screen.
    pub fn warp_pointer(&mut self, x: i32, y: i32) {
        let (width, height) = self.window.screen;
        let onto = |value: i32, side: u32| value.min((side as i32).saturating_sub(1)).max(0);
        self.pointer.on_screen = (onto(x, width), onto(y, height));
        self.requests.move_pointer.make(self.pointer.on_screen);
    }

    /// Puts it on a pixel of the client area, as far as the system allows, and tells the program so.
    pub fn warp_pointer_in_client(&mut self, x: i32, y: i32, now: Duration) {
        self.move_mouse(x, y, now);
        self.warp_pointer(self.pointer.on_screen.0, self.pointer.on_screen.1);
    }

    pub fn is_pointer_on_text_box(&self) -> bool {
        match self.figure(self.pointer.hovered.filter(|_| self.window.modal.is_none())) {
            Some(Figure::Custom(figure)) => figure.is_text_box(),
            figure => matches!(figure, Some(Figure::TextBox(_))),
        }
    }

    /// Notes where the pointer is in the client area, and tells no one.
    pub fn track_pointer(&mut self, x: i32, y: i32) {
        let ((left, top), border) = (self.window.position, self.window.border);
        (self.pointer.in_client, self.pointer.has_moved) = ((x, y), true);
        self.pointer.on_screen =
            (left.saturating_add(border.0).saturating_add(x), top.saturating_add(border.1).saturating_add(y));
    }

    pub(super) fn move_mouse(&mut self, x: i32, y: i32, now: Duration) {
        self.track_pointer(x, y);
        self.update_hover(now);
        let holder = self.pointer.holder;
        match self.text_box_and_point(holder, now) {
            Some((text_box, point)) => text_box.drag_mouse(point),
            None if holder.is_none() => self.tell_window(Occurrence::MouseMove(x, y)),
            None => {}
        }
    }

    pub(super) fn press_mouse(&mut self, button: MouseButton, now: Duration) {
        self.window.note_use();
        self.pointer.set_button(button, true);
        self.update_hover(now);
        let hovered = self.pointer.hovered;
        match (self.figure(hovered), button) {
            (Some(_), MouseButton::Left) => {
                self.set_focus(hovered, false);
                self.pointer.holder = hovered;
                self.press_text_box(now);
                self.update_hover(now);
            }
            (Some(Figure::TextBox(_)), _) => self.set_focus(hovered, false),
            _ => self.tell_window(Occurrence::MouseDown),
        }
    }

    pub(super) fn release_mouse(&mut self, button: MouseButton, now: Duration) {
        self.update_hover(now);
        let Pointer { hovered, holder, .. } = self.pointer;
        if button != MouseButton::Left || hovered.or(holder).is_none() {
            self.tell_window(Occurrence::MouseUp);
        } else if holder == hovered && matches!(self.figure(holder), Some(Figure::Button(_))) {
            self.click(holder);
        }
        self.abandon_press(button);
        self.update_hover(now);
    }

    /// Lets go of a mouse button, and tells no one.
    pub(super) fn abandon_press(&mut self, button: MouseButton) {
        self.pointer.set_button(button, false);
        if button == MouseButton::Left {
            let holder = self.pointer.holder.take();
            self.set_look(holder, ButtonLook::Plain);
        }
    }

    pub(super) fn roll_wheel(&mut self, notches_up: i32, now: Duration) {
        self.update_hover(now);
        if let Some(Figure::TextBox(text_box)) = self.figure_mut(self.pointer.hovered) {
            text_box.roll_wheel(notches_up);
        }
    }

    fn press_text_box(&mut self, now: Duration) {
        let (place, is_selecting) = (self.pointer.in_client, self.modifiers.shift());
        let is_second = self
            .pointer
            .last_press
            .take()
            .is_some_and(|(first, time)| first == place && now.abs_diff(time) < DOUBLE_CLICK);
        let Some((text_box, point)) = self.text_box_and_point(self.pointer.holder, now) else {
            return;
        };
        text_box.press_mouse(point, is_second, is_selecting);
        self.pointer.last_press = (!is_second).then_some((place, now));
    }

    fn update_hover(&mut self, now: Duration) {
        let (x, y) = self.pointer.in_client;
        let hovered = self.is_pointer_inside().then(|| self.control_at(x, y, now)).flatten();
        let was_hovered = std::mem::replace(&mut self.pointer.hovered, hovered);
        if was_hovered != hovered {
            self.set_look(was_hovered, ButtonLook::Plain);
        }
        let look = match self.pointer.holder {
            None => ButtonLook::Hovered,
            holder if holder == hovered => ButtonLook::Pressed,
            Some(_) => ButtonLook::Plain,
        };
        self.set_look(hovered, look);
    }

    /// The text box with this id, and where the pointer is in its coordinates.
    fn text_box_and_point(&mut self, id: Option<ShapeId>, now: Duration) -> Option<(&mut TextBox, Point)> {
        let (x, y) = self.pointer.in_client;
        let point = self.placed(id?, now)?.locate(x, y);
        match self.scene.get_mut(id?)? {
            Shape { figure: Figure::TextBox(text_box), .. } => Some((text_box, point)),
            _ => None,
        }
    }

    fn tell_window(&mut self, occurrence: Occurrence) {
        if self.is_pointer_inside() {
            self.events.add(occurrence);
        }
    }

    pub fn is_pointer_inside(&self) -> bool {
        let ((width, height), (x, y)) = (self.size(), self.pointer.in_client);
        Area::new(0, 0, width, height).contains(x, y)
    }
}
