//! Quick nodes that assign to a variable.

use super::append::Append;
use super::number::Numeric;
use super::phrase::Phrase;
use super::place::{self, Place, with_place};
use super::scope::Effort;
use super::step::{Quick, quick};
use super::whole::{self, Whole, WithWhole};
use super::{letter, stack};
use crate::machine::code::{Expression, Slot};
use crate::value::Value;

pub fn build(slot: Slot, value: &Expression) -> Option<Quick> {
    if place::is_place(value) {
        return with_place!(value, |source| copy(slot, source));
    }
    if letter::is_letter(value) {
        return letter::boxed(value).map(|letter| assign_letter(slot, letter));
    }
    let append = Append::new(slot, value);
    if append.is_none()
        && let Some(phrase) = Phrase::new(value)
    {
        return Some(inlined!(quick, |variables, effort| {
            effort.thorough().and_then(|()| phrase.assign_to(slot, variables)).and(Some(true))
        }));
    }
    let Some(number) = Numeric::new(value) else {
        return match value {
            Expression::Call(call) if append.is_none() => stack::pop(slot, call),
            _ => Some(append?.into_statement(value)),
        };
    };
    let arithmetic = AssignArithmetic { slot, number, append };
    if whole::boxed(value).is_some() {
        return whole::build(value, arithmetic);
    }
    Some(inlined!(quick, |variables, effort| effort.thorough().and_then(|()| arithmetic.run(variables))))
}

fn assign_letter(slot: Slot, letter: impl Whole) -> Quick {
    inlined!(quick, |variables, effort| {
        let unit = letter.get(effort.on(variables))? as u16;
        set(variables.get_mut(slot)?, || Value::from_unit(unit), effort)
    })
}

fn copy(slot: Slot, source: impl Place) -> Quick {
    inlined!(quick, |variables, effort| match source.find(effort.on(variables))? {
        other if effort == Effort::Thorough => {
            let copy = other.clone();
            set(variables.get_mut(slot)?, || copy, effort)
        }
        &Value::Int(whole) => set(variables.get_mut(slot)?, || Value::Int(whole), effort),
        &Value::InlineText { length, units } =>
            set(variables.get_mut(slot)?, || Value::InlineText { length, units }, effort),
        &Value::True(capitals) => set(variables.get_mut(slot)?, || Value::True(capitals), effort),
        _ => None,
    })
}

#[inline(always)]
fn set(target: &mut Value, make: impl FnOnce() -> Value, effort: Effort) -> Option<bool> {
    match effort {
        Effort::Glance => target.overwrite(make)?,
        Effort::Thorough => target.assign(make()),
    }
    Some(true)
}

/// Assigns the result of arithmetic: a whole number at a glance, else any number, else a longer text.
struct AssignArithmetic {
    slot: Slot,
    number: Numeric,
    append: Option<Append>,
}

impl AssignArithmetic {
    #[inline(never)]
    fn run(&self, variables: &mut [Value]) -> Option<bool> {
        // Appending looks at the short tail first. Reading a long text as a number may take long.
        if let (Value::Text(_), Some(append)) = (variables.get(self.slot)?, &self.append) {
            return append.run(variables);
        }
        let Some(number) = self.number.get(variables) else {
            return self.append.as_ref()?.run(variables);
        };
        variables.get_mut(self.slot)?.set_number(number);
        Some(true)
    }
}

impl WithWhole for AssignArithmetic {
    type Output = Quick;

    fn with(self, value: impl Whole) -> Quick {
        inlined!(quick, |variables, effort| {
            if effort == Effort::Thorough {
                return self.run(variables);
            }
            let whole = value.get(effort.on(variables))?;
            set(variables.get_mut(self.slot)?, || Value::Int(whole), effort)
        })
    }
}
