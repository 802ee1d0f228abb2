//! Quick nodes for conditions.

use std::cmp::Ordering;
use std::rc::Rc;

use super::letter;
use super::node::{AnyNode, Node, node};
use super::number::Numeric;
use super::operand::Operand;
use super::phrase::is_phrase;
use super::place::{self, Place, is_place, with_place};
use super::scope::{Effort, Scope};
use super::whole::{self, with_whole};
use crate::library::text::{has_end, has_start};
use crate::machine::code::{Call, Chain, Expression, Link, Operator, Order};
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
struct Sequel {
    if_true: Option<Shared>,
    if_false: Option<Shared>,
}

struct Followed<Then>(Sequel, Then);

impl<Then: WithCondition> WithCondition for Followed<Then> {
    type Output = Then::Output;

    fn with(self, part: impl Condition) -> Then::Output {
        let Self(Sequel { if_true, if_false }, then) = self;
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
        Some(_) => followed(condition, Sequel::default(), then),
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
fn followed<Then: WithCondition>(condition: &Expression, sequel: Sequel, then: Then) -> Option<Then::Output> {
    let Some((chain, decisive)) = as_logic(condition) else {
        return single(condition, Followed(sequel, then));
    };
    if !chain.rest.iter().all(|link| cannot_fail(&link.operand)) {
        return Some(Followed(sequel, then).with(every_part(condition, decisive)?));
    }
    let after_first = chain.rest.iter().try_rfold(sequel.clone(), |after, link| {
        let rest = Some(followed(&link.operand, after, Share)?);
        let Sequel { if_true, if_false } = sequel.clone();
        Some(if decisive { Sequel { if_true, if_false: rest } } else { Sequel { if_true: rest, if_false } })
    })?;
    followed(&chain.first, after_first, then)
}

fn every_part(logic: &Expression, decisive: bool) -> Option<impl Condition + use<>> {
    let parts = logic.parts().into_iter().map(|part| followed(part, Sequel::default(), Share));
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
        return question(call, then);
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
        [Link { operator: Operator::Order(order), operand, .. }] => match order {
            Order::Less => compare(left, operand, Ordering::is_lt, true, then),
            Order::GreaterOrEqual => compare(left, operand, Ordering::is_lt, false, then),
            Order::Greater => compare(operand, left, Ordering::is_lt, true, then),
            Order::LessOrEqual => compare(operand, left, Ordering::is_lt, false, then),
        },
        _ => None,
    }
}

/// The members that answer yes or no.
fn question<Then: WithCondition>(call: &Call, then: Then) -> Option<Then::Output> {
    match call.parts() {
        ("Text", "IsSubText", [text, letter]) => {
            let position = letter::position(text, letter)?;
            Some(then.with(inlined!(node, |scope| Some(position.get(scope)? > 0))))
        }
        ("Text", name @ ("StartsWith" | "EndsWith"), [text, part]) => {
            let (text, part) = (place::boxed(text)?, place::boxed(part)?);
            let has = if name == "StartsWith" { has_start } else { has_end };
            Some(then.with(inlined!(node, |scope| {
                scope.effort.thorough()?;
                Some(has(&text.find(scope)?.units().ok()?, &part.find(scope)?.units().ok()?))
            })))
        }
        ("Array", "ContainsIndex", [array, key]) => {
            let (array, key) = (place::boxed(array)?, Operand::new(key)?);
            Some(then.with(inlined!(node, |scope| {
                scope.effort.thorough()?;
                let mut room = Value::Unset;
                let key = key.find(scope.variables, &mut room)?;
                array.find(scope)?.as_array().map_or(Some(false), |array| Some(array.get(key).ok()?.is_some()))
            })))
        }
        _ => None,
    }
}

/// Tests the order of two numbers. Every `test` is a copy of its own, so a glance is one comparison.
fn compare<Then: WithCondition>(
    left: &Expression,
    right: &Expression,
    test: impl Fn(Ordering) -> bool + Copy + 'static,
    wanted: bool,
    then: Then,
) -> Option<Then::Output> {
    let sides = (Numeric::new(left)?, Numeric::new(right)?);
    let thoroughly = move |scope: Scope| Some(test(sides.0.compare(&sides.1, scope.variables)?) == wanted);
    if whole::boxed(left).and(whole::boxed(right)).is_none() {
        return Some(then.with(inlined!(node, |scope| scope.effort.thorough().and_then(|()| thoroughly(scope)))));
    }
    with_whole!(left, |left| with_whole!(right, |right| then.with(inlined!(node, |scope| match scope.effort {
        Effort::Glance => Some(test(left.get(scope)?.cmp(&right.get(scope)?)) == wanted),
        Effort::Thorough => thoroughly(scope),
    })))?)
}

fn equality<Then: WithCondition>(
    left: &Expression,
    right: &Expression,
    wanted: bool,
    then: Then,
) -> Option<Then::Output> {
    if letter::is_letter(left) || letter::is_letter(right) {
        let (left, right) = (letter::boxed(left)?, letter::boxed(right)?);
        return Some(then.with(inlined!(node, |scope| Some((left.get(scope)? == right.get(scope)?) == wanted))));
    }
    if is_phrase(left) || is_phrase(right) {
        let (left, right) = (Operand::new(left)?, Operand::new(right)?);
        return Some(then.with(inlined!(node, |scope| {
            scope.effort.thorough().and_then(|()| Some(left.equals(&right, scope.variables)? == wanted))
        })));
    }
    if !is_place(left) || !is_place(right) {
        return compare(left, right, Ordering::is_eq, wanted, then);
    }
    with_place!(left, |left| with_place!(right, |right| {
        then.with(inlined!(node, |scope| Some(equal(left.find(scope)?, right.find(scope)?, scope.effort)? == wanted)))
    })?)
}

#[inline(always)]
fn equal(left: &Value, right: &Value, effort: Effort) -> Option<bool> {
    if let (Value::Int(left), Value::Int(right)) = (left, right) {
        return Some(left == right);
    }
    // This only orders the tests: the compiler would otherwise look for other kinds first.
    std::hint::cold_path();
    match effort {
        Effort::Glance => left.equals_at_a_glance(right),
        Effort::Thorough => left.equals(right).ok(),
    }
}
