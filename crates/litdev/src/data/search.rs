//! Finds, splits and replaces texts by their UTF-16 units.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use engine::limits::{Limit, MAX_ARRAY_LENGTH, MAX_TEXT_LENGTH};
use engine::value::{Array, Case, Value, search};
use syntax::message;

use super::items::index_of;
use crate::arrays;
use crate::library::Fault;

/// How many units one call may read. Only many separators, or long matches that overlap, come near it.
const MAX_SEARCH_WORK: usize = 1_000_000_000;

struct Searcher<'a> {
    text: &'a [u16],
    work: usize,
}

impl Searcher<'_> {
    /// Where `part` next starts. An empty one is never found.
    fn find(&mut self, part: &[u16], from: usize) -> Result<Option<usize>, Fault> {
        let rest = &self.text[from..];
        let found = search::find(rest, part);
        self.work += found.unwrap_or(rest.len()) + part.len();
        if self.work > MAX_SEARCH_WORK {
            return Err(message!("limit-search").into());
        }
        Ok(found.map(|distance| from + distance))
    }
}

/// The pieces that are not empty. Where several separators start at one place, the first wins.
pub fn split(text: &[u16], separator: &Value) -> Result<Value, Fault> {
    let separators: Vec<&Value> =
        if separator.as_array().is_some() { arrays::values(separator).collect() } else { vec![separator] };
    let mut searcher = Searcher { text, work: 0 };
    // Each separator's next start, its rank and its length.
    let mut next = |rank: usize, from: usize| -> Result<_, Fault> {
        let start = |part: &[u16]| searcher.find(part, from).map(|start| start.map(|start| (start, rank, part.len())));
        Ok(separators[rank].with_units(start)??.map(Reverse))
    };
    let mut upcoming = BinaryHeap::new();
    for rank in 0..separators.len() {
        upcoming.extend(next(rank, 0)?);
    }
    let (mut pieces, mut from) = (Vec::new(), 0);
    while let Some(Reverse((start, rank, length))) = upcoming.pop() {
        if start >= from {
            add_piece(&mut pieces, &text[from..start])?;
            from = start + length;
        }
        upcoming.extend(next(rank, from)?);
    }
    add_piece(&mut pieces, &text[from..])?;
    Ok(Array::list(pieces))
}

fn add_piece(pieces: &mut Vec<Value>, piece: &[u16]) -> Result<(), Limit> {
    if piece.is_empty() { Ok(()) } else { add(pieces, Value::from_units(piece)) }
}

fn add(values: &mut Vec<Value>, value: Value) -> Result<(), Limit> {
    if values.len() >= MAX_ARRAY_LENGTH {
        return Err(Limit::ArrayLength);
    }
    values.push(value);
    Ok(())
}

/// Every position, from 1, where `part` starts. Matches may overlap.
pub fn positions(text: &[u16], part: &[u16]) -> Result<Vec<Value>, Fault> {
    let (mut searcher, mut positions, mut from) = (Searcher { text, work: 0 }, Vec::new(), 0);
    while let Some(start) = searcher.find(part, from)? {
        add(&mut positions, index_of(start))?;
        from = start + 1;
    }
    Ok(positions)
}

pub fn replace(mut text: &[u16], part: &[u16], replacement: &[u16]) -> Result<Value, Limit> {
    let mut result = Vec::with_capacity(text.len());
    while let Some(start) = search::find(text, part) {
        append(&mut result, &text[..start])?;
        append(&mut result, replacement)?;
        text = &text[start + part.len()..];
    }
    append(&mut result, text)?;
    Ok(result.into())
}

pub fn append(text: &mut Vec<u16>, more: &[u16]) -> Result<(), Limit> {
    if text.len() + more.len() > MAX_TEXT_LENGTH {
        return Err(Limit::TextLength);
    }
    text.extend_from_slice(more);
    Ok(())
}

pub fn trim(text: &[u16]) -> &[u16] {
    let is_kept = |unit: &u16| !char::from_u32(u32::from(*unit)).is_some_and(char::is_whitespace);
    let end = text.iter().rposition(is_kept).map_or(0, |last| last + 1);
    &text[text.iter().position(is_kept).unwrap_or(0)..end]
}

/// The places, from 0, of the items that are `wanted` or else contain it, in any letter case.
pub fn matching<'a>(
    items: impl Iterator<Item = &'a Value>,
    wanted: &Value,
    is_exact: bool,
) -> Result<Vec<usize>, Limit> {
    let capitals = wanted.in_case(Case::Upper)?;
    let wanted = capitals.units()?;
    let wanted: &[u16] = &wanted;
    let is_match = |item: &[u16]| {
        if is_exact { item == wanted } else { wanted.is_empty() || search::find(item, wanted).is_some() }
    };
    let mut places = Vec::new();
    for (place, item) in items.enumerate() {
        if item.in_case(Case::Upper)?.with_units(is_match)? {
            places.push(place);
        }
    }
    Ok(places)
}
