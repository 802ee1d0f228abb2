//! Matches texts as a teacher reads them: by their letters and numbers alone.
//!
//! A match never starts or ends inside a word or a number, so "correct" is not found in "Incorrect".

use std::ops::Range;

use syntax::{Message, message};

use super::template::{KeptNumbers, Template, TemplatePart, is_name};

/// Scripts from here on, such as Thai and Japanese, mostly leave no space between words.
const UNSPACED_SCRIPTS: [Range<char>; 3] = ['\u{E00}'..'\u{1100}', '\u{1780}'..'\u{1800}', '\u{2E80}'..'\u{FB00}'];

/// The ways to write each sign of a sum.
const SIGNS: [&[char]; 4] = [&['+'], &['-', '−', '–'], &['×', '*', '·'], &['/', '÷', ':']];

/// A text, with the places where it was interrupted: by the user's typing, or by a jump of the cursor.
#[derive(Clone, Copy)]
pub struct LooseText<'a> {
    pub text: &'a str,
    pub breaks: &'a [usize],
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Atom<'a> {
    Letter(char),
    Number(&'a str),
}

/// A pattern with its expressions worked out. Any text may stand between two of its runs.
pub struct Pattern(Vec<Run>);

#[derive(Default)]
struct Run {
    items: Vec<Item>,
    /// A `*` touches its first letter, or its last, so it may start or end inside a word.
    is_open: [bool; 2],
}

enum Item {
    Letter(char),
    Number(String),
    Capture(String),
    /// One of these must stand before the next number.
    Sign(&'static [char]),
}

pub struct LooseMatch<'a> {
    pub end: usize,
    /// Each name with its number.
    pub captures: Vec<(&'a str, String)>,
}

impl<'a> From<&'a str> for LooseText<'a> {
    fn from(text: &'a str) -> Self {
        Self { text, breaks: &[] }
    }
}

impl<'a> LooseText<'a> {
    pub fn atoms(self, from: usize) -> impl Iterator<Item = (Range<usize>, Atom<'a>)> {
        std::iter::successors(self.atom_from(from), move |(last, _)| self.atom_from(last.end))
    }

    /// Its parts between two interruptions.
    pub fn pieces(self, from: usize) -> impl Iterator<Item = &'a str> {
        let ends = self.breaks[self.breaks.partition_point(|&place| place <= from)..].iter().copied();
        ends.chain([self.text.len()]).scan(from, move |start, end| Some(&self.text[std::mem::replace(start, end)..end]))
    }

    /// Its lines, which also end where it was interrupted.
    pub fn lines(self, from: usize) -> impl Iterator<Item = &'a str> {
        self.pieces(from).flat_map(str::lines).map(str::trim).filter(|line| !line.is_empty())
    }

    fn atom_from(self, from: usize) -> Option<(Range<usize>, Atom<'a>)> {
        let start = from + self.text[from..].find(char::is_alphanumeric)?;
        let first = self.text[start..].chars().next()?;
        if !first.is_ascii_digit() {
            return Some((start..start + first.len_utf8(), Atom::Letter(fold(first))));
        }
        let limit = self.breaks.get(self.breaks.partition_point(|&place| place <= start));
        let bytes = &self.text.as_bytes()[..limit.copied().unwrap_or(self.text.len())];
        let after_digits = |at: usize| at + bytes[at..].iter().take_while(|byte| byte.is_ascii_digit()).count();
        let mut end = after_digits(start);
        if matches!(bytes[end..], [b'.', b'0'..=b'9', ..]) {
            end = after_digits(end + 1);
        }
        // In "7-3" and "--3--" the dash is no sign.
        let before = self.text[..start].strip_suffix('-').filter(|_| start > from && !self.is_break(start));
        let is_negative = before.is_some_and(|before| {
            self.is_break(start - 1) || !before.ends_with(|last: char| last.is_alphanumeric() || last == '-')
        });
        let range = start - usize::from(is_negative)..end;
        Some((range.clone(), Atom::Number(&self.text[range])))
    }

    fn is_break(self, place: usize) -> bool {
        self.breaks.binary_search(&place).is_ok()
    }

    fn is_word_edge(self, place: usize) -> bool {
        let (before, after) = self.text.split_at(place);
        let is_spaced =
            |letter: &char| letter.is_alphabetic() && !UNSPACED_SCRIPTS.iter().any(|script| script.contains(letter));
        let neighbours = before.chars().next_back().filter(is_spaced).zip(after.chars().next().filter(is_spaced));
        neighbours.is_none_or(|(last, next)| last.is_lowercase() && next.is_uppercase()) || self.is_break(place)
    }
}

impl Pattern {
    /// A bare name in braces stands for any number. Other code stands for its value.
    pub fn new(template: &Template, numbers: &KeptNumbers) -> Result<Self, Message> {
        let (mut runs, mut run) = (Vec::new(), Run::default());
        for (place, part) in template.0.iter().enumerate() {
            match part {
                TemplatePart::Text(text)
                    if place > 0
                        && place + 1 < template.0.len()
                        && let Some(signs) = signs_like(text) =>
                {
                    run.items.push(Item::Sign(signs))
                }
                TemplatePart::Code(name) if is_name(name) => run.items.push(Item::Capture(name.clone())),
                TemplatePart::Code(code) => run.add(&numbers.evaluate(code)?),
                TemplatePart::Text(text) => {
                    for (place, piece) in text.split('*').enumerate() {
                        if place > 0 {
                            let next =
                                Run { items: Vec::new(), is_open: [piece.starts_with(char::is_alphabetic), false] };
                            runs.push(std::mem::replace(&mut run, next));
                        }
                        run.add(piece);
                        run.is_open[1] = piece.ends_with(char::is_alphabetic);
                    }
                }
            }
        }
        run.is_open[1] = false;
        runs.push(run);
        Ok(Self(runs))
    }

    /// Fails if `template` has only punctuation, which would be found in any text.
    pub fn check(template: &Template) -> Result<(), Message> {
        let is_empty = template.plain_text().is_some_and(|text| !has_words(text) && text.trim() != "*");
        if is_empty { Err(message!("script-empty-pattern")) } else { Ok(()) }
    }

    /// The first match from `from` on.
    pub fn find(&self, text: LooseText, from: usize) -> Option<LooseMatch<'_>> {
        self.search(text, from, false)
    }

    /// A match of all of `text`.
    pub fn matches(&self, text: &str) -> Option<LooseMatch<'_>> {
        self.search(text.into(), 0, true)
    }

    /// Each run takes its first place, which leaves the most room to those after it.
    fn search(&self, text: LooseText, from: usize, is_whole: bool) -> Option<LooseMatch<'_>> {
        let mut found = LooseMatch { end: from, captures: Vec::new() };
        for (place, run) in self.0.iter().enumerate() {
            let (is_first, is_last) = (is_whole && place == 0, is_whole && place + 1 == self.0.len());
            if run.items.is_empty() && !(is_first && is_last) {
                continue;
            }
            let ends = text.atoms(found.end).map(|(range, _)| range.end);
            let starts = std::iter::once(found.end).chain(ends).take(if is_first { 1 } else { usize::MAX });
            let mut matches = starts.filter_map(|start| run.match_at(text, start));
            let part = matches.find(|part| !is_last || text.atom_from(part.end).is_none())?;
            found.end = part.end;
            found.captures.extend(part.captures);
        }
        Some(found)
    }
}

impl Run {
    fn add(&mut self, text: &str) {
        self.items.extend(LooseText::from(text).atoms(0).map(|(_, atom)| match atom {
            Atom::Letter(letter) => Item::Letter(letter),
            Atom::Number(number) => Item::Number(number.to_owned()),
        }));
    }

    fn match_at(&self, text: LooseText, from: usize) -> Option<LooseMatch<'_>> {
        let mut found = LooseMatch { end: from, captures: Vec::new() };
        for (place, item) in self.items.iter().enumerate() {
            let (range, atom) = text.atom_from(found.end)?;
            match (item, atom) {
                (Item::Sign(signs), _) if text.text[found.end..range.end].contains(*signs) => continue,
                (Item::Letter(wanted), Atom::Letter(letter)) if *wanted == letter => {}
                (Item::Number(wanted), Atom::Number(number)) if is_same_number(wanted, number) => {}
                (Item::Capture(name), Atom::Number(number)) => found.captures.push((name, number.to_owned())),
                _ => return None,
            }
            if place == 0 && !self.is_open[0] && !text.is_word_edge(range.start) {
                return None;
            }
            found.end = range.end;
        }
        (self.is_open[1] || text.is_word_edge(found.end)).then_some(found)
    }
}

/// The ways to write the sign that `text` is, if it is one. Between two braces, that is more than punctuation.
pub fn signs_like(text: &str) -> Option<&'static [char]> {
    let sign: char = text.trim().parse().ok().filter(|sign| !matches!(sign, '*' | ':'))?;
    SIGNS.into_iter().find(|signs| signs.contains(&sign))
}

pub fn has_words(text: &str) -> bool {
    text.contains(char::is_alphanumeric)
}

/// Small Basic writes 2.50 for 2 * 1.25.
pub fn is_same_number(one: &str, other: &str) -> bool {
    let [one, other] = [one, other]
        .map(|number| if number.contains('.') { number.trim_end_matches('0').trim_end_matches('.') } else { number });
    one == other
}

/// Going by the capital makes both of Greek's small sigmas the same.
fn fold(letter: char) -> char {
    letter.to_uppercase().flat_map(char::to_lowercase).next().unwrap_or(letter)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;

    fn pattern(written: &str) -> Pattern {
        let mut numbers = KeptNumbers::default();
        numbers.keep("n", "7");
        Pattern::new(&Template::read(written).unwrap(), &numbers).unwrap()
    }

    #[test]
    fn only_letters_and_numbers_count() {
        let found = [
            ("hello sam", "** Hello,   SAM! **"),
            ("game over", "GameOver"),
            ("it's 2.5", "Its 2.50."),
            ("hello * bye", "Hello Sam.\nBye"),
            ("win*", "X wins"),
            ("7 3", "7-3"),
            ("{a} - {b}", "7-3"),
            ("is {n * 2}", "it is 14."),
            ("ΟΔΟΣ", "οδος"),
            ("正解", "大正解です"),
        ];
        let absent = [
            ("correct", "Incorrect!"),
            ("* correct *", "Incorrect!"),
            ("win", "winter"),
            ("{a} + {b}", "1: 7 - 3"),
            ("30", "300, 130, 30.5, 3 0 and -30"),
            ("3.5", "35 3,5"),
            ("bye * hello", "Hello Sam. Bye"),
            ("is {(n)}", "it is 8"),
        ];
        for (cases, is_found) in [(&found[..], true), (&absent, false)] {
            for (written, text) in cases {
                assert_eq!(pattern(written).find((*text).into(), 0).is_some(), is_found, "{written} in {text}");
            }
        }
    }

    #[test]
    fn a_whole_match_leaves_no_word_over() {
        let matches = |written, text| pattern(written).matches(text).is_some();
        assert!(matches("x wins", " X WINS! ") && matches("* x wins *", "Player X wins") && matches("* 1", "1 and 1"));
        assert!(!matches("x wins", "Player X wins") && !matches("x", "X wins") && !matches("* x wins *", "Max wins"));
    }

    #[test]
    fn a_sum_is_told_from_the_number_of_its_question() {
        let pattern = pattern("{a} × {b}");
        assert_eq!(
            pattern.find("Question 1: 7 * 3".into(), 0).unwrap().captures,
            [("a", "7".into()), ("b", "3".into())]
        );
    }

    #[test]
    fn typing_parts_words_and_numbers() {
        let (text, pattern) = (LooseText { text: "3 x 412 is right", breaks: &[5] }, pattern("{a} x {b}"));
        assert_eq!(pattern.find(text, 0).unwrap().captures, [("a", "3".into()), ("b", "4".into())]);
        assert_eq!(text.lines(0).collect::<Vec<_>>(), ["3 x 4", "12 is right"]);
    }

    proptest! {
        #![proptest_config(seeded(500))]

        #[test]
        fn a_text_is_like_itself_however_it_is_dressed(text in "[a-zé猫0-9 .,!-]{0,12}", around in "[ !?=]{0,3}") {
            let pattern = Pattern::new(&Template::of_text(&text), &KeptNumbers::default()).unwrap();
            let dressed = format!("{around}{}{around}", text.to_uppercase());
            prop_assert!(pattern.matches(&dressed).is_some());
        }
    }
}
