//! Statements that jump, call a sub, return or wait.

use super::dispatch::{CompiledStep, Dispatch, run_from};
use super::expression::boxed;
use super::node::{BoxedNode, Node};
use crate::library::Fault;
use crate::machine::code::{Address, Call, Step};
use crate::machine::runner::Runner;
use crate::value::Value;
use crate::world::clock::Fuel;

/// Does a step that finds its own successor.
#[inline(never)]
fn run_step(
    runner: &mut Runner,
    step: &CompiledStep,
    fuel: Fuel,
    work: impl FnOnce(&mut Runner, &Step) -> Result<Address, Fault>,
) {
    (runner.lane.at, runner.cx.world.clock.fuel) = (step.address(), fuel);
    match work(runner, &runner.code.steps[step.address()]) {
        Ok(next) => runner.lane.at = runner.cx.after_keeping().map_or(runner.lane.at, |()| next),
        Err(fault) => drop(runner.cx.fail(fault)),
    }
}

/// A step that is done the plain way.
pub struct Plain;

impl Dispatch for Plain {
    fn run(&self, runner: &mut Runner, step: &CompiledStep, fuel: Fuel) {
        run_step(runner, step, fuel, |runner, step| runner.execute(step));
    }
}

pub struct WaitingCall(Box<[BoxedNode]>);

impl WaitingCall {
    pub fn new(call: &Call) -> Self {
        Self(call.arguments.iter().map(boxed).collect())
    }

    fn arguments(&self, runner: &mut Runner) -> Result<Vec<Value>, Fault> {
        let values = self.0.iter().map_while(|argument| argument.value(runner)).collect();
        runner.cx.take_fault().and(Ok(values))
    }
}

impl Dispatch for WaitingCall {
    fn run(&self, runner: &mut Runner, step: &CompiledStep, fuel: Fuel) {
        run_step(runner, step, fuel, |runner, step| runner.attempt(step, |runner| self.arguments(runner)));
    }
}

pub struct Jump;

impl Dispatch for Jump {
    fn run(&self, runner: &mut Runner, step: &CompiledStep, fuel: Fuel) {
        step.go_on(true, runner, fuel);
    }
}

pub struct CallSub(pub Address);

impl Dispatch for CallSub {
    fn run(&self, runner: &mut Runner, step: &CompiledStep, fuel: Fuel) {
        if runner.lane.enter_with_room(step.address()) {
            run_from(runner, self.0, fuel)
        } else {
            Plain.run(runner, step, fuel)
        }
    }
}

pub struct Return;

impl Dispatch for Return {
    fn run(&self, runner: &mut Runner, step: &CompiledStep, fuel: Fuel) {
        match runner.lane.leave_plain_call().and_then(|caller| runner.compiled_steps.get(caller)) {
            Some(caller) => caller.go_on(true, runner, fuel),
            None => Plain.run(runner, step, fuel),
        }
    }
}
