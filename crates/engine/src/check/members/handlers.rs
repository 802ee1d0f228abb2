//! The words for an event that is given something other than a sub.

use syntax::message;
use syntax::source::{Diagnostic, Fix, Span, excerpt};
use syntax::tree::{Expression, ExpressionKind, Name};

use super::misuse::{full_name, handler_example};
use crate::check::names::Names;
use crate::check::unused;
use crate::library::{Member, MemberKind, OBJECTS};

/// `place` is where the event is named.
pub fn not_a_handler(event: &Member, place: Span, value: &Expression, names: &Names) -> Diagnostic {
    match &value.kind {
        ExpressionKind::Text(quoted) if names.symbols.subs.defined(&Name::key_of(quoted)).is_some() => {
            let fix = Fix::new(message!("fix-remove-quotes"), value.span, &**quoted);
            Diagnostic::error(value.span, message!("quoted-handler")).with_fix(fix)
        }
        _ if let Some(name) = value.bare_name() => unknown_handler(place, name, names),
        _ => Diagnostic::error(value.span, message!("not-a-handler", member = full_name(event)))
            .with_note(handler_example(event)),
    }
}

fn unknown_handler(event: Span, Name { key, span }: &Name, names: &Names) -> Diagnostic {
    let typed = &excerpt(span.of(names.text));
    if let Some(meant) = names.closest(key, &names.symbols.subs).map(|sub| sub.spelling(names.text)) {
        return Diagnostic::error(*span, message!("misspelled-sub", typed, meant)).with_fix(Fix::replace(*span, meant));
    }
    let unknown = Diagnostic::error(*span, message!("unknown-sub", typed));
    let waiting: Vec<_> =
        unused::subs(names).filter_map(|sub| Some((sub, event_in(&sub.key, event, names)?))).collect();
    match waiting[..] {
        [(sub, likely)] => {
            let (name, line) = (sub.spelling(names.text), event.to(*span));
            let meant = format!("{} = {name}", full_name(likely));
            unknown
                .with_related(sub.definitions[0], message!("unused-sub"))
                .with_note(message!("unused-handler-note", name = excerpt(name), event = likely.name))
                .with_fix(Fix::replace(line, &meant))
        }
        _ => unknown.with_note(message!("unknown-handler-note", typed)),
    }
}

/// The event that a sub is named after, unless a line other than the one at `place` gives that a sub.
fn event_in(sub: &str, place: Span, names: &Names) -> Option<&'static Member> {
    let members = OBJECTS.iter().flat_map(|object| object.members);
    let mut events = members.filter(|member| matches!(member.kind, MemberKind::Event(_)));
    let event = events.find(|event| sub.contains(&event.name.to_ascii_lowercase()))?;
    let is_taken = names.symbols.members.iter().any(|&(span, member)| span != place && std::ptr::eq(member, event));
    (!is_taken).then_some(event)
}
