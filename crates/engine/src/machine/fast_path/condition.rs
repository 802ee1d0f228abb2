//! Fast nodes for conditions.

use std::cmp::Ordering;
use std::rc::Rc;

use super::char_expr;
use super::int::{self, with_int};
use super::node::{AnyNode, Node, node};
use super::number::Numeric;
use super::operand::Operand;
use super::place::{self, Place, is_place, with_place};
use super::scope::{Scope, Tier};
use super::string_expr::is_string_expr;
use crate::library::text::{has_end, has_start};
use crate::machine::code::{Call, Chain, Comparison, Expression, Link, Operator};
use crate::value::Value;

/// A condition with more comparisons stays plain, since each may call the next.
const MOST_COMPARISONS: usize = 200;

pub trait Condition: Node<Output = bool> {}
impl<Known: Node<Output = bool>> Condition for Known {}

type Shared = Rc<dyn AnyNode<bool>>;

/// Receives a node whose type depends on the condition, and builds on it with no call between.
pub trait WithCondition {
    type Output;
    fn with(self, node: impl Condition) -> Self::Output;
}

struct Share;

impl WithCondition for Share {
    type Output = Shared;

    fn with(self, node: impl Condition) -> Shared {
        Rc::new(node)
    }
}

/// What decides a condition after one of its parts. Where there is nothing, that part has.
#[derive(Clone, Default)]
struct Continuation {
    if_true: Option<Shared>,
    if_false: Option<Shared>,
}

struct ShortCircuit<Then>(Continuation, Then);

impl<Then: WithCondition> WithCondition for ShortCircuit<Then> {
    type Output = Then::Output;

    fn with(self, part: impl Condition) -> Then::Output {
        let Self(Continuation { if_true, if_false }, then) = self;
        then.with(inlined!(node, |scope| {
            if part.get(scope)? {
                return if let Some(rest) = &if_true { rest.get(scope) } else { Some(true) };
            }
            std::hint::cold_path();
            if let Some(rest) = &if_false { rest.get(scope) } else { Some(false) }
        }))
    }
}

pub fn build<Then: WithCondition>(condition: &Expression, then: Then) -> Option<Then::Output> {
    match as_logic(condition) {
        Some(_) if comparisons(condition) > MOST_COMPARISONS => None,
        Some(_) => short_circuit(condition, Continuation::default(), then),
        None => single(condition, then),
    }
}

/// The chain, if this is one of `And` or of `Or`, and the value of a part that decides it.
fn as_logic(condition: &Expression) -> Option<(&Chain, bool)> {
    let Expression::Chain(chain) = condition else {
        return None;
    };
    match chain.rest.first()?.operator {
        Operator::And => Some((chain, false)),
        Operator::Or => Some((chain, true)),
        _ => None,
    }
}

fn comparisons(condition: &Expression) -> usize {
    as_logic(condition).map_or(1, |_| condition.parts().into_iter().map(comparisons).sum())
}

/// Small Basic evaluates every part of `And` and `Or`. Here each comparison leads straight to the
/// next that matters, but one is skipped only if it could not have failed.
fn short_circuit<Then: WithCondition>(
    condition: &Expression,
    continuation: Continuation,
    then: Then,
) -> Option<Then::Output> {
    let Some((chain, decisive)) = as_logic(condition) else {
        return single(condition, ShortCircuit(continuation, then));
    };
    if !chain.rest.iter().all(|link| cannot_fail(&link.operand)) {
        return Some(ShortCircuit(continuation, then).with(every_part(condition, decisive)?));
    }
    let after_first = chain.rest.iter().try_rfold(continuation.clone(), |after, link| {
        let rest = Some(short_circuit(&link.operand, after, Share)?);
        let Continuation { if_true, if_false } = continuation.clone();
        Some(if decisive { Continuation { if_true, if_false: rest } } else { Continuation { if_true: rest, if_false } })
    })?;
    short_circuit(&chain.first, after_first, then)
}

fn every_part(logic: &Expression, decisive: bool) -> Option<impl Condition + use<>> {
    let parts = logic.parts().into_iter().map(|part| short_circuit(part, Continuation::default(), Share));
    let parts: Box<[Shared]> = parts.collect::<Option<_>>()?;
    Some(inlined!(node, |scope| {
        let mut is_decided = false;
        for part in &parts {
            is_decided |= part.get(scope)? == decisive;
        }
        Some(is_decided == decisive)
    }))
}

fn cannot_fail(expression: &Expression) -> bool {
    let is_safe = match expression {
        Expression::Call(_) | Expression::TooLarge(_) => false,
        Expression::Chain(chain) => !chain.rest.iter().any(|link| matches!(link.operator, Operator::Arithmetic(_))),
        _ => true,
    };
    is_safe && expression.parts().into_iter().all(cannot_fail)
}

/// One comparison, or a value that is true or false.
fn single<Then: WithCondition>(condition: &Expression, then: Then) -> Option<Then::Output> {
    if let Expression::Call(call) = condition {
        return predicate_call(call, then);
    }
    let Expression::Chain(chain) = condition else {
        return with_place!(condition, |flag| then.with(inlined!(node, |scope| {
            let flag = flag.find(scope)?;
            (flag.is_true() || flag.is_false() || flag.is_empty()).then(|| flag.is_true())
        })));
    };
    let left = &chain.first;
    match &chain.rest[..] {
        [Link { operator: Operator::Equal, operand, .. }] => equality(left, operand, true, then),
        [Link { operator: Operator::NotEqual, operand, .. }] => equality(left, operand, false, then),
        [Link { operator: Operator::Comparison(order), operand, .. }] => match order {
            Comparison::Less => compare(left, operand, Ordering::is_lt, true, then),
            Comparison::GreaterOrEqual => compare(left, operand, Ordering::is_lt, false, then),
            Comparison::Greater => compare(operand, left, Ordering::is_lt, true, then),
            Comparison::LessOrEqual => compare(operand, left, Ordering::is_lt, false, then),
        },
        _ => None,
    }
}

/// The members that answer yes or no.
fn predicate_call<Then: WithCondition>(call: &Call, then: Then) -> Option<Then::Output> {
    match call.parts() {
        ("Text", "IsSubText", [text, letter]) => {
            let position = char_expr::position(text, letter)?;
            Some(then.with(inlined!(node, |scope| Some(position.get(scope)? > 0))))
        }
        ("Text", name @ ("StartsWith" | "EndsWith"), [text, part]) => {
            let (text, part) = (place::boxed(text)?, place::boxed(part)?);
            let has = if name == "StartsWith" { has_start } else { has_end };
            Some(then.with(inlined!(node, |scope| {
                scope.tier.if_general()?;
                Some(has(&text.find(scope)?.units_to_skim().ok()?, &part.find(scope)?.units().ok()?))
            })))
        }
        ("Array", "ContainsIndex", [array, key]) => {
            let (array, key) = (place::boxed(array)?, Operand::new(key)?);
            Some(then.with(inlined!(node, |scope| {
                scope.tier.if_general()?;
                let mut room = Value::Unset;
                let key = key.find(scope.variables, &mut room)?;
                array.find(scope)?.as_array().map_or(Some(false), |array| Some(array.get(key).ok()?.is_some()))
            })))
        }
        _ => None,
    }
}

/// Tests the order of two numbers. Every `test` is a copy of its own, so the inline tier is one comparison.
fn compare<Then: WithCondition>(
    left: &Expression,
    right: &Expression,
    test: impl Fn(Ordering) -> bool + Copy + 'static,
    wanted: bool,
    then: Then,
) -> Option<Then::Output> {
    let sides = (Numeric::new(left)?, Numeric::new(right)?);
    let general = move |scope: Scope| Some(test(sides.0.compare(&sides.1, scope.variables)?) == wanted);
    if int::boxed(left).and(int::boxed(right)).is_none() {
        return Some(then.with(inlined!(node, |scope| scope.tier.if_general().and_then(|()| general(scope)))));
    }
    with_int!(left, |left| with_int!(right, |right| then.with(inlined!(node, |scope| match scope.tier {
        Tier::Inline => Some(test(left.get(scope)?.cmp(&right.get(scope)?)) == wanted),
        Tier::General => general(scope),
    })))?)
}

fn equality<Then: WithCondition>(
    left: &Expression,
    right: &Expression,
    wanted: bool,
    then: Then,
) -> Option<Then::Output> {
    if char_expr::is_char(left) || char_expr::is_char(right) {
        let (left, right) = (char_expr::boxed(left)?, char_expr::boxed(right)?);
        return Some(then.with(inlined!(node, |scope| Some((left.get(scope)? == right.get(scope)?) == wanted))));
    }
    if is_string_expr(left) || is_string_expr(right) {
        let (left, right) = (Operand::new(left)?, Operand::new(right)?);
        return Some(then.with(inlined!(node, |scope| {
            scope.tier.if_general().and_then(|()| Some(left.equals(&right, scope.variables)? == wanted))
        })));
    }
    if !is_place(left) || !is_place(right) {
        return compare(left, right, Ordering::is_eq, wanted, then);
    }
    with_place!(left, |left| with_place!(right, |right| {
        then.with(inlined!(node, |scope| Some(equal(left.find(scope)?, right.find(scope)?, scope.tier)? == wanted)))
    })?)
}

#[inline(always)]
fn equal(left: &Value, right: &Value, tier: Tier) -> Option<bool> {
    if let (Value::Int(left), Value::Int(right)) = (left, right) {
        return Some(left == right);
    }
    // This only orders the tests: the compiler would otherwise look for other kinds first.
    std::hint::cold_path();
    match tier {
        Tier::Inline => left.try_equals_fast(right),
        Tier::General => left.equals(right).ok(),
    }
}
