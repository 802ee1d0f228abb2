//! Counts memory.

use std::cell::Cell;

thread_local! {
    /// Values never leave their thread, so neither does their count.
    static BYTES_IN_USE: Cell<usize> = const { Cell::new(0) };
}

/// The bytes that all living [`MemoryCharge`]s of this thread stand for.
pub fn memory_in_use() -> usize {
    BYTES_IN_USE.get()
}

/// Counts its owner's bytes for as long as the owner lives. A clone counts them again.
#[derive(Debug, Default)]
pub struct MemoryCharge(Cell<usize>);

impl MemoryCharge {
    pub fn new(bytes: usize) -> Self {
        let weight = Self::default();
        weight.set(bytes);
        weight
    }

    pub fn set(&self, bytes: usize) {
        BYTES_IN_USE.set(BYTES_IN_USE.get().wrapping_add(bytes).wrapping_sub(self.0.replace(bytes)));
    }
}

impl Clone for MemoryCharge {
    fn clone(&self) -> Self {
        Self::new(self.0.get())
    }
}

impl Drop for MemoryCharge {
    fn drop(&mut self) {
        self.set(0);
    }
}
