//! Turns a web page into the lines that a browser would show.

use html5gum::{DefaultEmitter, Token, Tokenizer};

use crate::source::Charset;

/// Elements that start and end a line.
const BLOCKS: &[&str] = &[
    "address",
    "article",
    "aside",
    "blockquote",
    "body",
    "caption",
    "dd",
    "div",
    "dl",
    "dt",
    "figcaption",
    "figure",
    "footer",
    "form",
    "header",
    "hr",
    "li",
    "main",
    "nav",
    "ol",
    "p",
    "section",
    "table",
    "td",
    "th",
    "tr",
    "ul",
];

/// Elements that no listing runs into or out of.
const SEPARATE: &[&str] = &["pre", "textarea", "xmp", "h1", "h2", "h3", "h4", "h5", "h6"];

/// Elements whose text is not shown.
const UNSEEN: &[&str] = &["script", "style", "title", "noscript"];

/// A line that is neither code nor blank, to keep two listings apart.
const DIVIDER: &str = "***\n";

/// A plain text may hold tags too, in the strings of its listing. A page has them outside.
pub fn is_html(page: &str) -> bool {
    let tags = ["<!doctype html", "<html", "<body", "<pre", "<br", "<p>", "<p ", "<div", "<code"];
    let is_markup = |line: &str| {
        let is_tag = line.trim_start().starts_with('<');
        let outside =
            if is_tag { line } else { line.split(['"', '\'']).next().unwrap_or_default() }.to_ascii_lowercase();
        let ends_in_break = ["<br>", "<br/>", "<br />"].iter().any(|tag| line.trim_end().ends_with(tag));
        ends_in_break
            || (tags.iter().any(|tag| outside.contains(tag))
                && (is_tag || outside.contains("</") || outside.matches("<br").count() > 1))
    };
    page.lines().any(is_markup)
}

/// From `<meta charset=..>`, or the older `<meta content="text/html; charset=..">`.
pub fn declared_charset(page: &[u8]) -> Option<Charset> {
    Tokenizer::new(page).find_map(|Ok(token)| {
        let Token::StartTag(tag) = token else { return None };
        let attribute = |name: &[u8]| Some(String::from_utf8_lossy(tag.attributes.get(name)?).to_lowercase());
        let in_content = || Some(attribute(b"content")?.split_once("charset=")?.1.to_owned());
        let label = (*tag.name == *b"meta").then(|| attribute(b"charset").or_else(in_content))??;
        // A page that could be read this far is not UTF-16, whatever it says.
        Some(encoding_rs::Encoding::for_label_no_replacement(label.as_bytes())?.output_encoding())
    })
}

pub fn to_text(html: &str) -> String {
    let mut emitter = DefaultEmitter::default();
    emitter.naively_switch_states(true);
    let mut page = Page::default();
    for Ok(token) in Tokenizer::new_with_emitter(html, emitter) {
        match token {
            Token::StartTag(tag) => {
                let style = tag
                    .attributes
                    .get(b"style".as_slice())
                    .map(|style| String::from_utf8_lossy(style).replace(' ', ""));
                page.open(
                    &String::from_utf8_lossy(&tag.name),
                    style.is_some_and(|style| style.contains("white-space:pre")),
                );
            }
            Token::EndTag(tag) => page.close(&String::from_utf8_lossy(&tag.name)),
            Token::String(text) => page.write(&String::from_utf8_lossy(&text)),
            _ => {}
        }
    }
    page.text
}

#[derive(Default)]
struct Page {
    text: String,
    /// The element that keeps white space as it is, and how many of its name are open.
    preformatted: Option<(String, usize)>,
    is_unseen: bool,
    /// White space was met that shows only if more text follows on this line.
    has_pending_space: bool,
}

impl Page {
    fn open(&mut self, name: &str, keeps_space: bool) {
        self.is_unseen |= UNSEEN.contains(&name);
        match &mut self.preformatted {
            Some((element, count)) if element == name => *count += 1,
            None if keeps_space || matches!(name, "pre" | "textarea" | "xmp") => {
                self.preformatted = Some((name.to_owned(), 1))
            }
            _ => {}
        }
        if name == "br" {
            self.text.push('\n');
        }
        self.boundary(name);
    }

    fn close(&mut self, name: &str) {
        self.is_unseen &= !UNSEEN.contains(&name);
        self.preformatted.take_if(|(element, count)| {
            *count -= usize::from(element == name);
            *count == 0
        });
        self.boundary(name);
    }

    fn boundary(&mut self, name: &str) {
        let is_separate = SEPARATE.contains(&name);
        if (is_separate || BLOCKS.contains(&name)) && !self.is_at_line_start() {
            self.text.push('\n');
        }
        if is_separate {
            self.text.push_str(DIVIDER);
        }
    }

    fn write(&mut self, text: &str) {
        if self.is_unseen {
            return;
        }
        for character in text.chars() {
            if character.is_ascii_whitespace() && self.preformatted.is_none() {
                self.has_pending_space = true;
                continue;
            }
            if std::mem::take(&mut self.has_pending_space) && !self.is_at_line_start() {
                self.text.push(' ');
            }
            // A page uses these wherever the listing had spaces that must not collapse.
            self.text.push(if character == '\u{A0}' { ' ' } else { character });
        }
    }

    fn is_at_line_start(&self) -> bool {
        self.text.is_empty() || self.text.ends_with('\n')
    }
}
