//! Caps and merges what a run has to say, so that every front end says the same.

use messages::Catalogue;
use syntax::source::{Diagnostic, Position, Severity, Source, Span, safe};
use syntax::{Message, message};

use crate::share::without_options;

/// After this many, more would only bury the first ones.
const MOST_HINTS: usize = 20;
const MOST_NOTICES: usize = 20;
/// The notices that no line is to blame for.
const ABOUT_WHOLE_RUN: [&str; 4] =
    ["notice-history-shortened", "notice-recording-full", "notice-no-speaker", "notice-built-without-sound"];

/// Something to tell the user while a program goes on.
#[derive(Debug, Clone, PartialEq)]
pub enum Report {
    Hint(Diagnostic),
    /// Something outside the program is missing or not allowed.
    Notice {
        place: Span,
        message: Message,
    },
}

pub struct DiagnosticSink {
    hints_left: usize,
    /// What warnings have pointed at. A hint there would only say the same again.
    warned: Vec<Span>,
    notices_given: Vec<Message>,
    /// The code that a notice would be about.
    place: Span,
    reports: Vec<Report>,
    is_for_editor: bool,
}

impl DiagnosticSink {
    /// For a program of which the user has been told `warnings`.
    pub fn new(warnings: &[Diagnostic]) -> Self {
        let warnings = warnings.iter().filter(|diagnostic| diagnostic.severity == Severity::Warning);
        Self {
            hints_left: MOST_HINTS,
            warned: warnings.map(|warning| warning.span).filter(|span| span.start < span.end).collect(),
            notices_given: Vec::new(),
            place: Span::default(),
            reports: Vec::new(),
            is_for_editor: false,
        }
    }

    /// A notice about a line becomes a hint, to stand there, and nothing speaks of the command line.
    ///
    /// It goes with [`crate::sandbox::SandboxedIo::for_editor`].
    pub fn for_editor(warnings: &[Diagnostic]) -> Self {
        Self { is_for_editor: true, ..Self::new(warnings) }
    }

    pub fn without_hints() -> Self {
        Self { hints_left: 0, ..Self::new(&[]) }
    }

    /// What has not been taken yet, in order.
    pub fn reports(&self) -> &[Report] {
        &self.reports
    }

    pub fn take_reports(&mut self) -> Vec<Report> {
        std::mem::take(&mut self.reports)
    }

    pub(super) fn locate(&mut self, place: Span) {
        self.place = place;
    }

    pub(super) fn hint(&mut self, place: Span, message: Message) {
        let message = match message.id {
            // The sandbox has given a notice, with the file's whole name.
            "hint-no-picture" if self.is_for_editor => return,
            _ if self.is_for_editor => without_options(message),
            _ => message,
        };
        let is_warned = self.warned.iter().any(|warned| place.start <= warned.start && warned.end <= place.end);
        if self.hints_left > 0 && !is_warned {
            self.hints_left -= 1;
            self.reports.push(Report::Hint(Diagnostic::hint(place, message)));
        }
    }

    pub(super) fn notice(&mut self, message: Message) {
        if self.notices_given.len() >= MOST_NOTICES || self.notices_given.contains(&message) {
            return;
        }
        let (place, is_at_line) = (self.place, self.is_for_editor && !ABOUT_WHOLE_RUN.contains(&message.id));
        self.notices_given.push(message.clone());
        self.reports.push(match is_at_line {
            true => Report::Hint(Diagnostic::hint(place, without_options(message))),
            false => Report::Notice { place, message },
        });
    }
}

impl Report {
    /// The report as a terminal shows it.
    pub fn render(&self, catalogue: &Catalogue, source: &Source, color: bool) -> String {
        match self {
            Self::Hint(hint) => catalogue.render(hint, source, color),
            Self::Notice { place, message } => {
                let Position { line, column } = source.position(place.start);
                let (notice, file) = (message.clone(), source.name());
                safe(&catalogue.word(&message!("notice-line", notice, file, line, column)))
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::testing::play;

    #[test]
    fn notices_are_given_once_and_capped() {
        let program = "For i = 1 To 100\nSound.Play(Math.Floor(i / 2) + \".wav\")\nSound.Play(\"x/0.wav\")\nEndFor";
        let messages = play(program, "wait idle").messages();
        assert_eq!((messages.lines().count(), messages.matches("sound 0.wav").count()), (20, 1));
    }
}
