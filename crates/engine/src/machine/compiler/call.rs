//! Calls of members and properties that do not wait.

use std::mem;

use super::binary::{Binary, Link, Meaning};
use super::dispatch::{Dispatch, Statement};
use super::expression::{boxed, with_operand};
use super::node::{BoxedNode, Leaf, Node, Operand, WithNode};
use super::operation::{Join, OnNumbers, Operation, RoundedQuotient};
use super::unary::unary;
use crate::library::{CallSite, Callable, Context, Run, RunFew, Shortcut};
use crate::machine::code::{self, Call, Expression, Operator};
use crate::machine::runner::Runner;
use crate::value::{Arithmetic, Number, Scalar, Value};

/// A member, as one place in the program calls it.
pub struct Callee {
    callable: Callable,
    site: CallSite,
}

impl Callee {
    pub fn new(call: &Call) -> Self {
        Self { callable: call.callable, site: CallSite::new(call.span) }
    }

    pub fn shortcut(&self) -> Option<Shortcut> {
        self.callable.shortcut
    }

    #[inline(always)]
    pub fn call(&self, arguments: &[&Value], cx: &mut Context) -> Option<Scalar> {
        self.callable.run.call(cx, &self.site, arguments)
    }
}

/// A member that takes its arguments in registers.
struct Direct(RunFew, CallSite);

impl Direct {
    #[inline(always)]
    fn call<const COUNT: usize>(&self, arguments: [&Value; COUNT], cx: &mut Context) -> Option<Scalar> {
        Run::Few(self.0).call(cx, &self.1, &arguments)
    }
}

/// A call whose arguments are all read where they lie.
struct LeafCall<const COUNT: usize>(Direct, [Leaf; COUNT]);

impl<const COUNT: usize> Node for LeafCall<COUNT> {
    #[inline(always)]
    fn eval(&self, runner: &mut Runner) -> Option<Scalar> {
        self.0.call(self.1.each_ref().map(|leaf| leaf.find(runner.variables)), &mut runner.cx)
    }
}

/// A call with some arguments to work out first.
struct MixedCall<const COUNT: usize>(Direct, [Operand; COUNT]);

impl<const COUNT: usize> Node for MixedCall<COUNT> {
    #[inline(never)]
    fn eval(&self, runner: &mut Runner) -> Option<Scalar> {
        let (mut computed, mut holds_memory) = ([const { Value::UNSET }; COUNT], false);
        for (room, argument) in computed.iter_mut().zip(&self.1) {
            if let Operand::Computed(node) = argument {
                let given = node.eval(runner);
                holds_memory |= given.is_none();
                mem::forget(mem::replace(room, runner.cx.take(given)?));
            }
        }
        let arguments: [&Value; COUNT] = std::array::from_fn(|at| match &self.1[at] {
            Operand::Leaf(leaf) => leaf.find(runner.variables),
            Operand::Computed(_) => &computed[at],
        });
        let given = self.0.call(arguments, &mut runner.cx);
        // Scalars have nothing to drop, and forgetting them saves a call.
        if !holds_memory {
            mem::forget(computed);
        }
        given
    }
}

/// A call with more arguments than is usual.
struct LongCall(Callee, Box<[BoxedNode]>);

impl Node for LongCall {
    #[inline(never)]
    fn eval(&self, runner: &mut Runner) -> Option<Scalar> {
        let arguments: Vec<_> = self.1.iter().map(|node| node.value(runner)).collect::<Option<_>>()?;
        self.0.call(&arguments.iter().collect::<Vec<_>>(), &mut runner.cx)
    }
}

fn general<Then: WithNode>(call: &Call, then: Then) -> Then::Output {
    let ((Some(Shortcut::Inline(run)), _) | (_, Run::Few(run))) = (call.callable.shortcut, call.callable.run) else {
        return then.with(LongCall(Callee::new(call), call.arguments.iter().map(boxed).collect()));
    };
    let direct = Direct(run, CallSite::new(call.span));
    match &call.arguments[..] {
        [] => then.with(LeafCall(direct, [])),
        [first] => with_arguments(direct, [first], then),
        [first, second] => with_arguments(direct, [first, second], then),
        [first, second, third] => with_arguments(direct, [first, second, third], then),
        [first, second, third, fourth, ..] => with_arguments(direct, [first, second, third, fourth], then),
    }
}

fn with_arguments<const COUNT: usize, Then: WithNode>(
    direct: Direct,
    arguments: [&Expression; COUNT],
    then: Then,
) -> Then::Output {
    if let Ok(leaves) = Vec::from_iter(arguments.into_iter().map_while(Leaf::new)).try_into() {
        return then.with(LeafCall::<COUNT>(direct, leaves));
    }
    then.with(MixedCall(direct, arguments.map(Operand::new)))
}

pub fn expression<Then: WithNode>(call: &Call, then: Then) -> Then::Output {
    let fallback = || {
        let callee = Callee::new(call);
        Box::new(move |value: &Value, cx: &mut Context| callee.call(&[value], cx))
    };
    match (call.callable.shortcut, &call.arguments[..]) {
        (Some(Shortcut::Joins), [left, right]) => pair(left, right, Link::new(Join, Meaning::call(call)), then),
        (Some(Shortcut::OnNumbers(shortcut)), [left, right]) => {
            pair(left, right, Link::new(OnNumbers(shortcut), Meaning::call(call)), then)
        }
        (Some(Shortcut::OnNumber(shortcut)), [operand]) => then.with(unary(operand, shortcut, fallback())),
        (Some(Shortcut::Rounds(round)), [operand]) => match as_quotient(operand) {
            Some((dividend, divisor)) => {
                let meaning = Meaning::CallOnQuotient(Callee::new(call), divisor.span);
                pair(&dividend, &divisor.operand, Link::new(RoundedQuotient(round), meaning), then)
            }
            None => {
                let round =
                    move |number: Number| RoundedQuotient(round).inline(number.into(), Scalar::int(1))?.as_number();
                then.with(unary(operand, round, fallback()))
            }
        },
        _ => general(call, then),
    }
}

fn pair<Then: WithNode>(left: &Expression, right: &Expression, link: Link<impl Operation>, then: Then) -> Then::Output {
    with_operand!(left, [leaf], |left| with_operand!(right, [leaf], |right| then.with(Binary { left, right, link })))
}

/// All that comes before a last division, and that division.
fn as_quotient(expression: &Expression) -> Option<(Expression, &code::Link)> {
    let Expression::Chain(chain) = expression else {
        return None;
    };
    let (last, earlier) = chain.rest.split_last()?;
    let dividend = || match earlier {
        [] => chain.first.clone(),
        _ => Expression::Chain(Box::new(code::Chain { first: chain.first.clone(), rest: earlier.to_vec() })),
    };
    (last.operator == Operator::Arithmetic(Arithmetic::Divide)).then(|| (dividend(), last))
}

/// A call whose result is not wanted.
struct Discard<Called>(Called);

impl<Called: Node> Statement for Discard<Called> {
    #[inline(always)]
    fn execute(&self, runner: &mut Runner) -> Option<bool> {
        #[inline(never)]
        fn drop_heap(cx: &mut Context) -> bool {
            cx.take_heap().is_some()
        }
        (self.0.eval(runner).is_some() || drop_heap(&mut runner.cx)).then_some(true)
    }
}

struct Discarding;

impl WithNode for Discarding {
    type Output = Box<dyn Dispatch>;

    fn with(self, node: impl Node) -> Box<dyn Dispatch> {
        Box::new(Discard(node))
    }
}

pub fn statement(call: &Call) -> Box<dyn Dispatch> {
    general(call, Discarding)
}
