//! Rounds off the digits that a sum or product has too many, by multiplying with a reciprocal.

use std::hint::cold_path;

use super::Number;
use super::number::MAX_SCALE;

/// A coefficient that loses no more digits than this has at most 128 bits.
const FEW_DIGITS: u32 = 9;

/// What it takes to drop some digits, `n`.
#[derive(Clone, Copy)]
struct Divisor {
    digits: u32,
    /// `10^n * 2^32`. That is enough digits if the coefficient's upper two words are below it.
    bound: u128,
    /// `2^224 / 10^n`, lowest word first. For few digits it is a word too long, and the lowest one is left out.
    reciprocal: [u64; 3],
}

/// By digits. The last is enough for any product.
static DIVISORS: [Divisor; 30] = {
    let mut table = [Divisor { digits: 0, bound: 1 << 32, reciprocal: [0; 3] }; 30];
    let (mut words, mut digits) = ([0, 0, 0, 1 << 32], 1);
    while digits < table.len() {
        let (mut rest, mut at) = (0_u128, words.len());
        while at > 0 {
            at -= 1;
            rest = rest << 64 | words[at] as u128;
            (words[at], rest) = ((rest / 10) as u64, rest % 10);
        }
        let [first, second, third, fourth] = words;
        let reciprocal = if digits <= FEW_DIGITS as usize { [second, third, fourth] } else { [first, second, third] };
        table[digits] =
            Divisor { digits: digits as u32, bound: table[digits - 1].bound.saturating_mul(10), reciprocal };
        digits += 1;
    }
    table
};

#[inline(always)]
pub fn times(one: u64, other: u64) -> u128 {
    u128::from(one) * u128::from(other)
}

/// The number for the coefficient `upper * 2^64 + low`, with as few decimals dropped as make it fit. It declines a zero.
#[inline(always)]
pub fn fitted(low: u64, upper: u128, scale: u32, negative: bool) -> Option<Number> {
    // A search, since the processor foresees where it ends and works on meanwhile. It takes a step for each whole digit.
    let divisor =
        DIVISORS.get(scale.saturating_sub(MAX_SCALE) as usize..)?.iter().find(|divisor| upper < divisor.bound)?;
    let coefficient = if divisor.digits == 0 { upper << 64 | u128::from(low) } else { divisor.divide(low, upper)? };
    let scale = scale.checked_sub(divisor.digits)?;
    if coefficient >> 64 == 0 {
        cold_path();
        return (coefficient != 0).then(|| Number::from_parts(coefficient, scale, negative));
    }
    Some(Number::long(coefficient, scale, negative))
}

impl Divisor {
    /// Rounds half to even. It declines where the estimate is too near a half to tell.
    #[inline(always)]
    fn divide(&self, low: u64, upper: u128) -> Option<u128> {
        const HALF: u32 = 1 << 31;
        /// The estimate is too low by less than this.
        const ERROR: u32 = 8;
        let Self { digits, reciprocal: [r0, r1, r2], .. } = *self;
        // The quotient with 32 bits after the point: the part of the product from its fourth word up.
        let estimate = |w1: u64, w2: u64| {
            let carries = (times(w2, r0) >> 64) + (times(w1, r1) >> 64) + u128::from(HALF + ERROR);
            (u128::from(w2.wrapping_mul(r2)) << 64).wrapping_add(times(w2, r1) + carries).wrapping_add(times(w1, r2))
        };
        let raised = match digits {
            ..=FEW_DIGITS => estimate(low, upper as u64),
            _ => estimate(upper as u64, (upper >> 64) as u64).wrapping_add(times(low, r2) >> 64),
        };
        let is_near_half = raised as u32 <= ERROR;
        // With few digits, any fraction but a half is further from it than the error.
        if digits >= FEW_DIGITS && is_near_half {
            return None;
        }
        // A coefficient that rounds up to 2^96 has wrapped round to zero.
        Some(raised >> 32 & !u128::from(is_near_half))
    }
}
