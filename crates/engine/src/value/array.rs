//! Arrays: ordered maps that are shared until written.
//!
//! An array is a plain vector for as long as its keys count up or down by ones, and becomes a
//! [`OrderedMap`] when they stop. A removed element leaves a gap, so a queue stays a vector too. No
//! program can tell the two apart.

use super::ordered_map::OrderedMap;
use super::{Heap, KeyCache, Scalar, Value};
use crate::limits::{Limit, MAX_ARRAY_DEPTH, MAX_ARRAY_LENGTH, MemoryCharge, MemoryMeter};

/// Up to here `depth` may be too high, which saves recounting it on every write.
const SHALLOW: u8 = 8;
/// This many gaps are not worth closing.
const FEW_GAPS: usize = 8;

#[derive(Debug, Clone)]
pub struct Array {
    keys: Keys,
    /// The elements while their keys count by ones. It is empty once there is a table.
    /// An unset value is a gap, and the last is never one.
    run: Vec<Value>,
    gaps: usize,
    table: Option<OrderedMap>,
    /// How many levels of array there are from this one down.
    depth: u8,
    /// Once this is on a meter, so is every key and element.
    charge: MemoryCharge,
}

/// Which key belongs to which place of a run.
#[derive(Debug, Clone, Copy)]
struct Keys {
    /// The first key, flipped.
    first: i64,
    /// All ones if the keys count downward. Flipping a key's bits then makes them count upward.
    flip: i64,
}

impl Keys {
    fn at(self, place: usize) -> i64 {
        (self.first + place as i64) ^ self.flip
    }

    #[inline(always)]
    fn place_of(self, key: i64) -> usize {
        usize::try_from((key ^ self.flip).wrapping_sub(self.first) as u64).unwrap_or(usize::MAX)
    }

    #[inline(always)]
    fn is_next(self, key: i64, length: usize) -> bool {
        (key ^ self.flip).checked_sub(length as i64) == Some(self.first)
    }
}

impl Array {
    /// An array of texts or numbers under the keys 1, 2, 3 and so on.
    pub fn list(mut run: Vec<Value>) -> Value {
        run.iter_mut().filter(|item| item.is_unset()).for_each(|item| *item = Value::EMPTY);
        let array = Self { keys: Keys { first: 1, flip: 0 }, run, ..Self::new() };
        array.update_charge();
        array.into()
    }

    pub fn all_keys(&self) -> Value {
        let mut keys = Vec::with_capacity(self.len());
        self.iter().for_each(|(key, _)| keys.push(key));
        Self::list(keys)
    }

    pub(super) fn new() -> Self {
        Self {
            keys: Keys { first: 0, flip: 0 },
            run: Vec::new(),
            gaps: 0,
            table: None,
            depth: 1,
            charge: MemoryCharge::default(),
        }
    }

    #[expect(clippy::len_without_is_empty, reason = "an array is never empty")]
    #[inline]
    pub fn len(&self) -> usize {
        self.table.as_ref().map_or(self.run.len() - self.gaps, |table| table.len())
    }

    /// Keys and values, in order.
    pub fn iter(&self) -> impl Iterator<Item = (Value, &Value)> {
        self.charge.add_traffic(self.len() * size_of::<Value>());
        let places = self.run.iter().enumerate().filter(|(_, value)| !value.is_unset());
        let run = places.map(|(at, value)| (Value::int(self.keys.at(at)), value));
        run.chain(self.table.iter().flat_map(|table| table.iter()).map(|(key, value)| (key.clone(), value)))
    }

    /// Elements and gaps, in order.
    #[inline(always)]
    fn slots(&self) -> &[Value] {
        self.table.as_ref().map_or(&self.run, OrderedMap::values)
    }

    pub fn contains(&self, value: &Value) -> bool {
        self.charge.add_traffic(size_of_val(self.slots()));
        self.slots().iter().any(|element| !element.is_unset() && element.equals(value))
    }

    /// The element or gap under `key`, if that takes no search.
    #[inline(always)]
    pub fn peek(&self, key: Scalar, cache: &KeyCache) -> Option<&Value> {
        match key.as_int() {
            Some(key) => self.run.get(self.keys.place_of(key)),
            None => self.table.as_ref()?.get_cached(key, cache),
        }
    }

    #[inline(always)]
    pub fn peek_mut(&mut self, key: Scalar, cache: &KeyCache) -> Option<&mut Value> {
        match key.as_int() {
            Some(key) => self.run.get_mut(self.keys.place_of(key)),
            None => self.table.as_mut()?.get_cached_mut(key, cache),
        }
    }

    #[inline(always)]
    pub fn get(&self, key: &Value, cache: Option<&KeyCache>) -> Result<Option<&Value>, Limit> {
        Ok(match &self.table {
            Some(table) => table.get(&*key.to_key()?, cache),
            None => {
                key.as_int().and_then(|key| self.run.get(self.keys.place_of(key))).filter(|value| !value.is_unset())
            }
        })
    }

    #[inline(always)]
    fn get_mut(&mut self, key: &Value, cache: Option<&KeyCache>) -> Option<&mut Value> {
        match &mut self.table {
            Some(table) => table.get_mut(key, cache),
            None => self.run.get_mut(self.keys.place_of(key.as_int()?)).filter(|value| !value.is_unset()),
        }
    }

    /// The element or gap under a scalar that [is a key](Scalar::is_key).
    #[inline(always)]
    pub fn find(&self, key: Scalar, cache: &KeyCache) -> Option<&Value> {
        match &self.table {
            Some(table) => table.values().get(table.position_of(key, cache)?),
            None => self.run.get(self.keys.place_of(key.as_int()?)),
        }
    }

    #[inline(always)]
    pub fn find_mut(&mut self, key: Scalar, cache: &KeyCache) -> Option<&mut Value> {
        match &mut self.table {
            Some(table) => table.position_of(key, cache).and_then(|at| table.values_mut().get_mut(at)),
            None => self.run.get_mut(self.keys.place_of(key.as_int()?)),
        }
    }

    /// Where a value of this depth goes, under a scalar that is a key, unless it makes the array too long or
    /// deeper. The caller puts it there, and it must not be empty.
    #[inline(always)]
    pub fn place_for(&mut self, key: Scalar, cache: &KeyCache, depth: u8) -> Option<&mut Value> {
        if depth >= self.depth || self.depth > SHALLOW {
            return None;
        }
        let length = self.run.len();
        let has_room = length < self.run.capacity() && (1..MAX_ARRAY_LENGTH).contains(&length);
        let at = match (&self.table, key.as_int()) {
            (Some(table), _) => table.position_of(key, cache),
            (None, Some(key)) if has_room && self.keys.is_next(key, length) => {
                return Some(self.run.push_mut(Value::UNSET));
            }
            (None, key) => {
                key.map(|key| self.keys.place_of(key)).filter(|&at| self.run.get(at).is_some_and(|old| !old.is_unset()))
            }
        };
        let at = at.or_else(|| self.push_key(key, cache))?;
        self.table.as_mut().map_or(&mut *self.run, OrderedMap::values_mut).get_mut(at)
    }

    /// Adds an element whose value is still to come, and gives its place.
    #[inline(never)]
    fn push_key(&mut self, key: Scalar, cache: &KeyCache) -> Option<usize> {
        match &mut self.table {
            Some(table) if table.values().len() < MAX_ARRAY_LENGTH => {
                table.push(key.into(), Value::int(0), Some(cache));
                self.update_charge();
            }
            _ => self.push(key.into(), Value::int(0), Some(cache)).ok()?,
        }
        Some(self.slots().len() - 1)
    }

    /// Removes a key that is there, unless that may empty the array or make it shallower.
    pub(super) fn remove_one_of_many(&mut self, key: Scalar, cache: &KeyCache) -> Option<()> {
        (self.len() > 1 && self.depth <= SHALLOW).then(|| {
            cov_mark::hit!(removed_in_place);
            self.remove(&key.into(), Some(cache));
        })
    }

    #[inline(always)]
    pub(super) fn depth(&self) -> u8 {
        self.depth
    }

    pub(super) fn capacity(&self) -> usize {
        self.table.as_ref().map_or(self.run.capacity(), OrderedMap::capacity)
    }

    /// Leaves it fit only for [`Self::copy_from`] and [`Self::restart_with`].
    #[inline(always)]
    pub(super) fn drop_values(&mut self) {
        match &mut self.table {
            Some(table) => table.drop_values(),
            None => self.run.clear(),
        }
    }

    #[inline(always)]
    pub(super) fn copy_from(&mut self, source: &Self) {
        (self.keys, self.gaps, self.depth) = (source.keys, source.gaps, source.depth);
        match (&mut self.table, &source.table) {
            (Some(own), Some(table)) => own.copy_from(table),
            (None, None) => self.run.extend_from_slice(&source.run),
            _ => (self.run, self.table) = (source.run.clone(), source.table.clone()),
        }
        self.update_charge();
    }

    /// The value must be neither empty nor an array.
    #[inline(always)]
    pub(super) fn restart_with(&mut self, key: Scalar, value: Value, cache: &KeyCache) {
        (self.gaps, self.depth) = (0, 1);
        value.charge_with(&self.charge);
        match (key.as_int(), &mut self.table) {
            (Some(first), _) => {
                (self.keys, self.table) = (Keys { first, flip: 0 }, None);
                self.run.push(value);
            }
            (None, Some(table)) => table.restart_with(key.into(), value, cache),
            (None, None) => (self.run, self.table) = (Vec::new(), Some(OrderedMap::of_one(key.into(), value, cache))),
        }
        self.update_charge();
    }

    /// Stores `value` under `key`, then under each of `deeper` in turn. An empty value removes.
    #[inline]
    pub(super) fn store(
        &mut self,
        key: &Value,
        deeper: &[Value],
        caches: &[KeyCache],
        value: Value,
    ) -> Result<(), Limit> {
        let (key, deeper_caches) = (key.to_key()?, caches.get(1..).unwrap_or_default());
        let meter = self.charge.meter().filter(|_| !deeper.is_empty()).cloned();
        value.charge_with(&self.charge);
        let element_depth = if let Some(element) = self.get_mut(&key, caches.first()) {
            element.store(deeper, deeper_caches, value)?;
            meter.inspect(|meter| element.charge_to(meter));
            let depth = element.depth();
            if element.is_empty() {
                self.remove(&key, caches.first());
            }
            depth
        } else {
            let mut element = Value::UNSET;
            element.store(deeper, deeper_caches, value)?;
            let depth = element.depth();
            if !element.is_empty() {
                self.push(key.into_owned(), element, caches.first())?;
            }
            depth
        };
        self.depth = self.depth.max(element_depth + 1);
        if self.depth > SHALLOW {
            self.count_depth();
        }
        if self.depth > MAX_ARRAY_DEPTH { Err(Limit::ArrayDepth) } else { Ok(()) }
    }

    fn push(&mut self, key: Value, value: Value, cache: Option<&KeyCache>) -> Result<(), Limit> {
        if self.len() >= MAX_ARRAY_LENGTH {
            return Err(Limit::ArrayLength);
        }
        key.charge_with(&self.charge);
        value.charge_with(&self.charge);
        match key.as_int() {
            Some(key) if self.table.is_none() && self.can_extend_run(key) => self.run.push(value),
            _ => self.table().push(key, value, cache),
        }
        self.update_charge();
        Ok(())
    }

    /// Whether `key` can go on the run's end. The first two keys settle its start and direction.
    fn can_extend_run(&mut self, key: i64) -> bool {
        match self.run.len() {
            0 => self.keys = Keys { first: key, flip: 0 },
            1 if key.checked_add(1) == Some(self.keys.at(0)) => self.keys = Keys { first: !self.keys.at(0), flip: !0 },
            length => return self.keys.is_next(key, length),
        }
        true
    }

    /// Removes a key that is there.
    fn remove(&mut self, key: &Value, cache: Option<&KeyCache>) {
        if let Some(table) = &mut self.table {
            table.remove(key, cache);
        } else if let Some(key) = key.as_int() {
            self.run[self.keys.place_of(key)] = Value::UNSET;
            self.gaps += 1;
            self.close_gaps();
        }
        self.update_charge();
    }

    /// Keeps the gaps fewer than the elements, at a constant cost for each removal.
    fn close_gaps(&mut self) {
        while self.run.pop_if(|last| last.is_unset()).is_some() {
            self.gaps -= 1;
        }
        if self.gaps > self.len() + FEW_GAPS {
            let leading = self.run.iter().take_while(|value| value.is_unset()).count();
            self.run.drain(..leading);
            self.run.shrink_to(2 * self.run.len());
            self.keys.first += leading as i64;
            self.gaps -= leading;
            if self.gaps > self.len() / 2 {
                self.table();
            }
        }
    }

    fn table(&mut self) -> &mut OrderedMap {
        self.table.get_or_insert_with(|| {
            self.gaps = 0;
            let places = std::mem::take(&mut self.run).into_iter().enumerate().filter(|(_, value)| !value.is_unset());
            places.map(|(at, value)| (Value::int(self.keys.at(at)), value)).collect()
        })
    }

    fn count_depth(&mut self) {
        self.charge.add_traffic(size_of_val(self.slots()));
        self.depth = 1 + self.slots().iter().map(Value::depth).max().unwrap_or(0);
    }

    #[inline]
    pub(super) fn charge_to(&self, meter: &MemoryMeter) {
        if self.charge.meter().is_none() {
            self.attach(meter);
        }
    }

    #[inline(never)]
    fn attach(&self, meter: &MemoryMeter) {
        self.charge.attach(meter);
        self.slots().iter().for_each(|value| value.charge_to(meter));
        self.table.iter().flat_map(OrderedMap::keys).for_each(|key| key.charge_to(meter));
    }

    /// A copy on no meter. The array that a literal spells must not grow on the literal's.
    pub(super) fn uncharged(&self) -> Self {
        let copy = Self { charge: MemoryCharge::default(), ..self.clone() };
        copy.update_charge();
        copy
    }

    fn update_charge(&self) {
        let table = self.table.as_ref().map_or(0, OrderedMap::bytes);
        self.charge.set(size_of::<Heap>() + self.run.capacity() * size_of::<Value>() + table);
    }
}
