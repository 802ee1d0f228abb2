//! Quick nodes for conditions.

use super::place::{Place, is_place, with_place};
use super::whole::{LONGEST_CHAIN, Whole, with_whole};
use crate::machine::code::{Chain, Expression, Link, Operator, Order};
use crate::value::Value;

pub trait Condition: 'static {
    fn holds(&self, variables: &[Value]) -> Option<bool>;
}

/// Receives a node whose type depends on the condition, and builds on it with no call between.
pub trait WithCondition {
    type Output;
    fn with(self, node: impl Condition) -> Self::Output;
}

impl<Holds: Fn(&[Value]) -> Option<bool> + 'static> Condition for Holds {
    #[inline(always)]
    fn holds(&self, variables: &[Value]) -> Option<bool> {
        self(variables)
    }
}

fn node(holds: impl Fn(&[Value]) -> Option<bool> + 'static) -> impl Condition {
    holds
}

struct Boxed;

impl WithCondition for Boxed {
    type Output = Box<dyn Condition>;

    fn with(self, node: impl Condition) -> Box<dyn Condition> {
        Box::new(node)
    }
}

pub fn build<Then: WithCondition>(condition: &Expression, then: Then) -> Option<Then::Output> {
    let Expression::Chain(chain) = condition else {
        return with_place!(condition, |flag| then.with(node(move |variables| {
            let flag = flag.find(variables)?;
            (flag.is_true() || flag.is_false() || flag.is_empty()).then(|| flag.is_true())
        })));
    };
    let left = &chain.first;
    match &chain.rest[..] {
        [
            Link {
                operator: Operator::And,
                ..
            },
            ..,
        ] => combine::<false, _>(chain, then),
        [
            Link {
                operator: Operator::Or,
                ..
            },
            ..,
        ] => combine::<true, _>(chain, then),
        [
            Link {
                operator: Operator::Equal,
                operand,
                ..
            },
        ] => equality(left, operand, true, then),
        [
            Link {
                operator: Operator::NotEqual,
                operand,
                ..
            },
        ] => equality(left, operand, false, then),
        [
            Link {
                operator: Operator::Order(order),
                operand,
                ..
            },
        ] => match order {
            Order::Less => less(left, operand, true, then),
            Order::GreaterOrEqual => less(left, operand, false, then),
            Order::Greater => less(operand, left, true, then),
            Order::LessOrEqual => less(operand, left, false, then),
        },
        _ => None,
    }
}

fn less<Then: WithCondition>(
    left: &Expression,
    right: &Expression,
    wanted: bool,
    then: Then,
) -> Option<Then::Output> {
    with_whole!(left, |left| with_whole!(right, |right| then.with(node(
        move |variables| Some((left.get(variables)? < right.get(variables)?) == wanted)
    )))?)
}

fn equality<Then: WithCondition>(
    left: &Expression,
    right: &Expression,
    wanted: bool,
    then: Then,
) -> Option<Then::Output> {
    if !is_place(left) || !is_place(right) {
        return with_whole!(left, |left| with_whole!(right, |right| then.with(node(
            move |variables| Some((left.get(variables)? == right.get(variables)?) == wanted)
        )))?);
    }
    with_place!(left, |left| with_place!(right, |right| then.with(node(
        move |variables| Some(equal(left.find(variables)?, right.find(variables)?)? == wanted)
    )))?)
}

#[inline(always)]
fn equal(left: &Value, right: &Value) -> Option<bool> {
    match (left, right) {
        (Value::Whole(left), Value::Whole(right)) => Some(left == right),
        _ => left.equals(right).ok(),
    }
}

/// `And` or `Or`, whose result is `DECISIVE` as soon as one part is.
///
/// Small Basic evaluates every part. Here one is skipped only if it could not have failed.
fn combine<const DECISIVE: bool, Then: WithCondition>(
    chain: &Chain,
    then: Then,
) -> Option<Then::Output> {
    if chain.rest.len() > LONGEST_CHAIN {
        return None;
    }
    let first = build(&chain.first, Boxed)?;
    let rest: Box<[_]> = chain
        .rest
        .iter()
        .map(|link| build(&link.operand, Boxed))
        .collect::<Option<_>>()?;
    let may_skip = chain.rest.iter().all(|link| cannot_fail(&link.operand));
    Some(then.with(node(move |variables| {
        let mut is_decided = first.holds(variables)? == DECISIVE;
        for part in &rest {
            if is_decided && may_skip {
                break;
            }
            is_decided |= part.holds(variables)? == DECISIVE;
        }
        Some(is_decided == DECISIVE)
    })))
}

fn cannot_fail(expression: &Expression) -> bool {
    let is_safe = match expression {
        Expression::Call(_) | Expression::TooLarge(_) => false,
        Expression::Chain(chain) => !chain
            .rest
            .iter()
            .any(|link| matches!(link.operator, Operator::Arithmetic(_))),
        _ => true,
    };
    is_safe && expression.parts().into_iter().all(cannot_fail)
}
