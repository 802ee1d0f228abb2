//! Arithmetic on whole numbers and short fractions, in a few instructions and with no calls.
//!
//! Each function takes any two scalars, and declines unless they and its result are short numbers.

use std::hint::cold_path;

use super::Scalar;
use super::number::MAX_SCALE;
use super::scalar::{INT, LONG};

/// All that fit 63 bits.
pub const POWERS_OF_TEN: [i64; 19] = {
    let (mut powers, mut at) = ([1; 19], 1);
    while at < powers.len() {
        powers[at] = powers[at - 1] * 10;
        at += 1;
    }
    powers
};

impl Scalar {
    /// Both coefficients at the larger scale, and the head of a number with that scale.
    #[inline(always)]
    fn aligned_with(self, other: Self) -> Option<(i64, i64, u64)> {
        let (left, right) = (self.body() as i64, other.body() as i64);
        if self.head() == other.head() {
            return (self.head() < LONG).then_some((left, right, self.head()));
        }
        // This only keeps the first case in a straight line.
        cold_path();
        let scaled = |coefficient: i64, more: u64| coefficient.checked_mul(*POWERS_OF_TEN.get(more as usize)?);
        if self.head() | other.head() >= LONG {
            None
        } else if self.head() < other.head() {
            Some((scaled(left, other.head() - self.head())?, right, other.head()))
        } else {
            Some((left, scaled(right, self.head() - other.head())?, self.head()))
        }
    }

    /// Two whole numbers in the same ratio, and so in the same order.
    #[inline(always)]
    pub fn ratio_to(self, other: Self) -> Option<(i64, i64)> {
        self.aligned_with(other).map(|(left, right, _)| (left, right))
    }

    #[inline(always)]
    pub(super) fn short_sum(self, other: Self) -> Option<Self> {
        let (left, right, head) = self.aligned_with(other)?;
        Some(Self::from_words(head, left.checked_add(right)? as u64))
    }

    #[inline(always)]
    pub(super) fn short_difference(self, other: Self) -> Option<Self> {
        let (left, right, head) = self.aligned_with(other)?;
        Some(Self::from_words(head, left.checked_sub(right)? as u64))
    }

    #[inline(always)]
    pub(super) fn short_product(self, other: Self) -> Option<Self> {
        let (left, right) = (self.body() as i64, other.body() as i64);
        if self.head() | other.head() == INT {
            return left.checked_mul(right).map(Self::int);
        }
        cold_path();
        let head = (self.head() | other.head() < LONG).then(|| self.head() + other.head() - INT)?;
        let product = left.checked_mul(right)?;
        // A zero with a long factor loses its decimals.
        let keeps_scale = product != 0 || (left | right).unsigned_abs() <= u32::MAX.into();
        (keeps_scale && head <= INT + u64::from(MAX_SCALE)).then(|| Self::from_words(head, product as u64))
    }

    /// A quotient that comes out within a few more decimals, such as a half or a hundredth.
    #[inline(always)]
    pub(super) fn terminating_quotient(self, divisor: Self) -> Option<Self> {
        const MORE_DECIMALS: u64 = 4;
        if self.head() | divisor.head() >= LONG {
            return None;
        }
        // An exact quotient keeps the decimals that the dividend has over the divisor.
        let least = self.head().saturating_sub(divisor.head());
        let mut scale = (self.head() + MORE_DECIMALS).checked_sub(divisor.head())?;
        let dividend = (self.body() as i64).checked_mul(POWERS_OF_TEN[MORE_DECIMALS as usize])?;
        let mut quotient = dividend.checked_div(divisor.body() as i64)?;
        if dividend % divisor.body() as i64 != 0 {
            return None;
        }
        for (zeros, power) in [(2, 100), (1, 10), (1, 10)] {
            if scale >= least + zeros && quotient % power == 0 {
                (quotient, scale) = (quotient / power, scale - zeros);
            }
        }
        (scale <= u64::from(MAX_SCALE)).then(|| Self::from_words(INT + scale, quotient as u64))
    }

    /// Only of whole numbers.
    #[inline(always)]
    pub(super) fn short_quotient(self, divisor: Self) -> Option<Self> {
        let (dividend, divisor) = (self.as_int()?, divisor.as_int()?);
        (dividend.checked_rem(divisor)? == 0).then(|| Self::int(dividend / divisor))
    }
}
