//! The words for a member that exists but is used the wrong way.

use syntax::source::{Diagnostic, Explain, Fix, Span, excerpt};
use syntax::tree::{Call, Expression, ExpressionKind, Operator};
use syntax::{Message, message};

use super::handlers::not_a_handler;
use crate::check::names::Names;
use crate::check::subs;
use crate::library::{Member, MemberKind, Parameter};

pub enum Misuse<'a> {
    ArgumentCount {
        member: &'a Member,
        parameters: &'a [Parameter],
        call: &'a Call,
    },
    NoBrackets {
        member: &'a Member,
        span: Span,
    },
    NoResult {
        member: &'a Member,
        span: Span,
    },
    AssignedMethod {
        member: &'a Member,
        name: Span,
        value: Span,
    },
    CalledProperty {
        member: &'a Member,
        call: &'a Call,
        needs_result: bool,
    },
    ReadOnly {
        member: &'a Member,
        span: Span,
    },
    /// The original rejects this by accident. Only a warning.
    ReadOnlyInTarget {
        member: &'a Member,
        span: Span,
    },
    SubForProperty(Span),
    Unquoted(Span),
    /// Two of too many arguments, with no comma between them.
    SideBySide {
        first: Span,
        second: Span,
    },
    EventAsValue {
        member: &'a Member,
        span: Span,
    },
    NotAHandler {
        member: &'a Member,
        name: Span,
        value: &'a Expression,
        names: &'a Names<'a>,
    },
}

impl Explain for Misuse<'_> {
    fn explain(&self, text: &str) -> Diagnostic {
        match *self {
            Self::ArgumentCount { member, parameters, call } => argument_count(member, parameters, call),
            Self::NoBrackets { member, span } => {
                let mistake = Diagnostic::error(span, message!("method-without-brackets", member = full_name(member)));
                match parameter_count(member) {
                    0 => mistake.with_fix(Fix::new(message!("fix-add", code = "( )"), span.after(), "()")),
                    _ => mistake.with_note(right_way(member)),
                }
            }
            Self::NoResult { member, span } => {
                Diagnostic::error(span, message!("no-result", member = full_name(member)))
                    .with_note(message!("no-result-note", example = member.signature()))
            }
            Self::AssignedMethod { member, name, value } => {
                let mistake = Diagnostic::error(name, message!("assigned-method", member = full_name(member)));
                match parameter_count(member) {
                    1 => mistake.with_fix(
                        Fix::new(message!("fix-use-brackets"), Span::new(name.end, value.start), "(")
                            .and(value.after(), ")"),
                    ),
                    _ => mistake.with_note(right_way(member)),
                }
            }
            Self::CalledProperty { member, call, needs_result } => called_property(member, call, needs_result, text),
            Self::ReadOnly { member, span } => {
                Diagnostic::error(span, message!("read-only", member = full_name(member)))
                    .with_note(message!("read-only-note", member = full_name(member)))
            }
            Self::ReadOnlyInTarget { member, span } => {
                Diagnostic::warning(span, message!("read-only-in-index", member = full_name(member)))
                    .with_note(message!("read-only-in-index-note"))
            }
            Self::SideBySide { first, second } => Diagnostic::error(
                second,
                message!("values-side-by-side", first = excerpt(first.of(text)), second = excerpt(second.of(text))),
            ),
            Self::Unquoted(words) => syntax::words_without_quotes(words),
            Self::SubForProperty(name) => subs::as_value(name, text),
            Self::EventAsValue { member, span } => {
                Diagnostic::error(span, message!("event-as-value", member = full_name(member)))
                    .with_note(handler_example(member))
            }
            Self::NotAHandler { member, name, value, names } => not_a_handler(member, name, value, names),
        }
    }
}

pub(super) fn full_name(member: &Member) -> String {
    format!("{}.{}", member.object, member.name)
}

fn right_way(member: &Member) -> Message {
    message!("example-note", example = member.signature())
}

pub(super) fn handler_example(event: &Member) -> Message {
    message!("handler-note", member = full_name(event), name = event.name)
}

fn parameter_count(member: &Member) -> usize {
    match member.kind {
        MemberKind::Method { parameters, .. } => parameters.len(),
        _ => 0,
    }
}

fn argument_count(member: &Member, parameters: &[Parameter], call: &Call) -> Diagnostic {
    let (name, given) = (full_name(member), call.arguments.len());
    let message = match (parameters.len(), given) {
        (0, _) => message!("needless-arguments", member = name),
        (wanted, 0) => message!("missing-arguments", member = name, wanted),
        (wanted, _) => message!("argument-count", member = name, wanted, given),
    };
    let extra = call.arguments.get(parameters.len()).zip(call.arguments.last());
    let span = extra.map_or(call.brackets, |(first, last)| first.span.to(last.span));
    let mistake = Diagnostic::error(span, message).with_note(right_way(member));
    let subtracts = |argument: &Expression| matches!(&argument.kind, ExpressionKind::Chain(chain) if chain.rest.iter().any(|link| link.operator == Operator::Subtract && link.operator_span.end == link.operand.span.start));
    match member.advice {
        Some(advice) => mistake.with_note(advice(given)),
        None if given < parameters.len() && call.arguments.iter().any(subtracts) => {
            mistake.with_note(message!("missing-comma-note"))
        }
        None => mistake,
    }
}

fn called_property(member: &Member, call: &Call, needs_result: bool, text: &str) -> Diagnostic {
    let name = &full_name(member);
    let brackets = Span::new(call.method.member.span.end, call.brackets.end);
    let can_be_set = matches!(member.kind, MemberKind::Property { set: Some(_), .. });
    let mistake = Diagnostic::error(call.brackets, message!("called-property", member = name));
    match &call.arguments[..] {
        [] if needs_result => mistake.with_fix(Fix::new(message!("fix-remove-brackets"), brackets, "")),
        [value] if can_be_set && !needs_result => Diagnostic::error(
            call.brackets,
            message!("property-set-by-call", member = name),
        )
        .with_fix(Fix::new(message!("fix-use", code = "="), brackets, format!(" = {}", value.span.of(text)))),
        _ if can_be_set && !needs_result => mistake.with_note(message!("set-property-note", member = name)),
        _ => mistake.with_note(message!("read-property-note", member = name)),
    }
}
