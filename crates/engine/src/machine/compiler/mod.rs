//! Compiles every step to a tree of nodes that are specialized by the kind of their operands.
//!
//! A node takes a short way with scalars where it has one. With anything else it hands its own operands to the plain
//! operator in `evaluate`, so nothing is worked out twice, and results, hints and faults are the plain ones.
//! No member is known here: a call is a call, unless its declaration offers a `Shortcut`.

mod assign;
mod binary;
mod branch;
mod call;
mod concat;
mod control;
mod dispatch;
mod element;
mod expression;
mod for_loop;
mod node;
mod operation;
mod unary;
mod update;

pub use dispatch::{CompiledStep, LONGEST_STRETCH, run_from};
use dispatch::{Dispatch, StepBuilder};

use super::code::{Action, Step};
use super::evaluate::TruthPlace;

/// Tests and fuzzers compare compiled code with code whose every step is done the plain way.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum OptLevel {
    Plain,
    Full,
}

pub fn compile(steps: &[Step], level: OptLevel) -> Vec<CompiledStep> {
    let mut builder = StepBuilder::new(steps.len());
    for step in steps {
        match level {
            OptLevel::Plain => drop(builder.push(Box::new(control::Plain), step.next, step.next)),
            OptLevel::Full => compile_step(step, &mut builder),
        }
        builder.finish_step();
    }
    builder.into_steps()
}

fn compile_step(step: &Step, builder: &mut StepBuilder) {
    let statement: Box<dyn Dispatch> = match &step.action {
        Action::Assign(slot, value) if let Some(values) = concat::split_append(*slot, value) => {
            values
                .iter()
                .rfold(step.next, |next, value| builder.push(assign::variable(*slot, value, step.span), next, next));
            return;
        }
        Action::Assign(slot, value) => assign::variable(*slot, value, step.span),
        Action::Store(element, value) => {
            let general = builder.push(assign::element(element, value), step.next, step.next);
            let Some(update) = update::update(element, value, general) else { return };
            update
        }
        Action::Call(call, None) if !call.callable.may_wait => call::statement(call),
        Action::Call(call, _) => Box::new(control::WaitingCall::new(call)),
        Action::Branch(condition, otherwise) => {
            branch::push(condition, TruthPlace::at(step.span), step.next, *otherwise, builder);
            return;
        }
        Action::EnterLoop(head) => return for_loop::enter(head, step, builder),
        Action::RepeatLoop(head) => return for_loop::repeat(head, step, builder),
        Action::Jump => Box::new(control::Jump),
        Action::CallSub(entry) => Box::new(control::CallSub(*entry)),
        Action::Return => Box::new(control::Return),
        Action::SetHandler(..) | Action::Finish => Box::new(control::Plain),
    };
    builder.push(statement, step.next, step.next);
}
