//! Any value as a text: reading it, joining it, cutting it and changing its case.

use std::cell::Ref;
use std::ops::{Deref, Range};
use std::rc::Rc;

use super::inline_text::{LONGEST_SCALAR, may_be_scalar};
use super::short_arithmetic::POWERS_OF_TEN;
use super::text::{End, FEW_UNITS, Text};
use super::{Ascii, Case, Heap, Number, Scalar, Value, array_text, numeric_text, search};
use crate::limits::{Limit, MAX_TEXT_LENGTH};

/// The UTF-16 units of a value's text form.
pub enum Utf16<'a> {
    Borrowed(&'a [u16]),
    Shared(Ref<'a, [u16]>),
    Owned(Vec<u16>),
}

impl Deref for Utf16<'_> {
    type Target = [u16];

    #[inline(always)]
    fn deref(&self) -> &[u16] {
        match self {
            Self::Borrowed(units) => units,
            Self::Shared(units) => units,
            Self::Owned(units) => units,
        }
    }
}

impl Scalar {
    /// Its characters laid out as a word's are, if there are few enough.
    #[inline(always)]
    fn as_word(self) -> Option<Self> {
        #[inline(never)]
        fn digits(number: Scalar) -> Option<Scalar> {
            Ascii::of(number).map(Ascii::into_word)
        }
        if self.is_number() { digits(self) } else { Some(self) }
    }
}

impl Value {
    /// The text form. Only an array's can be too long.
    #[inline(never)]
    pub fn units(&self) -> Result<Utf16<'_>, Limit> {
        match self {
            Self::Scalar(scalar) => Ok(Utf16::Owned(match scalar.as_word() {
                Some(word) => word.word_units(&mut [0; 16]).to_vec(),
                None => self
                    .number_or_zero()
                    .spell(&mut [0; Number::LONGEST_SPELLING])
                    .iter()
                    .copied()
                    .map(u16::from)
                    .collect(),
            })),
            Self::Heap(heap) => match &**heap {
                Heap::Text(text) => Ok(text.units()),
                Heap::Array(array) => array_text::write(array).map(Utf16::Owned),
            },
        }
    }

    /// Lends the text form, with no memory taken for a scalar's.
    #[inline(always)]
    pub fn with_units<Read>(&self, read: impl FnOnce(&[u16]) -> Read) -> Result<Read, Limit> {
        let (mut room, other);
        let units = if let Some(word) = self.as_scalar().and_then(Scalar::as_word) {
            room = [0; 16];
            word.word_units(&mut room)
        } else if let Some(units) = self.as_text().and_then(Text::own_units) {
            units
        } else {
            other = self.units();
            other.as_deref().map_err(|limit| *limit)?
        };
        Ok(read(units))
    }

    /// How many units of the text form stand before the first `part`. An empty part is never found.
    #[inline]
    pub fn find(&self, part: &Self) -> Result<Option<usize>, Limit> {
        self.with_units(|text| part.with_units(|part| search::find(text, part)))?
    }

    /// The same for a short ASCII text, or for one character in a text of a few words.
    #[inline(always)]
    pub fn find_in_short(&self, part: &Self) -> Option<Option<usize>> {
        let part = part.as_scalar()?;
        match self {
            Self::Scalar(text) => text.find(part),
            Self::Heap(_) => {
                let sought = (part.word_length() == 1).then(|| part.word_unit(0))?;
                Some(self.as_text()?.own_units()?.iter().position(|&unit| unit == sought))
            }
        }
    }

    /// Whether the text form has `part` at this end. An empty part is never there.
    #[inline]
    pub fn has_at(&self, end: End, part: &Self) -> Result<bool, Limit> {
        let is_there =
            |text: &[u16], part: &[u16]| if end == End::Front { text.starts_with(part) } else { text.ends_with(part) };
        Ok(!part.is_empty() && self.with_units(|text| part.with_units(|part| is_there(text, part)))??)
    }

    #[inline(always)]
    fn as_ascii(&self) -> Option<Ascii> {
        Ascii::of(self.as_scalar()?)
    }

    #[inline(always)]
    pub fn text_length(&self) -> Result<usize, Limit> {
        self.known_length().map_or_else(|| self.length_written_out(), Ok)
    }

    /// The length of the text form, if that is there without writing it out.
    #[inline(always)]
    pub fn known_length(&self) -> Option<usize> {
        match self {
            Self::Scalar(word) if !word.is_number() => Some(word.word_length()),
            Self::Scalar(number) => Some(number.as_int()?.checked_ilog10()? as usize + 1),
            Self::Heap(_) => self.as_text().map(Text::len),
        }
    }

    #[inline(never)]
    fn length_written_out(&self) -> Result<usize, Limit> {
        Ok(self.units()?.len())
    }

    /// One unit of the text form, if that is there without writing it out.
    #[inline(always)]
    pub fn unit_at(&self, place: usize) -> Option<u16> {
        match self {
            _ if let Some(whole) = self.as_int() => {
                let places_after = (whole.checked_ilog10()? as usize).checked_sub(place)?;
                Some(u16::from(b'0') + (whole / POWERS_OF_TEN.get(places_after)? % 10) as u16)
            }
            Self::Scalar(word) => (place < word.word_length()).then(|| word.word_unit(place)),
            Self::Heap(_) => self.as_text()?.unit_at(place),
        }
    }

    /// The text form for the outside world, where half a surrogate pair has no meaning.
    pub fn to_text(&self) -> Result<String, Limit> {
        self.with_units(|units| {
            if !is_ascii(units) {
                return String::from_utf16_lossy(units);
            }
            // Most are about to get a line end.
            let mut ascii = Vec::with_capacity(units.len() + "\r\n".len());
            ascii.extend(units.iter().map(|&unit| unit as u8));
            String::from_utf8(ascii).unwrap_or_default()
        })
    }

    /// Whether no text with this one in it is numeric.
    pub fn rules_out_numbers(&self) -> bool {
        self.with_units(|units| !units.iter().copied().all(numeric_text::may_contain)) == Ok(true)
    }

    /// The two text forms, one after the other.
    #[inline(never)]
    pub fn join(&self, tail: &Self) -> Result<Self, Limit> {
        self.join_short(tail).map_or_else(|| self.join_long(tail), Ok)
    }

    /// Copies whole rooms, which takes no call.
    #[inline(always)]
    fn join_short(&self, tail: &Self) -> Option<Self> {
        let mut draft = [0; 2 * FEW_UNITS];
        let middle = self.copy_short(draft.first_chunk_mut()?)?;
        let length = middle + tail.copy_short(draft.get_mut(middle..)?.first_chunk_mut()?)?;
        Some(Self::from_draft(&draft, length))
    }

    /// Puts a short text at the start of `room`, with anything after it, and gives its length.
    #[inline(always)]
    pub(super) fn copy_short(&self, room: &mut [u16; FEW_UNITS]) -> Option<usize> {
        match self {
            Self::Scalar(scalar) => Some(Ascii::of(*scalar)?.widen_into(room.first_chunk_mut()?)),
            Self::Heap(_) => self.as_text()?.copy_own(room),
        }
    }

    /// The text in the first `length` units.
    #[inline(always)]
    pub(super) fn from_draft(draft: &[u16], length: usize) -> Self {
        match draft.first_chunk() {
            Some(units) if length <= FEW_UNITS && !may_be_scalar(units[0], length) => Text::own(*units, length).into(),
            _ => Self::from_units(&draft[..length]),
        }
    }

    #[inline(never)]
    fn join_long(&self, tail: &Self) -> Result<Self, Limit> {
        let (end, longer, shorter) =
            if tail.outgrows(self) { (End::Front, tail, self) } else { (End::Back, self, tail) };
        shorter.with_units(|more| {
            let text = longer.as_text().filter(|text| text.len() + more.len() <= MAX_TEXT_LENGTH);
            match text.and_then(|text| text.extended(end, more)) {
                Some(extended) => Ok(extended.into()),
                None if end == End::Front => longer.with_units(|rest| Self::of_two(more, rest, end))?,
                None => longer.with_units(|rest| Self::of_two(rest, more, end))?,
            }
        })?
    }

    fn of_two(head: &[u16], tail: &[u16], end: End) -> Result<Self, Limit> {
        match head.len() + tail.len() {
            length @ ..=LONGEST_SCALAR => {
                let mut joined = [0; LONGEST_SCALAR];
                joined[..head.len()].copy_from_slice(head);
                joined[head.len()..length].copy_from_slice(tail);
                Ok(Self::from_units(&joined[..length]))
            }
            ..=MAX_TEXT_LENGTH => Ok(Text::joined(head, tail, end).into()),
            _ => Err(Limit::TextLength),
        }
    }

    /// Whether joining should add `other` to this text, and not this to `other`.
    #[inline(always)]
    pub fn outgrows(&self, other: &Self) -> bool {
        let length = |value: &Self| value.as_text().map_or(0, Text::len);
        length(self) > length(other)
    }

    /// Adds `more` to a text that nothing else holds, if that takes no copy of it. Otherwise it changes nothing.
    #[inline(always)]
    pub fn grow(&mut self, end: End, more: &Self) -> Option<()> {
        let Self::Heap(heap) = self else {
            return None;
        };
        let Heap::Text(text) = Rc::get_mut(heap)? else {
            return None;
        };
        let length = text.len();
        match more.as_scalar() {
            // Texts mostly grow by one character.
            Some(word) if word.word_length() == 1 && (LONGEST_SCALAR..MAX_TEXT_LENGTH).contains(&length) => {
                text.extend(end, &[word.word_unit(0)])
            }
            _ => Self::grow_by_any(text, end, more),
        }
    }

    #[inline(never)]
    fn grow_by_any(text: &mut Text, end: End, more: &Self) -> Option<()> {
        let grow = |more: &[u16]| {
            let first = more.first().copied().filter(|_| end == End::Front).or(text.unit_at(0))?;
            let length = text.len() + more.len();
            (length <= MAX_TEXT_LENGTH && !may_be_scalar(first, length)).then(|| text.extend(end, more))?
        };
        more.with_units(grow).ok()?
    }

    /// The part of the text form in `range`, which lies within it.
    #[inline(always)]
    pub fn part(&self, range: Range<usize>) -> Result<Self, Limit> {
        #[inline(never)]
        fn of_any(value: &Value, range: Range<usize>) -> Result<Value, Limit> {
            value.with_units(|units| Value::from_units(&units[range]))
        }
        match (self.as_text(), self.as_ascii()) {
            (Some(text), _) => Ok(text.part(range)),
            (_, Some(all)) => Ok(all.part(range).into_scalar().into()),
            _ => of_any(self, range),
        }
    }

    /// The text form in small letters or in capitals. An unset value stays unset.
    pub fn in_case(&self, case: Case) -> Result<Self, Limit> {
        match self.as_scalar() {
            Some(scalar) if scalar.is_unset() => return Ok(Self::UNSET),
            Some(scalar)
                if !scalar.is_number()
                    && let Some(text) = Ascii::of(scalar) =>
            {
                return Ok(text.in_case(case).into_scalar().into());
            }
            _ => {}
        }
        self.with_units(|units| {
            let mut few = [0; FEW_UNITS];
            if let Some(changed) = few.get_mut(..units.len()) {
                case.change(units, changed);
                return Self::from_units(changed);
            }
            let mut changed = vec![0; units.len()];
            case.change(units, &mut changed);
            changed.into()
        })
    }
}

pub(super) fn is_ascii(units: &[u16]) -> bool {
    units.iter().fold(0, |bits, unit| bits | unit) < 0x80
}
