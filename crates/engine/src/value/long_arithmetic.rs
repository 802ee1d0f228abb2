//! Arithmetic and comparisons of any two decimals, in the processor's own 64-bit arithmetic.
//!
//! `rust_decimal` works in 32-bit pieces and rounds nine digits at a time, which is several times slower. Each
//! function here declines with `None` rather than handle an edge, and a property test holds it to the crate's answer.

use std::cmp::Ordering;

use super::Number;
use super::long_division::divide;
use super::number::MAX_SCALE;
use super::rescale::{fitted, times};

/// All that fit 128 bits.
static POWERS_OF_TEN: [u128; 39] = {
    let (mut powers, mut at) = ([1; 39], 1);
    while at < powers.len() {
        powers[at] = powers[at - 1] * 10;
        at += 1;
    }
    powers
};

/// The coefficient with this many zeros after it, if two such can be added in 128 bits.
#[inline(always)]
fn padded(coefficient: u128, zeros: u32) -> Option<u128> {
    if zeros <= 9 {
        return Some(coefficient * u128::from(POWERS_OF_TEN[zeros as usize] as u32));
    }
    let power = *POWERS_OF_TEN.get(zeros as usize)?;
    let (padded, carry) = coefficient.carrying_mul(power, 0);
    (carry == 0 && padded >> 126 == 0).then_some(padded)
}

/// Both coefficients at the larger of these scales, and that scale.
#[inline(always)]
fn aligned((one, scale): (u128, u32), (other, other_scale): (u128, u32)) -> Option<(u128, u128, u32)> {
    Some(if scale == other_scale {
        (one, other, scale)
    } else if scale > other_scale {
        (one, padded(other, scale - other_scale)?, scale)
    } else {
        (padded(one, other_scale - scale)?, other, other_scale)
    })
}

#[inline(always)]
pub fn order(left: Number, right: Number) -> Option<Ordering> {
    let ((one, is_negative), (other, is_other_negative)) = (left.magnitude_and_sign(), right.magnitude_and_sign());
    if is_negative != is_other_negative {
        return Some(is_other_negative.cmp(&is_negative));
    }
    if one == 0 || other == 0 {
        return Some(one.cmp(&other));
    }
    let (one, other, _) = aligned((one, left.scale()), (other, right.scale()))?;
    Some(if is_negative { other.cmp(&one) } else { one.cmp(&other) })
}

/// `left + right`, or `left - right`.
#[inline(always)]
pub fn sum(left: Number, right: Number, subtracts: bool) -> Option<Number> {
    let ((one, is_negative), (other, is_other_negative)) = (left.magnitude_and_sign(), right.magnitude_and_sign());
    let (one, other, scale) = aligned((one, left.scale()), (other, right.scale()))?;
    let (sum, is_negative) = match one.overflowing_sub(other) {
        _ if is_negative == (is_other_negative ^ subtracts) => (one + other, is_negative),
        (difference, false) => (difference, is_negative),
        (difference, true) => (difference.wrapping_neg(), !is_negative),
    };
    fitted(sum as u64, sum >> 64, scale, is_negative)
}

#[inline(always)]
pub fn product(left: Number, right: Number) -> Option<Number> {
    let ((one, is_negative), (other, is_other_negative)) = (left.magnitude_and_sign(), right.magnitude_and_sign());
    let ((a0, a1), (b0, b1)) = ((one as u64, (one >> 64) as u64), (other as u64, (other >> 64) as u64));
    let lowest = times(a0, b0);
    let upper = (u128::from(a1 * b1) << 64) + times(a0, b1) + times(a1, b0) + (lowest >> 64);
    fitted(lowest as u64, upper, left.scale() + right.scale(), is_negative != is_other_negative)
}

#[inline(always)]
pub fn quotient(dividend: Number, divisor: Number) -> Option<Number> {
    if let Some(short) = dividend.0.terminating_quotient(divisor.0) {
        return Some(Number(short));
    }
    let scale = dividend.scale() as i32 - divisor.scale() as i32;
    let ((dividend, is_negative), (divisor, is_other_negative)) =
        (dividend.magnitude_and_sign(), divisor.magnitude_and_sign());
    if dividend == 0 || divisor == 0 {
        return None;
    }
    long_quotient(dividend, divisor, scale, is_negative != is_other_negative)
}

#[inline(always)]
fn long_quotient(dividend: u128, divisor: u128, scale: i32, negative: bool) -> Option<Number> {
    // 19729 / 65536 is just over log10(2), so no more decimals than these can fit, and one may not.
    let room = (97 + leading_zeros(dividend) - leading_zeros(divisor)) * 19729 / 65536;
    let mut more = room.min(MAX_SCALE.checked_sub_signed(scale)?);
    let (low, high) = loop {
        // So many zeros may not fit 128 bits by themselves.
        let dividend =
            if more > MAX_SCALE { dividend * POWERS_OF_TEN.get((more - MAX_SCALE) as usize)? } else { dividend };
        let (low, high) = dividend.carrying_mul(POWERS_OF_TEN[more.min(MAX_SCALE) as usize], 0);
        if high << 32 | low >> 96 < divisor {
            break (low, high);
        }
        more = more.checked_sub(1)?;
    };
    let (digits, remainder) = divide((low, high), divisor);
    // .NET does not always round a half to even if the divisor is long.
    if (2 * remainder == divisor && divisor > u32::MAX.into()) || digits == 0 {
        return None;
    }
    let rounds_up = 2 * remainder + (digits & 1) > divisor;
    let quotient = Number::new(digits + u128::from(rounds_up), more.checked_add_signed(scale)?, negative)?;
    // An exact quotient keeps the decimals that the dividend has over the divisor.
    Some(quotient.without_zeros_past(if remainder == 0 { scale.max(0) as u32 } else { 0 }))
}

/// Many processors are slow to count them, so this counts in one word only.
#[inline(always)]
fn leading_zeros(whole: u128) -> u32 {
    let (word, above) = if whole >> 64 == 0 { (whole as u64, 64) } else { ((whole >> 64) as u64, 0) };
    word.leading_zeros() + above
}
