//! Labels that are missing or defined twice, and jumps into or out of a sub.

use foldhash::HashMap;
use syntax::message;
use syntax::source::{Diagnostic, Explain, Span, excerpt};
use syntax::tree::Tree;

use super::CheckReport;
use super::landings::{Landing, StrayGoto, stray_gotos};
use super::names::Names;
use super::symbols::Symbol;

enum LabelMistake<'a> {
    Twice { first: Span, again: Span },
    Unknown { label: &'a Symbol, names: &'a Names<'a> },
}

/// Gives the landing of each `Goto` that can't reach its label, by the place of the name in it.
pub fn check(tree: &Tree, names: &Names, has_unclear_subs: bool, report: &mut CheckReport) -> HashMap<Span, Landing> {
    for label in names.undefined(&names.symbols.labels) {
        report.error(&LabelMistake::Unknown { label, names });
    }
    let mut is_unclear = has_unclear_subs;
    for label in names.symbols.labels.all() {
        for &again in label.definitions.iter().skip(1) {
            report.error(&LabelMistake::Twice { first: label.definitions[0], again });
            is_unclear = true;
        }
    }
    let strays = if is_unclear { Vec::new() } else { stray_gotos(tree) };
    for stray in &strays {
        if stray.landing.is_some() { report.warning(stray) } else { report.error(stray) }
    }
    strays.iter().filter_map(|stray| Some((stray.name, stray.landing?))).collect()
}

impl Explain for StrayGoto {
    fn explain(&self, _: &str) -> Diagnostic {
        let (problem, label, note) = match (self.is_in_sub, self.landing) {
            (true, None) => {
                (message!("goto-out-of-sub"), message!("goto-out-of-sub-label"), message!("goto-out-of-sub-note"))
            }
            (true, Some(_)) => {
                (message!("goto-stays-in-sub"), message!("goto-out-of-sub-label"), message!("goto-out-of-sub-note"))
            }
            (false, None) => (message!("goto-into-sub"), message!("goto-into-sub-label"), message!("call-sub-note")),
            (false, Some(_)) => {
                (message!("goto-stays-outside-sub"), message!("goto-into-sub-label"), message!("call-sub-note"))
            }
        };
        let (place, landing) = match self.landing {
            None => return Diagnostic::error(self.name, problem).with_related(self.label, label).with_note(note),
            Some(Landing::Label(place) | Landing::Branch(place)) => (place, message!("goto-lands-here")),
            Some(Landing::Test(place)) => (place, message!("goto-lands-at-test")),
            Some(Landing::Body(place) | Landing::After(place)) => (place, message!("goto-lands-below")),
        };
        Diagnostic::warning(self.name, problem)
            .with_related(self.label, label)
            .with_related(place, landing)
            .with_note(note)
    }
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
