//! Arrays: ordered maps that are shared until written.
//!
//! An array is a plain vector for as long as its keys count up or down by ones, and becomes a
//! [`OrderedMap`] when they stop. A removed element leaves a gap, so a queue stays a vector too. No
//! program can tell the two apart.

use std::rc::Rc;

use super::Value;
use super::ordered_map::OrderedMap;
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
    table: Option<Box<OrderedMap>>,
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

#[inline(always)]
fn is_gap(value: &Value) -> bool {
    matches!(value, Value::Unset)
}

impl Array {
    /// An array of `items` under the keys 1, 2, 3 and so on.
    pub fn list(items: impl IntoIterator<Item = Value>) -> Value {
        let run = items.into_iter().map(|item| if item.is_empty() { Value::EMPTY } else { item }).collect();
        let mut array = Self { keys: Keys { first: 1, flip: 0 }, run, ..Self::new() };
        array.count_depth();
        array.update_charge();
        if array.len() == 0 { Value::EMPTY } else { Value::Array(Rc::new(array)) }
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
    pub fn len(&self) -> usize {
        self.table.as_ref().map_or(self.run.len() - self.gaps, |table| table.len())
    }

    /// Keys and values, in order.
    pub fn iter(&self) -> impl Iterator<Item = (Value, &Value)> {
        self.charge.add_traffic(self.len() * size_of::<Value>());
        let places = self.run.iter().enumerate().filter(|(_, value)| !is_gap(value));
        let run = places.map(|(at, value)| (Value::Int(self.keys.at(at)), value));
        run.chain(self.table.iter().flat_map(|table| table.iter()).map(|(key, value)| (key.clone(), value)))
    }

    /// The element or gap that the run has for `key`.
    #[inline(always)]
    pub fn place_in_run(&self, key: i64) -> Option<&Value> {
        self.run.get(self.keys.place_of(key))
    }

    #[inline(always)]
    pub fn at(&self, key: i64) -> Option<&Value> {
        match &self.table {
            Some(table) => table.at(key),
            None => self.place_in_run(key).filter(|value| !is_gap(value)),
        }
    }

    #[inline(always)]
    fn at_mut(&mut self, key: i64) -> Option<&mut Value> {
        if self.table.is_none() { self.element_in_run(key) } else { self.table.as_mut()?.at_mut(key) }
    }

    /// The element that the run has for `key`.
    #[inline(always)]
    pub fn element_in_run(&mut self, key: i64) -> Option<&mut Value> {
        self.run.get_mut(self.keys.place_of(key)).filter(|value| !is_gap(value))
    }

    /// Adds a whole number to the run's end, if `key` belongs there and that needs no new memory.
    #[inline(never)]
    pub fn extend_run(&mut self, key: i64, whole: i64) -> Option<()> {
        self.has_room_at_end(key).then(|| self.run.extend(std::iter::once_with(|| Value::Int(whole))))
    }

    /// The element under a short text, if the array is small and spells the key just so.
    #[inline(always)]
    pub fn try_get_fast(&self, key: &Value) -> Option<&Value> {
        self.table.as_ref()?.try_get_fast(key)
    }

    #[inline(always)]
    fn has_room_at_end(&self, key: i64) -> bool {
        let length = self.run.len();
        length < self.run.capacity() && (1..MAX_ARRAY_LENGTH).contains(&length) && self.keys.is_next(key, length)
    }

    /// Stores a value that is neither empty nor an array, if that replaces no array and needs no new room.
    #[inline(always)]
    pub fn store_in_place(&mut self, key: &Value, value: &Value) -> Option<()> {
        self.adopt(value);
        let element = match *key {
            Value::Int(key) if self.has_room_at_end(key) => self.run.push_mut(Value::Unset),
            _ => self.get_mut(key).filter(|old| !matches!(old, Value::Array(_)))?,
        };
        element.set_copy(value);
        Some(())
    }

    #[inline]
    pub fn get(&self, key: &Value) -> Result<Option<&Value>, Limit> {
        Ok(match (key, &self.table) {
            (Value::Int(key), _) => self.at(*key),
            (_, Some(table)) => table.get(&*key.to_key()?),
            (_, None) => None,
        })
    }

    /// The key must be no decimal and no array.
    #[inline]
    pub fn get_mut(&mut self, key: &Value) -> Option<&mut Value> {
        match key {
            Value::Int(key) => self.at_mut(*key),
            _ => self.table.as_mut()?.get_mut(key),
        }
    }

    /// Stores `value` under `key`, then under each of `deeper` in turn. An empty value removes.
    pub(super) fn store(&mut self, key: &Value, deeper: &[Value], value: Value) -> Result<(), Limit> {
        let key = key.to_key()?;
        let meter = self.charge.meter().cloned();
        let element_depth = if let Some(element) = self.get_mut(&key) {
            element.store(deeper, value)?;
            meter.inspect(|meter| element.charge_to(meter));
            let depth = element.depth();
            if element.is_empty() {
                self.remove(&key);
            }
            depth
        } else {
            let mut element = Value::Unset;
            element.store(deeper, value)?;
            let depth = element.depth();
            if !element.is_empty() {
                self.push(key.into_owned(), element)?;
            }
            depth
        };
        self.depth = self.depth.max(element_depth + 1);
        if self.depth > SHALLOW {
            self.count_depth();
        }
        if self.depth > MAX_ARRAY_DEPTH { Err(Limit::ArrayDepth) } else { Ok(()) }
    }

    fn push(&mut self, key: Value, value: Value) -> Result<(), Limit> {
        if self.len() >= MAX_ARRAY_LENGTH {
            return Err(Limit::ArrayLength);
        }
        self.adopt(&key);
        self.adopt(&value);
        match key {
            Value::Int(key) if self.table.is_none() && self.can_extend_run(key) => self.run.push(value),
            _ => self.table().push(key, value),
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
    fn remove(&mut self, key: &Value) {
        match key {
            Value::Int(key) if let Some(element) = self.element_in_run(*key) => {
                *element = Value::Unset;
                self.gaps += 1;
                self.close_gaps();
            }
            _ => self.table().remove(key),
        }
        self.update_charge();
    }

    /// Keeps the gaps fewer than the elements, at a constant cost for each removal.
    fn close_gaps(&mut self) {
        while self.run.pop_if(|last| is_gap(last)).is_some() {
            self.gaps -= 1;
        }
        if self.gaps > self.len() + FEW_GAPS {
            let leading = self.run.iter().take_while(|value| is_gap(value)).count();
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
        let (keys, run) = (self.keys, std::mem::take(&mut self.run));
        self.gaps = 0;
        let places = run.into_iter().enumerate().filter(|(_, value)| !is_gap(value));
        self.table.get_or_insert_with(|| Box::new(places.map(|(at, value)| (Value::Int(keys.at(at)), value)).collect()))
    }

    fn count_depth(&mut self) {
        self.depth = 1 + self.iter().map(|(_, value)| value.depth()).max().unwrap_or(0);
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
        for (key, value) in self.iter() {
            key.charge_to(meter);
            value.charge_to(meter);
        }
    }

    #[inline(always)]
    fn adopt(&self, value: &Value) {
        if value.owns_memory() {
            self.charge.meter().inspect(|meter| value.charge_to(meter));
        }
    }

    /// A copy on no meter. The array that a literal spells must not grow on the literal's.
    fn uncharged(&self) -> Self {
        let copy = Self { charge: MemoryCharge::default(), ..self.clone() };
        copy.update_charge();
        copy
    }

    fn update_charge(&self) {
        let table = self.table.as_ref().map_or(0, |table| size_of::<OrderedMap>() + table.bytes());
        self.charge.set(size_of::<Self>() + self.run.capacity() * size_of::<Value>() + table);
    }
}

impl Value {
    /// The array that this is, if nothing else shares it.
    #[inline(always)]
    pub fn unshared_array(&mut self) -> Option<&mut Array> {
        if let Self::Array(shared) = self { Rc::get_mut(shared) } else { None }
    }

    /// `self[key]`, which is unset if there is no such element.
    pub fn element(&self, key: &Self) -> Result<Self, Limit> {
        let Some(array) = self.as_array() else {
            return Ok(Self::Unset);
        };
        Ok(array.get(key)?.cloned().unwrap_or_default())
    }

    /// `self[keys[0]][keys[1]]... = value`. Whatever `self` held that is not an element is lost.
    #[inline]
    pub fn store(&mut self, keys: &[Self], value: Self) -> Result<(), Limit> {
        match keys.split_first() {
            Some((key, deeper)) => self.store_element(key, deeper, value),
            None => {
                self.assign(if value.is_empty() { Self::EMPTY } else { value });
                Ok(())
            }
        }
    }

    fn store_element(&mut self, key: &Self, deeper: &[Self], value: Self) -> Result<(), Limit> {
        if !matches!(self, Self::Array(_)) {
            *self = Self::Array(Rc::new(self.as_array().map_or_else(Array::new, |array| array.uncharged())));
        }
        let Self::Array(shared) = self else {
            return Ok(());
        };
        let array = Rc::make_mut(shared);
        let stored = array.store(key, deeper, value);
        if array.len() == 0 {
            *self = Self::EMPTY;
        }
        stored
    }

    fn depth(&self) -> u8 {
        match self {
            Self::Array(array) => array.depth,
            _ => 0,
        }
    }
}
