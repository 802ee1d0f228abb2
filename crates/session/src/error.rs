//! Why a program could not be run or did not pass, and the forms in which that is shown.

use messages::Catalogue;
use syntax::source::{Diagnostic, Position, Source, excerpt, safe};
use syntax::{Message, message};

#[derive(Debug)]
pub enum RunError {
    /// A file, a script or an option can't be used.
    Unusable(Message),
    /// The program can't start. Its warnings are here too.
    Mistakes(Source, Vec<Diagnostic>),
    /// The program failed while running.
    Failed(Source, Box<Diagnostic>),
    /// A script's `expect` did not hold. The explanation is the script's own.
    Unmet { problem: Message, explanation: Option<String> },
}

impl From<Message> for RunError {
    fn from(problem: Message) -> Self {
        Self::Unusable(problem)
    }
}

impl RunError {
    /// All of it, as a terminal shows it.
    pub fn render(&self, catalogue: &Catalogue, color: bool) -> String {
        match self {
            Self::Unusable(problem) => safe(&catalogue.word(&message!("problem-as-error", problem = problem.clone()))),
            Self::Mistakes(source, diagnostics) => catalogue.render_all(diagnostics, source, color),
            Self::Failed(source, diagnostic) => catalogue.render(diagnostic, source, color),
            Self::Unmet { problem, explanation: None } => safe(&catalogue.word(problem)),
            Self::Unmet { problem, explanation: Some(explanation) } => {
                safe(&format!("{}\n{explanation}", catalogue.word(problem)))
            }
        }
    }

    /// The first problem, after its place.
    pub fn summary(&self) -> Message {
        let located = |source: &Source, diagnostic: &Diagnostic| {
            let Position { line, column } = source.position(diagnostic.span.start);
            message!("problem-at-column", path = source.name(), line, column, problem = diagnostic.message.clone())
        };
        match self {
            Self::Unusable(problem) | Self::Unmet { problem, .. } => problem.clone(),
            Self::Failed(source, diagnostic) => located(source, diagnostic),
            Self::Mistakes(source, diagnostics) => match diagnostics.iter().find(|diagnostic| diagnostic.is_error()) {
                Some(first) => located(source, first),
                None => Message::verbatim(source.name()),
            },
        }
    }

    /// Lines for a message box, without the margins and arrows that need a fixed-width font.
    pub fn plain_lines(&self) -> Vec<Message> {
        match self {
            Self::Unusable(_) | Self::Unmet { .. } => vec![self.summary()],
            Self::Failed(source, diagnostic) => plain_lines(source, diagnostic),
            Self::Mistakes(source, diagnostics) => {
                let errors = diagnostics.iter().filter(|diagnostic| diagnostic.is_error());
                errors.map(|error| plain_lines(source, error)).collect::<Vec<_>>().join(&Message::verbatim(""))
            }
        }
    }
}

fn plain_lines(source: &Source, diagnostic: &Diagnostic) -> Vec<Message> {
    let Position { line, column } = source.position(diagnostic.span.start);
    let mut lines = vec![
        diagnostic.message.clone(),
        message!("problem-place", path = source.name(), line, column),
        Message::verbatim(format!("{line} | {}", excerpt(source.line_span(line).of(source.text()).trim()))),
    ];
    lines.extend(diagnostic.notes.iter().map(|note| message!("problem-note", note = note.clone())));
    lines.extend(diagnostic.fix.iter().map(|fix| message!("problem-fix", fix = fix.title.clone())));
    lines
}
