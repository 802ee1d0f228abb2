//! Looks inside Fluent files: which sentences they hold, and whether those can be used.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::sync::LazyLock;

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, Resource};
use fluent_syntax::{parser, serializer};
use syntax::{Message, message};

use crate::Catalogue;

/// The parser recurses at each bracket, so a sentence may have only so many.
const MOST_BRACKETS: usize = 100;
/// The English files that hold all that a shared page can say.
const PLAYER_FILES: [&str; 4] = ["browser.ftl", "diagnostics.ftl", "files.ftl", "run.ftl"];

pub(crate) struct Sentence<'a> {
    pub id: &'a str,
    pub arguments: BTreeSet<&'a str>,
}

/// Checks a Fluent file from outside. It gives what is wrong with single sentences, or else why none can be used.
pub fn review(path: &Path, source: &str) -> Result<Vec<Message>, Message> {
    static ENGLISH: LazyLock<BTreeMap<&str, BTreeSet<&str>>> = LazyLock::new(|| {
        let all = Catalogue::english().sources().flat_map(sentences).flatten();
        all.map(|sentence| (sentence.id, sentence.arguments)).collect()
    });
    let own = sentences(source).map_err(|line| message!("language-file-skipped", path, line))?;
    let stray = |Sentence { id, arguments }: &Sentence| {
        let is_stray = |argument: &&&str| !ENGLISH.get(id).is_some_and(|known| known.contains(*argument));
        // Another release may have had such a sentence.
        let argument = arguments.iter().find(is_stray).filter(|_| ENGLISH.contains_key(id))?;
        Some(message!("language-sentence-skipped", path, line = line_of(source, id), argument = format!("${argument}")))
    };
    Ok(own.iter().find_map(stray).into_iter().collect())
}

/// It fails with the number of a line that is not Fluent, or has more in its braces than arguments, texts and choices.
pub(crate) fn sentences(source: &str) -> Result<Vec<Sentence<'_>>, usize> {
    let mut brackets = 0;
    for (line, number) in source.lines().zip(1..) {
        brackets = if starts_sentence(line) { 0 } else { brackets } + line.matches(['{', '(']).count();
        if brackets > MOST_BRACKETS {
            return Err(number);
        }
    }
    let resource = parser::parse_runtime(source).map_err(|(_, errors)| {
        line_at(source, errors.first().and_then(|error| error.slice.clone()).unwrap_or_default().start)
    })?;
    let read = |entry| {
        let Entry::Message(fluent_syntax::ast::Message { id, value: Some(pattern), .. }) = entry else { return None };
        let mut sentence = Sentence { id: id.name, arguments: BTreeSet::new() };
        let is_plain = add_arguments(&pattern, &mut sentence.arguments);
        Some(if is_plain { Ok(sentence) } else { Err(line_of(source, id.name)) })
    };
    resource.body.into_iter().filter_map(read).collect()
}

fn starts_sentence(line: &str) -> bool {
    let is_id = |id: &str| id.trim_end().chars().all(|letter| letter.is_ascii_alphanumeric() || "-_".contains(letter));
    line.split_once('=').is_some_and(|(id, _)| id.starts_with(|first: char| first.is_ascii_alphabetic()) && is_id(id))
}

/// Tells whether the pattern is of the plain kind.
fn add_arguments<'a>(pattern: &Pattern<&'a str>, arguments: &mut BTreeSet<&'a str>) -> bool {
    pattern.elements.iter().all(|element| {
        let PatternElement::Placeable { expression } = element else { return true };
        match expression {
            Expression::Inline(InlineExpression::StringLiteral { .. }) => true,
            Expression::Inline(InlineExpression::VariableReference { id }) => {
                arguments.insert(id.name);
                true
            }
            Expression::Select { selector: InlineExpression::VariableReference { id }, variants } => {
                arguments.insert(id.name);
                variants.iter().all(|variant| add_arguments(&variant.value, arguments))
            }
            _ => false,
        }
    })
}

/// `part` is a slice of `source`.
fn line_of(source: &str, part: &str) -> usize {
    line_at(source, part.as_ptr().addr() - source.as_ptr().addr())
}

fn line_at(source: &str, offset: usize) -> usize {
    source.bytes().take(offset).filter(|&byte| byte == b'\n').count() + 1
}

impl Catalogue {
    /// One Fluent file with just the sentences that a shared page can say.
    pub fn for_player(&self) -> String {
        let english = PLAYER_FILES.iter().filter_map(|path| Self::english().file(path));
        let wanted: BTreeSet<_> = english.flat_map(sentences).flatten().map(|sentence| sentence.id).collect();
        let mut body: Vec<_> = self.sources().flat_map(parser::parse_runtime).flat_map(|file| file.body).collect();
        body.retain(|entry| matches!(entry, Entry::Message(message) if wanted.contains(message.id.name)));
        serializer::serialize(&Resource { body })
    }
}
