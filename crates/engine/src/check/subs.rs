//! Subs that are missing, defined twice, or used as values.

use syntax::message;
use syntax::source::{Diagnostic, Explain, Span, excerpt};
use syntax::tree::Target;

use super::names::Names;
use super::symbols::Symbol;
use super::{CheckReport, foreign_idioms};

enum SubMistake<'a> {
    Twice { first: Span, again: Span },
    Unknown { sub: &'a Symbol, names: &'a Names<'a> },
    AsValue(Span),
}

pub fn check(names: &Names, report: &mut CheckReport) {
    for sub in names.symbols.subs.all() {
        for &again in sub.definitions.iter().skip(1) {
            report.error(&SubMistake::Twice { first: sub.definitions[0], again });
        }
    }
    for sub in names.undefined(&names.symbols.subs) {
        report.error(&SubMistake::Unknown { sub, names });
    }
    for (target, value) in &names.copies {
        if matches!(target, Target::Variable(_)) && names.symbols.subs.defined(&value.key).is_some() {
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
                Diagnostic::error(again, message!("duplicate-sub", name = excerpt(first.of(text))))
                    .with_related(first, message!("first-definition"))
                    .with_note(message!("duplicate-sub-note"))
            }
            Self::Unknown { sub, names } => unknown(sub, names),
            Self::AsValue(name) => Diagnostic::error(name, message!("sub-as-value", name = excerpt(name.of(text))))
                .with_note(message!("sub-as-value-note")),
        }
    }
}

fn unknown(sub: &Symbol, names: &Names) -> Diagnostic {
    let (span, typed) = (sub.uses[0], &excerpt(sub.spelling(names.text)));

    if let Some(meant) = names.closest(&sub.key, &names.symbols.subs) {
        let spelling = meant.spelling(names.text);
        return Diagnostic::error(span, message!("misspelled-sub", typed, meant = spelling))
            .with_related(meant.definitions[0], message!("similar-sub"))
            .with_fix(sub.rename_uses(spelling));
    }
    if names.symbols.labels.defined(&sub.key).is_some() {
        return Diagnostic::error(span, message!("label-as-sub", typed))
            .with_note(message!("label-as-sub-note", typed));
    }
    foreign_idioms::foreign_command(span, names.text).unwrap_or_else(|| {
        Diagnostic::error(span, message!("unknown-sub", typed)).with_note(message!("unknown-sub-note", typed))
    })
}
