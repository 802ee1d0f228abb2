//! Does one step the plain way. This is its meaning, and the tests hold compiled code to it.

use syntax::message;

use super::code::{Action, Address, Expression, Loop, Operator, Step};
use super::evaluate::{TruthPlace, binary, evaluate, evaluate_all, loop_goes_on, store, truth};
use super::lane::CallFrame;
use super::runner::Runner;
use crate::library::Fault;
use crate::value::Value;

impl Runner<'_> {
    /// Does the step that the lane stands at, and gives the address of the next.
    pub(super) fn execute(&mut self, step: &Step) -> Result<Address, Fault> {
        self.cx.span = step.span;
        match &step.action {
            Action::Assign(slot, value) => {
                let value = self.evaluate(value)?;
                self.keep(*slot, value);
            }
            Action::Store(element, value) => {
                let value = self.evaluate(value)?;
                let keys = evaluate_all(&element.indices, self.variables, &mut self.cx)?;
                store(&mut self.variables[element.array], &keys, &[], value, element.span, &mut self.cx)?;
            }
            Action::Call(call, _) => {
                return self.attempt(step, |runner| evaluate_all(&call.arguments, runner.variables, &mut runner.cx));
            }
            Action::Finish => return self.attempt(step, |_| Ok(Vec::new())),
            Action::Jump => {}
            Action::Branch(condition, otherwise) => {
                let holds = truth(&self.evaluate(condition)?, TruthPlace::at(step.span), &mut self.cx);
                return Ok(if holds { step.next } else { *otherwise });
            }
            Action::EnterLoop(head) => {
                if head.is_empty {
                    self.notice_empty_loop();
                }
                return self.test(head, step);
            }
            Action::RepeatLoop(head) => {
                let (by, add) = (self.evaluate(&head.step)?, Operator::ADD);
                let counter = binary(add, &self.variables[head.counter], &by, step.span, &mut self.cx)?;
                self.keep(head.counter, counter);
                return self.test(head, step);
            }
            Action::CallSub(entry) => {
                self.enter(None)?;
                return Ok(*entry);
            }
            Action::Return => match self.lane.frames.pop() {
                Some(CallFrame { caller, suspended: None }) => return Ok(self.code.steps[caller].next),
                Some(CallFrame { caller, suspended: Some(call) }) => {
                    return self.resume(caller, *call);
                }
                None => self.finish_lane(),
            },
            Action::SetHandler(event, entry) => {
                self.handlers.set(*event, *entry);
                self.cx.world.subscribe(*event);
            }
        }
        Ok(step.next)
    }

    fn evaluate(&mut self, expression: &Expression) -> Result<Value, Fault> {
        evaluate(expression, self.variables, &mut self.cx)
    }

    fn test(&mut self, head: &Loop, step: &Step) -> Result<Address, Fault> {
        let (limit, by) = (self.evaluate(&head.limit)?, self.evaluate(&head.step)?);
        let goes_on = loop_goes_on(&self.variables[head.counter], &limit, &by, step.span, &mut self.cx);
        Ok(if goes_on { step.next } else { head.exit })
    }

    pub(super) fn notice_empty_loop(&mut self) {
        if self.cx.world.graphics.is_visible() {
            self.cx.suggest_classic_speed(|| message!("hint-empty-loop"));
        }
    }

    pub(super) fn finish_lane(&mut self) {
        self.lane.finish();
        self.cx.world.clock.end_turn();
    }
}
