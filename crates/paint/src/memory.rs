//! Counts the memory that one running program holds.

use std::cell::{Cell, OnceCell};
use std::rc::Rc;

/// The sum of all living charges on it. Clones share the sum.
#[derive(Debug, Clone, Default)]
pub struct MemoryMeter(Rc<Cell<usize>>);

/// Its owner's size, which counts on a meter from when it is attached until the owner goes. A clone counts again.
#[derive(Debug, Default)]
pub struct MemoryCharge {
    bytes: Cell<usize>,
    meter: OnceCell<MemoryMeter>,
}

impl MemoryMeter {
    #[inline]
    pub fn bytes(&self) -> usize {
        self.0.get()
    }

    pub fn charge(&self, bytes: usize) -> MemoryCharge {
        let charge = MemoryCharge::new(bytes);
        charge.attach(self);
        charge
    }

    #[inline]
    fn replace(&self, old: usize, new: usize) {
        self.0.set(self.0.get() - old + new);
    }
}

impl MemoryCharge {
    /// A charge that is on no meter yet.
    #[inline]
    pub fn new(bytes: usize) -> Self {
        Self { bytes: Cell::new(bytes), meter: OnceCell::new() }
    }

    #[inline]
    pub fn meter(&self) -> Option<&MemoryMeter> {
        self.meter.get()
    }

    /// Starts counting on `meter`, unless it is on one already.
    #[inline]
    pub fn attach(&self, meter: &MemoryMeter) {
        self.meter.get_or_init(|| {
            meter.replace(0, self.bytes.get());
            meter.clone()
        });
    }

    #[inline]
    pub fn set(&self, bytes: usize) {
        let old = self.bytes.replace(bytes);
        if let Some(meter) = self.meter() {
            meter.replace(old, bytes);
        }
    }
}

impl Clone for MemoryCharge {
    fn clone(&self) -> Self {
        let bytes = self.bytes.get();
        self.meter().map_or_else(|| Self::new(bytes), |meter| meter.charge(bytes))
    }
}

impl Drop for MemoryCharge {
    #[inline]
    fn drop(&mut self) {
        self.set(0);
    }
}
