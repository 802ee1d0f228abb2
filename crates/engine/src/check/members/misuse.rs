//! The words for a member that exists but is used the wrong way.

use syntax::source::{Diagnostic, Explain, Fix, Span, excerpt};
use syntax::tree::{Call, Expression, ExpressionKind, Name, Operator};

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
        value: &'a Expression,
        names: &'a Names<'a>,
    },
}

impl Explain for Misuse<'_> {
    fn explain(&self, text: &str) -> Diagnostic {
        match *self {
            Self::ArgumentCount { member, parameters, call } => argument_count(member, parameters, call),
            Self::NoBrackets { member, span } => {
                let mistake = Diagnostic::error(span, format!("{} needs brackets after it.", full_name(member)));
                match parameter_count(member) {
                    0 => mistake.with_fix(Fix::new("Add ( )", span.after(), "()")),
                    _ => mistake.with_note(right_way(member)),
                }
            }
            Self::NoResult { member, span } => {
                Diagnostic::error(span, format!("{} does something, but doesn't give back a value.", full_name(member)))
                    .with_note(format!("Put it on a line of its own: {}", member.signature()))
            }
            Self::AssignedMethod { member, name, value } => {
                let mistake = Diagnostic::error(name, format!("{} needs brackets after it, not =", full_name(member)));
                match parameter_count(member) {
                    1 => mistake.with_fix(
                        Fix::new("Use brackets", Span::new(name.end, value.start), "(").and(value.after(), ")"),
                    ),
                    _ => mistake.with_note(right_way(member)),
                }
            }
            Self::CalledProperty { member, call, needs_result } => called_property(member, call, needs_result, text),
            Self::ReadOnly { member, span } => {
                Diagnostic::error(span, format!("You can read {}, but you can't change it.", full_name(member)))
                    .with_note(format!("To keep its value, put your variable first: value = {}", full_name(member)))
            }
            Self::ReadOnlyInTarget { member, span } => Diagnostic::warning(
                span,
                format!(
                    "This runs here, but Microsoft's Small Basic refuses {} inside [ ] before an =",
                    full_name(member)
                ),
            )
            .with_note("To make it run there too, put the value in a variable first."),
            Self::SideBySide { first, second } => Diagnostic::error(
                second,
                format!(
                    "A sign such as + is missing between {} and {}",
                    excerpt(first.of(text)),
                    excerpt(second.of(text))
                ),
            ),
            Self::Unquoted(words) => syntax::words_without_quotes(words),
            Self::SubForProperty(name) => subs::as_value(name, text),
            Self::EventAsValue { member, span } => Diagnostic::error(
                span,
                format!("{} is an event. It can only be given a sub to run.", full_name(member)),
            )
            .with_note(handler_example(member)),
            Self::NotAHandler { member, value, names } => not_a_handler(member, value, names),
        }
    }
}

fn full_name(member: &Member) -> String {
    format!("{}.{}", member.object, member.name)
}

fn right_way(member: &Member) -> String {
    format!("Write it like this: {}", member.signature())
}

fn handler_example(event: &Member) -> String {
    format!("Write {} = On{name}, and further down a Sub On{name}.", full_name(event), name = event.name)
}

fn parameter_count(member: &Member) -> usize {
    match member.kind {
        MemberKind::Method { parameters, .. } => parameters.len(),
        _ => 0,
    }
}

fn argument_count(member: &Member, parameters: &[Parameter], call: &Call) -> Diagnostic {
    let (name, given) = (full_name(member), call.arguments.len());
    let values = |count| {
        if count == 1 { "1 value".to_owned() } else { format!("{count} values") }
    };
    let message = match (parameters.len(), given) {
        (0, _) => format!("{name} takes nothing in its brackets."),
        (wanted, 0) => format!("{name} needs {} in its brackets.", values(wanted)),
        (wanted, _) => format!("{name} needs {}, but here it has {given}.", values(wanted)),
    };
    let extra = call.arguments.get(parameters.len()).zip(call.arguments.last());
    let span = extra.map_or(call.brackets, |(first, last)| first.span.to(last.span));
    let mistake = Diagnostic::error(span, message).with_note(right_way(member));
    let subtracts = |argument: &Expression| matches!(&argument.kind, ExpressionKind::Chain(chain) if chain.rest.iter().any(|link| link.operator == Operator::Subtract && link.operator_span.end == link.operand.span.start));
    match (member.object, member.name, given) {
        ("TextWindow", "Write" | "WriteLine", 0) => mistake.with_note("For an empty line, put \"\" in the brackets."),
        ("TextWindow", "Write" | "WriteLine", _) => {
            mistake.with_note("To show several things together, join them with +")
        }
        ("TextWindow", "Read" | "ReadNumber", _) => {
            mistake.with_note("Ask your question first, with TextWindow.Write.")
        }
        ("Turtle", "TurnLeft" | "TurnRight", _) => mistake.with_note("To choose the angle, use Turtle.Turn(angle)."),
        _ if given < parameters.len() && call.arguments.iter().any(subtracts) => {
            mistake.with_note("Is a comma missing before a minus sign?")
        }
        _ => mistake,
    }
}

fn called_property(member: &Member, call: &Call, needs_result: bool, text: &str) -> Diagnostic {
    let name = full_name(member);
    let brackets = Span::new(call.method.member.span.end, call.brackets.end);
    let can_be_set = matches!(member.kind, MemberKind::Property { set: Some(_), .. });
    let mistake = Diagnostic::error(call.brackets, format!("{name} is a value, so it has no brackets."));
    match &call.arguments[..] {
        [] if needs_result => mistake.with_fix(Fix::new("Remove the brackets", brackets, "")),
        [value] if can_be_set && !needs_result => Diagnostic::error(
            call.brackets,
            format!("{name} is set with = instead of brackets."),
        )
        .with_fix(Fix::new("Use =", brackets, format!(" = {}", value.span.of(text)))),
        _ if can_be_set && !needs_result => {
            mistake.with_note(format!("To change it, write {name} = and the new value."))
        }
        _ => mistake.with_note(format!("To read it, write value = {name}")),
    }
}

fn not_a_handler(event: &Member, value: &Expression, names: &Names) -> Diagnostic {
    let general = Diagnostic::error(value.span, format!("{} needs the name of a sub.", full_name(event)));
    match &value.kind {
        ExpressionKind::Text(quoted) if names.subs.defined(&Name::key_of(quoted)).is_some() => Diagnostic::error(
            value.span,
            "Give an event the sub's name without quotes.",
        )
        .with_fix(Fix::new("Remove the quotes", value.span, &**quoted)),
        ExpressionKind::Variable(variable) if variable.indices.is_empty() => {
            let Name { key, span } = &variable.name;
            let typed = excerpt(span.of(names.text));
            let missing = format!("I can't find a sub called {typed}.");
            match names.closest(key, &names.subs).map(|sub| sub.spelling(names.text)) {
                Some(meant) => Diagnostic::error(*span, format!("{missing} Did you mean {meant}?"))
                    .with_fix(Fix::replace(*span, meant)),
                None => Diagnostic::error(*span, missing)
                    .with_note(format!("To make one, write Sub {typed} further down, then its lines, then EndSub.")),
            }
        }
        _ => general.with_note(handler_example(event)),
    }
}
