//! Nodes specialized by the kind of their operands, for statements on numbers and short texts.
//!
//! A quick node only reads until it is sure of its result. Faced with anything else (an overflow,
//! a value that deserves a hint) it declines with `None`, and the statement runs the plain way
//! instead. So quick nodes can change how long a program takes, and nothing else.

/// A closure that is compiled into each of its callers, where its effort is a constant.
macro_rules! inlined {
    ($make:path, |$($parameter:pat_param),*| $body:expr) => {
        $make(#[inline(always)] move |$($parameter),*| $body)
    };
}

mod append;
mod assign;
mod condition;
mod letter;
mod node;
mod number;
mod operand;
mod place;
mod scope;
mod stack;
mod step;
mod store;
mod whole;

use std::hint::cold_path;

use super::code::{Action, Address, Expression, Loop, Slot, Step};
use crate::value::Value;
use condition::{Condition, WithCondition};
pub use step::{LONGEST_STRETCH, QuickStep, run_from};
use step::{Quick, quick};
pub use whole::{AnyWhole, whole_result};
use whole::{Whole, with_simple_whole};

/// Whether code gets quick nodes. Tests compare it with code that does not.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Style {
    #[cfg(test)]
    Plain,
    Quick,
}

pub fn step((address, step): (Address, &Step)) -> QuickStep {
    let (statement, otherwise) = match &step.action {
        Action::Assign(slot, value) => (assign::build(*slot, value), None),
        Action::Store(element, value) => (store::build(element, value), None),
        Action::Call(call, None) => (stack::push(call), None),
        Action::Branch(condition, otherwise) => (condition::build(condition, Branch), Some(*otherwise)),
        Action::EnterLoop(head) if !head.is_empty => (count::<false>(head), Some(head.exit)),
        Action::RepeatLoop(head) => (count::<true>(head), Some(head.exit)),
        Action::Jump => (Some(quick(|_, _| Some(true))), None),
        Action::CallSub(entry) => (Some(Box::new(step::CallSub(*entry)) as Quick), None),
        Action::Return => (Some(Box::new(step::Return) as Quick), None),
        _ => (None, None),
    };
    QuickStep { statement, address, next: step.next, otherwise: otherwise.unwrap_or(step.next) }
}

struct Branch;

impl WithCondition for Branch {
    type Output = Quick;

    fn with(self, condition: impl Condition) -> Quick {
        inlined!(quick, |variables, effort| condition.get(effort.on(variables)))
    }
}

fn count<const ADVANCES: bool>(head: &Loop) -> Option<Quick> {
    let counter = head.counter;
    // The limit and the step are read before the counter moves, so they must not depend on it.
    if reads(&head.limit, counter) || reads(&head.step, counter) {
        return None;
    }
    fn counting<const ADVANCES: bool>(counter: Slot, limit: impl Whole, step: impl Whole) -> Quick {
        inlined!(quick, |variables, effort| {
            let (limit, step) = (limit.get(effort.on(variables))?, step.get(effort.on(variables))?);
            let Value::Whole(count) = variables.get_mut(counter)? else {
                return None;
            };
            if ADVANCES {
                *count = count.checked_add(step)?;
            }
            if step < 0 {
                cold_path();
                return Some(*count >= limit);
            }
            Some(*count <= limit)
        })
    }
    with_simple_whole!(&head.limit, |limit| match &head.step {
        Expression::Constant(Value::Whole(1)) => counting::<ADVANCES>(counter, limit, whole::One),
        step => with_simple_whole!(step, |step| counting::<ADVANCES>(counter, limit, step))?,
    })
}

fn reads(expression: &Expression, slot: Slot) -> bool {
    match expression {
        Expression::Variable(read) => *read == slot,
        Expression::Element(element) if element.array == slot => true,
        _ => expression.parts().iter().any(|part| reads(part, slot)),
    }
}
