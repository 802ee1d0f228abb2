//! Hears a window's events before minifb does.

use std::cell::RefCell;
use std::ptr::NonNull;
use std::rc::Rc;

use block2::RcBlock;
use objc2::MainThreadOnly;
use objc2::rc::Retained;
use objc2::runtime::AnyObject;
use objc2_app_kit::{NSEvent, NSEventMask, NSEventModifierFlags, NSEventType, NSWindow, NSWindowStyleMask};
use objc2_foundation::{NSPoint, NSRect, NSSize, NSString};

use super::screen::BUTTONS;
use crate::window::cocoa_keys::Keys;
use crate::window::keyboard::KeyEvent;
use crate::window::mouse::Mouse;
use crate::window::native_window::Signal;

pub struct Listener {
    monitor: Retained<AnyObject>,
    pub heard: Rc<RefCell<Heard>>,
}

#[derive(Default)]
pub struct Heard {
    pub signals: Vec<Signal>,
    pub keys: Keys,
    pub mouse: Mouse,
}

impl Listener {
    pub fn attach(window: Retained<NSWindow>) -> Option<Self> {
        let heard = Rc::<RefCell<Heard>>::default();
        let shared = heard.clone();
        let handler = RcBlock::new(move |pointer: NonNull<NSEvent>| {
            // SAFETY: AppKit keeps the event alive during this call.
            let event = unsafe { pointer.as_ref() };
            if event.windowNumber() == window.windowNumber() {
                shared.borrow_mut().hear(event, &window);
            }
            pointer.as_ptr()
        });
        // SAFETY: the handler gives back the event that it got, and is called only on this, the main thread.
        let monitor = unsafe { NSEvent::addLocalMonitorForEventsMatchingMask_handler(NSEventMask::Any, &handler) }?;
        Some(Self { monitor, heard })
    }
}

impl Drop for Listener {
    fn drop(&mut self) {
        // SAFETY: this is the monitor that AppKit gave, and it is removed once.
        unsafe { NSEvent::removeMonitor(&self.monitor) };
    }
}

impl Heard {
    /// An event throws if it is asked for what only another kind has.
    fn hear(&mut self, event: &NSEvent, window: &NSWindow) {
        let text = |text: Option<Retained<NSString>>| text.map(|text| text.to_string()).unwrap_or_default();
        let keys = |events: Vec<KeyEvent>| events.into_iter().map(Signal::Key).collect();
        let signals = match event.r#type() {
            NSEventType::KeyDown => {
                let unmodified = text(event.charactersByApplyingModifiers(NSEventModifierFlags::empty()));
                let flags = event.modifierFlags().bits();
                keys(self.keys.key_down(event.keyCode(), flags, &unmodified, &text(event.characters())))
            }
            NSEventType::KeyUp => keys(vec![KeyEvent::Release(event.keyCode().into())]),
            NSEventType::FlagsChanged => keys(self.keys.flags_changed(event.keyCode(), event.modifierFlags().bits())),
            NSEventType::LeftMouseDown | NSEventType::RightMouseDown | NSEventType::OtherMouseDown => {
                self.click(event, window, true)
            }
            NSEventType::LeftMouseUp | NSEventType::RightMouseUp | NSEventType::OtherMouseUp => {
                self.click(event, window, false)
            }
            NSEventType::ScrollWheel => Vec::from_iter(self.mouse.turn_wheel(event.deltaY())),
            _ => return,
        };
        self.signals.extend(signals);
    }

    fn click(&mut self, event: &NSEvent, window: &NSWindow, is_down: bool) -> Vec<Signal> {
        let (place, is_inside) = locate(event.locationInWindow(), client_area(window).size);
        match BUTTONS.get(event.buttonNumber() as usize) {
            // A press on the title bar is not the program's.
            Some(&button) if is_inside || !is_down => self.mouse.click(button, is_down, place),
            _ => Vec::new(),
        }
    }
}

/// On the screen. minifb's window answers this wrongly itself, so its class is asked.
pub fn client_area(window: &NSWindow) -> NSRect {
    NSWindow::contentRectForFrameRect_styleMask(window.frame(), NSWindowStyleMask::Titled, window.mtm())
}

/// The pixel at a point that counts from a window's bottom left corner, and whether the client area has it.
pub fn locate(point: NSPoint, client: NSSize) -> ((i32, i32), bool) {
    let (x, y) = (point.x, client.height - point.y);
    ((x.floor() as i32, y.floor() as i32), (0.0..client.width).contains(&x) && (0.0..client.height).contains(&y))
}
