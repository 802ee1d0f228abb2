//! Pausing, breakpoints, stepping and slow motion.

use std::time::Duration;

use engine::host::Host;
use engine::machine::{CodePosition, Machine};
use session::pacing::RunState;

use super::skipping::Muted;
use super::{Mode, Run};
use crate::editor::TextBuffer;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum StepKind {
    In,
    Over,
    Out,
}

/// Where a going program stops, unless a breakpoint comes first.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Goal {
    End,
    NextLine,
    /// The next statement of this lane that is less deep in subs than this.
    Above {
        lane: usize,
        depth: usize,
    },
}

impl Goal {
    pub(super) fn is_reached_at(self, next: CodePosition) -> bool {
        match self {
            Self::End => false,
            Self::NextLine => true,
            Self::Above { lane, depth } => next.lane == lane && next.depth < depth,
        }
    }
}

impl Run {
    pub fn pause(&mut self) {
        if self.is_going() {
            // Stopping through the history makes the next step start from here.
            self.history.advance_until(&mut self.host, self.history.present().now(), 1, |_| true);
            (self.mode, self.is_skipping) = (Mode::Paused, false);
            self.clock = self.history.present().now();
        }
    }

    pub fn resume(&mut self) {
        self.go(if self.slow_motion.is_some() { Goal::NextLine } else { Goal::End });
    }

    pub fn step(&mut self, step: StepKind) {
        if self.past.is_some() {
            return self.step_forward(step);
        }
        self.slow_motion = None;
        self.go(self.goal_of(step));
    }

    pub fn slow_motion(&self) -> Option<Duration> {
        self.slow_motion
    }

    pub fn set_slow_motion(&mut self, time_per_line: Option<Duration>) {
        let is_switched = std::mem::replace(&mut self.slow_motion, time_per_line).is_some() != time_per_line.is_some();
        if is_switched && (self.is_going() || time_per_line.is_some()) {
            self.resume();
        }
    }

    /// The variables that the last step or jump changed.
    pub fn changed_variables(&self) -> Vec<&str> {
        let pairs = self.seen().variables().zip(self.seen_before.iter().flat_map(Machine::variables));
        pairs.filter(|((_, now), (_, before))| !now.is_identical(before)).map(|((name, _), _)| name).collect()
    }

    pub(super) fn goal_of(&self, step: StepKind) -> Goal {
        match (step, self.seen().position()) {
            (StepKind::Over, Some(CodePosition { lane, depth, .. })) => Goal::Above { lane, depth: depth + 1 },
            (StepKind::Out, Some(CodePosition { lane, depth, .. })) => Goal::Above { lane, depth },
            _ => Goal::NextLine,
        }
    }

    /// The lines of the running text, counted from 1, that have a breakpoint in today's text.
    pub(super) fn breakpoints(&self, buffer: &TextBuffer) -> Vec<usize> {
        let breakpoints = buffer.breakpoints();
        if breakpoints.is_empty() {
            return Vec::new();
        }
        let lines = 1..=self.source().line_number(u32::MAX);
        lines.filter(|line| breakpoints.contains(&buffer.follow_line(line - 1, self.revision))).collect()
    }

    /// Runs one slice. Gives `None` if that reached the goal or a breakpoint.
    pub(super) fn advance(&mut self, now: Duration, budget: u64, breakpoints: &[usize]) -> Option<RunState> {
        let Mode::Going(goal) = self.mode else {
            return None;
        };
        let host: &mut dyn Host = if self.is_skipping { &mut Muted(&mut self.host) } else { &mut self.host };
        if goal == Goal::End && breakpoints.is_empty() {
            return Some(self.history.advance(host, now, budget));
        }
        let (source, mut is_at_breakpoint) = (self.history.present().code().source().clone(), false);
        let state = self.history.advance_until(host, now, budget, |next| {
            is_at_breakpoint = breakpoints.contains(&source.line_number(next.span.start));
            is_at_breakpoint || goal.is_reached_at(next)
        });
        if state.is_none() {
            self.clock = self.history.present().now();
            self.mode = self
                .slow_motion
                .filter(|_| !is_at_breakpoint)
                .map_or(Mode::Paused, |time| Mode::Dwelling(self.last_tick + time));
        } else if goal != Goal::End && self.history.present().is_between_events() {
            // The sub that was being stepped through is over, so the next event's first line is next.
            self.mode = Mode::Going(Goal::NextLine);
        }
        state
    }

    pub(super) fn go(&mut self, goal: Goal) {
        self.return_to_present();
        self.seen_before = (goal != Goal::End).then(|| self.seen().clone());
        if !self.is_over() {
            (self.mode, self.rest) = (Mode::Going(goal), Some(Duration::ZERO));
        }
    }
}
