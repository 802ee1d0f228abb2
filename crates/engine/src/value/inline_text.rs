//! The texts that are scalars: whole numbers, and short texts that spell neither a number nor an array.

use std::ops::Range;

use super::array_text::is_separator;
use super::numeric_text::may_start_number;
use super::scalar::{ASCII, UTF16};
use super::{Case, Number, Scalar, numeric_text};

const ASCII_CAPACITY: usize = 15;
const UTF16_CAPACITY: usize = 7;
/// The length of `-9223372036854775808`: no longer text is a scalar.
pub const LONGEST_SCALAR: usize = 20;

const LENGTH_BITS: u8 = 0x0F;
/// The lowest bit of each character.
const EACH_CHARACTER: u128 = (u128::MAX / 0xFF) << 8;

/// By `n`, all bits of the lowest `n` bytes. Looking one up costs less than shifting 128 bits.
static FIRST_BYTES: [u128; 16] = {
    let (mut masks, mut bytes) = ([0; 16], 1);
    while bytes < masks.len() {
        masks[bytes] = masks[bytes - 1] << 8 | 0xFF;
        bytes += 1;
    }
    masks
};

/// Up to fifteen ASCII characters, none of them a separator of arrays, laid out as in a scalar. They may spell a number.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Ascii(u128);

impl Ascii {
    pub const EMPTY: Self = Self(ASCII as u128);

    /// The characters must be fit for one, and at most fifteen.
    #[inline(always)]
    pub fn new(characters: impl DoubleEndedIterator<Item = u8> + ExactSizeIterator) -> Self {
        let tag = ASCII | characters.len() as u8;
        Self(characters.rfold(0, |bits, character| (bits | u128::from(character)) << 8) | u128::from(tag))
    }

    #[inline(always)]
    pub fn of_word(scalar: Scalar) -> Option<Self> {
        (scalar.tag() & !LENGTH_BITS == ASCII).then(|| Self(scalar.bits()))
    }

    /// The text form of a word, a number or an unset value.
    #[inline(always)]
    pub fn of(scalar: Scalar) -> Option<Self> {
        if let Some(word) = Self::of_word(scalar) {
            return Some(word);
        }
        match scalar.as_number() {
            Some(number) => Self::of_number(number),
            None => scalar.is_unset().then_some(Self::EMPTY),
        }
    }

    #[inline(always)]
    fn of_number(number: Number) -> Option<Self> {
        #[inline(never)]
        fn of_any(number: Number) -> Option<Ascii> {
            let mut room = [0; Number::LONGEST_SPELLING];
            let spelled = number.spell(&mut room);
            (spelled.len() <= ASCII_CAPACITY).then(|| Ascii::new(spelled.iter().copied()))
        }
        // Seven digits fit the head.
        let Some(mut rest) =
            number.as_int().and_then(|whole| u32::try_from(whole).ok()).filter(|&whole| whole < 10_000_000)
        else {
            return of_any(number);
        };
        let (mut digits, mut tag) = (0, ASCII);
        loop {
            (rest, digits, tag) = (rest / 10, (digits | u64::from(u32::from(b'0') + rest % 10)) << 8, tag + 1);
            if rest == 0 {
                return Some(Self((digits | u64::from(tag)).into()));
            }
        }
    }

    #[inline(always)]
    pub(super) fn len(self) -> usize {
        usize::from(self.0 as u8 & LENGTH_BITS)
    }

    /// With the first one lowest.
    #[inline(always)]
    pub(super) fn characters(self) -> u128 {
        self.0 >> 8
    }

    #[inline(always)]
    pub fn join(self, tail: Self) -> Option<Self> {
        (self.len() + tail.len() <= ASCII_CAPACITY)
            .then(|| Self((self.0 + tail.len() as u128) | (tail.0 & !0xFF) << (8 * self.len())))
    }

    #[inline(always)]
    pub(super) fn part(self, range: Range<usize>) -> Self {
        let characters = self.characters().wrapping_shr(8 * range.start as u32);
        Self((characters & FIRST_BYTES[range.len() % 16]) << 8 | u128::from(ASCII | range.len() as u8))
    }

    #[inline(always)]
    pub(super) fn in_case(self, case: Case) -> Self {
        let first = case.first_to_change();
        // The sum carries into the top bit of each character that is at least `bound`.
        let at_least = |bound: u8| (self.0 + EACH_CHARACTER * u128::from(0x80 - bound)) & (EACH_CHARACTER * 0x80);
        Self(self.0 ^ (at_least(first) ^ at_least(first + 26)) >> 2)
    }

    /// The caller knows that it spells no number.
    #[inline(always)]
    pub fn into_word(self) -> Scalar {
        Scalar::from_bits(self.0 | u128::from(ASCII))
    }

    /// Its value, unless that may be a number which is not spelled plainly.
    #[inline(always)]
    pub(super) fn into_scalar(self) -> Option<Scalar> {
        let is_word = !may_start_number((self.characters() as u8).into()) || self.has_early_letter();
        if is_word { Some(self.into_word()) } else { self.read() }
    }

    /// Whether one of the first seven characters comes after the digits in ASCII, and is no `e`.
    #[inline(always)]
    fn has_early_letter(self) -> bool {
        let (characters, each) = (self.0 as u64 & !0xFF, EACH_CHARACTER as u64);
        // Each sum carries into the top bit of the characters that pass its test.
        let after_digits = characters + each * u64::from(0x7F - b'9');
        let not_e = ((characters | (each * 0x20)) ^ (each * u64::from(b'e'))) + each * 0x7F;
        after_digits & not_e & (each * 0x80) != 0
    }

    #[inline(never)]
    fn read(self) -> Option<Scalar> {
        let (mut rest, mut has_digit) = (self.characters(), false);
        for _ in 0..self.len() {
            let unit = u16::from(rest as u8);
            if !numeric_text::may_contain(unit) {
                return Some(self.into_word());
            }
            (rest, has_digit) = (rest >> 8, has_digit | numeric_text::digit(unit).is_some());
        }
        if has_digit {
            plain_int(&self.characters().to_le_bytes()[..self.len()]).map(Scalar::int)
        } else {
            Some(self.into_word())
        }
    }

    /// How many characters stand before the first `part`.
    #[inline(always)]
    pub(super) fn find(self, part: Self) -> Option<usize> {
        let (mut rest, mask) = (self.characters(), FIRST_BYTES[part.len()]);
        (0..=self.len().checked_sub(part.len())?).find(|_| {
            let is_here = rest & mask == part.characters();
            rest >>= 8;
            is_here
        })
    }
}

/// Whether any text with this first unit and this length is a scalar.
#[inline(always)]
pub fn may_be_scalar(first: u16, length: usize) -> bool {
    length <= ASCII_CAPACITY || (length <= LONGEST_SCALAR && may_start_number(first))
}

/// The scalar for `text`, if it has one.
#[inline]
pub fn compact(text: &[u16]) -> Option<Scalar> {
    if text.len() > LONGEST_SCALAR {
        return None;
    }
    if text.first().copied().is_some_and(may_start_number) {
        if let Some(whole) = plain_int(text) {
            return Some(Scalar::int(whole));
        }
        if text.len() > ASCII_CAPACITY || numeric_text::parse(text).is_some() {
            return None;
        }
    }
    if text.len() > ASCII_CAPACITY {
        return None;
    }
    let pack =
        |units: &[u16]| units.iter().try_rfold(0, |word, &unit| suits_ascii(unit).then(|| word << 8 | u64::from(unit)));
    let (head, body) = text.split_at(text.len().min(7));
    if let Some((head, body)) = pack(head).zip(pack(body)) {
        return Some(Scalar::from_words(head << 8 | u64::from(ASCII | text.len() as u8), body));
    }
    // The shortest array is like `a=b`.
    let may_spell_array = text.len() >= 3 && text.iter().copied().any(is_separator);
    (text.len() <= UTF16_CAPACITY && !may_spell_array).then(|| utf16(text))
}

/// The text of one unit.
#[inline(always)]
pub fn single(unit: u16) -> Scalar {
    const ALL_ASCII: [Scalar; 0x80] = {
        let (mut scalars, mut code) = ([Scalar::EMPTY; 0x80], 0);
        while code < scalars.len() {
            scalars[code] = match code as u8 {
                digit @ b'0'..=b'9' => Scalar::int((digit - b'0') as i64),
                _ if is_separator(code as u16) => Scalar::from_words((code as u64) << 16 | (UTF16 + 1) as u64, 0),
                _ => Scalar::from_words((code as u64) << 8 | (ASCII + 1) as u64, 0),
            };
            code += 1;
        }
        scalars
    };
    ALL_ASCII.get(usize::from(unit)).copied().unwrap_or_else(|| utf16(&[unit]))
}

#[inline(always)]
fn utf16(text: &[u16]) -> Scalar {
    let units = text.iter().rfold(0, |bits, &unit| (bits | u128::from(unit)) << 16);
    Scalar::from_bits(units | u128::from(UTF16 | text.len() as u8))
}

#[inline(always)]
fn suits_ascii(unit: u16) -> bool {
    unit < 0x80 && !is_separator(unit)
}

impl Scalar {
    /// The two text forms as one, if that is plainly a scalar too.
    #[inline(always)]
    pub fn join(self, tail: Self) -> Option<Self> {
        if let (Some(head @ 1..), Some(tail @ 0..)) = (self.as_int(), tail.as_int()) {
            let shift = 10_i64.checked_pow(tail.checked_ilog10().unwrap_or(0) + 1)?;
            return head.checked_mul(shift)?.checked_add(tail).map(Self::int);
        }
        Ascii::of(self)?.join(Ascii::of(tail)?)?.into_scalar()
    }

    /// The length of a scalar that is no number.
    #[inline(always)]
    pub(super) fn word_length(self) -> usize {
        usize::from(self.tag().saturating_sub(ASCII) & LENGTH_BITS)
    }

    /// One unit of a scalar that is no number.
    #[inline(always)]
    pub(super) fn word_unit(self, place: usize) -> u16 {
        let (offset, mask) = if self.is_other_than_ascii() { (2 * place + 2, 0xFFFF) } else { (place + 1, 0xFF) };
        (if offset < 8 { self.head() } else { self.body() } >> (offset % 8 * 8)) as u16 & mask
    }

    /// The units of a scalar that is no number.
    #[inline(always)]
    pub(super) fn word_units(self, room: &mut [u16; 16]) -> &[u16] {
        /// Apart, since only then does it become a few vector instructions.
        #[inline(never)]
        fn widen(bytes: &[[u8; 8]; 2], is_ascii: bool, room: &mut [u16; 16]) {
            let bytes = bytes.as_flattened();
            if is_ascii {
                room.iter_mut().zip(bytes).for_each(|(unit, &byte)| *unit = byte.into());
            } else {
                room.iter_mut().zip(bytes.as_chunks().0).for_each(|(unit, &pair)| *unit = u16::from_le_bytes(pair));
            }
        }
        widen(&[self.head().to_le_bytes(), self.body().to_le_bytes()], !self.is_other_than_ascii(), room);
        &room[1..=self.word_length()]
    }

    /// The same for ASCII words that differ only in case.
    #[inline(always)]
    pub(super) fn caseless_bits(self) -> u128 {
        if self.is_number() { self.bits() } else { self.bits() | (EACH_CHARACTER * 0x20) }
    }

    #[inline(always)]
    pub(super) fn is_other_than_ascii(self) -> bool {
        self.tag() >= UTF16
    }
}

/// The whole number that prints as exactly `text`: no plus, no leading zero, no `-0`.
fn plain_int<Unit: Copy + Into<u16>>(text: &[Unit]) -> Option<i64> {
    let is_negative = (*text.first()?).into() == u16::from(b'-');
    let (sign, digits) = if is_negative { (-1, &text[1..]) } else { (1, text) };
    if (*digits.first()?).into() == u16::from(b'0') {
        return (text.len() == 1).then_some(0);
    }
    digits.iter().try_fold(0_i64, |whole, &unit| {
        whole.checked_mul(10)?.checked_add(sign * i64::from(numeric_text::digit(unit.into())?))
    })
}
