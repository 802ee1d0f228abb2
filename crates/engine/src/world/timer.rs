//! When the Timer ticks next.

use std::time::Duration;

const SHORTEST_INTERVAL: i32 = 10;
/// Also the interval at the start, which is how the original tells that the timer is unused.
const LONGEST_INTERVAL: i32 = 100_000_000;

#[derive(Debug, Clone)]
pub struct Timer {
    milliseconds: u32,
    /// Empty while the timer is stopped.
    next_tick: Option<Duration>,
}

impl Default for Timer {
    fn default() -> Self {
        Self { milliseconds: LONGEST_INTERVAL.unsigned_abs(), next_tick: None }
    }
}

impl Timer {
    pub fn interval(&self) -> u32 {
        self.milliseconds
    }

    /// Whether it keeps the program alive after the main program's end.
    pub fn is_in_use(&self) -> bool {
        self.milliseconds != LONGEST_INTERVAL.unsigned_abs()
    }

    pub fn next_tick(&self) -> Option<Duration> {
        self.next_tick
    }

    pub fn set_interval(&mut self, milliseconds: i32, now: Duration) {
        self.milliseconds = milliseconds.clamp(SHORTEST_INTERVAL, LONGEST_INTERVAL).unsigned_abs();
        self.start(now);
    }

    pub fn start(&mut self, now: Duration) {
        self.next_tick = Some(now + self.period());
    }

    pub fn pause(&mut self) {
        self.next_tick = None;
    }

    /// Whether a tick is due. All that are due merge into this one, and the beat stays steady.
    pub fn take_tick(&mut self, now: Duration) -> bool {
        let Some(late) = self.next_tick.and_then(|tick| now.checked_sub(tick)) else {
            return false;
        };
        let into_period = Duration::from_nanos_u128(late.as_nanos() % self.period().as_nanos());
        self.next_tick = Some(now - into_period + self.period());
        true
    }

    fn period(&self) -> Duration {
        Duration::from_millis(self.milliseconds.into())
    }
}
