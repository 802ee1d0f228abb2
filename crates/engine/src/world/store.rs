//! The old store behind `Array.SetValue`, which has nothing to do with variables.

use std::rc::Rc;

use foldhash::HashMap;

use crate::limits::{MemoryCharge, MemoryMeter};
use crate::value::{ExactKey, Value};

/// An array's name and an index.
pub type StoreKey = (ExactKey, ExactKey);

#[derive(Debug, Clone, Default)]
pub struct LegacyStore(Rc<StoredValues>);

#[derive(Debug, Clone, Default)]
struct StoredValues {
    values: HashMap<StoreKey, Value>,
    charge: MemoryCharge,
}

impl LegacyStore {
    pub fn get(&self, key: &StoreKey) -> Option<&Value> {
        self.0.values.get(key)
    }

    pub fn set(&mut self, key: StoreKey, value: Value, meter: &MemoryMeter) {
        let StoredValues { values, charge } = Rc::make_mut(&mut self.0);
        charge.attach(meter);
        key.0.charge_to(meter);
        key.1.charge_to(meter);
        value.charge_to(meter);
        values.insert(key, value);
        // Growing holds the old table and the new one at once.
        charge.set(2 * values.capacity() * size_of::<(StoreKey, Value)>());
    }

    pub fn remove(&mut self, key: &StoreKey) {
        Rc::make_mut(&mut self.0).values.remove(key);
    }
}
