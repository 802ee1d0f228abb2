//! Runs .NET's regular expressions on `fancy-regex`.

use std::cell::OnceCell;
use std::rc::Rc;

use engine::limits::{HEAVY_TRAFFIC, Limit, MAX_TEXT_LENGTH};
use fancy_regex::{Captures, Regex, RegexBuilder};
use syntax::message;
use syntax::source::excerpt;

use crate::library::{Context, Fault};

const MAX_PATTERN_BYTES: usize = 10_000;
/// A search is tried with each of these limits in turn. `fancy-regex` does not count its steps, so this measures them.
const BACKTRACK_LIMITS: [usize; 5] = [100, 1_000, 10_000, 100_000, 1_000_000];
/// What all the searches of one call may use, and what each byte of its input adds to that.
const MAX_BACKTRACKS: usize = 10_000_000;
const BACKTRACKS_PER_BYTE: usize = 100;
const CACHED_PATTERNS: usize = 8;

/// The newest first.
#[derive(Clone, Default)]
struct Cache(Vec<Rc<Pattern>>);

pub struct Pattern {
    minds_case: bool,
    quickest: Regex,
    /// For the later limits.
    slower: [OnceCell<Option<Regex>>; BACKTRACK_LIMITS.len() - 1],
}

impl Pattern {
    /// The first match from `from` on, or `None` if that takes more than `budget`.
    fn search<'t>(&self, input: &'t str, from: usize, budget: &mut usize) -> Option<Option<Captures<'t, str>>> {
        let mut found = self.quickest.captures_from_pos(input, from);
        for (regex, &limit) in self.slower.iter().zip(&BACKTRACK_LIMITS[1..]) {
            if found.is_err() {
                *budget = budget.checked_sub(limit)?;
                let regex = regex.get_or_init(|| build(self.quickest.as_str(), self.minds_case, limit));
                found = regex.as_ref()?.captures_from_pos(input, from);
            }
        }
        found.ok()
    }
}

fn build(source: &str, minds_case: bool, backtracks: usize) -> Option<Regex> {
    RegexBuilder::new(source).case_insensitive(!minds_case).backtrack_limit(backtracks).build().ok()
}

pub fn compile(cx: &mut Context, pattern: &str, minds_case: bool, input: &str) -> Result<Rc<Pattern>, Fault> {
    let unusable = || Fault::from(message!("bad-pattern", pattern = excerpt(pattern)));
    if pattern.len() > MAX_PATTERN_BYTES {
        return Err(unusable());
    }
    let source = translate(pattern, input.ends_with('\n'));
    let cache = &mut cx.world.extension.get_mut::<Cache>().0;
    if let Some(known) = cache.iter().find(|known| known.minds_case == minds_case && known.quickest.as_str() == source)
    {
        return Ok(Rc::clone(known));
    }
    let quickest = build(&source, minds_case, BACKTRACK_LIMITS[0]).ok_or_else(unusable)?;
    let regex = Rc::new(Pattern { minds_case, quickest, slower: Default::default() });
    cache.insert(0, Rc::clone(&regex));
    cache.truncate(CACHED_PATTERNS);
    cx.world.memory.add_traffic(HEAVY_TRAFFIC);
    Ok(regex)
}

/// Respells what the two dialects read differently. Looking ahead is slow, so `$` does that only when it matters.
fn translate(pattern: &str, ends_in_line_feed: bool) -> String {
    let (mut source, mut classes, mut rest) = (String::new(), 0_usize, pattern.chars().peekable());
    while let Some(sign) = rest.next() {
        match sign {
            '\\' => match rest.next() {
                Some(plain @ ('<' | '>')) => source.push(plain),
                escaped => source.extend(std::iter::once(sign).chain(escaped)),
            },
            '$' if classes == 0 && ends_in_line_feed => source.push_str(r"(?:$|(?=\n\z))"),
            '[' if classes == 0 => {
                classes = 1;
                source.push(sign);
                source.extend(rest.next_if_eq(&'^'));
                source.extend(rest.next_if_eq(&']').map(|_| r"\]"));
            }
            '-' if classes > 0 && rest.next_if_eq(&'[').is_some() => {
                classes += 1;
                source.push_str("--[");
            }
            '[' | '&' | '~' if classes > 0 => source.extend(['\\', sign]),
            _ => {
                classes = classes.saturating_sub(usize::from(sign == ']'));
                source.push(sign);
            }
        }
    }
    source
}

/// Visits each match with its range of bytes. An empty one may follow another at once, as in .NET.
pub fn for_each_match<'t>(
    regex: &Pattern,
    input: &'t str,
    mut visit: impl FnMut(std::ops::Range<usize>, &Captures<'t, str>) -> Result<(), Limit>,
) -> Result<(), Fault> {
    let (mut from, mut budget) = (0, MAX_BACKTRACKS.saturating_add(input.len().saturating_mul(BACKTRACKS_PER_BYTE)));
    while from <= input.len() {
        let found = regex.search(input, from, &mut budget).ok_or_else(|| message!("limit-search"))?;
        let Some(captures) = found else { break };
        let Some(range) = captures.get(0).map(|whole| whole.range()) else { break };
        let step = if range.is_empty() { input[range.end..].chars().next().map_or(1, char::len_utf8) } else { 0 };
        from = (range.end + step).max(from + 1);
        visit(range, &captures)?;
    }
    Ok(())
}

enum Piece<'a> {
    Text(&'a str),
    Group(usize),
    Before,
    After,
    Input,
}

pub fn replace(regex: &Pattern, input: &str, replacement: &str) -> Result<String, Fault> {
    let (pieces, mut result, mut done) = (read_replacement(&regex.quickest, replacement), String::new(), 0);
    for_each_match(regex, input, |range, captures| {
        result.push_str(input.get(done..range.start).unwrap_or_default());
        done = range.end;
        for piece in &pieces {
            result.push_str(match *piece {
                Piece::Text(text) => text,
                Piece::Group(group) => captures.get(group).map_or("", |found| found.as_str()),
                Piece::Before => &input[..range.start],
                Piece::After => &input[range.end..],
                Piece::Input => input,
            });
            if result.len() > MAX_TEXT_LENGTH {
                return Err(Limit::TextLength);
            }
        }
        Ok(())
    })?;
    result.push_str(&input[done..]);
    if result.len() > MAX_TEXT_LENGTH { Err(Limit::TextLength.into()) } else { Ok(result) }
}

fn read_replacement<'a>(regex: &Regex, mut rest: &'a str) -> Vec<Piece<'a>> {
    // .NET numbers the named groups after the others.
    let mut groups: Vec<(usize, Option<&str>)> = regex.capture_names().enumerate().collect();
    groups.sort_by_key(|(_, name)| name.is_some());
    let group = |name: &str| match name.parse::<usize>() {
        Ok(number) => groups.get(number).map(|(place, _)| *place),
        Err(_) => groups.iter().find(|(_, known)| *known == Some(name)).map(|(place, _)| *place),
    };
    let mut pieces = Vec::new();
    while let Some((before, after)) = rest.split_once('$') {
        let special = match after.bytes().next() {
            Some(b'$') => Some((Piece::Text("$"), 1)),
            Some(b'&') => Some((Piece::Group(0), 1)),
            Some(b'`') => Some((Piece::Before, 1)),
            Some(b'\'') => Some((Piece::After, 1)),
            Some(b'_') => Some((Piece::Input, 1)),
            Some(b'{') => {
                let end = 1 + after[1..].find(|sign: char| !sign.is_alphanumeric() && sign != '_').unwrap_or(0);
                group(&after[1..end])
                    .filter(|_| after[end..].starts_with('}'))
                    .map(|place| (Piece::Group(place), end + 1))
            }
            _ => {
                let end = after.bytes().take_while(u8::is_ascii_digit).count();
                group(&after[..end]).map(|place| (Piece::Group(place), end))
            }
        };
        let (piece, length) = special.unwrap_or((Piece::Text("$"), 0));
        pieces.extend([Piece::Text(before), piece]);
        rest = &after[length..];
    }
    pieces.push(Piece::Text(rest));
    pieces
}
