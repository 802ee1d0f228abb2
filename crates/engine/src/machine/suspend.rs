//! Steps that may not finish at once: a member that waits or calls a sub, and the end of the main program.

use std::mem;

use syntax::tree::Name;

use super::code::{Action, Address, Step};
use super::evaluate::run;
use super::lane::{CallFrame, Resumption, Retry, SuspendedCall};
use super::runner::Runner;
use crate::library::{Fault, NoSuchSub, SubCall, text_window};
use crate::limits::{Limit, MAX_CALL_DEPTH};
use crate::value::Value;
use crate::world::Raised;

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
                self.cx.member = Some(call.member);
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
            let raised = mem::take(&mut self.cx.pause.raised);
            return if raised.is_empty() { Ok(step.next) } else { self.raise(raised) };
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
        arguments.iter().for_each(|argument| argument.charge_to(&self.cx.world.memory));
        self.put_aside(Resumption::Retry { arguments, output: slot_of(call.output) })?;
        for (name, value) in call.inputs {
            if let Some(slot) = slot_of(name) {
                self.keep(slot, value);
            }
        }
        Ok(entry)
    }

    /// Gives the start of the first sub that any of these events has, or else the step after the present one.
    #[cold]
    fn raise(&mut self, raised: Vec<Raised>) -> Result<Address, Fault> {
        let mut raised = raised.into_iter();
        let Some(entry) = raised.find_map(|raised| self.handlers.get(raised.take_turn(self.cx.world))) else {
            return Ok(self.code.steps[self.lane.at].next);
        };
        self.put_aside(Resumption::Raise(raised.collect()))?;
        Ok(entry)
    }

    fn put_aside(&mut self, then: Resumption) -> Result<(), Limit> {
        let slots = &self.code.temporaries;
        let temporaries: Vec<_> = slots.iter().map(|&slot| mem::take(&mut self.variables[slot])).collect();
        let _charge = self.cx.world.memory.charge(size_of::<SuspendedCall>() + size_of_val(&*temporaries));
        self.enter(Some(Box::new(SuspendedCall { temporaries, then, _charge })))
    }

    /// Goes back to the caller's step, now that its sub has returned, and gives the address of what runs next.
    #[cold]
    pub(super) fn resume(&mut self, caller: Address, call: SuspendedCall) -> Result<Address, Fault> {
        for (&slot, value) in self.code.temporaries.iter().zip(call.temporaries) {
            self.variables[slot] = value;
        }
        self.lane.at = caller;
        match call.then {
            Resumption::Retry { arguments, output } => {
                let result = output.map(|slot| self.variables[slot].clone()).unwrap_or_default();
                self.lane.retry = Some(Retry { arguments, sub_result: Some(Ok(result)) });
                Ok(caller)
            }
            Resumption::Raise(rest) => self.raise(rest),
        }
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
