//! Explains a fault: the place, the values on that line, and the chain of subs that led there.

use syntax::source::{Diagnostic, Fix, Span};
use syntax::{Message, message};

use super::Machine;
use super::code::Expression;
use super::evaluate::evaluate;
use crate::host::NullHost;
use crate::library::{Context, Fault};
use crate::world::Compat;

const MOST_VALUES_SHOWN: usize = 6;
const MOST_CALLS_SHOWN: usize = 6;

#[derive(Debug)]
pub struct Failure {
    pub diagnostic: Diagnostic,
    /// The program did nothing wrong: a script chose a random number that it could not have got.
    pub blames_script: bool,
}

impl Failure {
    pub(super) fn new(machine: &Machine, fault: &Fault, span: Span) -> Self {
        let mut diagnostic = Diagnostic::error(span, fault.message().clone());
        diagnostic.notes.extend(values_on_line(machine));
        diagnostic.notes.extend(chain_of_subs(machine));
        // Whoever has asked for 1.2 by name wants it to stop.
        if fault.is_new_in_1_2() && machine.world.setup.compat.or(machine.code.compat).is_none() {
            diagnostic.notes.extend([message!("old-division-note"), message!("old-division-option-note")]);
            diagnostic.fix = Some(declare_1_0(machine));
        }
        Self { diagnostic, blames_script: fault.blames_script() }
    }
}

fn declare_1_0(machine: &Machine) -> Fix {
    let line_end = if machine.code.source.text().contains("\r\n") { "\r\n" } else { "\n" };
    Fix::new(message!("fix-run-as-1-0"), Span::default(), Compat::V1_0.comment() + line_end)
}

fn values_on_line(machine: &Machine) -> Option<Message> {
    let code = &machine.code;
    let mut world = machine.world.clone();
    let mut host = NullHost;
    let mut cx = Context::new(&mut world, &mut host);
    let mut to_visit = code.steps[machine.lanes.all[machine.lanes.current].at].action.expressions();
    to_visit.reverse();

    let mut facts = Vec::new();
    while let Some(expression) = to_visit.pop().filter(|_| facts.len() < MOST_VALUES_SHOWN) {
        to_visit.extend(expression.parts().into_iter().rev());
        let name = match expression {
            Expression::Variable(slot) => code.variables[*slot].as_str(),
            Expression::Element(element) if expression.is_pure() => element.span.of(code.source.text()),
            _ => "",
        };
        if !name.is_empty()
            && let Ok(value) = evaluate(expression, &machine.variables, &mut cx)
            && let fact = message!("variable-is", name, value = &value)
            && !facts.contains(&fact)
        {
            facts.push(fact);
        }
    }
    let last = facts.pop()?;
    Some(if facts.is_empty() {
        message!("values-here-one", only = last)
    } else {
        message!("values-here", others = facts, last)
    })
}

fn chain_of_subs(machine: &Machine) -> Vec<Message> {
    let frames = machine.frames();
    let calls: Vec<_> = frames.windows(2).map(|pair| (pair[0].sub.unwrap_or_default(), pair[1])).collect();
    let mut groups = calls.chunk_by(|one, other| one == other);
    let mut notes = Vec::new();
    for group in groups.by_ref().take(MOST_CALLS_SHOWN) {
        let (sub, caller) = group[0];
        let line = machine.code.source.position(caller.span.start).line;
        let times = group.len();
        notes.push(match caller.sub {
            Some(caller) => message!("called-from-sub", sub, line, caller, times),
            None => message!("called-from-main", sub, line, times),
        });
    }
    match (groups.map(<[_]>::len).sum::<usize>(), frames.last().and_then(|frame| frame.sub)) {
        (0, Some(sub)) => notes.push(message!("started-by-event", sub)),
        (0, None) => {}
        (count, _) => notes.push(message!("more-calls", count)),
    }
    notes
}
