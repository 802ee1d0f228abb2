//! Decimal arithmetic with .NET's results, trailing zeros included.
//!
//! `rust_decimal` gives the right values. It differs in scale after a division and when an operand
//! is zero, and Small Basic prints the scale, so those cases are corrected here. The usual cases
//! take a shorter way first, through `short_arithmetic` and `long_arithmetic`.

use std::cmp::Ordering;
use std::fmt;
use std::hint::cold_path;

use rust_decimal::Decimal;
use syntax::{Message, message};

use super::scalar::{INT, LONG};
use super::{Scalar, is_exact_int, long_arithmetic};

pub const MAX_COEFFICIENT: u128 = (1 << 96) - 1;
pub const MAX_SCALE: u32 = 28;
/// Past this sum of scales, .NET gives a zero product of short factors no decimals at all.
const MAX_ZERO_PRODUCT_SCALE: u32 = 47;

/// A sign, a 96-bit coefficient and 0 to 28 decimals. Zero has no sign. Comparisons are by value.
///
/// A long number's head holds [`NEGATIVE`], and in its upper half the coefficient's top 32 bits. Its body holds the rest.
#[derive(Clone, Copy)]
pub struct Number(pub(super) Scalar);

const NEGATIVE: u64 = 1 << 8;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum NumberError {
    DivisionByZero,
    TooLarge,
    NotAnInt(Number),
}

impl Number {
    pub const MAX: Self = Self::from_parts(MAX_COEFFICIENT, 0, false);
    /// A sign, 29 digits and a point.
    pub(super) const LONGEST_SPELLING: usize = 31;

    #[inline(always)]
    pub fn new(coefficient: u128, scale: u32, negative: bool) -> Option<Self> {
        (coefficient <= MAX_COEFFICIENT && scale <= MAX_SCALE).then(|| Self::from_parts(coefficient, scale, negative))
    }

    #[inline(always)]
    pub(super) const fn from_parts(coefficient: u128, scale: u32, negative: bool) -> Self {
        if coefficient > i64::MAX as u128 + negative as u128 {
            return Self::long(coefficient, scale, negative);
        }
        let low = coefficient as u64;
        Self(Scalar::from_words(INT + scale as u64, if negative { low.wrapping_neg() } else { low }))
    }

    /// The coefficient must be too large for a short number.
    #[inline(always)]
    pub(super) const fn long(coefficient: u128, scale: u32, negative: bool) -> Self {
        let high = (coefficient >> 64) as u64;
        Self(Scalar::from_words(
            high << 32 | (negative as u64 * NEGATIVE) | (LONG + INT + scale as u64),
            coefficient as u64,
        ))
    }

    /// The coefficient, and whether the number is negative.
    #[inline(always)]
    pub(super) fn magnitude_and_sign(self) -> (u128, bool) {
        let Some(short) = self.short_coefficient() else {
            return (u128::from(self.0.head() >> 32) << 64 | u128::from(self.0.body()), self.0.head() & NEGATIVE != 0);
        };
        cold_path();
        (short.unsigned_abs().into(), short < 0)
    }

    /// The coefficient with its sign, if that fits 64 bits.
    #[inline(always)]
    pub(super) fn short_coefficient(self) -> Option<i64> {
        (self.0.head() < LONG).then_some(self.0.body() as i64)
    }

    #[inline(always)]
    pub(super) fn coefficient(self) -> u128 {
        self.magnitude_and_sign().0
    }

    #[inline(always)]
    pub(super) fn scale(self) -> u32 {
        (self.0.head().wrapping_sub(INT) % LONG) as u32
    }

    #[inline(always)]
    pub fn is_negative(self) -> bool {
        self.short_coefficient().map_or(self.0.head() & NEGATIVE != 0, i64::is_negative)
    }

    #[inline(always)]
    pub fn is_zero(self) -> bool {
        self.short_coefficient() == Some(0)
    }

    /// The number as 64 bits, if it is written with no decimals.
    #[inline(always)]
    pub fn as_int(self) -> Option<i64> {
        self.0.as_int()
    }

    /// Cuts off the fraction, as the original does wherever it needs a count or a position.
    pub fn to_int(self) -> Result<i32, NumberError> {
        let whole = match self.0.ratio_to(Scalar::int(1)) {
            Some((coefficient, one)) => (coefficient / one).into(),
            None => self.to_decimal().trunc().mantissa(),
        };
        i32::try_from(whole).map_err(|_| NumberError::NotAnInt(self))
    }

    pub fn without_trailing_zeros(self) -> Self {
        self.without_zeros_past(0)
    }

    /// Drops trailing zeros for as long as there are more than this many decimals.
    #[inline(always)]
    pub(super) fn without_zeros_past(self, decimals: u32) -> Self {
        let mut number = self;
        let mut short = loop {
            match number.short_coefficient() {
                Some(short) => break short,
                None if number.scale() <= decimals || !number.coefficient().is_multiple_of(10) => return number,
                None => number = Self::from_parts(number.coefficient() / 10, number.scale() - 1, number.is_negative()),
            }
        };
        // The rest is much quicker in one word.
        let mut scale = number.scale();
        while scale > decimals && short % 10 == 0 {
            (short, scale) = (short / 10, scale - 1);
        }
        Self(Scalar::from_words(INT + u64::from(scale), short as u64))
    }

    /// What a trip through a double makes of it, if it has too few digits to lose any.
    #[inline(always)]
    pub fn as_if_double(self) -> Option<Self> {
        const MOST_DECIMALS: u32 = 14;
        self.short_coefficient().filter(|&short| is_exact_int(short))?;
        if self.as_int().is_some() {
            return Some(self);
        }
        (self.scale() <= MOST_DECIMALS).then(|| self.without_zeros_past(0))
    }

    #[inline(always)]
    pub fn negated(self) -> Self {
        let short = Scalar::int(0).short_difference(self.0);
        short.map_or_else(|| Self::from_parts(self.coefficient(), self.scale(), !self.is_negative()), Self)
    }

    pub fn plus(self, other: Self) -> Option<Self> {
        long_arithmetic::sum(self, other, false).or_else(|| self.general_sum(other))
    }

    pub fn minus(self, other: Self) -> Option<Self> {
        long_arithmetic::sum(self, other, true).or_else(|| self.general_sum(other.negated()))
    }

    pub fn times(self, other: Self) -> Option<Self> {
        long_arithmetic::product(self, other).or_else(|| self.general_product(other))
    }

    pub fn divided_by(self, divisor: Self) -> Option<Self> {
        long_arithmetic::quotient(self, divisor).or_else(|| self.general_quotient(divisor))
    }

    #[cold]
    #[inline(never)]
    pub(super) fn general_sum(self, other: Self) -> Option<Self> {
        let mut sum = self.to_decimal().checked_add(other.to_decimal())?;
        if self.is_zero() || other.is_zero() || sum.is_zero() {
            sum.rescale(self.scale().max(other.scale()));
        }
        Some(Self::from_decimal(sum))
    }

    #[cold]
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

    #[cold]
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

    #[cold]
    #[inline(never)]
    pub(super) fn general_order(self, other: Self) -> Ordering {
        self.to_decimal().cmp(&other.to_decimal())
    }

    pub(super) fn spell(self, room: &mut [u8; Self::LONGEST_SPELLING]) -> &[u8] {
        let ((coefficient, is_negative), decimals) = (self.magnitude_and_sign(), self.scale() as usize);
        let mut buffer = itoa::Buffer::new();
        let digits = match u64::try_from(coefficient) {
            Ok(short) => buffer.format(short),
            Err(_) => buffer.format(coefficient),
        };
        let (whole, fraction) = digits.as_bytes().split_at(digits.len().saturating_sub(decimals));
        let point = usize::from(is_negative) + whole.len().max(1);
        let end = point + usize::from(decimals > 0) + decimals;
        *room = [b'0'; Self::LONGEST_SPELLING];
        room[point - whole.len()..point].copy_from_slice(whole);
        room[end - fraction.len()..end].copy_from_slice(fraction);
        room[point] = b'.';
        if is_negative {
            room[0] = b'-';
        }
        &room[..end]
    }

    fn to_decimal(self) -> Decimal {
        let word = |at: u32| (self.coefficient() >> (32 * at)) as u32;
        Decimal::from_parts(word(0), word(1), word(2), self.is_negative(), self.scale())
    }

    fn from_decimal(decimal: Decimal) -> Self {
        Self::from_parts(decimal.mantissa().unsigned_abs(), decimal.scale(), decimal.is_sign_negative())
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
        Self(Scalar::int(whole))
    }
}

impl Ord for Number {
    #[inline(always)]
    fn cmp(&self, other: &Self) -> Ordering {
        long_arithmetic::order(*self, *other).unwrap_or_else(|| self.general_order(*other))
    }
}

impl PartialOrd for Number {
    #[inline(always)]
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
