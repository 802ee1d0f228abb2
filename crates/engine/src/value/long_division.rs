//! Divides 256 bits by 128, in 64-bit digits, as long as the quotient fits 128.

/// The quotient and remainder of `high * 2^128 + low`. The divisor must be above `high`.
#[inline(always)]
pub fn divide((low, high): (u128, u128), divisor: u128) -> (u128, u128) {
    if let Ok(divisor) = u64::try_from(divisor) {
        let (upper, rest) = by_one_digit(high as u64, (low >> 64) as u64, divisor);
        let (lower, rest) = by_one_digit(rest, low as u64, divisor);
        return (join(upper, lower), rest.into());
    }
    // With the divisor's top bit set, its upper digit gives a good guess at each digit of the quotient.
    let shift = ((divisor >> 64) as u64).leading_zeros() % 64;
    let (high, low) = (high << shift | u128::from((low >> 65) as u64 >> (63 - shift)), low << shift);
    let (upper, rest) = by_two_digits(high, (low >> 64) as u64, divisor << shift);
    let (lower, rest) = by_two_digits(rest, low as u64, divisor << shift);
    (join(upper, lower), rest >> shift)
}

#[inline(always)]
fn by_one_digit(carried: u64, next: u64, divisor: u64) -> (u64, u64) {
    let digit = if carried == 0 { next / divisor } else { (join(carried, next) / u128::from(divisor)) as u64 };
    (digit, next.wrapping_sub(digit.wrapping_mul(divisor)))
}

#[inline(always)]
fn by_two_digits(carried: u128, next: u64, divisor: u128) -> (u64, u128) {
    let (upper, lower) = (divisor >> 64, u128::from(divisor as u64));
    let mut digit = u64::try_from(carried / upper).unwrap_or(u64::MAX);
    let mut rest = carried - u128::from(digit) * upper;
    while u64::try_from(rest).is_ok_and(|rest| u128::from(digit) * lower > join(rest, next)) {
        (digit, rest) = (digit - 1, rest + upper);
    }
    (digit, join(rest as u64, next).wrapping_sub(u128::from(digit) * lower))
}

#[inline(always)]
fn join(upper: u64, lower: u64) -> u128 {
    u128::from(upper) << 64 | u128::from(lower)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;

    fn edgy() -> impl Strategy<Value = u128> {
        let digit = || prop_oneof![any::<u64>(), 0..3_u64, u64::MAX - 2.., Just(1 << 63)];
        (digit(), digit(), prop_oneof![Just(0), 0..128]).prop_map(|(upper, lower, shift)| join(upper, lower) >> shift)
    }

    proptest! {
        #![proptest_config(seeded(20_000))]

        #[test]
        fn dividing_undoes_multiplying(quotient in edgy(), divisor in edgy(), gap in edgy()) {
            let divisor = divisor.max(1);
            for remainder in [gap % divisor, divisor - 1 - gap % divisor] {
                prop_assert_eq!(divide(quotient.carrying_mul(divisor, remainder), divisor), (quotient, remainder));
            }
        }
    }
}
