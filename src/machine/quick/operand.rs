//! Any expression that has quick nodes, for a statement that takes a value of any kind.

use super::letter;
use super::number::Numeric;
use super::place::{self, AnyPlace};
use super::whole::AnyWhole;
use crate::machine::code::{Expression, Slot};
use crate::value::Value;

/// Always thorough.
pub enum Operand {
    Constant(Value),
    Variable(Slot),
    Element(Box<dyn AnyPlace>),
    Letter(Box<AnyWhole>),
    Number(Numeric),
}

impl Operand {
    pub fn new(expression: &Expression) -> Option<Self> {
        Some(match expression {
            Expression::Constant(value) => Self::Constant(value.clone()),
            Expression::Variable(slot) => Self::Variable(*slot),
            Expression::Element(_) => Self::Element(place::boxed(expression)?),
            _ if letter::is_letter(expression) => Self::Letter(letter::boxed(expression)?),
            _ => Self::Number(Numeric::new(expression)?),
        })
    }

    /// The value where it lies, unless it has to be computed.
    #[inline(always)]
    pub fn in_place<'a>(&'a self, variables: &'a [Value]) -> Option<&'a Value> {
        match self {
            Self::Constant(value) => Some(value),
            Self::Variable(slot) => variables.get(*slot),
            Self::Element(place) => (**place).thoroughly(variables),
            Self::Letter(_) | Self::Number(_) => None,
        }
    }

    #[inline(always)]
    pub fn get(&self, variables: &[Value]) -> Option<Value> {
        match self {
            Self::Letter(letter) => Some(Value::from_unit((**letter).thoroughly(variables)? as u16)),
            Self::Number(number) => number.get(variables).map(Value::from),
            _ => self.in_place(variables).cloned(),
        }
    }
}
