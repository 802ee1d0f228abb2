//! Skipping ahead through Play it again: the same run, with its waits and sounds left out.

use std::time::Duration;

use engine::host::{Answer, Effect, Host, Request};
use engine::machine::Machine;
use session::pacing::{Due, Paced, RunState};
use syntax::source::Span;

use super::Run;

/// A run whose clock goes straight to whatever it waits for.
struct Skipping<'a> {
    run: &'a mut Run,
    breakpoints: Vec<usize>,
    is_waking: bool,
}

pub(super) struct Muted<'a>(pub &'a mut dyn Host);

impl Run {
    pub fn can_skip_ahead(&self) -> bool {
        self.is_going() && self.history.is_playing_again() && !self.is_skipping
    }

    /// Hurries to the last of the earlier run's inputs, or to a breakpoint.
    pub fn skip_ahead(&mut self) {
        self.host.hush();
        (self.is_skipping, self.slow_motion) = (true, None);
        self.resume();
    }

    /// Gives `None` if the debugger stopped the program.
    pub(super) fn skip(&mut self, allowed: Duration, breakpoints: Vec<usize>) -> Option<RunState> {
        let (mut pacer, platform) = (std::mem::take(&mut self.pacer), self.platform.clone());
        self.clock = self.history.present().now();
        let mut skipping = Skipping { run: self, breakpoints, is_waking: false };
        let state = pacer.work(&mut skipping, Due::Continuously, allowed, &|| platform.stopwatch());
        (self.pacer, self.clock) = (pacer, self.history.present().now());
        self.is_skipping = state.is_some() && self.history.is_playing_again();
        state
    }
}

impl Paced for Skipping<'_> {
    fn machine(&self) -> &Machine {
        self.run.history.present()
    }

    fn advance(&mut self, _: Duration, budget: u64) -> Option<RunState> {
        let run = &mut *self.run;
        run.clock = run.clock.max(run.history.present().now());
        match run.advance(run.clock, budget, &self.breakpoints)? {
            RunState::Ready if !run.history.is_playing_again() => Some(RunState::SleepUntil(Some(run.clock))),
            RunState::SleepUntil(Some(until)) if run.history.is_playing_again() => {
                (run.clock, self.is_waking) = (until, true);
                Some(RunState::Ready)
            }
            state => Some(state),
        }
    }

    fn catch_up(&mut self, _: Duration) {}

    /// A program that never waits can't be hurried, and its time goes by as the real time does.
    fn note_work(&mut self, took: Duration) {
        self.run.history.note_work(took);
        if !std::mem::take(&mut self.is_waking) {
            self.run.clock += took;
        }
    }
}

impl Host for Muted<'_> {
    fn locate(&mut self, place: Span) {
        self.0.locate(place);
    }

    fn ask(&mut self, request: &Request) -> Answer {
        self.0.ask(request)
    }

    fn emit(&mut self, effect: Effect<'_>) {
        if !matches!(effect, Effect::Sound(_)) {
            self.0.emit(effect);
        }
    }
}
