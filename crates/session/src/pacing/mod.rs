//! Runs a program in real time: the one loop under the desktop's windows and the studio.

mod session;
#[cfg(test)]
mod tests;

use std::time::Duration;

use engine::library::Effects;
use engine::machine::Machine;
pub use session::{RunState, Session};

use crate::task::{SliceSize, Stopwatch};

/// A run that a [`Pacer`] can drive.
pub trait Paced {
    fn machine(&self) -> &Machine;
    /// Runs at most `budget` statements of what is due by `now`. Gives `None` if a debugger stopped it.
    fn advance(&mut self, now: Duration, budget: u64) -> Option<RunState>;
    /// Moves program time on to `now`, if it has fallen too far behind.
    fn catch_up(&mut self, now: Duration);
    /// Hears how long the last advance took.
    fn note_work(&mut self, _took: Duration) {}
}

/// How far program time should have got.
#[derive(Debug, Clone, Copy)]
pub enum Due {
    /// As far as the stopwatch shows, for a front end that wakes whenever the program does.
    Continuously,
    /// This far, for one that wakes once a frame. The frame's time is handed over bit by bit: given at
    /// once it would look like lag and be skipped, and a game that waits 5 ms at a time would run slow.
    /// A busy program gets it evenly over the time that it is allowed.
    By(Duration),
}

#[derive(Default)]
pub struct Pacer {
    slice: SliceSize,
}

impl Pacer {
    /// Runs until the program rests or ends, or for about `allowed` of real time.
    /// Gives `None` if a debugger stopped it.
    pub fn work(
        &mut self,
        run: &mut impl Paced,
        due: Due,
        allowed: Duration,
        stopwatch: Stopwatch,
    ) -> Option<RunState> {
        let began = stopwatch();
        let (mut real_time, mut woken_at) = (began, run.machine().now());
        let start = woken_at;
        loop {
            let now = match due {
                Due::Continuously => real_time,
                Due::By(due) => {
                    let share = (real_time.saturating_sub(began)).div_duration_f64(allowed).min(1.0);
                    run.machine().now().max(woken_at).max(start + due.saturating_sub(start).mul_f64(share)).min(due)
                }
            };
            let state = run.advance(now, self.slice.statements())?;
            let before = std::mem::replace(&mut real_time, stopwatch());
            self.slice.adapt(real_time.saturating_sub(before));
            run.note_work(real_time.saturating_sub(before));
            match (state, due) {
                (RunState::Ready, _) => {}
                (RunState::SleepUntil(until), Due::By(due)) if now < due => woken_at = until.unwrap_or(due),
                (state, _) => return Some(state),
            }
            if real_time.saturating_sub(began) > allowed {
                if let Due::By(due) = due {
                    run.catch_up(due);
                }
                return Some(RunState::Ready);
            }
        }
    }
}

/// What is left of a program that sleeps with no time to wake at.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Prospect {
    /// An input could still run some of its code.
    CanReact,
    /// It will never do anything again, but has a window for the user to look at and close.
    OnlyWindow,
    Nothing,
}

impl Prospect {
    /// `has_text_window` says whether the TextWindow is one that the user can close.
    pub fn of(machine: &Machine, has_text_window: bool) -> Self {
        let world = machine.world();
        if !machine.is_between_events() || (world.graphics.is_visible() && machine.code().has_any(Effects::REACTS)) {
            Self::CanReact
        } else if world.graphics.is_visible() || (has_text_window && world.console.visible) {
            Self::OnlyWindow
        } else {
            Self::Nothing
        }
    }
}
