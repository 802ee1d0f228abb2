//! The statements that start a `For` and go round it again.

use std::cell::Cell;
use std::hint::cold_path;

use syntax::source::Span;

use super::assign;
use super::dispatch::{CompiledStep, Dispatch, Statement, StepBuilder, run_from};
use super::expression::{boxed, with_operand};
use super::node::{BoxedNode, Leaf, Node, Operand};
use crate::library::ValueType;
use crate::machine::code::{Address, Chain, Expression, Link, Loop, Operator, Slot, Step};
use crate::machine::evaluate::loop_goes_on;
use crate::machine::runner::Runner;
use crate::value::{Scalar, Value};
use crate::world::clock::Fuel;

pub fn enter(head: &Loop, step: &Step, builder: &mut StepBuilder) {
    let test = builder.push(test(head, step.span, None), step.next, head.exit);
    if head.is_empty {
        builder.push(Box::new(NoticeEmpty(step.span)), test, test);
    }
}

pub fn repeat(head: &Loop, step: &Step, builder: &mut StepBuilder) {
    let second = builder.push(test(head, step.span, None), step.next, head.exit);
    let add = Link { operator: Operator::ADD, operand: head.step.clone(), span: step.span };
    let sum = Expression::Chain(Box::new(Chain { first: Expression::Variable(head.counter), rest: vec![add] }));
    let in_parts = builder.push(assign::variable(head.counter, &sum, step.span), second, second);
    let is_own_step = matches!(head.step, Expression::Variable(by) if by == head.counter);
    if let Some(by) = Leaf::new(&head.step).filter(|_| !is_own_step) {
        builder.push(test(head, step.span, Some(Advance { by, in_parts })), step.next, head.exit);
    }
}

fn test(head: &Loop, span: Span, advance: Option<Advance<Leaf>>) -> Box<dyn Dispatch> {
    fn after(advance: Option<Advance<Leaf>>, test: Test<impl Node>) -> Box<dyn Dispatch> {
        match advance {
            Some(Advance { by, in_parts }) if by.find(&[]).as_int() == Some(1) => {
                Box::new(Repeat(Advance { by: One, in_parts }, test))
            }
            Some(advance) => Box::new(Repeat(advance, test)),
            None => Box::new(test),
        }
    }
    let (counter, step) = (head.counter, Operand::new(&head.step));
    match Remembered::new(&head.limit) {
        Some(limit) => after(advance, Test { counter, limit, step, span }),
        None => with_operand!(&head.limit, [scalar, leaf, offset], |limit| after(
            advance,
            Test { counter, limit, step, span }
        )),
    }
}

struct Test<Limit> {
    counter: Slot,
    limit: Limit,
    step: Operand,
    span: Span,
}

impl<Limit: Node> Test<Limit> {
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

impl<Limit: Node> Statement for Test<Limit> {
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

/// How a counter moves.
struct Advance<By> {
    by: By,
    /// Where it is done for any numbers but whole ones.
    in_parts: Address,
}

/// The usual step.
struct One;

impl Node for One {
    #[inline(always)]
    fn peek(&self, _: &[Value]) -> Option<Scalar> {
        Some(Scalar::int(1))
    }

    fn eval(&self, _: &mut Runner) -> Option<Scalar> {
        Some(Scalar::int(1))
    }
}

/// Moves a whole counter and tests it.
struct Repeat<By, Limit>(Advance<By>, Test<Limit>);

impl<By: Node, Limit: Node> Repeat<By, Limit> {
    /// Gives the new count, and the step.
    #[inline(always)]
    fn advance(&self, variables: &mut [Value]) -> Option<(i64, i64)> {
        let by = self.0.by.peek(variables)?.as_int()?;
        let Value::Scalar(counter) = variables.get_mut(self.1.counter)? else {
            return None;
        };
        let count = counter.as_int()?.checked_add(by)?;
        *counter = Scalar::int(count);
        Some((count, by))
    }
}

impl<By: Node, Limit: Node> Dispatch for Repeat<By, Limit> {
    fn run(&self, runner: &mut Runner, step: &CompiledStep, fuel: Fuel) {
        let Some((count, by)) = self.advance(runner.variables) else {
            return run_from(runner, self.0.in_parts, fuel);
        };
        let Some(limit) = self.1.limit.peek(runner.variables).and_then(Scalar::as_int) else {
            return self.1.run(runner, step, fuel);
        };
        cov_mark::hit!(repeated_at_once);
        if by < 0 {
            cold_path();
            return step.go_on(count >= limit, runner, fuel);
        }
        step.go_on(count <= limit, runner, fuel)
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

struct NoticeEmpty(Span);

impl Statement for NoticeEmpty {
    fn execute(&self, runner: &mut Runner) -> Option<bool> {
        runner.cx.span = self.0;
        runner.notice_empty_loop();
        Some(true)
    }
}
