//! Quick statements, and how each hands on to the next.
//!
//! A statement ends by calling its successor. The compiler makes that a jump, which the processor
//! predicts far better than a loop with one call in it. Where the compiler does not, the calls nest
//! no deeper than the fuel, which is why a run is cut into stretches of [`LONGEST_STRETCH`].

use std::hint::cold_path;

use super::scope::Effort;
use crate::machine::code::{Address, Slot};
use crate::machine::execute::Runner;
use crate::value::Value;
use crate::world::clock::Fuel;

pub const LONGEST_STRETCH: Fuel = 250;

pub struct QuickStep {
    pub(super) statement: Option<Quick>,
    pub(super) address: Address,
    pub(super) next: Address,
    /// Where a branch or a loop goes when its test fails.
    pub(super) otherwise: Address,
    /// The variable that it changes.
    pub(super) target: Option<Slot>,
}

/// The fuel that was left when a run of quick statements stopped. The lane stands at the next step,
/// which has declined if there is any. This is one number because with two, some calls do not become jumps.
pub struct Halt(pub Fuel);

pub trait Statement {
    /// Does the statement, and those after it.
    fn run(&self, runner: &mut Runner, step: &QuickStep, fuel: Fuel) -> Halt;
}

pub type Quick = Box<dyn Statement>;

/// Runs steps from `at` until the fuel is spent or one declines.
#[inline(always)]
pub fn run_from(runner: &mut Runner, at: Address, fuel: Fuel) -> Halt {
    if fuel > 0
        && let Some(step @ QuickStep { statement: Some(statement), .. }) = runner.quick_steps.get(at)
    {
        return statement.run(runner, step, fuel - 1);
    }
    cold_path();
    runner.lane.at = at;
    Halt(fuel)
}

impl QuickStep {
    /// Goes on after a statement that tells whether its test held, or declines.
    #[inline(always)]
    pub(super) fn go_on(&self, has_held: Option<bool>, runner: &mut Runner, fuel: Fuel) -> Halt {
        match has_held {
            Some(true) => run_from(runner, self.next, fuel),
            Some(false) => {
                // This keeps the choice a branch. As a selection, all later work would wait for it.
                cold_path();
                run_from(runner, self.otherwise, fuel)
            }
            None => self.decline(runner, fuel),
        }
    }

    /// Goes on after a statement that has changed a window.
    #[inline(always)]
    pub(super) fn go_on_after_change(&self, runner: &mut Runner, fuel: Fuel) -> Halt {
        let fuel = runner.cx.world.clock.charge_window_change_to(fuel);
        run_from(runner, self.next, fuel)
    }

    #[inline(always)]
    pub(super) fn decline(&self, runner: &mut Runner, fuel: Fuel) -> Halt {
        cold_path();
        runner.lane.at = self.address;
        Halt(fuel + 1)
    }
}

/// A statement that uses only variables. It tells whether its test held, and with none it has.
pub fn quick(run: impl Fn(&mut [Value], Effort) -> Option<bool> + 'static) -> Quick {
    Box::new(run)
}

impl<Run: Fn(&mut [Value], Effort) -> Option<bool>> Statement for Run {
    fn run(&self, runner: &mut Runner, step: &QuickStep, fuel: Fuel) -> Halt {
        match self(runner.variables, Effort::Glance) {
            None => {
                cold_path();
                run_thoroughly(self, runner, step, fuel)
            }
            has_held => step.go_on(has_held, runner, fuel),
        }
    }
}

#[inline(never)]
fn run_thoroughly(
    statement: &impl Fn(&mut [Value], Effort) -> Option<bool>,
    runner: &mut Runner,
    step: &QuickStep,
    fuel: Fuel,
) -> Halt {
    let has_held = statement(runner.variables, Effort::Thorough);
    if let Some(value) = step.target.and_then(|slot| runner.variables.get(slot)).filter(|value| value.owns_memory()) {
        value.charge_to(&runner.cx.world.memory);
        if runner.cx.world.is_out_of_memory() {
            return step.decline(runner, fuel);
        }
    }
    step.go_on(has_held, runner, fuel)
}

pub struct CallSub(pub Address);

impl Statement for CallSub {
    fn run(&self, runner: &mut Runner, step: &QuickStep, fuel: Fuel) -> Halt {
        if runner.lane.enter_with_room(step.address) {
            run_from(runner, self.0, fuel)
        } else {
            step.decline(runner, fuel)
        }
    }
}

pub struct Return;

impl Statement for Return {
    fn run(&self, runner: &mut Runner, step: &QuickStep, fuel: Fuel) -> Halt {
        match runner.lane.calls.pop().and_then(|caller| runner.quick_steps.get(caller)) {
            Some(caller) => run_from(runner, caller.next, fuel),
            None => step.decline(runner, fuel),
        }
    }
}
