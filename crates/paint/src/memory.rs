//! Counts the memory that one running program holds, and its traffic: how much of it has been worked through.
//!
//! A statement may cost a nanosecond, or copy a large array. So a count of statements does not tell a front end when to
//! look at its clock, and traffic does. It changes no result.

use std::cell::{Cell, OnceCell};
use std::rc::Rc;

/// Working through this many bytes takes a few milliseconds.
pub const HEAVY_TRAFFIC: usize = 4 << 20;

/// The sum of all living charges on it. Clones share the sum.
#[derive(Debug, Clone, Default)]
pub struct MemoryMeter(Rc<Counts>);

#[derive(Debug, Default)]
struct Counts {
    held: Cell<usize>,
    traffic: Cell<usize>,
}

/// Its owner's size, which counts on a meter from when it is attached until the owner goes. A clone counts again.
#[derive(Debug, Default)]
pub struct MemoryCharge {
    bytes: Cell<usize>,
    meter: OnceCell<MemoryMeter>,
}

impl MemoryMeter {
    #[inline]
    pub fn bytes(&self) -> usize {
        self.0.held.get()
    }

    #[inline]
    pub fn add_traffic(&self, bytes: usize) {
        self.0.traffic.set(self.0.traffic.get().saturating_add(bytes));
    }

    #[inline]
    pub fn has_heavy_traffic(&self) -> bool {
        self.0.traffic.get() >= HEAVY_TRAFFIC
    }

    /// Light traffic goes on adding up.
    pub fn clear_heavy_traffic(&self) {
        if self.has_heavy_traffic() {
            self.0.traffic.set(0);
        }
    }

    pub fn charge(&self, bytes: usize) -> MemoryCharge {
        let charge = MemoryCharge::new(bytes);
        charge.attach(self);
        charge
    }

    #[inline]
    fn replace(&self, old: usize, new: usize) {
        self.0.held.set(self.0.held.get() - old + new);
        self.add_traffic(new.saturating_sub(old));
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
    pub fn add_traffic(&self, bytes: usize) {
        if let Some(meter) = self.meter() {
            meter.add_traffic(bytes);
        }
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
