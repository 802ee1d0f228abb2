//! Writes the lines that use a picture or a sound, at a place where they will run.

use std::collections::HashSet;

use engine::library::{ValueType, find_object, snippets};
use ide::Completions;
use syntax::{LineRole, SourceLine, TokenKind};

use super::import::{Usage, WINDOW};

const LONGEST_VARIABLE: usize = 20;
/// How far apart new shapes are put, in pixels, and where the first goes.
const SPACING: u32 = 110;
const FIRST_PLACE: (u32, u32) = (40, 180);

/// Changes `text` so that it uses the file `name`, and gives the caret's new place.
pub fn write(text: &mut String, caret: usize, name: &str, usage: Usage) -> usize {
    let kind = if usage == Usage::Sound { ValueType::Sound } else { ValueType::Picture };
    if Completions::file_wanted_at(text, caret) == Some(kind) {
        let path = snippets::path(name);
        text.insert_str(caret, &path);
        return caret + path.len();
    }
    let tokens = syntax::tokenize(text);
    let layout = Layout::new(syntax::split_lines(text, &tokens).collect(), caret);
    let (place, lines) = match usage {
        Usage::Shape(width, height) => {
            let number = text.lines().filter(|line| snippets::adds_picture(line)).count() as u32;
            let x = (FIRST_PLACE.0 + number % 5 * SPACING).min(WINDOW.0.saturating_sub(width));
            let y = ((FIRST_PLACE.1 + number / 5 % 3 * SPACING) % (3 * SPACING)).min(WINDOW.1.saturating_sub(height));
            (layout.place_in_opening(), snippets::shape(&free_variable(text, name), name, (x, y)))
        }
        Usage::Background => (layout.place_for_background(), snippets::background(name)),
        Usage::Sound if layout.is_in_block(layout.at_caret) => (layout.at_caret, snippets::repeated_sound(name)),
        Usage::Sound => (layout.place_in_main(), snippets::single_sound(name)),
    };
    let next = layout.lines.get(place).map(|line| line.span.range().start);
    let start = next.unwrap_or(text.len() + 1);
    text.insert(next.unwrap_or(text.len()), '\n');
    let indentation = syntax::indentation_at(text, start);
    let lines = indentation.clone() + &lines.join(&format!("\n{indentation}"));
    text.insert_str(start, &lines);
    start + lines.len()
}

/// A program's lines. A place is the number of the line that new ones go before.
struct Layout<'a> {
    lines: Vec<SourceLine<'a>>,
    at_caret: usize,
}

impl<'a> Layout<'a> {
    fn new(lines: Vec<SourceLine<'a>>, caret: usize) -> Self {
        let own = lines.partition_point(|line| line.span.range().end < caret);
        let is_before_words =
            lines.get(own).is_none_or(|line| line.text[line.span.range().start..caret].trim().is_empty());
        Self { lines, at_caret: own + usize::from(!is_before_words) }
    }

    /// At the caret if the opening holds it, or else at the opening's end.
    fn place_in_opening(&self) -> usize {
        let end = self.first_outer(|line| {
            let calls_sub = (line.kind(0), line.kind(1)) == (TokenKind::Name, TokenKind::OpenRound);
            calls_sub || may_never_end(line) || matches!(LineRole::of(line.kind(0)), Some(LineRole::Open(_)))
        });
        self.caret_or_before(end)
    }

    fn place_in_main(&self) -> usize {
        if self.at_caret == 0 { self.place_in_opening() } else { self.caret_or_before(self.first_outer(may_never_end)) }
    }

    /// It is drawn as early as it can be, so that it hides nothing.
    fn place_for_background(&self) -> usize {
        let comes_first = |line: &SourceLine| snippets::comes_before_background(line.span.of(line.text));
        let opening =
            &self.lines[..self.first_outer(|line| matches!(LineRole::of(line.kind(0)), Some(LineRole::Open(_))))];
        let heading = opening.iter().take_while(|line| line.code.is_empty() && line.comment.is_some()).count();
        opening.iter().rposition(comes_first).map_or(heading, |line| line + 1)
    }

    /// A caret at the very start has mostly just not been moved.
    fn caret_or_before(&self, end: usize) -> usize {
        if (1..=end).contains(&self.at_caret) {
            return self.at_caret;
        }
        // The comments just above a line belong to it.
        let has_code = self.lines[..end].iter().rposition(|line| !line.code.is_empty());
        let heading = self.lines[..end].iter().take_while(|line| line.comment.is_some()).count();
        has_code.map_or(heading, |line| line + 1)
    }

    fn is_in_block(&self, place: usize) -> bool {
        self.depths().nth(place).unwrap_or_default() > 0
    }

    /// The first such line that is in no block, or else the number of lines.
    fn first_outer(&self, is_wanted: impl Fn(&SourceLine) -> bool) -> usize {
        let found = self.lines.iter().zip(self.depths()).position(|(line, depth)| depth == 0 && is_wanted(line));
        found.unwrap_or(self.lines.len())
    }

    /// How many blocks are open at each place. They need not pair up, since the program may be half typed.
    fn depths(&self) -> impl Iterator<Item = usize> {
        let after = self.lines.iter().scan(0_usize, |depth, line| {
            match LineRole::of(line.kind(0)) {
                Some(LineRole::Open(_)) => *depth += 1,
                Some(LineRole::Close(_)) => *depth = depth.saturating_sub(1),
                _ => {}
            }
            Some(*depth)
        });
        [0].into_iter().chain(after)
    }
}

/// What comes after a game's loop may never run.
fn may_never_end(line: &SourceLine) -> bool {
    matches!(line.kind(0), TokenKind::While | TokenKind::Goto)
        || line.kind(1) == TokenKind::Colon
        || snippets::ends_program(line.span.of(line.text))
}

/// A name like the file's, which nothing in `text` has.
fn free_variable(text: &str, file: &str) -> String {
    let stem = super::stem(file).to_lowercase();
    let words = stem.trim_end_matches("-small").split(|letter: char| !letter.is_alphabetic());
    let mut wanted = String::new();
    for word in words.filter(|word| !word.is_empty()).take(2) {
        let (first, rest) = word.split_at(word.ceil_char_boundary(1));
        wanted += &(if wanted.is_empty() { first.to_owned() } else { first.to_uppercase() } + rest);
    }
    wanted = wanted.chars().take(LONGEST_VARIABLE).collect();
    let is_name = matches!(syntax::tokenize(&wanted)[..], [only] if only.kind == TokenKind::Name);
    if !is_name || find_object(&wanted).is_some() {
        wanted = "picture".to_owned();
    }
    let tokens = syntax::tokenize(text);
    let names = tokens.iter().filter(|token| token.kind == TokenKind::Name);
    let taken: HashSet<_> = names.map(|token| token.span.of(text).to_lowercase()).collect();
    let mut numbered = (1..).map(|number: u32| if number == 1 { wanted.clone() } else { format!("{wanted}{number}") });
    numbered.find(|name| !taken.contains(&name.to_lowercase())).unwrap_or_default()
}
