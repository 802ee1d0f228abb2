//! Runs one lane's statements until its fuel is spent, its traffic is heavy or it has to pause.

use super::code::{Code, Slot};
use super::compiler::{CompiledStep, LONGEST_STRETCH, run_from};
use super::lane::{Handlers, Lane};
use crate::library::{Context, Fault};
use crate::value::{Spare, Value};

pub struct Runner<'a> {
    pub code: &'a Code,
    /// The code's own, one lookup nearer.
    pub compiled_steps: &'a [CompiledStep],
    pub variables: &'a mut [Value],
    pub lane: &'a mut Lane,
    pub handlers: &'a mut Handlers,
    pub cx: Context<'a>,
    pub spare: Spare,
    /// How many of the machine's lanes are in the middle of something.
    pub busy_lanes: usize,
    /// A lane that the last step has started.
    pub fork: Option<Box<Lane>>,
}

impl<'a> Runner<'a> {
    pub fn new(
        code: &'a Code,
        variables: &'a mut [Value],
        lane: &'a mut Lane,
        handlers: &'a mut Handlers,
        cx: Context<'a>,
    ) -> Self {
        Self {
            code,
            compiled_steps: &code.compiled_steps,
            variables,
            lane,
            handlers,
            cx,
            spare: Spare::default(),
            busy_lanes: 0,
            fork: None,
        }
    }

    /// After a fault, the lane stands at the step that failed.
    pub fn run(&mut self) -> Result<(), Fault> {
        let end = self.cx.world.clock.effort().saturating_add_signed(self.cx.world.clock.fuel);
        // An input may have taken memory.
        self.cx.span = self.code.steps[self.lane.at].span;
        self.cx.after_keeping();
        loop {
            self.cx.take_fault()?;
            let clock = &mut self.cx.world.clock;
            clock.allow(end.saturating_sub(clock.effort()).min(LONGEST_STRETCH));
            let fuel = clock.fuel;
            if fuel == 0 || self.cx.world.memory.has_heavy_traffic() {
                return Ok(());
            }
            run_from(self, self.lane.at, fuel);
        }
    }

    pub fn keep(&mut self, slot: Slot, value: Value) {
        value.charge_to(&self.cx.world.memory);
        self.variables[slot] = value;
    }
}
