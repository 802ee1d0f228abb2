//! Saves a program that builds or copies records from asking for memory and giving it back on every pass.

use std::rc::Rc;

use super::{Array, Heap, KeyCache, Scalar, Value};
use crate::limits::MemoryMeter;

/// An array with more elements is not worth keeping.
const FEW_ELEMENTS: usize = 64;

/// The memory of a small array that was replaced, for the next one to use.
#[derive(Default)]
pub struct Spare(Option<Rc<Heap>>);

impl Spare {
    #[inline(always)]
    pub fn assign_scalar(&mut self, place: &mut Value, scalar: Scalar) {
        match place {
            Value::Scalar(old) => *old = scalar,
            Value::Heap(_) => self.assign(place, Value::Scalar(scalar)),
        }
    }

    #[inline(always)]
    pub fn assign(&mut self, place: &mut Value, value: Value) {
        if let Value::Heap(old) = std::mem::replace(place, value)
            && Rc::strong_count(&old) == 1
        {
            self.keep(old);
        }
    }

    #[inline(never)]
    fn keep(&mut self, mut old: Rc<Heap>) {
        if let Some(Heap::Array(array)) = Rc::get_mut(&mut old)
            && array.capacity() <= FEW_ELEMENTS
        {
            array.drop_values();
            self.0 = Some(old);
        }
    }

    /// The value must be neither empty nor an array.
    pub(super) fn array_of_one(&mut self, key: Scalar, value: Value, cache: &KeyCache, meter: &MemoryMeter) -> Value {
        let mut heap = self.0.take().unwrap_or_else(|| Rc::new(Heap::Array(Array::new())));
        if let Some(Heap::Array(array)) = Rc::get_mut(&mut heap) {
            cov_mark::hit!(started_array);
            array.charge_to(meter);
            array.restart_with(key, value, cache);
        }
        Value::Heap(heap)
    }

    /// The array that `value` is, which it first gets a copy of if something shares it.
    #[inline(always)]
    pub fn unshare<'a>(&mut self, value: &'a mut Value) -> Option<&'a mut Array> {
        if let Value::Heap(heap) = value
            && Rc::strong_count(heap) > 1
        {
            self.replace_by_copy(heap);
        }
        value.unshared_array()
    }

    #[inline(never)]
    fn replace_by_copy(&mut self, heap: &mut Rc<Heap>) {
        let Heap::Array(source) = &**heap else {
            return;
        };
        *heap = if let Some(mut spare) = self.0.take()
            && let Some(Heap::Array(array)) = Rc::get_mut(&mut spare)
        {
            cov_mark::hit!(reused_memory);
            array.copy_from(source);
            spare
        } else {
            Rc::new(Heap::Array(source.clone()))
        };
    }
}
