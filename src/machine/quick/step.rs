//! Quick statements, and how each hands on to the next.
//!
//! A statement ends by calling its successor. The compiler makes that a jump, which the processor
//! predicts far better than a loop with one call in it. Where the compiler does not, the calls nest
//! no deeper than the fuel, which is why a run is cut into stretches of [`LONGEST_STRETCH`].

use std::hint::cold_path;

use super::scope::Effort;
use crate::machine::code::Address;
use crate::machine::execute::Runner;
use crate::value::Value;

pub const LONGEST_STRETCH: u64 = 250;

pub struct QuickStep {
    pub(super) statement: Option<Quick>,
    pub(super) address: Address,
    pub(super) next: Address,
    /// Where a branch or a loop goes when its test fails.
    pub(super) otherwise: Address,
}

/// Where a run of quick statements stopped. If there is fuel left, that step has declined.
pub struct Halt {
    pub at: Address,
    pub fuel: u64,
}

pub trait Statement {
    /// Does the statement at a glance, and those after it.
    fn run(&self, runner: &mut Runner, step: &QuickStep, fuel: u64) -> Halt;

    /// Does the statement alone and tells whether its test held, or declines.
    fn run_thoroughly(&self, _variables: &mut [Value]) -> Option<bool> {
        None
    }
}

pub type Quick = Box<dyn Statement>;

/// Runs steps from `at` until the fuel is spent or one declines.
#[inline(always)]
pub fn run_from(runner: &mut Runner, at: Address, fuel: u64) -> Halt {
    match (runner.quick_steps.get(at), fuel.checked_sub(1)) {
        (Some(step @ QuickStep { statement: Some(statement), .. }), Some(fuel)) => statement.run(runner, step, fuel),
        _ => Halt { at, fuel },
    }
}

impl QuickStep {
    /// Does a step that has declined at a glance and gives the next one's address, or declines again.
    #[inline(always)]
    pub fn run_thoroughly(&self, variables: &mut [Value]) -> Option<Address> {
        if self.statement.as_ref()?.run_thoroughly(variables)? {
            return Some(self.next);
        }
        cold_path();
        Some(self.otherwise)
    }

    #[inline(always)]
    pub(super) fn decline(&self, fuel: u64) -> Halt {
        cold_path();
        Halt { at: self.address, fuel: fuel + 1 }
    }
}

/// A statement that uses only variables. It tells whether its test held, and with none it has.
pub fn quick(run: impl Fn(&mut [Value], Effort) -> Option<bool> + 'static) -> Quick {
    Box::new(run)
}

impl<Run: Fn(&mut [Value], Effort) -> Option<bool>> Statement for Run {
    fn run(&self, runner: &mut Runner, step: &QuickStep, fuel: u64) -> Halt {
        match self(runner.variables, Effort::Glance) {
            Some(true) => run_from(runner, step.next, fuel),
            Some(false) => {
                // This keeps the choice a branch. As a selection, all later work would wait for it.
                cold_path();
                run_from(runner, step.otherwise, fuel)
            }
            None => step.decline(fuel),
        }
    }

    fn run_thoroughly(&self, variables: &mut [Value]) -> Option<bool> {
        self(variables, Effort::Thorough)
    }
}

pub struct CallSub(pub Address);

impl Statement for CallSub {
    fn run(&self, runner: &mut Runner, step: &QuickStep, fuel: u64) -> Halt {
        if runner.lane.enter_with_room(step.address) { run_from(runner, self.0, fuel) } else { step.decline(fuel) }
    }
}

pub struct Return;

impl Statement for Return {
    fn run(&self, runner: &mut Runner, step: &QuickStep, fuel: u64) -> Halt {
        match runner.lane.calls.pop().and_then(|caller| runner.quick_steps.get(caller)) {
            Some(caller) => run_from(runner, caller.next, fuel),
            None => step.decline(fuel),
        }
    }
}
