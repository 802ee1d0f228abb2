//! Steps that may not finish at once: a member that waits or calls a sub, and the end of the main program.

use std::mem;

use syntax::tree::Name;

use super::code::{Action, Address, Slot, Step};
use super::evaluate::run;
use super::lane::{CallFrame, Lane, Resumption, Retry, SuspendedCall};
use super::runner::Runner;
use crate::library::{Fault, MachineAnswer, MachineRequest, Pause, SubOutcome, text_window};
use crate::limits::{Limit, MAX_CALL_DEPTH, MAX_LANES, MemoryCharge};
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
        let Retry { arguments, answer } = match self.lane.retry.take() {
            Some(retry) => retry,
            None => Retry { arguments: arguments(self)?, answer: None },
        };
        self.cx.answer = answer;
        match &step.action {
            Action::Call(call, result) => {
                self.cx.member = Some(call.member);
                let value = run(call, &arguments, &mut self.cx)?;
                let is_done = self.cx.pause.request.is_none() && !self.lane.is_at_its_fork();
                if let Some(slot) = result.filter(|_| is_done) {
                    self.keep(slot, value);
                }
            }
            _ => self.finish_main_program(),
        }
        if let Some(request) = self.cx.pause.request.take() {
            return self.serve(*request, arguments);
        }
        if !self.cx.pause.retry {
            let raised = mem::take(&mut self.cx.pause.raised);
            return if raised.is_empty() { Ok(self.go_past(step)) } else { self.raise(raised) };
        }
        self.lane.retry = Some(Retry { arguments, answer: None });
        Ok(self.lane.at)
    }

    /// The rest of a forking statement belongs to the lane that began it.
    fn go_past(&mut self, step: &Step) -> Address {
        if self.lane.is_at_its_fork() {
            self.finish_lane();
        }
        step.next
    }

    pub(super) fn enter(&mut self, suspended: Option<Box<SuspendedCall>>) -> Result<(), Limit> {
        if self.lane.frames.len() >= MAX_CALL_DEPTH {
            return Err(Limit::CallDepth);
        }
        self.lane.frames.push(CallFrame { caller: self.lane.at, suspended });
        Ok(())
    }

    /// Gives the start of a sub, or else the present step, with its answer ready.
    fn serve(&mut self, request: MachineRequest, arguments: Vec<Value>) -> Result<Address, Fault> {
        let code = self.code;
        let entry_of = |name: &str| code.entries.get(&Name::key_of(name)).copied();
        let slot_of = |name: &str| code.slots.get(&Name::key_of(name)).copied();
        arguments.iter().for_each(|argument| argument.charge_to(&self.cx.world.memory));
        let answer = match request {
            MachineRequest::CallSub(call) => MachineAnswer::Sub(match (entry_of(&call.name), slot_of(call.input)) {
                (None, _) => SubOutcome::NoSuchSub,
                (_, None) => SubOutcome::NoSuchInput,
                (Some(entry), Some(input)) => {
                    self.put_aside(Resumption::Retry { arguments, input: Some(input), output: slot_of(call.output) })?;
                    call.argument.into_iter().for_each(|argument| self.keep(input, argument));
                    return Ok(entry);
                }
            }),
            MachineRequest::Fork { sub } => MachineAnswer::Sub(match entry_of(&sub) {
                None => SubOutcome::NoSuchSub,
                Some(_) if self.busy_lanes >= MAX_LANES => SubOutcome::TooManyLanes,
                Some(entry) => {
                    let then = Resumption::Retry { arguments: arguments.clone(), input: None, output: None };
                    let call = SuspendedCall { temporaries: Vec::new(), then, _charge: MemoryCharge::default() };
                    self.fork = Some(
                        Lane::forked(CallFrame { caller: self.lane.at, suspended: Some(call.into()) }, entry).into(),
                    );
                    self.cx.world.clock.end_turn();
                    SubOutcome::Forked
                }
            }),
            MachineRequest::ReadVariables(names) => {
                let value_of = |name: &String| Some(self.variables[slot_of(name)?].clone());
                MachineAnswer::Variables(names.iter().map(value_of).collect())
            }
        };
        self.lane.retry = Some(Retry { arguments, answer: Some(answer) });
        Ok(self.lane.at)
    }

    /// Gives the start of the first sub that any of these events has, or else the step after the present one.
    #[cold]
    fn raise(&mut self, raised: Vec<Raised>) -> Result<Address, Fault> {
        let mut raised = raised.into_iter();
        let Some(entry) = raised.find_map(|raised| self.handlers.get(raised.take_turn(self.cx.world))) else {
            return Ok(self.go_past(&self.code.steps[self.lane.at]));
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
        match self.take_up(caller, call) {
            Resumption::Retry { arguments, input, output } => {
                let mut empty = |slot: Slot| mem::replace(&mut self.variables[slot], Value::EMPTY);
                let result = output.map_or(Value::EMPTY, &mut empty);
                input.map(empty);
                self.lane.retry =
                    Some(Retry { arguments, answer: Some(MachineAnswer::Sub(SubOutcome::Returned(result))) });
                Ok(caller)
            }
            Resumption::Raise(rest) => self.raise(rest),
        }
    }

    /// Hands a fault to the innermost member that waits for a sub, if there is one.
    #[cold]
    pub(super) fn unwind(&mut self, fault: Fault) -> Result<(), Fault> {
        let is_waiting = |call: &SuspendedCall| matches!(call.then, Resumption::Retry { .. });
        let frames = &mut self.lane.frames;
        let place = frames.iter().rposition(|frame| frame.suspended.as_deref().is_some_and(is_waiting));
        let frame = place.filter(|_| !fault.is_fatal()).and_then(|place| frames.drain(place..).next());
        let Some(CallFrame { caller, suspended: Some(call) }) = frame else { return Err(fault) };
        if let Resumption::Retry { arguments, .. } = self.take_up(caller, *call) {
            let answer = Some(MachineAnswer::Sub(SubOutcome::Failed(fault.message().clone())));
            self.lane.retry = Some(Retry { arguments, answer });
        }
        self.cx.pause = Pause::default();
        self.cx.world.clock.start_turn(1);
        Ok(())
    }

    fn take_up(&mut self, caller: Address, call: SuspendedCall) -> Resumption {
        for (&slot, value) in self.code.temporaries.iter().zip(call.temporaries) {
            self.variables[slot] = value;
        }
        self.lane.at = caller;
        call.then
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
