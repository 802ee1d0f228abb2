//! The usual arithmetic and comparisons of decimals, in the processor's own 64-bit arithmetic.
//!
//! `rust_decimal` works in 32-bit pieces and rounds nine digits at a time, which was half of the
//! time of a program full of fractions. Each function here declines with `None` rather than
//! handle an edge, and a property test holds it to the crate's answer.

use std::cmp::Ordering;

use super::Number;
use super::long_division::divide;
use super::number::{MAX_COEFFICIENT, MAX_SCALE};

/// All that fit 128 bits.
const POWERS_OF_TEN: [u128; 39] = {
    let (mut powers, mut at) = ([1; 39], 1);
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

/// Both signed coefficients at the larger scale, and that scale, if 64 bits hold them.
#[inline(always)]
fn short_pair(left: Number, right: Number) -> Option<(i64, i64, u32)> {
    let scaled = |short: i64, more: u32| short.checked_mul(*POWERS_OF_TEN[..19].get(more as usize)? as i64);
    let (one, other) = (left.short_coefficient()?, right.short_coefficient()?);
    Some(match left.scale().cmp(&right.scale()) {
        Ordering::Equal => (one, other, left.scale()),
        Ordering::Less => (scaled(one, right.scale() - left.scale())?, other, right.scale()),
        Ordering::Greater => (one, scaled(other, left.scale() - right.scale())?, left.scale()),
    })
}

#[inline(always)]
pub fn order(left: Number, right: Number) -> Option<Ordering> {
    short_pair(left, right).map(|(left, right, _)| left.cmp(&right)).or_else(|| long_order(left, right))
}

fn long_order(left: Number, right: Number) -> Option<Ordering> {
    let scale = left.scale().max(right.scale());
    Some(at_scale(left, scale)?.cmp(&at_scale(right, scale)?))
}

#[inline(always)]
pub fn sum(left: Number, right: Number) -> Option<Number> {
    if let Some((left, right, scale)) = short_pair(left, right)
        && let Some(sum) = left.checked_add(right)
    {
        return Some(Number::from_parts(sum.unsigned_abs(), 0, scale as u8, sum < 0));
    }
    long_sum(left, right)
}

#[inline(never)]
fn long_sum(left: Number, right: Number) -> Option<Number> {
    let scale = left.scale().max(right.scale());
    let sum = at_scale(left, scale)? + at_scale(right, scale)?;
    Number::new(sum.unsigned_abs(), scale, sum < 0).or_else(|| shortened(sum.unsigned_abs(), 0, scale, sum < 0))
}

#[inline(always)]
pub fn product(left: Number, right: Number) -> Option<Number> {
    let (scale, negative) = (left.scale() + right.scale(), left.is_negative() != right.is_negative());
    if let (Ok(left), Ok(right)) = (u64::try_from(left.coefficient()), u64::try_from(right.coefficient()))
        && let Some(short @ 1..) = left.checked_mul(right)
        && scale <= MAX_SCALE
    {
        return Some(Number::from_parts(short, 0, scale as u8, negative));
    }
    long_product(left.coefficient(), right.coefficient(), scale, negative)
}

#[inline(never)]
fn long_product(left: u128, right: u128, scale: u32, negative: bool) -> Option<Number> {
    match left.carrying_mul(right, 0) {
        (0, 0) => None,
        (low @ 1..=MAX_COEFFICIENT, 0) if scale <= MAX_SCALE => Number::new(low, scale, negative),
        (low, high) => shortened(low, high as u64, scale, negative),
    }
}

#[inline]
pub fn quotient(dividend: Number, divisor: Number) -> Option<Number> {
    let (scale, negative) =
        (dividend.scale() as i32 - divisor.scale() as i32, dividend.is_negative() != divisor.is_negative());
    let (dividend, divisor) = (dividend.coefficient(), divisor.coefficient());
    if dividend == 0 || divisor == 0 {
        return None;
    }
    short_quotient(dividend, divisor, scale, negative).or_else(|| long_quotient(dividend, divisor, scale, negative))
}

/// A quotient that comes out within a few more decimals, such as a half or a hundredth.
#[inline(always)]
fn short_quotient(dividend: u128, divisor: u128, scale: i32, negative: bool) -> Option<Number> {
    const MORE_DECIMALS: u32 = 4;
    let dividend = u64::try_from(dividend).ok()?.checked_mul(10_u64.pow(MORE_DECIMALS))?;
    let divisor = u64::try_from(divisor).ok().filter(|&divisor| dividend.is_multiple_of(divisor))?;
    let (mut digits, mut decimals) = (dividend / divisor, MORE_DECIMALS.checked_add_signed(scale)?);
    // `without_zeros_past` does this in 128 bits, which is slower.
    while decimals as i32 > scale.max(0) && digits.is_multiple_of(10) {
        (digits, decimals) = (digits / 10, decimals - 1);
    }
    Number::new(digits.into(), decimals, negative)
}

#[inline(never)]
fn long_quotient(dividend: u128, divisor: u128, scale: i32, negative: bool) -> Option<Number> {
    // 19729 / 65536 is just over log10(2), so no more decimals than these can fit, and one may not.
    let room = (97 + dividend.leading_zeros() - divisor.leading_zeros()) * 19729 / 65536;
    let more = room.min(MAX_SCALE.checked_sub_signed(scale)?);
    let (digits, remainder) = divide(dividend.carrying_mul(*POWERS_OF_TEN.get(more as usize)?, 0), divisor);
    // Where the last digit is a 5 that does not fit, .NET does not always round to even.
    if remainder == 0 && digits > MAX_COEFFICIENT && digits % 10 == 5 {
        return None;
    }
    let quotient = rounded(digits, remainder, divisor, more.checked_add_signed(scale)?, negative)?;
    // An exact quotient keeps the decimals that the dividend has over the divisor.
    let is_exact = remainder == 0 && (digits <= MAX_COEFFICIENT || digits.is_multiple_of(10));
    Some(quotient.without_zeros_past(if is_exact { scale.max(0) as u32 } else { 0 }))
}

/// Drops as few decimals as make the 192-bit coefficient fit.
#[inline(always)]
fn shortened(low: u128, high: u64, scale: u32, negative: bool) -> Option<Number> {
    let bits = if high == 0 { 128 - low.leading_zeros() } else { 192 - high.leading_zeros() };
    if bits < 100 && scale <= MAX_SCALE {
        return rounded(low, 0, 1, scale, negative);
    }
    // 77 / 256 is just under log10(2), so this many digits must go, and one more may.
    let too_long = bits.checked_sub(97).map_or(0, |excess| excess * 77 / 256 + 1);
    let to_drop = too_long.max(scale.saturating_sub(MAX_SCALE));
    let divisor = *POWERS_OF_TEN.get(to_drop as usize)?;
    let (digits, remainder) = divide((low, high.into()), divisor);
    rounded(digits, remainder, divisor, scale.checked_sub(to_drop)?, negative)
}

/// Rounds the result of a division half to even. It may be one digit too long.
#[inline(always)]
fn rounded(digits: u128, remainder: u128, divisor: u128, scale: u32, negative: bool) -> Option<Number> {
    let (digits, scale, against_half) = match digits {
        ..=MAX_COEFFICIENT => (digits, scale, remainder.cmp(&(divisor - remainder))),
        _ => (digits / 10, scale.checked_sub(1)?, ((digits % 10) as u8, remainder != 0).cmp(&(5, false))),
    };
    let rounds_up = against_half.is_gt() | (against_half.is_eq() & (digits % 2 == 1));
    Number::new(digits + u128::from(rounds_up), scale, negative).filter(|number| !number.is_zero())
}
