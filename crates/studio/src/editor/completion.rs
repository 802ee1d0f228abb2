//! Offers the words that could stand at the caret.

use engine::library::{MemberKind, OBJECTS, find_object};
use engine::world::color::NAMES;
use engine::world::console::ConsoleColor;
use syntax::tree::{Name, Tree};
use syntax::{KEYWORDS, Token, TokenKind};

use super::motion::is_in_word;
use super::{Buffer, HighlightKind, HoverTarget};

/// The names that a program defines.
#[derive(Debug, Default)]
pub struct Names {
    variables: Vec<String>,
    subs: Vec<String>,
    labels: Vec<String>,
}

pub struct Completion {
    /// Never empty.
    pub suggestions: Vec<Suggestion>,
    pub chosen: usize,
    /// Where the word that is being typed starts.
    pub start: usize,
}

pub struct Suggestion {
    pub word: String,
    /// What sort of thing it is, in a word.
    pub sort: &'static str,
    pub ink: HighlightKind,
    pub topic: Option<HoverTarget>,
    pub swatch: Option<[u8; 3]>,
}

impl Names {
    pub fn of(tree: &Tree, text: &str) -> Self {
        let outline = syntax::outline(tree);
        let spell = |names: Vec<&Name>| names.iter().map(|name| name.span.of(text).to_owned()).collect();
        Self { variables: spell(outline.variables), subs: spell(outline.subs), labels: spell(outline.labels) }
    }
}

impl Completion {
    /// With `is_asked_for` it does not wait for a first letter.
    pub fn at_caret(buffer: &Buffer, names: &Names, is_asked_for: bool) -> Option<Self> {
        let (before, typed) = buffer.before_caret().split_at(buffer.before_caret().trim_end_matches(is_in_word).len());
        if typed.starts_with(|first: char| first.is_ascii_digit()) {
            return None;
        }
        let tokens = syntax::tokenize(before);
        let kinds: Vec<_> = tokens.iter().map(|token| token.kind).collect();
        let mut suggestions = match kinds[..] {
            [.., TokenKind::Name, TokenKind::Dot] => members(tokens[tokens.len() - 2].span.of(before)),
            [.., TokenKind::Text] if tokens[tokens.len() - 1].span.of(before) == "\"" => colors(before, &tokens),
            [.., TokenKind::Text] if before.matches('"').count() % 2 == 1 => return None,
            [.., TokenKind::Comment | TokenKind::Sub | TokenKind::For] => return None,
            _ if typed.is_empty() && !is_asked_for => return None,
            [.., TokenKind::Goto] => own(&names.labels, "label").collect(),
            _ => words(names),
        };
        let typed_lower = typed.to_lowercase();
        // One or two letters are inside nearly every word.
        let fits = |place: usize| place == 0 || typed.len() > 2;
        let place = |suggestion: &Suggestion| suggestion.word.to_lowercase().find(&typed_lower);
        suggestions.retain(|suggestion| place(suggestion).is_some_and(fits));
        suggestions.sort_by_key(|suggestion| (place(suggestion) != Some(0), suggestion.word.len() != typed.len()));
        (!suggestions.is_empty()).then(|| Self { suggestions, chosen: 0, start: buffer.caret() - typed.len() })
    }

    pub fn choice(&self) -> &Suggestion {
        &self.suggestions[self.chosen]
    }

    pub fn move_choice(&mut self, by: isize) {
        self.chosen = (self.chosen as isize + by).rem_euclid(self.suggestions.len() as isize) as usize;
    }

    /// Whether the chosen word has been typed in full, so that Enter should start a new line.
    pub fn is_typed_out(&self, buffer: &Buffer) -> bool {
        buffer
            .text()
            .get(self.start..buffer.caret())
            .is_some_and(|typed| typed.to_lowercase() == self.choice().word.to_lowercase())
    }

    pub fn accept(&self, buffer: &mut Buffer) {
        let choice = self.choice();
        let needs_quote = choice.swatch.is_some() && !buffer.text()[buffer.caret()..].starts_with('"');
        buffer.select(self.start..buffer.caret());
        buffer.type_text(&format!("{}{}", choice.word, if needs_quote { "\"" } else { "" }));
    }
}

impl Suggestion {
    fn new(word: &str, sort: &'static str, ink: HighlightKind, topic: Option<HoverTarget>) -> Self {
        Self { word: word.to_owned(), sort, ink, topic, swatch: None }
    }
}

fn own<'a>(names: &'a [String], sort: &'static str) -> impl Iterator<Item = Suggestion> + 'a {
    names.iter().map(move |name| Suggestion::new(name, sort, HighlightKind::Plain, None))
}

fn words(names: &Names) -> Vec<Suggestion> {
    let objects = OBJECTS.iter().map(|&object| {
        Suggestion::new(object.name, "object", HighlightKind::Object, Some(HoverTarget::Object(object)))
    });
    let keywords = KEYWORDS.iter().map(|&(word, kind)| {
        Suggestion::new(word, "keyword", HighlightKind::Keyword, Some(HoverTarget::Keyword(kind)))
    });
    own(&names.variables, "variable").chain(own(&names.subs, "sub")).chain(objects).chain(keywords).collect()
}

fn members(object: &str) -> Vec<Suggestion> {
    let members = find_object(object).into_iter().flat_map(|object| object.members).filter(|member| !member.hidden);
    let mut suggestions: Vec<_> = members
        .map(|member| {
            let sort = match member.kind {
                MemberKind::Method { .. } => "operation",
                MemberKind::Property { .. } => "property",
                MemberKind::Event(_) => "event",
            };
            Suggestion::new(member.name, sort, HighlightKind::Member, Some(HoverTarget::Member(member, None)))
        })
        .collect();
    suggestions.sort_by(|one, other| one.word.cmp(&other.word));
    suggestions
}

/// The color names, if the line is one that takes a color.
fn colors(line: &str, tokens: &[Token]) -> Vec<Suggestion> {
    let color =
        |name, rgb| Suggestion { swatch: Some(rgb), ..Suggestion::new(name, "color", HighlightKind::Text, None) };
    match HoverTarget::member_at(line, tokens, 2).map(|member| (member.object, member.name)) {
        Some(("TextWindow", "BackgroundColor" | "ForegroundColor")) => {
            ConsoleColor::names().filter_map(|name| Some(color(name, ConsoleColor::parse(name)?.rgb()))).collect()
        }
        Some(("GraphicsWindow", "BackgroundColor" | "BrushColor" | "PenColor" | "SetPixel")) => {
            NAMES.iter().map(|&(name, value)| color(name, [value.red, value.green, value.blue])).collect()
        }
        _ => Vec::new(),
    }
}
