//! The texts that need no memory of their own: whole numbers, `true` and short words.

use super::{Value, numeric_text};

/// How many UTF-16 units fit inside a value.
pub const CAPACITY: usize = 7;
/// The length of `-9223372036854775808`: no longer text has a compact form.
pub const LONGEST_COMPACT: usize = 20;

pub const EMPTY: Value = Value::Word { length: 0, units: [0; CAPACITY] };
pub const TRUE: Value = Value::True(0b0001);
pub const FALSE: Value =
    Value::Word { length: 5, units: [b'F' as u16, b'a' as u16, b'l' as u16, b's' as u16, b'e' as u16, 0, 0] };

const SMALL_TRUE: [u8; 4] = *b"true";
const CASE_BIT: u16 = 0x20;

/// The value for `text`, if it is one of the kinds that are stored in place.
#[inline]
pub fn compact(text: &[u16]) -> Option<Value> {
    if text.len() > LONGEST_COMPACT {
        return None;
    }
    if text.first().copied().is_some_and(may_start_number) {
        if let Some(whole) = plain_whole(text) {
            return Some(Value::Whole(whole));
        }
        if text.len() > CAPACITY || numeric_text::parse(text).is_some() {
            return None;
        }
    }
    if let Some(capitals) = capitals_of_true(text) {
        return Some(Value::True(capitals));
    }
    (text.len() <= CAPACITY).then(|| Value::Word {
        length: text.len() as u8,
        units: std::array::from_fn(|at| text.get(at).copied().unwrap_or(0)),
    })
}

/// The text of one unit.
#[inline(always)]
pub fn single(unit: u16) -> Value {
    match numeric_text::digit(unit) {
        Some(digit) => Value::Whole(digit.into()),
        None => Value::Word { length: 1, units: [unit, 0, 0, 0, 0, 0, 0] },
    }
}

/// Adds a unit to a word or a digit to a whole number, if the result is plainly stored in place too.
#[inline(always)]
pub fn push(word: &mut Value, unit: u16) -> Option<()> {
    match word {
        Value::Whole(whole @ 1..) => *whole = whole.checked_mul(10)?.checked_add(numeric_text::digit(unit)?.into())?,
        Value::Word { length: 0, .. } => word.overwrite(|| single(unit))?,
        Value::Word { length, units } if !may_start_number(units[0]) => {
            let spells_true = *length == 3 && capitals_of_true(&[units[0], units[1], units[2], unit]).is_some();
            *units.get_mut(usize::from(*length)).filter(|_| !spells_true)? = unit;
            *length += 1;
        }
        _ => return None,
    }
    Some(())
}

/// A word and another word or a small whole number as one, if that is plainly a word too.
#[inline]
pub fn join(head: &Value, tail: &Value) -> Option<Value> {
    let Value::Word { length: head_length, units: head_units } = head else {
        return None;
    };
    let (tail_length, tail) = match tail {
        Value::Word { length, units } => (*length, pack(units)),
        Value::Whole(whole @ 0..1_000_000) => pack_digits(*whole as u32),
        _ => return None,
    };
    let (length, packed) = (head_length + tail_length, pack(head_units) | tail << (16 * head_length));
    let units: [u16; CAPACITY] = std::array::from_fn(|at| (packed >> (16 * at)) as u16);
    let is_word = usize::from(length) <= CAPACITY
        && !may_start_number(units[0])
        && (length != 4 || capitals_of_true(&units[..4]).is_none());
    is_word.then_some(Value::Word { length, units })
}

/// A word's units in one number, with the first one lowest.
#[inline(always)]
pub fn pack(units: &[u16; CAPACITY]) -> u128 {
    units.iter().rfold(0, |packed, &unit| packed << 16 | u128::from(unit))
}

/// How many digits there are, and their units as [`pack`] would give them.
#[inline(always)]
fn pack_digits(mut whole: u32) -> (u8, u128) {
    let (mut length, mut packed) = (0, 0);
    while whole > 0 || length == 0 {
        (length, packed) = (length + 1, packed << 16 | u128::from(u32::from(b'0') + whole % 10));
        whole /= 10;
    }
    (length, packed)
}

/// Numeric text starts with a space of some kind, a sign, a point or a digit.
#[inline(always)]
pub fn may_start_number(unit: u16) -> bool {
    matches!(u8::try_from(unit), Ok(..=b' ' | b'+'..=b'9'))
}

pub fn spell_true(capitals: u8) -> [u16; 4] {
    std::array::from_fn(|at| u16::from(SMALL_TRUE[at]) - CASE_BIT * u16::from(capitals >> at & 1))
}

#[inline]
pub fn spells_false(units: &[u16; CAPACITY]) -> bool {
    units.iter().zip(b"false").all(|(unit, &letter)| unit | CASE_BIT == u16::from(letter))
}

#[inline]
fn capitals_of_true(text: &[u16]) -> Option<u8> {
    let letters: &[u16; 4] = text.try_into().ok()?;
    (0..4).try_fold(0, |capitals, at| {
        let is_capital = letters[at] & CASE_BIT == 0;
        (letters[at] | CASE_BIT == u16::from(SMALL_TRUE[at])).then_some(capitals | u8::from(is_capital) << at)
    })
}

/// The whole number that prints as exactly `text`: no plus, no leading zero, no `-0`.
fn plain_whole(text: &[u16]) -> Option<i64> {
    const MINUS: u16 = b'-' as u16;
    const ZERO: u16 = b'0' as u16;
    let (sign, digits) = match text {
        [ZERO] => return Some(0),
        [] | [MINUS] | [ZERO, ..] | [MINUS, ZERO, ..] => return None,
        [MINUS, digits @ ..] => (-1, digits),
        digits => (1, digits),
    };
    digits.iter().try_fold(0_i64, |whole, &unit| {
        whole.checked_mul(10)?.checked_add(sign * i64::from(numeric_text::digit(unit)?))
    })
}
