//! Finds the time at which a slower run of the same program gets as far.
//!
//! A check runs at the pace of replays, where a pupil's endless loop costs little. The run that it is made from was faster.

use std::time::Duration;

use engine::machine::Machine;
use engine::world::clock::Pace;

pub struct Retiming {
    pace: Pace,
    /// How much longer all work up to the last note takes at that pace, and how much of that holds up what follows.
    slower_by: Duration,
    delay: Duration,
}

impl Retiming {
    pub fn new(pace: Pace) -> Self {
        Self { pace, slower_by: Duration::ZERO, delay: Duration::ZERO }
    }

    /// Takes in the work that the faster run has done since the last note.
    pub fn note(&mut self, machine: &Machine) {
        let (clock, is_first) = (&machine.world().clock, self.slower_by.is_zero());
        let slower_by = clock.running_time_at(self.pace).saturating_sub(clock.running_time_at(clock.pace()));
        // A program that never rests, or that a timer drives, goes by the clock however fast it is.
        if !machine.is_busy() && (is_first || !machine.world().timer.is_in_use()) {
            self.delay += slower_by - self.slower_by;
        }
        self.slower_by = slower_by;
    }

    pub fn of(&self, time: Duration) -> Duration {
        time + self.delay
    }
}
