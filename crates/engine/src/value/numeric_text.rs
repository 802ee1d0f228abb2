//! Reads the texts that count as numbers, such as `" 5 "`, `".5"` and `"1e3"`.

use super::Number;
use super::number::{MAX_COEFFICIENT, MAX_SCALE};

/// More digits than a number can hold, and few enough for 128 bits.
const KEPT_DIGITS_BOUND: u128 = 10_u128.pow(36);
/// An exponent that brings a very long number into range must stand within this much of the end.
const LONGEST_EXPONENT: usize = 64;

#[inline(always)]
pub fn digit(unit: u16) -> Option<u8> {
    u8::try_from(unit).ok().filter(u8::is_ascii_digit).map(|byte| byte - b'0')
}

/// Numeric text starts with a space of some kind, a sign, a point or a digit.
#[inline(always)]
pub fn may_start_number(unit: u16) -> bool {
    matches!(u8::try_from(unit), Ok(1..=b' ' | b'+'..=b'9'))
}

/// Whether `unit` could be anywhere in a numeric text.
#[inline(always)]
pub fn may_contain(unit: u16) -> bool {
    matches!(u8::try_from(unit), Ok(..=b' ' | b'+' | b'-' | b'.' | b'0'..=b'9' | b'e' | b'E'))
}

pub fn parse(text: &[u16]) -> Option<Number> {
    let mut reader = Reader(text);
    reader.skip_space();
    let negative = reader.sign();

    let mut digits = Digits::default();
    while let Some(digit) = reader.digit() {
        digits.push(digit);
        // Give up early on a long row of digits, so that adding to one stays cheap.
        if digits.scale == -1 && !ends_with_exponent(text) {
            return None;
        }
    }
    if reader.take(b".") {
        while let Some(digit) = reader.digit() {
            digits.push(digit);
            digits.scale += 1;
        }
    }
    if !digits.seen_any {
        return None;
    }
    if reader.take(b"eE") {
        let sign = if reader.sign() { -1 } else { 1 };
        let mut exponent = i64::from(reader.digit()?);
        while let Some(digit) = reader.digit() {
            exponent = (exponent * 10 + i64::from(digit)).min(i64::from(i32::MAX));
        }
        digits.scale -= sign * exponent;
    }
    reader.skip_space();
    while reader.take(b"\0") {}
    reader.0.is_empty().then(|| digits.fit(negative))?
}

fn ends_with_exponent(text: &[u16]) -> bool {
    text.iter().rev().take(LONGEST_EXPONENT).any(|&unit| unit == u16::from(b'e') || unit == u16::from(b'E'))
}

/// The units that are still to be read.
struct Reader<'a>(&'a [u16]);

impl Reader<'_> {
    fn take(&mut self, any_of: &[u8]) -> bool {
        let found = self.0.first().is_some_and(|&unit| any_of.iter().any(|&byte| unit == u16::from(byte)));
        self.0 = &self.0[usize::from(found)..];
        found
    }

    fn digit(&mut self) -> Option<u8> {
        let digit = digit(*self.0.first()?)?;
        self.0 = &self.0[1..];
        Some(digit)
    }

    fn skip_space(&mut self) {
        while self.take(b" \t\n\x0b\x0c\r") {}
    }

    /// Takes a sign if there is one, and tells whether it was a minus.
    fn sign(&mut self) -> bool {
        !self.take(b"+") && self.take(b"-")
    }
}

#[derive(Default)]
struct Digits {
    coefficient: u128,
    scale: i64,
    /// Whether a digit other than zero was dropped, which breaks a tie in rounding.
    lost_any: bool,
    seen_any: bool,
}

impl Digits {
    fn push(&mut self, digit: u8) {
        self.seen_any = true;
        if self.coefficient < KEPT_DIGITS_BOUND {
            self.coefficient = self.coefficient * 10 + u128::from(digit);
        } else {
            self.lost_any |= digit != 0;
            self.scale -= 1;
        }
    }

    /// Rounds off the decimals that do not fit, half to even.
    fn fit(self, negative: bool) -> Option<Number> {
        let Self { coefficient, scale, lost_any, .. } = self;
        if coefficient == 0 {
            return Number::new(0, scale.clamp(0, MAX_SCALE.into()) as u32, false);
        }
        if scale < 0 {
            let whole = coefficient.checked_mul(10_u128.checked_pow(u32::try_from(-scale).ok()?)?)?;
            return Number::new(whole, 0, negative);
        }
        (0..=scale.min(MAX_SCALE.into())).rev().find_map(|kept| {
            let divisor = u32::try_from(scale - kept).ok().and_then(|dropped| 10_u128.checked_pow(dropped));
            let rounded = divisor.map_or(0, |divisor| {
                let (quotient, twice_rest) = (coefficient / divisor, coefficient % divisor * 2);
                let breaks_tie_upward = lost_any || quotient % 2 == 1;
                quotient + u128::from(twice_rest > divisor || (twice_rest == divisor && breaks_tie_upward))
            });
            (rounded <= MAX_COEFFICIENT).then(|| Number::new(rounded, kept as u32, negative))?
        })
    }
}
