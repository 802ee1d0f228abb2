//! The general form of an array: a hash table that remembers the order of its keys.
//!
//! `indexmap` keeps order only by shifting on removal, which is linear. Here a removed entry
//! leaves a gap, and the gaps are swept out once they outnumber the entries.

use std::cell::Cell;

use hashbrown::HashTable;

use super::Value;
use super::key::{hash_int, hash_key, is_plainly_same_key, is_same_inline_text, same_key};

/// In a table this small, such as a ball's `x`, `y` and `speed`, a search costs less than a hash.
const FEW_ENTRIES: usize = 8;

#[derive(Debug, Clone, Default)]
pub struct OrderedMap {
    /// Keys and values in order. An unset value is a gap.
    entries: Vec<(Value, Value)>,
    /// Positions in `entries`, by key.
    positions: HashTable<EntryIndex>,
    /// The position that was found last. Programs mostly use a key again, or go through them in order.
    recent: Cell<u32>,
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
    fn new(hash: u64) -> Self {
        Self(hash as u32)
    }

    /// `hashbrown` looks at both ends of a hash.
    fn widened(self) -> u64 {
        u64::from(self.0) << 32 | u64::from(self.0)
    }
}

impl OrderedMap {
    pub fn len(&self) -> usize {
        self.positions.len()
    }

    pub fn bytes(&self) -> usize {
        self.entries.capacity() * size_of::<(Value, Value)>() + self.positions.allocation_size()
    }

    pub fn iter(&self) -> impl Iterator<Item = &(Value, Value)> {
        self.entries.iter().filter(|(_, value)| !matches!(value, Value::Unset))
    }

    #[inline(always)]
    fn position(&self, key: &Value) -> Option<usize> {
        self.try_position_fast(key).or_else(|| self.position_anywhere(key))
    }

    #[inline(always)]
    fn try_position_fast(&self, key: &Value) -> Option<usize> {
        let is_worth_it = matches!(key, Value::InlineText { .. }) && self.entries.len() <= FEW_ENTRIES;
        is_worth_it.then(|| self.entries.iter().position(|(own, _)| is_same_inline_text(own, key)))?
    }

    #[inline(never)]
    fn position_anywhere(&self, key: &Value) -> Option<usize> {
        let is_there = |at: &u32| self.entries.get(*at as usize).is_some_and(|(own, _)| is_plainly_same_key(own, key));
        let by_hash = || self.find(hash_key(key), |own| same_key(own, key));
        let found = [self.recent.get(), self.recent.get() + 1].into_iter().find(is_there).or_else(by_hash)?;
        self.recent.set(found);
        Some(found as usize)
    }

    /// [`Self::position`] for the commonest kind of key.
    #[inline(never)]
    fn position_of_int(&self, key: i64) -> Option<usize> {
        self.find(hash_int(key), |own| matches!(*own, Value::Int(own) if own == key)).map(|at| at as usize)
    }

    #[inline(always)]
    fn find(&self, hash: u64, is_key: impl Fn(&Value) -> bool) -> Option<u32> {
        let hash = ShortHash::new(hash);
        let is_at = |position: &EntryIndex| position.hash == hash && is_key(&self.entries[position.at as usize].0);
        Some(self.positions.find(hash.widened(), is_at)?.at)
    }

    #[inline]
    pub fn at(&self, key: i64) -> Option<&Value> {
        Some(&self.entries.get(self.position_of_int(key)?)?.1)
    }

    #[inline]
    pub fn at_mut(&mut self, key: i64) -> Option<&mut Value> {
        let position = self.position_of_int(key)?;
        Some(&mut self.entries.get_mut(position)?.1)
    }

    #[inline(always)]
    pub fn try_get_fast(&self, key: &Value) -> Option<&Value> {
        Some(&self.entries.get(self.try_position_fast(key)?)?.1)
    }

    #[inline]
    pub fn get(&self, key: &Value) -> Option<&Value> {
        self.position(key).map(|at| &self.entries[at].1)
    }

    #[inline]
    pub fn get_mut(&mut self, key: &Value) -> Option<&mut Value> {
        self.position(key).map(|at| &mut self.entries[at].1)
    }

    /// Adds a key that is not there yet.
    pub fn push(&mut self, key: Value, value: Value) {
        let position = EntryIndex { at: self.entries.len() as u32, hash: ShortHash::new(hash_key(&key)) };
        self.positions.insert_unique(position.hash.widened(), position, |position| position.hash.widened());
        self.entries.push((key, value));
    }

    pub fn remove(&mut self, key: &Value) {
        let Self { entries, positions, .. } = self;
        let is_key = |position: &EntryIndex| same_key(&entries[position.at as usize].0, key);
        if let Ok(found) = positions.find_entry(ShortHash::new(hash_key(key)).widened(), is_key) {
            entries[found.remove().0.at as usize] = Default::default();
        }
        if entries.len() > 2 * positions.len() + 8 {
            *self = self.iter().cloned().collect();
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
