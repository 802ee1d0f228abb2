//! Runs one lane's statements until its fuel is spent, its traffic is heavy or it has to pause.

use syntax::message;

use super::code::{Action, Address, Code, Comparison, Element, Expression, Loop, Step};
use super::evaluate::{arithmetic, call, evaluate, evaluate_all, hint_at_padded_key, operand};
use super::fast_path::{CompiledStep, Halt, LONGEST_STRETCH, run_from};
use super::lane::{CallFrame, Handlers, Lane};
use crate::library::{Context, Fault};
use crate::limits::Limit;
use crate::value::{Arithmetic, Value};

pub struct Runner<'a> {
    pub code: &'a Code,
    /// The code's own, one lookup nearer.
    pub compiled_steps: &'a [CompiledStep],
    pub variables: &'a mut [Value],
    pub lane: &'a mut Lane,
    pub handlers: &'a mut Handlers,
    pub cx: Context<'a>,
}

impl Runner<'_> {
    /// After a fault, the lane stands at the step that failed.
    pub fn run(&mut self) -> Result<(), Fault> {
        let first_fuel = self.cx.world.clock.fuel;
        let mut fuel = first_fuel;
        while fuel > 0 {
            let stretch = fuel.min(LONGEST_STRETCH);
            let Halt(left) = run_from(self, self.lane.at, stretch);
            fuel -= stretch - left;
            if fuel < first_fuel && self.cx.world.memory.has_heavy_traffic() {
                break;
            } else if left > 0 {
                self.cx.world.clock.fuel = fuel - 1;
                self.lane.at = self.execute(&self.code.steps[self.lane.at])?;
                fuel = self.cx.world.clock.fuel;
            }
        }
        self.cx.world.clock.fuel = fuel;
        Ok(())
    }

    /// Does one step, and gives the address of the next.
    #[inline(always)]
    fn execute(&mut self, step: &Step) -> Result<Address, Fault> {
        self.cx.span = step.span;
        // A fast statement that passes the limit declines, and is reported here.
        self.check_memory()?;
        let mut next = step.next;
        match &step.action {
            // With `?`, the value would be moved, which stalls the processor.
            Action::Assign(slot, value) => match evaluate(value, self.variables, &mut self.cx) {
                Ok(ref value) => {
                    value.charge_to(&self.cx.world.memory);
                    self.variables[*slot].set_copy(value);
                }
                Err(fault) => return Err(fault),
            },
            Action::Store(element, value) => self.store(element, value)?,
            Action::Call(member, None) if !member.callable.may_wait => {
                drop(call(member, self.variables, &mut self.cx)?)
            }
            Action::Call(..) | Action::Finish => next = self.attempt(step)?,
            Action::Jump => {}
            Action::Branch(condition, otherwise) => {
                let value = operand(condition, self.variables, &mut self.cx)?;
                self.cx.span = step.span;
                if !self.cx.truth(&value) {
                    next = *otherwise;
                }
            }
            Action::EnterLoop(head) => {
                if head.is_empty && self.cx.world.graphics.is_visible() {
                    self.cx.suggest_classic_speed(|| message!("hint-empty-loop"));
                }
                next = self.test(head, step)?;
            }
            Action::RepeatLoop(head) => {
                let by = operand(&head.step, self.variables, &mut self.cx)?;
                let counter = arithmetic(Arithmetic::Add, &self.variables[head.counter], &by, &mut self.cx)?;
                drop(by);
                counter.charge_to(&self.cx.world.memory);
                self.variables[head.counter].assign(counter);
                next = self.test(head, step)?;
            }
            Action::CallSub(entry) => {
                self.enter(None)?;
                next = *entry;
            }
            Action::Return => match self.lane.frames.pop() {
                Some(CallFrame { caller, suspended: None }) => next = self.code.steps[caller].next,
                Some(CallFrame { caller, suspended: Some(call) }) => {
                    self.resume(*call);
                    next = caller;
                }
                None => self.finish_lane(),
            },
            Action::SetHandler(event, entry) => {
                self.handlers[*event as usize] = Some(*entry);
                self.cx.world.graphics.subscribe(*event);
            }
        }
        self.check_memory().and(Ok(next))
    }

    #[inline(always)]
    fn check_memory(&self) -> Result<(), Fault> {
        if self.cx.world.is_out_of_memory() { Err(Limit::Memory.into()) } else { Ok(()) }
    }

    fn store(&mut self, element: &Element, value: &Expression) -> Result<(), Fault> {
        let value = evaluate(value, self.variables, &mut self.cx)?;
        let (one, two, many);
        let keys: &[Value] = match &element.indices[..] {
            [only] => {
                one = [evaluate(only, self.variables, &mut self.cx)?];
                &one
            }
            [row, column] => {
                two = [evaluate(row, self.variables, &mut self.cx)?, evaluate(column, self.variables, &mut self.cx)?];
                &two
            }
            indices => {
                many = evaluate_all(indices, self.variables, &mut self.cx)?;
                &many
            }
        };
        keys.iter().for_each(|key| hint_at_padded_key(key, element.span, &mut self.cx));
        self.cx.span = element.span;
        let array = &mut self.variables[element.array];
        array.store(keys, value)?;
        array.charge_to(&self.cx.world.memory);
        Ok(())
    }

    fn test(&mut self, head: &Loop, step: &Step) -> Result<Address, Fault> {
        let limit = operand(&head.limit, self.variables, &mut self.cx)?;
        let by = operand(&head.step, self.variables, &mut self.cx)?;
        self.cx.span = step.span;
        let order =
            if self.cx.number(&by).is_negative() { Comparison::GreaterOrEqual } else { Comparison::LessOrEqual };
        let goes_on = order.holds(self.cx.number(&self.variables[head.counter]), self.cx.number(&limit));
        Ok(if goes_on { step.next } else { head.exit })
    }

    pub(super) fn finish_lane(&mut self) {
        self.lane.finish();
        self.cx.world.clock.end_turn();
    }
}
