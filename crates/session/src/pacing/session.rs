//! Keeps a machine in step with real time, and keeps its journal if the run is being recorded.

use std::time::Duration;

use engine::host::{Effect, Host};
use engine::limits::MEGABYTE;
use engine::machine::{Ending, Machine, Stop};
use engine::world::Input;
use engine::world::clock::Pace;
use syntax::message;

use crate::replay::{Journal, MAX_JOURNAL_BYTES, Moment, RecordingHost};

/// How far a recorded run may fall behind before its time jumps. Each jump is a line in the script.
const RECORDED_LAG: Duration = Duration::from_millis(10);
/// The same where statements take next to no time, so that the clock is seen to move only by these jumps.
const REWINDABLE_LAG: Duration = Duration::from_millis(2);
/// Waking this late is made up for by the next sleeps, so that many short ones keep time.
const WAKING_LAG: Duration = Duration::from_millis(40);
/// How far a paced program may run ahead of real time, so that it need not wake for each statement.
const LEAD: Duration = Duration::from_millis(4);

pub struct Session {
    pub machine: Machine,
    pub journal: Option<Journal>,
}

/// What a session needs next.
pub enum RunState {
    /// To be advanced again at once.
    Ready,
    /// Nothing until this program time, or until an input comes.
    SleepUntil(Option<Duration>),
    Ended(Ending),
}

impl Session {
    pub fn accept(&mut self, input: Input) {
        if self.machine.ending().is_none() {
            self.machine.accept(&input);
            self.note(Some(input));
        }
    }

    /// Runs at most `budget` statements of what is due by the real time `now`.
    pub fn advance(&mut self, host: &mut dyn Host, now: Duration, budget: u64) -> RunState {
        if self.machine.now() > now + LEAD {
            return RunState::SleepUntil(Some(self.machine.now()));
        }
        if let Some(journal) = self.journal.as_mut().filter(|journal| journal.is_full() && !journal.is_closed()) {
            journal.close(&self.machine);
            host.emit(Effect::Notice(&message!("notice-recording-full", megabytes = MAX_JOURNAL_BYTES / MEGABYTE)));
        }
        let stop = match self.journal.as_mut().filter(|journal| !journal.is_closed()) {
            Some(journal) => self.machine.run(&mut RecordingHost { host, journal }, budget),
            None => self.machine.run(host, budget),
        };
        match (stop, self.machine.next_activity()) {
            (Stop::Ended(ending), _) => RunState::Ended(ending),
            (Stop::BudgetSpent, _) => {
                self.catch_up(now);
                RunState::Ready
            }
            (Stop::Idle, Some(time)) if time <= now => {
                self.skip_to_activity(time);
                if now - time > WAKING_LAG {
                    self.skip_to(now);
                }
                RunState::Ready
            }
            (Stop::Idle, next) => {
                self.skip_to(now);
                RunState::SleepUntil(next)
            }
        }
    }

    /// Moves program time on to `now`, if it has fallen too far behind.
    pub fn catch_up(&mut self, now: Duration) {
        let lag = match self.journal {
            None => Duration::ZERO,
            Some(_) if self.machine.world().clock.pace() == Pace::REWINDABLE => REWINDABLE_LAG,
            Some(_) => RECORDED_LAG,
        };
        if now > self.machine.now() + lag {
            self.skip_to(now);
        }
    }

    fn skip_to(&mut self, time: Duration) {
        if time > self.machine.now() {
            self.machine.skip_to(time);
            self.note(None);
        }
    }

    fn skip_to_activity(&mut self, time: Duration) {
        self.machine.skip_to(time);
        if let Some(journal) = self.journal.as_mut().filter(|journal| !journal.is_closed()) {
            journal.forget_skip_at(self.machine.steps());
        }
    }

    fn note(&mut self, input: Option<Input>) {
        if let Some(journal) = self.journal.as_mut().filter(|journal| !journal.is_closed()) {
            journal.note(Moment::of(&self.machine, input));
        }
    }
}
