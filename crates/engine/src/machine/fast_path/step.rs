//! Fast statements, and how each hands on to the next.
//!
//! A statement ends by calling its successor. The compiler makes that a jump, which the processor
//! predicts far better than a loop with one call in it. Where the compiler does not, the calls nest
//! no deeper than the fuel, which is why a run is cut into stretches of [`LONGEST_STRETCH`].

use std::hint::cold_path;

use super::scope::Tier;
use crate::machine::code::{Address, Slot};
use crate::machine::execute::Runner;
use crate::value::Value;
use crate::world::clock::Fuel;

pub const LONGEST_STRETCH: Fuel = 250;

pub struct CompiledStep {
    pub(super) statement: Option<BoxedStatement>,
    pub(super) address: Address,
    pub(super) next: Address,
    /// Where a branch or a loop goes when its test fails.
    pub(super) otherwise: Address,
    /// The variable that it changes.
    pub(super) target: Option<Slot>,
}

/// The fuel that was left when a run of fast statements stopped. The lane stands at the next step,
/// which has declined if there is any, unless traffic is heavy. This is one number because with two, some
/// calls do not become jumps.
pub struct Halt(pub Fuel);

pub trait CompiledStatement {
    /// Does the statement, and those after it.
    fn run(&self, runner: &mut Runner, step: &CompiledStep, fuel: Fuel) -> Halt;
}

pub type BoxedStatement = Box<dyn CompiledStatement>;

/// Runs steps from `at` until the fuel is spent or one declines.
#[inline(always)]
pub fn run_from(runner: &mut Runner, at: Address, fuel: Fuel) -> Halt {
    if fuel > 0
        && let Some(step @ CompiledStep { statement: Some(statement), .. }) = runner.compiled_steps.get(at)
    {
        return statement.run(runner, step, fuel - 1);
    }
    cold_path();
    runner.lane.at = at;
    Halt(fuel)
}

impl CompiledStep {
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

/// How a statement that uses only variables went, unless it declined.
#[derive(Clone, Copy)]
pub enum Flow {
    Next,
    /// Its test failed.
    Otherwise,
    /// Its target may now hold more memory. Only the general tier gives this.
    Grown,
}

impl From<bool> for Flow {
    #[inline(always)]
    fn from(has_held: bool) -> Self {
        if has_held { Self::Next } else { Self::Otherwise }
    }
}

pub fn statement<Went: Into<Flow>>(run: impl Fn(&mut [Value], Tier) -> Option<Went> + 'static) -> BoxedStatement {
    Box::new(run)
}

impl<Went: Into<Flow>, Run: Fn(&mut [Value], Tier) -> Option<Went>> CompiledStatement for Run {
    fn run(&self, runner: &mut Runner, step: &CompiledStep, fuel: Fuel) -> Halt {
        match self(runner.variables, Tier::Inline).map(Into::into) {
            None => {
                cold_path();
                run_general(self, runner, step, fuel)
            }
            Some(flow) => step.go_on(Some(!matches!(flow, Flow::Otherwise)), runner, fuel),
        }
    }
}

#[inline(never)]
fn run_general<Went: Into<Flow>>(
    statement: &impl Fn(&mut [Value], Tier) -> Option<Went>,
    runner: &mut Runner,
    step: &CompiledStep,
    fuel: Fuel,
) -> Halt {
    if runner.cx.world.memory.has_heavy_traffic() {
        return step.decline(runner, fuel);
    }
    match statement(runner.variables, Tier::General).map(Into::into) {
        Some(Flow::Next) => step.go_on(Some(true), runner, fuel),
        Some(Flow::Otherwise) => step.go_on(Some(false), runner, fuel),
        Some(Flow::Grown) => charge_and_go_on(runner, step, fuel),
        None => step.decline(runner, fuel),
    }
}

/// Past the memory limit it declines, so that the plain way reports that here.
#[inline(never)]
fn charge_and_go_on(runner: &mut Runner, step: &CompiledStep, fuel: Fuel) -> Halt {
    if let Some(value) = step.target.and_then(|slot| runner.variables.get(slot)) {
        value.charge_to(&runner.cx.world.memory);
    }
    step.go_on((!runner.cx.world.is_out_of_memory()).then_some(true), runner, fuel)
}

pub struct CallSub(pub Address);

impl CompiledStatement for CallSub {
    fn run(&self, runner: &mut Runner, step: &CompiledStep, fuel: Fuel) -> Halt {
        if runner.lane.enter_with_room(step.address) {
            run_from(runner, self.0, fuel)
        } else {
            step.decline(runner, fuel)
        }
    }
}

pub struct Return;

impl CompiledStatement for Return {
    fn run(&self, runner: &mut Runner, step: &CompiledStep, fuel: Fuel) -> Halt {
        match runner.lane.leave_plain_call().and_then(|caller| runner.compiled_steps.get(caller)) {
            Some(caller) => run_from(runner, caller.next, fuel),
            None => step.decline(runner, fuel),
        }
    }
}
