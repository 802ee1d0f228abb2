//! Any value as an array: reading and storing its elements.

use std::rc::Rc;

use super::{Array, Heap, KeyCache, Scalar, Spare, Value};
use crate::limits::{Limit, MemoryMeter};

impl Value {
    /// The array that this is, if nothing else shares it.
    #[inline(always)]
    pub fn unshared_array(&mut self) -> Option<&mut Array> {
        let Self::Heap(shared) = self else {
            return None;
        };
        if let Heap::Array(array) = Rc::get_mut(shared)? { Some(array) } else { None }
    }

    /// `self[key]`, which is unset if there is no such element.
    #[inline(always)]
    pub fn element(&self, key: &Self, cache: Option<&KeyCache>) -> Result<&Self, Limit> {
        let found = self.as_array().map_or(Ok(None), |array| array.get(key, cache))?;
        Ok(found.unwrap_or(&Self::UNSET))
    }

    /// `self[keys[0]][keys[1]]... = value`, with a cache for each key or for none.
    /// Whatever `self` held that is not an element is lost.
    #[inline(always)]
    pub fn store(&mut self, keys: &[Self], caches: &[KeyCache], value: Self) -> Result<(), Limit> {
        match keys.split_first() {
            Some((key, deeper)) => self.store_element(key, deeper, caches, value),
            None => {
                *self = if value.is_empty() { Self::EMPTY } else { value };
                Ok(())
            }
        }
    }

    /// [`Self::store`] for the usual ways to remove an element or to start an array. Any other gives the value back.
    pub fn store_quickly(
        &mut self,
        keys: &[Scalar],
        caches: &[KeyCache],
        value: Self,
        spare: &mut Spare,
        meter: &MemoryMeter,
    ) -> Result<(), Self> {
        let ([key, deeper @ ..], [cache, deeper_caches @ ..]) = (keys, caches) else {
            return Err(value);
        };
        let starts_array = !value.is_empty() && value.own_array().is_none();
        if self.is_empty() && deeper.is_empty() && starts_array {
            *self = spare.array_of_one(*key, value, cache, meter);
            return Ok(());
        }
        let Some(array) = spare.unshare(self) else {
            return Err(value);
        };
        match (array.find_mut(*key, cache).filter(|element| !element.is_unset()), deeper) {
            (Some(row @ Self::Heap(_)), [_, ..]) => {
                return row.store_quickly(deeper, deeper_caches, value, spare, meter);
            }
            (None, [last]) if starts_array => match array.place_for(*key, cache, 1) {
                Some(place) => *place = spare.array_of_one(*last, value, &deeper_caches[0], meter),
                None => return Err(value),
            },
            (Some(_), []) if value.is_empty() => array.remove_one_of_many(*key, cache).ok_or(value)?,
            (None, _) if value.is_empty() => {}
            _ => return Err(value),
        }
        Ok(())
    }

    fn store_element(&mut self, key: &Self, deeper: &[Self], caches: &[KeyCache], value: Self) -> Result<(), Limit> {
        if self.own_array().is_none() {
            *self = Self::Heap(Rc::new(Heap::Array(self.as_array().map_or_else(Array::new, Array::uncharged))));
        }
        let Some(array) = Spare::default().unshare(self) else {
            return Ok(());
        };
        let stored = array.store(key, deeper, caches, value);
        if array.len() == 0 {
            *self = Self::EMPTY;
        }
        stored
    }

    #[inline(always)]
    pub(super) fn depth(&self) -> u8 {
        if let Self::Heap(heap) = self { heap.depth() } else { 0 }
    }
}
