//! Nodes specialized by the kind of their operands, for statements on numbers and short texts.
//!
//! A fast node only reads until it is sure of its result. Faced with anything else (an overflow,
//! a value that deserves a hint) it declines with `None`, and the statement runs the plain way
//! instead. So fast nodes change how long a program takes, and no result. They may only leave out the
//! hint for a part of `And` or `Or` that could not have mattered.

/// A closure that is compiled into each of its callers, where its tier is a constant.
macro_rules! inlined {
    ($make:path, |$($parameter:pat_param),*| $body:expr) => {
        $make(#[inline(always)] move |$($parameter),*| $body)
    };
}

mod append;
mod assign;
mod char_expr;
mod concat;
mod condition;
mod count;
mod formula;
mod int;
mod node;
mod number;
mod operand;
mod pixel;
mod place;
mod scope;
mod stack;
mod step;
mod store;
mod string_expr;
mod write;

use condition::{Condition, WithCondition};
pub use int::{AnyInt, int_result};
use step::{BoxedStatement, statement};
pub use step::{CompiledStep, Halt, LONGEST_STRETCH, run_from};

use super::code::{Action, Address, Element, Step};

/// Whether code gets fast nodes. Tests and fuzzers compare it with code that does not.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum OptLevel {
    Plain,
    Full,
}

pub fn step((address, step): (Address, &Step)) -> CompiledStep {
    let (statement, otherwise) = match &step.action {
        Action::Assign(slot, value) => (pixel::assign(*slot, value).or_else(|| assign::build(*slot, value)), None),
        Action::Store(element, value) => (store::build(element, value), None),
        Action::Call(call, None) => {
            ([stack::push, pixel::set, write::build].iter().find_map(|build| build(call)), None)
        }
        Action::Branch(test, otherwise) => {
            (pixel::branch(test).or_else(|| condition::build(test, BranchOn)), Some(*otherwise))
        }
        Action::EnterLoop(head) if !head.is_empty => (count::build::<false>(head), Some(head.exit)),
        Action::RepeatLoop(head) => (count::build::<true>(head), Some(head.exit)),
        Action::Jump => (Some(statement(|_, _| Some(true))), None),
        Action::CallSub(entry) => (Some(Box::new(step::CallSub(*entry)) as BoxedStatement), None),
        Action::Return => (Some(Box::new(step::Return) as BoxedStatement), None),
        _ => (None, None),
    };
    let target = match &step.action {
        Action::Assign(slot, _) | Action::Store(Element { array: slot, .. }, _) => Some(*slot),
        _ => None,
    };
    CompiledStep { statement, address, next: step.next, otherwise: otherwise.unwrap_or(step.next), target }
}

struct BranchOn;

impl WithCondition for BranchOn {
    type Output = BoxedStatement;

    fn with(self, condition: impl Condition) -> BoxedStatement {
        inlined!(statement, |variables, tier| condition.get(tier.on(variables)))
    }
}
