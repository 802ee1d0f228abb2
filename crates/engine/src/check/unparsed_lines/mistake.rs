//! The words for mistakes in lines that do not parse, where a name shows what was meant.

use syntax::message;
use syntax::source::{Diagnostic, Explain, Fix, Span, excerpt};

use crate::library::{Member, MemberKind};

pub enum LineMistake<'a> {
    SubWithoutBrackets(Span),
    SubWithValues {
        values: Span,
    },
    HandlerWithBrackets(Span),
    LabelWithoutColon(Span),
    RoundIndex {
        open: Span,
        close: Option<Span>,
    },
    /// `gap` is what stands where the dot should be.
    MissingDot {
        member: &'a Member,
        gap: Span,
    },
    SplitObject {
        span: Span,
        object: &'a str,
    },
    ValuesWithoutBrackets {
        member: &'a Member,
        name: Span,
        values: Span,
    },
    PropertyAlone {
        member: &'a Member,
        name: Span,
        has_value: bool,
    },
}

impl Explain for LineMistake<'_> {
    fn explain(&self, text: &str) -> Diagnostic {
        match *self {
            Self::SubWithoutBrackets(name) => {
                Diagnostic::error(name, message!("sub-without-brackets", name = excerpt(name.of(text))))
                    .with_fix(Fix::new(message!("fix-add", code = "( )"), name.after(), "()"))
            }
            Self::SubWithValues { values } => {
                Diagnostic::error(values, message!("sub-arguments")).with_note(message!("sub-arguments-note"))
            }
            Self::HandlerWithBrackets(brackets) => Diagnostic::error(brackets, message!("called-handler"))
                .with_note(message!("called-handler-note"))
                .with_fix((brackets.of(text) == "()").then(|| Fix::new(message!("fix-remove-brackets"), brackets, ""))),
            Self::LabelWithoutColon(name) => Diagnostic::error(name, message!("label-without-colon"))
                .with_fix(Fix::new(message!("fix-add", code = ":"), name.after(), ":")),
            Self::RoundIndex { open, close } => {
                let mistake = Diagnostic::error(open, message!("round-index"));
                match close {
                    Some(close) => {
                        mistake.with_fix(Fix::new(message!("fix-use", code = "[ ]"), open, "[").and(close, "]"))
                    }
                    None => mistake.with_note(message!("round-index-note")),
                }
            }
            Self::MissingDot { member, gap } => {
                Diagnostic::error(gap, message!("missing-dot", object = member.object, name = member.name))
                    .with_fix(Fix::new(message!("fix-add-dot"), gap, "."))
            }
            Self::SplitObject { span, object } => {
                Diagnostic::error(span, message!("split-word", word = object)).with_fix(Fix::replace(span, object))
            }
            Self::ValuesWithoutBrackets { member, name, values } => {
                let fix = Fix::new(message!("fix-add-brackets"), Span::new(name.end, values.start), "(");
                let has_closer = values.of(text).matches(')').count() > values.of(text).matches('(').count();
                Diagnostic::error(
                    values,
                    message!("arguments-without-brackets", object = member.object, name = member.name),
                )
                .with_note(message!("example-note", example = member.signature()))
                .with_fix(
                    values
                        .of(text)
                        .starts_with(|first| !"[,.".contains(first))
                        .then(|| if has_closer { fix } else { fix.and(values.after(), ")") }),
                )
            }
            Self::PropertyAlone { member, name, has_value } => {
                let signature = &member.signature();
                match member.kind {
                    MemberKind::Property { set: None, .. } => {
                        Diagnostic::error(name, message!("lone-property", member = signature))
                            .with_note(message!("lone-property-note", member = signature))
                    }
                    _ => Diagnostic::error(name, message!("property-without-equal", member = signature))
                        .with_fix(has_value.then(|| Fix::new(message!("fix-add", code = "="), name.after(), " ="))),
                }
            }
        }
    }
}
