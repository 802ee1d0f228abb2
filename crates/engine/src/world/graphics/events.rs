//! Events that wait for their turn. Each sets its details, such as `LastKey`, when that comes.

use std::collections::VecDeque;

use paint::Point;
use syntax::{Message, message};

use super::error::MAX_QUEUED_EVENTS;
use super::{Graphics, GraphicsError, Key, ShapeName};
use crate::world::{Event, Raised};

/// An event with its details.
#[derive(Clone)]
pub(super) enum Occurrence {
    KeyDown(Key),
    KeyUp(Key),
    TextInput(char),
    MouseDown,
    MouseUp,
    MouseMove(i32, i32),
    ButtonClicked(ShapeName),
    TextTyped(ShapeName),
    Extension(Raised),
}

#[derive(Clone, Default)]
pub struct Last {
    pub key: Key,
    pub text: Option<char>,
    /// In view coordinates.
    pub mouse: Point,
    pub clicked_button: Option<ShapeName>,
    pub typed_text_box: Option<ShapeName>,
}

#[derive(Clone, Default)]
pub(super) struct Queue {
    waiting: VecDeque<Occurrence>,
    /// Whether `TextTyped` has a sub.
    hears_typing: bool,
    /// Whether `TextInput` has one.
    pub hears_text: bool,
    /// Whether one has been dropped since the last notice.
    has_overflowed: bool,
}

impl Queue {
    /// Adds what the user did. That can't be the program's fault, so past the limit it is dropped.
    pub fn add(&mut self, occurrence: Occurrence) {
        if let (Occurrence::MouseMove(..), Some(Occurrence::MouseMove(..))) = (&occurrence, self.waiting.back()) {
            self.waiting.pop_back();
        }
        if self.waiting.len() < MAX_QUEUED_EVENTS {
            self.waiting.push_back(occurrence);
        } else {
            self.has_overflowed = true;
        }
    }

    /// Adds the `TextTyped` that a program causes by setting a text box's text.
    pub fn add_own(&mut self, occurrence: Occurrence) -> Result<(), GraphicsError> {
        if self.hears_typing {
            if self.waiting.len() >= MAX_QUEUED_EVENTS {
                return Err(GraphicsError::TooManyEvents);
            }
            self.waiting.push_back(occurrence);
        }
        Ok(())
    }
}

impl Graphics {
    /// Notes that the program has given `event` a sub.
    pub fn subscribe(&mut self, event: Event) {
        self.events.hears_typing |= event == Event::TextTyped;
        self.events.hears_text |= event == Event::TextInput;
        if event.opens_window() {
            self.window.open();
        }
    }

    pub fn take_overflow_notice(&mut self) -> Option<Message> {
        std::mem::take(&mut self.events.has_overflowed)
            .then(|| message!("notice-events-dropped", limit = MAX_QUEUED_EVENTS))
    }

    /// Puts an extension's event in line with the window's own.
    pub fn raise(&mut self, raised: Raised) {
        self.events.add(Occurrence::Extension(raised));
    }

    /// Gives the oldest event its turn.
    #[inline]
    pub fn next_event(&mut self) -> Option<Raised> {
        let (occurrence, last) = (self.events.waiting.pop_front()?, &mut self.last);
        match occurrence {
            Occurrence::KeyDown(key) | Occurrence::KeyUp(key) => last.key = key,
            Occurrence::TextInput(character) => last.text = Some(character),
            Occurrence::MouseMove(x, y) => {
                let (x, y) = self.view.in_region((x, y));
                last.mouse = self.view.in_view(Point::new(x.into(), y.into())).unwrap_or_default();
            }
            Occurrence::ButtonClicked(name) => last.clicked_button = Some(name),
            Occurrence::TextTyped(name) => last.typed_text_box = Some(name),
            Occurrence::MouseDown | Occurrence::MouseUp | Occurrence::Extension(_) => {}
        }
        let event = match occurrence {
            Occurrence::KeyDown(_) => Event::KeyDown,
            Occurrence::KeyUp(_) => Event::KeyUp,
            Occurrence::TextInput(_) => Event::TextInput,
            Occurrence::MouseDown => Event::MouseDown,
            Occurrence::MouseUp => Event::MouseUp,
            Occurrence::MouseMove(..) => Event::MouseMove,
            Occurrence::ButtonClicked(_) => Event::ButtonClicked,
            Occurrence::TextTyped(_) => Event::TextTyped,
            Occurrence::Extension(raised) => return Some(raised),
        };
        Some(event.into())
    }
}
