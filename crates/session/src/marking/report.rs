//! A class's results as a table, a spreadsheet and a web page. What pupils wrote is only ever text.

use std::path::Path;

use html_escape::{encode_double_quoted_attribute, encode_text};
use messages::Catalogue;
use syntax::{Message, message};

use super::{Mark, MarkKind};

/// A pupil's name and mark.
pub type PupilMark = (String, Mark);

const FORMULA_STARTS: [char; 4] = ['=', '+', '-', '@'];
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

impl MarkKind {
    fn label(self) -> Message {
        match self {
            Self::Passed => message!("mark-passed"),
            Self::Failed => message!("mark-failed"),
            Self::Mistake => message!("mark-mistake"),
            Self::Crashed => message!("mark-crashed"),
            Self::TooSlow => message!("mark-too-slow"),
            Self::Unreadable => message!("mark-unreadable"),
        }
    }
}

fn printable(text: &str) -> String {
    text.replace(char::is_control, " ")
}

pub fn count_passed(rows: &[PupilMark]) -> usize {
    rows.iter().filter(|(_, mark)| mark.kind == MarkKind::Passed).count()
}

pub fn table(catalogue: &Catalogue, rows: &[PupilMark]) -> String {
    let width = rows.iter().map(|(pupil, _)| pupil.chars().count()).max().unwrap_or(0);
    let line = |(pupil, mark): &PupilMark| {
        format!("{:width$}  {:13}  {}", printable(pupil), catalogue.word(&mark.kind.label()), printable(&mark.summary))
    };
    rows.iter().map(|row| format!("{}\n", line(row).trim_end())).collect()
}

/// CSV, with the mark that tells a spreadsheet that it is UTF-8.
pub fn sheet(catalogue: &Catalogue, rows: &[PupilMark]) -> String {
    // A spreadsheet would run a cell that starts like a formula.
    let cell = |text: &str| {
        let guard = if text.starts_with(FORMULA_STARTS) { "'" } else { "" };
        // Where it splits rows at semicolons, the quotes do not hold a cell together.
        let mut text = printable(text);
        for (place, _) in text.clone().rmatch_indices(';') {
            if text[place + 1..].trim_start_matches([' ', '"']).starts_with(FORMULA_STARTS) {
                text.insert(place + 1, '\'');
            }
        }
        format!("\"{guard}{}\"", text.replace('"', "\"\""))
    };
    let line = |(pupil, mark): &PupilMark| {
        let result = catalogue.word(&mark.kind.label());
        let result = if result.contains([',', '"']) { cell(&result) } else { result };
        format!("{},{result},{}\r\n", cell(pupil), cell(&mark.summary))
    };
    format!("\u{feff}pupil,result,first failure\r\n{}", rows.iter().map(line).collect::<String>())
}

pub fn page(catalogue: &Catalogue, class: &str, script: &Path, rows: &[PupilMark]) -> String {
    let text = |message: Message| encode_text(&catalogue.word(&message)).into_owned();
    let (class, script) = (encode_text(class), Path::new(script.file_name().unwrap_or_default()));
    let language = text(message!("page-language"));
    let total = text(message!("page-total", passed = count_passed(rows), total = rows.len(), script));
    let headings =
        [message!("page-pupil"), message!("page-result"), message!("page-last-frame"), message!("page-first-failure")];
    let headings = headings.map(text).join("<th>");
    let rows: String = rows.iter().map(|row| page_row(catalogue, row)).collect();
    format!(
        "<!doctype html>\n<html lang=\"{language}\">\n<meta charset=\"utf-8\">\n\
         <meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; img-src data:; style-src 'unsafe-inline'\">\n\
         <title>{class}</title>\n<style>{STYLE}</style>\n<h1>{class}</h1>\n<p>{total}</p>\n\
         <table>\n<tr><th>{headings}\n{rows}</table>\n</html>\n"
    )
}

fn page_row(catalogue: &Catalogue, (pupil, mark): &PupilMark) -> String {
    let description = catalogue.word(&message!("page-frame-description"));
    let picture = mark.picture.as_ref().map(|png| {
        format!("<img alt=\"{}\" src=\"data:image/png;base64,{png}\">", encode_double_quoted_attribute(&description))
    });
    let output =
        (!mark.output.is_empty()).then(|| format!("<pre class=\"output\">{}</pre>", encode_text(&mark.output)));
    format!(
        "<tr><th>{}<td class=\"{}\">{}<td>{}{}<td><pre>{}</pre>\n",
        encode_text(pupil),
        if mark.kind == MarkKind::Passed { "passed" } else { "failed" },
        encode_text(&catalogue.word(&mark.kind.label())),
        picture.unwrap_or_default(),
        output.unwrap_or_default(),
        encode_text(&mark.details),
    )
}
