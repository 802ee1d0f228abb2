//! The keys of an ordered map, which its copies and records built like it share.

use std::cell::{Cell, OnceCell};
use std::rc::Rc;

use hashbrown::HashTable;

use super::key::{hash_key, same_key};
use super::{Scalar, Value};

/// In a table this small, such as a ball's `x`, `y` and `speed`, a search costs less than a hash.
pub const FEW_ENTRIES: usize = 8;
/// A table with more keys is no record.
const MOST_FIELDS: usize = 24;

#[derive(Debug, Clone, Default)]
pub struct KeyTable {
    in_order: Vec<Value>,
    gaps: usize,
    /// Positions in `in_order`, once there are more than a few.
    positions: HashTable<EntryIndex>,
}

/// What one place in a program remembers of its key.
#[derive(Debug, Default)]
pub struct KeyCache {
    /// Where it last found the key. Records that were made alike have it in the same position.
    position: Cell<u32>,
    /// The keys of the first record that it added one to, with that one.
    extended: OnceCell<Rc<KeyTable>>,
}

impl KeyCache {
    #[inline(always)]
    fn note(&self, at: usize) -> Option<usize> {
        self.position.set(at as u32);
        Some(at)
    }

    /// A table of these keys and one more, if that is the one that it remembers.
    #[inline(always)]
    pub(super) fn extension(&self, earlier: &[Value], key: &Value) -> Option<&Rc<KeyTable>> {
        let table = self.extended.get()?;
        let (last, before) = table.in_order.split_last()?;
        let is_same = before.len() == earlier.len()
            && last.is_copy_of(key)
            && before.iter().zip(earlier).all(|(own, other)| own.is_copy_of(other));
        is_same.then_some(table)
    }

    pub(super) fn remember(&self, table: &Rc<KeyTable>) {
        // The code outlives a run, so it must hold no text that counts as the run's memory.
        if self.extended.get().is_none()
            && table.in_order.len() <= MOST_FIELDS
            && table.in_order.iter().all(|key| key.as_scalar().is_some())
        {
            self.extended.get_or_init(|| table.clone());
        }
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
    /// With the gaps.
    #[inline(always)]
    pub fn in_order(&self) -> &[Value] {
        &self.in_order
    }

    #[inline(always)]
    pub fn gaps(&self) -> usize {
        self.gaps
    }

    pub fn bytes(&self) -> usize {
        size_of::<Self>() + self.in_order.capacity() * size_of::<Value>() + self.positions.allocation_size()
    }

    #[inline(always)]
    pub fn cached_position(&self, key: Scalar, cache: &KeyCache) -> Option<usize> {
        let at = cache.position.get() as usize;
        (self.in_order.get(at)?.as_scalar()? == key).then_some(at)
    }

    #[inline(always)]
    pub fn position(&self, key: &Value, cache: Option<&KeyCache>) -> Option<usize> {
        let cache = if let Some(cache) = cache { cache } else { &KeyCache::default() };
        match key {
            Value::Scalar(key) => self.position_of_scalar(*key, cache),
            Value::Heap(_) => self.position_of_any(key, cache),
        }
    }

    #[inline(always)]
    pub fn position_of_scalar(&self, key: Scalar, cache: &KeyCache) -> Option<usize> {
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
        let next = cache.position.get() as usize + 1;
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
        let last = cache.position.get() as usize;
        if let Some(near) =
            [last, last + 1].into_iter().find(|&at| self.in_order.get(at).is_some_and(|own| own.is_copy_of(key)))
        {
            return cache.note(near);
        }
        if self.in_order.len() <= FEW_ENTRIES {
            let copy = self.in_order.iter().position(|own| own.is_copy_of(key));
            return cache.note(copy.or_else(|| self.in_order.iter().position(|own| same_key(own, key)))?);
        }
        let hash = ShortHash::of(key);
        let is_entry = |entry: &EntryIndex| entry.hash == hash && same_key(&self.in_order[entry.at as usize], key);
        cache.note(self.positions.find(hash.widened(), is_entry)?.at as usize)
    }

    pub fn push(&mut self, key: Value) {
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

    pub fn remove(&mut self, at: usize) {
        let key = std::mem::replace(&mut self.in_order[at], Scalar::GAP.into());
        if let Ok(found) = self.positions.find_entry(ShortHash::of(&key).widened(), |entry| entry.at as usize == at) {
            found.remove();
        }
        self.gaps += 1;
    }
}
