//! Turns what the solution said into patterns, with a name or a sum for each number that came by chance.

use super::formula::{Formula, candidates};
use crate::replay::Template;
use crate::replay::loose::{Atom, LooseText, has_words, signs_like};
use crate::replay::template::{TemplatePart, is_name};

/// The numbers that a case has met in texts where chance had a part.
#[derive(Clone, Default)]
pub struct Wording {
    pub numbers: Vec<Formula>,
    names_given: usize,
    /// The skeleton of each text with new numbers of chance, and their names.
    draws: Vec<(String, Vec<String>)>,
}

/// What is left of a text without its punctuation, its letter case and its numbers' values.
pub fn skeleton(text: &str) -> String {
    let atoms = LooseText::from(text).atoms(0);
    atoms.map(|(_, atom)| if let Atom::Letter(letter) = atom { letter } else { '#' }).collect()
}

/// A pattern for just these words.
pub fn literal(text: &str) -> Template {
    without_stars(text.trim_matches(['*', ' ']))
}

/// In a pattern a star would stand for anything.
fn without_stars(text: &str) -> Template {
    Template::of_text(&text.replace('*', if text.trim() == "*" { "×" } else { " " }))
}

/// A pattern for any line that starts as `text` does, up to its first number.
pub fn opening(text: &str) -> Option<Template> {
    let words =
        text.split(|letter: char| letter.is_ascii_digit() || letter == '*').next().filter(|words| has_words(words))?;
    Some(Template::of_text(&format!("{} *", words.trim())))
}

impl Template {
    /// A pattern for only the numbers and sums in this one, leaving out those that were `typed`. Nothing if that changes nothing.
    pub fn numbers_only(&self, typed: &[&str]) -> Option<Self> {
        let mut items = Vec::new();
        for (place, part) in self.0.iter().enumerate() {
            match part {
                TemplatePart::Code(code) => items.push(format!("{{{code}}}")),
                TemplatePart::Text(text)
                    if place > 0 && place + 1 < self.0.len() && (signs_like(text).is_some() || text.trim() == "x") =>
                {
                    items.push(text.trim().to_owned())
                }
                TemplatePart::Text(text) => {
                    let numbers = numbers_in(text).into_iter().map(|(range, _)| &text[range]);
                    items.extend(
                        numbers
                            .filter(|number| !typed.contains(number))
                            .flat_map(|number| ["*", number])
                            .map(str::to_owned),
                    );
                    items.push("*".to_owned());
                }
            }
        }
        items.dedup_by(|next, last| next == "*" && last == "*");
        let written = format!("* {} *", items.join(" ").trim_matches(['*', ' ']));
        Self::read(&written).ok().filter(|loose| items.iter().any(|item| item != "*") && loose != self)
    }
}

/// A pattern for any text that holds these words.
pub fn with_anything_around(Template(parts): Template) -> Template {
    let written = format!("* {} *", Template(parts).written());
    Template::read(&written).unwrap_or(Template(Vec::new()))
}

impl Wording {
    /// `versions` are one text as each run had it, all of one skeleton.
    ///
    /// A sum can use only names from an earlier pattern. With `may_split`, it starts a new one where it needs to.
    pub fn generalise(&mut self, versions: &[&str], may_split: bool) -> Vec<Template> {
        let numbers: Vec<Vec<_>> = versions.iter().map(|text| numbers_in(text)).collect();
        let text = versions[0];
        let (mut patterns, mut parts, mut copied) = (Vec::new(), Vec::new(), 0);
        let (known_before, mut usable, mut names) = (self.numbers.len(), self.numbers.len(), Vec::new());
        for (place, (range, _)) in numbers[0].iter().enumerate() {
            let values = numbers.iter().map(|own| own[place].1).collect();
            let number = Formula { code: text[range.clone()].to_owned(), values };
            if !number.varies() {
                self.numbers.push(number);
                continue;
            }
            let sum_of = |operands| candidates(operands).into_iter().find(|sum| sum.gives(&number.values));
            let mut sum = sum_of(&self.numbers[..usable]).or_else(|| sum_of(&self.numbers[..known_before]));
            if sum.is_none()
                && may_split
                && !parts.is_empty()
                && let found @ Some(_) = sum_of(&self.numbers)
            {
                patterns.push(Template(std::mem::take(&mut parts)));
                (sum, usable) = (found, self.numbers.len());
            }
            let code = match sum {
                Some(sum) if is_name(&sum.code) => format!("({})", sum.code),
                Some(sum) => sum.code,
                None => {
                    names.push(self.new_name());
                    self.numbers.push(Formula { code: names[names.len() - 1].clone(), ..number });
                    names[names.len() - 1].clone()
                }
            };
            parts.extend(without_stars(&text[copied..range.start]).0);
            parts.push(TemplatePart::Code(code));
            copied = range.end;
        }
        parts.extend(without_stars(text[copied..].trim_end()).0);
        patterns.push(Template(parts));
        if names.is_empty() {
            self.numbers.truncate(known_before);
        } else {
            self.draws.push((skeleton(text), names));
        }
        patterns
    }

    /// For each text that came with new numbers at least `times` times, those numbers.
    pub fn repeated_draws(&self, times: usize) -> Vec<Vec<Template>> {
        let mut draws = self.draws.clone();
        draws.sort_by(|one, other| one.0.cmp(&other.0));
        let numbers = |(_, names): &(String, Vec<String>)| Template::read(&format!("{{{}}}", names.join("}, {"))).ok();
        let groups = draws.chunk_by(|one, other| one.0 == other.0).filter(|group| group.len() >= times);
        groups.map(|group| group.iter().filter_map(numbers).collect()).collect()
    }

    fn new_name(&mut self) -> String {
        let (round, letter) = (self.names_given / 26, char::from(b'a' + (self.names_given % 26) as u8));
        self.names_given += 1;
        if round == 0 { letter.into() } else { format!("{letter}{round}") }
    }
}

fn numbers_in(text: &str) -> Vec<(std::ops::Range<usize>, f64)> {
    let number =
        |(range, atom)| if let Atom::Number(number) = atom { Some((range, number.parse().ok()?)) } else { None };
    LooseText::from(text).atoms(0).filter_map(number).collect()
}
