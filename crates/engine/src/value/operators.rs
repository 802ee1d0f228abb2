//! What the arithmetic operators and `=` do with any two values.

use super::{Number, NumberError, Scalar, Value, long_arithmetic};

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
            Self::Subtract => left.minus(right),
            Self::Multiply => left.times(right),
            Self::Divide => left.divided_by(right),
        }
    }

    /// The same for all but the edge cases, with no call.
    #[inline(always)]
    pub fn on_usual_numbers(self, left: Number, right: Number) -> Option<Number> {
        match self {
            Self::Add | Self::Subtract => long_arithmetic::sum(left, right, self == Self::Subtract),
            Self::Multiply => long_arithmetic::product(left, right),
            Self::Divide => long_arithmetic::quotient(left, right),
        }
    }

    /// Why [`Self::on_numbers`] had no result.
    pub fn error(self, right: Number) -> NumberError {
        if self == Self::Divide && right.is_zero() { NumberError::DivisionByZero } else { NumberError::TooLarge }
    }

    /// The result of [`Self::on_numbers`], if that and both operands are short numbers.
    #[inline(always)]
    pub fn on_short(self, left: Scalar, right: Scalar) -> Option<Scalar> {
        match self {
            Self::Add => left.short_sum(right),
            Self::Subtract => left.short_difference(right),
            Self::Multiply => left.short_product(right),
            Self::Divide => left.short_quotient(right),
        }
    }
}

impl Scalar {
    /// [`Value::equals`], unless that takes long arithmetic or the reading of a number.
    #[inline(always)]
    pub fn equals_quickly(self, right: Self) -> Option<bool> {
        if self.head() == right.head() && (self.is_number() || self.body() == right.body()) {
            return Some(self.body() == right.body() && !right.is_unset());
        }
        if self.may_be_numeric() && right.may_be_numeric() {
            return self.ratio_to(right).map(|(left, right)| left == right);
        }
        Some(if self.is_unset() { right.is_empty() } else { self.is_true() && right.is_true() })
    }
}

impl Value {
    /// The `=` operator. It is not symmetric: nothing equals an unset value on its right.
    #[inline]
    pub fn equals(&self, right: &Self) -> bool {
        match (self, right) {
            (Self::Scalar(left), Self::Scalar(right)) if let Some(is_equal) = left.equals_quickly(*right) => is_equal,
            (Self::Scalar(word), _) | (_, Self::Scalar(word)) if !word.may_be_numeric() => false,
            _ => self.is_copy_of(right) || self.equals_any(right),
        }
    }

    fn equals_any(&self, right: &Self) -> bool {
        if let (Some(left), Some(right)) = (self.as_text(), right.as_text()) {
            return match left.as_number() {
                Some(number) => Some(number) == right.as_number(),
                None => left.len() == right.len() && *left.units() == *right.units(),
            };
        }
        // An array is not worth writing out to compare it with something shorter.
        let is_shorter = |text: &Self, items: usize| text.text_length().is_ok_and(|length| length < items * 2);
        match (self.own_array(), right.own_array()) {
            (Some(left), Some(right)) if left.len() != right.len() => return false,
            (Some(array), None) if is_shorter(right, array.len()) => return false,
            (None, Some(array)) if is_shorter(self, array.len()) => return false,
            _ => {}
        }
        match (self.as_number(), right.as_number()) {
            (Some(left), Some(right)) => left == right,
            (None, None) if self.as_scalar().or(right.as_scalar()).is_some() => false,
            (None, None) => match (self.units(), right.units()) {
                (Ok(left), Ok(right)) => *left == *right,
                // Only arrays can be too long to write out.
                _ => self.is_identical(right),
            },
            _ => false,
        }
    }

    /// Whether nothing at all could tell the two apart.
    #[inline]
    pub fn is_identical(&self, other: &Self) -> bool {
        self.is_copy_of(other) || (self.as_scalar().and(other.as_scalar()).is_none() && self.is_made_like(other))
    }

    fn is_made_like(&self, other: &Self) -> bool {
        match (self.own_array(), other.own_array()) {
            (Some(one), Some(other)) => {
                let same = |((key, value), (other_key, other_value)): ((Self, &Self), (Self, &Self))| {
                    key.is_identical(&other_key) && value.is_identical(other_value)
                };
                one.len() == other.len() && one.iter().zip(other.iter()).all(same)
            }
            (None, None) => self.units().as_deref() == other.units().as_deref(),
            _ => false,
        }
    }
}
