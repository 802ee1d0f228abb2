//! Variables that are read but never given a value, or that share a sub's name.

use foldhash::HashSet;
use syntax::source::{Diagnostic, Explain, Fix, Span, excerpt};
use syntax::tree::Target;

use super::names::{Names, Symbol};
use super::{Report, colors, habits, subs};
use crate::library;

enum VariableMistake<'a> {
    Unassigned {
        variable: &'a Symbol<'a>,
        names: &'a Names<'a>,
    },
    NamedLikeSub {
        variable: Span,
        sub: Span,
    },
    SubAsValue(Span),
    /// Small Basic takes a sub's name for a variable once it has seen the sub.
    HandlerBelowSub {
        handler: Span,
        sub: Span,
    },
}

/// `words` are the places of names that have been reported as words of a text.
pub fn check(names: &Names, words: &HashSet<Span>, report: &mut Report) {
    let copies: HashSet<Span> = names.copies.iter().map(|(_, value)| value.span).collect();
    let is_handler = |target: &Target| matches!(target, Target::Member(member) if super::members::may_be_event(member));
    let handlers: HashSet<Span> =
        names.copies.iter().filter(|(target, _)| is_handler(target)).map(|(_, value)| value.span).collect();
    for variable in &names.variables.symbols {
        let is_unassigned = variable.definitions.is_empty() && !names.is_doubtful(variable.key);
        let Some(&sub) = names.subs.defined(variable.key).and_then(|sub| sub.definitions.last()) else {
            // A name that is only given to events is a missing sub, which is reported there.
            if is_unassigned && !variable.uses.iter().all(|span| handlers.contains(span) || words.contains(span)) {
                report.error(&VariableMistake::Unassigned { variable, names });
            }
            continue;
        };
        let is_below = |span: &&Span| span.start > sub.start;
        let is_mentioned_below = variable.definitions.iter().chain(&variable.uses).any(|span| is_below(&span));
        let read = variable.uses.iter().find(|span| !copies.contains(span));
        let mistake = match (variable.definitions.first(), read) {
            (Some(_), _) if is_mentioned_below => None,
            (Some(&variable), _) => Some(VariableMistake::NamedLikeSub { variable, sub }),
            _ if !is_unassigned => None,
            (None, Some(&read)) => Some(VariableMistake::SubAsValue(read)),
            (None, None) => {
                let handler = variable.uses.iter().filter(is_below).find(|span| handlers.contains(span));
                handler.map(|&handler| VariableMistake::HandlerBelowSub { handler, sub })
            }
        };
        mistake.inspect(|mistake| report.error(mistake));
    }
}

impl Explain for VariableMistake<'_> {
    fn explain(&self, text: &str) -> Diagnostic {
        match *self {
            Self::Unassigned { variable, names } => unassigned(variable, names),
            Self::NamedLikeSub { variable, sub } => Diagnostic::error(variable, format!("{} is already the name of a sub.", excerpt(variable.of(text))))
                .with_related(sub, "the sub is here")
                .with_note("Give the variable another name."),
            Self::SubAsValue(name) => subs::as_value(name, text),
            Self::HandlerBelowSub { handler, sub } => Diagnostic::error(handler, format!("This line has to come above Sub {}.", excerpt(sub.of(text))))
                .with_related(sub, "the sub starts here")
                .with_note("Small Basic only lets an event use a sub that is further down. Move the sub to the end of the program."),
        }
    }
}

fn unassigned(variable: &Symbol, names: &Names) -> Diagnostic {
    let text = names.text;
    let (span, typed) = (variable.uses[0], excerpt(variable.spelling(text)));
    if let Some(meant) = names.closest(variable.key, &names.variables) {
        return misspelled(variable, meant, names);
    }
    let is_color = colors::is_name(variable.key);
    if is_color || matches!(variable.key, "true" | "false") {
        let quoted = format!("\"{typed}\"");
        return Diagnostic::error(span, format!("{typed} needs quotes around it: {quoted}"))
            .with_note("Without them it is a variable, and nothing gives that variable a value.")
            .with_fix(Fix { title: "Add the quotes".into(), ..variable.rename_uses(&quoted) });
    }
    if let Some(object) =
        library::find_object(variable.key).filter(|object| !matches!(object.name, "Text" | "File" | "Array" | "Timer"))
    {
        let member =
            object.members.iter().find(|member| !member.hidden).map(|member| member.signature()).unwrap_or_default();
        return Diagnostic::error(span, format!("{} needs a dot and a name after it, as in {member}", object.name));
    }
    let mistake = Diagnostic::error(span, format!("Nothing in this program gives {typed} a value."));
    match habits::foreign_value(variable.key) {
        Some(advice) => mistake.with_note(advice),
        None => mistake.with_note(format!(
            "Give it one first, such as {typed} = 0. If you meant the word itself, put it in quotes: \"{typed}\""
        )),
    }
}

fn swaps_first_letters(first: &str, second: &str) -> bool {
    matches!((first.as_bytes(), second.as_bytes()), ([a, b, ..], [c, d, ..]) if (a, b) == (d, c))
}

fn misspelled(variable: &Symbol, meant: &Symbol, names: &Names) -> Diagnostic {
    let (typed, spelling) = (variable.spelling(names.text), meant.spelling(names.text));
    // `items` and `nItems` are as likely two variables as one.
    let starts_alike =
        variable.key.chars().next() == meant.key.chars().next() || swaps_first_letters(variable.key, meant.key);
    match meant.definitions[..] {
        // The spelling that is used only once is the slip.
        [assigned] if meant.uses.is_empty() && variable.uses.len() > 1 && !names.is_doubtful(meant.key) => {
            Diagnostic::error(assigned, format!("Nothing uses {spelling}. Did you mean {typed}?"))
                .with_related(variable.uses[0], "this is never given a value")
                .with_fix(Fix::replace(assigned, typed))
        }
        _ => Diagnostic::error(variable.uses[0], format!("Nothing gives {typed} a value. Did you mean {spelling}?"))
            .with_fix(starts_alike.then(|| variable.rename_uses(spelling))),
    }
}
