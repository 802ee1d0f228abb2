//! A class's results as a table, a spreadsheet and a web page. What pupils wrote is only ever text.

use std::path::Path;

use html_escape::encode_text;

use super::pupil::{Row, Verdict};

const STYLE: &str = "
body { font: 16px system-ui, sans-serif; margin: 2em; color: #222 }
table { border-collapse: collapse }
th, td { padding: .6em 1em; border-bottom: 1px solid #ddd; text-align: left; vertical-align: top }
img { max-width: 260px; max-height: 260px; border: 1px solid #ccc }
pre { margin: 0; max-width: 60ch; max-height: 16em; overflow: auto; white-space: pre-wrap; font-size: 14px }
pre.output { background: #111; color: #ccc; padding: .5em }
.passed { color: #17692c; font-weight: bold }
.failed { color: #b3261e; font-weight: bold }
";

impl Row {
    fn result(&self) -> &'static str {
        match self.verdict {
            Verdict::Passed => "passed",
            Verdict::Failed => "failed",
            Verdict::Mistake => "has a mistake",
            Verdict::Crashed => "crashed",
            Verdict::TooSlow => "too slow",
            Verdict::Unreadable => "unreadable",
        }
    }

    /// The failure and its place, on one line.
    fn summary(&self) -> String {
        let mut lines = self.message.lines();
        let (first, place) =
            (lines.next().unwrap_or_default(), lines.next().and_then(|line| line.trim().strip_prefix("--> ")));
        let first = first.strip_prefix("error: ").unwrap_or(first);
        printable(&place.map_or_else(|| first.to_owned(), |place| format!("{place}: {first}")))
    }
}

fn printable(text: &str) -> String {
    text.replace(char::is_control, " ")
}

pub fn table(rows: &[Row]) -> String {
    let width = rows.iter().map(|row| row.pupil.chars().count()).max().unwrap_or(0);
    let line = |row: &Row| format!("{:width$}  {:13}  {}", printable(&row.pupil), row.result(), row.summary());
    rows.iter().map(|row| format!("{}\n", line(row).trim_end())).collect()
}

/// CSV, with the mark that tells a spreadsheet that it is UTF-8.
pub fn sheet(rows: &[Row]) -> Vec<u8> {
    // A spreadsheet would run a cell that starts like a formula.
    let cell = |text: &str| {
        format!("\"{}{}\"", if text.starts_with(['=', '+', '-', '@']) { "'" } else { "" }, text.replace('"', "\"\""))
    };
    let lines = rows
        .iter()
        .map(|row| format!("{},{},{}\r\n", cell(&printable(&row.pupil)), row.result(), cell(&row.summary())));
    format!("\u{feff}pupil,result,first failure\r\n{}", lines.collect::<String>()).into_bytes()
}

pub fn page(class: &str, script: &Path, rows: &[Row]) -> String {
    let (class, script) = (encode_text(class), script.file_name().unwrap_or_default().to_string_lossy());
    let passed = rows.iter().filter(|row| row.verdict == Verdict::Passed).count();
    format!(
        "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n\
         <meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; img-src data:; style-src 'unsafe-inline'\">\n\
         <title>{class}</title>\n<style>{STYLE}</style>\n<h1>{class}</h1>\n<p>{passed} of {} passed {}.</p>\n\
         <table>\n<tr><th>Pupil<th>Result<th>Last frame<th>First failure\n{}</table>\n</html>\n",
        rows.len(),
        encode_text(&script),
        rows.iter().map(page_row).collect::<String>(),
    )
}

fn page_row(row: &Row) -> String {
    let picture =
        row.picture.as_ref().map(|png| format!("<img alt=\"The last frame\" src=\"data:image/png;base64,{png}\">"));
    let output = (!row.output.is_empty()).then(|| format!("<pre class=\"output\">{}</pre>", encode_text(&row.output)));
    format!(
        "<tr><th>{}<td class=\"{}\">{}<td>{}{}<td><pre>{}</pre>\n",
        encode_text(&row.pupil),
        if row.verdict == Verdict::Passed { "passed" } else { "failed" },
        row.result(),
        picture.unwrap_or_default(),
        output.unwrap_or_default(),
        encode_text(&row.message),
    )
}
