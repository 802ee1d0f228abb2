//! The general form of an array: a hash table that remembers the order of its keys. Copies share the keys.
//!
//! `indexmap` keeps order only by shifting on removal, which is linear. Here a removed entry
//! leaves a gap, and the gaps are swept out once they outnumber the entries.

use std::rc::Rc;

use super::key_table::{FEW_ENTRIES, KeyCache, KeyTable};
use super::{Scalar, Value};

/// Room for a small record.
const FIRST_CAPACITY: usize = 4;

#[derive(Debug, Clone, Default)]
pub struct OrderedMap {
    keys: Rc<KeyTable>,
    /// In the order of their keys. An unset value is a gap.
    values: Vec<Value>,
}

impl OrderedMap {
    pub fn of_one(key: Value, value: Value, cache: &KeyCache) -> Self {
        let keys = first_key(key, cache);
        let mut values = Vec::with_capacity(FIRST_CAPACITY);
        values.push(value);
        Self { keys, values }
    }

    pub fn len(&self) -> usize {
        self.values.len() - self.keys.gaps()
    }

    /// Each map that shares the keys counts them.
    pub fn bytes(&self) -> usize {
        self.keys.bytes() + self.values.capacity() * size_of::<Value>()
    }

    /// With the gaps.
    pub fn keys(&self) -> &[Value] {
        self.keys.in_order()
    }

    #[inline(always)]
    pub fn values(&self) -> &[Value] {
        &self.values
    }

    #[inline(always)]
    pub fn values_mut(&mut self) -> &mut [Value] {
        &mut self.values
    }

    pub fn iter(&self) -> impl Iterator<Item = (&Value, &Value)> {
        self.keys().iter().zip(&self.values).filter(|(_, value)| !value.is_unset())
    }

    #[inline(always)]
    pub fn get_cached(&self, key: Scalar, cache: &KeyCache) -> Option<&Value> {
        self.values.get(self.keys.cached_position(key, cache)?)
    }

    #[inline(always)]
    pub fn get_cached_mut(&mut self, key: Scalar, cache: &KeyCache) -> Option<&mut Value> {
        self.values.get_mut(self.keys.cached_position(key, cache)?)
    }

    #[inline(always)]
    pub fn position_of(&self, key: Scalar, cache: &KeyCache) -> Option<usize> {
        self.keys.cached_position(key, cache).or_else(|| self.keys.position_of_scalar(key, cache))
    }

    #[inline(always)]
    pub fn get(&self, key: &Value, cache: Option<&KeyCache>) -> Option<&Value> {
        self.values.get(self.keys.position(key, cache)?)
    }

    #[inline(always)]
    pub fn get_mut(&mut self, key: &Value, cache: Option<&KeyCache>) -> Option<&mut Value> {
        self.values.get_mut(self.keys.position(key, cache)?)
    }

    pub fn capacity(&self) -> usize {
        self.values.capacity()
    }

    #[inline(always)]
    pub fn drop_values(&mut self) {
        self.values.clear();
    }

    /// Follows [`Self::drop_values`].
    #[inline(always)]
    pub fn copy_from(&mut self, source: &Self) {
        self.keys.clone_from(&source.keys);
        self.values.extend_from_slice(&source.values);
    }

    /// Follows [`Self::drop_values`].
    #[inline(always)]
    pub fn restart_with(&mut self, key: Value, value: Value, cache: &KeyCache) {
        self.keys = first_key(key, cache);
        self.values.push(value);
    }

    /// Adds a key that is not there yet.
    #[inline]
    pub fn push(&mut self, key: Value, value: Value, cache: Option<&KeyCache>) {
        if let Some(known) = cache.and_then(|cache| cache.extension(self.keys(), &key)) {
            cov_mark::hit!(shared_keys);
            self.keys = known.clone();
        } else {
            Rc::make_mut(&mut self.keys).push(key);
            cache.inspect(|cache| cache.remember(&self.keys));
        }
        self.values.push(value);
    }

    pub fn remove(&mut self, key: &Value, cache: Option<&KeyCache>) {
        if let Some(at) = self.keys.position(key, cache) {
            Rc::make_mut(&mut self.keys).remove(at);
            self.values[at] = Value::UNSET;
        }
        if self.keys.gaps() > self.len() + FEW_ENTRIES {
            *self = self.iter().map(|(key, value)| (key.clone(), value.clone())).collect();
        }
    }
}

#[inline(always)]
fn first_key(key: Value, cache: &KeyCache) -> Rc<KeyTable> {
    cache.extension(&[], &key).cloned().unwrap_or_else(|| {
        let mut table = KeyTable::default();
        table.push(key);
        let table = Rc::new(table);
        cache.remember(&table);
        table
    })
}

/// Builds a table from entries whose keys all differ.
impl FromIterator<(Value, Value)> for OrderedMap {
    fn from_iter<Entries: IntoIterator<Item = (Value, Value)>>(entries: Entries) -> Self {
        let mut table = Self::default();
        entries.into_iter().for_each(|(key, value)| table.push(key, value, None));
        table
    }
}
