//! How members and compiled nodes give their results.
//!
//! A scalar comes back in registers. For anything else they give `None`, and leave the value or the fault in the context.

use std::rc::Rc;

use super::{Context, Fault};
use crate::limits::Limit;
use crate::value::{Heap, Scalar, Value};

/// What a `None` stands for.
#[derive(Default)]
pub struct Spill {
    value: Option<Rc<Heap>>,
    fault: Option<Fault>,
}

impl Context<'_> {
    #[inline(always)]
    pub fn give(&mut self, value: Value) -> Option<Scalar> {
        match value {
            Value::Scalar(scalar) => Some(scalar),
            Value::Heap(heap) => {
                // The last one has been taken, so there is nothing to drop.
                std::mem::forget(self.spill.value.replace(heap));
                None
            }
        }
    }

    /// Gives the result of work that may have been slow.
    #[inline(always)]
    pub fn give_after_work(&mut self, result: Result<Value, Fault>) -> Option<Scalar> {
        self.watch_traffic();
        match result {
            Ok(value) => self.give(value),
            Err(fault) => self.fail(fault),
        }
    }

    /// Gives the result of work that may have kept more memory, too.
    #[inline(always)]
    pub fn give_after_keeping(&mut self, result: Result<Value, Fault>) -> Option<Scalar> {
        match result {
            Ok(value) => self.after_keeping().and_then(|()| self.give(value)),
            Err(fault) => self.fail(fault),
        }
    }

    /// Follows a statement that may have copied or kept something. Gives `None` after a fault.
    #[inline(always)]
    pub fn after_keeping(&mut self) -> Option<()> {
        self.watch_traffic();
        if self.world.is_out_of_memory() {
            return self.run_out_of_memory();
        }
        Some(())
    }

    #[cold]
    #[inline(never)]
    fn run_out_of_memory(&mut self) -> Option<()> {
        self.fail(Limit::Memory.into()).map(drop)
    }

    /// Makes the running statement the last of its run, if real time has passed.
    #[inline(always)]
    pub fn watch_traffic(&mut self) {
        if self.world.memory.has_heavy_traffic() {
            std::hint::cold_path();
            self.world.clock.allow(0);
        }
    }

    #[cold]
    #[inline(never)]
    pub fn fail(&mut self, fault: Fault) -> Option<Scalar> {
        self.spill.fault = Some(fault);
        None
    }

    /// The value that was just given, unless that was a fault.
    #[inline(always)]
    pub fn take(&mut self, given: Option<Scalar>) -> Option<Value> {
        match given {
            Some(scalar) => Some(Value::Scalar(scalar)),
            None => self.take_heap().map(Value::Heap),
        }
    }

    /// The same for a `None`.
    #[inline(always)]
    pub fn take_heap(&mut self) -> Option<Rc<Heap>> {
        self.spill.value.take()
    }

    #[inline(always)]
    pub fn take_fault(&mut self) -> Result<(), Fault> {
        self.spill.fault.take().map_or(Ok(()), Err)
    }
}
