//! Subs that are missing, defined twice, or used as values.

use foldhash::HashMap;
use syntax::message;
use syntax::source::{Diagnostic, Explain, Fix, Span, excerpt};
use syntax::tree::{Name, StatementKind, Target, Tree};

use super::names::Names;
use super::symbols::Symbol;
use super::{CheckReport, foreign_idioms};

enum SubMistake<'a> {
    /// `whole` is each from `Sub` to `EndSub`.
    Twice {
        first: Span,
        again: Span,
        whole: Option<(Span, Span)>,
    },
    Unknown {
        sub: &'a Symbol,
        names: &'a Names<'a>,
    },
    AsValue(Span),
}

pub fn check(tree: &Tree, names: &Names, report: &mut CheckReport) {
    let wholes: HashMap<Span, Span> = whole_subs(tree, names.text).map(|(name, whole)| (name.span, whole)).collect();
    for sub in names.symbols.subs.all() {
        for &again in sub.definitions.iter().skip(1) {
            let first = sub.definitions[0];
            let whole = wholes.get(&first).copied().zip(wholes.get(&again).copied());
            report.error(&SubMistake::Twice { first, again, whole: whole.filter(|(old, new)| old.end <= new.start) });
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

/// Each sub that has its `EndSub`, with all from `Sub` to there.
pub fn whole_subs<'a>(tree: &'a Tree, text: &'a str) -> impl Iterator<Item = (&'a Name, Span)> {
    tree.statements.iter().filter_map(|statement| match &statement.kind {
        StatementKind::Sub(sub) if sub.end.of(text).eq_ignore_ascii_case("EndSub") && !sub.name.key.is_empty() => {
            Some((&sub.name, statement.span.to(sub.end)))
        }
        _ => None,
    })
}

/// The message for a sub where a value is wanted.
pub fn as_value(name: Span, text: &str) -> Diagnostic {
    SubMistake::AsValue(name).explain(text)
}

impl Explain for SubMistake<'_> {
    fn explain(&self, text: &str) -> Diagnostic {
        match *self {
            Self::Twice { first, again, whole } => {
                // The new one takes the old one's place, since an event's line has to stay above its sub.
                let replace =
                    |(old, new): (Span, Span)| Fix::new(message!("fix-replace-sub"), old, new.of(text)).and(new, "");
                Diagnostic::error(again, message!("duplicate-sub", name = excerpt(first.of(text))))
                    .with_related(first, message!("first-definition"))
                    .with_note(message!("duplicate-sub-note"))
                    .with_fix(whole.map(replace))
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
