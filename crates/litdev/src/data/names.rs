//! Finds collections by name: one that the program chose, or a numbered one such as `Array1`.

use std::collections::HashMap;
use std::rc::Rc;

use engine::limits::{Limit, MemoryMeter};
use engine::value::{ExactKey, Value};
use foldhash::fast::FixedState;

/// Each collection is copied only when it is written while a snapshot shares it.
#[derive(Clone, Default)]
pub struct Named<T>(HashMap<ExactKey, Rc<T>, FixedState>);

impl<T: Clone> Named<T> {
    pub fn get(&self, name: &Value) -> Option<&Rc<T>> {
        self.0.get(&ExactKey::new(name).ok()?)
    }

    pub fn get_mut(&mut self, name: &Value) -> Option<&mut T> {
        self.0.get_mut(&ExactKey::new(name).ok()?).map(Rc::make_mut)
    }

    pub fn get_or_insert(
        &mut self,
        name: &Value,
        meter: &MemoryMeter,
        new: impl FnOnce() -> T,
    ) -> Result<&mut T, Limit> {
        Ok(Rc::make_mut(self.0.entry(kept_key(name, meter)?).or_insert_with(|| Rc::new(new()))))
    }

    pub fn insert(&mut self, name: &Value, meter: &MemoryMeter, collection: T) -> Result<(), Limit> {
        self.0.insert(kept_key(name, meter)?, Rc::new(collection));
        Ok(())
    }
}

pub fn kept_key(name: &Value, meter: &MemoryMeter) -> Result<ExactKey, Limit> {
    ExactKey::new(name).inspect(|key| key.charge_to(meter))
}

/// The number after `prefix`, which is at least 1. Letter case counts, and so does a leading zero.
pub fn number_in(name: &Value, prefix: &str) -> Option<usize> {
    let read = |units: &[u16]| {
        let (start, digits) = units.split_at_checked(prefix.len())?;
        if !start.iter().copied().eq(prefix.bytes().map(u16::from)) || *digits.first()? == u16::from(b'0') {
            return None;
        }
        digits.iter().try_fold(0_usize, |number, &unit| {
            number.checked_mul(10)?.checked_add(char::from_u32(unit.into())?.to_digit(10)? as usize)
        })
    };
    name.with_units(read).ok()?
}
