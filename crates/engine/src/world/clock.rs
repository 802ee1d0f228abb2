//! Program time, and how much of its turn the running lane has left.
//!
//! Time passes as statements run, at the costs of a [`Pace`], and otherwise only when a host skips
//! ahead. So the statement count and the skips are all that a recording needs to repeat it.

use std::time::Duration;

/// Effort that may still be spent, in statements. A change to a window can overdraw it.
pub type Fuel = i64;

/// A call that changes a window uses as much of a turn as this many statements. It uses as much
/// of the caller's budget too, so that a window stays lively under heavy drawing.
const STATEMENTS_PER_WINDOW_CHANGE: u32 = 100;

/// What running costs, in nanoseconds of program time.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Pace {
    pub statement: u32,
    pub window_change: u32,
}

impl Pace {
    /// Never ahead of a real processor, so the program runs as fast as it can.
    pub const FULL: Self = Self { statement: 0, window_change: 0 };
    /// Never ahead of one either, but each statement has a time of its own to be rewound to.
    pub const REWINDABLE: Self = Self { statement: 1, window_change: 10 };
    /// Just slow enough for a real computer to keep up, so a recording needs few corrections.
    pub const RECORDING: Self = Self { statement: 100, window_change: 10_000 };
    pub const REPLAY: Self = Self { statement: 1_000, window_change: 100_000 };
    /// About the original's speed.
    pub const CLASSIC: Self = Self { statement: 2_000, window_change: 400_000 };
}

#[derive(Debug, Clone)]
pub struct Clock {
    pace: Pace,
    /// The effort at which the fuel will be spent.
    stretch_end: u64,
    /// The machine counts this down without looking up.
    pub fuel: Fuel,
    /// The effort at which the running lane's turn ends.
    turn_end: u64,
    window_changes: u64,
    /// Time that running does not account for.
    skipped: Duration,
}

impl Clock {
    pub fn new(pace: Pace) -> Self {
        Self { pace, stretch_end: 0, fuel: 0, turn_end: 0, window_changes: 0, skipped: Duration::ZERO }
    }

    pub fn pace(&self) -> Pace {
        self.pace
    }

    /// How many statements have run.
    pub fn steps(&self) -> u64 {
        self.effort() - self.window_changes * u64::from(STATEMENTS_PER_WINDOW_CHANGE)
    }

    pub fn window_changes(&self) -> u64 {
        self.window_changes
    }

    /// The work done so far, in statements, with a change to a window counting as many.
    pub fn effort(&self) -> u64 {
        self.stretch_end.wrapping_sub_signed(self.fuel)
    }

    pub fn now(&self) -> Duration {
        self.skipped + self.running_time_at(self.pace)
    }

    /// How long the work so far takes at `pace`.
    pub fn running_time_at(&self, pace: Pace) -> Duration {
        let statements = self.steps().saturating_mul(pace.statement.into());
        let window_changes = self.window_changes.saturating_mul(pace.window_change.into());
        Duration::from_nanos(statements.saturating_add(window_changes))
    }

    /// Moves time on to `time`, if that is later.
    pub fn skip_to(&mut self, time: Duration) {
        self.skipped += time.saturating_sub(self.now());
    }

    pub fn charge_window_change(&mut self) {
        self.window_changes += 1;
        self.fuel -= Fuel::from(STATEMENTS_PER_WINDOW_CHANGE);
    }

    pub fn start_turn(&mut self, statements: u64) {
        self.turn_end = self.effort() + statements;
    }

    pub fn end_turn(&mut self) {
        self.turn_end = 0;
        self.allow(0);
    }

    pub fn is_turn_over(&self) -> bool {
        self.effort() >= self.turn_end
    }

    /// Lets the machine run at most this many statements, and none past the turn's end.
    pub fn allow(&mut self, statements: u64) {
        let effort = self.effort();
        let allowed = statements.min(self.turn_end.saturating_sub(effort));
        (self.stretch_end, self.fuel) = (effort + allowed, allowed.cast_signed());
    }
}
