//! What a member can ask of the machine itself. It waits meanwhile, and gets the answer when it is called again.

use std::task::Poll;

use syntax::Message;

use super::Context;
use crate::value::Value;

#[derive(Debug)]
pub enum MachineRequest {
    CallSub(SubCall),
    Fork { sub: String },
    ReadVariables(Vec<String>),
}

#[derive(Debug, Clone)]
pub enum MachineAnswer {
    Sub(SubOutcome),
    Variables(Vec<Option<Value>>),
}

/// Subs have only variables to talk through. Both are emptied when the sub returns.
#[derive(Debug)]
pub struct SubCall {
    pub name: String,
    /// The program must mention it.
    pub input: &'static str,
    /// Without one, the input keeps its value.
    pub argument: Option<Value>,
    pub output: &'static str,
}

#[derive(Debug, Clone)]
pub enum SubOutcome {
    /// With the value of its output.
    Returned(Value),
    /// A fault ended the sub, and not the program.
    Failed(Message),
    Forked,
    NoSuchSub,
    NoSuchInput,
    TooManyLanes,
}

impl Context<'_> {
    /// Runs a sub on this lane.
    pub fn call_sub(&mut self, call: SubCall) -> Poll<SubOutcome> {
        self.await_sub(MachineRequest::CallSub(call))
    }

    /// Starts a sub on a new lane. The member is called again twice: here at once, and on that lane when the sub is over.
    pub fn fork(&mut self, sub: String) -> Poll<SubOutcome> {
        self.await_sub(MachineRequest::Fork { sub })
    }

    /// The present values of variables that are named in any letter case.
    pub fn read_variables(&mut self, names: Vec<String>) -> Poll<Vec<Option<Value>>> {
        match self.answer.take() {
            Some(MachineAnswer::Variables(values)) => Poll::Ready(values),
            _ => self.request(MachineRequest::ReadVariables(names)),
        }
    }

    fn await_sub(&mut self, request: MachineRequest) -> Poll<SubOutcome> {
        match self.answer.take() {
            Some(MachineAnswer::Sub(outcome)) => Poll::Ready(outcome),
            _ => self.request(request),
        }
    }

    fn request<T>(&mut self, request: MachineRequest) -> Poll<T> {
        self.pause.request = Some(Box::new(request));
        Poll::Pending
    }
}
