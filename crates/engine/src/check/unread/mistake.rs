//! The words for mistakes in lines that do not parse, where a name shows what was meant.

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
                Diagnostic::error(name, format!("To run the sub {}, put ( ) after its name.", excerpt(name.of(text))))
                    .with_fix(Fix::new("Add ( )", name.after(), "()"))
            }
            Self::SubWithValues { values } => Diagnostic::error(values, "A sub can't take values in brackets.")
                .with_note("Put the values in variables before you call it. Every sub can see every variable."),
            Self::HandlerWithBrackets(brackets) => {
                Diagnostic::error(brackets, "Give an event the sub's name without brackets.")
                    .with_note("With ( ) a sub runs right now. An event runs it later, when something happens.")
                    .with_fix((brackets.of(text) == "()").then(|| Fix::new("Remove the brackets", brackets, "")))
            }
            Self::LabelWithoutColon(name) => Diagnostic::error(name, "A label needs a colon after it.")
                .with_fix(Fix::new("Add :", name.after(), ":")),
            Self::RoundIndex { open, close } => {
                let mistake =
                    Diagnostic::error(open, "An item of an array is picked with square brackets, like scores[1]");
                match close {
                    Some(close) => mistake.with_fix(Fix::new("Use [ ]", open, "[").and(close, "]")),
                    None => mistake.with_note("If you meant to multiply, put * before the ("),
                }
            }
            Self::MissingDot { member, gap } => {
                Diagnostic::error(gap, format!("Put a dot between {} and {}.", member.object, member.name))
                    .with_fix(Fix::new("Add the dot", gap, "."))
            }
            Self::SplitObject { span, object } => {
                Diagnostic::error(span, format!("{object} is one word.")).with_fix(Fix::replace(span, object))
            }
            Self::ValuesWithoutBrackets { member, name, values } => {
                let fix = Fix::new("Add the brackets", Span::new(name.end, values.start), "(");
                let has_closer = values.of(text).matches(')').count() > values.of(text).matches('(').count();
                Diagnostic::error(
                    values,
                    format!("What you give to {}.{} goes in round brackets.", member.object, member.name),
                )
                .with_note(format!("Write it like this: {}", member.signature()))
                .with_fix(
                    values
                        .of(text)
                        .starts_with(|first| !"[,.".contains(first))
                        .then(|| if has_closer { fix } else { fix.and(values.after(), ")") }),
                )
            }
            Self::PropertyAlone { member, name, has_value } => {
                let signature = member.signature();
                match member.kind {
                    MemberKind::Property { set: None, .. } => {
                        Diagnostic::error(name, format!("{signature} is a value. Say what to do with it."))
                            .with_note(format!("For example: TextWindow.WriteLine({signature})"))
                    }
                    _ => Diagnostic::error(name, format!("{signature} needs = and then its new value."))
                        .with_fix(has_value.then(|| Fix::new("Add =", name.after(), " ="))),
                }
            }
        }
    }
}
