//! When two values name the same thing: as array keys, and as the names of stacks.

use std::borrow::Cow;
use std::hash::{BuildHasher, Hash, Hasher};

use foldhash::fast::FixedState;

use super::{Case, Scalar, Text, Value};
use crate::limits::{Limit, MemoryMeter};

impl Scalar {
    /// Whether it is a key as it is. A fraction is one only as a text.
    #[inline(always)]
    pub fn is_key(self) -> bool {
        self.as_int().is_some() || !self.is_number()
    }
}

impl Value {
    /// This value in the form that keys are kept in: unset, a whole number or a text.
    #[inline(always)]
    pub(super) fn to_key(&self) -> Result<Cow<'_, Self>, Limit> {
        let is_key = match self {
            Self::Scalar(scalar) => scalar.is_key(),
            Self::Heap(_) => self.own_array().is_none(),
        };
        if is_key { Ok(Cow::Borrowed(self)) } else { self.to_text_value().map(Cow::Owned) }
    }

    #[cold]
    fn to_text_value(&self) -> Result<Self, Limit> {
        Ok(Self::from_units(&self.units()?))
    }
}

/// Whether two keys match: by text, in any letter case.
#[inline(always)]
pub(super) fn same_key(own: &Value, key: &Value) -> bool {
    // No other letter has an ASCII one as its capital, so keys that match are stored alike.
    let form = |value: &Value| (value.as_scalar().map(Scalar::tag), value.as_text().map(Text::len));
    own.is_copy_of(key) || (form(own) == form(key) && !key.is_number() && same_letters(own, key))
}

#[inline(never)]
fn same_letters(left: &Value, right: &Value) -> bool {
    let is_same = |(&one, &other): (&u16, &u16)| one == other || Case::Upper.of(one) == Case::Upper.of(other);
    let are_same = |left: &[u16], right: &[u16]| {
        left == right || (left.len() == right.len() && left.iter().zip(right).all(is_same))
    };
    match (left.as_text(), right.as_text()) {
        (Some(left), Some(right)) => are_same(&left.units(), &right.units()),
        _ => left.with_units(|left| right.with_units(|right| are_same(left, right))) == Ok(Ok(true)),
    }
}

/// A hash that is the same for keys that match.
#[inline(always)]
pub(super) fn hash_key(key: &Value) -> u64 {
    match key.as_scalar() {
        Some(scalar) if !scalar.is_other_than_ascii() => FixedState::default().hash_one(scalar.caseless_bits()),
        _ => hash_text(key),
    }
}

#[inline(never)]
fn hash_text(key: &Value) -> u64 {
    let mut hasher = FixedState::default().build_hasher();
    let write = |units: &[u16]| {
        for chunk in units.chunks(4) {
            hasher.write_u64(chunk.iter().fold(0, |packed, &unit| packed << 16 | u64::from(Case::Upper.of(unit))));
        }
    };
    key.with_units(write).map_or(0, |()| hasher.finish())
}

/// The name of a stack, or of something in `Array.SetValue`'s store. Letter case counts, except in `true`.
#[derive(Debug, Clone)]
pub struct ExactKey(Value);

impl ExactKey {
    pub fn new(value: &Value) -> Result<Self, Limit> {
        Ok(Self(match value {
            _ if value.is_empty() => Value::EMPTY,
            _ if value.is_true() => true.into(),
            _ => value.to_key()?.into_owned(),
        }))
    }

    pub fn charge_to(&self, meter: &MemoryMeter) {
        self.0.charge_to(meter);
    }

    /// A quick way to recognise the usual names. It may miss others.
    #[inline(always)]
    pub fn is_plainly(&self, value: &Value) -> bool {
        self.0.is_copy_of(value)
    }
}

impl PartialEq for ExactKey {
    fn eq(&self, other: &Self) -> bool {
        self.0.is_identical(&other.0)
    }
}

impl Eq for ExactKey {}

impl Hash for ExactKey {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        hasher.write_u64(hash_key(&self.0));
    }
}
