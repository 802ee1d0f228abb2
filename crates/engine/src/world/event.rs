//! The events that a program can give a sub to.

use std::rc::Rc;

use super::World;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Event {
    KeyDown,
    KeyUp,
    TextInput,
    MouseDown,
    MouseUp,
    MouseMove,
    ButtonClicked,
    TextTyped,
    Tick,
    Extension { name: &'static str, opens_window: bool },
}

/// A change to the world that waits for its moment.
pub type Deferred = Rc<dyn Fn(&mut World)>;

/// An event that has happened.
#[derive(Clone)]
pub struct Raised {
    pub event: Event,
    details: Option<Deferred>,
}

impl Event {
    /// An extension's event. Two with one name share their sub.
    pub const fn named(name: &'static str) -> Self {
        Self::Extension { name, opens_window: false }
    }

    /// The same for one that opens the graphics window when it is given a sub.
    pub const fn of_window(name: &'static str) -> Self {
        Self::Extension { name, opens_window: true }
    }

    /// This event, with what sets its `Last` properties when its turn comes, whether or not it has a sub.
    pub fn with(self, details: impl Fn(&mut World) + 'static) -> Raised {
        Raised { event: self, details: Some(Rc::new(details)) }
    }

    /// Whether giving this event a sub is enough to open the graphics window.
    pub fn opens_window(self) -> bool {
        !matches!(
            self,
            Self::ButtonClicked | Self::TextTyped | Self::Tick | Self::Extension { opens_window: false, .. }
        )
    }
}

impl From<Event> for Raised {
    fn from(event: Event) -> Self {
        Self { event, details: None }
    }
}

impl std::fmt::Debug for Raised {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.event.fmt(f)
    }
}

impl Raised {
    /// Sets its details.
    pub fn take_turn(self, world: &mut World) -> Event {
        self.details.inspect(|details| details(world));
        self.event
    }
}
