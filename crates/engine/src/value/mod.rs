//! Small Basic's values and the conversions between them.
//!
//! Every value behaves as its text form would, so each text has exactly one representation:
//! `"12"` is always [`Value::Int`] and `"true"` always [`Value::True`]. Comparisons and array
//! keys rely on that, so build texts only through `From` and [`Value::from_units`].

mod array;
mod array_text;
mod double;
mod inline_text;
mod key;
mod long_division;
mod number;
mod numeric_text;
mod operators;
mod ordered_map;
mod search;
mod shortcut;
#[cfg(test)]
mod tests;
mod text;

use std::borrow::Cow;
use std::rc::Rc;

pub use array::Array;
pub use double::is_exact_int;
pub use inline_text::Packed;
pub use key::ExactKey;
pub use number::{Number, NumberError};
pub use operators::Arithmetic;
pub use search::find;
use syntax::{Message, MessageArg, message};
pub use text::{Text, Utf16, lower_case, upper_case};

use crate::limits::{Limit, MemoryMeter};

/// One value, in sixteen bytes.
#[derive(Debug, Clone, Default)]
pub enum Value {
    #[default]
    Unset,
    /// A number with no decimals that fits 64 bits.
    Int(i64),
    /// Any other number, taken apart so that the tag fits beside it.
    Decimal {
        low: u64,
        high: u32,
        scale: u8,
        negative: bool,
    },
    /// The text `true`, with one bit for each capital letter.
    True(u8),
    /// A short text that is not numeric. Unused units are zero.
    InlineText {
        length: u8,
        units: [u16; inline_text::CAPACITY],
    },
    Text(Rc<Text>),
    /// Never empty: an array with no elements is the empty text.
    Array(Rc<Array>),
}

impl Value {
    pub const EMPTY: Self = inline_text::EMPTY;

    /// A text that the code holds. Every machine that runs the code shares it, so it counts for none and never grows.
    pub fn literal(text: &str) -> Self {
        let value = Self::sealed(text.encode_utf16().collect());
        value.charge_to(&MemoryMeter::default());
        value
    }

    fn sealed(units: Vec<u16>) -> Self {
        inline_text::compact(&units).unwrap_or_else(|| Self::Text(Text::sealed(units)))
    }

    pub fn from_units(units: &[u16]) -> Self {
        inline_text::compact(units).unwrap_or_else(|| Self::Text(Text::copy_of(units)))
    }

    #[inline(always)]
    pub fn from_unit(unit: u16) -> Self {
        inline_text::single(unit)
    }

    #[inline]
    pub fn from_double(double: f64) -> Result<Self, NumberError> {
        Number::from_double(double).map(Self::from)
    }

    /// The text form. Only an array's can be too long.
    #[inline(always)]
    pub fn units(&self) -> Result<Utf16<'_>, Limit> {
        Ok(match self {
            Self::InlineText { length, units } => Utf16::Borrowed(&units[..usize::from(*length)]),
            Self::Text(text) => text.units(),
            Self::Int(whole) => Utf16::of_int(*whole),
            _ => return self.spell_out(),
        })
    }

    /// The length of the text form, if that is known without writing it out.
    #[inline(always)]
    pub fn text_length(&self) -> Option<usize> {
        match self {
            Self::InlineText { length, .. } => Some(usize::from(*length)),
            Self::Text(text) => Some(text.len()),
            Self::Int(whole @ 1..) => Some(whole.ilog10() as usize + 1),
            _ => None,
        }
    }

    fn spell_out(&self) -> Result<Utf16<'static>, Limit> {
        Ok(Utf16::Owned(match self {
            Self::Unset => Vec::new(),
            Self::True(capitals) => inline_text::spell_true(*capitals).to_vec(),
            Self::Array(array) => array_text::write(array)?,
            _ => self.number_or_zero().to_string().bytes().map(u16::from).collect(),
        }))
    }

    /// The text form for the outside world, where half a surrogate pair has no meaning.
    pub fn to_text(&self) -> Result<String, Limit> {
        let units = self.units()?;
        if units.iter().fold(0, |bits, unit| bits | unit) >= 0x80 {
            return Ok(String::from_utf16_lossy(&units));
        }
        // Most are about to get a line end.
        let mut ascii = Vec::with_capacity(units.len() + "\r\n".len());
        ascii.extend(units.iter().map(|&unit| unit as u8));
        Ok(String::from_utf8(ascii).unwrap_or_default())
    }

    /// The number that this is, or that this text spells.
    #[inline(always)]
    pub fn as_number(&self) -> Option<Number> {
        match self {
            Self::Int(whole) => Some(Number::from(*whole)),
            &Self::Decimal { low, high, scale, negative } => Some(Number::from_parts(low, high, scale, negative)),
            Self::Text(text) => text.as_number(),
            _ => None,
        }
    }

    #[inline]
    pub fn number_or_zero(&self) -> Number {
        self.as_number().unwrap_or_default()
    }

    /// This value read as an array, unless that has no elements.
    pub fn as_array(&self) -> Option<Cow<'_, Rc<Array>>> {
        match self {
            Self::Array(array) => Some(Cow::Borrowed(array)),
            Self::Text(text) => text.as_array().map(Cow::Borrowed),
            Self::InlineText { length, units } => array_text::read(&units[..usize::from(*length)]).map(Cow::Owned),
            _ => None,
        }
    }

    #[inline]
    pub fn is_true(&self) -> bool {
        matches!(self, Self::True(_))
    }

    /// Whether this is the text `false`, in any letter case.
    #[inline]
    pub fn is_false(&self) -> bool {
        matches!(self, Self::InlineText { length: 5, units } if inline_text::spells_false(units))
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        matches!(self, Self::Unset | Self::InlineText { length: 0, .. })
    }

    #[inline(always)]
    pub fn owns_memory(&self) -> bool {
        matches!(self, Self::Text(_) | Self::Array(_))
    }

    /// Counts its memory on `meter`, unless it is counted already. Whatever keeps a value past a statement calls this.
    #[inline(always)]
    pub fn charge_to(&self, meter: &MemoryMeter) {
        match self {
            Self::Text(text) => text.charge_to(meter),
            Self::Array(array) => array.charge_to(meter),
            _ => {}
        }
    }

    /// A short form for people to read: a text is in quotes, and a long one is cut off.
    pub fn summary(&self) -> Message {
        const SHOWN: usize = 40;
        match (self, self.as_number()) {
            (Self::Array(array), _) => message!("value-array", count = array.len()),
            (Self::Unset, _) => message!("value-unset"),
            (Self::Int(_) | Self::Decimal { .. }, Some(number)) => Message::verbatim(number.to_string()),
            _ => {
                let units = self.units().unwrap_or(Utf16::Borrowed(&[]));
                let start = String::from_utf16_lossy(&units[..units.len().min(SHOWN)]);
                let more = if units.len() > SHOWN { "..." } else { "" };
                Message::verbatim(format!("\"{}{more}\"", start.replace(char::is_control, " ")))
            }
        }
    }

    /// Replaces this value if it owns nothing. The new one is made only then, so neither is dropped.
    #[inline(always)]
    pub fn overwrite(&mut self, make: impl FnOnce() -> Self) -> Option<()> {
        (!self.owns_memory()).then(|| std::mem::forget(std::mem::replace(self, make())))
    }

    /// Makes a value right where it belongs. Moving one that was just put together stalls the processor.
    #[inline(always)]
    pub fn set(&mut self, make: impl FnOnce() -> Self) {
        if self.owns_memory() {
            *self = Self::Unset;
        }
        std::mem::forget(std::mem::replace(self, make()));
    }

    #[inline(always)]
    pub fn set_number(&mut self, number: Number) {
        let (low, high, scale, negative) = number.to_parts();
        match number.as_int() {
            Some(whole) => self.set(|| Self::Int(whole)),
            None => self.set(|| Self::Decimal { low, high, scale, negative }),
        }
    }

    /// Copies one field at a time, which does not stall on a value that was just put together.
    #[inline(always)]
    pub fn set_copy(&mut self, source: &Self) {
        match *source {
            Self::Int(whole) => self.set(|| Self::Int(whole)),
            Self::Decimal { low, high, scale, negative } => self.set(|| Self::Decimal { low, high, scale, negative }),
            Self::InlineText { length, units } => self.set(|| Self::InlineText { length, units }),
            _ => self.assign(source.clone()),
        }
    }

    /// Replaces this value, skipping the call to `drop` when it owns nothing.
    #[inline(always)]
    pub fn assign(&mut self, value: Self) {
        let old = std::mem::replace(self, value);
        if !old.owns_memory() {
            std::mem::forget(old);
        }
    }
}

impl From<&Value> for MessageArg {
    fn from(value: &Value) -> Self {
        value.summary().into()
    }
}

impl From<Number> for Value {
    #[inline(always)]
    fn from(number: Number) -> Self {
        let (low, high, scale, negative) = number.to_parts();
        match number.as_int() {
            Some(whole) => Self::Int(whole),
            None => Self::Decimal { low, high, scale, negative },
        }
    }
}

impl From<bool> for Value {
    #[inline]
    fn from(truth: bool) -> Self {
        if truth { inline_text::TRUE } else { inline_text::FALSE }
    }
}

impl From<Vec<u16>> for Value {
    fn from(units: Vec<u16>) -> Self {
        inline_text::compact(&units).unwrap_or_else(|| Self::Text(Text::new(units)))
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        Self::from(text.encode_utf16().collect::<Vec<_>>())
    }
}

impl From<String> for Value {
    fn from(text: String) -> Self {
        Self::from(text.as_str())
    }
}
