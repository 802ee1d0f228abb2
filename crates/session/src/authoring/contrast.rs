//! Adds a case to a check. Where two cases get different answers to one question, neither may give the other's.

use super::Proposal;
use super::wording::{opening, skeleton};
use crate::replay::template::TemplatePart;
use crate::replay::{Case, Expectation, Script, ScriptCommand, ScriptLine, Template, TextPlace};

/// Of the lines that only the other case has at one turn.
const MOST_RULED_OUT: usize = 3;

/// What is expected of the output between two inputs.
struct Turn {
    /// The place of its first pattern among the case's lines.
    start: usize,
    /// The skeleton of what was typed to start it.
    typed: String,
    /// How each pattern starts, if it does with words.
    openings: Vec<Option<Template>>,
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
    let (own, words) = (turns(case), |opening: &Template| skeleton(&opening.written()));
    // From the end, so that the places stay right.
    for ([question, answer], [other_question, other_answer]) in own.array_windows().zip(others.array_windows()).rev() {
        if question.openings.last() != other_question.openings.last() || answer.openings.is_empty() {
            continue;
        }
        let is_said =
            |other: &Template| answer.openings.iter().flatten().any(|own| words(own).starts_with(&words(other)));
        // A greeting for the other case's name would only be clutter.
        let is_echo =
            |other: &Template| other_answer.typed.chars().count() > 1 && words(other).ends_with(&other_answer.typed);
        let unsaid = other_answer.openings.iter().flatten().filter(|other| !is_said(other) && !is_echo(other));
        for ruled_out in unsaid.take(MOST_RULED_OUT).map(|other| Expectation::NotLike(TextPlace::Line, other.clone())) {
            let (before, after) = case.lines.split_at(answer.start);
            let is_of_turn = |line: &&ScriptLine| !line.command.is_input();
            let is_there = before.iter().rev().take_while(is_of_turn).chain(after.iter().take_while(is_of_turn)).any(|line| {
                matches!(&line.command, ScriptCommand::Expect(known) | ScriptCommand::Skip(known) if *known == ruled_out)
            });
            if !is_there {
                case.lines.insert(answer.start, ScriptCommand::Expect(ruled_out).into());
            }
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
                turn.openings.push(opening(text));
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
