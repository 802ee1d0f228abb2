//! Fast nodes that push on a stack or pop from one, which is how subs keep their own values.

use super::operand::Operand;
use super::step::{BoxedStatement, CompiledStatement, CompiledStep, Halt, run_from};
use crate::machine::code::{Call, Expression, Slot};
use crate::machine::execute::Runner;
use crate::value::Value;
use crate::world::clock::Fuel;
use crate::world::stacks::Stack;

pub fn push(call: &Call) -> Option<BoxedStatement> {
    let ("Stack", "PushValue", [Expression::Constant(name), value]) = call.parts() else {
        return None;
    };
    let value = Operand::new(value)?;
    Some(on_stack(name, move |stack, variables| match value.in_place(variables) {
        Some(&Value::Int(whole)) => stack.push_with_room(Value::Int(whole)),
        _ => stack.push_with_room(value.get(variables)?),
    }))
}

pub fn pop(slot: Slot, call: &Call) -> Option<BoxedStatement> {
    let ("Stack", "PopValue", [Expression::Constant(name)]) = call.parts() else {
        return None;
    };
    Some(on_stack(name, move |stack, variables| {
        let target = variables.get_mut(slot)?;
        stack.pop().map(|value| target.assign(value))
    }))
}

fn on_stack(name: &Value, work: impl Fn(&mut Stack, &mut [Value]) -> Option<()> + 'static) -> BoxedStatement {
    Box::new(OnStack { name: name.clone(), work })
}

struct OnStack<Work> {
    name: Value,
    work: Work,
}

impl<Work: Fn(&mut Stack, &mut [Value]) -> Option<()>> OnStack<Work> {
    /// Apart from `run`, whose last call would not become a jump with values of its own to drop.
    #[inline(never)]
    fn work(&self, runner: &mut Runner) -> Option<()> {
        if runner.cx.world.is_out_of_memory() {
            return None;
        }
        (self.work)(runner.cx.world.stacks.try_find_fast(&self.name)?, runner.variables)
    }
}

impl<Work: Fn(&mut Stack, &mut [Value]) -> Option<()>> CompiledStatement for OnStack<Work> {
    fn run(&self, runner: &mut Runner, step: &CompiledStep, fuel: Fuel) -> Halt {
        if self.work(runner).is_some() { run_from(runner, step.next, fuel) } else { step.decline(runner, fuel) }
    }
}
