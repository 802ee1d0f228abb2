//! Decimal arithmetic with .NET's results, trailing zeros included.
//!
//! `rust_decimal` gives the right values. It differs in scale after a division and when an operand
//! is zero, and Small Basic prints the scale, so those cases are corrected here. The usual cases
//! take a shorter way first, through [`super::shortcut`].

use std::cmp::Ordering;
use std::fmt;
use std::num::NonZeroU64;

use rust_decimal::Decimal;
use syntax::{Message, message};

use super::shortcut;

pub const MAX_COEFFICIENT: u128 = (1 << 96) - 1;
pub const MAX_SCALE: u32 = 28;
/// Past this sum of scales, .NET gives a zero product of short factors no decimals at all.
const MAX_ZERO_PRODUCT_SCALE: u32 = 47;

/// A sign, a 96-bit coefficient and 0 to 28 decimals. Zero has no sign. Comparisons are by value.
///
/// It is two words, even in an `Option`, so that it travels in registers.
#[derive(Clone, Copy)]
pub struct Number {
    low: u64,
    /// From the bottom: the sign in a byte, the scale in a byte, [`PRESENT`], and in the upper half the
    /// coefficient's top 32 bits.
    rest: NonZeroU64,
}

/// A bit that is always set, which leaves zero to stand for `None`.
const PRESENT: u64 = 1 << 16;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum NumberError {
    DivisionByZero,
    TooLarge,
    NotAnInt(Number),
}

impl Number {
    pub const MAX: Self = Self::from_parts(u64::MAX, u32::MAX, 0, false);

    #[inline(always)]
    pub fn new(coefficient: u128, scale: u32, negative: bool) -> Option<Self> {
        let (low, high) = (coefficient as u64, (coefficient >> 64) as u32);
        (coefficient <= MAX_COEFFICIENT && scale <= MAX_SCALE)
            .then(|| Self::from_parts(low, high, scale as u8, negative && coefficient != 0))
    }

    #[inline(always)]
    pub(super) const fn from_parts(low: u64, high: u32, scale: u8, negative: bool) -> Self {
        Self::from_words(low, (high as u64) << 32 | (scale as u64) << 8 | negative as u64)
    }

    #[inline(always)]
    const fn from_words(low: u64, rest: u64) -> Self {
        Self { low, rest: NonZeroU64::new(rest | PRESENT).expect("a bit is set") }
    }

    #[inline(always)]
    pub(super) fn to_parts(self) -> (u64, u32, u8, bool) {
        (self.low, (self.rest.get() >> 32) as u32, self.scale() as u8, self.is_negative())
    }

    #[inline(always)]
    pub(super) fn coefficient(self) -> u128 {
        u128::from(self.rest.get() >> 32) << 64 | u128::from(self.low)
    }

    /// The coefficient with its sign, if that fits 64 bits.
    #[inline(always)]
    pub(super) fn short_coefficient(self) -> Option<i64> {
        let magnitude = i64::try_from(self.coefficient()).ok()?;
        Some(if self.is_negative() { -magnitude } else { magnitude })
    }

    #[inline(always)]
    pub(super) fn scale(self) -> u32 {
        (self.rest.get() >> 8) as u8 as u32
    }

    #[inline(always)]
    pub fn is_negative(self) -> bool {
        self.rest.get() & 1 == 1
    }

    #[inline(always)]
    pub fn is_zero(self) -> bool {
        self.coefficient() == 0
    }

    /// The number as 64 bits, if it is written with no decimals.
    #[inline(always)]
    pub fn as_int(self) -> Option<i64> {
        match self.rest.get() ^ PRESENT {
            0 => i64::try_from(self.low).ok(),
            1 => 0_i64.checked_sub_unsigned(self.low),
            _ => None,
        }
    }

    /// Cuts off the fraction, as the original does wherever it needs a count or a position.
    pub fn to_int(self) -> Result<i32, NumberError> {
        i32::try_from(self.to_decimal().trunc().mantissa()).map_err(|_| NumberError::NotAnInt(self))
    }

    pub fn without_trailing_zeros(self) -> Self {
        self.without_zeros_past(0)
    }

    /// Drops trailing zeros for as long as there are more than this many decimals.
    #[inline]
    pub(super) fn without_zeros_past(self, decimals: u32) -> Self {
        let (mut coefficient, mut scale) = (self.coefficient(), self.scale());
        while scale > decimals && coefficient.is_multiple_of(10) {
            (coefficient, scale) = (coefficient / 10, scale - 1);
        }
        Self::from_parts(coefficient as u64, (coefficient >> 64) as u32, scale as u8, self.is_negative())
    }

    #[inline(always)]
    pub fn negated(self) -> Self {
        Self::from_words(self.low, self.rest.get() ^ u64::from(!self.is_zero()))
    }

    #[inline(always)]
    pub fn plus(self, other: Self) -> Option<Self> {
        shortcut::sum(self, other).or_else(|| self.general_sum(other))
    }

    #[inline(always)]
    pub fn times(self, other: Self) -> Option<Self> {
        shortcut::product(self, other).or_else(|| self.general_product(other))
    }

    pub fn divided_by(self, divisor: Self) -> Option<Self> {
        shortcut::quotient(self, divisor).or_else(|| self.general_quotient(divisor))
    }

    #[inline(never)]
    pub(super) fn general_sum(self, other: Self) -> Option<Self> {
        let mut sum = self.to_decimal().checked_add(other.to_decimal())?;
        if self.is_zero() || other.is_zero() || sum.is_zero() {
            sum.rescale(self.scale().max(other.scale()));
        }
        Some(Self::from_decimal(sum))
    }

    #[inline(never)]
    pub(super) fn general_product(self, other: Self) -> Option<Self> {
        let product = self.to_decimal().checked_mul(other.to_decimal())?;
        if !product.is_zero() {
            return Some(Self::from_decimal(product));
        }
        let scale = self.scale() + other.scale();
        let is_long = |factor: Self| factor.coefficient() > u128::from(u32::MAX);
        let is_plain = if is_long(self) || is_long(other) {
            self.is_zero() || other.is_zero()
        } else {
            scale > MAX_ZERO_PRODUCT_SCALE
        };
        Self::new(0, if is_plain { 0 } else { scale.min(MAX_SCALE) }, false)
    }

    #[inline(never)]
    pub(super) fn general_quotient(self, divisor: Self) -> Option<Self> {
        if let Some(scale) = self.scale().checked_sub(divisor.scale())
            && self.coefficient().checked_rem(divisor.coefficient())? == 0
        {
            return Self::new(
                self.coefficient() / divisor.coefficient(),
                scale,
                self.is_negative() != divisor.is_negative(),
            );
        }
        Some(Self::from_decimal(self.to_decimal().checked_div(divisor.to_decimal())?.normalize()))
    }

    #[inline(never)]
    pub(super) fn general_order(self, other: Self) -> Ordering {
        self.to_decimal().cmp(&other.to_decimal())
    }

    fn to_decimal(self) -> Decimal {
        let (low, high, scale, negative) = self.to_parts();
        Decimal::from_parts(low as u32, (low >> 32) as u32, high, negative, scale.into())
    }

    fn from_decimal(decimal: Decimal) -> Self {
        let parts = decimal.unpack();
        Self::from_parts(
            u64::from(parts.mid) << 32 | u64::from(parts.lo),
            parts.hi,
            parts.scale as u8,
            parts.negative && !decimal.is_zero(),
        )
    }
}

impl Default for Number {
    #[inline(always)]
    fn default() -> Self {
        Self::from(0)
    }
}

impl From<i64> for Number {
    #[inline(always)]
    fn from(whole: i64) -> Self {
        Self::from_parts(whole.unsigned_abs(), 0, 0, whole < 0)
    }
}

impl Ord for Number {
    #[inline(always)]
    fn cmp(&self, other: &Self) -> Ordering {
        shortcut::order(*self, *other).unwrap_or_else(|| self.general_order(*other))
    }
}

impl PartialOrd for Number {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Number {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Number {}

impl fmt::Display for Number {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_decimal().fmt(formatter)
    }
}

impl fmt::Debug for Number {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, formatter)
    }
}

impl From<NumberError> for Message {
    fn from(error: NumberError) -> Self {
        match error {
            NumberError::DivisionByZero => message!("division-by-zero"),
            NumberError::TooLarge => message!("number-too-large", largest = Number::MAX.to_string()),
            NumberError::NotAnInt(number) => {
                message!("number-out-of-range", number = number.to_string(), min = i32::MIN, max = i32::MAX)
            }
        }
    }
}
