//! Small Basic's values and the conversions between them.
//!
//! Every value behaves as its text form would, and a text that can be a [`Scalar`] always is one: `"12"` is the
//! whole number 12. Comparisons and array keys rely on that, so build texts only through `From` and [`Value::from_units`].

mod array;
mod array_text;
mod builder;
mod case;
mod double;
mod element;
mod inline_text;
mod key;
mod key_table;
mod long_arithmetic;
mod long_division;
mod number;
mod numeric_text;
mod operators;
mod ordered_map;
mod rescale;
mod scalar;
pub mod search;
mod short_arithmetic;
mod spare;
#[cfg(test)]
mod tests;
mod text;
mod text_form;

use std::rc::Rc;

pub use array::Array;
pub use builder::TextBuilder;
pub use case::Case;
pub use double::is_exact_int;
pub use inline_text::Ascii;
pub use key::ExactKey;
pub use key_table::KeyCache;
pub use number::{Number, NumberError};
pub use operators::Arithmetic;
pub use scalar::Scalar;
pub use spare::Spare;
use syntax::{Message, MessageArg, message};
pub use text::End;
use text::Text;
pub use text_form::Utf16;

use crate::limits::{MemoryCharge, MemoryMeter};

/// One value, in sixteen bytes.
#[derive(Debug, Clone)]
pub enum Value {
    Scalar(Scalar),
    Heap(Rc<Heap>),
}

/// A value with memory of its own, which is shared until it is written.
#[derive(Debug)]
pub enum Heap {
    /// Never empty: an array with no elements is the empty text.
    Array(Array),
    Text(Text),
}

impl Value {
    pub const UNSET: Self = Self::Scalar(Scalar::UNSET);
    pub const EMPTY: Self = Self::Scalar(Scalar::EMPTY);

    #[inline(always)]
    pub const fn int(whole: i64) -> Self {
        Self::Scalar(Scalar::int(whole))
    }

    /// A text that the code holds. Every machine that runs the code shares it, so it counts for none and never grows.
    pub fn literal(text: &str) -> Self {
        let value = Self::sealed(text.encode_utf16().collect());
        value.charge_to(&MemoryMeter::default());
        value
    }

    fn sealed(units: Vec<u16>) -> Self {
        inline_text::compact(&units).map_or_else(|| Text::sealed(units).into(), Self::Scalar)
    }

    #[inline(always)]
    pub fn from_units(units: &[u16]) -> Self {
        #[inline(never)]
        fn on_heap(units: &[u16]) -> Rc<Heap> {
            Rc::new(Heap::Text(Text::copy_of(units)))
        }
        inline_text::compact(units).map_or_else(|| Self::Heap(on_heap(units)), Self::Scalar)
    }

    #[inline(always)]
    pub fn from_unit(unit: u16) -> Self {
        Self::Scalar(inline_text::single(unit))
    }

    #[inline(always)]
    pub fn from_double(double: f64) -> Result<Self, NumberError> {
        Number::from_double(double).map(Self::from)
    }

    #[inline(always)]
    pub fn as_scalar(&self) -> Option<Scalar> {
        if let Self::Scalar(scalar) = self { Some(*scalar) } else { None }
    }

    #[inline(always)]
    pub fn as_int(&self) -> Option<i64> {
        self.as_scalar()?.as_int()
    }

    /// The number that this is, or that this text spells.
    #[inline(always)]
    pub fn as_number(&self) -> Option<Number> {
        match self {
            Self::Scalar(scalar) => scalar.as_number().or_else(|| scalar.is_numeral().then(|| scalar.parse())?),
            Self::Heap(_) => self.as_text()?.as_number(),
        }
    }

    #[inline]
    pub fn number_or_zero(&self) -> Number {
        self.as_number().unwrap_or_default()
    }

    #[inline(always)]
    fn as_text(&self) -> Option<&Text> {
        match self {
            Self::Heap(heap) if let Heap::Text(text) = &**heap => Some(text),
            _ => None,
        }
    }

    /// The array that this is. A text that spells one does not count.
    #[inline(always)]
    pub fn own_array(&self) -> Option<&Array> {
        match self {
            Self::Heap(heap) if let Heap::Array(array) = &**heap => Some(array),
            _ => None,
        }
    }

    /// The array that this is, or that this text spells, unless that has no elements.
    #[inline(always)]
    pub fn as_array(&self) -> Option<&Array> {
        self.own_array().or_else(|| self.as_text()?.as_array())
    }

    /// [`Self::as_array`], unless that would have to read a text.
    #[inline(always)]
    pub fn known_array(&self) -> Option<&Array> {
        self.own_array().or_else(|| {
            std::hint::cold_path();
            self.as_text()?.known_array()
        })
    }

    /// Whether it was made as a number. A text such as `"1.5"` only spells one.
    #[inline(always)]
    pub fn is_number(&self) -> bool {
        self.as_scalar().is_some_and(Scalar::is_number)
    }

    #[inline(always)]
    pub fn is_true(&self) -> bool {
        self.as_scalar().is_some_and(Scalar::is_true)
    }

    #[inline(always)]
    pub fn is_false(&self) -> bool {
        self.as_scalar().is_some_and(Scalar::is_false)
    }

    #[inline(always)]
    pub fn is_unset(&self) -> bool {
        self.as_scalar().is_some_and(Scalar::is_unset)
    }

    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.as_scalar().is_some_and(Scalar::is_empty)
    }

    #[inline(always)]
    pub fn is_unshared(&self) -> bool {
        matches!(self, Self::Heap(heap) if Rc::strong_count(heap) == 1)
    }

    /// Whether one is a copy of the other. This takes no time, and misses texts and arrays that were made apart.
    #[inline(always)]
    pub fn is_copy_of(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Scalar(one), Self::Scalar(other)) => one == other,
            (Self::Heap(one), Self::Heap(other)) => Rc::ptr_eq(one, other),
            _ => false,
        }
    }

    /// Counts its memory on `meter`, unless it is counted already. Whatever keeps a value past a statement calls this.
    #[inline(always)]
    pub fn charge_to(&self, meter: &MemoryMeter) {
        if let Self::Heap(heap) = self {
            heap.charge_to(meter);
        }
    }

    /// The same on the meter of what holds it, if that is on one.
    #[inline(always)]
    pub fn charge_with(&self, holder: &MemoryCharge) {
        if let Self::Heap(heap) = self {
            holder.meter().inspect(|meter| heap.charge_to(meter));
        }
    }

    /// A short form for people to read: a text is in quotes, and a long one is cut off.
    pub fn summary(&self) -> Message {
        const SHOWN: usize = 40;
        match self.own_array() {
            Some(array) => message!("value-array", count = array.len()),
            None if self.is_unset() => message!("value-unset"),
            None if self.is_number() => Message::verbatim(self.number_or_zero().to_string()),
            None => {
                let units = self.units().unwrap_or(Utf16::Borrowed(&[]));
                let start = String::from_utf16_lossy(&units[..units.len().min(SHOWN)]);
                let more = if units.len() > SHOWN { "..." } else { "" };
                Message::verbatim(format!("\"{}{more}\"", start.replace(char::is_control, " ")))
            }
        }
    }
}

impl Heap {
    /// How many levels of array it has, or a few more.
    #[inline(always)]
    pub fn depth(&self) -> u8 {
        if let Self::Array(array) = self { array.depth() } else { 0 }
    }

    #[inline(always)]
    pub fn charge_to(&self, meter: &MemoryMeter) {
        match self {
            Self::Text(text) => text.charge_to(meter),
            Self::Array(array) => array.charge_to(meter),
        }
    }
}

impl Default for Value {
    #[inline(always)]
    fn default() -> Self {
        Self::UNSET
    }
}

impl From<&Value> for MessageArg {
    fn from(value: &Value) -> Self {
        value.summary().into()
    }
}

impl From<Scalar> for Value {
    #[inline(always)]
    fn from(scalar: Scalar) -> Self {
        Self::Scalar(scalar)
    }
}

impl From<Number> for Value {
    #[inline(always)]
    fn from(number: Number) -> Self {
        Self::Scalar(number.into())
    }
}

impl From<bool> for Value {
    #[inline(always)]
    fn from(truth: bool) -> Self {
        Self::Scalar(truth.into())
    }
}

impl From<Text> for Value {
    #[inline(always)]
    fn from(text: Text) -> Self {
        Self::Heap(Rc::new(Heap::Text(text)))
    }
}

impl From<Array> for Value {
    #[inline(always)]
    fn from(array: Array) -> Self {
        if array.len() == 0 { Self::EMPTY } else { Self::Heap(Rc::new(Heap::Array(array))) }
    }
}

impl From<Vec<u16>> for Value {
    fn from(units: Vec<u16>) -> Self {
        inline_text::compact(&units).map_or_else(|| Text::new(units).into(), Self::Scalar)
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        let mut few = [0; text::FEW_UNITS];
        if text.len() > few.len() {
            return Self::from(text.encode_utf16().collect::<Vec<_>>());
        }
        let length = few.iter_mut().zip(text.encode_utf16()).map(|(room, unit)| *room = unit).count();
        Self::from_units(&few[..length])
    }
}

impl From<String> for Value {
    fn from(text: String) -> Self {
        Self::from(text.as_str())
    }
}
