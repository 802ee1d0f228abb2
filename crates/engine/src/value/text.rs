//! Texts that are no scalars.
//!
//! A text of more than a few words is a window on a buffer that only ever grows at its ends. Adding to a text that
//! ends where its buffer does extends the buffer, and other texts on it see no change. So building a text piece by
//! piece takes linear time, wherever it is kept and whoever shares it.

use std::cell::{Cell, OnceCell, Ref, RefCell};
use std::ops::Range;
use std::rc::Rc;

use super::numeric_text::may_start_number;
use super::{Array, Heap, Number, Utf16, Value, array_text, numeric_text};
use crate::limits::{MemoryCharge, MemoryMeter};

/// Up to this length a text holds its own units, and so takes one piece of memory and not three.
pub const FEW_UNITS: usize = 31;

#[derive(Debug)]
pub struct Text {
    storage: Storage,
    number: OnceCell<Option<Number>>,
    array: OnceCell<Option<Box<Array>>>,
    charge: MemoryCharge,
}

#[derive(Debug)]
enum Storage {
    Own { length: u8, units: [u16; FEW_UNITS] },
    Window { buffer: Rc<Buffer>, range: Range<usize> },
}

#[derive(Debug)]
struct Buffer {
    units: RefCell<Vec<u16>>,
    /// How many units at the front are not in use yet.
    room_in_front: Cell<usize>,
    charge: MemoryCharge,
}

/// One end of a text.
#[derive(Clone, Copy, PartialEq)]
pub enum End {
    Front,
    Back,
}

impl Text {
    pub fn new(units: Vec<u16>) -> Self {
        if units.len() <= FEW_UNITS { Self::copy_of(&units) } else { Self::window(0..units.len(), units) }
    }

    /// A text that ends before its buffer does, so that joining copies it.
    pub fn sealed(mut units: Vec<u16>) -> Self {
        if units.len() <= FEW_UNITS {
            return Self::copy_of(&units);
        }
        units.push(0);
        Self::window(0..units.len() - 1, units)
    }

    #[inline(always)]
    pub fn copy_of(text: &[u16]) -> Self {
        Self::joined(text, &[], End::Back)
    }

    /// Two texts as one, with room to go on growing at `end`.
    #[inline(always)]
    pub fn joined(head: &[u16], tail: &[u16], end: End) -> Self {
        let length = head.len() + tail.len();
        if length <= FEW_UNITS {
            let mut units = [0; FEW_UNITS];
            units[..head.len()].copy_from_slice(head);
            units[head.len()..length].copy_from_slice(tail);
            return Self::own(units, length);
        }
        Self::on_new_buffer(head, tail, end)
    }

    #[inline(never)]
    fn on_new_buffer(head: &[u16], tail: &[u16], end: End) -> Self {
        let length = head.len() + tail.len();
        // A vector makes its own room at the back.
        let room_in_front = if end == End::Front { length / 2 + FEW_UNITS } else { 0 };
        let mut units = Vec::with_capacity(length + room_in_front.max(FEW_UNITS));
        units.resize(room_in_front, 0);
        units.extend_from_slice(head);
        units.extend_from_slice(tail);
        Self::window(room_in_front..units.len(), units)
    }

    #[inline(always)]
    pub fn own(units: [u16; FEW_UNITS], length: usize) -> Self {
        Self::with(Storage::Own { length: length as u8, units })
    }

    fn window(range: Range<usize>, units: Vec<u16>) -> Self {
        let charge = MemoryCharge::new(Buffer::bytes(&units));
        let buffer = Rc::new(Buffer { units: RefCell::new(units), room_in_front: Cell::new(range.start), charge });
        Self::with(Storage::Window { buffer, range })
    }

    #[inline(always)]
    fn with(storage: Storage) -> Self {
        let charge = MemoryCharge::new(size_of::<Heap>());
        Self { storage, number: OnceCell::new(), array: OnceCell::new(), charge }
    }

    /// Notes that this many of its units are worked through.
    #[inline(always)]
    fn add_traffic(&self, units: usize) {
        if let Storage::Window { buffer, .. } = &self.storage {
            buffer.charge.add_traffic(units * size_of::<u16>());
        }
    }

    /// Its units, unless they are in a buffer.
    #[inline(always)]
    pub fn own_units(&self) -> Option<&[u16]> {
        if let Storage::Own { length, units } = &self.storage { units.get(..usize::from(*length)) } else { None }
    }

    /// Copies all of its own room, and gives its length.
    #[inline(always)]
    pub fn copy_own(&self, room: &mut [u16; FEW_UNITS]) -> Option<usize> {
        let Storage::Own { length, units } = &self.storage else {
            return None;
        };
        *room = *units;
        Some(usize::from(*length))
    }

    /// Whoever asks is taken to read them all.
    #[inline(always)]
    pub fn units(&self) -> Utf16<'_> {
        self.add_traffic(self.len());
        self.units_to_skim()
    }

    #[inline(always)]
    fn units_to_skim(&self) -> Utf16<'_> {
        match &self.storage {
            Storage::Own { length, units } => Utf16::Borrowed(&units[..usize::from(*length)]),
            Storage::Window { buffer, range } => {
                Utf16::Shared(Ref::map(buffer.units.borrow(), |units| &units[range.clone()]))
            }
        }
    }

    #[inline(always)]
    pub fn unit_at(&self, place: usize) -> Option<u16> {
        match &self.storage {
            Storage::Own { length, units } => units.get(place).copied().filter(|_| place < usize::from(*length)),
            Storage::Window { buffer, range } => {
                let at = range.start.checked_add(place).filter(|&at| at < range.end)?;
                buffer.units.try_borrow().ok()?.get(at).copied()
            }
        }
    }

    #[inline(always)]
    pub fn len(&self) -> usize {
        match &self.storage {
            Storage::Own { length, .. } => usize::from(*length),
            Storage::Window { range, .. } => range.end - range.start,
        }
    }

    #[inline(always)]
    pub fn as_number(&self) -> Option<Number> {
        self.unit_at(0).filter(|&first| may_start_number(first))?;
        *self.number.get_or_init(|| numeric_text::parse(&self.units()))
    }

    #[inline(always)]
    pub fn as_array(&self) -> Option<&Array> {
        let read = || {
            let array = array_text::read(&self.units())?;
            self.charge.meter().inspect(|meter| array.charge_to(meter));
            Some(Box::new(array))
        };
        self.array.get_or_init(read).as_deref()
    }

    /// The array that it spells, if that has been read already.
    #[inline(always)]
    pub fn known_array(&self) -> Option<&Array> {
        self.array.get()?.as_deref()
    }

    #[inline(always)]
    pub fn charge_to(&self, meter: &MemoryMeter) {
        if self.charge.meter().is_none() {
            self.attach(meter);
        }
    }

    #[inline(never)]
    fn attach(&self, meter: &MemoryMeter) {
        self.charge.attach(meter);
        if let Storage::Window { buffer, .. } = &self.storage {
            buffer.charge.attach(meter);
        }
        if let Some(array) = self.known_array() {
            array.charge_to(meter);
        }
    }

    /// A longer text on the same buffer, if that can grow at this end.
    #[inline]
    pub fn extended(&self, end: End, more: &[u16]) -> Option<Self> {
        let Storage::Window { buffer, range } = &self.storage else {
            return None;
        };
        Some(Self::with(Storage::Window { range: buffer.extend(range, end, more)?, buffer: buffer.clone() }))
    }

    /// Adds units, if that takes no copy of a long text. Otherwise it changes nothing.
    #[inline(always)]
    pub fn extend(&mut self, end: End, more: &[u16]) -> Option<()> {
        match &mut self.storage {
            Storage::Own { length, units } => {
                let grown = units.get_mut(..usize::from(*length) + more.len())?;
                let start = if end == End::Back { usize::from(*length) } else { 0 };
                if end == End::Front {
                    grown.copy_within(..usize::from(*length), more.len());
                }
                grown[start..][..more.len()].copy_from_slice(more);
                *length = grown.len() as u8;
            }
            Storage::Window { buffer, range } => *range = buffer.extend(range, end, more)?,
        }
        self.number.take();
        if self.array.get().is_some() {
            self.array.take();
        }
        Some(())
    }

    /// A part that is long and most of the buffer shares that.
    #[inline(always)]
    pub fn part(&self, part: Range<usize>) -> Value {
        if let Storage::Window { buffer, range } = &self.storage
            && part.len() > FEW_UNITS
            && part.len() * 2 > buffer.units.borrow().len() - buffer.room_in_front.get()
        {
            let range = range.start + part.start..range.start + part.end;
            return Self::with(Storage::Window { buffer: buffer.clone(), range }).into();
        }
        self.add_traffic(part.len());
        Value::from_units(&self.units_to_skim()[part])
    }
}

impl Buffer {
    /// Puts `more` beside a window, if the buffer has not grown past that, and gives the range of both.
    #[inline(always)]
    fn extend(&self, window: &Range<usize>, end: End, more: &[u16]) -> Option<Range<usize>> {
        let mut units = self.units.try_borrow_mut().ok()?;
        let is_mostly_in_use = window.start - self.room_in_front.get() <= window.len();
        match end {
            End::Back if window.end == units.len() && is_mostly_in_use => {
                if more.len() > units.capacity() - units.len() {
                    units.reserve(more.len());
                    self.charge.set(Self::bytes(&units));
                }
                units.extend_from_slice(more);
                Some(window.start..units.len())
            }
            End::Front if window.start == self.room_in_front.get() => {
                let start = window.start.checked_sub(more.len())?;
                units[start..][..more.len()].copy_from_slice(more);
                self.room_in_front.set(start);
                Some(start..window.end)
            }
            _ => None,
        }
    }

    fn bytes(units: &Vec<u16>) -> usize {
        size_of::<Self>() + units.capacity() * size_of::<u16>()
    }
}
