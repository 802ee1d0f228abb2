//! The texts that need no memory of their own: whole numbers, `true` and short words.

use super::{Value, numeric_text};

/// How many UTF-16 units fit inside a value.
pub const CAPACITY: usize = 7;
/// The length of `-9223372036854775808`: no longer text has a compact form.
pub const LONGEST_COMPACT: usize = 20;

pub const EMPTY: Value = Value::InlineText { length: 0, units: [0; CAPACITY] };
pub const TRUE: Value = Value::True(0b0001);
pub const FALSE: Value =
    Value::InlineText { length: 5, units: [b'F' as u16, b'a' as u16, b'l' as u16, b's' as u16, b'e' as u16, 0, 0] };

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
            return Some(Value::Int(whole));
        }
        if text.len() > CAPACITY || numeric_text::parse(text).is_some() {
            return None;
        }
    }
    if let Some(capitals) = capitals_of_true(text) {
        return Some(Value::True(capitals));
    }
    (text.len() <= CAPACITY).then(|| Value::InlineText {
        length: text.len() as u8,
        units: std::array::from_fn(|at| text.get(at).copied().unwrap_or(0)),
    })
}

/// The text of one unit.
#[inline(always)]
pub fn single(unit: u16) -> Value {
    match numeric_text::digit(unit) {
        Some(digit) => Value::Int(digit.into()),
        None => Value::InlineText { length: 1, units: [unit, 0, 0, 0, 0, 0, 0] },
    }
}

/// Adds a unit to a word or a digit to a whole number, if the result is plainly stored in place too.
#[inline(always)]
pub fn push(word: &mut Value, unit: u16) -> Option<()> {
    match word {
        Value::Int(whole @ 1..) => *whole = whole.checked_mul(10)?.checked_add(numeric_text::digit(unit)?.into())?,
        Value::InlineText { length: 0, .. } => word.overwrite(|| single(unit))?,
        Value::InlineText { length, units } if !may_start_number(units[0]) => {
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
    let joined = Packed::of(head)?.then(Packed::of(tail)?)?;
    joined.is_plainly_inline_text().then(|| joined.into_inline_text())
}

/// A text that is short enough for a word, in a form that stays in registers while it is put together.
#[derive(Clone, Copy, Default)]
pub struct Packed {
    length: u8,
    units: u128,
}

impl Packed {
    #[inline(always)]
    pub fn of(value: &Value) -> Option<Self> {
        let (length, units) = match value {
            Value::InlineText { length, units } => (*length, pack(units)),
            Value::Int(whole @ 0..1_000_000) => pack_digits(*whole as u32),
            _ => return None,
        };
        Some(Self { length, units })
    }

    #[inline(always)]
    pub fn of_units(text: &[u16]) -> Option<Self> {
        (text.len() <= CAPACITY).then(|| Self { length: text.len() as u8, units: pack(text) })
    }

    #[inline(always)]
    pub fn then(self, tail: Self) -> Option<Self> {
        let length = self.length + tail.length;
        (usize::from(length) <= CAPACITY).then(|| Self { length, units: self.units | tail.units << (16 * self.length) })
    }

    /// Whether its start alone shows that it is a word.
    #[inline(always)]
    pub fn is_plainly_inline_text(self) -> bool {
        !may_start_number(self.units as u16) && self.is_inline_text()
    }

    /// Whether it is a word, given that it is not numeric.
    #[inline(always)]
    pub fn is_inline_text(self) -> bool {
        self.length != 4 || capitals_of_true(&self.unpack()[..4]).is_none()
    }

    #[inline(always)]
    pub fn into_inline_text(self) -> Value {
        Value::InlineText { length: self.length, units: self.unpack() }
    }

    #[inline(always)]
    fn unpack(self) -> [u16; CAPACITY] {
        std::array::from_fn(|at| (self.units >> (16 * at)) as u16)
    }
}

/// A word's units in one number, with the first one lowest.
#[inline(always)]
pub fn pack(units: &[u16]) -> u128 {
    units.iter().rfold(0, |packed, &unit| packed << 16 | u128::from(unit))
}

/// For a number below a million: how many digits there are, and their units as [`pack`] would give them.
#[inline(always)]
fn pack_digits(whole: u32) -> (u8, u128) {
    // All six digits are worked out side by side, and the leading zeros are then shifted out.
    let pair = |pair: u32| u128::from((pair / 10) | ((pair % 10) << 16) | 0x0030_0030);
    let padded = pair(whole / 10_000) | (pair(whole / 100 % 100) << 32) | (pair(whole % 100) << 64);
    let length = whole.checked_ilog10().unwrap_or(0) + 1;
    (length as u8, padded >> (16 * (6 - length)))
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
