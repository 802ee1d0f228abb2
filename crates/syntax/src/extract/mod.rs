//! Finds the listings in a saved book chapter or web page.
//!
//! A listing is a stretch of lines that parse. A chapter shows many fragments on the way to its program,
//! so the main listing is the biggest, preferring one whose blocks all pair up.

mod html;

use crate::source::{self, Decoded};
use crate::tree::StatementKind;
use crate::{ParsedLine, SourceLine, TokenKind};

/// This many broken lines in a row, with code on both sides, may be misprints in one listing.
const MOST_MISPRINTS: usize = 3;

/// Reads a saved chapter or page, in the encoding that it declares if it is not Unicode.
pub fn decode_page(bytes: &[u8]) -> Decoded {
    Decoded::with_declaration(bytes, || html::declared_charset(bytes))
}

#[derive(Debug, Clone, PartialEq)]
pub struct Listings {
    /// In the page's order, with LF after each line. Never empty.
    pub all: Vec<String>,
    /// The place in `all` of the one that is most likely wanted.
    pub main: usize,
}

/// The main listing in `page`.
pub fn extract(page: &str) -> Option<String> {
    listings(page).map(|Listings { mut all, main }| all.swap_remove(main))
}

/// `None` if there is no code in `page`.
pub fn listings(page: &str) -> Option<Listings> {
    let text = if html::is_html(page) { html::to_text(page) } else { page.to_owned() };
    let tokens = crate::tokenize(&text);
    let mut lines: Vec<SourceLine> = crate::split_lines(&text, &tokens).collect();
    crate::take_line_numbers(&mut lines);
    let kinds: Vec<Kind> = lines.iter().map(Kind::of).collect();
    let listings =
        stretches(&kinds).into_iter().filter_map(|stretch| Listing::trimmed(&lines[stretch.clone()], &kinds[stretch]));
    let listings: Vec<_> = listings.collect();
    let main = (0..listings.len()).max_by_key(|&place| listings[place].merit())?;
    Some(Listings { all: listings.iter().map(Listing::to_text).collect(), main })
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Kind {
    Blank,
    Comment,
    Statement,
    /// Parses, but so do "Example:" and "Else" in the text around a listing.
    Doubtful,
    /// Does not parse, but looks like code: a misprint, or a piece of a wrapped line.
    Misprint,
    Prose,
}

impl Kind {
    fn of(line: &SourceLine) -> Self {
        if line.code.is_empty() {
            return if line.comment.is_some() { Self::Comment } else { Self::Blank };
        }
        match line.parse() {
            Ok(ParsedLine::Simple(StatementKind::Label(_)) | ParsedLine::Else) => Self::Doubtful,
            Ok(_) => Self::Statement,
            Err(_) if looks_like_code(line) => Self::Misprint,
            Err(_) => Self::Prose,
        }
    }
}

/// Code has brackets, quotes or signs, and seldom three plain words in a row.
fn looks_like_code(line: &SourceLine) -> bool {
    use TokenKind::*;
    let has_sign = line.code.iter().any(|token| matches!(token.kind, Equal | CloseRound | CloseSquare | Then | Text));
    let before_text = &line.code[..line.find(Text).unwrap_or(line.code.len())];
    let is_rest_of_text = line.code.last().is_some_and(|last| last.span.of(line.text) == "\")");
    let has_sentence = before_text.windows(3).any(|words| words.iter().all(|word| word.kind == Name));
    let ends_sentence = matches!(line.code.last().map(|last| last.kind), Some(Dot | Colon));
    is_rest_of_text || (has_sign && !has_sentence && !ends_sentence)
}

/// The runs of lines between prose.
fn stretches(kinds: &[Kind]) -> Vec<std::ops::Range<usize>> {
    let mut stretches = Vec::new();
    let (mut start, mut misprints) = (0, 0);
    for (index, kind) in kinds.iter().enumerate() {
        match kind {
            Kind::Misprint => misprints += 1,
            Kind::Blank => {}
            _ => misprints = 0,
        }
        if *kind == Kind::Prose || misprints > MOST_MISPRINTS {
            stretches.push(start..index);
            start = index + 1;
        }
    }
    stretches.push(start..kinds.len());
    stretches
}

struct Listing<'a> {
    lines: &'a [SourceLine<'a>],
    statements: usize,
}

impl<'a> Listing<'a> {
    /// Cuts off what is more likely prose than code at both ends of a stretch.
    fn trimmed(lines: &'a [SourceLine<'a>], kinds: &[Kind]) -> Option<Self> {
        let jumps = lines.iter().filter(|line| line.kind(0) == TokenKind::Goto);
        let targets: foldhash::HashSet<String> = jumps.map(|line| line.spelling(1).to_lowercase()).collect();
        let is_code = |index: &usize| match kinds[*index] {
            Kind::Statement => true,
            Kind::Doubtful => targets.contains(&lines[*index].spelling(0).to_lowercase()),
            _ => false,
        };
        let (first, last) = ((0..lines.len()).find(is_code)?, (0..lines.len()).rfind(is_code)?);
        let is_remark = |index: &usize| matches!(kinds[*index], Kind::Comment | Kind::Blank);
        let is_comment = |index: &usize| kinds[*index] == Kind::Comment;
        let start = (0..first).rev().take_while(is_remark).filter(is_comment).last().unwrap_or(first);
        let end = (last + 1..lines.len()).take_while(is_remark).filter(is_comment).last().unwrap_or(last);
        let statements = kinds[start..=end].iter().filter(|kind| **kind == Kind::Statement).count();
        let listing = Self { lines: &lines[start..=end], statements };
        listing.is_convincing().then_some(listing)
    }

    /// A formula such as `area = width * height` parses too, but a program uses the library.
    fn is_convincing(&self) -> bool {
        let uses_library = |line: &SourceLine| {
            line.code.windows(3).any(|three| {
                [three[0].kind, three[1].kind, three[2].kind] == [TokenKind::Name, TokenKind::Dot, TokenKind::Name]
            })
        };
        self.lines.iter().any(uses_library)
    }

    /// A whole program beats a fragment unless the fragment is far longer.
    fn merit(&self) -> usize {
        let is_whole = crate::depths(self.lines).is_some();
        self.statements * if is_whole { 3 } else { 1 }
    }

    fn to_text(&self) -> String {
        // A page with a paragraph for each line is saved with a blank line after each.

        let is_double_spaced = self.lines.len() > 8 && self.lines.iter().skip(1).step_by(2).all(SourceLine::is_blank);
        let lines = self.lines.iter().step_by(if is_double_spaced { 2 } else { 1 });
        lines.map(|line| plain(line) + "\n").collect()
    }
}

/// The line with ordinary spaces for its indentation.
fn plain(line: &SourceLine) -> String {
    let indentation = line.indentation();
    let spaces = indentation.of(line.text).chars().filter(|space| *space == '\t' || !source::is_invisible(*space));
    let spaces = spaces.map(|space| if space == '\t' { space } else { ' ' });
    match indentation.after().to(line.span).of(line.text) {
        "" => String::new(),
        rest => spaces.chain(rest.chars()).collect(),
    }
}

#[cfg(test)]
mod tests;
