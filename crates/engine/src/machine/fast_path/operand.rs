//! Any expression that has fast nodes, for a statement that takes a value of any kind.

use super::char_expr;
use super::int::AnyInt;
use super::number::Numeric;
use super::place::{self, AnyPlace};
use super::string_expr::StringExpr;
use crate::machine::code::{Expression, Slot};
use crate::value::{Packed, Value};

/// Always in the general tier.
pub enum Operand {
    Constant(Value),
    Variable(Slot),
    Element(Box<dyn AnyPlace>),
    Char(Box<AnyInt>),
    StringExpr(Box<StringExpr>),
    Number(Numeric),
}

impl Operand {
    pub fn new(expression: &Expression) -> Option<Self> {
        Some(match expression {
            Expression::Constant(value) => Self::Constant(value.clone()),
            Expression::Variable(slot) => Self::Variable(*slot),
            Expression::Element(_) => Self::Element(place::boxed(expression)?),
            _ if char_expr::is_char(expression) => Self::Char(char_expr::boxed(expression)?),
            _ if let Some(string_expr) = StringExpr::new(expression) => Self::StringExpr(Box::new(string_expr)),
            _ => Self::Number(Numeric::new(expression)?),
        })
    }

    /// The value where it lies, unless it has to be computed.
    #[inline(always)]
    pub fn in_place<'a>(&'a self, variables: &'a [Value]) -> Option<&'a Value> {
        match self {
            Self::Constant(value) => Some(value),
            Self::Variable(slot) => variables.get(*slot),
            Self::Element(place) => (**place).general(variables),
            Self::Char(_) | Self::StringExpr(_) | Self::Number(_) => None,
        }
    }

    #[inline(always)]
    pub fn get(&self, variables: &[Value]) -> Option<Value> {
        match self {
            Self::Char(letter) => Some(Value::from_unit((**letter).general(variables)? as u16)),
            Self::StringExpr(string_expr) => string_expr.text(variables),
            Self::Number(number) => number.get(variables).map(Value::from),
            _ => self.in_place(variables).cloned(),
        }
    }

    /// The value where it lies, or else in `room`, where it has been made.
    #[inline(always)]
    pub fn find<'a>(&'a self, variables: &'a [Value], room: &'a mut Value) -> Option<&'a Value> {
        match self {
            Self::Char(_) | Self::StringExpr(_) | Self::Number(_) => self.detach(variables, room),
            _ => self.in_place(variables),
        }
    }

    /// Like [`Self::find`], but leaves the variables free to be changed.
    #[inline(always)]
    pub fn detach<'a>(&'a self, variables: &[Value], room: &'a mut Value) -> Option<&'a Value> {
        match self {
            Self::Constant(value) => return Some(value),
            Self::StringExpr(string_expr) => string_expr.write_to(room, variables)?,
            Self::Number(number) => room.set_number(number.get(variables)?),
            Self::Char(letter) => {
                let unit = (**letter).general(variables)? as u16;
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
            Self::Number(number) => Packed::of(&Value::Int(number.get(variables)?.as_int()?)),
            Self::Char(letter) => Packed::of_units(&[(**letter).general(variables)? as u16]),
            _ => Packed::of(self.in_place(variables)?),
        }
    }
}
