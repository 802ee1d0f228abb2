//! What a debugger can see of a machine. Looking changes nothing.

use syntax::source::Span;

use super::code::{Action, Address};
use super::{Ending, Machine};
use crate::value::Value;

/// The step that a machine will run next.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct CodePosition {
    pub span: Span,
    /// Which lane it is in.
    pub lane: usize,
    /// How many sub calls of that lane have not returned.
    pub depth: usize,
    /// False in the middle of a statement, and at the program's end.
    pub starts_statement: bool,
}

/// One link in the chain of subs.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct StackFrame<'a> {
    /// Empty for the main program.
    pub sub: Option<&'a str>,
    pub span: Span,
}

impl Machine {
    /// Each variable's name and value, in the order in which the program first mentions them.
    pub fn variables(&self) -> impl Iterator<Item = (&str, &Value)> {
        let names = self.code.variables.iter().map(String::as_str);
        names.zip(&self.variables).filter(|(name, _)| !name.is_empty())
    }

    /// What runs next, unless the program is idle or has ended.
    pub fn position(&self) -> Option<CodePosition> {
        if self.ending.is_some() {
            return None;
        }
        if self.world.clock.is_turn_over() {
            return self.with_lane_chosen()?.position();
        }
        let lane = &self.lanes.all[self.lanes.current];
        let step = &self.code.steps[lane.at];
        let is_fresh = lane.retry.is_none() && !matches!(step.action, Action::Finish);
        Some(CodePosition {
            span: step.span,
            lane: self.lanes.current,
            depth: lane.frames.len(),
            starts_statement: step.starts_statement && is_fresh,
        })
    }

    /// The chain of subs, innermost first: of the lane that failed, runs next, or else ran last.
    pub fn frames(&self) -> Vec<StackFrame<'_>> {
        let is_choosing = self.ending.is_none() && self.world.clock.is_turn_over();
        let chosen = is_choosing.then(|| self.with_lane_chosen()).flatten();
        let lanes = &chosen.as_ref().unwrap_or(self).lanes;
        let lane = &lanes.all[lanes.current];
        if lane.is_free() || matches!(self.ending, Some(Ending::Normal)) {
            return Vec::new();
        }
        let callers = lane.frames.iter().rev().map(|frame| frame.caller);
        [lane.at].into_iter().chain(callers).map(|address| self.frame(address)).collect()
    }

    fn frame(&self, address: Address) -> StackFrame<'_> {
        StackFrame { sub: self.code.sub_at(address).map(|sub| sub.name.as_str()), span: self.code.steps[address].span }
    }

    /// Choosing takes an event off the queue, so a mere look does it on a copy.
    fn with_lane_chosen(&self) -> Option<Self> {
        let mut copy = self.clone();
        copy.choose_lane().then_some(copy)
    }
}
