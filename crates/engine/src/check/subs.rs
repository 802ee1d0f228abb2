//! Subs that are missing, defined twice, or used as values.

use syntax::source::{Diagnostic, Explain, Span, excerpt};
use syntax::tree::Target;

use super::names::{Names, Symbol};
use super::{Report, habits};

enum SubMistake<'a> {
    Twice { first: Span, again: Span },
    Unknown { sub: &'a Symbol<'a>, names: &'a Names<'a> },
    AsValue(Span),
}

pub fn check(names: &Names, report: &mut Report) {
    for sub in &names.subs.symbols {
        for &again in sub.definitions.iter().skip(1) {
            report.error(&SubMistake::Twice { first: sub.definitions[0], again });
        }
    }
    for sub in names.undefined(&names.subs) {
        report.error(&SubMistake::Unknown { sub, names });
    }
    for (target, value) in &names.copies {
        if matches!(target, Target::Variable(_)) && names.subs.defined(&value.key).is_some() {
            report.error(&SubMistake::AsValue(value.span));
        }
    }
}

/// The message for a sub where a value is wanted.
pub fn as_value(name: Span, text: &str) -> Diagnostic {
    SubMistake::AsValue(name).explain(text)
}

impl Explain for SubMistake<'_> {
    fn explain(&self, text: &str) -> Diagnostic {
        match *self {
            Self::Twice { first, again } => {
                Diagnostic::error(again, format!("There is already a sub called {}.", excerpt(first.of(text))))
                    .with_related(first, "the first one is here")
                    .with_note("Give one of them another name.")
            }
            Self::Unknown { sub, names } => unknown(sub, names),
            Self::AsValue(name) => Diagnostic::error(
                name,
                format!("{} is a sub, and a sub doesn't give back a value.", excerpt(name.of(text))),
            )
            .with_note(
                "Let the sub put its answer in a variable. Call it on a line of its own, then use that variable.",
            ),
        }
    }
}

fn unknown(sub: &Symbol, names: &Names) -> Diagnostic {
    let (span, typed) = (sub.uses[0], excerpt(sub.spelling(names.text)));
    let missing = format!("I can't find a sub called {typed}.");
    if let Some(meant) = names.closest(sub.key, &names.subs) {
        let spelling = meant.spelling(names.text);
        return Diagnostic::error(span, format!("{missing} Did you mean {spelling}?"))
            .with_related(meant.definitions[0], "this sub has nearly the same name")
            .with_fix(sub.rename_uses(spelling));
    }
    if names.labels.defined(sub.key).is_some() {
        return Diagnostic::error(span, format!("{typed} is a label, not a sub."))
            .with_note(format!("To jump there, write Goto {typed}"));
    }
    habits::foreign_command(span, names.text).unwrap_or_else(|| {
        Diagnostic::error(span, missing)
            .with_note(format!("To make one, write Sub {typed}, then its lines, then EndSub."))
    })
}
