//! The statements that start a `For` and go round it again.

use std::cell::Cell;
use std::hint::cold_path;

use syntax::source::Span;

use super::assign;
use super::dispatch::{CompiledStep, Dispatch, Statement, StepBuilder, run_from};
use super::expression::{boxed, kinds, with_operand};
use super::node::{BoxedNode, Node};
use crate::library::ValueType;
use crate::machine::code::{Address, Chain, Expression, Link, Loop, Operator, Slot, Step};
use crate::machine::evaluate::loop_goes_on;
use crate::machine::runner::Runner;
use crate::value::{Arithmetic, Scalar, Value};
use crate::world::clock::Fuel;

pub fn enter(head: &Loop, step: &Step, builder: &mut StepBuilder) {
    let test = builder.push(test(head, step.span), step.next, head.exit);
    if head.is_empty {
        builder.push(Box::new(NoticeEmpty(step.span)), test, test);
    }
}

pub fn repeat(head: &Loop, step: &Step, builder: &mut StepBuilder) {
    let test = builder.push(test(head, step.span), step.next, head.exit);
    let add = Link { operator: Operator::Arithmetic(Arithmetic::Add), operand: head.step.clone(), span: step.span };
    let sum = Expression::Chain(Box::new(Chain { first: Expression::Variable(head.counter), rest: vec![add] }));
    let in_parts = builder.push(assign::variable(head.counter, &sum, step.span), test, test);
    if let Some(statement) = repeat_at_once(head, in_parts) {
        builder.push(statement, step.next, head.exit);
    }
}

fn test(head: &Loop, span: Span) -> Box<dyn Dispatch> {
    let counter = head.counter;
    with_operand!(&head.step, [leaf], |step| match Remembered::new(&head.limit) {
        Some(limit) => Box::new(Test { counter, limit, step, span }),
        None => with_operand!(&head.limit, [leaf], |limit| Box::new(Test { counter, limit, step, span })),
    })
}

struct Test<Limit, By> {
    counter: Slot,
    limit: Limit,
    step: By,
    span: Span,
}

impl<Limit: Node, By: Node> Test<Limit, By> {
    #[inline(always)]
    fn on_short(&self, limit: Scalar, step: Scalar, variables: &[Value]) -> Option<bool> {
        let (count, limit) = variables.get(self.counter)?.as_scalar()?.ratio_to(limit)?;
        Some(if step.as_number()?.is_negative() { count >= limit } else { count <= limit })
    }

    /// Goes on from where the limit has been given.
    #[inline(never)]
    fn on_any(&self, limit: Option<Scalar>, runner: &mut Runner) -> Option<bool> {
        let (limit, step) = (runner.cx.take(limit)?, self.step.value(runner)?);
        let goes_on = loop_goes_on(&runner.variables[self.counter], &limit, &step, self.span, &mut runner.cx);
        runner.cx.after_keeping().and(Some(goes_on))
    }
}

impl<Limit: Node, By: Node> Statement for Test<Limit, By> {
    #[inline(always)]
    fn try_inline(&self, variables: &mut [Value]) -> Option<bool> {
        self.on_short(self.limit.peek(variables)?, self.step.peek(variables)?, variables)
    }

    #[inline(always)]
    fn execute(&self, runner: &mut Runner) -> Option<bool> {
        let limit = self.limit.eval(runner);
        let quickly = || self.on_short(limit?, self.step.peek(runner.variables)?, runner.variables);
        quickly().or_else(|| self.on_any(limit, runner))
    }
}

/// Steps a whole counter and tests it. With any other numbers it leaves both to the parts at `in_parts`.
struct Repeat<Limit, By> {
    counter: Slot,
    limit: Limit,
    step: By,
    in_parts: Address,
}

fn repeat_at_once(head: &Loop, in_parts: Address) -> Option<Box<dyn Dispatch>> {
    fn with_limit(head: &Loop, limit: impl Node, in_parts: Address) -> Option<Box<dyn Dispatch>> {
        let counter = head.counter;
        Some(match kinds::scalar(&head.step) {
            Some(step) => Box::new(Repeat { counter, limit, step, in_parts }),
            None => Box::new(Repeat { counter, limit, step: kinds::leaf(&head.step)?, in_parts }),
        })
    }
    // The limit and the step are read before the counter moves.
    if mentions(&head.limit, head.counter) || mentions(&head.step, head.counter) {
        return None;
    }
    match &head.limit {
        limit if let Some(limit) = kinds::leaf(limit) => with_limit(head, limit, in_parts),
        limit => with_limit(head, kinds::offset(limit)?, in_parts),
    }
}

impl<Limit: Node, By: Node> Repeat<Limit, By> {
    #[inline(always)]
    fn on_ints(&self, variables: &mut [Value]) -> Option<bool> {
        let (limit, step) = (self.limit.peek(variables)?.as_int()?, self.step.peek(variables)?.as_int()?);
        let Value::Scalar(counter) = variables.get_mut(self.counter)? else {
            return None;
        };
        let count = counter.as_int()?.checked_add(step)?;
        *counter = Scalar::int(count);
        cov_mark::hit!(repeated_at_once);
        if step < 0 {
            cold_path();
            return Some(count >= limit);
        }
        Some(count <= limit)
    }
}

impl<Limit: Node, By: Node> Dispatch for Repeat<Limit, By> {
    fn run(&self, runner: &mut Runner, step: &CompiledStep, fuel: Fuel) {
        match self.on_ints(runner.variables) {
            Some(goes_on) => step.go_on(goes_on, runner, fuel),
            None => run_from(runner, self.in_parts, fuel),
        }
    }
}

/// A limit that a member works out from one number, such as a square root. A `For` asks for it on every pass.
struct Remembered {
    source: Slot,
    limit: BoxedNode,
    last: Cell<Option<(Scalar, Scalar)>>,
}

impl Remembered {
    fn new(limit: &Expression) -> Option<Self> {
        let Expression::Call(call) = limit else {
            return None;
        };
        let [Expression::Variable(source)] = call.arguments[..] else {
            return None;
        };
        (call.callable.is_pure && call.member.value_types() == [ValueType::Number]).then(|| Self {
            source,
            limit: boxed(limit),
            last: Cell::new(None),
        })
    }
}

impl Node for Remembered {
    #[inline(always)]
    fn peek(&self, variables: &[Value]) -> Option<Scalar> {
        let (source, limit) = self.last.get()?;
        (variables.get(self.source)?.as_scalar()? == source).then(|| {
            cov_mark::hit!(remembered_limit);
            limit
        })
    }

    #[inline(never)]
    fn eval(&self, runner: &mut Runner) -> Option<Scalar> {
        let limit = self.limit.eval(runner);
        self.last.set(runner.variables[self.source].as_scalar().filter(|source| source.is_number()).zip(limit));
        limit
    }
}

fn mentions(expression: &Expression, slot: Slot) -> bool {
    matches!(expression, Expression::Variable(own) if *own == slot)
        || expression.parts().iter().any(|part| mentions(part, slot))
}

struct NoticeEmpty(Span);

impl Statement for NoticeEmpty {
    fn execute(&self, runner: &mut Runner) -> Option<bool> {
        runner.cx.span = self.0;
        runner.notice_empty_loop();
        Some(true)
    }
}
