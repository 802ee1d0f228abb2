//! Animations that repeat.

use std::time::Duration;

/// The share of each half of a cycle that is spent speeding up, and again slowing down.
const EASING: f64 = 0.4;

#[derive(Clone, Copy)]
pub struct Cycle {
    start: Duration,
    /// One round's length in milliseconds, which is above 0.
    interval: f64,
    /// How many rounds there are. It may be infinite.
    count: f64,
}

impl Cycle {
    /// There is none unless `interval` is above 0. A `count` of 0 or less is for ever.
    pub fn new(start: Duration, interval: f64, count: f64) -> Option<Self> {
        (interval > 0.0).then_some(Self { start, interval, count: if count > 0.0 { count } else { f64::INFINITY } })
    }

    /// It is [`Duration::MAX`] if there is no end.
    pub fn end(self) -> Duration {
        let length = Duration::try_from_secs_f64(self.interval * self.count / 1000.0);
        self.start.saturating_add(length.unwrap_or(Duration::MAX))
    }

    /// How much of the present round has passed, from 0 to 1. It stays as the last round leaves it.
    pub(super) fn phase(self, now: Duration) -> f64 {
        let passed = now.saturating_sub(self.start).as_secs_f64() * 1000.0 / self.interval;
        if now >= self.end() { self.count } else { passed }.fract()
    }

    /// Goes from 0 to 1 and back in each round, gently at each end.
    pub(super) fn swing(self, now: Duration) -> f64 {
        let speeding_up = |time: f64| time * time / (2.0 * EASING * (1.0 - EASING));
        match 1.0 - (2.0 * self.phase(now) - 1.0).abs() {
            time if time <= EASING => speeding_up(time),
            time if time <= 1.0 - EASING => (time - EASING / 2.0) / (1.0 - EASING),
            time => 1.0 - speeding_up(1.0 - time),
        }
    }
}
