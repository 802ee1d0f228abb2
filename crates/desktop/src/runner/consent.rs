//! Asks the user whether a program may use the network, while its windows stay alive.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::task::Poll;
use std::time::Duration;

use messages::Catalogue;
use session::sandbox::Permission;
use syntax::{Message, message};
use unicode_normalization::UnicodeNormalization;

use super::Windows;
use crate::console_backend::ConsoleBackend;
use crate::interrupt;

/// How soon Ctrl-C is noticed.
const LOOK_INTERVAL: Duration = Duration::from_millis(50);

/// A question that has been put.
pub enum Consent {
    Dialog,
    /// The line that is typed.
    Terminal(Receiver<String>),
    Nobody,
}

impl Consent {
    pub fn ask(catalogue: &Catalogue, question: &Message, console: &ConsoleBackend) -> Self {
        match console {
            ConsoleBackend::Window => Self::Dialog,
            _ => Self::in_terminal(catalogue, question),
        }
    }

    /// It waits only if the TextWindow is in the terminal too, where it would take the answer's keys.
    pub fn answer(
        &mut self,
        catalogue: &Catalogue,
        question: &Message,
        console: &ConsoleBackend,
        windows: &mut Option<Box<dyn Windows>>,
    ) -> Poll<Permission> {
        let is_allowed = match self {
            Self::Nobody => return Poll::Ready(Permission::Absent),
            Self::Dialog => match windows.as_mut().and_then(|windows| windows.ask_about_network(question).ok()) {
                Some(answer) => std::task::ready!(answer),
                None => {
                    *self = Self::in_terminal(catalogue, question);
                    return Poll::Pending;
                }
            },
            Self::Terminal(typed) => loop {
                let shares_terminal = matches!(console, ConsoleBackend::Terminal(_)) && !interrupt::is_raised();
                match typed.recv_timeout(if shares_terminal { LOOK_INTERVAL } else { Duration::ZERO }) {
                    Ok(line) => break is_yes(catalogue, &line),
                    Err(RecvTimeoutError::Disconnected) => break false,
                    Err(RecvTimeoutError::Timeout) if shares_terminal => {}
                    Err(RecvTimeoutError::Timeout) => return Poll::Pending,
                }
            },
        };
        Poll::Ready(if is_allowed { Permission::Granted } else { Permission::Refused })
    }

    fn in_terminal(catalogue: &Catalogue, question: &Message) -> Self {
        if !io::stdin().is_terminal() || !io::stderr().is_terminal() {
            return Self::Nobody;
        }
        let how = message!("ask-network-in-terminal", yes = message!("reply-yes"));
        crate::stderr::eprint(&format!("\n{}\n{}", catalogue.word(question), catalogue.word(&how)));
        let (sender, receiver) = mpsc::channel();
        let read =
            move || io::stdin().lines().next().and_then(Result::ok).is_some_and(|line| sender.send(line).is_ok());
        std::thread::Builder::new().spawn(read).map_or(Self::Nobody, |_| Self::Terminal(receiver))
    }
}

fn is_yes(catalogue: &Catalogue, line: &str) -> bool {
    // With the accent apart from its letter, "si" is a start of "sí".
    let plain = |text: &str| text.trim().to_lowercase().nfd().collect::<String>();
    let starts_yes = |catalogue: &Catalogue| plain(&catalogue.word(&message!("reply-yes"))).starts_with(&plain(line));
    // A script that types "y" must work on every computer.
    !line.trim().is_empty() && [catalogue, Catalogue::english()].into_iter().any(starts_yes)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn yes_may_be_cut_short_lack_its_accent_or_be_english() {
        let spanish = Catalogue::built_in().find(|catalogue| catalogue.code() == "es").unwrap();
        assert!(["Sí", "si", " s\n", "y"].iter().all(|typed| is_yes(spanish, typed)));
        assert!(!["", " ", "no", "sin"].iter().any(|typed| is_yes(spanish, typed)));
    }
}
