//! The old store behind `Array.SetValue`, which has nothing to do with variables.

use std::rc::Rc;

use foldhash::HashMap;

use crate::limits::MemoryCharge;
use crate::value::{ExactKey, Value};

/// An array's name and an index.
pub type Address = (ExactKey, ExactKey);

#[derive(Debug, Clone, Default)]
pub struct LegacyStore(Rc<Contents>);

#[derive(Debug, Clone, Default)]
struct Contents {
    values: HashMap<Address, Value>,
    weight: MemoryCharge,
}

impl LegacyStore {
    pub fn get(&self, address: &Address) -> Option<&Value> {
        self.0.values.get(address)
    }

    pub fn set(&mut self, address: Address, value: Value) {
        let Contents { values, weight } = Rc::make_mut(&mut self.0);
        values.insert(address, value);
        // Growing holds the old table and the new one at once.
        weight.set(2 * values.capacity() * size_of::<(Address, Value)>());
    }

    pub fn remove(&mut self, address: &Address) {
        Rc::make_mut(&mut self.0).values.remove(address);
    }
}
