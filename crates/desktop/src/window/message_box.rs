//! Shows a message box without waiting for it: the system's own if there is one, or else ours.

use std::pin::Pin;
use std::task::{Context, Poll, Waker};
use std::time::{Duration, Instant};

use engine::world::Input;
use engine::world::graphics::{Alert, Graphics};
use rfd::{AsyncMessageDialog, MessageDialogResult};

use super::graphics_window::GraphicsWindow;
use super::pane::NativeWindow;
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
    opened: Instant,
}

impl MessageBox {
    pub fn open(message: &Alert) -> Self {
        if !system::has_message_boxes() {
            return Self::own(message);
        }
        let [title, text] = [&message.title, &message.text].map(|text| text.replace('\0', " "));
        let answer = Box::pin(AsyncMessageDialog::new().set_title(title).set_description(text).show());
        Self::System(SystemBox { answer, message: message.clone(), opened: Instant::now() })
    }

    pub fn pane(&self) -> Option<&NativeWindow> {
        match self {
            Self::System(_) => None,
            Self::Own(own) => own.0.pane(),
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
                    *self = Self::own(&system.message);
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

    fn own(message: &Alert) -> Self {
        Self::Own(Box::new((
            GraphicsWindow::default(),
            Graphics::message_box(
                message,
                &messages::Catalogue::english().word(&syntax::message!("alert-ok")),
                &paint::Fonts::new(crate::fonts::FALLBACK),
            ),
        )))
    }
}

impl Drop for SystemBox {
    fn drop(&mut self) {
        system::close_message_boxes();
    }
}
