//! Shows a message box without waiting for it: the system's own if there is one, or else ours.

use std::pin::Pin;
use std::task::{Context, Poll, Waker};
use std::time::{Duration, Instant};

use engine::world::Input;
use engine::world::graphics::{Alert, Graphics};
use messages::Catalogue;
use rfd::{AsyncMessageDialog, MessageDialogResult};
use syntax::message;

use super::graphics_window::GraphicsWindow;
use super::native_window::NativeWindow;
use super::{NoDisplay, system};

/// A system's box that is cancelled sooner than this was never seen: it failed to open.
const QUICKEST_USER: Duration = Duration::from_millis(400);

pub(super) enum MessageBox {
    System(SystemBox),
    Own(Box<(GraphicsWindow, Graphics)>),
}

pub(super) struct SystemBox {
    answer: Pin<Box<dyn Future<Output = MessageDialogResult>>>,
    message: Alert,
    /// The caption of the button, should our own box be needed after all.
    button: String,
    opened: Instant,
}

impl MessageBox {
    pub fn open(catalogue: &Catalogue, message: &Alert) -> Self {
        let button = catalogue.word(&message!("alert-ok"));
        if !system::has_message_boxes() {
            return Self::own(message, &button);
        }
        let [title, text] = [&message.title, &message.text].map(|text| text.replace('\0', " "));
        let answer = Box::pin(AsyncMessageDialog::new().set_title(title).set_description(text).show());
        Self::System(SystemBox { answer, message: message.clone(), button, opened: Instant::now() })
    }

    pub fn native(&self) -> Option<&NativeWindow> {
        match self {
            Self::System(_) => None,
            Self::Own(own) => own.0.native(),
        }
    }

    pub fn show(&mut self) -> Result<(), NoDisplay> {
        if let Self::Own(own) = self {
            own.0.show(&own.1, Duration::ZERO)?;
        }
        Ok(())
    }

    pub fn is_dismissed(&mut self) -> bool {
        match self {
            Self::System(system) => match system.answer.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
                Poll::Ready(MessageDialogResult::Cancel) if system.opened.elapsed() < QUICKEST_USER => {
                    *self = Self::own(&system.message, &system.button);
                    false
                }
                answer => answer.is_ready(),
            },
            Self::Own(own) => own.0.collect_input().iter().any(|input| match input {
                Input::Graphics(input) => own.1.is_dismissed(input),
                _ => true,
            }),
        }
    }

    fn own(message: &Alert, button: &str) -> Self {
        let graphics = Graphics::message_box(message, button, &paint::Fonts::new(crate::fonts::FALLBACK));
        Self::Own(Box::new((GraphicsWindow::default(), graphics)))
    }
}

impl Drop for SystemBox {
    fn drop(&mut self) {
        system::close_message_boxes();
    }
}
