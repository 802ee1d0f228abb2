//! Labels that are missing or defined twice, and jumps into or out of a sub.

use syntax::message;
use syntax::source::{Diagnostic, Explain, Span, excerpt};

use super::CheckReport;
use super::names::Names;
use super::symbols::Symbol;

enum LabelMistake<'a> {
    Twice { first: Span, again: Span },
    Unknown { label: &'a Symbol, names: &'a Names<'a> },
    AcrossSubs { goto: Span, label: Span, leaves_sub: bool },
}

pub fn check(names: &Names, has_unclear_subs: bool, report: &mut CheckReport) {
    for label in names.undefined(&names.symbols.labels) {
        report.error(&LabelMistake::Unknown { label, names });
    }
    for label in names.symbols.labels.all() {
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
                Diagnostic::error(again, message!("duplicate-label", name = excerpt(first.of(text))))
                    .with_related(first, message!("first-definition"))
                    .with_note(message!("duplicate-label-note"))
            }
            Self::Unknown { label, names } => unknown(label, names),
            Self::AcrossSubs { goto, label, leaves_sub: true } => Diagnostic::error(goto, message!("goto-out-of-sub"))
                .with_related(label, message!("goto-out-of-sub-label"))
                .with_note(message!("goto-out-of-sub-note")),
            Self::AcrossSubs { goto, label, .. } => Diagnostic::error(goto, message!("goto-into-sub"))
                .with_related(label, message!("goto-into-sub-label"))
                .with_note(message!("call-sub-note")),
        }
    }
}

fn unknown(label: &Symbol, names: &Names) -> Diagnostic {
    let (span, typed) = (label.uses[0], &excerpt(label.spelling(names.text)));

    if names.symbols.subs.defined(&label.key).is_some() {
        return Diagnostic::error(span, message!("sub-as-label", typed))
            .with_note(message!("sub-as-label-note", typed));
    }
    match names.closest(&label.key, &names.symbols.labels) {
        Some(meant) => {
            let spelling = meant.spelling(names.text);
            Diagnostic::error(span, message!("misspelled-label", typed, meant = spelling))
                .with_related(meant.definitions[0], message!("similar-label"))
                .with_fix(label.rename_uses(spelling))
        }
        None => {
            Diagnostic::error(span, message!("unknown-label", typed)).with_note(message!("unknown-label-note", typed))
        }
    }
}
