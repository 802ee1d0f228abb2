//! Fast nodes for expressions that come out as a whole number.

use std::rc::Rc;

use super::char_expr;
use super::node::{AnyNode, Node, node};
use super::place::{self, Element, Index, Place, with_place};
use super::scope::Scope;
use crate::machine::code::{Call, Chain, Expression, Link, Operator, Slot};
use crate::value::{Arithmetic, Value, is_exact_int};

/// Longer chains stay plain, so that fast trees are never much deeper than the source's.
pub const LONGEST_CHAIN: usize = 12;

pub trait IntNode: Node<Output = i64> {}
impl<Known: Node<Output = i64>> IntNode for Known {}

pub type AnyInt = dyn AnyNode<i64>;

/// Receives a node whose type depends on the expression, and builds on it with no call between.
pub trait WithInt {
    type Output;
    fn with(self, node: impl IntNode) -> Self::Output;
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
        as_int(scope.variables.get(self.0)?)
    }
}

impl<Array: Place, At: Index> Node for Element<Array, At> {
    type Output = i64;

    #[inline(always)]
    fn get(&self, scope: Scope) -> Option<i64> {
        as_int(self.find(scope)?)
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
fn as_int(value: &Value) -> Option<i64> {
    if let Value::Int(whole) = value { Some(*whole) } else { None }
}

/// Evaluates `$body` with `$node` as the node for an operand: one copy of it for a constant, one
/// for a variable, and one for all else.
macro_rules! with_simple_int {
    ($operand:expr, |$node:ident| $body:expr) => {{
        use $crate::machine::{code::Expression, fast_path::int};
        match $operand {
            Expression::Constant($crate::value::Value::Int(constant)) => {
                let $node = int::Constant(*constant);
                Some($body)
            }
            Expression::Variable(slot) => {
                let $node = int::Variable(*slot);
                Some($body)
            }
            other => match int::boxed(other) {
                Some($node) => Some($body),
                None => None,
            },
        }
    }};
}
pub(super) use with_simple_int;

/// [`with_simple_int`], with one more copy for an element such as `a[i]`.
macro_rules! with_int {
    ($operand:expr, |$node:ident| $body:expr) => {{
        use $crate::machine::fast_path::place::{Element, Keyed};
        use $crate::machine::{code::Expression, fast_path::int};
        match $operand {
            Expression::Element(element) if let [Expression::Variable(key)] = element.indices[..] => {
                let $node = Element(int::Variable(element.array), Keyed(int::Variable(key)));
                Some($body)
            }
            other => int::with_simple_int!(other, |$node| $body),
        }
    }};
}
pub(super) use with_int;

struct BoxInt;

impl WithInt for BoxInt {
    type Output = Box<AnyInt>;

    fn with(self, node: impl IntNode) -> Box<AnyInt> {
        Box::new(node)
    }
}

pub fn boxed(expression: &Expression) -> Option<Box<AnyInt>> {
    build(expression, BoxInt)
}

pub fn int_result(call: &Call) -> Option<Rc<AnyInt>> {
    member(call, BoxInt).map(Rc::from)
}

pub fn build<Then: WithInt>(expression: &Expression, then: Then) -> Option<Then::Output> {
    match expression {
        Expression::Constant(value) => Some(then.with(Constant(as_int(value)?))),
        Expression::Variable(slot) => Some(then.with(Variable(*slot))),
        Expression::Element(element) => place::element(element.array, &element.indices, AsInt(then)),
        Expression::Negate(inner, _) => {
            with_simple_int!(&**inner, |inner| then.with(inlined!(node, |scope| inner.get(scope)?.checked_neg())))
        }
        Expression::Chain(chain) => arithmetic(chain, then),
        // Only a call that has a fast node can get another, which saves trying at every level.
        Expression::Call(call) => call.fast_int.as_ref().and_then(|_| member(call, then)),
        Expression::TooLarge(_) => None,
    }
}

struct AsInt<Then>(Then);

impl<Then: WithInt> place::WithElement for AsInt<Then> {
    type Output = Then::Output;

    fn with(self, element: Element<impl Place, impl Index>) -> Then::Output {
        self.0.with(element)
    }
}

fn arithmetic<Then: WithInt>(Chain { first, rest }: &Chain, then: Then) -> Option<Then::Output> {
    let (last, earlier) = rest.split_last().filter(|_| rest.len() <= LONGEST_CHAIN)?;
    let Some((second, middle)) = earlier.split_first() else {
        return with_int!(first, |left| extend(left, last, then)?);
    };
    if !middle.is_empty() && rest.iter().all(|link| link.operator == Operator::Arithmetic(Arithmetic::Add)) {
        let terms = [first].into_iter().chain(rest.iter().map(|link| &link.operand));
        return Some(then.with(sum(terms.map(boxed).collect::<Option<_>>()?)));
    }
    let start = with_int!(first, |left| extend(left, second, BoxInt)?)?;
    extend(middle.iter().try_fold(start, |left, link| extend(left, link, BoxInt))?, last, then)
}

fn sum(terms: Box<[Box<AnyInt>]>) -> impl IntNode {
    inlined!(node, |scope| {
        let mut sum = 0_i64;
        for term in &terms {
            sum = sum.checked_add(term.get(scope)?)?;
        }
        Some(sum)
    })
}

fn extend<Then: WithInt>(left: impl IntNode, link: &Link, then: Then) -> Option<Then::Output> {
    macro_rules! for_each {
        ($right:ident, $($operator:ident),*) => {
            match link.operator {
                $(Operator::Arithmetic(Arithmetic::$operator) => then.with(inlined!(node, |scope| {
                    Arithmetic::$operator.on_ints(left.get(scope)?, $right.get(scope)?)
                })),)*
                _ => return None,
            }
        };
    }
    with_int!(&link.operand, |right| for_each!(right, Add, Subtract, Multiply, Divide))
}

/// The members that give a whole number. `Math` works in doubles, so only small ones are exact.
fn member<Then: WithInt>(call: &Call, then: Then) -> Option<Then::Output> {
    let exact = |whole: i64| is_exact_int(whole).then_some(whole);
    match call.parts() {
        ("Math", "Remainder", [dividend, divisor]) => with_simple_int!(dividend, |dividend| {
            with_simple_int!(divisor, |divisor| {
                then.with(inlined!(node, |scope| remainder(dividend.get(scope)?, divisor.get(scope)?)))
            })?
        }),
        ("Math", "Floor", [Expression::Chain(chain)])
            if let [Link { operator: Operator::Arithmetic(Arithmetic::Divide), operand, .. }] = &chain.rest[..] =>
        {
            with_simple_int!(&chain.first, |dividend| {
                with_simple_int!(operand, |divisor| {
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
        ("Text", "GetCharacterCode", [text]) => Some(then.with(char_expr::boxed(text)?)),
        ("Text", "GetIndexOf", [text, letter]) => Some(then.with(char_expr::position(text, letter)?)),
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
        _ => dividend.checked_rem(divisor).filter(|_| is_exact_int(dividend) && is_exact_int(divisor)),
    }
}

/// With operands this small, a quotient's fraction is too large for a double to lose.
#[inline(always)]
fn floored_quotient(dividend: i64, divisor: i64) -> Option<i64> {
    (is_exact_int(dividend) && divisor > 0 && is_exact_int(divisor)).then(|| dividend.div_euclid(divisor))
}
