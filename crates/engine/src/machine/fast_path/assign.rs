//! Fast nodes that assign to a variable.

use super::append::AppendAssign;
use super::int::{self, IntNode, WithInt};
use super::number::Numeric;
use super::place::{self, Place, with_place};
use super::scope::Tier;
use super::step::{BoxedStatement, Flow, statement};
use super::string_expr::StringExpr;
use super::{char_expr, stack};
use crate::machine::code::{Expression, Slot};
use crate::value::Value;

pub fn build(slot: Slot, value: &Expression) -> Option<BoxedStatement> {
    if place::is_place(value) {
        return with_place!(value, |source| copy(slot, source));
    }
    if char_expr::is_char(value) {
        return char_expr::boxed(value).map(|letter| assign_char(slot, letter));
    }
    let append = AppendAssign::new(slot, value);
    if append.is_none()
        && let Some(string_expr) = StringExpr::new(value)
    {
        return Some(inlined!(statement, |variables, tier| {
            tier.if_general().and_then(|()| string_expr.assign_to(slot, variables)).and(Some(Flow::Grown))
        }));
    }
    let Some(number) = Numeric::new(value) else {
        return match value {
            Expression::Call(call) if append.is_none() => stack::pop(slot, call),
            _ => Some(append?.into_statement(value)),
        };
    };
    let arithmetic = AssignArithmetic { slot, number, append };
    if int::boxed(value).is_some() {
        return int::build(value, arithmetic);
    }
    Some(inlined!(statement, |variables, tier| tier.if_general().and_then(|()| arithmetic.run(variables))))
}

fn assign_char(slot: Slot, letter: impl IntNode) -> BoxedStatement {
    inlined!(statement, |variables, tier| {
        let unit = letter.get(tier.on(variables))? as u16;
        set(variables.get_mut(slot)?, || Value::from_unit(unit), tier)
    })
}

fn copy(slot: Slot, source: impl Place) -> BoxedStatement {
    inlined!(statement, |variables, tier| match source.find(tier.on(variables))? {
        other if tier == Tier::General => {
            let copy = other.clone();
            set(variables.get_mut(slot)?, || copy, tier)
        }
        &Value::Int(whole) => set(variables.get_mut(slot)?, || Value::Int(whole), tier),
        &Value::InlineText { length, units } =>
            set(variables.get_mut(slot)?, || Value::InlineText { length, units }, tier),
        &Value::True(capitals) => set(variables.get_mut(slot)?, || Value::True(capitals), tier),
        _ => None,
    })
}

#[inline(always)]
fn set(target: &mut Value, make: impl FnOnce() -> Value, tier: Tier) -> Option<Flow> {
    match tier {
        Tier::Inline => target.overwrite(make)?,
        Tier::General => target.assign(make()),
    }
    Some(Flow::Next)
}

/// Assigns the result of arithmetic: a whole number inline, else any number, else a longer text.
struct AssignArithmetic {
    slot: Slot,
    number: Numeric,
    append: Option<AppendAssign>,
}

impl AssignArithmetic {
    #[inline(never)]
    fn run(&self, variables: &mut [Value]) -> Option<Flow> {
        // Appending looks at the short tail first. Reading a long text as a number may take long.
        if let (Value::Text(_), Some(append)) = (variables.get(self.slot)?, &self.append) {
            return append.run(variables);
        }
        let Some(number) = self.number.get(variables) else {
            return self.append.as_ref()?.run(variables);
        };
        variables.get_mut(self.slot)?.set_number(number);
        Some(Flow::Next)
    }
}

impl WithInt for AssignArithmetic {
    type Output = BoxedStatement;

    fn with(self, value: impl IntNode) -> BoxedStatement {
        inlined!(statement, |variables, tier| {
            if tier == Tier::General {
                return self.run(variables);
            }
            let whole = value.get(tier.on(variables))?;
            set(variables.get_mut(self.slot)?, || Value::Int(whole), tier)
        })
    }
}
