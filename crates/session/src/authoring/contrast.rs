//! Adds a case to a check. Where two cases get different answers to one question, neither may give the other's.

use super::Proposal;
use super::wording::{literal, skeleton};
use crate::replay::loose::has_words;
use crate::replay::template::TemplatePart;
use crate::replay::{Case, Expectation, Script, ScriptCommand, ScriptLine, Template, TextPlace};

/// What is expected of the output between two inputs.
struct Turn {
    /// The place of its first pattern among the case's lines.
    start: usize,
    /// The skeleton of what was typed to start it.
    typed: String,
    /// The words of each pattern, up to its first number.
    openings: Vec<String>,
}

impl Script {
    pub fn add_case(&mut self, name: String, Proposal { case, pictures, .. }: Proposal) {
        let mut new = Case { name, marks: 1, ..case };
        for old in &mut self.cases {
            rule_out(old, &turns(&new));
            rule_out(&mut new, &turns(old));
        }
        self.cases.push(new);
        self.pictures.extend(pictures);
    }

    /// Its pictures go too, unless another case has them.
    pub fn remove_case(&mut self, place: usize) {
        self.cases.remove(place);
        let lines = || self.cases.iter().flat_map(|case| &case.lines).chain(&self.lines);
        let is_used = |name: &String| {
            lines().any(|line| {
                let (ScriptCommand::Expect(expected) | ScriptCommand::Skip(expected)) = &line.command else {
                    return false;
                };
                matches!(expected, Expectation::PictureLike(_, own) | Expectation::Screen(own) if own == name)
            })
        };
        self.pictures = self.pictures.clone().into_iter().filter(|(name, _)| is_used(name)).collect();
    }
}

fn rule_out(case: &mut Case, others: &[Turn]) {
    let own = turns(case);
    // From the end, so that the places stay right.
    for ([question, answer], [other_question, other_answer]) in own.array_windows().zip(others.array_windows()).rev() {
        let Some(other) = other_answer.openings.first().filter(|other| has_words(other)) else { continue };
        // A greeting for the other case's name would only be clutter.
        if other_answer.typed.chars().count() > 1 && skeleton(other).ends_with(&other_answer.typed) {
            continue;
        }
        let is_said = |opening: &String| skeleton(opening).starts_with(&skeleton(other));
        let is_same_question =
            question.openings.last().is_some_and(|last| other_question.openings.last() == Some(last));
        let Ok(pattern) = Template::read(&(literal(other).written() + " *")) else { continue };
        let ruled_out = Expectation::NotLike(TextPlace::Line, pattern);
        let mut before = case.lines[..answer.start].iter().rev().take_while(|line| !line.command.is_input());
        let is_there = before.any(|line| {
            matches!(&line.command, ScriptCommand::Expect(known) | ScriptCommand::Skip(known) if *known == ruled_out)
        });
        if is_same_question && !is_there && !answer.openings.is_empty() && !answer.openings.iter().any(is_said) {
            case.lines.insert(answer.start, ScriptCommand::Expect(ruled_out).into());
        }
    }
}

fn turns(case: &Case) -> Vec<Turn> {
    let mut turns = vec![Turn { start: 0, typed: String::new(), openings: Vec::new() }];
    for (place, ScriptLine { command, .. }) in case.lines.iter().enumerate() {
        match (command, turns.last_mut()) {
            (ScriptCommand::Expect(Expectation::Like(TextPlace::Output, Template(parts))), Some(turn)) => {
                let text = if let Some(TemplatePart::Text(text)) = parts.first() { text } else { "" };
                turn.start = if turn.openings.is_empty() { place } else { turn.start };
                turn.openings.extend(
                    text.split(|letter: char| letter.is_ascii_digit() || letter == '*').next().map(str::to_owned),
                );
            }
            _ if command.is_input() => {
                let typed = if let ScriptCommand::Enter(line) = command { line.plain_text() } else { None };
                turns.push(Turn { start: place + 1, typed: skeleton(typed.unwrap_or_default()), openings: Vec::new() });
            }
            _ => {}
        }
    }
    turns
}
