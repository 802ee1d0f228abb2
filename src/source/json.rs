//! Diagnostics as JSON, for editors and marking scripts. `docs/mistakes.md` describes the format.

use serde::Serialize;

use super::{Diagnostic, Severity, Source, Span};

/// Goes up when a field changes its meaning or goes away.
const FORMAT_VERSION: u32 = 1;

/// The diagnostics of any number of files. Displaying it gives the JSON.
#[derive(Debug, Serialize)]
pub struct JsonReport {
    version: u32,
    diagnostics: Vec<Entry>,
}

#[derive(Debug, Serialize)]
struct Entry {
    file: String,
    #[serde(flatten)]
    place: Place,
    severity: Severity,
    message: String,
    notes: Vec<String>,
    related: Vec<Related>,
    fix: Option<Fix>,
}

#[derive(Debug, Serialize)]
struct Place {
    line: usize,
    column: usize,
    end_line: usize,
    end_column: usize,
}

#[derive(Debug, Serialize)]
struct Related {
    #[serde(flatten)]
    place: Place,
    message: String,
}

#[derive(Debug, Serialize)]
struct Fix {
    title: String,
    edits: Vec<Edit>,
}

#[derive(Debug, Serialize)]
struct Edit {
    #[serde(flatten)]
    place: Place,
    replacement: String,
}

impl JsonReport {
    pub fn add(&mut self, source: &Source, diagnostics: &[Diagnostic]) {
        self.diagnostics.extend(diagnostics.iter().map(|diagnostic| Entry::new(source, diagnostic)));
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

impl Entry {
    fn new(source: &Source, diagnostic: &Diagnostic) -> Self {
        let place = |span: Span| {
            let (start, end) = (source.position(span.start), source.position(span.end));
            Place { line: start.line, column: start.column, end_line: end.line, end_column: end.column }
        };
        let related = |(span, message): &(Span, String)| Related { place: place(*span), message: message.clone() };
        let edit = |edit: &super::Edit| Edit { place: place(edit.span), replacement: edit.replacement.clone() };
        let fix = |fix: &super::Fix| Fix { title: fix.title.clone(), edits: fix.edits.iter().map(edit).collect() };
        Self {
            file: source.name().to_owned(),
            place: place(diagnostic.span),
            severity: diagnostic.severity,
            message: diagnostic.message.clone(),
            notes: diagnostic.notes.clone(),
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
        report.add(&source, &[Diagnostic::error(span, "Too many.").with_fix(crate::source::Fix::replace(span, "="))]);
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
