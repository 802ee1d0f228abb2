//! Quick nodes for expressions that come out as a whole number.

use std::rc::Rc;

use super::letter;
use super::node::{AnyNode, Node, node};
use super::place::{self, Element, Index, Place, with_place};
use super::scope::Scope;
use crate::machine::code::{Call, Chain, Expression, Link, Operator, Slot};
use crate::value::{Arithmetic, Value, is_exact_whole};

/// Longer chains stay plain, so that quick trees are never much deeper than the source's.
pub const LONGEST_CHAIN: usize = 12;

pub trait Whole: Node<Output = i64> {}
impl<Known: Node<Output = i64>> Whole for Known {}

pub type AnyWhole = dyn AnyNode<i64>;

/// Receives a node whose type depends on the expression, and builds on it with no call between.
pub trait WithWhole {
    type Output;
    fn with(self, node: impl Whole) -> Self::Output;
}

pub struct One;
pub struct Constant(pub i64);
pub struct Variable(pub Slot);

impl Node for One {
    type Output = i64;

    #[inline(always)]
    fn get(&self, _: Scope) -> Option<i64> {
        Some(1)
    }
}

impl Node for Constant {
    type Output = i64;

    #[inline(always)]
    fn get(&self, _: Scope) -> Option<i64> {
        Some(self.0)
    }
}

impl Node for Variable {
    type Output = i64;

    #[inline(always)]
    fn get(&self, scope: Scope) -> Option<i64> {
        as_whole(scope.variables.get(self.0)?)
    }
}

impl<Array: Place, At: Index> Node for Element<Array, At> {
    type Output = i64;

    #[inline(always)]
    fn get(&self, scope: Scope) -> Option<i64> {
        as_whole(self.find(scope)?)
    }
}

/// A variable plus or minus a constant, the usual way to reach a neighboring element.
pub struct Offset(Slot, i64);

impl Offset {
    pub fn new(expression: &Expression) -> Option<Self> {
        let Expression::Chain(chain) = expression else {
            return None;
        };
        let (Expression::Variable(slot), [Link { operator, operand: Expression::Constant(Value::Int(by)), .. }]) =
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

impl Node for Offset {
    type Output = i64;

    #[inline(always)]
    fn get(&self, scope: Scope) -> Option<i64> {
        Variable(self.0).get(scope)?.checked_add(self.1)
    }
}

#[inline(always)]
fn as_whole(value: &Value) -> Option<i64> {
    if let Value::Int(whole) = value { Some(*whole) } else { None }
}

/// Evaluates `$body` with `$node` as the node for an operand: one copy of it for a constant, one
/// for a variable, and one for all else.
macro_rules! with_simple_whole {
    ($operand:expr, |$node:ident| $body:expr) => {{
        use $crate::machine::{code::Expression, quick::whole};
        match $operand {
            Expression::Constant($crate::value::Value::Int(constant)) => {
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
pub(super) use with_simple_whole;

/// [`with_simple_whole`], with one more copy for an element such as `a[i]`.
macro_rules! with_whole {
    ($operand:expr, |$node:ident| $body:expr) => {{
        use $crate::machine::quick::place::{Element, Keyed};
        use $crate::machine::{code::Expression, quick::whole};
        match $operand {
            Expression::Element(element) if let [Expression::Variable(key)] = element.indices[..] => {
                let $node = Element(whole::Variable(element.array), Keyed(whole::Variable(key)));
                Some($body)
            }
            other => whole::with_simple_whole!(other, |$node| $body),
        }
    }};
}
pub(super) use with_whole;

struct Boxed;

impl WithWhole for Boxed {
    type Output = Box<AnyWhole>;

    fn with(self, node: impl Whole) -> Box<AnyWhole> {
        Box::new(node)
    }
}

pub fn boxed(expression: &Expression) -> Option<Box<AnyWhole>> {
    build(expression, Boxed)
}

pub fn whole_result(call: &Call) -> Option<Rc<AnyWhole>> {
    member(call, Boxed).map(Rc::from)
}

pub fn build<Then: WithWhole>(expression: &Expression, then: Then) -> Option<Then::Output> {
    match expression {
        Expression::Constant(value) => Some(then.with(Constant(as_whole(value)?))),
        Expression::Variable(slot) => Some(then.with(Variable(*slot))),
        Expression::Element(element) => place::element(element.array, &element.indices, AsWhole(then)),
        Expression::Negate(inner, _) => {
            with_simple_whole!(&**inner, |inner| then.with(inlined!(node, |scope| inner.get(scope)?.checked_neg())))
        }
        Expression::Chain(chain) => arithmetic(chain, then),
        // Only a call that has a quick node can get another, which saves trying at every level.
        Expression::Call(call) => call.quick.as_ref().and_then(|_| member(call, then)),
        Expression::TooLarge(_) => None,
    }
}

struct AsWhole<Then>(Then);

impl<Then: WithWhole> place::WithElement for AsWhole<Then> {
    type Output = Then::Output;

    fn with(self, element: Element<impl Place, impl Index>) -> Then::Output {
        self.0.with(element)
    }
}

fn arithmetic<Then: WithWhole>(Chain { first, rest }: &Chain, then: Then) -> Option<Then::Output> {
    let (last, earlier) = rest.split_last().filter(|_| rest.len() <= LONGEST_CHAIN)?;
    let Some((second, middle)) = earlier.split_first() else {
        return with_whole!(first, |left| extend(left, last, then)?);
    };
    if !middle.is_empty() && rest.iter().all(|link| link.operator == Operator::Arithmetic(Arithmetic::Add)) {
        let terms = [first].into_iter().chain(rest.iter().map(|link| &link.operand));
        return Some(then.with(sum(terms.map(boxed).collect::<Option<_>>()?)));
    }
    let start = with_whole!(first, |left| extend(left, second, Boxed)?)?;
    extend(middle.iter().try_fold(start, |left, link| extend(left, link, Boxed))?, last, then)
}

fn sum(terms: Box<[Box<AnyWhole>]>) -> impl Whole {
    inlined!(node, |scope| {
        let mut sum = 0_i64;
        for term in &terms {
            sum = sum.checked_add(term.get(scope)?)?;
        }
        Some(sum)
    })
}

fn extend<Then: WithWhole>(left: impl Whole, link: &Link, then: Then) -> Option<Then::Output> {
    macro_rules! for_each {
        ($right:ident, $($operator:ident),*) => {
            match link.operator {
                $(Operator::Arithmetic(Arithmetic::$operator) => then.with(inlined!(node, |scope| {
                    Arithmetic::$operator.on_wholes(left.get(scope)?, $right.get(scope)?)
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
    match call.parts() {
        ("Math", "Remainder", [dividend, divisor]) => with_simple_whole!(dividend, |dividend| {
            with_simple_whole!(divisor, |divisor| {
                then.with(inlined!(node, |scope| remainder(dividend.get(scope)?, divisor.get(scope)?)))
            })?
        }),
        ("Math", "Floor", [Expression::Chain(chain)])
            if let [Link { operator: Operator::Arithmetic(Arithmetic::Divide), operand, .. }] = &chain.rest[..] =>
        {
            with_simple_whole!(&chain.first, |dividend| {
                with_simple_whole!(operand, |divisor| {
                    then.with(inlined!(node, |scope| floored_quotient(dividend.get(scope)?, divisor.get(scope)?)))
                })?
            })
        }
        ("Math", name @ ("Ceiling" | "Round"), [Expression::Chain(chain)])
            if let [Link { operator: Operator::Arithmetic(Arithmetic::Divide), operand, .. }] = &chain.rest[..] =>
        {
            let (dividend, divisor, is_ceiling) = (boxed(&chain.first)?, boxed(operand)?, name == "Ceiling");
            Some(then.with(inlined!(node, |scope| {
                let (dividend, divisor) = (dividend.get(scope)?, divisor.get(scope)?);
                let floor = floored_quotient(dividend, divisor)?;
                let rest = dividend - floor * divisor;
                let goes_up = if is_ceiling { rest > 0 } else { 2 * rest + (floor & 1) > divisor };
                exact(floor + i64::from(goes_up))
            })))
        }
        ("Math", "Floor" | "Ceiling" | "Round", [number]) => {
            let number = boxed(number)?;
            Some(then.with(inlined!(node, |scope| exact(number.get(scope)?))))
        }
        ("Math", "Abs", [number]) => {
            let number = boxed(number)?;
            Some(then.with(inlined!(node, |scope| Some(exact(number.get(scope)?)?.abs()))))
        }
        ("Math", name @ ("Max" | "Min"), [left, right]) => {
            let (left, right, is_max) = (boxed(left)?, boxed(right)?, name == "Max");
            Some(then.with(inlined!(node, |scope| {
                let (left, right) = (left.get(scope)?, right.get(scope)?);
                exact(if is_max { left.max(right) } else { left.min(right) })
            })))
        }
        ("Text", "GetLength", [text]) => {
            with_place!(text, |text| then.with(inlined!(node, |scope| Some(text.find(scope)?.text_length()? as i64))))
        }
        ("Text", "GetCharacterCode", [text]) => Some(then.with(letter::boxed(text)?)),
        ("Text", "GetIndexOf", [text, letter]) => Some(then.with(letter::position(text, letter)?)),
        ("Array", "GetItemCount", [array]) => {
            let array = place::boxed(array)?;
            Some(then.with(inlined!(node, |scope| Some(array.find(scope)?.as_array()?.len() as i64))))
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
