//! Statements that assign to a variable or to an element.

use syntax::source::Span;

use super::concat::Append;
use super::dispatch::{Dispatch, Statement};
use super::element::{self, Place, WithPlace};
use super::expression::with_operand;
use super::node::{Node, WithNode};
use super::{binary, call};
use crate::machine::code::{Element, Expression, Operator, Slot};
use crate::machine::runner::Runner;
use crate::value::{Scalar, Value};

pub fn variable(slot: Slot, value: &Expression, span: Span) -> Box<dyn Dispatch> {
    let target = Target { slot, span, append: Append::new(slot, value).map(Box::new) };
    match value {
        Expression::Chain(chain) if matches!(chain.rest[0].operator, Operator::Arithmetic(_)) => {
            binary::arithmetic(chain, target)
        }
        Expression::Call(call) => call::expression(call, target),
        value => with_operand!(value, [scalar, leaf, item, cell], |value| target.with(value)),
    }
}

struct Target {
    slot: Slot,
    span: Span,
    append: Option<Box<Append>>,
}

impl Target {
    #[inline(always)]
    fn try_assign(&self, value: Scalar, variables: &mut [Value]) -> Option<bool> {
        let Value::Scalar(old) = variables.get_mut(self.slot)? else {
            return None;
        };
        *old = value;
        Some(true)
    }

    #[inline(never)]
    fn append(&self, append: &Append, runner: &mut Runner) -> Option<bool> {
        if let Err(given) = append.apply(self.slot, runner) {
            return self.assign(given, runner);
        }
        runner.cx.span = self.span;
        runner.cx.after_keeping().and(Some(true))
    }

    #[inline(never)]
    fn assign(&self, given: Option<Scalar>, runner: &mut Runner) -> Option<bool> {
        let variable = runner.variables.get_mut(self.slot)?;
        if let Some(scalar) = given {
            runner.spare.assign_scalar(variable, scalar);
            return Some(true);
        }
        let heap = runner.cx.take_heap()?;
        heap.charge_to(&runner.cx.world.memory);
        runner.spare.assign(variable, Value::Heap(heap));
        runner.cx.span = self.span;
        runner.cx.after_keeping().and(Some(true))
    }
}

impl WithNode for Target {
    type Output = Box<dyn Dispatch>;

    fn with(self, value: impl Node) -> Box<dyn Dispatch> {
        Box::new(Assign(self, value))
    }
}

struct Assign<Source>(Target, Source);

impl<Source: Node> Statement for Assign<Source> {
    #[inline(always)]
    fn try_inline(&self, variables: &mut [Value]) -> Option<bool> {
        self.0.try_assign(self.1.peek(variables)?, variables)
    }

    #[inline(always)]
    fn execute(&self, runner: &mut Runner) -> Option<bool> {
        if let Some(append) = &self.0.append
            && let Some(Value::Heap(_)) = runner.variables.get(self.0.slot)
        {
            return self.0.append(append, runner);
        }
        if let Some(stored) = self.1.locate(runner.variables).cloned() {
            runner.spare.assign(runner.variables.get_mut(self.0.slot)?, stored);
            return Some(true);
        }
        let given = self.1.eval(runner);
        given.and_then(|value| self.0.try_assign(value, runner.variables)).or_else(|| self.0.assign(given, runner))
    }
}

pub fn element(element: &Element, value: &Expression) -> Box<dyn Dispatch> {
    struct Storing<'a>(&'a Expression);

    impl WithPlace for Storing<'_> {
        type Output = Box<dyn Dispatch>;

        fn with(self, place: impl Place) -> Box<dyn Dispatch> {
            with_operand!(self.0, [scalar, leaf, item], |value| Box::new(Store(place, value)))
        }
    }
    element::place(element, Storing(value))
}

struct Store<At, Source>(At, Source);

impl<At: Place, Source: Node> Statement for Store<At, Source> {
    #[inline(always)]
    fn try_inline(&self, variables: &mut [Value]) -> Option<bool> {
        self.0.try_store(self.1.peek(variables)?, variables).and(Some(true))
    }

    #[inline(always)]
    fn execute(&self, runner: &mut Runner) -> Option<bool> {
        let given = self.1.eval(runner);
        let in_place = given.and_then(|value| self.0.try_store(value, runner.variables));
        in_place.or_else(|| self.0.store(given, runner)).and(Some(true))
    }
}
