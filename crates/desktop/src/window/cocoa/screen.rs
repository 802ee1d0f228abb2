//! A Mac's screen and pointer. AppKit counts upward from the bottom of the first screen, and we count downward.

use engine::world::graphics::{GraphicsInput, MouseButton};
use objc2::MainThreadMarker;
use objc2_app_kit::{NSEvent, NSScreen};
use objc2_core_graphics::CGWarpMouseCursorPosition;
use objc2_foundation::{NSPoint, NSSize};

pub struct NativeScreen {
    size: NSSize,
}

impl NativeScreen {
    pub fn connect() -> Option<Self> {
        Some(Self { size: NSScreen::screens(MainThreadMarker::new()?).firstObject()?.frame().size })
    }

    pub fn size(&self) -> (u32, u32) {
        (self.size.width as u32, self.size.height as u32)
    }

    pub fn pointer(&mut self) -> Option<GraphicsInput> {
        let (x, y) = self.pixel_at(NSEvent::mouseLocation());
        Some(GraphicsInput::Pointer { x, y, left: is_held(MouseButton::Left), right: is_held(MouseButton::Right) })
    }

    pub fn move_pointer(&mut self, x: i32, y: i32) {
        CGWarpMouseCursorPosition(NSPoint::new(x.into(), y.into()));
    }

    pub fn pixel_at(&self, point: NSPoint) -> (i32, i32) {
        (point.x.floor() as i32, (self.size.height - point.y).floor() as i32)
    }
}

/// In the order of AppKit's numbers for them.
pub const BUTTONS: [MouseButton; 3] = [MouseButton::Left, MouseButton::Right, MouseButton::Middle];

pub fn is_held(button: MouseButton) -> bool {
    let number = BUTTONS.iter().position(|&known| known == button);
    number.is_some_and(|number| NSEvent::pressedMouseButtons() & (1 << number) != 0)
}
