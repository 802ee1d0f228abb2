//! Program time, and how much of its turn the running lane has left.
//!
//! Time passes as statements run, at the costs of a [`Pace`], and otherwise only when a host skips
//! ahead. So the statement count and the skips are all that a recording needs to repeat it.

use std::time::Duration;

/// A call that changes a window uses as much of a turn as this many statements.
const STATEMENTS_PER_WINDOW_CHANGE: u64 = 100;

/// What running costs, in nanoseconds of program time.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Pace {
    pub statement: u32,
    pub window_change: u32,
}

impl Pace {
    /// Never ahead of a real processor, so the program runs as fast as it can.
    pub const FULL: Self = Self { statement: 0, window_change: 0 };
    /// Just slow enough for a real computer to keep up, so a recording needs few corrections.
    pub const RECORDING: Self = Self { statement: 100, window_change: 10_000 };
    pub const REPLAY: Self = Self { statement: 1_000, window_change: 100_000 };
    /// About the original's speed.
    pub const CLASSIC: Self = Self { statement: 2_000, window_change: 400_000 };
}

#[derive(Debug, Clone)]
pub struct Clock {
    pace: Pace,
    /// The statements run before the present stretch.
    steps_before: u64,
    /// The length of the present stretch, which the machine runs without looking up.
    stretch: u64,
    /// The statements left in it. The machine counts this down.
    pub fuel: u64,
    /// The statement count at which the running lane's turn ends.
    turn_end: u64,
    window_changes: u64,
    /// Time that statements alone do not account for.
    extra: Duration,
}

impl Clock {
    pub fn new(pace: Pace) -> Self {
        Self { pace, steps_before: 0, stretch: 0, fuel: 0, turn_end: 0, window_changes: 0, extra: Duration::ZERO }
    }

    pub fn pace(&self) -> Pace {
        self.pace
    }

    /// How many statements have run.
    pub fn steps(&self) -> u64 {
        self.steps_before + self.stretch - self.fuel
    }

    /// The work done so far, in statements, with a change to a window counting as many.
    pub fn effort(&self) -> u64 {
        self.steps() + self.window_changes * STATEMENTS_PER_WINDOW_CHANGE
    }

    pub fn now(&self) -> Duration {
        self.extra + Duration::from_nanos(self.steps().saturating_mul(self.pace.statement.into()))
    }

    /// Moves time on to `time`, if that is later.
    pub fn skip_to(&mut self, time: Duration) {
        self.extra += time.saturating_sub(self.now());
    }

    pub fn charge_window_change(&mut self) {
        self.window_changes += 1;
        self.extra += Duration::from_nanos(self.pace.window_change.into());
        self.turn_end = self.turn_end.saturating_sub(STATEMENTS_PER_WINDOW_CHANGE);
        // It also uses up the caller's patience, so that a window stays lively under heavy drawing.
        self.allow(self.fuel.saturating_sub(STATEMENTS_PER_WINDOW_CHANGE));
    }

    pub fn start_turn(&mut self, statements: u64) {
        self.turn_end = self.steps() + statements;
    }

    pub fn end_turn(&mut self) {
        self.turn_end = 0;
        self.allow(0);
    }

    pub fn is_turn_over(&self) -> bool {
        self.steps() >= self.turn_end
    }

    /// Lets the machine run at most this many statements, and none past the turn's end.
    pub fn allow(&mut self, statements: u64) {
        self.steps_before = self.steps();
        self.fuel = statements.min(self.turn_end.saturating_sub(self.steps_before));
        self.stretch = self.fuel;
    }
}
