//! Finds out whether a typed number answers a sum, by trying each likely sum on the solution.

use super::formula::{Formula, candidates};
use super::rehearsal::Rehearsal;
use super::wording::{opening, skeleton};
use crate::replay::template::TemplatePart;
use crate::replay::{ScriptCommand, Template};

pub struct Answer {
    /// The sum if the number was right, and else one beside it.
    pub command: ScriptCommand,
    /// How the solution would have begun to reply otherwise.
    pub other_reply: Option<Template>,
}

/// `typing` is the command that types, and `sending` any that has to follow before the program looks.
pub async fn find_answer(
    rehearsal: &Rehearsal,
    numbers: &[Formula],
    typed: &Template,
    (typing, sending): (fn(Template) -> ScriptCommand, Option<&ScriptCommand>),
) -> Option<Answer> {
    let typed: f64 = typed.plain_text()?.trim().parse().ok()?;
    let reply = async |run, number: f64| {
        let commands = [typing(Template::of_text(&number.to_string()))].into_iter().chain(sending.cloned());
        rehearsal.try_out(run, &commands.collect::<Vec<_>>()).await
    };
    let words = |texts: Vec<String>| Vec::from_iter(texts.iter().map(|text| skeleton(text)));
    'sums: for Formula { code, values } in candidates(numbers) {
        for (run, &value) in values.iter().enumerate() {
            let to_sum = words(reply(run, value).await);
            if to_sum == words(reply(run, value + 1.0).await) || to_sum == words(reply(run, value - 1.0).await) {
                continue 'sums;
            }
        }
        let (off, other) = match typed.total_cmp(&values[0]) {
            std::cmp::Ordering::Less => (" - 1", values[0]),
            std::cmp::Ordering::Equal => ("", typed + 1.0),
            std::cmp::Ordering::Greater => (" + 1", values[0]),
        };
        let own = words(reply(0, typed).await);
        let other_reply =
            reply(0, other).await.iter().find(|text| !own.contains(&skeleton(text))).and_then(|text| opening(text));
        return Some(Answer { command: typing(Template(vec![TemplatePart::Code(code + off)])), other_reply });
    }
    None
}
