//! The texts that are scalars: whole numbers, and short texts that spell no array.

use std::ops::Range;

use super::array_text::is_separator;
use super::numeric_text::may_start_number;
use super::scalar::{ASCII, LENGTH_BITS, NUMERAL, UTF16};
use super::short_arithmetic::POWERS_OF_TEN;
use super::{Case, Number, Scalar, numeric_text};

const ASCII_CAPACITY: usize = 15;
const UTF16_CAPACITY: usize = 7;
/// The length of `-9223372036854775808`: no longer text is a scalar.
pub const LONGEST_SCALAR: usize = 20;

/// The first numbers that have more.
const EIGHT_DIGITS: i64 = 10_i64.pow(8);
const FIFTEEN_DIGITS: i64 = 10_i64.pow(15);
const ZEROS: u64 = u64::from_le_bytes([b'0'; 8]);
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
    fn of_text(scalar: Scalar) -> Option<Self> {
        (ASCII..UTF16).contains(&scalar.tag()).then(|| Self(scalar.bits() & !u128::from(NUMERAL - ASCII)))
    }

    /// The text form of an ASCII text, a number or an unset value.
    #[inline(always)]
    pub fn of(scalar: Scalar) -> Option<Self> {
        if let Some(word) = Self::of_text(scalar) {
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
            if let Some(whole @ EIGHT_DIGITS..FIFTEEN_DIGITS) = number.as_int() {
                let lower =
                    Ascii(u128::from(eight_digits((whole % EIGHT_DIGITS) as u32) | ZEROS) << 8 | u128::from(ASCII + 8));
                return Ascii::of_digits((whole / EIGHT_DIGITS) as u32).join(lower);
            }
            let mut room = [0; Number::LONGEST_SPELLING];
            let spelled = number.spell(&mut room);
            (spelled.len() <= ASCII_CAPACITY).then(|| Ascii::new(spelled.iter().copied()))
        }
        match number.as_int() {
            Some(digit @ 0..10) => Some(Self::new([b'0' + digit as u8].into_iter())),
            Some(whole @ 10..EIGHT_DIGITS) => Some(Self::of_digits(whole as u32)),
            _ => of_any(number),
        }
    }

    /// Of a number from 1 up to [`EIGHT_DIGITS`].
    #[inline(always)]
    fn of_digits(whole: u32) -> Self {
        let digits = eight_digits(whole);
        let zeros = digits.trailing_zeros() / 8 % 8;
        Self(u128::from((digits | ZEROS) >> (8 * zeros)) << 8 | u128::from(ASCII + 8 - zeros as u8))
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
        Self(self.0 ^ (self.characters_from(first) ^ self.characters_from(first + 26)) >> 2)
    }

    /// Writes its characters and zeros after them, and gives its length.
    #[inline(always)]
    pub(super) fn widen_into(self, room: &mut [u16; 16]) -> usize {
        widen(&[self.characters() as u64, (self.characters() >> 64) as u64].map(u64::to_le_bytes), true, room);
        self.len()
    }

    /// The caller knows that it spells no number.
    #[inline(always)]
    pub fn into_word(self) -> Scalar {
        Scalar::from_bits(self.0 | u128::from(ASCII))
    }

    #[inline(always)]
    pub fn into_scalar(self) -> Scalar {
        if may_start_number((self.characters() as u8).into()) { self.classify() } else { self.into_word() }
    }

    /// Whatever a glance does not rule out may be numeric, so no text is parsed until its number is wanted.
    #[inline(never)]
    fn classify(self) -> Scalar {
        let has_digit = self.characters_from(b'0') != self.characters_from(b'9' + 1);
        let small = Self(self.0 | (EACH_CHARACTER * 0x20));
        let exponents = small.characters_from(b'e') ^ small.characters_from(b'f');
        if !has_digit || self.characters_from(b'9' + 1) != exponents {
            return self.into_word();
        }
        let whole = plain_int(&self.characters().to_le_bytes()[..self.len()]);
        whole.map_or(Scalar::from_bits(self.0 | u128::from(NUMERAL)), Scalar::int)
    }

    /// The top bit of each character that is `first` or comes after it, which the sum carries into.
    #[inline(always)]
    fn characters_from(self, first: u8) -> u128 {
        let [head, body] = [self.0 as u64, (self.0 >> 64) as u64];
        let sum = |word: u64, each: u64| (word + each * u64::from(0x80 - first)) & (each * 0x80);
        u128::from(sum(body, u64::MAX / 0xFF)) << 64 | u128::from(sum(head, EACH_CHARACTER as u64))
    }
}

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

/// One in each byte, with the first lowest. They are worked out side by side.
#[inline(always)]
fn eight_digits(whole: u32) -> u64 {
    let fours = u64::from(whole / 10_000) | u64::from(whole % 10_000) << 32;
    // 10486 / 2^20 and 103 / 2^10 are near enough to a hundredth and a tenth.
    let hundreds = ((fours * 10_486) >> 20) & 0x7F_0000_007F;
    let twos = hundreds | (fours - hundreds * 100) << 16;
    let tens = ((twos * 103) >> 10) & 0x000F_000F_000F_000F;
    tens | (twos - tens * 10) << 8
}

/// Whether any text with this first unit and this length is a scalar.
#[inline(always)]
pub fn may_be_scalar(first: u16, length: usize) -> bool {
    length <= ASCII_CAPACITY || (length <= LONGEST_SCALAR && may_start_number(first))
}

/// The scalar for `text`, if it has one.
#[inline(never)]
pub fn compact(text: &[u16]) -> Option<Scalar> {
    if text.len() > LONGEST_SCALAR {
        return None;
    }
    if text.len() > ASCII_CAPACITY {
        return plain_int(text).map(Scalar::int);
    }
    let pack =
        |units: &[u16]| units.iter().try_rfold(0, |word, &unit| suits_ascii(unit).then(|| word << 8 | u64::from(unit)));
    let (head, body) = text.split_at(text.len().min(7));
    if let Some((head, body)) = pack(head).zip(pack(body)) {
        return Some(
            Ascii(u128::from(body) << 64 | u128::from(head << 8 | u64::from(ASCII | text.len() as u8))).into_scalar(),
        );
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
    /// The two text forms as one, if that is a short ASCII text or a whole number.
    #[inline(always)]
    pub fn join(self, tail: Self) -> Option<Self> {
        if let (Some(head @ 1..), Some(tail @ 0..)) = (self.as_int(), tail.as_int()) {
            let shift = *POWERS_OF_TEN.get(tail.checked_ilog10().unwrap_or(0) as usize + 1)?;
            return head.checked_mul(shift)?.checked_add(tail).map(Self::int);
        }
        Some(Ascii::of(self)?.join(Ascii::of(tail)?)?.into_scalar())
    }

    /// [`super::Value::find`], if both are ASCII texts.
    #[inline(always)]
    pub(super) fn find(self, part: Self) -> Option<Option<usize>> {
        let (text, part) = (Ascii::of_text(self)?, Ascii::of_text(part)?);
        let (mut rest, mask) = (text.characters(), FIRST_BYTES[part.len()]);
        let places = (text.len() + 1).saturating_sub(part.len());
        Some((0..places).filter(|_| part.len() > 0).find(|_| {
            let is_here = rest & mask == part.characters();
            rest >>= 8;
            is_here
        }))
    }

    /// The number that a text spells.
    #[inline(never)]
    pub(super) fn parse(self) -> Option<Number> {
        numeric_text::parse(self.word_units(&mut [0; 16]))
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
