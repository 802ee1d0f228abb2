//! Decimal arithmetic with .NET's results, trailing zeros included.
//!
//! `rust_decimal` gives the right values. It differs in scale after a division and when an operand
//! is zero, and Small Basic prints the scale, so those cases are corrected here.

use std::fmt;

use rust_decimal::Decimal;
use thiserror::Error;

pub const MAX_COEFFICIENT: u128 = (1 << 96) - 1;
pub const MAX_SCALE: u32 = 28;
/// Past this sum of scales, .NET gives a zero product no decimals at all.
const MAX_ZERO_PRODUCT_SCALE: u32 = 47;

/// A sign, a 96-bit coefficient and 0 to 28 decimals. Comparisons are by value.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Number(Decimal);

#[derive(Debug, Clone, Copy, PartialEq, Eq, Error)]
pub enum NumberError {
    #[error("A number can't be divided by zero.")]
    DivisionByZero,
    #[error("This number is too large. The largest is {}.", Number::MAX)]
    TooLarge,
    #[error("{0} is too large here. It must be between {min} and {max}.", min = i32::MIN, max = i32::MAX)]
    NotAnInt(Number),
}

impl Number {
    pub const MAX: Self = Self(Decimal::MAX);

    pub fn new(coefficient: u128, scale: u32, negative: bool) -> Option<Self> {
        (coefficient <= MAX_COEFFICIENT && scale <= MAX_SCALE).then(|| {
            Self::from_parts(
                coefficient as u64,
                (coefficient >> 64) as u32,
                scale as u8,
                negative,
            )
        })
    }

    #[inline]
    pub(super) fn from_parts(low: u64, high: u32, scale: u8, negative: bool) -> Self {
        Self(Decimal::from_parts(
            low as u32,
            (low >> 32) as u32,
            high,
            negative,
            scale.into(),
        ))
    }

    #[inline]
    pub(super) fn to_parts(self) -> (u64, u32, u8, bool) {
        let parts = self.0.unpack();
        (
            u64::from(parts.mid) << 32 | u64::from(parts.lo),
            parts.hi,
            parts.scale as u8,
            parts.negative,
        )
    }

    /// The number as 64 bits, if it is written with no decimals.
    #[inline]
    pub fn as_whole(self) -> Option<i64> {
        (self.0.scale() == 0).then(|| i64::try_from(self.0.mantissa()).ok())?
    }

    /// Cuts off the fraction, as the original does wherever it needs a count or a position.
    pub fn to_int(self) -> Result<i32, NumberError> {
        i32::try_from(self.0.trunc().mantissa()).map_err(|_| NumberError::NotAnInt(self))
    }

    pub fn is_zero(self) -> bool {
        self.0.is_zero()
    }

    pub fn is_negative(self) -> bool {
        self.0.is_sign_negative() && !self.is_zero()
    }

    pub fn without_trailing_zeros(self) -> Self {
        Self(self.0.normalize())
    }

    pub fn negated(self) -> Self {
        if self.is_zero() { self } else { Self(-self.0) }
    }

    #[inline]
    pub fn plus(self, other: Self) -> Result<Self, NumberError> {
        let mut sum = self.0.checked_add(other.0).ok_or(NumberError::TooLarge)?;
        if self.is_zero() || other.is_zero() || sum.is_zero() {
            sum.rescale(self.0.scale().max(other.0.scale()));
        }
        Ok(Self::unsigned_if_zero(sum))
    }

    #[inline]
    pub fn minus(self, other: Self) -> Result<Self, NumberError> {
        self.plus(other.negated())
    }

    #[inline]
    pub fn times(self, other: Self) -> Result<Self, NumberError> {
        let product = self.0.checked_mul(other.0).ok_or(NumberError::TooLarge)?;
        if !product.is_zero() {
            return Ok(Self(product));
        }
        let scale = self.0.scale() + other.0.scale();
        let is_long = |factor: Self| factor.coefficient() > u128::from(u32::MAX);
        let is_plain = is_long(self) || is_long(other) || scale > MAX_ZERO_PRODUCT_SCALE;
        Ok(Self(Decimal::new(
            0,
            if is_plain { 0 } else { scale.min(MAX_SCALE) },
        )))
    }

    pub fn divided_by(self, divisor: Self) -> Result<Self, NumberError> {
        if divisor.is_zero() {
            return Err(NumberError::DivisionByZero);
        }
        if let Some(scale) = self.0.scale().checked_sub(divisor.0.scale())
            && self.coefficient().is_multiple_of(divisor.coefficient())
        {
            let negative = self.is_negative() != divisor.is_negative();
            return Self::new(self.coefficient() / divisor.coefficient(), scale, negative)
                .ok_or(NumberError::TooLarge);
        }
        let quotient = self.0.checked_div(divisor.0).ok_or(NumberError::TooLarge)?;
        Ok(Self(quotient.normalize()))
    }

    fn coefficient(self) -> u128 {
        self.0.mantissa().unsigned_abs()
    }

    fn unsigned_if_zero(decimal: Decimal) -> Self {
        Self(if decimal.is_zero() {
            decimal.abs()
        } else {
            decimal
        })
    }
}

impl From<i64> for Number {
    #[inline]
    fn from(whole: i64) -> Self {
        Self::from_parts(whole.unsigned_abs(), 0, 0, whole < 0)
    }
}

impl fmt::Display for Number {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}
