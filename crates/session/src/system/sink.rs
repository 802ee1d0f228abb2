//! Where messages about a program go: to standard error, or into a list.

use std::io::{self, IsTerminal, Write};

use syntax::source::{Diagnostic, Position, Severity, Source, Span};

/// After this many, more hints would only bury the first ones.
const MOST_HINTS: usize = 20;

pub struct DiagnosticSink {
    source: Source,
    hints_left: usize,
    /// What warnings have pointed at. A hint there would only say the same again.
    warned: Vec<Span>,
    /// The code that a notice would be about.
    place: Span,
    /// Holds the messages instead of printing them, if there is a list.
    kept: Option<Vec<String>>,
}

/// Writes to standard error, where a closed pipe is no reason to stop.
pub fn tell(message: &str) {
    let _ = writeln!(anstream::stderr(), "{}", message.trim_end());
}

pub fn uses_color() -> bool {
    io::stderr().is_terminal() && std::env::var_os("NO_COLOR").is_none()
}

impl DiagnosticSink {
    pub fn printing(source: &Source, with_hints: bool) -> Self {
        Self {
            source: source.clone(),
            hints_left: if with_hints { MOST_HINTS } else { 0 },
            warned: Vec::new(),
            place: Span::default(),
            kept: None,
        }
    }

    pub fn keeping(source: &Source) -> Self {
        Self { kept: Some(Vec::new()), ..Self::printing(source, true) }
    }

    pub fn kept(&self) -> &[String] {
        self.kept.as_deref().unwrap_or_default()
    }

    pub fn hint(&mut self, place: Span, message: &str) {
        let is_warned = self.warned.iter().any(|warned| place.start <= warned.start && warned.end <= place.end);
        if let Some(left) = self.hints_left.checked_sub(1).filter(|_| !is_warned) {
            self.hints_left = left;
            self.report(&[Diagnostic::hint(place, message)]);
        }
    }

    pub fn locate(&mut self, place: Span) {
        self.place = place;
    }

    pub fn notices(&mut self, notices: Vec<String>) {
        for notice in notices {
            let Position { line, column } = self.source.position(self.place.start);
            self.send(format!("notice: {notice} ({}:{line}:{column})", self.source.name()));
        }
    }

    pub fn report(&mut self, diagnostics: &[Diagnostic]) {
        let warnings = diagnostics.iter().filter(|diagnostic| diagnostic.severity == Severity::Warning);
        self.warned.extend(warnings.map(|warning| warning.span));
        if !diagnostics.is_empty() {
            self.send(messages::Catalogue::english().render_all(
                diagnostics,
                &self.source,
                self.kept.is_none() && uses_color(),
            ));
        }
    }

    fn send(&mut self, message: String) {
        match &mut self.kept {
            Some(kept) => kept.push(message),
            None => tell(&message),
        }
    }
}
