//! Steps that may not finish at once: a member that waits or calls a sub, and the end of the main program.

use std::mem;

use syntax::tree::Name;

use super::code::{Action, Address, Step};
use super::evaluate::run;
use super::lane::{CallFrame, Retry, SuspendedCall};
use super::runner::Runner;
use crate::library::{Fault, NoSuchSub, SubCall, text_window};
use crate::limits::{Limit, MAX_CALL_DEPTH};
use crate::value::Value;

impl Runner<'_> {
    /// Tries the step, and gives the address of what runs next. It asks for the arguments only the first time.
    pub(super) fn attempt(
        &mut self,
        step: &Step,
        arguments: impl FnOnce(&mut Self) -> Result<Vec<Value>, Fault>,
    ) -> Result<Address, Fault> {
        self.cx.is_retry = self.lane.retry.is_some();
        let Retry { arguments, sub_result } = match self.lane.retry.take() {
            Some(retry) => retry,
            None => Retry { arguments: arguments(self)?, sub_result: None },
        };
        self.cx.sub_result = sub_result;
        match &step.action {
            Action::Call(call, result) => {
                let value = run(call, &arguments, &mut self.cx)?;
                if let Some(slot) = result {
                    self.keep(*slot, value);
                }
            }
            _ => self.finish_main_program(),
        }
        if let Some(call) = self.cx.pause.sub.take() {
            return self.suspend(*call, arguments);
        }
        if !self.cx.pause.retry {
            return Ok(step.next);
        }
        self.lane.retry = Some(Retry { arguments, sub_result: None });
        Ok(self.lane.at)
    }

    pub(super) fn enter(&mut self, suspended: Option<Box<SuspendedCall>>) -> Result<(), Limit> {
        if self.lane.frames.len() >= MAX_CALL_DEPTH {
            return Err(Limit::CallDepth);
        }
        self.lane.frames.push(CallFrame { caller: self.lane.at, suspended });
        Ok(())
    }

    /// Puts the present statement's half-finished work in a frame, and gives the sub's start.
    fn suspend(&mut self, call: SubCall, arguments: Vec<Value>) -> Result<Address, Fault> {
        let code = self.code;
        let Some(&entry) = code.entries.get(&Name::key_of(&call.name)) else {
            self.lane.retry = Some(Retry { arguments, sub_result: Some(Err(NoSuchSub)) });
            return Ok(self.lane.at);
        };
        let slot_of = |name| code.slots.get(&Name::key_of(name)).copied();
        let meter = &self.cx.world.memory;
        arguments.iter().for_each(|argument| argument.charge_to(meter));
        let _charge =
            meter.charge(size_of::<SuspendedCall>() + (arguments.len() + code.temporaries.len()) * size_of::<Value>());
        let temporaries = code.temporaries.iter().map(|&slot| mem::take(&mut self.variables[slot])).collect();
        self.enter(Some(Box::new(SuspendedCall { arguments, temporaries, output: slot_of(call.output), _charge })))?;
        for (name, value) in call.inputs {
            if let Some(slot) = slot_of(name) {
                self.keep(slot, value);
            }
        }
        Ok(entry)
    }

    /// Makes the caller's step ready to be tried again, now that its sub has returned.
    #[cold]
    pub(super) fn resume(&mut self, call: SuspendedCall) {
        for (&slot, value) in self.code.temporaries.iter().zip(call.temporaries) {
            self.variables[slot] = value;
        }
        let result = call.output.map(|slot| self.variables[slot].clone()).unwrap_or_default();
        self.lane.retry = Some(Retry { arguments: call.arguments, sub_result: Some(Ok(result)) });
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
}
