//! Offers files' names inside a text that is meant to name a picture or a sound.

use engine::library::{ValueType, snippets};
use syntax::{Token, TokenKind};

use super::{Completions, Suggestion, SuggestionKind, best_first};
use crate::help::{member_at, open_call};
use crate::line_at;

impl Completions {
    /// Those of `files` that fit the text that is open at `offset`. Of two with one name, the first counts.
    pub fn of_files(text: &str, offset: usize, files: impl Iterator<Item = Suggestion>) -> Option<Self> {
        let (_, line) = line_at(text, offset);
        let tokens = syntax::tokenize(line);
        let (open, before) = tokens.split_last().filter(|(last, _)| last.kind == TokenKind::Text)?;
        let inside = open.span.of(line).strip_prefix('"').filter(|inside| !inside.contains('"'))?;
        let is_joined = before.last().is_some_and(|last| last.kind == TokenKind::Plus);
        let folder = member_at(line, before, before.len().saturating_sub(2)).filter(|_| is_joined);
        let follows_folder = folder.is_some_and(|member| member.signature() == snippets::OWN_FOLDER);
        let wanted = taken(line, before);
        let is_file_wanted = matches!(wanted, Some(ValueType::Picture | ValueType::Sound));
        if !is_file_wanted && (wanted.is_some() || !follows_folder) {
            return None;
        }
        let mut suggestions: Vec<Suggestion> = Vec::new();
        for file in files {
            let fits =
                matches!(file.kind, SuggestionKind::File { kind, .. } if wanted.is_none_or(|wanted| wanted == kind));
            if fits && !suggestions.iter().any(|known| known.word.eq_ignore_ascii_case(&file.word)) {
                suggestions.push(file);
            }
        }
        let typed = inside.trim_start_matches(['\\', '/']);
        best_first(&mut suggestions, &typed.replace('/', "\\"));
        let end = text.floor_char_boundary(offset);
        let (quote, start) = (end - inside.len() - 1, end - typed.len());
        let repair = match (is_joined, follows_folder && typed == inside) {
            (false, _) => Some((quote..start, snippets::path("").trim_end_matches('"').to_owned())),
            (true, lacks_slash) => lacks_slash.then(|| (start..start, "\\".to_owned())),
        };
        (!suggestions.is_empty()).then_some(Self { suggestions, start, repair })
    }

    /// `Picture` or `Sound`, if `offset` is in the empty place of an argument that names one.
    pub fn file_wanted_at(text: &str, offset: usize) -> Option<ValueType> {
        let (line, before) = line_at(text, offset);
        let (tokens, after) = (syntax::tokenize(before), line[before.len()..].trim_start());
        let is_empty =
            tokens.last()?.kind == TokenKind::OpenRound && (after.is_empty() || after.starts_with([')', ',']));
        taken(before, &tokens).filter(|kind| is_empty && matches!(kind, ValueType::Picture | ValueType::Sound))
    }
}

/// What the argument that `tokens` end in is meant to be.
fn taken(line: &str, tokens: &[Token]) -> Option<ValueType> {
    let (member, argument) = open_call(line, tokens)?;
    member.value_types().get(argument).copied()
}
