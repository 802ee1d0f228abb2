//! Texts too long to store inside a value.
//!
//! A text of more than a few words is a window on a buffer that only ever grows at its end.
//! Appending to a text that ends where its buffer does extends the buffer, and other texts on it see
//! no change. So building a text piece by piece takes linear time, wherever it is kept and whoever shares it.

use std::cell::{OnceCell, Ref, RefCell};
use std::ops::{Deref, Range};
use std::rc::Rc;

use super::{Array, Number, Value, array_text, inline_text, numeric_text};
use crate::limits::{Limit, MAX_TEXT_LENGTH, MemoryCharge, MemoryMeter};

/// Up to this length a text holds its own units, and so takes one piece of memory and not three.
const FEW_UNITS: usize = 23;

#[derive(Debug)]
pub struct Text {
    storage: Storage,
    number: OnceCell<Option<Number>>,
    array: OnceCell<Option<Rc<Array>>>,
    charge: MemoryCharge,
}

#[derive(Debug)]
enum Storage {
    Own { length: u8, units: [u16; FEW_UNITS] },
    Window { buffer: Rc<SharedUnits>, range: Range<usize> },
}

#[derive(Debug)]
struct SharedUnits {
    units: RefCell<Vec<u16>>,
    charge: MemoryCharge,
}

/// The UTF-16 units of a value's text form.
pub enum Utf16<'a> {
    Borrowed(&'a [u16]),
    Shared(Ref<'a, [u16]>),
    /// A whole number's, and how many there are.
    Digits(u8, [u16; inline_text::LONGEST_COMPACT]),
    Owned(Vec<u16>),
}

impl Utf16<'_> {
    pub(super) fn of_int(whole: i64) -> Self {
        let (mut buffer, mut units) = (itoa::Buffer::new(), [0; inline_text::LONGEST_COMPACT]);
        let digits = buffer.format(whole);
        units.iter_mut().zip(digits.bytes()).for_each(|(unit, digit)| *unit = digit.into());
        Self::Digits(digits.len() as u8, units)
    }
}

impl Deref for Utf16<'_> {
    type Target = [u16];

    #[inline]
    fn deref(&self) -> &[u16] {
        match self {
            Self::Borrowed(units) => units,
            Self::Shared(units) => units,
            Self::Digits(length, units) => &units[..usize::from(*length)],
            Self::Owned(units) => units,
        }
    }
}

impl Text {
    pub(super) fn new(units: Vec<u16>) -> Rc<Self> {
        if units.len() <= FEW_UNITS {
            return Self::copy_of(&units);
        }
        Self::window(0..units.len(), units)
    }

    /// A text that ends before its buffer does, so that joining copies it.
    pub(super) fn sealed(mut units: Vec<u16>) -> Rc<Self> {
        if units.len() <= FEW_UNITS {
            return Self::copy_of(&units);
        }
        units.push(0);
        Self::window(0..units.len() - 1, units)
    }

    fn window(range: Range<usize>, units: Vec<u16>) -> Rc<Self> {
        let charge = MemoryCharge::new(SharedUnits::bytes(&units));
        Self::with(Storage::Window { buffer: Rc::new(SharedUnits { units: RefCell::new(units), charge }), range })
    }

    pub(super) fn copy_of(text: &[u16]) -> Rc<Self> {
        let mut units = [0; FEW_UNITS];
        let Some(room) = units.get_mut(..text.len()) else {
            return Self::new(text.to_vec());
        };
        room.copy_from_slice(text);
        Self::with(Storage::Own { length: text.len() as u8, units })
    }

    #[inline]
    fn with(storage: Storage) -> Rc<Self> {
        let charge = MemoryCharge::new(size_of::<Self>());
        Rc::new(Self { storage, number: OnceCell::new(), array: OnceCell::new(), charge })
    }

    /// Whoever asks is taken to read them all.
    #[inline]
    pub(super) fn units(&self) -> Utf16<'_> {
        if let Storage::Window { buffer, range } = &self.storage {
            buffer.charge.add_traffic(range.len() * size_of::<u16>());
        }
        self.units_to_skim()
    }

    #[inline]
    fn units_to_skim(&self) -> Utf16<'_> {
        match &self.storage {
            Storage::Own { length, units } => Utf16::Borrowed(&units[..usize::from(*length)]),
            Storage::Window { buffer, range } => {
                Utf16::Shared(Ref::map(buffer.units.borrow(), |units| &units[range.clone()]))
            }
        }
    }

    #[inline]
    pub(super) fn len(&self) -> usize {
        match &self.storage {
            Storage::Own { length, .. } => usize::from(*length),
            Storage::Window { range, .. } => range.end - range.start,
        }
    }

    #[inline(always)]
    fn unit_at(&self, place: usize) -> Option<u16> {
        match &self.storage {
            Storage::Own { length, units } => units.get(place).copied().filter(|_| place < usize::from(*length)),
            Storage::Window { buffer, range } => {
                buffer.units.try_borrow().ok()?.get(range.clone())?.get(place).copied()
            }
        }
    }

    #[inline(never)]
    pub(super) fn is_spelled_like(&self, other: &Self) -> bool {
        *self.units() == *other.units()
    }

    pub(super) fn as_number(&self) -> Option<Number> {
        *self.number.get_or_init(|| numeric_text::parse(&self.units()))
    }

    pub(super) fn as_array(&self) -> Option<&Rc<Array>> {
        let read = || {
            let array = array_text::read(&self.units())?;
            self.charge.meter().inspect(|meter| array.charge_to(meter));
            Some(array)
        };
        self.array.get_or_init(read).as_ref()
    }

    #[inline]
    pub(super) fn charge_to(&self, meter: &MemoryMeter) {
        if self.charge.meter().is_none() {
            self.charge.attach(meter);
            if let Storage::Window { buffer, .. } = &self.storage {
                buffer.charge.attach(meter);
            }
            if let Some(Some(array)) = self.array.get() {
                array.charge_to(meter);
            }
        }
    }
}

impl SharedUnits {
    /// Puts `tail` after a window, if the buffer has not grown past that, and gives the range of both.
    #[inline(always)]
    fn extend(&self, window: &Range<usize>, tail: &[u16]) -> Option<Range<usize>> {
        let mut units = self.units.try_borrow_mut().ok()?;
        let is_mostly_in_use = window.start <= window.len();
        (units.len() == window.end && is_mostly_in_use).then(|| {
            units.extend_from_slice(tail);
            self.charge.set(Self::bytes(&units));
            window.start..units.len()
        })
    }

    fn bytes(units: &Vec<u16>) -> usize {
        size_of::<Self>() + units.capacity() * size_of::<u16>()
    }
}

impl Value {
    /// The two text forms, one after the other.
    #[inline]
    pub fn join(&self, tail: &Self) -> Result<Self, Limit> {
        inline_text::join(self, tail).map_or_else(|| self.join_any(tail), Ok)
    }

    /// The text form, for a caller that reads little of it.
    #[inline(always)]
    pub fn units_to_skim(&self) -> Result<Utf16<'_>, Limit> {
        if let Self::Text(text) = self { Ok(text.units_to_skim()) } else { self.units() }
    }

    fn join_any(&self, tail: &Self) -> Result<Self, Limit> {
        let (head_units, tail_units) = (self.units_to_skim()?, tail.units()?);
        let length = head_units.len() + tail_units.len();
        if length <= FEW_UNITS {
            let mut joined = [0; FEW_UNITS];
            joined[..head_units.len()].copy_from_slice(&head_units);
            joined[head_units.len()..length].copy_from_slice(&tail_units);
            return Ok(Self::from_units(&joined[..length]));
        }
        if length > MAX_TEXT_LENGTH {
            return Err(Limit::TextLength);
        }
        let Some((buffer, range)) = self.as_window() else {
            return Ok(Self::Text(Text::new([&*head_units, &*tail_units].concat())));
        };
        drop(head_units);
        Ok(Self::Text(match buffer.extend(range, &tail_units) {
            Some(range) => Text::with(Storage::Window { buffer: buffer.clone(), range }),
            None => Text::new([&*self.units()?, &*tail_units].concat()),
        }))
    }

    fn as_window(&self) -> Option<(&Rc<SharedUnits>, &Range<usize>)> {
        match self {
            Self::Text(text) if let Storage::Window { buffer, range } = &text.storage => Some((buffer, range)),
            _ => None,
        }
    }

    /// Adds `tail` to a long text that nothing else holds, or changes nothing.
    #[inline(always)]
    pub fn extend_in_place(&mut self, tail: &[u16]) -> Option<()> {
        let Self::Text(text) = self else {
            return None;
        };
        let fits = |length: usize| length > inline_text::CAPACITY && length <= MAX_TEXT_LENGTH;
        let text = Rc::get_mut(text).filter(|text| fits(text.len() + tail.len()))?;
        match &mut text.storage {
            Storage::Own { length, units } => {
                units[usize::from(*length)..].get_mut(..tail.len())?.copy_from_slice(tail);
                *length += tail.len() as u8;
            }
            Storage::Window { buffer, range } => *range = buffer.extend(range, tail)?,
        }
        (text.number, text.array) = (OnceCell::new(), OnceCell::new());
        Some(())
    }

    /// Adds `unit` to a text that is stored in place, or changes nothing.
    #[inline(always)]
    pub fn push_in_place(&mut self, unit: u16) -> Option<()> {
        inline_text::push(self, unit)
    }

    /// One unit of the text form, if that is there without writing it out.
    #[inline(always)]
    pub fn unit_at(&self, place: usize) -> Option<u16> {
        match self {
            Self::InlineText { length, units } => units.get(place).copied().filter(|_| place < usize::from(*length)),
            Self::Text(text) => text.unit_at(place),
            Self::Int(whole @ 1..) => digit_at(whole.unsigned_abs(), place),
            _ => None,
        }
    }

    /// The text form, if it is a single unit.
    #[inline(always)]
    pub fn as_unit(&self) -> Option<u16> {
        match *self {
            Self::InlineText { length: 1, units } => Some(units[0]),
            Self::Int(digit @ 0..=9) => Some(u16::from(b'0') + digit as u16),
            _ => None,
        }
    }

    /// Whether this is a short text that no ending could make numeric, so that `+` will only join.
    #[inline]
    pub fn starts_concat(&self) -> bool {
        const SHORT: usize = 200;
        matches!(self, Self::InlineText { .. } | Self::Text(_))
            && self.units_to_skim().is_ok_and(|units| {
                units.len() < SHORT && units.first().is_some_and(|&first| !inline_text::may_start_number(first))
            })
    }

    /// Whether no text with this one in it is numeric.
    pub fn rules_out_numbers(&self) -> bool {
        self.units().is_ok_and(|units| !units.iter().copied().all(numeric_text::may_contain))
    }

    /// Adds the text form to the end of `text`.
    pub fn append_to(&self, text: &mut Vec<u16>) -> Result<(), Limit> {
        match self {
            Self::Int(whole) => text.extend(itoa::Buffer::new().format(*whole).bytes().map(u16::from)),
            Self::InlineText { length, units } => text.extend_from_slice(&units[..usize::from(*length)]),
            Self::Text(long) => text.extend_from_slice(&long.units()),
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
        match self.as_window() {
            Some((buffer, window)) if range.len() > FEW_UNITS && range.len() * 2 > buffer.units.borrow().len() => {
                let range = window.start + range.start..window.start + range.end;
                Self::Text(Text::with(Storage::Window { buffer: buffer.clone(), range }))
            }
            Some((buffer, _)) => {
                buffer.charge.add_traffic(range.len() * size_of::<u16>());
                Self::from_units(&units[range])
            }
            None => Self::from_units(&units[range]),
        }
    }
}

#[inline(never)]
fn digit_at(whole: u64, place: usize) -> Option<u16> {
    let places_after = whole.ilog10().checked_sub(u32::try_from(place).ok()?)?;
    Some(u16::from(b'0') + (whole / 10_u64.pow(places_after) % 10) as u16)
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
    match u8::try_from(unit) {
        Ok(byte) if byte.is_ascii() => byte.to_ascii_lowercase().into(),
        _ => map_case(unit, char::to_lowercase),
    }
}

fn map_case<Mapped: ExactSizeIterator<Item = char>>(unit: u16, map: fn(char) -> Mapped) -> u16 {
    let mapped = char::from_u32(unit.into()).map(map).filter(|mapped| mapped.len() == 1);
    mapped.and_then(|mut mapped| u16::try_from(mapped.next()?).ok()).unwrap_or(unit)
}
