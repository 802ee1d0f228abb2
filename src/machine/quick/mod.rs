//! Nodes specialized by the kind of their operands, for statements on whole numbers and short texts.
//!
//! A quick node only reads until it is sure of its result. Faced with anything else (a fraction, an
//! overflow, a value that deserves a hint) it declines with `None`, and the statement runs the plain
//! way instead. So quick nodes can change how long a program takes, and nothing else.

mod condition;
mod number;
mod place;
mod store;
mod whole;

use super::code::{Action, Address, Expression, Loop, Slot, Step};
use crate::value::Value;
use condition::{Condition, WithCondition};
use number::Numeric;
use place::{Place, with_place};
pub use whole::{Whole, whole_result};
use whole::{WithWhole, with_whole};

/// Whether code gets quick nodes. Tests compare it with code that does not.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Style {
    #[cfg(test)]
    Plain,
    Quick,
}

pub trait QuickStatement {
    /// Does the statement and gives the next one's address, or declines and has changed nothing.
    fn run(&self, variables: &mut [Value]) -> Option<Address>;
}

type Quick = Box<dyn QuickStatement>;

impl<Run: Fn(&mut [Value]) -> Option<Address>> QuickStatement for Run {
    #[inline(always)]
    fn run(&self, variables: &mut [Value]) -> Option<Address> {
        self(variables)
    }
}

fn quick(run: impl Fn(&mut [Value]) -> Option<Address> + 'static) -> Quick {
    Box::new(run)
}

pub fn statement(step: &Step) -> Option<Quick> {
    let next = step.next;
    match &step.action {
        Action::Assign(slot, value) => assign(*slot, value, next),
        Action::Store(element, value) => store::build(element, value, next),
        Action::Branch(condition, otherwise) => condition::build(condition, Branch { next, otherwise: *otherwise }),
        Action::EnterLoop(head) if !head.is_empty => count::<false>(head, next),
        Action::RepeatLoop(head) => count::<true>(head, next),
        Action::Jump => Some(quick(move |_| Some(next))),
        _ => None,
    }
}

fn assign(slot: Slot, value: &Expression, next: Address) -> Option<Quick> {
    if !place::is_place(value) {
        let fractions = AssignNumber { slot, value: Numeric::new(value), next };
        if fractions.value.is_some() && whole::boxed(value).is_none() {
            return Some(quick(move |variables| fractions.run(variables)));
        }
        return whole::build(value, fractions);
    }
    with_place!(value, |source| quick(move |variables| {
        match source.find(variables)? {
            &Value::Whole(whole) => set_whole(variables.get_mut(slot)?, whole),
            other => {
                let copy = other.clone();
                variables.get_mut(slot)?.assign(copy);
            }
        }
        Some(next)
    }))
}

#[inline(always)]
fn set_whole(target: &mut Value, whole: i64) {
    match target {
        Value::Whole(old) => *old = whole,
        _ => target.assign(Value::Whole(whole)),
    }
}

/// Assigns the result of arithmetic: as a whole number if it can, and else as any number.
struct AssignNumber {
    slot: Slot,
    value: Option<Numeric>,
    next: Address,
}

impl AssignNumber {
    #[inline(never)]
    fn run(&self, variables: &mut [Value]) -> Option<Address> {
        let number = self.value.as_ref()?.get(variables)?;
        variables.get_mut(self.slot)?.assign(number.into());
        Some(self.next)
    }
}

impl WithWhole for AssignNumber {
    type Output = Quick;

    fn with(self, value: impl Whole) -> Quick {
        quick(move |variables| {
            let Some(whole) = value.get(variables) else {
                return self.run(variables);
            };
            set_whole(variables.get_mut(self.slot)?, whole);
            Some(self.next)
        })
    }
}

struct Branch {
    next: Address,
    otherwise: Address,
}

impl WithCondition for Branch {
    type Output = Quick;

    fn with(self, condition: impl Condition) -> Quick {
        quick(move |variables| Some(if condition.holds(variables)? { self.next } else { self.otherwise }))
    }
}

fn count<const ADVANCES: bool>(head: &Loop, body: Address) -> Option<Quick> {
    let Loop { counter, exit, .. } = *head;
    // The limit and the step are read before the counter moves, so they must not depend on it.
    if reads(&head.limit, counter) || reads(&head.step, counter) {
        return None;
    }
    with_whole!(&head.limit, |limit| with_whole!(&head.step, |step| quick(move |variables| {
        let (limit, step) = (limit.get(variables)?, step.get(variables)?);
        let Value::Whole(count) = variables.get_mut(counter)? else {
            return None;
        };
        if ADVANCES {
            *count = count.checked_add(step)?;
        }
        let goes_on = if step < 0 { *count >= limit } else { *count <= limit };
        Some(if goes_on { body } else { exit })
    }))?)
}

fn reads(expression: &Expression, slot: Slot) -> bool {
    match expression {
        Expression::Variable(read) => *read == slot,
        Expression::Element(element) if element.array == slot => true,
        _ => expression.parts().iter().any(|part| reads(part, slot)),
    }
}
