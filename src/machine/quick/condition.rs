//! Quick nodes for conditions.

use super::number::Numeric;
use super::place::{Place, is_place, with_place};
use super::whole::{self, LONGEST_CHAIN, Whole, with_whole};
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
        [Link { operator: Operator::And, .. }, ..] => combine::<false, _>(chain, then),
        [Link { operator: Operator::Or, .. }, ..] => combine::<true, _>(chain, then),
        [Link { operator: Operator::Equal, operand, .. }] => equality(left, operand, true, then),
        [Link { operator: Operator::NotEqual, operand, .. }] => equality(left, operand, false, then),
        [Link { operator: Operator::Order(order), operand, .. }] => match order {
            Order::Less => less(left, operand, true, then),
            Order::GreaterOrEqual => less(left, operand, false, then),
            Order::Greater => less(operand, left, true, then),
            Order::LessOrEqual => less(operand, left, false, then),
        },
        _ => None,
    }
}

fn less<Then: WithCondition>(left: &Expression, right: &Expression, wanted: bool, then: Then) -> Option<Then::Output> {
    let fractions = Numeric::new(left).zip(Numeric::new(right));
    if fractions.is_some() && whole::boxed(left).and(whole::boxed(right)).is_none() {
        return Some(then.with(node(move |variables| Some(is_less(&fractions, variables)? == wanted))));
    }
    with_whole!(left, |left| with_whole!(right, |right| then.with(node(move |variables| {
        let wholes = left.get(variables).and_then(|left| Some(left < right.get(variables)?));
        Some(wholes.or_else(|| is_less(&fractions, variables))? == wanted)
    })))?)
}

#[inline(never)]
fn is_less(sides: &Option<(Numeric, Numeric)>, variables: &[Value]) -> Option<bool> {
    let (left, right) = sides.as_ref()?;
    Some(left.get(variables)? < right.get(variables)?)
}

fn equality<Then: WithCondition>(
    left: &Expression,
    right: &Expression,
    wanted: bool,
    then: Then,
) -> Option<Then::Output> {
    if !is_place(left) || !is_place(right) {
        return with_whole!(left, |left| with_whole!(right, |right| then
            .with(node(move |variables| Some((left.get(variables)? == right.get(variables)?) == wanted))))?);
    }
    with_place!(left, |left| with_place!(right, |right| then
        .with(node(move |variables| Some(equal(left.find(variables)?, right.find(variables)?)? == wanted))))?)
}

#[inline(always)]
fn equal(left: &Value, right: &Value) -> Option<bool> {
    match (left, right) {
        (Value::Whole(left), Value::Whole(right)) => Some(left == right),
        (Value::Word { .. }, Value::Word { .. }) => left.equals_at_a_glance(right),
        _ => left.equals(right).ok(),
    }
}

/// `And` or `Or`, whose result is `DECISIVE` as soon as one part is.
///
/// Small Basic evaluates every part. Here one is skipped only if it could not have failed.
fn combine<const DECISIVE: bool, Then: WithCondition>(chain: &Chain, then: Then) -> Option<Then::Output> {
    if chain.rest.len() > LONGEST_CHAIN {
        return None;
    }
    let first = build(&chain.first, Boxed)?;
    let may_skip = chain.rest.iter().all(|link| cannot_fail(&link.operand));
    if let [only] = &chain.rest[..]
        && may_skip
    {
        let second = build(&only.operand, Boxed)?;
        return Some(then.with(node(move |variables| {
            if first.holds(variables)? == DECISIVE { Some(DECISIVE) } else { second.holds(variables) }
        })));
    }
    let rest: Box<[_]> = chain.rest.iter().map(|link| build(&link.operand, Boxed)).collect::<Option<_>>()?;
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
        Expression::Chain(chain) => !chain.rest.iter().any(|link| matches!(link.operator, Operator::Arithmetic(_))),
        _ => true,
    };
    is_safe && expression.parts().into_iter().all(cannot_fail)
}
