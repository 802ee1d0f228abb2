//! Variables that are read but never given a value, or that share a sub's name.

use foldhash::HashSet;
use syntax::message;
use syntax::source::{Diagnostic, Explain, Fix, Span, excerpt};
use syntax::tree::Target;

use super::names::Names;
use super::symbols::Symbol;
use super::{CheckReport, colors, foreign_idioms, subs};
use crate::library;

/// Objects have these names, but a variable is far more likely meant.
const EVERYDAY_WORDS: &[&str] = &["text", "file", "array", "timer"];

enum VariableMistake<'a> {
    Unassigned {
        variable: &'a Symbol,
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
pub fn check(names: &Names, words: &HashSet<Span>, report: &mut CheckReport) {
    let copies: HashSet<Span> = names.copies.iter().map(|(_, value)| value.span).collect();
    let is_handler =
        |target: &Target| matches!(target, Target::Member(member) if super::members::may_be_event(member, names));
    let handlers: HashSet<Span> =
        names.copies.iter().filter(|(target, _)| is_handler(target)).map(|(_, value)| value.span).collect();
    for variable in names.symbols.variables.all() {
        let is_unassigned = variable.definitions.is_empty() && !names.is_doubtful(&variable.key);
        let Some(&sub) = names.symbols.subs.defined(&variable.key).and_then(|sub| sub.definitions.last()) else {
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
            Self::NamedLikeSub { variable, sub } => {
                Diagnostic::error(variable, message!("variable-named-like-sub", name = excerpt(variable.of(text))))
                    .with_related(sub, message!("variable-named-like-sub-label"))
                    .with_note(message!("variable-named-like-sub-note"))
            }
            Self::SubAsValue(name) => subs::as_value(name, text),
            Self::HandlerBelowSub { handler, sub } => {
                Diagnostic::error(handler, message!("handler-below-sub", name = excerpt(sub.of(text))))
                    .with_related(sub, message!("handler-below-sub-label"))
                    .with_note(message!("handler-below-sub-note"))
            }
        }
    }
}

fn unassigned(variable: &Symbol, names: &Names) -> Diagnostic {
    let text = names.text;
    let (span, typed) = (variable.uses[0], &excerpt(variable.spelling(text)));
    if let Some(meant) = names.closest(&variable.key, &names.symbols.variables) {
        return misspelled(variable, meant, names);
    }
    let is_color = colors::is_name(&variable.key);
    if is_color || matches!(&*variable.key, "true" | "false") {
        let quoted = format!("\"{typed}\"");
        return Diagnostic::error(span, message!("unquoted-word", typed))
            .with_note(message!("unquoted-word-note"))
            .with_fix(Fix { title: message!("fix-add-quotes"), ..variable.rename_uses(&quoted) });
    }
    if let Some(object) = library::find_object(&variable.key).filter(|_| !EVERYDAY_WORDS.contains(&&*variable.key)) {
        let member =
            object.members.iter().find(|member| !member.hidden).map(|member| member.signature()).unwrap_or_default();
        return Diagnostic::error(span, message!("object-as-value", object = object.name, example = member));
    }
    let mistake = Diagnostic::error(span, message!("unassigned-variable", typed));
    match foreign_idioms::foreign_value(&variable.key) {
        Some(advice) => mistake.with_note(advice),
        None => mistake.with_note(message!("unassigned-variable-note", typed)),
    }
}

fn swaps_first_letters(first: &str, second: &str) -> bool {
    matches!((first.as_bytes(), second.as_bytes()), ([a, b, ..], [c, d, ..]) if (a, b) == (d, c))
}

fn misspelled(variable: &Symbol, meant: &Symbol, names: &Names) -> Diagnostic {
    let (typed, spelling) = (variable.spelling(names.text), meant.spelling(names.text));
    // `items` and `nItems` are as likely two variables as one.
    let starts_alike =
        variable.key.chars().next() == meant.key.chars().next() || swaps_first_letters(&variable.key, &meant.key);
    match meant.definitions[..] {
        // The spelling that is used only once is the typo.
        [assigned] if meant.uses.is_empty() && variable.uses.len() > 1 && !names.is_doubtful(&meant.key) => {
            Diagnostic::error(assigned, message!("misspelled-assignment", typed = spelling, meant = typed))
                .with_related(variable.uses[0], message!("misspelled-assignment-label"))
                .with_fix(Fix::replace(assigned, typed))
        }
        _ => Diagnostic::error(variable.uses[0], message!("misspelled-variable", typed, meant = spelling))
            .with_fix(starts_alike.then(|| variable.rename_uses(spelling))),
    }
}
