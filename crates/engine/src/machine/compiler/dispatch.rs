//! Compiled statements, and how each hands on to the next.
//!
//! A statement ends by calling its successor. The compiler makes that a jump, which the processor
//! predicts far better than a loop with one call in it. Where the compiler does not, the calls nest
//! no deeper than the fuel allows, which is why a run is cut into stretches of [`LONGEST_STRETCH`].

use std::hint::cold_path;

use crate::machine::code::Address;
use crate::machine::runner::Runner;
use crate::value::Value;
use crate::world::clock::Fuel;

pub const LONGEST_STRETCH: u64 = 100;

/// A step, or a later part of one, such as the second comparison of an `And`.
pub struct CompiledStep {
    statement: Box<dyn Dispatch>,
    /// A later part takes no fuel, and a lane never stops before one.
    cost: u32,
    address: u32,
    next: u32,
    /// Where it goes when its test fails.
    otherwise: u32,
}

pub trait Dispatch {
    /// Does the statement, and those after it.
    fn run(&self, runner: &mut Runner, step: &CompiledStep, fuel: Fuel);
}

/// Each way gives whether its test held. One that has none gives true.
pub trait Statement {
    /// The way that makes no call, and so has no registers to save. If it gives `None`, it has changed nothing.
    #[inline(always)]
    fn try_inline(&self, _variables: &mut [Value]) -> Option<bool> {
        None
    }

    /// Gives `None` after a fault.
    fn execute(&self, runner: &mut Runner) -> Option<bool>;
}

impl<Known: Statement> Dispatch for Known {
    fn run(&self, runner: &mut Runner, step: &CompiledStep, fuel: Fuel) {
        match self.try_inline(runner.variables) {
            Some(has_held) => {
                cov_mark::hit!(inline_statement);
                step.go_on(has_held, runner, fuel)
            }
            None => run_fully(self, runner, step, fuel),
        }
    }
}

/// A member may read the clock or spend fuel, so that is kept there meanwhile.
#[inline(never)]
fn run_fully(statement: &impl Statement, runner: &mut Runner, step: &CompiledStep, fuel: Fuel) {
    runner.cx.world.clock.fuel = fuel;
    match statement.execute(runner) {
        Some(has_held) => step.go_on(has_held, runner, runner.cx.world.clock.fuel),
        None => runner.lane.at = step.address(),
    }
}

/// Runs steps from `at` until the fuel is spent or one fails.
#[inline(always)]
pub fn run_from(runner: &mut Runner, at: Address, fuel: Fuel) {
    match runner.compiled_steps.get(at) {
        Some(step) if fuel > 0 => step.statement.run(runner, step, fuel - Fuel::from(step.cost)),
        _ => stop_before(runner, at, fuel),
    }
}

#[cold]
#[inline(never)]
fn stop_before(runner: &mut Runner, at: Address, fuel: Fuel) {
    match runner.compiled_steps.get(at) {
        Some(part) if part.cost == 0 => part.statement.run(runner, part, fuel),
        _ => (runner.lane.at, runner.cx.world.clock.fuel) = (at, fuel),
    }
}

impl CompiledStep {
    /// Of the step that it belongs to.
    #[inline(always)]
    pub(super) fn address(&self) -> Address {
        self.address as Address
    }

    #[inline(always)]
    pub(super) fn go_on(&self, has_held: bool, runner: &mut Runner, fuel: Fuel) {
        if has_held {
            return run_from(runner, self.next as Address, fuel);
        }
        // This keeps the choice a branch. As a selection, all later work would wait for it.
        cold_path();
        run_from(runner, self.otherwise as Address, fuel)
    }
}

/// Lays out the steps at their own addresses, and their later parts after all of them.
pub struct StepBuilder {
    count: usize,
    steps: Vec<CompiledStep>,
    parts: Vec<CompiledStep>,
}

impl StepBuilder {
    pub fn new(count: usize) -> Self {
        Self { count, steps: Vec::with_capacity(count), parts: Vec::new() }
    }

    /// Adds a part to the present step, and gives its address. Parts are added from last to first.
    pub fn push(&mut self, statement: Box<dyn Dispatch>, next: Address, otherwise: Address) -> Address {
        // With addresses this short, a step's size is a power of two.
        let [address, next, otherwise] = [self.steps.len(), next, otherwise].map(|address| address as u32);
        self.parts.push(CompiledStep { statement, cost: 0, address, next, otherwise });
        self.count + self.parts.len() - 1
    }

    pub fn finish_step(&mut self) {
        self.steps.extend(self.parts.pop().map(|first| CompiledStep { cost: 1, ..first }));
    }

    pub fn into_steps(mut self) -> Vec<CompiledStep> {
        self.steps.append(&mut self.parts);
        self.steps
    }
}
