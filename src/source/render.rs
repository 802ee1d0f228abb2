//! Shows a diagnostic beside the line it is about.

use super::{Diagnostic, Position, Source};

impl Diagnostic {
    /// The message as a terminal shows it. It holds `FILE:LINE:COLUMN` and has no closing line end.
    pub fn render(&self, source: &Source, _color: bool) -> String {
        let Position { line, column } = source.position(self.span.start);
        format!("{}:{line}:{column}: {}", source.name(), self.message)
    }
}
