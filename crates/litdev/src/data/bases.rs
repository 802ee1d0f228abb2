//! Whole numbers in bases from 2 to 36.

use engine::value::Number;

pub fn known(base: i32) -> Option<u32> {
    u32::try_from(base).ok().filter(|base| (2..=36).contains(base))
}

/// In small letters. `None` for a negative number or an unknown base, though 0 is 0 in any.
pub fn write(number: i32, base: i32) -> Option<String> {
    if number == 0 {
        return Some("0".to_owned());
    }
    let (mut rest, base, mut digits) = (u32::try_from(number).ok()?, known(base)?, Vec::new());
    while rest > 0 {
        digits.push(char::from_digit(rest % base, base)?);
        rest /= base;
    }
    Some(digits.iter().rev().collect())
}

/// Bases 2, 8 and 16 are strict, and have 32 signed bits. The others take any character, and fail only by size.
pub fn read(text: &str, base: u32) -> Option<Number> {
    if matches!(base, 2 | 8 | 16) { read_strictly(&text.to_ascii_lowercase(), base) } else { read_loosely(text, base) }
}

fn read_strictly(text: &str, base: u32) -> Option<Number> {
    let unsigned = text.strip_prefix('+').unwrap_or(text);
    let digits = unsigned.strip_prefix("0x").filter(|_| base == 16).unwrap_or(unsigned);
    let bits = u32::from_str_radix(digits, base).ok().filter(|_| !digits.starts_with('+'))?;
    Some(Number::from(i64::from(bits as i32)))
}

fn read_loosely(text: &str, base: u32) -> Option<Number> {
    text.chars().rev().enumerate().try_fold(Number::default(), |sum, (place, digit)| {
        let worth = Number::from(digit.to_digit(36).map_or(-1, i64::from));
        sum.plus(worth.times(Number::from_double(libm::pow(f64::from(base), place as f64)).ok()?)?)
    })
}
