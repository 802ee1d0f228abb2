//! The general form of an array: a hash table that remembers the order of its keys. Copies share the keys.
//!
//! `indexmap` keeps order only by shifting on removal, which is linear. Here a removed entry
//! leaves a gap, and the gaps are swept out once they outnumber the entries.

use std::cell::Cell;
use std::rc::Rc;

use hashbrown::HashTable;

use super::key::{hash_key, same_key};
use super::{Scalar, Value};

/// In a table this small, such as a ball's `x`, `y` and `speed`, a search costs less than a hash.
const FEW_ENTRIES: usize = 8;

#[derive(Debug, Clone, Default)]
pub struct OrderedMap {
    keys: Rc<KeyTable>,
    /// In the order of their keys. An unset value is a gap.
    values: Vec<Value>,
}

#[derive(Debug, Clone, Default)]
struct KeyTable {
    in_order: Vec<Value>,
    gaps: usize,
    /// Positions in `in_order`, once there are more than a few.
    positions: HashTable<EntryIndex>,
}

/// Where one place in a program last found its key. Records that were made alike have it in the same position.
#[derive(Debug, Default)]
pub struct KeyCache(Cell<u32>);

impl KeyCache {
    #[inline(always)]
    fn note(&self, at: usize) -> Option<usize> {
        self.0.set(at as u32);
        Some(at)
    }
}

/// With the hash at hand, a table grows without visiting its entries, which lie all over memory.
#[derive(Debug, Clone, Copy)]
struct EntryIndex {
    at: u32,
    hash: ShortHash,
}

#[derive(Debug, Clone, Copy, PartialEq)]
struct ShortHash(u32);

impl ShortHash {
    #[inline(always)]
    fn of(key: &Value) -> Self {
        Self(hash_key(key) as u32)
    }

    /// `hashbrown` looks at both ends of a hash.
    fn widened(self) -> u64 {
        u64::from(self.0) << 32 | u64::from(self.0)
    }
}

impl KeyTable {
    #[inline(always)]
    fn cached_position(&self, key: Scalar, cache: &KeyCache) -> Option<usize> {
        let at = cache.0.get() as usize;
        (self.in_order.get(at)?.as_scalar()? == key).then_some(at)
    }

    #[inline(always)]
    fn position(&self, key: &Value, cache: Option<&KeyCache>) -> Option<usize> {
        let spare_cache = KeyCache::default();
        match key {
            Value::Scalar(key) => self.position_of_scalar(*key, cache.unwrap_or(&spare_cache)),
            Value::Heap(_) => self.position_of_any(key, cache.unwrap_or(&spare_cache)),
        }
    }

    #[inline(always)]
    fn position_of_scalar(&self, key: Scalar, cache: &KeyCache) -> Option<usize> {
        if self.in_order.len() <= FEW_ENTRIES { self.scan(key, cache) } else { self.look_up(key, cache) }
    }

    #[inline(never)]
    fn scan(&self, key: Scalar, cache: &KeyCache) -> Option<usize> {
        let is_candidate =
            |own: &Value| own.as_scalar().is_some_and(|own| own.starts_like(key) && (own == key || !key.is_number()));
        match self.in_order.iter().position(is_candidate) {
            Some(at) if self.in_order[at].as_scalar() == Some(key) => cache.note(at),
            None if !key.is_other_than_ascii() => None,
            _ => self.position_of_any(&key.into(), cache),
        }
    }

    #[inline(never)]
    fn look_up(&self, key: Scalar, cache: &KeyCache) -> Option<usize> {
        // Programs often go through the keys in order.
        let next = cache.0.get() as usize + 1;
        if self.in_order.get(next).and_then(Value::as_scalar) == Some(key) {
            return cache.note(next);
        }
        let hash = ShortHash::of(&key.into());
        let candidate = self.positions.find(hash.widened(), |entry| entry.hash == hash)?.at as usize;
        if self.in_order.get(candidate).and_then(Value::as_scalar) == Some(key) {
            return cache.note(candidate);
        }
        self.position_of_any(&key.into(), cache)
    }

    #[inline(never)]
    fn position_of_any(&self, key: &Value, cache: &KeyCache) -> Option<usize> {
        if self.in_order.len() <= FEW_ENTRIES {
            let copy = self.in_order.iter().position(|own| own.is_copy_of(key));
            return cache.note(copy.or_else(|| self.in_order.iter().position(|own| same_key(own, key)))?);
        }
        let last = cache.0.get() as usize;
        if let Some(near) =
            [last, last + 1].into_iter().find(|&at| self.in_order.get(at).is_some_and(|own| own.is_copy_of(key)))
        {
            return cache.note(near);
        }
        let hash = ShortHash::of(key);
        let is_entry = |entry: &EntryIndex| entry.hash == hash && same_key(&self.in_order[entry.at as usize], key);
        cache.note(self.positions.find(hash.widened(), is_entry)?.at as usize)
    }

    fn push(&mut self, key: Value) {
        self.in_order.push(key);
        let first_unindexed = match self.in_order.len() - 1 {
            ..FEW_ENTRIES => return,
            FEW_ENTRIES => 0,
            last => last,
        };
        for (at, key) in self.in_order.iter().enumerate().skip(first_unindexed) {
            if key.as_scalar() != Some(Scalar::GAP) {
                let entry = EntryIndex { at: at as u32, hash: ShortHash::of(key) };
                self.positions.insert_unique(entry.hash.widened(), entry, |entry| entry.hash.widened());
            }
        }
    }

    fn remove(&mut self, at: usize) {
        let key = std::mem::replace(&mut self.in_order[at], Scalar::GAP.into());
        if let Ok(found) = self.positions.find_entry(ShortHash::of(&key).widened(), |entry| entry.at as usize == at) {
            found.remove();
        }
        self.gaps += 1;
    }
}

impl OrderedMap {
    pub fn len(&self) -> usize {
        self.values.len() - self.keys.gaps
    }

    /// Each map that shares the keys counts them.
    pub fn bytes(&self) -> usize {
        let KeyTable { in_order, positions, .. } = &*self.keys;
        let entries = (in_order.capacity() + self.values.capacity()) * size_of::<Value>();
        size_of::<KeyTable>() + entries + positions.allocation_size()
    }

    /// With the gaps.
    pub fn keys(&self) -> &[Value] {
        &self.keys.in_order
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
        self.keys.in_order.iter().zip(&self.values).filter(|(_, value)| !value.is_unset())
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

    /// Adds a key that is not there yet.
    pub fn push(&mut self, key: Value, value: Value) {
        Rc::make_mut(&mut self.keys).push(key);
        self.values.push(value);
    }

    pub fn remove(&mut self, key: &Value) {
        if let Some(at) = self.keys.position(key, None) {
            Rc::make_mut(&mut self.keys).remove(at);
            self.values[at] = Value::UNSET;
        }
        if self.keys.gaps > self.len() + FEW_ENTRIES {
            *self = self.iter().map(|(key, value)| (key.clone(), value.clone())).collect();
        }
    }
}

/// Builds a table from entries whose keys all differ.
impl FromIterator<(Value, Value)> for OrderedMap {
    fn from_iter<Entries: IntoIterator<Item = (Value, Value)>>(entries: Entries) -> Self {
        let mut table = Self::default();
        entries.into_iter().for_each(|(key, value)| table.push(key, value));
        table
    }
}
