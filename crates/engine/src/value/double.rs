//! .NET's conversions between decimals and doubles, step for step.
//!
//! Literals and every `Math` result pass through these, which is why they keep 15 digits.

use super::number::MAX_SCALE;
use super::{Number, NumberError};

const POWERS_OF_TEN: [f64; 29] = [
    1e0, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15, 1e16, 1e17, 1e18, 1e19, 1e20,
    1e21, 1e22, 1e23, 1e24, 1e25, 1e26, 1e27, 1e28,
];
const TWO_TO_THE_52: f64 = 4_503_599_627_370_496.0;
const TWO_TO_THE_64: f64 = 18_446_744_073_709_551_616.0;
const MOST_ZEROS_DROPPED: i32 = 14;

/// Whether a whole number comes back unchanged from a trip through a double.
#[inline]
pub fn is_exact_int(whole: i64) -> bool {
    whole.unsigned_abs() < 100_000_000_000_000
}

impl Number {
    #[inline(always)]
    pub fn to_double(self) -> f64 {
        let coefficient = match self.short_coefficient() {
            Some(short) => short as f64,
            None => {
                let (long, is_negative) = self.magnitude_and_sign();
                let magnitude = long as u64 as f64 + f64::from((long >> 64) as u32) * TWO_TO_THE_64;
                if is_negative { -magnitude } else { magnitude }
            }
        };
        coefficient / POWERS_OF_TEN[self.scale() as usize]
    }

    #[inline(always)]
    pub fn from_double(double: f64) -> Result<Self, NumberError> {
        #[inline(never)]
        fn any(double: f64) -> Option<Number> {
            Number::from_any_double(double)
        }
        // Near 1.5 * 2^52 doubles are whole, so the sum rounds, and its low bits are the whole number.
        const SHIFT: f64 = 1.5 * TWO_TO_THE_52;
        let whole = (double + SHIFT).to_bits().wrapping_sub(SHIFT.to_bits()) as i64;
        if double + SHIFT - SHIFT == double && is_exact_int(whole) {
            Ok(whole.into())
        } else {
            any(double).ok_or(NumberError::TooLarge)
        }
    }

    #[inline(always)]
    pub(super) fn from_any_double(double: f64) -> Option<Self> {
        let mut magnitude = double.abs();
        // 2^(exponent - 1) <= magnitude < 2^exponent
        let exponent = (magnitude.to_bits() >> 52) as i32 - 1022;
        if exponent < -94 {
            return Some(Self::default());
        }
        if exponent > 96 {
            return None;
        }
        // 19728 / 65536 is log10(2), so this power leaves 14 or 15 digits before the point.
        let mut power = (14 - ((exponent * 19728) >> 16)).min(MAX_SCALE as i32);
        if power == -1 && magnitude < 1e15 {
            power = 0;
        }
        let factor = POWERS_OF_TEN[power.unsigned_abs() as usize];
        magnitude = if power >= 0 { magnitude * factor } else { magnitude / factor };
        if magnitude < 1e14 && power < MAX_SCALE as i32 {
            magnitude *= 10.0;
            power += 1;
        }

        // Doubles from 2^52 up are whole, so the sum rounds half to even, and its low bits are the digits.
        let mut digits = (magnitude + TWO_TO_THE_52).to_bits() % (1 << 52);
        if digits == 0 {
            return Some(Self::default());
        }
        if power < 0 {
            let coefficient = u128::from(digits) * 10_u128.pow(power.unsigned_abs());
            return Self::new(coefficient, 0, double < 0.0);
        }
        let mut droppable = power.min(MOST_ZEROS_DROPPED);
        if digits.is_multiple_of(10) {
            for (zeros, divisor) in [(8, 100_000_000), (4, 10_000), (2, 100), (1, 10)] {
                if droppable >= zeros && digits.is_multiple_of(divisor) {
                    digits /= divisor;
                    power -= zeros;
                    droppable -= zeros;
                }
            }
        }
        Some(Self::from_parts(digits.into(), power as u32, double < 0.0))
    }
}
