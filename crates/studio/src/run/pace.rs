//! Keeps a run in step with real time.

use std::time::{Duration, Instant};

use session::replay::RunState;

use super::{Goal, Mode, Run};
use crate::editor::Buffer;

/// How long a busy program runs between two frames. Where drawing is slow it gets up to the second.
const WORK_TIME: Duration = Duration::from_millis(8);
const LONGEST_WORK_TIME: Duration = Duration::from_millis(30);
/// The most statements run between two looks at the clock.
const LONGEST_SLICE: u64 = 2_000;

impl Run {
    /// Runs what is due at the studio's time `now`. `buffer` holds the breakpoints.
    pub fn tick(&mut self, now: Duration, buffer: &Buffer) {
        let passed = now.saturating_sub(std::mem::replace(&mut self.last_tick, now));
        match self.mode {
            Mode::Going(_) => self.clock += passed,
            Mode::Dwelling(until) if until <= now => self.go(Goal::NextLine),
            _ => return,
        }
        let need = self.work((passed / 2).clamp(WORK_TIME, LONGEST_WORK_TIME), &self.breakpoints(buffer));
        let present = self.history.present();
        let is_animating = present.world().graphics.animating_until() > present.now();
        self.rest = Some(Duration::ZERO);
        match need {
            None | Some(RunState::Ready) => {}
            Some(RunState::Ended(_)) => self.mode = Mode::Finished,
            Some(RunState::SleepUntil(_)) if is_animating => {}
            Some(RunState::SleepUntil(None)) if self.has_nothing_left() => self.mode = Mode::Finished,
            Some(RunState::SleepUntil(until)) => self.rest = until.map(|until| until.saturating_sub(self.clock)),
        }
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
    ///
    /// A frame's worth of time is handed over bit by bit. Given at once, it would look like lag
    /// and be skipped, and a game that waits 5 ms at a time would run slow.
    fn work(&mut self, allowed: Duration, breakpoints: &[usize]) -> Option<RunState> {
        let (began, mut woken_at) = (Instant::now(), Duration::ZERO);
        loop {
            let (slice_began, now) = (Instant::now(), self.history.present().now().max(woken_at).min(self.clock));
            match self.advance(now, breakpoints)? {
                RunState::Ready => {}
                RunState::SleepUntil(until) if now < self.clock => woken_at = until.unwrap_or(self.clock),
                need => return Some(need),
            }
            self.slice = if slice_began.elapsed() > WORK_TIME {
                self.slice.div_ceil(4)
            } else {
                LONGEST_SLICE.min(self.slice * 2)
            };
            if began.elapsed() > allowed {
                self.history.catch_up(self.clock);
                return Some(RunState::Ready);
            }
        }
    }
}
