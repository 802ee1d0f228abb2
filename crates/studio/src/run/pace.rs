//! Keeps a run in step with real time.

use std::time::Duration;

use engine::machine::Machine;
use session::pacing::{Due, Paced, Prospect, RunState};

use super::{Goal, Mode, Run};
use crate::editor::TextBuffer;

/// A busy program runs for this long between two frames: most of every second one of the screen's.
const SHORTEST_WORK_TIME: Duration = Duration::from_millis(26);
/// Where drawing is slow it runs for longer, up to this.
const LONGEST_WORK_TIME: Duration = Duration::from_millis(60);

/// A run, with the lines of its text that have a breakpoint.
struct Debugged<'a>(&'a mut Run, Vec<usize>);

impl Paced for Debugged<'_> {
    fn machine(&self) -> &Machine {
        self.0.history.present()
    }

    fn advance(&mut self, now: Duration, budget: u64) -> Option<RunState> {
        self.0.advance(now, budget, &self.1)
    }

    fn catch_up(&mut self, now: Duration) {
        self.0.history.catch_up(now);
    }

    fn note_work(&mut self, took: Duration) {
        self.0.history.note_work(took);
    }
}

impl Run {
    /// Runs what is due at the studio's time `now`. `buffer` holds the breakpoints.
    pub fn tick(&mut self, now: Duration, buffer: &TextBuffer) {
        if std::mem::take(&mut self.skips_next_tick) {
            return;
        }
        let passed = now.saturating_sub(std::mem::replace(&mut self.last_tick, now));
        match self.mode {
            Mode::Going(_) => self.clock += passed,
            Mode::Dwelling(until) if until <= now => self.go(Goal::NextLine),
            _ => return,
        }
        let (allowed, breakpoints) =
            ((passed * 3 / 4).clamp(SHORTEST_WORK_TIME, LONGEST_WORK_TIME), self.breakpoints(buffer));
        let state = if self.is_skipping { self.skip(allowed, breakpoints) } else { self.work(allowed, breakpoints) };
        let present = self.history.present();
        let is_animating = present.world().graphics.is_animating(present.now());
        self.rest = Some(Duration::ZERO);
        match state {
            None | Some(RunState::Ready) => {}
            Some(RunState::Ended(_)) => self.mode = Mode::Finished,
            Some(RunState::SleepUntil(_)) if is_animating => {}
            Some(RunState::SleepUntil(None)) if Prospect::of(present, false) != Prospect::CanReact => {
                self.mode = Mode::Finished
            }
            Some(RunState::SleepUntil(until)) => self.rest = until.map(|until| until.saturating_sub(self.clock)),
        }
    }

    /// In place of a tick, keeps the program and its time standing still.
    pub fn hold(&mut self, now: Duration) {
        self.last_tick = now;
    }

    /// Keeps the program from adding to a frame that is not painted yet.
    pub fn wait_for_picture(&mut self) {
        self.skips_next_tick = true;
    }

    /// The studio's time at which the next tick is needed, if no input comes.
    pub fn next_tick(&self) -> Option<Duration> {
        match self.mode {
            Mode::Going(_) => self.rest.map(|rest| self.last_tick.saturating_add(rest)),
            Mode::Dwelling(until) => Some(until),
            Mode::Paused | Mode::Stopped | Mode::Finished => None,
        }
    }

    /// Gives `None` if the debugger stopped the program.
    fn work(&mut self, allowed: Duration, breakpoints: Vec<usize>) -> Option<RunState> {
        let (mut pacer, platform, due) = (std::mem::take(&mut self.pacer), self.platform.clone(), Due::By(self.clock));
        let state = pacer.work(&mut Debugged(self, breakpoints), due, allowed, &|| platform.stopwatch());
        self.pacer = pacer;
        state
    }
}
