//! A class's results as a table, a spreadsheet and a web page. What pupils wrote is only ever text.

use std::path::Path;

use html_escape::{encode_double_quoted_attribute, encode_text};
use messages::Catalogue;
use syntax::{Message, message};
use unicode_width::UnicodeWidthStr;

use super::{Mark, MarkKind};
use crate::hand_in::CoverSheet;

/// A class's results.
pub struct Report<'a> {
    pub catalogue: &'a Catalogue,
    pub class: &'a str,
    pub script: &'a Path,
    /// Empty for a script with no cases.
    pub out_of: Option<u32>,
    /// Each pupil's name and mark.
    pub rows: Vec<(&'a str, &'a Mark)>,
}

const NARROWEST_RESULT: usize = 13;
const FORMULA_STARTS: [char; 4] = ['=', '+', '-', '@'];
const STYLE: &str = "
body { font: 16px system-ui, sans-serif; margin: 2em; color: #222 }
table { border-collapse: collapse }
th, td { padding: .6em 1em; border-bottom: 1px solid #ddd; text-align: left; vertical-align: top }
img { max-width: 260px; max-height: 260px; border: 1px solid #ccc }
pre, samp { margin: 0; max-width: 60ch; max-height: 16em; overflow: auto; white-space: pre-wrap; font-size: 14px }
samp { display: block; background: #111; color: #ccc; padding: .5em }
small { display: block; color: #555; font-weight: normal }
details pre { max-height: 30em; white-space: pre }
td > * + * { margin-top: .5em }
.passed { color: #17692c; font-weight: bold }
.failed { color: #b3261e; font-weight: bold }
";

impl MarkKind {
    pub fn label(self) -> Message {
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

impl Mark {
    /// The first failure, and which program ran if there was a choice.
    pub fn comment(&self) -> String {
        [&self.summary, &self.remark].map(String::as_str).join(" ").trim().to_owned()
    }
}

impl CoverSheet {
    pub fn progress(&self) -> Option<Message> {
        let passed = self.lessons.iter().filter(|lesson| lesson.passed).count();
        (!self.lessons.is_empty()).then(|| message!("cover-progress", passed, begun = self.lessons.len()))
    }

    /// A line for each lesson.
    pub fn lessons(&self) -> impl Iterator<Item = Message> {
        self.lessons.iter().map(|lesson| {
            let state = if lesson.passed { "passed" } else { "begun" };
            message!("cover-lesson", title = &lesson.title, state, hints = lesson.hints_shown)
        })
    }
}

impl Report<'_> {
    pub fn count_passed(&self) -> usize {
        self.rows.iter().filter(|(_, mark)| mark.kind == MarkKind::Passed).count()
    }

    pub fn table(&self) -> String {
        let widest = |width: &dyn Fn(&(&str, &Mark)) -> usize| self.rows.iter().map(width).max().unwrap_or(0);
        let result = |mark: &Mark| self.catalogue.word(&mark.kind.label());
        let (names, files) = (widest(&|(pupil, _)| pupil.width()), widest(&|(_, mark)| mark.file.width()));
        let results = widest(&|(_, mark)| result(mark).width()).max(NARROWEST_RESULT);
        let line = |(pupil, mark): &(&str, &Mark)| {
            let marks =
                self.out_of.map(|out_of| format!("{:>7}  ", format!("{}/{out_of}", mark.marks))).unwrap_or_default();
            let (pupil, result, file) =
                (padded(pupil, names), padded(&result(mark), results), padded(&mark.file, files));
            printable(&format!("{pupil}  {result}  {marks}{file}  {}", mark.comment()))
        };
        self.rows.iter().map(|row| format!("{}\n", line(row).trim_end())).collect()
    }

    /// CSV, with the mark that tells a spreadsheet that it is UTF-8. Scripts read its head and its results, so those are
    /// English in every language.
    pub fn sheet(&self) -> String {
        let line = |(pupil, mark): &(&str, &Mark)| {
            let result = Catalogue::english().word(&mark.kind.label());
            let marks = self.out_of.map(|out_of| format!(",{},{out_of},{}", mark.marks, cell(&mark.file)));
            format!("{},{result},{}{}\r\n", cell(pupil), cell(&mark.comment()), marks.unwrap_or_default())
        };
        let more = if self.out_of.is_some() { ",marks,out of,file" } else { "" };
        format!("\u{feff}pupil,result,first failure{more}\r\n{}", self.rows.iter().map(line).collect::<String>())
    }

    pub fn page(&self) -> String {
        let (class, script) = (encode_text(self.class), Path::new(self.script.file_name().unwrap_or_default()));
        let language = self.catalogue.code();
        let total = self.html(message!("page-total", passed = self.count_passed(), total = self.rows.len(), script));
        let headings =
            [message!("page-pupil"), message!("page-result"), message!("page-last-frame"), message!("page-failures")];
        let headings = headings.map(|heading| self.html(heading)).join("<th>");
        let rows: String = self.rows.iter().map(|(pupil, mark)| self.page_row(pupil, mark)).collect();
        format!(
            "<!doctype html>\n<html lang=\"{language}\">\n<meta charset=\"utf-8\">\n\
             <meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; img-src data:; style-src 'unsafe-inline'\">\n\
             <title>{class}</title>\n<style>{STYLE}</style>\n<h1>{class}</h1>\n<p>{total}</p>\n\
             <table>\n<tr><th>{headings}\n{rows}</table>\n</html>\n"
        )
    }

    fn html(&self, message: Message) -> String {
        encode_text(&self.catalogue.word(&message)).into_owned()
    }

    fn page_row(&self, pupil: &str, mark: &Mark) -> String {
        let word = |message: Message| self.catalogue.word(&message);
        let cover = mark.cover.clone().unwrap_or_default();
        let lessons = Vec::from_iter(cover.lessons().map(word)).join("\n");
        let marks = self.out_of.map(|out_of| word(message!("marks-out-of", marks = mark.marks, out_of)));
        let picture = mark.picture.as_ref().map(|png| {
            let description = word(message!("page-frame-description"));
            format!(
                "<img alt=\"{}\" src=\"data:image/png;base64,{png}\">",
                encode_double_quoted_attribute(&description)
            )
        });
        let typed = (!mark.typed.is_empty()).then(|| word(message!("what-was-typed", typed = mark.typed.clone())));
        [
            format!("<tr><th>{}", encode_text(pupil)),
            element("small", &cover.name),
            folded(&cover.progress().map(word).unwrap_or_default(), &lessons),
            format!("<td class=\"{}\">", if mark.kind == MarkKind::Passed { "passed" } else { "failed" }),
            self.html(mark.kind.label()),
            element("div", &marks.unwrap_or_default()),
            format!("<td>{}", picture.unwrap_or_default()),
            element("samp", &mark.output),
            element("small", &typed.unwrap_or_default()),
            format!("<td>{}", element("pre", &mark.details)),
            element("small", &mark.remark),
            folded(&mark.file, &mark.source),
            "\n".to_owned(),
        ]
        .concat()
    }
}

/// Nothing, if it would be empty.
fn element(name: &str, text: &str) -> String {
    if text.is_empty() { String::new() } else { format!("<{name}>{}</{name}>", encode_text(text)) }
}

fn folded(title: &str, text: &str) -> String {
    if title.is_empty() {
        String::new()
    } else {
        format!("<details>{}{}</details>", element("summary", title), element("pre", text))
    }
}

/// Chinese and Japanese letters take two columns of a terminal.
fn padded(text: &str, columns: usize) -> String {
    text.to_owned() + &" ".repeat(columns.saturating_sub(text.width()))
}

fn printable(text: &str) -> String {
    text.replace(char::is_control, " ")
}

/// A spreadsheet would run a cell that starts like a formula, even after spaces.
fn cell(text: &str) -> String {
    let is_formula = |text: &str| {
        text.trim_start_matches(|letter: char| letter.is_whitespace() || letter == '"').starts_with(FORMULA_STARTS)
    };
    // Where it splits rows at semicolons, the quotes do not hold a cell together.
    let guard = |part: &str| format!("{}{part}", if is_formula(part) { "'" } else { "" });
    format!("\"{}\"", printable(text).split(';').map(guard).collect::<Vec<_>>().join(";").replace('"', "\"\""))
}
