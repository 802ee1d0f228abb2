//! Labels that are missing or defined twice, and jumps into or out of a sub.

use syntax::source::{Diagnostic, Explain, Span, excerpt};

use super::Report;
use super::names::{Names, Symbol};

enum LabelMistake<'a> {
    Twice { first: Span, again: Span },
    Unknown { label: &'a Symbol<'a>, names: &'a Names<'a> },
    AcrossSubs { goto: Span, label: Span, leaves_sub: bool },
}

pub fn check(names: &Names, has_unclear_subs: bool, report: &mut Report) {
    for label in names.undefined(&names.labels) {
        report.error(&LabelMistake::Unknown { label, names });
    }
    for label in &names.labels.symbols {
        match label.definitions[..] {
            [first] if !has_unclear_subs => {
                let home = enclosing_sub(names, first);
                for &goto in label.uses.iter().filter(|goto| enclosing_sub(names, **goto) != home) {
                    let leaves_sub = enclosing_sub(names, goto).is_some();
                    report.error(&LabelMistake::AcrossSubs { goto, label: first, leaves_sub });
                }
            }
            [first, ref others @ ..] => {
                others.iter().for_each(|&again| report.error(&LabelMistake::Twice { first, again }))
            }
            [] => {}
        }
    }
}

fn enclosing_sub(names: &Names, place: Span) -> Option<usize> {
    let index = names.sub_bodies.partition_point(|body| body.start <= place.start).checked_sub(1)?;
    (place.end <= names.sub_bodies[index].end).then_some(index)
}

impl Explain for LabelMistake<'_> {
    fn explain(&self, text: &str) -> Diagnostic {
        match *self {
            Self::Twice { first, again } => {
                Diagnostic::error(again, format!("There is already a label called {}.", excerpt(first.of(text))))
                    .with_related(first, "the first one is here")
                    .with_note("Each label needs a name of its own, even in different subs.")
            }
            Self::Unknown { label, names } => unknown(label, names),
            Self::AcrossSubs { goto, label, leaves_sub: true } => {
                Diagnostic::error(goto, "Goto can't jump out of a sub.")
                    .with_related(label, "the label is outside it")
                    .with_note("To leave a sub early, jump to a label just above its EndSub.")
            }
            Self::AcrossSubs { goto, label, .. } => Diagnostic::error(goto, "Goto can't jump into a sub.")
                .with_related(label, "the label is inside a sub")
                .with_note("To run a sub, write its name with ( ) after it."),
        }
    }
}

fn unknown(label: &Symbol, names: &Names) -> Diagnostic {
    let (span, typed) = (label.uses[0], excerpt(label.spelling(names.text)));
    let missing = format!("I can't find a label called {typed}.");
    if names.subs.defined(label.key).is_some() {
        return Diagnostic::error(span, format!("{typed} is a sub, not a label."))
            .with_note(format!("To run it, write {typed}() without Goto."));
    }
    match names.closest(label.key, &names.labels) {
        Some(meant) => {
            let spelling = meant.spelling(names.text);
            Diagnostic::error(span, format!("{missing} Did you mean {spelling}?"))
                .with_related(meant.definitions[0], "this label has nearly the same name")
                .with_fix(label.rename_uses(spelling))
        }
        None => Diagnostic::error(span, missing)
            .with_note(format!("Put {typed}: on a line of its own, where the program should jump to.")),
    }
}
