//! Evaluates expressions by plain recursion. This is the meaning that every faster path must match.

use std::borrow::Cow;

use syntax::message;
use syntax::source::Span;

use super::code::{Call, Chain, Element, Expression, Link, Operator};
use crate::library::{Context, Fault};
use crate::value::{Arithmetic, NumberError, Value};
use crate::world::Compat;

/// Binds `$name` to an expression's value where it lies, or leaves the function with its fault.
///
/// Moving a value that has just been put together stalls the processor, so the hottest places use
/// this in place of [`operand`].
macro_rules! let_operand {
    ($name:ident = $expression:expr, $variables:ident, $cx:ident) => {
        let computed;
        let $name = match $expression {
            Expression::Constant(value) => value,
            Expression::Variable(slot) => &$variables[*slot],
            other => {
                computed = compute(other, $variables, $cx);
                let Ok(value) = &computed else {
                    return computed;
                };
                value
            }
        };
    };
}

/// Evaluates `expression`, without copying a variable or a constant.
#[inline(always)]
pub fn operand<'a>(
    expression: &'a Expression,
    variables: &'a [Value],
    cx: &mut Context,
) -> Result<Cow<'a, Value>, Fault> {
    match expression {
        Expression::Constant(value) => Ok(Cow::Borrowed(value)),
        Expression::Variable(slot) => Ok(Cow::Borrowed(&variables[*slot])),
        _ => compute(expression, variables, cx).map(Cow::Owned),
    }
}

#[inline(always)]
pub fn evaluate(expression: &Expression, variables: &[Value], cx: &mut Context) -> Result<Value, Fault> {
    match expression {
        Expression::Constant(value) => Ok(value.clone()),
        Expression::Variable(slot) => Ok(variables[*slot].clone()),
        _ => compute(expression, variables, cx),
    }
}

#[inline(always)]
fn compute(expression: &Expression, variables: &[Value], cx: &mut Context) -> Result<Value, Fault> {
    match expression {
        Expression::Chain(links) => chain(links, variables, cx),
        Expression::Element(place) => element(place, variables, cx),
        Expression::Call(member) => match member.fast_int.as_ref().and_then(|fast_int| fast_int.general(variables)) {
            Some(whole) => Ok(Value::Int(whole)),
            None => call(member, variables, cx),
        },
        Expression::Negate(inner, span) => negate(inner, *span, variables, cx),
        Expression::TooLarge(span) => {
            cx.span = *span;
            Err(NumberError::TooLarge.into())
        }
        Expression::Constant(value) => Ok(value.clone()),
        Expression::Variable(slot) => Ok(variables[*slot].clone()),
    }
}

#[inline(never)]
fn negate(inner: &Expression, span: Span, variables: &[Value], cx: &mut Context) -> Result<Value, Fault> {
    let value = operand(inner, variables, cx)?;
    cx.span = span;
    Ok(cx.number(&value).negated().into())
}

#[inline(never)]
pub fn call(call: &Call, variables: &[Value], cx: &mut Context) -> Result<Value, Fault> {
    // Each of the usual counts has its own arm, so that it needs no allocation.
    macro_rules! run_with {
        ($($argument:ident),*) => {{
            $(let_operand!($argument = $argument, variables, cx);)*
            run(call, &[$($argument),*], cx)
        }};
    }
    match &call.arguments[..] {
        [] => run_with!(),
        [first] => run_with!(first),
        [first, second] => run_with!(first, second),
        [first, second, third] => run_with!(first, second, third),
        [first, second, third, fourth] => run_with!(first, second, third, fourth),
        many => run(call, &evaluate_all(many, variables, cx)?.iter().collect::<Vec<_>>(), cx),
    }
}

#[inline(always)]
pub fn run(call: &Call, arguments: &[&Value], cx: &mut Context) -> Result<Value, Fault> {
    cx.span = call.span;
    (call.callable.run)(cx, arguments)
}

pub fn evaluate_all(expressions: &[Expression], variables: &[Value], cx: &mut Context) -> Result<Vec<Value>, Fault> {
    let mut values = Vec::with_capacity(expressions.len());
    for expression in expressions {
        values.push(evaluate(expression, variables, cx)?);
    }
    Ok(values)
}

#[inline(never)]
fn element(element: &Element, variables: &[Value], cx: &mut Context) -> Result<Value, Fault> {
    let mut found = Cow::Borrowed(&variables[element.array]);
    for index in &element.indices {
        let key = operand(index, variables, cx)?;
        found = match found {
            Cow::Borrowed(Value::Array(array)) => Cow::Borrowed(array.get(&key)?.unwrap_or(&Value::Unset)),
            other => Cow::Owned(other.element(&key)?),
        };
        if matches!(*found, Value::Unset) {
            hint_at_padded_key(&key, element.span, cx);
        }
    }
    Ok(found.into_owned())
}

/// `0.5 * 2` is 1.0, which as a key is not 1.
#[inline]
pub fn hint_at_padded_key(key: &Value, span: Span, cx: &mut Context) {
    if let Value::Decimal { .. } = key
        && let Some(whole) = key.number_or_zero().without_trailing_zeros().as_int()
    {
        cx.span = span;
        cx.hint(|| message!("hint-padded-index", key, whole));
    }
}

#[inline(never)]
fn chain(chain: &Chain, variables: &[Value], cx: &mut Context) -> Result<Value, Fault> {
    let_operand!(first = &chain.first, variables, cx);
    match &chain.rest[..] {
        [only] => apply(first, only, variables, cx),
        links
            if first.starts_concat()
                && links.iter().all(|link| link.operator == Operator::Arithmetic(Arithmetic::Add)) =>
        {
            concat(first, links, variables, cx)
        }
        links => links.iter().try_fold(first.clone(), |result, link| apply(&result, link, variables, cx)),
    }
}

/// `"Score: " + score + "!"`, with no text made for the steps in between.
fn concat(first: &Value, links: &[Link], variables: &[Value], cx: &mut Context) -> Result<Value, Fault> {
    const USUAL_LENGTH: usize = 64;
    let mut text = Vec::with_capacity(USUAL_LENGTH);
    first.append_to(&mut text)?;
    for link in links {
        let_operand!(part = &link.operand, variables, cx);
        cx.span = link.span;
        part.append_to(&mut text)?;
    }
    if text.len() < USUAL_LENGTH / 2 { Ok(Value::from_units(&text)) } else { Ok(text.into()) }
}

#[inline(always)]
fn apply(left: &Value, link: &Link, variables: &[Value], cx: &mut Context) -> Result<Value, Fault> {
    let_operand!(right = &link.operand, variables, cx);
    cx.span = link.span;
    Ok(match link.operator {
        Operator::Arithmetic(operator) => return arithmetic(operator, left, right, cx),
        Operator::Comparison(order) => match (left, right) {
            (Value::Int(left), Value::Int(right)) => order.holds(left, right),
            _ => order.holds(cx.number(left), cx.number(right)),
        },
        Operator::Equal => left.equals(right)?,
        Operator::NotEqual => !left.equals(right)?,
        Operator::And => cx.truth(left) & right_truth(right, link, cx),
        Operator::Or => cx.truth(left) | right_truth(right, link, cx),
    }
    .into())
}

/// In `key = "N" Or "n"`, even a word for no is a comparison that was left half written.
#[inline(always)]
fn right_truth(value: &Value, link: &Link, cx: &mut Context) -> bool {
    if matches!(link.operand, Expression::Constant(_)) && !value.is_true() && !value.is_false() && !value.is_empty() {
        cx.hint(|| message!("hint-half-comparison", value));
    }
    cx.truth(value)
}

#[inline(always)]
pub fn arithmetic(operator: Arithmetic, left: &Value, right: &Value, cx: &mut Context) -> Result<Value, Fault> {
    if let (Value::Int(left), Value::Int(right)) = (left, right)
        && let Some(whole) = operator.on_ints(*left, *right)
    {
        return Ok(Value::Int(whole));
    }
    mixed_arithmetic(operator, left, right, cx)
}

fn mixed_arithmetic(operator: Arithmetic, left: &Value, right: &Value, cx: &mut Context) -> Result<Value, Fault> {
    let (left, right) = if operator == Arithmetic::Add {
        // The right side is usually the shorter, so it is the cheaper one to rule out.
        match right.as_number().and_then(|right| Some((left.as_number()?, right))) {
            Some(numbers) => numbers,
            None => return Ok(left.join(right)?),
        }
    } else {
        (cx.number(left), cx.number(right))
    };
    match operator.on_numbers(left, right) {
        Some(number) => Ok(number.into()),
        None => without_result(operator.error(right), cx),
    }
}

#[cold]
fn without_result(error: NumberError, cx: &mut Context) -> Result<Value, Fault> {
    match (error, cx.world.compat) {
        (NumberError::DivisionByZero, Compat::V1_0) => {
            cx.hint(|| message!("hint-division-by-zero"));
            Ok(Value::Int(0))
        }
        (NumberError::DivisionByZero, Compat::V1_2) => Err(Fault::new_in_1_2(error.into())),
        (error, _) => Err(error.into()),
    }
}
