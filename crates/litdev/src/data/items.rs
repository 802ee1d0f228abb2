//! A row of values whose memory is counted, for lists, arrays and queues. Places count from 0 here.

use std::collections::VecDeque;

use engine::limits::{Limit, MAX_ARRAY_LENGTH, MemoryCharge, MemoryMeter};
use engine::value::{Number, Value};

/// About what it takes to keep an empty collection under a name.
pub const OVERHEAD: usize = 160;

#[derive(Clone, Default)]
pub struct Items {
    values: VecDeque<Value>,
    filled: usize,
    charge: MemoryCharge,
}

impl Items {
    pub fn new(values: impl IntoIterator<Item = Value>, meter: &MemoryMeter) -> Self {
        let values: VecDeque<_> = values.into_iter().inspect(|value| value.charge_to(meter)).collect();
        let filled = values.iter().filter(|value| !value.is_empty()).count();
        let items = Self { values, filled, charge: meter.charge(0) };
        items.update_charge();
        items
    }

    pub fn count(&self) -> usize {
        self.values.len()
    }

    /// How many are not empty.
    pub fn filled(&self) -> usize {
        self.filled
    }

    pub fn get(&self, place: usize) -> Option<&Value> {
        self.values.get(place)
    }

    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &Value> {
        self.values.iter().inspect(|_| self.charge.add_traffic(size_of::<Value>()))
    }

    /// `None` if there is no such place.
    pub fn set(&mut self, place: usize, value: Value) -> Option<()> {
        let item = self.values.get_mut(place)?;
        value.charge_with(&self.charge);
        self.filled = self.filled + usize::from(!value.is_empty()) - usize::from(!item.is_empty());
        *item = value;
        Some(())
    }

    /// `place` is at most the count.
    pub fn insert(&mut self, place: usize, value: Value) -> Result<(), Limit> {
        if self.count() >= MAX_ARRAY_LENGTH {
            return Err(Limit::ArrayLength);
        }
        self.note_shift(place);
        value.charge_with(&self.charge);
        self.filled += usize::from(!value.is_empty());
        self.values.insert(place, value);
        self.update_charge();
        Ok(())
    }

    /// Gives the new count.
    pub fn push(&mut self, value: Value) -> Result<usize, Limit> {
        self.insert(self.count(), value)?;
        Ok(self.count())
    }

    pub fn remove(&mut self, place: usize) -> Option<Value> {
        let value = self.values.remove(place)?;
        self.note_shift(place);
        self.filled -= usize::from(!value.is_empty());
        Some(value)
    }

    fn note_shift(&self, place: usize) {
        self.charge.add_traffic(place.min(self.count() - place) * size_of::<Value>());
    }

    fn update_charge(&self) {
        self.charge.set(OVERHEAD + self.values.capacity() * size_of::<Value>());
    }
}

/// The place that a program's index means. The fraction is cut off after 1 is taken away, so 0.5 is the first too.
pub fn place_of(index: Number) -> Option<usize> {
    usize::try_from(index.minus(Number::from(1_i64))?.to_int().ok()?).ok()
}

pub fn index_of(place: usize) -> Value {
    Value::int(place as i64 + 1)
}
