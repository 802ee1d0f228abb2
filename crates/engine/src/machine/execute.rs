//! Runs one lane's statements until its fuel is spent or it has to pause.

use std::task::Poll;

use syntax::message;

use super::code::{Action, Address, Call, Element, Expression, Loop, Order, Step};
use super::evaluate::{arithmetic, call, evaluate, evaluate_all, hint_at_padded_key, operand, run};
use super::lane::{Handlers, Lane};
use super::quick::{Halt, LONGEST_STRETCH, QuickStep, run_from};
use crate::library::{Context, Fault, text_window};
use crate::limits::{Limit, MAX_CALL_DEPTH};
use crate::value::{Arithmetic, Value};

pub struct Runner<'a> {
    pub steps: &'a [Step],
    pub quick_steps: &'a [QuickStep],
    pub variables: &'a mut [Value],
    pub lane: &'a mut Lane,
    pub handlers: &'a mut Handlers,
    pub cx: Context<'a>,
}

impl Runner<'_> {
    /// After a fault, the lane stands at the step that failed.
    pub fn run(&mut self) -> Result<(), Fault> {
        let mut fuel = self.cx.world.clock.fuel;
        while fuel > 0 {
            let stretch = fuel.min(LONGEST_STRETCH);
            let Halt(left) = run_from(self, self.lane.at, stretch);
            fuel -= stretch - left;
            if left > 0 {
                self.cx.world.clock.fuel = fuel - 1;
                self.lane.at = self.execute(&self.steps[self.lane.at])?;
                fuel = self.cx.world.clock.fuel;
            }
        }
        self.cx.world.clock.fuel = fuel;
        Ok(())
    }

    /// Does one step, and gives the address of the next.
    #[inline(always)]
    fn execute(&mut self, step: &Step) -> Result<Address, Fault> {
        self.cx.place = step.span;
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
            Action::Call(..) | Action::Finish if self.wait_for(&step.action)?.is_pending() => next = self.lane.at,
            Action::Call(..) | Action::Finish | Action::Jump => {}
            Action::Branch(condition, otherwise) => {
                let value = operand(condition, self.variables, &mut self.cx)?;
                self.cx.place = step.span;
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
            Action::CallSub(_) if self.lane.calls.len() >= MAX_CALL_DEPTH => return Err(Limit::CallDepth.into()),
            Action::CallSub(entry) => {
                self.lane.calls.push(self.lane.at);
                next = *entry;
            }
            Action::Return => match self.lane.calls.pop() {
                Some(caller) => next = self.steps[caller].next,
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
        self.cx.place = element.span;
        let array = &mut self.variables[element.array];
        array.store(keys, value)?;
        array.charge_to(&self.cx.world.memory);
        Ok(())
    }

    fn test(&mut self, head: &Loop, step: &Step) -> Result<Address, Fault> {
        let limit = operand(&head.limit, self.variables, &mut self.cx)?;
        let by = operand(&head.step, self.variables, &mut self.cx)?;
        self.cx.place = step.span;
        let order = if self.cx.number(&by).is_negative() { Order::GreaterOrEqual } else { Order::LessOrEqual };
        let goes_on = order.holds(self.cx.number(&self.variables[head.counter]), self.cx.number(&limit));
        Ok(if goes_on { step.next } else { head.exit })
    }

    /// Tries a step that may have to be tried again. Its arguments are evaluated only once.
    #[cold]
    fn wait_for(&mut self, action: &Action) -> Result<Poll<()>, Fault> {
        let kept = self.lane.waiting_arguments.take();
        self.cx.is_retry = kept.is_some();
        let arguments = match (action, kept) {
            (_, Some(kept)) => kept,
            (Action::Call(Call { arguments, .. }, _), None) => evaluate_all(arguments, self.variables, &mut self.cx)?,
            (_, None) => Vec::new(),
        };
        match action {
            Action::Call(member, result) => {
                let value = run(member, &arguments.iter().collect::<Vec<_>>(), &mut self.cx)?;
                if let Some(slot) = result {
                    value.charge_to(&self.cx.world.memory);
                    self.variables[*slot] = value;
                }
            }
            _ => self.finish_main_program(),
        }
        if !self.cx.pause.retry {
            return Ok(Poll::Ready(()));
        }
        self.lane.waiting_arguments = Some(arguments);
        Ok(Poll::Pending)
    }

    fn finish_main_program(&mut self) {
        if text_window::closing_pause(&mut self.cx).is_pending() {
            return self.cx.retry();
        }
        self.finish_lane();
        if !self.cx.world.graphics.is_visible() && !self.cx.world.timer.is_in_use() {
            self.cx.end_program();
        }
    }

    fn finish_lane(&mut self) {
        self.lane.finish();
        self.cx.world.clock.end_turn();
    }
}
