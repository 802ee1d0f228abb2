//! Offers the words that could stand at the caret.

mod files;

use std::ops::Range;

use engine::library::{Member, MemberKind, ValueType, find_object, objects_for};
use engine::world::color::NAMES;
use engine::world::console::ConsoleColor;
use syntax::{KEYWORDS, Message, Token, TokenKind, message};

use crate::help::{member_at, open_call};
use crate::{Definition, DefinitionKind, HighlightKind, HoverTarget, line_at};

pub struct Completions {
    /// Best first, and never empty.
    pub suggestions: Vec<Suggestion>,
    /// Where the word that is being typed starts.
    pub start: usize,
    /// What has to be replaced before `start`, and by what, for a suggestion to be right.
    pub repair: Option<(Range<usize>, String)>,
}

pub struct Suggestion {
    pub word: String,
    pub kind: SuggestionKind,
}

#[derive(Clone, Copy)]
pub enum SuggestionKind {
    Defined(DefinitionKind),
    BuiltIn(HoverTarget),
    /// Its red, green and blue. It stands inside quotes.
    Color([u8; 3]),
    /// A picture or a sound. It stands inside quotes too.
    File {
        kind: ValueType,
        is_built_in: bool,
    },
}

pub fn is_in_word(character: char) -> bool {
    character.is_alphanumeric() || character == '_'
}

/// `outline` may be of an earlier text. With `is_asked_for` this does not wait for a first letter.
pub fn complete(text: &str, offset: usize, outline: &[Definition], is_asked_for: bool) -> Option<Completions> {
    let (_, line) = line_at(text, offset);
    let (before, typed) = line.split_at(line.trim_end_matches(is_in_word).len());
    if typed.starts_with(|first: char| first.is_ascii_digit()) {
        return None;
    }
    let tokens = syntax::tokenize(before);
    let kinds: Vec<_> = tokens.iter().map(|token| token.kind).collect();
    let (start, mut repair) = (text.floor_char_boundary(offset) - typed.len(), None);
    let mut suggestions = match kinds[..] {
        [.., TokenKind::Name, TokenKind::Dot] => {
            let (name, line_start) = (tokens[tokens.len() - 2].span, start - before.len());
            let meant = object_meant_by(name.of(before), outline);
            let place = line_start + name.range().start..line_start + name.range().end;
            repair = meant.clone().map(|meant| (place, meant));
            members(meant.as_deref().unwrap_or(name.of(before)))
        }
        [.., TokenKind::Text] if tokens[tokens.len() - 1].span.of(before) == "\"" => colors(before, &tokens),
        [.., TokenKind::Text] if before.matches('"').count() % 2 == 1 => return None,
        [.., TokenKind::Comment | TokenKind::Sub | TokenKind::For] => return None,
        _ if typed.is_empty() && !is_asked_for => return None,
        [.., TokenKind::Goto] => defined(outline, DefinitionKind::Label).collect(),
        _ => words(outline, typed),
    };
    best_first(&mut suggestions, typed);
    (!suggestions.is_empty()).then_some(Completions { suggestions, start, repair })
}

/// Keeps those that fit what has been typed.
fn best_first(suggestions: &mut Vec<Suggestion>, typed: &str) {
    let typed_lower = typed.to_lowercase();
    // One or two letters are inside nearly every word.
    let fits = |place: usize| place == 0 || typed.len() > 2;
    let place = |suggestion: &Suggestion| suggestion.word.to_lowercase().find(&typed_lower);
    suggestions.retain(|suggestion| place(suggestion).is_some_and(fits));
    suggestions.sort_by_key(|suggestion| (place(suggestion) != Some(0), suggestion.word.len() != typed.len()));
}

/// The object whose name starts with `typed`, unless that is a whole name already.
fn object_meant_by(typed: &str, outline: &[Definition]) -> Option<String> {
    let is_own = outline.iter().any(|definition| definition.name.eq_ignore_ascii_case(typed));
    let starts_so = |name: &&str| name.get(..typed.len()).is_some_and(|start| start.eq_ignore_ascii_case(typed));
    let meant = objects_for(typed).map(|object| object.name).find(starts_so)?;
    (!is_own && find_object(typed).is_none()).then(|| meant.to_owned())
}

impl Suggestion {
    /// What sort of thing it is, in a word.
    pub fn label(&self) -> Message {
        match self.kind {
            SuggestionKind::Defined(DefinitionKind::Variable) => message!("suggestion-variable"),
            SuggestionKind::Defined(DefinitionKind::Sub) => message!("suggestion-sub"),
            SuggestionKind::Defined(DefinitionKind::Label) => message!("suggestion-label"),
            SuggestionKind::BuiltIn(HoverTarget::Object(_)) => message!("suggestion-object"),
            SuggestionKind::BuiltIn(HoverTarget::Keyword(_)) => message!("suggestion-keyword"),
            SuggestionKind::BuiltIn(HoverTarget::Member(member, _)) => match member.kind {
                MemberKind::Method { .. } => message!("suggestion-method"),
                MemberKind::Property { .. } => message!("suggestion-property"),
                MemberKind::Event(_) => message!("suggestion-event"),
            },
            SuggestionKind::Color(_) => message!("suggestion-color"),
            SuggestionKind::File { is_built_in: true, .. } => message!("suggestion-built-in-file"),
            SuggestionKind::File { is_built_in: false, .. } => message!("suggestion-own-file"),
        }
    }

    pub fn highlight(&self) -> HighlightKind {
        match self.kind {
            SuggestionKind::Defined(_) => HighlightKind::Plain,
            SuggestionKind::BuiltIn(HoverTarget::Object(_)) => HighlightKind::Object,
            SuggestionKind::BuiltIn(HoverTarget::Keyword(_)) => HighlightKind::Keyword,
            SuggestionKind::BuiltIn(HoverTarget::Member(..)) => HighlightKind::Member,
            SuggestionKind::Color(_) | SuggestionKind::File { .. } => HighlightKind::Text,
        }
    }

    pub fn help(&self) -> Option<HoverTarget> {
        match self.kind {
            SuggestionKind::BuiltIn(target) => Some(target),
            _ => None,
        }
    }
}

fn built_in(word: &str, target: HoverTarget) -> Suggestion {
    Suggestion { word: word.to_owned(), kind: SuggestionKind::BuiltIn(target) }
}

fn defined(outline: &[Definition], kind: DefinitionKind) -> impl Iterator<Item = Suggestion> {
    let fitting = outline.iter().filter(move |definition| definition.kind == kind);
    fitting.map(move |definition| Suggestion { word: definition.name.clone(), kind: SuggestionKind::Defined(kind) })
}

fn words(outline: &[Definition], typed: &str) -> Vec<Suggestion> {
    let objects = objects_for(typed).map(|object| built_in(object.name, HoverTarget::Object(object)));
    let keywords = KEYWORDS.iter().map(|&(word, kind)| built_in(word, HoverTarget::Keyword(kind)));
    let own = defined(outline, DefinitionKind::Variable).chain(defined(outline, DefinitionKind::Sub));
    own.chain(objects).chain(keywords).collect()
}

fn members(object: &str) -> Vec<Suggestion> {
    let members = find_object(object).into_iter().flat_map(|object| object.members).filter(|member| !member.hidden);
    let mut suggestions: Vec<_> =
        members.map(|member| built_in(member.name, HoverTarget::Member(member, None))).collect();
    suggestions.sort_by(|one, other| one.word.cmp(&other.word));
    suggestions
}

/// The color names, if the text that has just been opened is meant to be a color.
fn colors(line: &str, tokens: &[Token]) -> Vec<Suggestion> {
    let color = |name: &str, rgb| Suggestion { word: name.to_owned(), kind: SuggestionKind::Color(rgb) };
    let assigned = || Some((member_at(line, tokens, 2)?, 0));
    let takes = |(member, argument): (&Member, usize)| member.value_types().get(argument).copied();
    match open_call(line, tokens).or_else(assigned).and_then(takes) {
        Some(ValueType::ConsoleColor) => {
            ConsoleColor::names().filter_map(|name| Some(color(name, ConsoleColor::parse(name)?.rgb()))).collect()
        }
        Some(ValueType::Color) => {
            NAMES.iter().map(|&(name, value)| color(name, [value.red, value.green, value.blue])).collect()
        }
        _ => Vec::new(),
    }
}
