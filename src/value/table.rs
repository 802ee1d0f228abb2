//! The general form of an array: a hash table that remembers the order of its keys.
//!
//! `indexmap` keeps order only by shifting on removal, which is linear. Here a removed entry
//! leaves a gap, and the gaps are swept out once they outnumber the entries.

use hashbrown::HashTable;

use super::Value;
use super::key::{hash_key, hash_whole, same_key};

/// In a table this small, such as a ball's `x`, `y` and `speed`, a search costs less than a hash.
const FEW_ENTRIES: usize = 8;

#[derive(Debug, Clone, Default)]
pub struct Table {
    /// Keys and values in order. An unset value is a gap.
    entries: Vec<(Value, Value)>,
    /// Positions in `entries`, by key.
    positions: HashTable<u32>,
}

impl Table {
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
        self.position_at_a_glance(key).or_else(|| self.position_by_hash(key))
    }

    #[inline(always)]
    fn position_at_a_glance(&self, key: &Value) -> Option<usize> {
        let (Value::Word { length, units }, ..=FEW_ENTRIES) = (key, self.entries.len()) else {
            return None;
        };
        let is_key = |own: &Value| matches!(own, Value::Word { length: l, units: u } if u == units && l == length);
        self.entries.iter().position(|(own, _)| is_key(own))
    }

    #[inline(never)]
    fn position_by_hash(&self, key: &Value) -> Option<usize> {
        let found = self.positions.find(hash_key(key), |&at| same_key(&self.entries[at as usize].0, key));
        found.map(|&at| at as usize)
    }

    /// [`Self::position`] for the commonest kind of key.
    #[inline(never)]
    fn position_of_whole(&self, key: i64) -> Option<usize> {
        let is_key = |&at: &u32| matches!(self.entries[at as usize].0, Value::Whole(own) if own == key);
        self.positions.find(hash_whole(key), is_key).map(|&at| at as usize)
    }

    #[inline]
    pub fn at(&self, key: i64) -> Option<&Value> {
        Some(&self.entries.get(self.position_of_whole(key)?)?.1)
    }

    #[inline]
    pub fn at_mut(&mut self, key: i64) -> Option<&mut Value> {
        let position = self.position_of_whole(key)?;
        Some(&mut self.entries.get_mut(position)?.1)
    }

    #[inline(always)]
    pub fn get_at_a_glance(&self, key: &Value) -> Option<&Value> {
        Some(&self.entries.get(self.position_at_a_glance(key)?)?.1)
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
        let Self { entries, positions } = self;
        positions.insert_unique(hash_key(&key), entries.len() as u32, |&at| hash_key(&entries[at as usize].0));
        entries.push((key, value));
    }

    pub fn remove(&mut self, key: &Value) {
        let Self { entries, positions } = self;
        if let Ok(found) = positions.find_entry(hash_key(key), |&at| same_key(&entries[at as usize].0, key)) {
            entries[found.remove().0 as usize] = Default::default();
        }
        if entries.len() > 2 * positions.len() + 8 {
            *self = self.iter().cloned().collect();
        }
    }
}

/// Builds a table from entries whose keys all differ.
impl FromIterator<(Value, Value)> for Table {
    fn from_iter<Entries: IntoIterator<Item = (Value, Value)>>(entries: Entries) -> Self {
        let mut table = Self::default();
        entries.into_iter().for_each(|(key, value)| table.push(key, value));
        table
    }
}
