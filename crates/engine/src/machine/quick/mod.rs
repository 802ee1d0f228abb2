//! Nodes specialized by the kind of their operands, for statements on numbers and short texts.
//!
//! A quick node only reads until it is sure of its result. Faced with anything else (an overflow,
//! a value that deserves a hint) it declines with `None`, and the statement runs the plain way
//! instead. So quick nodes change how long a program takes, and no result. They may only leave out the
//! hint for a part of `And` or `Or` that could not have mattered.

/// A closure that is compiled into each of its callers, where its effort is a constant.
macro_rules! inlined {
    ($make:path, |$($parameter:pat_param),*| $body:expr) => {
        $make(#[inline(always)] move |$($parameter),*| $body)
    };
}

mod append;
mod assign;
mod condition;
mod count;
mod formula;
mod letter;
mod node;
mod number;
mod operand;
mod phrase;
mod pixel;
mod place;
mod scope;
mod sentence;
mod stack;
mod step;
mod store;
mod whole;
mod write;

use condition::{Condition, WithCondition};
pub use step::{Halt, LONGEST_STRETCH, QuickStep, run_from};
use step::{Quick, quick};
pub use whole::{AnyWhole, whole_result};

use super::code::{Action, Address, Element, Step};

/// Whether code gets quick nodes. Tests compare it with code that does not.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Style {
    #[cfg(test)]
    Plain,
    Quick,
}

pub fn step((address, step): (Address, &Step)) -> QuickStep {
    let (statement, otherwise) = match &step.action {
        Action::Assign(slot, value) => (pixel::assign(*slot, value).or_else(|| assign::build(*slot, value)), None),
        Action::Store(element, value) => (store::build(element, value), None),
        Action::Call(call, None) => {
            ([stack::push, pixel::set, write::build].iter().find_map(|build| build(call)), None)
        }
        Action::Branch(test, otherwise) => {
            (pixel::branch(test).or_else(|| condition::build(test, Branch)), Some(*otherwise))
        }
        Action::EnterLoop(head) if !head.is_empty => (count::build::<false>(head), Some(head.exit)),
        Action::RepeatLoop(head) => (count::build::<true>(head), Some(head.exit)),
        Action::Jump => (Some(quick(|_, _| Some(true))), None),
        Action::CallSub(entry) => (Some(Box::new(step::CallSub(*entry)) as Quick), None),
        Action::Return => (Some(Box::new(step::Return) as Quick), None),
        _ => (None, None),
    };
    let target = match &step.action {
        Action::Assign(slot, _) | Action::Store(Element { array: slot, .. }, _) => Some(*slot),
        _ => None,
    };
    QuickStep { statement, address, next: step.next, otherwise: otherwise.unwrap_or(step.next), target }
}

struct Branch;

impl WithCondition for Branch {
    type Output = Quick;

    fn with(self, condition: impl Condition) -> Quick {
        inlined!(quick, |variables, effort| condition.get(effort.on(variables)))
    }
}
