//! Everything that has help, to leaf through and to search.

use engine::library::{OBJECTS, Object};
use messages::Catalogue;
use syntax::KEYWORDS;

use crate::{HoverTarget, is_in_word};

const MOST_WORDS: usize = 8;

pub fn objects() -> impl Iterator<Item = HoverTarget> {
    OBJECTS.iter().map(|&object| HoverTarget::Object(object))
}

pub fn keywords() -> impl Iterator<Item = HoverTarget> {
    KEYWORDS.iter().map(|&(_, kind)| HoverTarget::Keyword(kind))
}

/// In the order of their names.
pub fn members(object: &'static Object) -> Vec<HoverTarget> {
    let mut members: Vec<_> = object.members.iter().collect();
    members.sort_by_key(|member| member.name);
    members.into_iter().map(|member| HoverTarget::Member(member, None)).collect()
}

/// The topics that have the most of the words of `query`, in their names or their help. The best come first.
pub fn search(query: &str, catalogue: &Catalogue) -> Vec<HoverTarget> {
    let query = query.to_lowercase();
    let wanted: Vec<_> = words(&query).take(MOST_WORDS).collect();
    let all = objects().chain(keywords()).chain(OBJECTS.iter().flat_map(|object| members(object)));
    let mut found: Vec<_> = all.map(|topic| (relevance(topic, &wanted, catalogue), topic)).collect();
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
