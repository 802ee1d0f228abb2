//! Diagnostics as JSON, for editors and marking scripts. `docs/mistakes.md` describes the format.

use serde::Serialize;
use syntax::source::{Diagnostic, Edit, Fix, Severity, Source, Span};

use crate::Catalogue;

/// Goes up when a field changes its meaning or goes away.
const FORMAT_VERSION: u32 = 1;

/// The diagnostics of any number of files. Displaying it gives the JSON.
#[derive(Debug, Serialize)]
pub struct JsonReport {
    version: u32,
    diagnostics: Vec<JsonDiagnostic>,
}

#[derive(Debug, Serialize)]
struct JsonDiagnostic {
    file: String,
    #[serde(flatten)]
    place: JsonRange,
    severity: &'static str,
    message: String,
    notes: Vec<String>,
    related: Vec<Related>,
    fix: Option<JsonFix>,
}

#[derive(Debug, Serialize)]
struct JsonRange {
    line: usize,
    column: usize,
    end_line: usize,
    end_column: usize,
}

#[derive(Debug, Serialize)]
struct Related {
    #[serde(flatten)]
    place: JsonRange,
    message: String,
}

#[derive(Debug, Serialize)]
struct JsonFix {
    title: String,
    edits: Vec<JsonEdit>,
}

#[derive(Debug, Serialize)]
struct JsonEdit {
    #[serde(flatten)]
    place: JsonRange,
    replacement: String,
}

impl JsonReport {
    pub fn add(&mut self, catalogue: &Catalogue, source: &Source, diagnostics: &[Diagnostic]) {
        self.diagnostics
            .extend(diagnostics.iter().map(|diagnostic| JsonDiagnostic::new(catalogue, source, diagnostic)));
    }
}

impl Default for JsonReport {
    fn default() -> Self {
        Self { version: FORMAT_VERSION, diagnostics: Vec::new() }
    }
}

impl std::fmt::Display for JsonReport {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str(&serde_json::to_string_pretty(self).map_err(|_| std::fmt::Error)?)
    }
}

impl JsonDiagnostic {
    fn new(catalogue: &Catalogue, source: &Source, diagnostic: &Diagnostic) -> Self {
        let place = |span: Span| {
            let (start, end) = (source.position(span.start), source.position(span.end));
            JsonRange { line: start.line, column: start.column, end_line: end.line, end_column: end.column }
        };
        let related = |(span, message): &(Span, _)| Related { place: place(*span), message: catalogue.word(message) };
        let edit = |edit: &Edit| JsonEdit { place: place(edit.span), replacement: edit.replacement.clone() };
        let fix =
            |fix: &Fix| JsonFix { title: catalogue.word(&fix.title), edits: fix.edits.iter().map(edit).collect() };
        Self {
            file: source.name().to_owned(),
            place: place(diagnostic.span),
            severity: match diagnostic.severity {
                Severity::Error => "error",
                Severity::Warning => "warning",
                Severity::Hint => "hint",
            },
            message: catalogue.word(&diagnostic.message),
            notes: diagnostic.notes.iter().map(|note| catalogue.word(note)).collect(),
            related: diagnostic.related.iter().map(related).collect(),
            fix: diagnostic.fix.as_ref().map(fix),
        }
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_report_gives_places_as_lines_and_columns() {
        let source = Source::new("a.sb", "é = 1\r\né == 2");
        let span = Span::new(11, 13);
        let mut report = JsonReport::default();
        report.add(
            Catalogue::english(),
            &source,
            &[Diagnostic::error(span, syntax::Message::verbatim("Too many.")).with_fix(Fix::replace(span, "="))],
        );
        let edit = json!({"line": 2, "column": 3, "end_line": 2, "end_column": 5, "replacement": "="});
        let entry = json!({
            "file": "a.sb", "line": 2, "column": 3, "end_line": 2, "end_column": 5,
            "severity": "error", "message": "Too many.", "notes": [], "related": [],
            "fix": {"title": "Change it to =", "edits": [edit]},
        });
        let printed: serde_json::Value = serde_json::from_str(&report.to_string()).unwrap();
        assert_eq!(printed, json!({"version": 1, "diagnostics": [entry]}));
    }
}
