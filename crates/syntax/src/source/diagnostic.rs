//! A message about one place in a text, with the edits that would put it right.

use super::Span;
use crate::{Message, message};

/// Facts about a mistake that know which message tells of them.
pub trait Explain {
    /// The message for this mistake, which was found in `text`.
    fn explain(&self, text: &str) -> Diagnostic;
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Diagnostic {
    pub severity: Severity,
    pub span: Span,
    /// One short sentence or two.
    pub message: Message,
    /// Advice and examples, shown under the line.
    pub notes: Vec<Message>,
    /// Other places that matter, each with a few words.
    pub related: Vec<(Span, Message)>,
    /// Only given when it is certain, because a child will trust it.
    pub fix: Option<Fix>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Severity {
    /// The program cannot start, or cannot go on.
    Error,
    /// Found before running; the program still runs.
    Warning,
    /// Found while running; the program goes on.
    Hint,
}

/// Edits that an editor can apply in one click.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Fix {
    /// What the edits do, short enough for a button: "Add Then".
    pub title: Message,
    /// In source order, and not overlapping.
    pub edits: Vec<Edit>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Edit {
    pub span: Span,
    pub replacement: String,
}

impl Diagnostic {
    pub fn error(span: Span, message: impl Into<Message>) -> Self {
        Self::new(Severity::Error, span, message.into())
    }

    pub fn warning(span: Span, message: impl Into<Message>) -> Self {
        Self::new(Severity::Warning, span, message.into())
    }

    pub fn hint(span: Span, message: impl Into<Message>) -> Self {
        Self::new(Severity::Hint, span, message.into())
    }

    pub fn with_note(mut self, note: impl Into<Message>) -> Self {
        self.notes.push(note.into());
        self
    }

    pub fn with_related(mut self, span: Span, label: impl Into<Message>) -> Self {
        self.related.push((span, label.into()));
        self
    }

    pub fn with_fix(mut self, fix: impl Into<Option<Fix>>) -> Self {
        self.fix = fix.into();
        self
    }

    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }

    fn new(severity: Severity, span: Span, message: Message) -> Self {
        Self { severity, span, message, notes: Vec::new(), related: Vec::new(), fix: None }
    }
}

impl Fix {
    /// One edit. An empty `span` inserts, and an empty `replacement` removes.
    pub fn new(title: impl Into<Message>, span: Span, replacement: impl Into<String>) -> Self {
        Self::each(title.into(), &[span], &replacement.into())
    }

    /// The same edit in each of several places.
    pub fn each(title: Message, spans: &[Span], replacement: &str) -> Self {
        Self { title, edits: spans.iter().map(|&span| Edit { span, replacement: replacement.to_owned() }).collect() }
    }

    /// Puts another word or sign in place of `span`.
    pub fn replace(span: Span, replacement: &str) -> Self {
        Self::new(message!("fix-replace", replacement), span, replacement)
    }

    /// Adds an edit further on in the text.
    pub fn and(mut self, span: Span, replacement: impl Into<String>) -> Self {
        let replacement = replacement.into();
        self.edits.push(Edit { span, replacement });
        self
    }

    /// `text` with the edits made.
    pub fn apply(&self, text: &str) -> String {
        let mut fixed = String::with_capacity(text.len());
        let mut copied = 0;
        for edit in &self.edits {
            fixed.push_str(Span::new(copied, edit.span.start).of(text));
            fixed.push_str(&edit.replacement);
            copied = edit.span.end;
        }
        fixed + text.get(copied as usize..).unwrap_or_default()
    }
}
