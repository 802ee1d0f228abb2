//! The order of sorted values: by size if all are numbers, and otherwise as in an English dictionary.

use std::cmp::Ordering;

use engine::limits::{Limit, MAX_MEMORY, MemoryMeter};
use engine::value::Value;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// About what a sort key takes for each unit of its text, and when empty.
const KEY_BYTES: (usize, usize) = (12, 48);

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum LetterCase {
    #[default]
    Counts,
    Ignored,
}

impl LetterCase {
    pub fn counting_if(counts: bool) -> Self {
        if counts { Self::Counts } else { Self::Ignored }
    }
}

/// Dictionary order, where small letters come first in a tie.
pub fn text_order(one: &str, other: &str) -> Ordering {
    sort_key(one, LetterCase::Counts).cmp(&sort_key(other, LetterCase::Counts))
}

/// The weights of the letters, then of their accents, then of their case, then of hyphens and apostrophes.
pub fn sort_key(text: &str, case: LetterCase) -> Vec<u32> {
    let (mut key, mut accents, mut capitals, mut skipped) = (Vec::new(), Vec::<u32>::new(), Vec::new(), Vec::new());
    for character in text.nfd() {
        if matches!(character, '-' | '\'') {
            skipped.extend([key.len() as u32, u32::from(character)]);
        } else if is_combining_mark(character)
            && let Some(accent) = accents.last_mut()
        {
            *accent = accent.saturating_add(u32::from(character));
        } else {
            key.push(weight(character));
            accents.push(0);
            capitals.push(u32::from(case == LetterCase::Counts && character.is_uppercase()));
        }
    }
    [key, vec![0], accents, capitals, skipped].concat()
}

fn weight(character: char) -> u32 {
    let class: u32 = match character {
        _ if character.is_whitespace() => 1,
        _ if character.is_alphabetic() => 4,
        _ if character.is_numeric() => 3,
        _ => 2,
    };
    (class << 24) | u32::from(character.to_lowercase().next().unwrap_or(character))
}

/// A number, or a text that .NET reads as a double: commas before the point are skipped.
pub fn read_double(value: &Value) -> Option<f64> {
    if let Some(number) = value.as_number() {
        return Some(number.to_double());
    }
    if value.own_array().is_some() {
        return None;
    }
    let text = value.to_text().ok()?;
    let text = text.trim();
    let (whole, rest) = text.split_at(text.find(['.', 'e', 'E']).unwrap_or(text.len()));
    if whole.trim_start_matches(['+', '-']).starts_with(',') {
        return None;
    }
    let double: f64 = (whole.replace(',', "") + rest).parse().ok()?;
    // Adding takes the sign off a zero.
    double.is_finite().then_some(double + 0.0)
}

/// `None` unless every one is a number.
pub fn read_doubles(values: &[Value]) -> Option<Vec<f64>> {
    values.iter().map(read_double).collect()
}

/// The places of the values from the least to the greatest. Equal ones keep their order.
pub fn sorted_places(values: &[Value], case: LetterCase, meter: &MemoryMeter) -> Result<Vec<usize>, Limit> {
    let Some(doubles) = read_doubles(values) else { return places_in_text_order(values, case, meter) };
    Ok(places_by(&doubles, f64::total_cmp, meter))
}

pub fn places_in_text_order(values: &[Value], case: LetterCase, meter: &MemoryMeter) -> Result<Vec<usize>, Limit> {
    // Many places can share one long text, but each gets a key of its own.
    let mut room = MAX_MEMORY;
    for value in values {
        room = room.checked_sub(value.text_length()? * KEY_BYTES.0 + KEY_BYTES.1).ok_or(Limit::Memory)?;
    }
    meter.add_traffic(MAX_MEMORY - room);
    let keys = values.iter().map(|value| value.to_text().map(|text| sort_key(&text, case)));
    Ok(places_by(&keys.collect::<Result<Vec<_>, _>>()?, Ord::cmp, meter))
}

pub fn places_by<Key>(keys: &[Key], compare: impl Fn(&Key, &Key) -> Ordering, meter: &MemoryMeter) -> Vec<usize> {
    meter.add_traffic(size_of_val(keys).saturating_mul(keys.len().max(2).ilog2() as usize));
    let mut places: Vec<_> = (0..keys.len()).collect();
    places.sort_by(|&one, &other| compare(&keys[one], &keys[other]));
    places
}
