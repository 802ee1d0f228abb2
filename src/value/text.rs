//! Texts too long to store inside a value.
//!
//! A text is a window on a buffer that only ever grows at its end. Appending to a text that ends
//! where its buffer does extends the buffer, and other texts on it see no change. So building a
//! text piece by piece takes linear time, wherever it is kept and whoever shares it.

use std::cell::{OnceCell, Ref, RefCell};
use std::ops::{Deref, Range};
use std::rc::Rc;

use super::{Array, Number, Value, array_text, numeric_text, word};
use crate::limits::{Limit, MAX_TEXT_LENGTH, Weight};

#[derive(Debug)]
pub struct Text {
    buffer: Rc<Buffer>,
    range: Range<usize>,
    number: OnceCell<Option<Number>>,
    array: OnceCell<Option<Rc<Array>>>,
    _weight: Weight,
}

#[derive(Debug)]
struct Buffer {
    units: RefCell<Vec<u16>>,
    weight: Weight,
}

/// The UTF-16 units of a value's text form.
pub enum Units<'a> {
    Borrowed(&'a [u16]),
    Shared(Ref<'a, [u16]>),
    Owned(Vec<u16>),
}

impl Deref for Units<'_> {
    type Target = [u16];

    #[inline]
    fn deref(&self) -> &[u16] {
        match self {
            Self::Borrowed(units) => units,
            Self::Shared(units) => units,
            Self::Owned(units) => units,
        }
    }
}

impl Text {
    pub(super) fn new(units: Vec<u16>) -> Rc<Self> {
        let range = 0..units.len();
        let weight = Weight::new(Buffer::bytes(&units));
        Self::on(Rc::new(Buffer { units: RefCell::new(units), weight }), range)
    }

    fn on(buffer: Rc<Buffer>, range: Range<usize>) -> Rc<Self> {
        let _weight = Weight::new(size_of::<Self>());
        Rc::new(Self { buffer, range, number: OnceCell::new(), array: OnceCell::new(), _weight })
    }

    #[inline]
    pub(super) fn units(&self) -> Units<'_> {
        Units::Shared(Ref::map(self.buffer.units.borrow(), |units| &units[self.range.clone()]))
    }

    pub(super) fn as_number(&self) -> Option<Number> {
        *self.number.get_or_init(|| numeric_text::parse(&self.units()))
    }

    pub(super) fn as_array(&self) -> Option<&Rc<Array>> {
        self.array.get_or_init(|| array_text::read(&self.units())).as_ref()
    }

    /// This text and `tail`, without copying this text, if its buffer has not grown past it.
    fn extended(&self, tail: &[u16]) -> Option<Rc<Self>> {
        let mut units = self.buffer.units.try_borrow_mut().ok()?;
        let is_mostly_in_use = self.range.start <= self.range.len();
        (units.len() == self.range.end && is_mostly_in_use).then(|| {
            units.extend_from_slice(tail);
            self.buffer.weight.set(Buffer::bytes(&units));
            Self::on(self.buffer.clone(), self.range.start..units.len())
        })
    }
}

impl Buffer {
    fn bytes(units: &Vec<u16>) -> usize {
        size_of::<Self>() + units.capacity() * size_of::<u16>()
    }
}

impl Value {
    /// The two text forms, one after the other.
    #[inline]
    pub fn join(&self, tail: &Self) -> Result<Self, Limit> {
        word::join(self, tail).map_or_else(|| self.join_any(tail), Ok)
    }

    fn join_any(&self, tail: &Self) -> Result<Self, Limit> {
        let (head_units, tail_units) = (self.units()?, tail.units()?);
        let length = head_units.len() + tail_units.len();
        if length <= word::LONGEST_COMPACT {
            let mut joined = [0; word::LONGEST_COMPACT];
            joined.iter_mut().zip(head_units.iter().chain(&*tail_units)).for_each(|(to, from)| *to = *from);
            return Ok(Self::from_units(&joined[..length]));
        }
        if length > MAX_TEXT_LENGTH {
            return Err(Limit::TextLength);
        }
        let Self::Text(head) = self else {
            return Ok(Self::from([&*head_units, &*tail_units].concat()));
        };
        drop(head_units);
        let joined = head.extended(&tail_units);
        Ok(Self::Text(joined.unwrap_or_else(|| Text::new([&*head.units(), &*tail_units].concat()))))
    }

    /// Whether this is a short text that no ending could make numeric, so that `+` will only join.
    #[inline]
    pub fn is_start_of_sentence(&self) -> bool {
        const SHORT: usize = 200;
        matches!(self, Self::Word { .. } | Self::Text(_))
            && self.units().is_ok_and(|units| {
                units.len() < SHORT && units.first().is_some_and(|&first| !word::may_start_number(first))
            })
    }

    /// Adds the text form to the end of `text`.
    pub fn append_to(&self, text: &mut Vec<u16>) -> Result<(), Limit> {
        match self {
            Self::Whole(whole) => text.extend(itoa::Buffer::new().format(*whole).bytes().map(u16::from)),
            _ => text.extend_from_slice(&self.units()?),
        }
        if text.len() > MAX_TEXT_LENGTH { Err(Limit::TextLength) } else { Ok(()) }
    }

    /// The text form with each unit replaced. An unset value stays unset.
    pub fn map_units(&self, map: fn(u16) -> u16) -> Result<Self, Limit> {
        Ok(match self {
            Self::Unset => Self::Unset,
            _ => self.units()?.iter().copied().map(map).collect::<Vec<_>>().into(),
        })
    }

    /// Part of the text form, which is given as `units`. A large part shares the buffer.
    #[inline]
    pub fn part(&self, units: &[u16], range: Range<usize>) -> Self {
        match self {
            Self::Text(text)
                if range.len() > word::LONGEST_COMPACT && range.len() * 2 > text.buffer.units.borrow().len() =>
            {
                let start = text.range.start + range.start;
                Self::Text(Text::on(text.buffer.clone(), start..start + range.len()))
            }
            _ => Self::from_units(&units[range]),
        }
    }
}

/// Maps one unit to one unit, so `ß` stays as it is.
#[inline]
pub fn upper_case(unit: u16) -> u16 {
    match u8::try_from(unit) {
        Ok(byte) if byte.is_ascii() => byte.to_ascii_uppercase().into(),
        // A dotless i and a long s stay too, as in .NET, so no other letter becomes an ASCII one.
        _ => Some(map_case(unit, char::to_uppercase)).filter(|&capital| capital > 0x7F).unwrap_or(unit),
    }
}

pub fn lower_case(unit: u16) -> u16 {
    map_case(unit, char::to_lowercase)
}

fn map_case<Mapped: ExactSizeIterator<Item = char>>(unit: u16, map: fn(char) -> Mapped) -> u16 {
    let mapped = char::from_u32(unit.into()).map(map).filter(|mapped| mapped.len() == 1);
    mapped.and_then(|mut mapped| u16::try_from(mapped.next()?).ok()).unwrap_or(unit)
}
