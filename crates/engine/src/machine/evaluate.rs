//! Evaluates expressions by plain recursion. This is their meaning, and the tests hold compiled code to it.
//!
//! Compiled code comes to the operators here for whatever it has no shorter way to do.

use syntax::message;
use syntax::source::Span;

use super::code::{Call, Chain, Comparison, Element, Expression, Link, Operator};
use crate::library::{CallSite, Context, Fault};
use crate::value::{Arithmetic, KeyCache, NumberError, Scalar, Value};
use crate::world::Compat;

pub fn evaluate(expression: &Expression, variables: &[Value], cx: &mut Context) -> Result<Value, Fault> {
    match expression {
        Expression::Constant(value) => Ok(value.clone()),
        Expression::TooLarge(span) => Err(too_large(*span, cx)),
        Expression::Variable(slot) => Ok(variables[*slot].clone()),
        Expression::Element(place) => {
            let Element { array, indices, span } = &**place;
            let keys = evaluate_all(indices, variables, cx)?;
            element(&variables[*array], &keys, &[], *span, cx).cloned()
        }
        Expression::Call(call) => run(call, &evaluate_all(&call.arguments, variables, cx)?, cx),
        Expression::Negate(inner, span) => Ok(negate(&evaluate(inner, variables, cx)?, *span, cx)),
        Expression::Chain(links) => chain(links, variables, cx),
    }
}

pub fn evaluate_all(expressions: &[Expression], variables: &[Value], cx: &mut Context) -> Result<Vec<Value>, Fault> {
    expressions.iter().map(|expression| evaluate(expression, variables, cx)).collect()
}

fn chain(chain: &Chain, variables: &[Value], cx: &mut Context) -> Result<Value, Fault> {
    let mut result = evaluate(&chain.first, variables, cx)?;
    for link in &chain.rest {
        result = match link.operator {
            Operator::And | Operator::Or => {
                let left = truth(&result, TruthPlace::at(link.span), cx);
                let right = truth(&evaluate(&link.operand, variables, cx)?, TruthPlace::after_word(link), cx);
                Value::from(if link.operator == Operator::And { left && right } else { left || right })
            }
            operator => binary(operator, &result, &evaluate(&link.operand, variables, cx)?, link.span, cx)?,
        };
    }
    Ok(result)
}

pub fn run(call: &Call, arguments: &[Value], cx: &mut Context) -> Result<Value, Fault> {
    let given = call.callable.run.call(cx, &CallSite::new(call.span), &arguments.iter().collect::<Vec<_>>());
    cx.take_fault()?;
    Ok(cx.take(given).unwrap_or_default())
}

pub fn too_large(span: Span, cx: &mut Context) -> Fault {
    cx.span = span;
    NumberError::TooLarge.into()
}

pub fn negate(value: &Value, span: Span, cx: &mut Context) -> Value {
    cx.span = span;
    cx.number(value).negated().into()
}

/// `array[keys[0]][keys[1]]...`, with a cache for each key or for none.
#[inline]
pub fn element<'a>(
    mut array: &'a Value,
    keys: &[Value],
    caches: &[KeyCache],
    span: Span,
    cx: &mut Context,
) -> Result<&'a Value, Fault> {
    cx.span = span;
    for (depth, key) in keys.iter().enumerate() {
        array = array.element(key, caches.get(depth))?;
        if array.is_unset() {
            hint_at_padded_key(key, cx);
        }
    }
    Ok(array)
}

/// `array[keys[0]][keys[1]]... = value`
#[inline]
pub fn store(
    array: &mut Value,
    keys: &[Value],
    caches: &[KeyCache],
    value: Value,
    span: Span,
    cx: &mut Context,
) -> Result<(), Fault> {
    cx.span = span;
    keys.iter().for_each(|key| hint_at_padded_key(key, cx));
    array.store(keys, caches, value)?;
    array.charge_to(&cx.world.memory);
    Ok(())
}

/// `0.5 * 2` is 1.0, which as a key is not 1.
#[inline(always)]
fn hint_at_padded_key(key: &Value, cx: &mut Context) {
    if key.is_number()
        && key.as_int().is_none()
        && let Some(whole) = key.number_or_zero().without_trailing_zeros().as_int()
    {
        cx.hint(|| message!("hint-padded-index", key, whole));
    }
}

/// Where a value is taken as yes or no.
#[derive(Clone, Copy)]
pub struct TruthPlace {
    span: Span,
    /// In `key = "N" Or "n"`, even a word for no is a comparison that was left half written.
    is_half_comparison: bool,
}

impl TruthPlace {
    pub fn at(span: Span) -> Self {
        Self { span, is_half_comparison: false }
    }

    /// The operand after an `And` or an `Or`.
    pub fn after_word(link: &Link) -> Self {
        Self { span: link.span, is_half_comparison: matches!(link.operand, Expression::Constant(_)) }
    }
}

pub fn truth(value: &Value, place: TruthPlace, cx: &mut Context) -> bool {
    cx.span = place.span;
    if place.is_half_comparison && value.as_scalar().and_then(Scalar::as_truth).is_none() {
        cx.hint(|| message!("hint-half-comparison", value));
    }
    cx.truth(value)
}

/// Whether a `For` makes another pass.
pub fn loop_goes_on(counter: &Value, limit: &Value, step: &Value, span: Span, cx: &mut Context) -> bool {
    cx.span = span;
    let order = if cx.number(step).is_negative() { Comparison::GreaterOrEqual } else { Comparison::LessOrEqual };
    compare(order, counter, limit, cx)
}

/// Any operator but `And` and `Or`.
#[inline(always)]
pub fn binary(operator: Operator, left: &Value, right: &Value, span: Span, cx: &mut Context) -> Result<Value, Fault> {
    cx.span = span;
    Ok(match operator {
        Operator::ADD if plus_joins(left, right) => left.join(right)?,
        Operator::Arithmetic(operator) => arithmetic(operator, left, right, cx)?,
        Operator::Comparison(order) => compare(order, left, right, cx).into(),
        equality => (left.equals(right) == (equality == Operator::Equal)).into(),
    })
}

#[inline(never)]
fn arithmetic(operator: Arithmetic, left: &Value, right: &Value, cx: &mut Context) -> Result<Value, Fault> {
    let (left, right) = (cx.number(left), cx.number(right));
    operator
        .on_numbers(left, right)
        .map_or_else(|| without_result(operator.error(right), cx), |number| Ok(number.into()))
}

#[inline(never)]
fn compare(order: Comparison, left: &Value, right: &Value, cx: &mut Context) -> bool {
    order.holds(cx.number(left), cx.number(right))
}

/// Whether `+` joins the two as texts.
#[inline(always)]
pub fn plus_joins(left: &Value, right: &Value) -> bool {
    // A scalar is the cheaper one to rule out.
    let (first, second) = if let Value::Scalar(_) = left { (left, right) } else { (right, left) };
    first.as_number().is_none() || second.as_number().is_none()
}

#[cold]
fn without_result(error: NumberError, cx: &mut Context) -> Result<Value, Fault> {
    match (error, cx.world.compat) {
        (NumberError::DivisionByZero, Compat::V1_0) => {
            cx.hint(|| message!("hint-division-by-zero"));
            Ok(Value::int(0))
        }
        (NumberError::DivisionByZero, Compat::V1_2) => Err(Fault::new_in_1_2(error.into())),
        (error, _) => Err(error.into()),
    }
}
