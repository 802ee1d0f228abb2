//! The events that a program can give a sub to.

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
}

impl Event {
    pub const COUNT: usize = Self::Tick as usize + 1;

    /// Whether giving this event a sub is enough to open the graphics window.
    pub fn opens_window(self) -> bool {
        !matches!(self, Self::ButtonClicked | Self::TextTyped | Self::Tick)
    }
}
