//! Quick nodes for expressions that come out as a whole number.

use std::rc::Rc;

use super::place::{self, Place, with_place};
use crate::machine::code::{Call, Chain, Expression, Link, Operator, Slot};
use crate::value::{Arithmetic, Value, is_exact_whole};

/// Longer chains stay plain, so that quick trees are never much deeper than the source's.
pub const LONGEST_CHAIN: usize = 12;

pub trait Whole: 'static {
    fn get(&self, variables: &[Value]) -> Option<i64>;
}

/// Receives a node whose type depends on the expression, and builds on it with no call between.
pub trait WithWhole {
    type Output;
    fn with(self, node: impl Whole) -> Self::Output;
}

pub struct Constant(pub i64);
pub struct Variable(pub Slot);

impl Whole for Constant {
    #[inline(always)]
    fn get(&self, _: &[Value]) -> Option<i64> {
        Some(self.0)
    }
}

impl Whole for Variable {
    #[inline(always)]
    fn get(&self, variables: &[Value]) -> Option<i64> {
        as_whole(variables.get(self.0)?)
    }
}

/// A variable plus or minus a constant, the usual way to reach a neighboring element.
pub struct Offset(Slot, i64);

impl Offset {
    pub fn new(expression: &Expression) -> Option<Self> {
        let Expression::Chain(chain) = expression else {
            return None;
        };
        let (Expression::Variable(slot), [Link { operator, operand: Expression::Constant(Value::Whole(by)), .. }]) =
            (&chain.first, &chain.rest[..])
        else {
            return None;
        };
        match operator {
            Operator::Arithmetic(Arithmetic::Add) => Some(Self(*slot, *by)),
            Operator::Arithmetic(Arithmetic::Subtract) => Some(Self(*slot, by.checked_neg()?)),
            _ => None,
        }
    }
}

impl Whole for Offset {
    #[inline(always)]
    fn get(&self, variables: &[Value]) -> Option<i64> {
        as_whole(variables.get(self.0)?)?.checked_add(self.1)
    }
}

impl Whole for Box<dyn Whole> {
    #[inline(always)]
    fn get(&self, variables: &[Value]) -> Option<i64> {
        (**self).get(variables)
    }
}

struct Computed<Get>(Get);

impl<Get: Fn(&[Value]) -> Option<i64> + 'static> Whole for Computed<Get> {
    #[inline(always)]
    fn get(&self, variables: &[Value]) -> Option<i64> {
        self.0(variables)
    }
}

fn node(get: impl Fn(&[Value]) -> Option<i64> + 'static) -> impl Whole {
    Computed(get)
}

#[inline(always)]
fn as_whole(value: &Value) -> Option<i64> {
    if let Value::Whole(whole) = value { Some(*whole) } else { None }
}

/// Evaluates `$body` with `$node` as the node for an operand: one copy of it for each kind of node.
macro_rules! with_whole {
    ($operand:expr, |$node:ident| $body:expr) => {{
        use $crate::machine::{code::Expression, quick::whole};
        match $operand {
            Expression::Constant($crate::value::Value::Whole(constant)) => {
                let $node = whole::Constant(*constant);
                Some($body)
            }
            Expression::Variable(slot) => {
                let $node = whole::Variable(*slot);
                Some($body)
            }
            other => match whole::boxed(other) {
                Some($node) => Some($body),
                None => None,
            },
        }
    }};
}
pub(super) use with_whole;

struct Boxed;

impl WithWhole for Boxed {
    type Output = Box<dyn Whole>;

    fn with(self, node: impl Whole) -> Box<dyn Whole> {
        Box::new(node)
    }
}

pub fn boxed(expression: &Expression) -> Option<Box<dyn Whole>> {
    build(expression, Boxed)
}

pub fn whole_result(call: &Call) -> Option<Rc<dyn Whole>> {
    member(call, Boxed).map(Rc::from)
}

pub fn build<Then: WithWhole>(expression: &Expression, then: Then) -> Option<Then::Output> {
    match expression {
        Expression::Constant(value) => Some(then.with(Constant(as_whole(value)?))),
        Expression::Variable(slot) => Some(then.with(Variable(*slot))),
        Expression::Element(_) => {
            with_place!(expression, |element| then.with(node(move |variables| as_whole(element.find(variables)?))))
        }
        Expression::Negate(inner, _) => {
            with_whole!(&**inner, |inner| then.with(node(move |variables| inner.get(variables)?.checked_neg())))
        }
        Expression::Chain(chain) => arithmetic(chain, then),
        // Only a call that has a quick node can get another, which saves trying at every level.
        Expression::Call(call) => call.quick.as_ref().and_then(|_| member(call, then)),
        Expression::TooLarge(_) => None,
    }
}

fn arithmetic<Then: WithWhole>(Chain { first, rest }: &Chain, then: Then) -> Option<Then::Output> {
    let (last, earlier) = rest.split_last().filter(|_| rest.len() <= LONGEST_CHAIN)?;
    let Some((second, middle)) = earlier.split_first() else {
        return with_whole!(first, |left| extend(left, last, then)?);
    };
    let start = with_whole!(first, |left| extend(left, second, Boxed)?)?;
    extend(middle.iter().try_fold(start, |left, link| extend(left, link, Boxed))?, last, then)
}

fn extend<Then: WithWhole>(left: impl Whole, link: &Link, then: Then) -> Option<Then::Output> {
    macro_rules! for_each {
        ($right:ident, $($operator:ident),*) => {
            match link.operator {
                $(Operator::Arithmetic(Arithmetic::$operator) => then.with(node(move |variables| {
                    Arithmetic::$operator.on_wholes(left.get(variables)?, $right.get(variables)?)
                })),)*
                _ => return None,
            }
        };
    }
    with_whole!(&link.operand, |right| for_each!(right, Add, Subtract, Multiply, Divide))
}

/// The members that give a whole number. `Math` works in doubles, so only small ones are exact.
fn member<Then: WithWhole>(call: &Call, then: Then) -> Option<Then::Output> {
    let exact = |whole: i64| is_exact_whole(whole).then_some(whole);
    match (call.member.object, call.member.name, &call.arguments[..]) {
        ("Math", "Remainder", [dividend, divisor]) => {
            with_whole!(dividend, |dividend| with_whole!(divisor, |divisor| then
                .with(node(move |variables| { remainder(dividend.get(variables)?, divisor.get(variables)?) })))?)
        }
        ("Math", "Floor", [Expression::Chain(chain)])
            if let [Link { operator: Operator::Arithmetic(Arithmetic::Divide), operand, .. }] = &chain.rest[..] =>
        {
            let (dividend, divisor) = (boxed(&chain.first)?, boxed(operand)?);
            Some(then.with(node(move |variables| floored_quotient(dividend.get(variables)?, divisor.get(variables)?))))
        }
        ("Math", "Floor" | "Ceiling" | "Round", [number]) => {
            let number = boxed(number)?;
            Some(then.with(node(move |variables| exact(number.get(variables)?))))
        }
        ("Math", "Abs", [number]) => {
            let number = boxed(number)?;
            Some(then.with(node(move |variables| Some(exact(number.get(variables)?)?.abs()))))
        }
        ("Math", name @ ("Max" | "Min"), [left, right]) => {
            let (left, right, is_max) = (boxed(left)?, boxed(right)?, name == "Max");
            Some(then.with(node(move |variables| {
                let (left, right) = (left.get(variables)?, right.get(variables)?);
                exact(if is_max { left.max(right) } else { left.min(right) })
            })))
        }
        ("Text", "GetLength", [text]) => {
            let text = place::boxed(text)?;
            Some(then.with(node(move |variables| Some(text.find(variables)?.units().ok()?.len() as i64))))
        }
        ("Array", "GetItemCount", [array]) => {
            let array = place::boxed(array)?;
            Some(then.with(node(move |variables| Some(array.find(variables)?.as_array()?.len() as i64))))
        }
        _ => None,
    }
}

#[inline(always)]
fn remainder(dividend: i64, divisor: i64) -> Option<i64> {
    match (u32::try_from(dividend), u32::try_from(divisor)) {
        (Ok(dividend), Ok(divisor)) => dividend.checked_rem(divisor).map(i64::from),
        _ => dividend.checked_rem(divisor).filter(|_| is_exact_whole(dividend) && is_exact_whole(divisor)),
    }
}

/// With operands this small, a quotient's fraction is too large for a double to lose.
#[inline(always)]
fn floored_quotient(dividend: i64, divisor: i64) -> Option<i64> {
    (is_exact_whole(dividend) && divisor > 0 && is_exact_whole(divisor)).then(|| dividend.div_euclid(divisor))
}
