//! When two values name the same thing: as array keys, and as the names of stacks.

use std::borrow::Cow;
use std::hash::{BuildHasher, Hash, Hasher};

use foldhash::fast::FixedState;

use super::{Text, Value, inline_text, upper_case};
use crate::limits::{Limit, MemoryMeter};

impl Value {
    /// This value in the form that keys are kept in: unset, a whole number or a text.
    #[inline]
    pub(super) fn to_key(&self) -> Result<Cow<'_, Self>, Limit> {
        Ok(match self {
            Self::Decimal { .. } => Cow::Owned(Self::Text(Text::copy_of(&self.units()?))),
            Self::Array(_) => Cow::Owned(Self::from_units(&self.units()?)),
            _ => Cow::Borrowed(self),
        })
    }
}

/// Whether two keys match: by text, in any letter case.
#[inline]
pub(super) fn same_key(left: &Value, right: &Value) -> bool {
    match (left, right) {
        (Value::Int(left), Value::Int(right)) => left == right,
        (Value::Unset, Value::Unset) | (Value::True(_), Value::True(_)) => true,
        (Value::InlineText { .. } | Value::Text(_), Value::InlineText { .. } | Value::Text(_)) => {
            left.try_equals_fast(right) == Some(true) || same_letters(left, right)
        }
        _ => false,
    }
}

/// A quick way to recognise a text that is spelled just as `own` is. It may miss other matches.
#[inline(always)]
pub(super) fn is_plainly_same_key(own: &Value, other: &Value) -> bool {
    match (own, other) {
        (Value::Text(own), Value::Text(other)) => own.is_spelled_like(other),
        _ => is_same_inline_text(own, other),
    }
}

#[inline(always)]
pub(super) fn is_same_inline_text(own: &Value, other: &Value) -> bool {
    matches!((own, other), (Value::InlineText { length, units }, Value::InlineText { length: l, units: u }) if units == u && length == l)
}

fn same_letters(left: &Value, right: &Value) -> bool {
    let (Ok(left), Ok(right)) = (left.units(), right.units()) else {
        return false;
    };
    left.len() == right.len() && left.iter().zip(&*right).all(|(&a, &b)| a == b || upper_case(a) == upper_case(b))
}

#[inline(always)]
pub(super) fn hash_int(key: i64) -> u64 {
    FixedState::default().hash_one(key)
}

/// A hash that is the same for keys that match.
///
/// Texts that differ only in their last character, such as `k10` to `k19`, get neighboring places in
/// a table. Going through them then touches little memory, which counts once it outgrows the caches.
#[inline]
pub(super) fn hash_key(key: &Value) -> u64 {
    const EACH_UNIT: u128 = u128::MAX / 0xFFFF;
    /// A table takes the place from the low bits, and tells neighbors apart by these high ones.
    const NEIGHBOR: u64 = 1 << 25 | 1;
    let mut hasher = FixedState::default().build_hasher();
    let last = match key {
        Value::Int(whole) => return hash_int(*whole),
        Value::InlineText { length: length @ 1.., units } if inline_text::pack(units) & (EACH_UNIT * 0xFF80) == 0 => {
            // Without this bit, small and capital ASCII letters are the same.
            let (letters, before_last) = (inline_text::pack(units) & !(EACH_UNIT * 0x20), 16 * (length - 1));
            hasher.write_u128(letters & ((1 << before_last) - 1));
            (letters >> before_last) as u16
        }
        _ => {
            let units = key.units();
            let (last, rest) = units.as_deref().ok().and_then(<[u16]>::split_last).unwrap_or((&0, &[]));
            for chunk in rest.chunks(4) {
                hasher.write_u64(chunk.iter().fold(0, |packed, &unit| packed << 16 | u64::from(upper_case(unit))));
            }
            upper_case(*last)
        }
    };
    hasher.finish().wrapping_add(u64::from(last) * NEIGHBOR)
}

/// The name of a stack, or of something in `Array.SetValue`'s store. Letter case counts, except in `true`.
#[derive(Debug, Clone)]
pub struct ExactKey(Value);

impl ExactKey {
    pub fn new(value: &Value) -> Result<Self, Limit> {
        Ok(Self(if value.is_empty() { Value::EMPTY } else { value.to_key()?.into_owned() }))
    }

    pub fn charge_to(&self, meter: &MemoryMeter) {
        self.0.charge_to(meter);
    }

    /// A quick way to recognise the usual names. It may miss others.
    #[inline(always)]
    pub fn is_plainly(&self, value: &Value) -> bool {
        is_plainly_same_key(&self.0, value)
    }
}

impl PartialEq for ExactKey {
    fn eq(&self, other: &Self) -> bool {
        let same_text = || matches!((self.0.units(), other.0.units()), (Ok(left), Ok(right)) if *left == *right);
        self.0.try_equals_fast(&other.0).unwrap_or_else(same_text)
    }
}

impl Eq for ExactKey {}

impl Hash for ExactKey {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        hasher.write_u64(hash_key(&self.0));
    }
}
