//! What the arithmetic operators and `=` do with any two values.

use std::rc::Rc;

use super::{Number, NumberError, Value};
use crate::limits::Limit;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Arithmetic {
    Add,
    Subtract,
    Multiply,
    Divide,
}

impl Arithmetic {
    /// Empty if the result is too large, or there is none.
    #[inline(always)]
    pub fn on_numbers(self, left: Number, right: Number) -> Option<Number> {
        match self {
            Self::Add => left.plus(right),
            Self::Subtract => left.plus(right.negated()),
            Self::Multiply => left.times(right),
            Self::Divide => left.divided_by(right),
        }
    }

    /// Why [`Self::on_numbers`] had no result.
    pub fn error(self, right: Number) -> NumberError {
        if self == Self::Divide && right.is_zero() { NumberError::DivisionByZero } else { NumberError::TooLarge }
    }

    /// The result of [`Self::on_numbers`], when that is a whole number too.
    #[inline(always)]
    pub fn on_ints(self, left: i64, right: i64) -> Option<i64> {
        match self {
            Self::Add => left.checked_add(right),
            Self::Subtract => left.checked_sub(right),
            Self::Multiply => left.checked_mul(right),
            Self::Divide => (left.checked_rem(right)? == 0).then(|| left / right),
        }
    }
}

impl Value {
    /// The `=` operator. It is not symmetric: nothing equals an unset value on its right.
    pub fn equals(&self, right: &Self) -> Result<bool, Limit> {
        if let Some(answer) = self.try_equals_fast(right) {
            return Ok(answer);
        }
        match (self, right) {
            (Self::Array(left), Self::Array(right)) if Rc::ptr_eq(left, right) => return Ok(true),
            (Self::Array(left), Self::Array(right)) if left.len() != right.len() => {
                return Ok(false);
            }
            // An array is not worth writing out to compare it with something shorter.
            (Self::Array(array), other) | (other, Self::Array(array))
                if !matches!(other, Self::Array(_)) && other.units()?.len() < array.len() * 2 =>
            {
                return Ok(false);
            }
            _ => {}
        }
        Ok(match (self.as_number(), right.as_number()) {
            (Some(left), Some(right)) => left == right,
            (None, None) => *self.units()? == *right.units()?,
            _ => false,
        })
    }

    /// Whether nothing at all could tell the two apart.
    pub fn is_identical(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Array(one), Self::Array(other)) => {
                let same = |((key, value), (other_key, other_value)): ((Self, &Self), (Self, &Self))| {
                    key.is_identical(&other_key) && value.is_identical(other_value)
                };
                Rc::ptr_eq(one, other) || (one.len() == other.len() && one.iter().zip(other.iter()).all(same))
            }
            (Self::Int(one), Self::Int(other)) => one == other,
            (Self::Unset, Self::Unset) => true,
            (Self::Array(_) | Self::Unset, _) | (_, Self::Array(_) | Self::Unset) => false,
            _ => self.units().as_deref() == other.units().as_deref(),
        }
    }

    /// [`Self::equals`] for the values that are stored in place, whose kind alone says a lot.
    #[inline(always)]
    pub fn try_equals_fast(&self, right: &Self) -> Option<bool> {
        match (self, right) {
            (Self::Int(left), Self::Int(right)) => Some(left == right),
            (Self::InlineText { length, units }, Self::InlineText { length: right_length, units: right_units }) => {
                Some(length == right_length && units == right_units)
            }
            (_, Self::Unset) => Some(false),
            (Self::Unset, _) => Some(right.is_empty()),
            (Self::True(_), _) => Some(right.is_true()),
            (_, Self::True(_)) => Some(false),
            // A word is never numeric, and any other text is numeric or longer.
            (Self::Int(_) | Self::Decimal { .. } | Self::Text(_), Self::InlineText { .. })
            | (Self::InlineText { .. }, Self::Int(_) | Self::Decimal { .. } | Self::Text(_)) => Some(false),
            _ => None,
        }
    }
}
