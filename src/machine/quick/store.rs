//! Quick nodes that assign to an element with one or two whole-number indices.

use super::number::Numeric;
use super::place::{self, Place};
use super::whole::{self, Whole, with_whole};
use super::{Quick, quick};
use crate::limits::{MAX_MEMORY, memory_in_use};
use crate::machine::code::{Address, Element, Expression, Slot};
use crate::value::{Array, Value};

pub fn build(element: &Element, value: &Expression, next: Address) -> Option<Quick> {
    let source = place::boxed(value).map(Source::Place).or_else(|| Numeric::new(value).map(Source::Computed));
    let store = Store { array: element.array, source, next };
    match &element.indices[..] {
        [index] if let Some(offset) = whole::Offset::new(index) => {
            store.at(move |variables| Some([offset.get(variables)?]), value)
        }
        [index] => with_whole!(index, |index| store.at(move |variables| Some([index.get(variables)?]), value)?),
        [row, column] => with_whole!(row, |row| with_whole!(column, |column| {
            store.at(move |variables| Some([row.get(variables)?, column.get(variables)?]), value)?
        })?),
        _ => None,
    }
}

struct Store {
    array: Slot,
    /// Where the value comes from when it is not a whole number.
    source: Option<Source>,
    next: Address,
}

enum Source {
    Place(Box<dyn Place>),
    Computed(Numeric),
}

impl Store {
    fn at<const DEPTH: usize>(
        self,
        keys: impl Fn(&[Value]) -> Option<[i64; DEPTH]> + 'static,
        value: &Expression,
    ) -> Option<Quick> {
        if whole::boxed(value).is_none() {
            return self.source.is_some().then(|| quick(move |variables| self.store_any(keys(variables)?, variables)));
        }
        with_whole!(value, |value| quick(move |variables| {
            let keys = keys(variables)?;
            let Some(whole) = value.get(variables) else {
                return self.store_any(keys, variables);
            };
            match row(variables.get_mut(self.array)?, keys).and_then(|row| row.at_mut(keys[DEPTH - 1])) {
                Some(Value::Whole(old)) => {
                    *old = whole;
                    Some(self.next)
                }
                _ => self.put(keys, Value::Whole(whole), variables),
            }
        }))
    }

    #[inline(never)]
    fn store_any<const DEPTH: usize>(&self, keys: [i64; DEPTH], variables: &mut [Value]) -> Option<Address> {
        let value = match self.source.as_ref()? {
            // An array's depth has to be counted, and that can fail after the change is made.
            Source::Place(place) => place.find(variables).filter(|found| !matches!(found, Value::Array(_)))?.clone(),
            Source::Computed(number) => number.get(variables)?.into(),
        };
        self.put(keys, value, variables)
    }

    #[inline(always)]
    fn put<const DEPTH: usize>(&self, keys: [i64; DEPTH], value: Value, variables: &mut [Value]) -> Option<Address> {
        let array = variables.get_mut(self.array)?;
        let fits = !value.is_empty();
        match row(array, keys).filter(|_| fits).and_then(|row| row.room_for(keys[DEPTH - 1])) {
            Some(room) => room.assign(value),
            None => store_generally(array, &keys.map(Value::Whole), value)?,
        }
        Some(self.next)
    }
}

/// The array that the last key indexes, if it exists and nothing shares it.
#[inline(always)]
fn row<const DEPTH: usize>(array: &mut Value, keys: [i64; DEPTH]) -> Option<&mut Array> {
    keys[..DEPTH - 1].iter().try_fold(array.unshared_array()?, |outer, &key| outer.at_mut(key)?.unshared_array())
}

/// A limit leaves the array as it was, and the plain way then reports it.
#[inline(never)]
fn store_generally(array: &mut Value, keys: &[Value], value: Value) -> Option<()> {
    (memory_in_use() <= MAX_MEMORY).then(|| array.store(keys, value).ok())?
}
