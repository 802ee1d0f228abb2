//! Where each moment of a run lies between its start and its present.
//!
//! Time and statements count for half each. By time alone, a picture that is drawn in a moment could not be gone through.

use std::time::Duration;

use engine::machine::Machine;

use super::{History, Point};

#[derive(Debug, Clone, Copy)]
pub struct Timeline {
    start: Point,
    /// The share of the whole that one statement takes, and that one second does.
    per_statement: f64,
    per_second: f64,
}

impl Timeline {
    /// From 0 at the start to 1 at the present.
    pub fn place_of(&self, point: Point) -> f64 {
        let seconds = point.time.as_secs_f64() - self.start.time.as_secs_f64();
        (point.steps as f64 - self.start.steps as f64) * self.per_statement + seconds * self.per_second
    }

    /// How many statements, or else what time, would bring `machine` to `place`.
    fn way_to(&self, place: f64, machine: &Machine) -> (u64, Duration) {
        let left = (place - self.place_of(Point::of(machine))).max(0.0);
        let statement_time = Duration::from_nanos(machine.world().clock.pace().statement.into()).as_secs_f64();
        let statements = left / (self.per_statement + statement_time * self.per_second);
        (statements as u64, machine.now() + Duration::try_from_secs_f64(left / self.per_second).unwrap_or_default())
    }
}

impl History {
    pub fn timeline(&self) -> Timeline {
        let (start, end) = (self.start(), Point::of(self.present()));
        let statements = (end.steps - start.steps).max(1) as f64;
        let seconds = (end.time - start.time).max(Duration::from_nanos(1)).as_secs_f64();
        Timeline { start, per_statement: 0.5 / statements, per_second: 0.5 / seconds }
    }

    /// The machine at this place of the [`Timeline`].
    pub fn at_place(&self, place: f64) -> Machine {
        if place >= 1.0 {
            return self.present().clone();
        }
        let timeline = self.timeline();
        self.seek(|point| timeline.place_of(point) <= place, |machine| timeline.way_to(place, machine))
    }
}
