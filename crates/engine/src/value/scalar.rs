//! The values that need no memory of their own, in two words that travel in registers.

use std::num::NonZeroU64;

use super::Number;

/// The lowest byte of the head tells what a scalar is:
///
/// | tag | what | the other fifteen bytes |
/// | --- | --- | --- |
/// | 1 + scale | a short number, whose coefficient fits 64 bits | the body is that coefficient, with its sign |
/// | [`LONG`] + 1 + scale | any other number | see [`Number`] |
/// | [`UNSET`] | | |
/// | [`ASCII`] + length | a text that is no number | one for each character |
/// | [`NUMERAL`] + length | a text that may spell a number, such as `007` | the same |
/// | [`UTF16`] + length | a text | after a spare one, two for each unit |
///
/// Unused bytes are zero, so `==` tells whether two scalars are identical.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Scalar {
    head: NonZeroU64,
    body: u64,
}

pub(super) const INT: u64 = 1;
pub(super) const LONG: u64 = 0x20;
const FIRST_AFTER_NUMBERS: u8 = 0x40;
const UNSET: u64 = 0x7F;
pub(super) const ASCII: u8 = 0x80;
pub(super) const NUMERAL: u8 = 0x90;
pub(super) const UTF16: u8 = 0xA0;
pub(super) const LENGTH_BITS: u8 = 0x0F;

/// The bit that tells a small letter from a capital, in each character of a head.
const CASE_BITS: u64 = 0x2020_2020_2020_2000;

impl Scalar {
    pub const UNSET: Self = Self::from_words(UNSET, 0);
    pub const EMPTY: Self = Self::word(b"");
    pub const TRUE: Self = Self::word(b"True");
    pub const FALSE: Self = Self::word(b"False");
    /// No program's value. It stands where a table's key was removed.
    pub(super) const GAP: Self = Self::from_words(FIRST_AFTER_NUMBERS as u64, 0);

    const fn word(letters: &[u8]) -> Self {
        let mut bytes = [0; 16];
        bytes[0] = ASCII + letters.len() as u8;
        bytes.split_at_mut(1).1.split_at_mut(letters.len()).0.copy_from_slice(letters);
        Self::from_bits(u128::from_le_bytes(bytes))
    }

    #[inline(always)]
    pub const fn int(whole: i64) -> Self {
        Self::from_words(INT, whole as u64)
    }

    #[inline(always)]
    pub(super) const fn from_words(head: u64, body: u64) -> Self {
        match NonZeroU64::new(head) {
            Some(head) => Self { head, body },
            None => Self { head: NonZeroU64::MIN, body },
        }
    }

    #[inline(always)]
    pub(super) const fn from_bits(bits: u128) -> Self {
        Self::from_words(bits as u64, (bits >> 64) as u64)
    }

    #[inline(always)]
    pub(super) fn bits(self) -> u128 {
        u128::from(self.body) << 64 | u128::from(self.head())
    }

    #[inline(always)]
    pub(super) fn head(self) -> u64 {
        self.head.get()
    }

    #[inline(always)]
    pub(super) fn body(self) -> u64 {
        self.body
    }

    #[inline(always)]
    pub(super) fn tag(self) -> u8 {
        self.head() as u8
    }

    #[inline(always)]
    pub fn as_int(self) -> Option<i64> {
        (self.head() == INT).then_some(self.body as i64)
    }

    #[inline(always)]
    pub fn is_number(self) -> bool {
        self.tag() < FIRST_AFTER_NUMBERS
    }

    #[inline(always)]
    pub fn as_number(self) -> Option<Number> {
        self.is_number().then_some(Number(self))
    }

    /// Whether it is a number, or a text that may spell one.
    #[inline(always)]
    pub fn may_be_numeric(self) -> bool {
        self.is_number() || self.is_numeral()
    }

    #[inline(always)]
    pub(super) fn is_numeral(self) -> bool {
        self.tag() & !LENGTH_BITS == NUMERAL
    }

    /// What this counts as where a number is needed, unless it is a text.
    #[inline(always)]
    pub fn as_operand(self) -> Option<Number> {
        if self.is_number() {
            return Some(Number(self));
        }
        std::hint::cold_path();
        self.is_empty().then(Number::default)
    }

    #[inline(always)]
    pub fn is_unset(self) -> bool {
        self.head() == UNSET
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.is_unset() || self.head() == Self::EMPTY.head()
    }

    /// Whether this is the text `true`, in any letter case.
    #[inline(always)]
    pub fn is_true(self) -> bool {
        self.head() | CASE_BITS == Self::TRUE.head() | CASE_BITS
    }

    #[inline(always)]
    pub fn is_false(self) -> bool {
        self.head() | CASE_BITS == Self::FALSE.head() | CASE_BITS
    }

    /// Yes or no, unless it is neither `true`, `false` nor empty.
    #[inline(always)]
    pub fn as_truth(self) -> Option<bool> {
        if self.is_true() { Some(true) } else { (self.is_false() || self.is_empty()).then_some(false) }
    }

    /// A quick test that two scalars pass if they differ at most in the case of ASCII letters.
    #[inline(always)]
    pub(super) fn starts_like(self, other: Self) -> bool {
        (self.head() ^ other.head()) & !CASE_BITS == 0
    }
}

impl From<bool> for Scalar {
    #[inline(always)]
    fn from(truth: bool) -> Self {
        if truth { Self::TRUE } else { Self::FALSE }
    }
}

impl From<Number> for Scalar {
    #[inline(always)]
    fn from(number: Number) -> Self {
        number.0
    }
}
