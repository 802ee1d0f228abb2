//! The usual sums, products and comparisons of decimals, in the processor's own 64-bit arithmetic.
//!
//! `rust_decimal` works in 32-bit pieces and rounds nine digits at a time, which was half of the
//! time of a program full of fractions. Each function here declines with `None` rather than
//! handle an edge, and a property test holds it to the crate's answer.

use std::cmp::Ordering;

use super::Number;
use super::number::{MAX_COEFFICIENT, MAX_SCALE};

/// The largest power of ten that fits 64 bits.
const LONGEST_DIVISOR: u32 = 19;

const POWERS_OF_TEN: [u128; MAX_SCALE as usize + 1] = {
    let (mut powers, mut at) = ([1; MAX_SCALE as usize + 1], 1);
    while at < powers.len() {
        powers[at] = powers[at - 1] * 10;
        at += 1;
    }
    powers
};

/// The signed coefficient that `number` has at `scale`, if two such can be added in 128 bits.
#[inline(always)]
fn at_scale(number: Number, scale: u32) -> Option<i128> {
    let magnitude = match scale - number.scale() {
        0 => number.coefficient(),
        more => {
            let power = *POWERS_OF_TEN.get(more as usize)?;
            (number.coefficient().leading_zeros() + power.leading_zeros() >= 130)
                .then(|| number.coefficient() * power)?
        }
    };
    Some(if number.is_negative() { -(magnitude as i128) } else { magnitude as i128 })
}

#[inline]
pub fn order(left: Number, right: Number) -> Option<Ordering> {
    let scale = left.scale().max(right.scale());
    Some(at_scale(left, scale)?.cmp(&at_scale(right, scale)?))
}

#[inline]
pub fn sum(left: Number, right: Number) -> Option<Number> {
    let scale = left.scale().max(right.scale());
    let sum = at_scale(left, scale)? + at_scale(right, scale)?;
    Number::new(sum.unsigned_abs(), scale, sum < 0).or_else(|| rounded(0, sum.unsigned_abs(), scale, sum < 0))
}

#[inline]
pub fn product(left: Number, right: Number) -> Option<Number> {
    let (scale, negative) = (left.scale() + right.scale(), left.is_negative() != right.is_negative());
    let (low, high) = left.coefficient().carrying_mul(right.coefficient(), 0);
    match (high, low) {
        (0, 0) => None,
        (0, 1..=MAX_COEFFICIENT) if scale <= MAX_SCALE => Number::new(low, scale, negative),
        _ => rounded(high as u64, low, scale, negative),
    }
}

/// Drops as few decimals as make the 192-bit coefficient fit, rounding half to even.
fn rounded(mut high: u64, mut low: u128, mut scale: u32, negative: bool) -> Option<Number> {
    let bits = if high == 0 { 128 - low.leading_zeros() } else { 192 - high.leading_zeros() };
    // 77 / 256 is just under log10(2), so this many digits must go, and one more may.
    let too_long = bits.checked_sub(97).map_or(0, |excess| excess * 77 / 256 + 1);
    let mut to_drop = too_long.max(scale.saturating_sub(MAX_SCALE));
    let (mut remainder, mut divisor, mut lost_any) = (0, 1, false);
    while to_drop > 0 || high > 0 || low > MAX_COEFFICIENT {
        let digits = to_drop.clamp(1, LONGEST_DIVISOR);
        (scale, to_drop) = (scale.checked_sub(digits)?, to_drop.saturating_sub(digits));
        lost_any |= remainder != 0;
        divisor = POWERS_OF_TEN[digits as usize] as u64;
        let (top, carry) = (high / divisor, high % divisor);
        let (middle, carry) = divide(carry, (low >> 64) as u64, divisor);
        let (bottom, carry) = divide(carry, low as u64, divisor);
        (high, low, remainder) = (top, u128::from(middle) << 64 | u128::from(bottom), carry);
    }
    let rounds_up = remainder > divisor / 2 || (remainder == divisor / 2 && (lost_any || low % 2 == 1));
    Number::new(low + u128::from(rounds_up), scale, negative).filter(|number| !number.is_zero())
}

/// Divides two words by one that is larger than the upper.
#[inline(always)]
fn divide(upper: u64, lower: u64, divisor: u64) -> (u64, u64) {
    let quotient = if upper == 0 {
        lower / divisor
    } else {
        ((u128::from(upper) << 64 | u128::from(lower)) / u128::from(divisor)) as u64
    };
    (quotient, lower.wrapping_sub(quotient.wrapping_mul(divisor)))
}
