//! The system's dialog for the question about the network. A key that was meant for a game must not say yes.
//!
//! `YesNoDialog::open` gives nothing where there is no such dialog, and neither does `answer` if it failed to open.

pub use system::YesNoDialog;

#[cfg(all(feature = "window", any(windows, target_os = "macos")))]
mod system {
    use std::pin::Pin;
    use std::task::{Context, Poll, Waker, ready};
    use std::time::{Duration, Instant};

    use messages::Catalogue;
    use rfd::{AsyncMessageDialog, MessageButtons, MessageDialogResult};
    use syntax::{Message, message};

    /// Yes has the keyboard here, so one that comes sooner than this is asked for again.
    const QUICKEST_READER: Duration = Duration::from_secs(1);

    pub struct YesNoDialog {
        title: String,
        text: String,
        answer: Pin<Box<dyn Future<Output = MessageDialogResult>>>,
        opened: Instant,
    }

    impl YesNoDialog {
        pub fn open(catalogue: &Catalogue, question: &Message) -> Option<Self> {
            Some(Self::show(catalogue.word(&message!("ask-network-title")), catalogue.word(question)))
        }

        pub fn answer(&mut self) -> Poll<Option<bool>> {
            let answer = ready!(self.answer.as_mut().poll(&mut Context::from_waker(Waker::noop())));
            let is_yes = answer == MessageDialogResult::Yes;
            if is_yes && self.opened.elapsed() < QUICKEST_READER {
                *self = Self::show(self.title.clone(), self.text.clone());
                return Poll::Pending;
            }
            Poll::Ready(Some(is_yes))
        }

        fn show(title: String, text: String) -> Self {
            let dialog = AsyncMessageDialog::new().set_title(&title).set_description(&text);
            let answer = Box::pin(dialog.set_buttons(MessageButtons::YesNo).show());
            Self { title, text, answer, opened: Instant::now() }
        }
    }
}

/// rfd would start the same program, but could neither give No the keyboard nor close it with us.
#[cfg(not(all(feature = "window", any(windows, target_os = "macos"))))]
mod system {
    use std::process::{Child, Command, Stdio};
    use std::task::Poll;
    use std::time::{Duration, Instant};

    use messages::Catalogue;
    use syntax::{Message, message};

    /// A dialog that is refused sooner than this was never seen.
    const QUICKEST_USER: Duration = Duration::from_millis(400);

    pub struct YesNoDialog {
        zenity: Child,
        opened: Instant,
    }

    impl YesNoDialog {
        pub fn open(catalogue: &Catalogue, question: &Message) -> Option<Self> {
            ["DISPLAY", "WAYLAND_DISPLAY"].into_iter().find_map(std::env::var_os)?;
            let words = [
                ("--title", &message!("ask-network-title")),
                ("--text", question),
                ("--ok-label", &message!("reply-network-allow")),
                ("--cancel-label", &message!("reply-network-refuse")),
            ];
            let mut zenity = Command::new("zenity");
            zenity.args(["--question", "--default-cancel", "--no-markup"]);
            zenity.args(words.map(|(option, words)| format!("{option}={}", catalogue.word(words))));
            let zenity = zenity.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null()).spawn().ok()?;
            Some(Self { zenity, opened: Instant::now() })
        }

        pub fn answer(&mut self) -> Poll<Option<bool>> {
            match self.zenity.try_wait().map(|ended| ended.map(|status| status.code())) {
                Ok(None) => Poll::Pending,
                Ok(Some(Some(0))) => Poll::Ready(Some(true)),
                Ok(Some(Some(1))) if self.opened.elapsed() > QUICKEST_USER => Poll::Ready(Some(false)),
                _ => Poll::Ready(None),
            }
        }
    }

    impl Drop for YesNoDialog {
        fn drop(&mut self) {
            // It has usually ended already.
            let _ = (self.zenity.kill(), self.zenity.wait());
        }
    }
}
