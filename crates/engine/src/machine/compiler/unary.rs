//! Nodes with one operand: negation, and members that have a shortcut.

use syntax::source::Span;

use super::expression::with_operand;
use super::node::{BoxedNode, Node};
use crate::library::Context;
use crate::machine::code::Expression;
use crate::machine::evaluate::negate;
use crate::machine::runner::Runner;
use crate::value::{Number, Scalar, Value};

/// What a node stands for, where its shortcut declines.
type Fallback = Box<dyn Fn(&Value, &mut Context) -> Option<Scalar>>;

struct Unary<Operand, Shortcut> {
    operand: Operand,
    shortcut: Shortcut,
    fallback: Fallback,
}

impl<Operand: Node, Shortcut: Fn(Number) -> Option<Number> + 'static> Node for Unary<Operand, Shortcut> {
    #[inline(always)]
    fn eval(&self, runner: &mut Runner) -> Option<Scalar> {
        let operand = self.operand.eval(runner);
        match operand.and_then(Scalar::as_number).and_then(&self.shortcut) {
            Some(result) => Some(result.into()),
            None => fall_back(&self.fallback, operand, runner),
        }
    }
}

#[inline(never)]
fn fall_back(fallback: &Fallback, operand: Option<Scalar>, runner: &mut Runner) -> Option<Scalar> {
    fallback(&runner.cx.take(operand)?, &mut runner.cx)
}

pub fn unary(
    operand: &Expression,
    shortcut: impl Fn(Number) -> Option<Number> + 'static,
    fallback: Fallback,
) -> BoxedNode {
    with_operand!(operand, [leaf], |operand| Box::new(Unary { operand, shortcut, fallback }))
}

pub fn negation(operand: &Expression, span: Span) -> BoxedNode {
    unary(
        operand,
        |number| Some(number.negated()),
        Box::new(move |value, cx| {
            let negated = negate(value, span, cx);
            cx.give_after_work(Ok(negated))
        }),
    )
}
