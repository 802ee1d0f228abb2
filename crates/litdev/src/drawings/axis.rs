//! Chooses the numbers along one side of a graph.

use crate::numbers::double_text;

/// An axis with more steps than this shows none of them.
const MAX_STEPS: f64 = 1000.0;
/// Keeps a quotient that should be whole from counting as one step more or less.
const SLACK: f64 = 1e-9;

/// What the program asked for.
#[derive(Clone, Copy)]
pub struct Scale {
    pub min: f64,
    pub interval: f64,
    pub max: f64,
}

#[derive(Clone, Copy)]
pub struct Axis {
    start: f64,
    step: f64,
    steps: f64,
}

impl Scale {
    pub const AUTOMATIC: Self = Self { min: 0.0, interval: 0.0, max: -1.0 };

    /// The axis for data from `least` to `greatest`.
    pub fn axis(self, least: f64, greatest: f64) -> Axis {
        let (has_start, has_end) = (self.max >= self.min, self.max > self.min);
        let low = if has_start { self.min } else { least };
        let high = if has_end { self.max } else { greatest.max(low) };
        let step = if self.interval > 0.0 { self.interval } else { round_step(high - low) };
        let start = if has_start { low } else { step * (low / step - 1.0).trunc() };
        let span = (high - start) / step;
        let steps = if has_end { (span - SLACK).ceil() } else { 1.0 + (span + SLACK).trunc() };
        Axis { start, step, steps: steps.max(1.0) }
    }
}

/// About a tenth of `range`: 1, 2 or 5 times a power of ten.
fn round_step(range: f64) -> f64 {
    let tenth = format!("{:.0e}", range / 10.0);
    let (digit, exponent) = match tenth.split_once('e') {
        Some(("1", exponent)) => (1, exponent),
        Some(("2" | "3", exponent)) => (2, exponent),
        Some(("4" | "5" | "6" | "7", exponent)) => (5, exponent),
        Some(("8" | "9", exponent)) => (10, exponent),
        _ => return 1.0,
    };
    format!("{digit}e{exponent}").parse().unwrap_or(1.0)
}

impl Axis {
    /// 0 at the start and 1 at the end.
    pub fn share(self, value: f64) -> f64 {
        (value - self.start) / (self.step * self.steps)
    }

    /// Each step's share of the way, and its value to four digits.
    pub fn ticks(self) -> impl Iterator<Item = (f64, String)> {
        let count = if self.steps <= MAX_STEPS { self.steps as u32 + 1 } else { 0 };
        (0..count).map(f64::from).map(move |number| {
            let value = self.start + number * self.step;
            let value = if value.abs() < self.step * SLACK { 0.0 } else { value };
            (number / self.steps, double_text(format!("{value:.3e}").parse().unwrap_or(value)))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn labels(scale: Scale, least: f64, greatest: f64) -> String {
        scale.axis(least, greatest).ticks().map(|(_, label)| label).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn an_automatic_axis_has_round_steps_and_room_at_both_ends() {
        assert_eq!(labels(Scale::AUTOMATIC, 0.0, 100.0), "-10 0 10 20 30 40 50 60 70 80 90 100 110");
        assert_eq!(labels(Scale::AUTOMATIC, 5.0, 5.0), "4 5 6");
        assert_eq!([30.0, 40.0, 70.0, 80.0, 0.1].map(round_step), [2.0, 5.0, 5.0, 10.0, 0.01]);
    }

    #[test]
    fn a_fixed_axis_ends_on_a_whole_step() {
        assert_eq!(labels(Scale { min: 0.0, interval: 4.0, max: 10.0 }, 0.0, 99.0), "0 4 8 12");
        assert_eq!(labels(Scale { min: 2.0, interval: 4.0, max: 2.0 }, 5.0, 10.0), "2 6 10 14");
        assert_eq!(labels(Scale { min: 0.0, interval: 1e-20, max: 1e20 }, 0.0, 1.0), "");
    }
}
