//! Everything that has help, to leaf through and to search.

use engine::library::{OBJECTS, Object, extension};
use messages::Catalogue;
use syntax::KEYWORDS;

use crate::{HoverTarget, is_in_word};

const MOST_WORDS: usize = 8;

pub fn objects() -> impl Iterator<Item = HoverTarget> {
    OBJECTS.iter().map(|&object| HoverTarget::Object(object))
}

pub fn extension_objects() -> impl Iterator<Item = HoverTarget> {
    extension().into_iter().flat_map(|extension| &extension.objects).map(HoverTarget::Object)
}

pub fn keywords() -> impl Iterator<Item = HoverTarget> {
    KEYWORDS.iter().map(|&(_, kind)| HoverTarget::Keyword(kind))
}

/// In the order of their names.
pub fn members(object: &'static Object) -> Vec<HoverTarget> {
    let mut members: Vec<_> = object.members.iter().filter(|member| !object.is_old_name(member)).collect();
    members.sort_by_key(|member| member.name);
    members.into_iter().map(|member| HoverTarget::Member(member, None)).collect()
}

/// The topics that have the most of the words of `query`, in their names or their help. The best come first.
///
/// The extension is searched only when it is asked for by its first letters, or when nothing else is found.
pub fn search(query: &str, catalogue: &Catalogue) -> Vec<HoverTarget> {
    let query = query.to_lowercase();
    let wanted: Vec<_> = words(&query).take(MOST_WORDS).collect();
    let standard = objects().chain(keywords()).chain(OBJECTS.iter().flat_map(|object| members(object)));
    let found = rank(standard, &wanted, catalogue);
    match extension().filter(|extension| found.is_empty() || wanted.iter().any(|word| extension.claims(word))) {
        Some(extension) => {
            rank(extension_objects().chain(extension.objects.iter().flat_map(members)), &wanted, catalogue)
        }
        None => found,
    }
}

fn rank(all: impl Iterator<Item = HoverTarget>, wanted: &[&str], catalogue: &Catalogue) -> Vec<HoverTarget> {
    let mut found: Vec<_> = all.map(|topic| (relevance(topic, wanted, catalogue), topic)).collect();
    let most = found.iter().map(|((count, _), _)| *count).max().unwrap_or_default().max(1);
    found.retain(|((count, _), _)| *count == most);
    found.sort_by_key(|(relevance, _)| std::cmp::Reverse(*relevance));
    // Keywords that work together share their help.
    let mut shown = Vec::new();
    found.retain(|(_, topic)| {
        let is_repeat = matches!(topic, HoverTarget::Keyword(_)) && shown.contains(&topic.example());
        shown.push(topic.example());
        !is_repeat
    });
    found.into_iter().map(|(_, topic)| topic).collect()
}

/// How many of the words it has, and how near to its own name they stand.
fn relevance(topic: HoverTarget, wanted: &[&str], catalogue: &Catalogue) -> (usize, usize) {
    let full_name = topic.name().to_lowercase();
    let own_name = full_name.rsplit('.').next().unwrap_or_default();
    let parameters = topic.parameters(catalogue).into_iter().map(|(name, help)| format!(" {name} {help}"));
    let help = (topic.explanation(catalogue) + &parameters.collect::<String>()).to_lowercase();
    let points = wanted.iter().filter_map(|&word| {
        let stem = word.strip_suffix('s').filter(|stem| stem.len() > 2).unwrap_or(word);
        let places = [
            own_name == word,
            own_name.starts_with(stem),
            own_name.contains(stem),
            full_name.contains(stem),
            words(&help).any(|known| known.starts_with(stem)),
            // Japanese has no spaces, and German joins its words.
            catalogue.code() != "en" && help.contains(stem),
        ];
        places.iter().position(|is_there| *is_there).map(|place| places.len() - place)
    });
    points.fold((0, 0), |(count, sum), points| (count + 1, sum + points))
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter| !is_in_word(letter)).filter(|word| !word.is_empty())
}
