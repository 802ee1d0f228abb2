//! Any expression that has quick nodes, for a statement that takes a value of any kind.

use super::letter;
use super::number::Numeric;
use super::phrase::Phrase;
use super::place::{self, AnyPlace};
use super::whole::AnyWhole;
use crate::machine::code::{Expression, Slot};
use crate::value::{Packed, Value};

/// Always thorough.
pub enum Operand {
    Constant(Value),
    Variable(Slot),
    Element(Box<dyn AnyPlace>),
    Letter(Box<AnyWhole>),
    Phrase(Box<Phrase>),
    Number(Numeric),
}

impl Operand {
    pub fn new(expression: &Expression) -> Option<Self> {
        Some(match expression {
            Expression::Constant(value) => Self::Constant(value.clone()),
            Expression::Variable(slot) => Self::Variable(*slot),
            Expression::Element(_) => Self::Element(place::boxed(expression)?),
            _ if letter::is_letter(expression) => Self::Letter(letter::boxed(expression)?),
            _ if let Some(phrase) = Phrase::new(expression) => Self::Phrase(Box::new(phrase)),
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
            Self::Letter(_) | Self::Phrase(_) | Self::Number(_) => None,
        }
    }

    #[inline(always)]
    pub fn get(&self, variables: &[Value]) -> Option<Value> {
        match self {
            Self::Letter(letter) => Some(Value::from_unit((**letter).thoroughly(variables)? as u16)),
            Self::Phrase(phrase) => phrase.text(variables),
            Self::Number(number) => number.get(variables).map(Value::from),
            _ => self.in_place(variables).cloned(),
        }
    }

    /// The value where it lies, or else in `room`, where it has been made.
    #[inline(always)]
    pub fn find<'a>(&'a self, variables: &'a [Value], room: &'a mut Value) -> Option<&'a Value> {
        match self {
            Self::Letter(_) | Self::Phrase(_) | Self::Number(_) => self.detach(variables, room),
            _ => self.in_place(variables),
        }
    }

    /// Like [`Self::find`], but leaves the variables free to be changed.
    #[inline(always)]
    pub fn detach<'a>(&'a self, variables: &[Value], room: &'a mut Value) -> Option<&'a Value> {
        match self {
            Self::Constant(value) => return Some(value),
            Self::Phrase(phrase) => phrase.write_to(room, variables)?,
            Self::Number(number) => room.set_number(number.get(variables)?),
            Self::Letter(letter) => {
                let unit = (**letter).thoroughly(variables)? as u16;
                room.set(|| Value::from_unit(unit));
            }
            Self::Variable(_) | Self::Element(_) => room.set_copy(self.in_place(variables)?),
        }
        Some(room)
    }

    #[inline(never)]
    pub fn equals(&self, right: &Self, variables: &[Value]) -> Option<bool> {
        self.find(variables, &mut Value::Unset)?.equals(right.find(variables, &mut Value::Unset)?).ok()
    }

    /// The text form, if it is short.
    #[inline(always)]
    pub fn packed(&self, variables: &[Value]) -> Option<Packed> {
        match self {
            Self::Number(number) => Packed::of(&Value::Int(number.get(variables)?.as_whole()?)),
            Self::Letter(letter) => Packed::of_units(&[(**letter).thoroughly(variables)? as u16]),
            _ => Packed::of(self.in_place(variables)?),
        }
    }
}
