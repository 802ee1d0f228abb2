//! Conditions.
//!
//! Small Basic evaluates every part of `And` and `Or`. Here each part leads straight to the next that matters. One
//! that no longer matters is still evaluated on the way out, unless it can give no hint and no fault.

use super::dispatch::{Dispatch, Statement, StepBuilder};
use super::expression::{boxed, with_operand};
use super::node::{BoxedNode, Node, WithNode};
use super::{binary, call};
use crate::machine::code::{Address, Chain, Expression, Operator};
use crate::machine::evaluate::{TruthPlace, truth};
use crate::machine::runner::Runner;
use crate::value::{Scalar, Value};

/// A condition with more parts is a loop over them, since each part may be a nested call.
const MOST_PARTS: usize = 32;

struct Branch<Condition>(Condition, TruthPlace);

impl<Condition: Node> Statement for Branch<Condition> {
    #[inline(always)]
    fn try_inline(&self, variables: &mut [Value]) -> Option<bool> {
        self.0.peek_truth(variables)
    }

    #[inline(always)]
    fn execute(&self, runner: &mut Runner) -> Option<bool> {
        #[inline(never)]
        fn judge(given: Option<Scalar>, place: &TruthPlace, runner: &mut Runner) -> Option<bool> {
            Some(truth(&runner.cx.take(given)?, *place, &mut runner.cx))
        }
        match self.0.eval_truth(runner) {
            Ok(has_held) => Some(has_held),
            Err(given) => given.and_then(Scalar::as_truth).or_else(|| judge(given, &self.1, runner)),
        }
    }
}

impl WithNode for TruthPlace {
    type Output = Box<dyn Dispatch>;

    fn with(self, condition: impl Node) -> Box<dyn Dispatch> {
        Box::new(Branch(condition, self))
    }
}

/// Adds the parts that test `condition` and go to `then` or `otherwise`, and gives the address of the first.
pub fn push(
    condition: &Expression,
    place: TruthPlace,
    then: Address,
    otherwise: Address,
    builder: &mut StepBuilder,
) -> Address {
    let Some(chain) = as_logic(condition).filter(|_| part_count(condition) <= MOST_PARTS) else {
        return builder.push(single(condition, place), then, otherwise);
    };
    let is_or = chain.rest[0].operator == Operator::Or;
    let (mut undecided, mut decided) = if is_or { (otherwise, then) } else { (then, otherwise) };
    for (at, (part, place)) in parts(chain).into_iter().enumerate().rev() {
        let (if_true, if_false) = if is_or { (decided, undecided) } else { (undecided, decided) };
        undecided = push(part, place, if_true, if_false, builder);
        if at > 0 {
            decided = push_for_effects(part, place, decided, builder);
        }
    }
    undecided
}

fn push_for_effects(condition: &Expression, place: TruthPlace, next: Address, builder: &mut StepBuilder) -> Address {
    match as_logic(condition) {
        Some(chain) => {
            parts(chain).into_iter().rfold(next, |next, (part, place)| push_for_effects(part, place, next, builder))
        }
        None if is_silent_comparison(condition) => {
            cov_mark::hit!(skipped_comparison);
            next
        }
        None => builder.push(single(condition, place), next, next),
    }
}

fn single(condition: &Expression, place: TruthPlace) -> Box<dyn Dispatch> {
    match condition {
        Expression::Chain(chain)
            if matches!(chain.rest[0].operator, Operator::Comparison(_) | Operator::Equal | Operator::NotEqual) =>
        {
            binary::comparison(chain, place)
        }
        Expression::Call(call) => call::expression(call, place),
        flag => with_operand!(flag, [leaf, item], |flag| place.with(flag)),
    }
}

fn as_logic(condition: &Expression) -> Option<&Chain> {
    match condition {
        Expression::Chain(chain) if matches!(chain.rest[0].operator, Operator::And | Operator::Or) => Some(chain),
        _ => None,
    }
}

fn parts(chain: &Chain) -> Vec<(&Expression, TruthPlace)> {
    let rest = chain.rest.iter().map(|link| (&link.operand, TruthPlace::after_word(link)));
    [(&chain.first, TruthPlace::at(chain.rest[0].span))].into_iter().chain(rest).collect()
}

fn part_count(condition: &Expression) -> usize {
    as_logic(condition).map_or(1, |_| condition.parts().into_iter().map(part_count).sum())
}

/// Any two values can be tested with `=`, but a key that is a fraction may get a hint.
fn is_silent_comparison(condition: &Expression) -> bool {
    let is_plain_key =
        |key: &Expression| matches!(key, Expression::Constant(key) if key.as_int().is_some() || !key.is_number());
    let is_silent = |operand: &Expression| match operand {
        Expression::Constant(_) | Expression::Variable(_) => true,
        Expression::Element(element) => element.indices.iter().all(is_plain_key),
        _ => false,
    };
    matches!(condition, Expression::Chain(chain) if matches!(chain.rest[0].operator, Operator::Equal | Operator::NotEqual))
        && condition.parts().into_iter().all(is_silent)
}

/// A chain of `And` or of `Or` as a value.
struct Logic {
    parts: Box<[Branch<BoxedNode>]>,
    is_or: bool,
}

impl Node for Logic {
    fn eval(&self, runner: &mut Runner) -> Option<Scalar> {
        let mut is_decided = false;
        for part in &self.parts {
            is_decided |= part.execute(runner)? == self.is_or;
        }
        Some(Scalar::from(is_decided == self.is_or))
    }
}

pub fn logic(chain: &Chain) -> BoxedNode {
    let parts = parts(chain).into_iter().map(|(part, place)| Branch(boxed(part), place)).collect();
    Box::new(Logic { parts, is_or: chain.rest[0].operator == Operator::Or })
}
